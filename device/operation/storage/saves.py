"""What survives a power cut: the game in progress, the settings and each game's records."""

from operation.config.board import VOLUMES
from operation.config.deck import ID_LETTERS, Deck, id_of
from operation.interfaces import Any, Folder, Notify
from operation.rules import MOST_SPARES
from operation.storage.save_files import SaveFiles, Unusable, require_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.games.game import Game

DAY_S = 24 * 60 * 60  # longer than any time limit


def to_save(game: "Game") -> dict[str, object]:
    save = {
        "game": game.name,
        "deck": game.deck_id,
        "limit_s": game.limit_s,
        "state": game.rules.snapshot(),
        "undo": game.rules.before,
    }
    if any(game.rules.spares):
        save["spares"] = list(game.rules.spares)
    return save


def from_save(deck: Deck, games: "list[type[Game]]", save: Any) -> "Game":
    """Raises Unusable, or any error that malformed data causes."""
    kinds, players = [kind for kind in games if kind.name == save["game"]], len(save["state"]["scores"])
    require_counts([save["limit_s"]], DAY_S)
    if not kinds:
        raise Unusable("is for a game that is not installed or is left out, and comes back with it")
    game = kinds[0](deck, players, 0, save["limit_s"])
    if not _is_deck_of(game, save["deck"]):
        raise Unusable("is for another deck")
    _give_spares(game, save.get("spares", []))
    for state in (save["undo"], save["state"]):
        if state is not None:
            game.rules.restore(state)
            game.check(players)
    game.rules.before = save["undo"]
    return game


def _give_spares(game: "Game", spares: list[int]) -> None:
    """The list may be for more seats than the game has, or for fewer."""
    require_counts(spares, MOST_SPARES + 1)
    seats = len(game.rules.scores)
    game.rules.spares = (spares + [0] * seats)[:seats]


def _is_deck_of(game: "Game", deck_id: str) -> bool:
    """In any language."""
    if deck_id == game.deck_id:
        return True
    from operation.storage import same_deck  # most boards only ever have one deck

    return deck_id in same_deck.ids_of(game)


def _replace_record(game: "Game", record: object) -> None:
    """Give a saved game a newer record than its own, or None for a cleared one."""
    rules, old_record = game.rules, game.record()
    if record == old_record:
        return

    def replace() -> None:
        if record:
            game.recall(record)
        else:
            game.forget_record()

    # Undo must not bring the old record back. If the last result set a record, it can no longer be undone.
    state, undo, rules.before = rules.snapshot(), rules.before, None
    if undo:
        rules.restore(undo)
        if game.record() == old_record:
            replace()
            rules.before = rules.snapshot()
        rules.restore(state)
    replace()


def _records_key(game: "Game") -> str:
    """It starts with the deck's id, so that records come back with their deck."""
    return "%s %d" % (game.deck_id, game.limit_s) if game.records_per_limit else game.deck_id


class Saves:
    """Each file is read before it is first written, so that one that cannot be used is set aside."""

    def __init__(
        self, folder: Folder, deck: Deck, games: "list[type[Game]]", sound: str, notify: Notify
    ) -> None:
        """`sound` is the board file's."""
        self._files = SaveFiles(folder, deck.words, notify)
        self._deck = deck
        self._deck_id = id_of([(operation.name, operation.doctor_fee) for operation in deck.operations])
        self._games = games  # a maker's own join this list later, and leave it if they fail
        self._notify = notify
        self._records: dict[str, Any] = {}  # each file once read, so that a full flash forgets none
        self._translated: list[str] = []  # those that held this deck's records in another language
        stored = self._files.load("settings", self._read_settings)
        self.settings = stored or {"sound": "loud", "players": 2, "limit_s": 0, "deck": self._deck_id}
        # The menu's choice of sound stands until the board file's changes.
        if self.settings.get("board_sound", "loud") != sound:
            self.settings["sound"] = self.settings["board_sound"] = sound
            if stored:
                self.keep_settings()  # at once, or changing the board file back would revive the old choice

    @property
    def games_with_records(self) -> "list[type[Game]]":
        return [kind for kind in self._games if kind.records_file]

    def _read_settings(self, settings: Any) -> Any:
        require_counts([settings["players"]], least=1)  # the set-up skips one that a game cannot seat
        require_counts([settings["limit_s"]] + [settings[key] for key in settings if key[-2:] == "_s"], DAY_S)
        require_counts(settings.get("spares", []), MOST_SPARES + 1)
        VOLUMES.index(settings["sound"])
        VOLUMES.index(settings.get("board_sound", "loud"))
        for deck_id in [settings.get("deck", "")] + settings.get("other_decks", []):
            if not isinstance(deck_id, str):
                raise TypeError
        return dict(settings)

    def keep_settings(self) -> None:
        self._files.keep("settings", dict(self.settings))

    def report_deck_change(self) -> None:
        """Another deck's records drop out of sight, so say that they are kept, until someone has seen it."""
        if self.settings.get("deck") == self._deck_id:
            return  # and the records need not be read yet
        if self._other_decks() - set(self.settings.get("other_decks", [])):
            text = "This is another deck. The old records are kept, and come back with their own deck."
            self._notify(self._deck.words.RECORDS_KEPT, text)
        else:
            self.accept_deck_change()

    def accept_deck_change(self) -> None:
        others = sorted(self._other_decks())
        self.settings["deck"] = self._deck_id  # not worth a write of its own
        if others != self.settings.get("other_decks", []):
            self.settings["other_decks"] = others
            self.keep_settings()

    def _other_decks(self) -> set[str]:
        """The ids of those that have records."""
        games = [kind(self._deck, kind.seats[0], 0, 0) for kind in self.games_with_records]
        ids = {key[:ID_LETTERS] for game in games for key in self._records_of(game)}
        return ids - {game.deck_id for game in games}

    def _read_game(self, save: Any) -> "Game":
        return from_save(self._deck, self._games, save)

    def open_game(self) -> "Game | None":
        """The game that was in progress; or else one that was set aside, if its deck or its kind is back."""

        def read(save: Any) -> "tuple[Game, str]":
            return self._read_game(save), save["deck"]

        found: "tuple[Game, str] | None" = self._files.load("game", read)
        if not found and self._files.bring_back("game", self._with_todays_record):
            found = self._files.load("game", read)
        if not found:
            return None
        game, saved_id = found
        # A game's own copy of its record is the newest, unless it lacks what was set in another language.
        if self._record_for(game) and (saved_id != game.deck_id or game.records_file in self._translated):
            self._add_todays_record(game)
        game.resume()
        return game

    def _with_todays_record(self, save: Any) -> object:
        """While a game was set aside, others may have beaten its record."""
        game = self._read_game(save)
        self._add_todays_record(game)
        return to_save(game)

    def _add_todays_record(self, game: "Game") -> None:
        """Its own copy still counts: after damage or a power cut, that may be the only one."""
        record, own = self._record_for(game), game.record()
        if record:
            _replace_record(game, (game.combined(record, own) if own else None) or record)

    def prepare_for(self, game: "Game") -> None:
        """Give a new game its spare touches and records. An unusable game in its way is set aside."""
        self._files.load("game", self._read_game)
        _give_spares(game, self.settings.get("spares", []))
        self.give_record(game)

    def give_record(self, game: "Game") -> None:
        record = self._record_for(game)
        if record:
            game.recall(record)

    def _record_for(self, game: "Game") -> object:
        return self._records_of(game).get(_records_key(game)) if game.records_file else None

    def _judge_for(self, game: "Game") -> "Game":
        """A spare game to try records on. Where games share a file, the first says what it may hold."""
        kind = ([kind for kind in self._games if kind.records_file == game.records_file] + [type(game)])[0]
        return kind(self._deck, kind.seats[0], 0, game.limit_s)

    def _require_fit(self, game: "Game", record: object) -> None:
        """Or one game's record would have a whole shared file set aside at the next start."""
        sharers = [kind for kind in self._games if kind.records_file == game.records_file]
        if type(game) in sharers[1:]:
            try:
                self._judge_for(game).recall(record)
            except ValueError:
                fix = 'its record does not fit the %s file. Write records_file = "%s_records"'
                raise ValueError(fix % (game.records_file, game.name))

    def _records_of(self, game: "Game") -> Any:
        """That kind of game's, for every deck."""

        def checked(records: Any) -> Any:
            spare = self._judge_for(game)
            for key, record in records.items():
                if not isinstance(key, str):  # MicroPython's JSON allows others
                    raise TypeError
                spare.recall(record)
            return records

        name = game.records_file
        if name not in self._records:
            records = stored = self._files.load(name, checked) or {}
            if {key[:ID_LETTERS] for key in stored} - {game.deck_id}:
                from operation.storage import same_deck

                records = same_deck.gathered(stored, game)
                if records != stored:
                    self._translated.append(name)
            self._records[name] = records
        return self._records[name]

    def _keep_records(self, game: "Game", records: dict[str, Any]) -> bool:
        self._records[game.records_file] = records
        return self._files.keep(game.records_file, records or None)

    def keep_game(self, game: "Game") -> None:
        # A game carries its record, and is written first. After a cut between the two writes,
        # the game resumes, is kept again, and so brings the records up to date.
        self._files.keep("game", to_save(game))
        if game.records_file:
            records, record = dict(self._records_of(game)), game.record()
            old_record = records.pop(_records_key(game), None)
            if record:
                if record != old_record:
                    self._require_fit(game, record)
                records[_records_key(game)] = record
            self._keep_records(game, records)
        self.keep_settings()

    def forget_game(self) -> None:
        self._files.keep("game", None)

    def clear_records(self, kind: "type[Game]") -> bool:
        """All of that game's for this deck, whatever the time limit."""
        game = kind(self._deck, kind.seats[0], 0, 0)

        def cleared(save: Any) -> object:
            saved = self._read_game(save)
            if saved.records_file == game.records_file:
                _replace_record(saved, None)
            return to_save(saved)

        # Saved games have copies: those set aside, and one that errors left behind the menu.
        files = self._files
        for name, save in [("game", files.load("game", cleared))] + files.usable_aside("game", cleared):
            if not files.keep(name, save):
                return False
        records = self._records_of(game)
        others = {key: records[key] for key in records if not _is_deck_of(game, key[:ID_LETTERS])}
        return self._keep_records(game, others)
