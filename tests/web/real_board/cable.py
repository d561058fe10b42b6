"""A page's back end with a board on the end of a make-believe cable, and one clock for both."""

import json
from base64 import b64encode

from operation_tools import project
from operation_tools.web.features import feature_class
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.session.session import Session


class Cable:
    """It stands in for serial_port.js. `page` has the latest of all that the page was told."""

    def __init__(self, board, design="pico-minimal", deck=None):
        self.board = board
        self.session = Session("test", DesignFolder.of(project.inspect(design, deck)), feature_class, seed=3)
        self.toy = self.session.toy
        self.now_s = self.toy.clock_s()
        self.toy.clock_s = lambda: self.now_s
        self.page, self.events = {}, []
        self.is_slow = False  # the board's bytes are held up on their way
        self.plug()

    def send(self, **message):
        self.session.receive(json.dumps(message))
        self._carry()

    def _carry(self):
        news = self.session.news()
        self.page |= json.loads(json.dumps(news))
        self.events += news.get("events", [])
        assert not any("refusal" in reply for reply in news.get("replies", [])), news["replies"]
        if "real_send" in news:
            self.board.type(news["real_send"].encode())
        if self._is_plugged and self.board.printed and not self.is_slow:
            data, self.board.printed = bytes(self.board.printed), bytearray()
            for start in range(0, len(data), 63):  # as USB cuts it up, even inside a letter
                self.send(to="real", do="heard", id=1, base64=b64encode(data[start:][:63]).decode())

    def plug(self):
        self._is_plugged = True
        self.board.printed.clear()
        self.send(to="real", do="plugged", id=1)
        self.wait(0.1)

    def unplug(self):
        self._is_plugged = False
        self.send(to="real", do="unplugged", id=1, is_busy=False)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.now_s += 0.05
            self.board.advance(50)
            self.session.catch_up()
            self._carry()

    def press(self, *buttons, then_s=0.6):
        for button in buttons:
            self.send(button=button, down=True)
            self.send(button=button, down=False)
            self.wait(then_s)

    def start(self, game):
        while self.page["view"]["large"] != game:
            self.press("next", then_s=0.1)
        while self.page["game"]["phase"] == "menu":
            self.press("ok", then_s=0.1)

    def touch(self):
        self.board.set_contact(0, True)
        self.board.set_contact(0, False)

    def play_on_the_board(self, inputs):
        self.board.play(inputs)
        self._carry()

    @property
    def outcomes(self):
        return [event["outcome"] for event in self.events if event["event"] == "result"]

    @property
    def status(self):
        return self.page["real"]["status"]

    @property
    def mirror(self):
        return self.page["real"]["mirror"]
