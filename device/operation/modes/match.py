"""A game being played, as a state machine. Each state is a class, with its presses and its picture.

    Card --OK--> Try --> Result --> Card, or Over --OK--> the menu
    Card --OK, with a contact closed--> Blocked          Card --the lead is out--> LeadOut
    Card or Over --NEXT--> Scores          any state --BACK, held--> Leaving

Whose turn it is, and what it pays, is the other half: the rules' state machine, which lesson 3 draws.
"""

from operation import tunes
from operation.buttons import BACK, HELD, NEXT, OK
from operation.display import MOST_SECONDS, View
from operation.modes import TO_MENU, Mode
from operation.rules import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.games.game import Game
    from operation.interfaces import Event
    from operation.system import System

WARNING_S = 5
STAYING_MS = 1000  # staying on an edge for this long is another touch
ABANDONED_MS = 10 * 60 * 1000  # a try with no limit and no input for this long has no player
PATHS_MASK = 1  # all the virus paths' foil joins the first contact, so their game cannot do without it


def deal(system: "System", kind: "type[Game]", players: int, first: int, limit_s: int) -> "Game":
    game = kind(system.deck, players, first, limit_s)
    game.rules.deal(Dice(system.hardware.seed()))
    system.saves.prepare_for(game)
    return game


def start(system: "System", game: "Game") -> Mode:
    state = _State(system, game)
    if game.on_paths:
        system.contacts.switch_off(system.contacts.switched_off_mask & ~PATHS_MASK)
    state.report("start", game=game.name, players=len(game.rules.scores), limit_s=game.limit_s)
    return state.announce(None)


def resume(system: "System", game: "Game") -> Mode:
    state, scores = _State(system, game), list(game.rules.scores)
    state.report("resume", game=game.name, players=len(scores), limit_s=game.limit_s, scores=scores)
    return state.announce(system.words.RESUMED)


class _State(Mode):
    """What the states share. `came_from` is the state that one was entered from, and may go back to."""

    game: "Game"

    def __init__(self, system: "System", game: "Game", came_from: "_State | None" = None) -> None:
        super().__init__(system)
        self.game = game
        self.came_from = came_from or self

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        if press == HELD:
            return Leaving(self)
        return self.press(press) if press else None

    def report(self, kind: str, **fields: object) -> None:
        self.game.fill_in(self.system.report(kind, **fields))

    def announce(self, news: str | None) -> Mode:
        game, rules = self.game, self.game.rules
        done = [name for card, name in enumerate(game.names) if card not in rules.pile]
        if rules.is_over():
            winners = [player + 1 for player in rules.winners()]
            self.report("over", winners=winners, scores=list(rules.scores), done=done)
            return Over(self.system, game)
        name, player = game.names[rules.card()], rules.player() + 1
        self.report(
            "card", game=game.name, player=player, role="doctor", name=name, value=rules.value(), done=done
        )
        return Card(self.system, game, news)

    def undo(self) -> Mode | None:
        if not self.game.rules.undo():
            return None
        self.system.tunes.play(())
        self.report("undo", scores=list(self.game.rules.scores))
        return self.announce(self.system.words.UNDONE)

    def scores(self) -> Mode | None:
        pages = self.game.pages()
        return Scores(self, pages) if pages else None

    def leave(self) -> Mode:
        self.system.saves.forget_game()
        return TO_MENU

    def save(self) -> None:
        self.system.saves.keep_game(self.game)


class Card(_State):
    """A try is announced. Touches cost nothing yet, so parts can be put back."""

    name = "card"

    def __init__(self, system: "System", game: "Game", news: str | None) -> None:
        """`news` is None for the first card."""
        super().__init__(system, game)
        self.news = news
        self._try = Try(system, game)
        self.ahead = self._try, self._try.leaving

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        after = super().step(press, touched_mask, elapsed_ms)
        return after or (LeadOut(self) if self.system.contacts.lead.is_out else None)

    def press(self, button: int) -> Mode | None:
        system, game = self.system, self.game
        if button == OK:
            if system.contacts.lead.is_out:
                return LeadOut(self)
            closed_mask = system.contacts.held()
            return Blocked(self, closed_mask) if closed_mask else self._try.begin()
        if button == BACK:
            return self.undo()
        if game.rules.by_specialist:
            return Result(self, "pass")
        if game.any_order:
            game.rules.pick_another()
            return self.announce(system.words.PICK)
        return self.scores()

    def view(self) -> View:
        game, words = self.game, self.system.words
        view = game.card_view()
        view.news = (view.news or words.FIRST_CARD) if self.news is None else self.news
        next_ = words.DECLINE if game.rules.by_specialist else words.OTHER if game.any_order else words.SCORES
        view.hints = words.GO, next_, words.UNDO if game.rules.before else ""
        return view


class Try(_State):
    """The tweezers are in. It is made with its card, so that from OK on there is no slow work to do."""

    name = "try"
    in_try = True

    def __init__(self, system: "System", game: "Game") -> None:
        super().__init__(system, game)
        self.leaving = Leaving(self)
        self.touches = self.try_ms = 0
        self._touch_at_ms = -1  # when the buzz that is sounding was last counted; -1 if it has not been
        self._allowed_ms = int(game.allowed_ms())
        self._seconds = self._clock_s()
        self._begin: "Event" = {"event": "begin"}
        game.fill_in(self._begin)

    def begin(self) -> Mode:
        self.system.tunes.play(())
        self.system.events.append(self._begin)
        return self

    def time_left_ms(self) -> int | None:
        return max(0, self._allowed_ms - self.try_ms) if self._allowed_ms else None

    def _clock_s(self) -> int:
        return (self._allowed_ms - self.try_ms + 999) // 1000 if self._allowed_ms else self.try_ms // 1000

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        self.try_ms += elapsed_ms
        # Looked at first: a touch that came before a press always wins.
        after = self._count_touch() if self._is_new_touch(touched_mask) else None
        if after and after is not self:
            return after
        if self.system.contacts.lead.is_out:
            self.game.rules.spend(self.try_ms)  # or pulling the lead would win back time
            self.system.tunes.play(tunes.TIME_UP)  # the player is looking at the patient
            return self.announce(self.system.words.LEAD_WAS_OUT)
        if press == HELD:
            self.leaving.try_ms, self.leaving.touches = self.try_ms, self.touches
            return self.leaving
        return (self.press(press) if press else self._run_clock()) or after

    def _is_new_touch(self, touched_mask: int) -> bool:
        """One buzz is one touch, however the contact bounces."""
        if self._touch_at_ms < 0:
            return bool(touched_mask)
        contacts = self.system.contacts
        if not contacts.buzzing_mask:
            self._touch_at_ms = -1
            return False
        return self.try_ms - self._touch_at_ms >= STAYING_MS and bool(touched_mask or contacts.held())

    def _count_touch(self) -> Mode:
        self.touches += 1
        left = self.game.rules.spares_left(self.touches)
        if left < 0:
            return Result(self, "touch")
        self._touch_at_ms, self.picture = self.try_ms, None
        self.report("spare", player=self.game.rules.player() + 1, left=left)
        return self

    def press(self, button: int) -> Mode | None:
        if button == NEXT:
            return Result(self, "pass")
        if button == OK and self.try_ms >= self.system.board.min_try_ms:
            return Result(self, "success")
        return None

    def _run_clock(self) -> Mode | None:
        seconds = self._clock_s()
        if seconds == self._seconds:
            return None
        if self._allowed_ms and seconds <= 0:
            return Result(self, "timeout")
        if not self._allowed_ms and self.system.idle_ms >= ABANDONED_MS:
            return self.announce(self.system.words.RESUMED)
        self._seconds = seconds
        self.system.display.show_clock(seconds)
        if self._allowed_ms and seconds <= WARNING_S:
            self.system.tunes.play(tunes.LAST_SECONDS)
        return None

    def view(self) -> View:
        view = self.game.try_view()
        if self._allowed_ms or view.clock_s is not None:
            view.detail, view.clock_s = "", self._seconds
            view.most_s = (self._allowed_ms + 999) // 1000 or MOST_SECONDS
        if self.game.rules.spares_left(0):
            view.news = self.system.words.SPARES_LEFT.format(self.game.rules.spares_left(self.touches))
        view.hints = view.hints[0] or self.system.words.DONE, self.system.words.GIVE_UP, ""
        return view


class Result(_State):
    """A try has ended. This state has no picture: it scores the try, and hands on to the next card."""

    def __init__(self, came_from: _State, outcome: str) -> None:
        super().__init__(came_from.system, came_from.game, came_from)
        self._outcome = outcome

    def enter(self) -> Mode:
        system, game, rules, outcome = self.system, self.game, self.game.rules, self._outcome
        player, name, value = rules.player(), game.names[rules.card()], rules.value()
        rules.finish(outcome == "success", self.came_from.try_ms)
        # A press that was meant for this try, but comes just too late, must not act on the next player's.
        system.buttons.ignore_ms = system.board.min_try_ms * 3 // 4
        system.buttons.cancel_hold()
        system.idle_ms = 0
        if outcome == "success":
            system.tunes.play(tunes.WIN if rules.is_over() else tunes.SUCCESS)
        else:
            system.tunes.play(tunes.TIME_UP if outcome == "timeout" else ())
        self.report("result", outcome=outcome, scores=list(rules.scores), player=player + 1, name=name)
        is_declined = outcome == "pass" and not self.came_from.in_try
        return self.announce(game.news("declined" if is_declined else outcome, player, value))


class Blocked(_State):
    """The try cannot begin, because a contact is closed already."""

    name = "blocked"

    def __init__(self, card: Card, closed_mask: int) -> None:
        super().__init__(card.system, card.game, card)
        self.ahead = card.ahead
        self._closed_mask = closed_mask
        self.system.report_stuck(closed_mask)

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        was_closed_mask = self._closed_mask
        self._closed_mask &= self.system.contacts.closed()
        if not self._closed_mask:
            return self.came_from.step(press, touched_mask, elapsed_ms) or self.came_from
        return super().step(press, 0, 0) or (self if self._closed_mask != was_closed_mask else None)

    def _switchable_mask(self) -> int:
        """The closed contact that the screen names, unless the game would no longer buzz without it."""
        first_mask = self._closed_mask & -self._closed_mask
        off_mask = self.system.contacts.switched_off_mask | first_mask
        is_last = off_mask == (1 << len(self.system.board.contacts)) - 1
        return 0 if is_last or (self.game.on_paths and first_mask == PATHS_MASK) else first_mask

    def press(self, button: int) -> Mode | None:
        system, off_mask = self.system, self._switchable_mask()
        if button == OK:
            return self.came_from.press(OK)
        if button == NEXT:
            if not off_mask:
                return None
            system.contacts.switch_off(system.contacts.switched_off_mask | off_mask)
            text = " is switched off until the next wiring test or power-on."
            system.notify(system.words.SWITCHED_OFF, system.contact_name(off_mask) + text)
        return self.came_from

    def view(self) -> View:
        words = self.system.words
        view = View(large=self.system.contact_name(self._closed_mask), detail=words.BLOCKED[1])
        view.news = words.BLOCKED[0]
        view.hints = words.RETRY, words.SWITCH_OFF if self._switchable_mask() else "", ""
        return view


class LeadOut(_State):
    """The try cannot begin, because the tweezers' lead is out or broken. The other buttons still work."""

    name = "lead"

    def __init__(self, card: Card) -> None:
        super().__init__(card.system, card.game, card)

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        return super().step(press, 0, 0) if self.system.contacts.lead.is_out else self.came_from

    def press(self, button: int) -> Mode | None:
        return None if button == OK else self.came_from.press(button)

    def view(self) -> View:
        large, detail = self.system.words.LEAD_OUT
        view = View(large=large, detail=detail)
        view.hints = ("",) + self.came_from.view().hints[1:]
        return view


class Scores(_State):
    """The game's pages, one after another, and then back. OK does what it did before."""

    name = "scores"

    def __init__(self, came_from: _State, pages: list[View]) -> None:
        super().__init__(came_from.system, came_from.game, came_from)
        self.ahead = came_from.ahead
        self._pages = pages  # those still to be seen

    def press(self, button: int) -> Mode | None:
        if button == OK:
            return self.came_from.press(OK)
        self._pages.pop(0)
        return self if button == NEXT and self._pages else self.came_from

    def view(self) -> View:
        words, view = self.system.words, self._pages[0]
        view.hints = words.END if self.game.rules.is_over() else words.GO, words.MORE, words.BACK
        return view


class Over(_State):
    """The winner. The game is still saved, so that a slip on the last try can be undone."""

    name = "over"

    def press(self, button: int) -> Mode | None:
        if button == OK:
            return self.game.ending(self) or self.leave()
        return self.undo() if button == BACK else self.scores()

    def view(self) -> View:
        game, words = self.game, self.system.words
        view = game.winner_view()
        view.hints = words.END, words.SCORES if game.pages() else "", words.UNDO if game.rules.before else ""
        return view


class Leaving(_State):
    """Asks before the game is thrown away. A try goes on while the question is showing."""

    name = "leaving"

    def __init__(self, came_from: _State) -> None:
        super().__init__(came_from.system, came_from.game, came_from)
        self.in_try = came_from.in_try

    def time_left_ms(self) -> int | None:
        return self.came_from.time_left_ms()

    def step(self, press: int, touched_mask: int, elapsed_ms: int) -> Mode | None:
        after = self.came_from.step(0, touched_mask, elapsed_ms) if self.in_try else None
        self.try_ms, self.touches = self.came_from.try_ms, self.came_from.touches
        if after or not press:
            return after
        return self.leave() if press == OK else self.came_from

    def view(self) -> View:
        words = self.system.words
        question, lost, goes_on, hold_to_stay = words.LEAVING
        detail = hold_to_stay if self.system.buttons.holdable == OK else goes_on if self.in_try else lost
        view = View(large=question, detail=detail)
        view.hints = words.LEAVE, words.STAY, words.STAY
        return view
