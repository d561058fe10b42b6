"""The questions before a game, and then its deal."""

from operation.buttons import BACK, HELD, NEXT
from operation.display import View
from operation.modes import Mode
from operation.modes.match import deal, start
from operation.system import System

TYPE_CHECKING = False
if TYPE_CHECKING:
    from operation.games.game import Game

PLAYERS, FIRST, LIMIT, DEALT = range(4)  # the stages. From DEALT on, each is one of the game's opening pages


class Setup(Mode):
    """Asks how many play, who is first and for how long, but skips a question that has only one answer."""

    name = "setup"

    def __init__(self, system: System, kind: "type[Game]", menu: Mode) -> None:
        super().__init__(system)
        self.kind = kind
        self._menu = menu
        settings = system.saves.settings
        self._answers: list[int] = [settings["players"], 0, settings.get(kind.limit_setting, 0)]
        self._stage = PLAYERS - 1
        self._dealt: "Game | None" = None
        self._pages: list[View] = []

    def _choices(self) -> list[int]:
        return list((self.kind.seats, range(self._answers[PLAYERS]), self.kind.limits_s)[self._stage])

    def move(self, by: int) -> Mode:
        """On to the next stage, or back to the last."""
        system, answers = self.system, self._answers
        self._stage += by
        if self._stage < PLAYERS:
            return self._back_to_menu()
        if self._stage < DEALT:
            choices = self._choices()
            if answers[self._stage] not in choices:
                answers[self._stage] = choices[0]
            return self if len(choices) > 1 else self.move(by)
        if not self._dealt or (self._stage == DEALT and by > 0):  # the answers may have changed
            self._dealt = deal(system, self.kind, answers[PLAYERS], answers[FIRST], answers[LIMIT])
            self._pages = self._dealt.opening_pages()
        if self._stage < DEALT + len(self._pages):
            return self
        if len(self.kind.seats) > 1:
            system.saves.settings["players"] = answers[PLAYERS]
        if len(self.kind.limits_s) > 1:
            system.saves.settings[self.kind.limit_setting] = answers[LIMIT]
        return start(system, self._dealt)

    def _back_to_menu(self) -> Mode:
        self.system.report("menu")
        return self._menu

    def press(self, button: int) -> Mode:
        if button == HELD:
            return self._back_to_menu()
        if button != NEXT:
            return self.move(-1 if button == BACK else 1)
        if self._stage >= DEALT:
            self._stage = DEALT + (self._stage - DEALT + 1) % len(self._pages)
        else:
            choices, answer = self._choices(), self._answers[self._stage]
            self._answers[self._stage] = choices[(choices.index(answer) + 1) % len(choices)]
        return self

    def view(self) -> View:
        deck, words, stage = self.system.deck, self.system.words, self._stage
        if stage >= DEALT:
            view = self._pages[stage - DEALT]
            view.hints = words.PLAY if view is self._pages[-1] else words.MORE, "", words.BACK
            return view
        questions, answer = self.kind.questions(words), self._answers[stage]
        view = View(self.kind.title(words)[0], questions[stage])
        if stage == PLAYERS:
            view.large = deck.count(answer, words.PLAYERS)
        elif stage == FIRST:
            view.large, view.detail = deck.player_name(answer), questions[-1]
        else:
            view.large = deck.count(answer, words.SECONDS) if answer else words.NO_LIMIT
        view.hints = words.YES, words.CHANGE, words.BACK
        return view
