"""Plays the virtual board as a person would: with the pointer and the keys, by what is on the page."""

import json

from playwright.sync_api import expect

from operation_tools.virtual.shortcut import set_spares

# Playwright's own waits look less and less often, and so add up to half a second each.
SOON = """([selector, text]) => new Promise((answer) => {
  const look = () => document.querySelector(selector)?.textContent.includes(text) && answer(true);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
  setTimeout(() => answer(false), 30_000);
  look();
})"""
SCREEN = "document.getElementById('screen').ariaLabel"
ALL_FIT = """(nodes) => nodes.length && nodes.every(
  (node) => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight
)"""
WHERE = """(name) => {
  const body = document.querySelector(`[role=button][aria-label="${CSS.escape(name)}"] .body`);
  const { e, f } = new DOMMatrix(body.style.transform);
  return [e, f];
}"""


class Player:
    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.errors = []
        self.sent = []
        self._chrome = None
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))
        page.on("websocket", lambda link: link.on("framesent", self._note))

    def _note(self, frame):
        message = json.loads(frame if isinstance(frame, str) else frame.partition(b"\n")[0])
        if message.get("to") != "files":
            self.sent.append(message)

    def open(self):
        self.page.goto(self.server.address)
        self.sees(".piece")
        return self

    def reload(self):
        self.page.reload()
        self.sees(".piece")

    def sees(self, selector, text=""):
        if not self.page.evaluate(SOON, [selector, text]):
            expect(self.page.locator(selector).first).to_contain_text(text)  # says what is there instead

    def text(self, selector):
        return self.page.evaluate("selector => document.querySelector(selector).innerText", selector)

    def wait_for(self, phase):
        self.sees(f"body[data-phase={phase}]")

    def is_shown(self, screen):
        self.sees(f"body[data-showing={screen}]")

    def press(self, *buttons):
        for button in buttons:
            self.sees("body:not([data-ignores-presses])")
            self.page.keyboard.press({"ok": "Enter", "next": "n", "back": "b"}[button])

    def turn(self, button):
        """Presses a button, and waits for the screen that it brings."""
        before = self.page.evaluate(SCREEN)
        self.press(button)
        self.page.wait_for_function(f"before => {SCREEN} !== before", arg=before, polling=20)

    def choose(self, title):
        while title not in self.text("#coach-news"):
            self.turn("next")
        self.turn("ok")

    def start(self, game, players=2):
        self.choose("Free play" if game == "free" else game.title())
        for _ in range(players - 2):
            self.turn("next")
        self.accept_the_rest()
        self.wait_for("free" if game == "free" else "announced")

    def accept_the_rest(self):
        """Presses OK until a game starts."""
        while self.page.locator("body[data-phase=menu]").count():
            self.turn("ok")

    def overflowing(self, *selectors):
        return [each for each in selectors if not self.page.eval_on_selector_all(each, ALL_FIT)]

    def site(self, name=None):
        """The named operation or path, or else the one on the card."""
        name = name or self.text("#card h2")
        scene = self.server.pool.scene
        return next(s for s in scene["patient"]["sites"] + scene["virus"]["sites"] if s["name"] == name)

    def pixels(self, *points):
        frame = self.page.evaluate("document.getElementById('board').getBoundingClientRect().toJSON()")
        scale = frame["width"] / 255
        return [(frame["x"] + x * scale, frame["y"] + y * scale) for x, y in points]

    def where(self, site):
        """Where the page has put a piece, in millimetres."""
        return tuple(round(mm, 2) for mm in self.page.evaluate(WHERE, site["name"]))

    def sees_at(self, site, place):
        self.page.wait_for_function(
            f"([name, at]) => ({WHERE})(name).every((mm, i) => Math.abs(mm - at[i]) < 0.01)",
            arg=[site["name"], place],
        )

    def grab(self, site):
        self.sees("body:not([data-ignores-presses])")
        self.move(self.where(site))
        self.page.mouse.down()

    def move(self, *points):
        for pixel in self.pixels(*points):
            self.page.mouse.move(*pixel)
        self._hand = points[-1]

    def way(self, site):
        """The rest of the route, from where the piece is now."""
        route, (x, y) = site["route"], self.where(site)
        here = min(range(len(route)), key=lambda i: (route[i][0] - x) ** 2 + (route[i][1] - y) ** 2)
        return [*route[here :: 7 if site["kind"] == "virus" else 5], route[-1]]

    def succeed(self):
        site = self.site()
        self.grab(site)
        self.wait_for("running")
        self.move(*self.way(site), self.tray())
        self.page.mouse.up()
        self.sees("#coach", "Well done!")
        return site

    def fail(self, after=0, opens=True):
        """Goes some way along the route, then jumps far off the board in one movement."""
        site = self.site()
        self.grab(site)
        self.wait_for("running")
        self.move(*self.way(site)[:after], (-50, 400))
        self.page.mouse.up()
        self.sees("#coach", "Ouch!")
        if opens:
            self.sees("#nose:not(.lit)")
        return site

    def graze(self, site):
        """Jerks the held piece against the edge, and waits for the buzz to end."""
        self.page.evaluate("document.getElementById('log').replaceChildren()")
        self.move((self._hand[0] - 30, self._hand[1] - 40))
        self.sees("#log", "Touch")
        self.server_knows(lambda toy: not toy.board.nose)

    def steer(self, site, *points):
        """Takes the held piece through these places, wherever the hand is."""
        (x, y), (hand_x, hand_y) = self.where(site), self._hand
        self.move(*((to_x - x + hand_x, to_y - y + hand_y) for to_x, to_y in points))

    def give_spares(self, *spares):
        self.server.call(lambda: (set_spares(self.toy().board, list(spares)), self.toy().board.power_on()))

    def in_tray(self, site):
        (x, y), tray = self.where(site), self.server.pool.scene["patient"]["tray"]
        return 0 < x - tray["x"] < tray["width"] and 0 < y - tray["y"] < tray["height"]

    def tray(self):
        tray = self.server.pool.scene["patient"]["tray"]
        return tray["x"] + tray["width"] / 2, tray["y"] + tray["height"] / 2

    def toy(self):
        return next(iter(self.server.pool.tabs.values())).session.toy

    def stop_the_clock(self):
        """From now on, only `pass_time` moves it."""
        now_s = self.toy().clock_s()
        self.toy().clock_s = lambda: now_s

    def pass_time(self, seconds):
        """Turns the toy's clock on, in the server's own thread."""

        def hurry():
            toy, clock_s = self.toy(), self.toy().clock_s
            for passed_s in range(1, seconds + 1):
                toy.clock_s = lambda passed_s=passed_s: clock_s() + passed_s
                toy.catch_up()

        self.server.call(hurry)

    def server_knows(self, condition):
        """Waits for something that shows only in the toy."""
        for _ in range(1500):
            if self.server.call(lambda: condition(self.toy())):
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("The toy never got there.")

    def touch(self, kind, **fingers):
        """A real touch event, with each named finger at a place in millimetres."""
        self._chrome = self._chrome or self.page.context.new_cdp_session(self.page)
        places = zip(fingers, self.pixels(*fingers.values()))
        points = [{"id": ["finger", "thumb"].index(name), "x": x, "y": y} for name, (x, y) in places]
        self._chrome.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def box(self, selector):
        return self.page.locator(selector).first.bounding_box()

    def scores(self):
        return self.page.locator("#players > li > strong").all_inner_texts()
