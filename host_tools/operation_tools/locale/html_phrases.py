"""Finds the phrases in the page's HTML for Babel, which reads Python and JavaScript by itself."""

from collections.abc import Iterator
from html.parser import HTMLParser
from typing import BinaryIO

_TAGS_WITH_NO_END = {"br", "img", "input", "link", "meta"}


class _Page(HTMLParser):
    """Takes what words.js translates: each run of text and each aria-label, unless translate="no"."""

    def __init__(self) -> None:
        super().__init__()
        self.phrases: list[tuple[int, str]] = []
        self._translating = [True]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._translating.append(self._translating[-1] and ("translate", "no") not in attrs)
        self.handle_data(dict(attrs).get("aria-label") or "")
        if tag in _TAGS_WITH_NO_END:
            self._translating.pop()

    def handle_endtag(self, tag: str) -> None:
        self._translating.pop()

    def handle_data(self, data: str) -> None:
        if self._translating[-1] and any(letter.isalpha() for letter in data):
            self.phrases.append((self.getpos()[0], " ".join(data.split())))


def extract(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, None, str, list[str]]]:
    page = _Page()
    page.feed(file.read().decode())
    return ((line, None, phrase, []) for line, phrase in page.phrases)
