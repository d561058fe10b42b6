"""A second scorekeeper. It knows the rulebook and the deck, hears the events, and shares no firmware code."""

UNSEEN = None


def _copied(state):
    return {name: list(value) if isinstance(value, list) else value for name, value in state.items()}


class Account:
    def __init__(self, board, deck):
        self._board = board
        self._deck = deck
        self._fees = {part.name: (part.doctor_fee, part.specialist_fee) for part in deck.operations}
        self.now_ms = 0  # never wraps
        self.counts = {}
        self.game = self.began_ms = None
        self.state = {"longest_run": 0, "best_ms": None}
        self.touched = self.ok_pressed = False
        self.spares_set = []  # in the menu
        self._spared_at_ms = []  # in this try
        self._switched_off = []
        self._steps_overdue = 0

    def count(self, what):
        self.counts[what] = self.counts.get(what, 0) + 1

    def hear(self, event):
        self.count(event["event"])
        check = getattr(self, "_on_" + event["event"], None)
        if check:
            check(event)

    def cut(self):
        self.began_ms = None
        self.touched = False
        self._switched_off = []

    def contact_closed(self, contact):
        name = self._deck.operations[contact].name if len(self._board.contacts) > 1 else "The plate"
        self.touched |= self.began_ms is not None and name not in self._switched_off

    def check_try(self):
        """After each step: a try that should have ended has."""
        if self._spared_at_ms and self.now_ms - self._spared_at_ms[-1] < 1000:
            self.touched = False  # it may have been part of the same buzz
        assert not self.touched, "a touch did not end the try"
        overdue = self.began_ms is not None and 0 < self._limit_ms() <= self.now_ms - self.began_ms
        self._steps_overdue = self._steps_overdue + 1 if overdue else 0
        # A step that brings a press leaves the clock to the next, and BACK's release may bring another.
        assert self._steps_overdue <= 2, "the time limit did not end the try"

    def _spares_left(self):
        return self._spares[self._card["player"] - 1] - len(self._spared_at_ms)

    def _limit_ms(self):
        is_doubled = self._spares[self._card["player"] - 1] and self.game != "challenge"
        return self.state["limit_ms"] * (2 if is_doubled else 1)

    def _on_spare(self, event):
        assert self.began_ms is not None and (self.touched or self._spared_at_ms)
        self._spared_at_ms.append(self.now_ms)
        assert (event["player"], event["left"]) == (self._card["player"], self._spares_left())
        assert event["left"] >= 0
        self.touched = False

    def _on_notice(self, event):
        assert "set aside" not in event["text"] and "Cannot save" not in event["text"]
        if "solo records are cleared" in event["text"]:
            self.state.update(longest_run=0, best_ms=None)
        if " is switched off" in event["text"]:
            self._switched_off.append(event["text"].split(" is switched off")[0])

    def _on_wiring(self, event):
        self._switched_off = []

    def _on_sleep(self, event):
        assert self.began_ms is None, "asleep during a try"

    def _on_menu(self, event):
        assert self.game is None or self.ok_pressed, "a game was lost"
        self.game = self.began_ms = None

    def _on_start(self, event):
        if event["game"] == "free":
            return
        assert self.game is None or (self.game == "challenge" and self._is_over())
        self.game, self._players, self._limit_s = event["game"], event["players"], event["limit_s"]
        if self.game == "virus" and self._deck.operations[0].name in self._switched_off:
            self._switched_off.remove(self._deck.operations[0].name)
        self._holders = event.get("specialists", {})
        if self.game == "classic":
            hands = [list(self._holders.values()).count(player + 1) for player in range(self._players)]
            assert hands == [len(self._fees) // self._players] * self._players
        cards = list(self._deck.virus_cards if self.game == "virus" else self._fees)
        self._before, self._spares = None, self.spares_set + [0] * self._players
        self.state.update(scores=[0] * self._players, turn=None, second_try=False, run_ms=0)
        self.state.update(limit_ms=self._limit_s * 1000)
        self.state.update(pile=[UNSEEN] * len(cards), unseen=cards, done=[])

    def _on_resume(self, event):
        assert (event["game"], event["scores"]) == (self.game, self.state["scores"])
        assert event.get("specialists", {}) == self._holders and event["limit_s"] == self._limit_s

    def _on_card(self, event):
        state, name = self.state, event["name"]
        if self.began_ms is not None:
            assert not state["limit_ms"] and self.now_ms - self.began_ms >= 600_000 and event == self._card
            self.count("abandoned")
            self.began_ms = None
        assert sorted(event["done"]) == sorted(state["done"])
        self._card = event
        state["turn"] = state["turn"] or event["player"]
        assert event["player"] == (self._holders[name] if state["second_try"] else state["turn"])
        assert event["role"] == ("specialist" if state["second_try"] else "doctor")
        if self.game == "solo":
            assert name in self._fees and name not in state["done"]
            return
        card = (name, event["value"]) if self.game == "virus" else name
        if state["pile"][0] is UNSEEN:
            state["unseen"].remove(card)
            state["pile"][0] = card
        assert state["pile"][0] == card
        assert self.game == "virus" or event["value"] == self._fees[name][state["second_try"]]

    def _on_begin(self, event):
        assert self.began_ms is None and not self._is_over()
        self.began_ms, self._spared_at_ms = self.now_ms, []

    def _on_result(self, event):
        state, card, outcome = self.state, self._card, event["outcome"]
        self.count("by " + outcome)
        assert (event["player"], event["name"]) == (card["player"], card["name"])
        assert (outcome == "touch") == self.touched or self._spared_at_ms
        assert outcome != "touch" or not self._spares_left()
        if self.began_ms is None:
            assert outcome == "pass" and state["second_try"]
        took_ms = 0 if self.began_ms is None else self.now_ms - self.began_ms
        assert outcome != "success" or (self.ok_pressed and took_ms >= self._board.min_try_ms)
        assert outcome != "timeout" or 0 < self._limit_ms() <= took_ms
        self.began_ms, self.touched = None, False
        self._before = _copied(state)
        if self.game == "challenge":
            self._before["limit_ms"] -= took_ms
        if outcome == "success":
            state["scores"][card["player"] - 1] += 1 if self.game == "solo" else card["value"]
            state["done"].append(card["name"])
            state["pile"].pop(0)
        if self.game == "solo":
            self._move_on_alone(outcome == "success", took_ms)
        else:
            self._move_on(outcome == "success")
        if self.game == "challenge":
            state["limit_ms"] = max(0, state["limit_ms"] - took_ms - (0 if outcome == "success" else 5000))
            assert event["left_ms"] == state["limit_ms"]
        assert event["scores"] == state["scores"]

    def _move_on(self, success):
        state = self.state
        state["second_try"] = not success and not state["second_try"] and self._card["name"] in self._holders
        if not state["second_try"]:
            state["turn"] = state["turn"] % self._players + 1
            if self.game != "virus" and not success:
                state["pile"].append(state["pile"].pop(0))

    def _move_on_alone(self, success, took_ms):
        state = self.state
        state["run_ms"] += took_ms
        if not self._spares[0]:
            state["longest_run"] = max(state["longest_run"], len(state["done"]))
        if not success:
            state.update(scores=[0], done=[], pile=[UNSEEN] * len(self._fees), run_ms=0)
        elif not (state["pile"] or self._spares[0]):
            state["best_ms"] = min(state["run_ms"], state["best_ms"] or state["run_ms"])

    def _on_undo(self, event):
        assert self._before and self.began_ms is None
        self.state, self._before = self._before, None
        assert event["scores"] == self.state["scores"]

    def _is_over(self):
        return not self.state["pile"] or (self.game == "challenge" and not self.state["limit_ms"])

    def _on_over(self, event):
        scores = self.state["scores"]
        self.count("over " + self.game)
        assert self._is_over() and event["scores"] == scores
        assert event["winners"] == [who + 1 for who, score in enumerate(scores) if score == max(scores)]
