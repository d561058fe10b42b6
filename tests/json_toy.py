"""The firmware on virtual hardware, with a console that takes `json` and `text` as a real board's does."""

import json

from operation.events import Narrator
from operation.state_reporter import StateReporter
from toy import Toy


class JsonToy(Toy):
    """`printed` is what its console has sent."""

    def __init__(self, *arguments, **settings):
        self.printed = bytearray()
        self.wants_json = self._is_asked = False
        super().__init__(*arguments, **settings)
        self._narrator = Narrator(self.deck)
        self.report = self._print

    def _print(self, event):
        self.events.append(event)
        line = json.dumps(event, ensure_ascii=False) if self.wants_json else self._narrator.describe(event)
        self.printed += line.encode() + b"\r\n"

    def power_off(self):
        super().power_off()
        self.wants_json = False
        self._reporter = StateReporter()

    def jump(self, ms):
        super().jump(ms)
        if self.app and self.wants_json:
            is_asked, self._is_asked = self._is_asked, False
            self._reporter.step(self.app, is_asked)

    def type(self, data):
        for word in data.split():
            self.wants_json = self._is_asked = word == b"json"
            self._print(
                {"event": "notice", "text": f"Events are {'JSON' if self.wants_json else 'text'} now."}
            )

    def ask(self):
        self.type(b"json\n")
        self.advance(0)
        return self.last("state")
