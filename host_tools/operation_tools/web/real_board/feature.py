"""A real board on a USB cable. Its bytes come from the page, by Web Serial, or from `--connect`'s port."""

from base64 import b64decode
from typing import TYPE_CHECKING, Any

from operation_tools.locale import words
from operation_tools.web.real_board.loan import Loan
from operation_tools.web.real_board.mirror import Mirror
from operation_tools.web.real_board.talk import GOODBYE, Talk
from operation_tools.web.session.design_folder import Stage
from operation_tools.web.session.feature import Feature, Json

if TYPE_CHECKING:
    from operation_tools.web.server.serial_port import Port
    from operation_tools.web.session.session import Session


class RealBoard(Feature):
    """A board in free play lends its contacts, and any other is mirrored. Either outlasts an unplugging."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.talk = Talk(self._hear, self._interrupt, self._clock_s)
        self._port: "Port | None" = None
        self._is_wanted = False  # from Connect until Disconnect
        self._obstacle = ""  # why there is no port, if that is known: "opening", "busy" or "elsewhere"
        self._mirror: Mirror | None = None
        self._language = ""
        self._closed: set[int] = set()
        self._for_the_page = bytearray()
        self._told: Json = {}
        self._dressed: tuple[Stage, bool, str] | None = None

    def _clock_s(self) -> float:
        return self.session.toy.clock_s()

    def attach(self, port: "Port") -> None:
        self._port, self._is_wanted = port, True

    def answer(self, request: Json) -> Any:
        match request:
            case {"do": "connect"} if self._port:
                self._is_wanted = True
                self._port.hand_to(self)
            case {"do": "plugged"} if not self._port:
                self._is_wanted = True
                self.talk.plug(self._for_the_page.extend)
                return {"goodbye": GOODBYE.decode()}  # a page that is closing has no time to ask
            case {"do": "heard", "base64": str(text)} if not self._port:
                self.talk.feed(b64decode(text))
            case {"do": "unplugged", "is_busy": bool(is_busy)} if not self._port:
                self._is_wanted = True
                self.unplug("busy" if is_busy else "")
            case {"do": "buzz", "too": bool(too)} if self.session.toy.loan:
                self.session.toy.loan.buzzes_too = too
            case {"do": "disconnect"}:
                self.leave()
                self._is_wanted = False
                self._take_role(None)
            case _:
                return super().answer(request)
        return None

    def unplug(self, obstacle: str = "") -> None:
        self._obstacle = obstacle
        self._for_the_page.clear()
        self.talk.unplug()

    def greet(self) -> None:
        self._told, self._dressed = {}, None
        if self._port and self._is_wanted:
            self._port.hand_to(self)

    def leave(self) -> None:
        if self._port:
            self._port.take_from(self)
        self.unplug()

    def _hear(self, event: Json) -> None:
        match event:
            case {"event": "state"}:
                self._language, self._obstacle = event["language"], ""
                self._take_role("lending" if event["mode"] == "free" else "mirrored")
                self._closed = _contacts(event["closed"])
            case {"event": "start"} if self.session.toy.loan:  # it restarted, and heard our word as it did
                self._interrupt()
            case {"event": "touch", "contacts": list(contacts)}:
                self._closed |= _contacts(contacts)
            case {"event": "open", "contacts": list(contacts)}:
                self._closed -= _contacts(contacts)
        if self._mirror:
            self._mirror.hear(event)
        elif loan := self.session.toy.loan:
            loan.set_closed(bool(self._closed))
            if event["event"] == "state":
                loan.answered()

    def _interrupt(self) -> None:
        self._closed = set()
        if borrower := self._mirror or self.session.toy.loan:
            borrower.interrupt()

    @property
    def _role(self) -> str | None:
        return "mirrored" if self._mirror else "lending" if self.session.toy.loan else None

    def _take_role(self, role: str | None) -> None:
        toy = self.session.toy
        if role == self._role:
            return
        self._mirror = Mirror(self._clock_s) if role == "mirrored" else None
        if toy.loan or role == "lending":
            toy.loan = Loan(toy, self.talk) if role == "lending" else None
            toy.rebuild(self.session.project)
        toy.repeat()

    def news(self) -> Json:
        # Typing makes garbage on the board, and a try of its own has no time to collect it.
        self.busy = bool(self._mirror and self._mirror.in_try)
        self.talk.tick(may_nudge=not self.busy)
        news = self._setup()
        if (now := self._as_json()) != self._told:
            news["real"] = self._told = now
        if self._for_the_page:
            news["real_send"] = self._for_the_page.decode()
            self._for_the_page.clear()
        return news

    def _as_json(self) -> Json:
        loan, status = self.session.toy.loan, self.talk.status
        if status == "unplugged":
            status = (self._obstacle or status) if self._is_wanted else "off"
        return {
            "status": status,
            "quote": self.talk.quote if status == "foreign" else "",
            "port": self._port.name if self._port else None,
            "role": self._role,
            "closed": sorted(self._closed),
            "buzzes_too": bool(loan and loan.buzzes_too),
            "mirror": self._mirror.as_json() if self._mirror else None,
        }

    def _setup(self) -> Json:
        """In place of the design's own: the buttons and screen of a loan, or a mirrored board's language."""
        toy, stage = self.session.toy, self.session.files.stage
        is_spoken = self._mirror and self._language in words.on_the_device()
        language = self._language if is_spoken else stage.project.deck.language
        before, self._dressed = self._dressed, (stage, bool(toy.loan), language)
        if self._dressed == before or not (before or self._role):
            return {}
        scene = (Stage(Loan.refit(stage.project)) if toy.loan else stage).setup["scene"]
        phrases = {"language": words.spoken(language), "phrases": words.phrases(language)}
        return {"scene": scene, "words": phrases}


def _contacts(numbers: list[Any]) -> set[int]:
    return {number for number in numbers if isinstance(number, int)}
