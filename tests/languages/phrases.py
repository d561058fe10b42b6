"""Finds every English phrase that the page and the kit show, so that no translation can miss one."""

import ast
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import operation_tools

SOURCE = Path(operation_tools.__file__).parent

_PHRASE_ARGUMENTS = {"say": slice(0, 1), "phrase": slice(0, 1), "say_count": slice(1, 3)}
_STRING = r'\s*("(?:[^"\\\n]|\\.)*")\s*'
_SAY = re.compile(rf"\b(?:say|phrase)\({_STRING}[,)]")
_SAY_COUNT = re.compile(rf"\bsayCount\([^,]+,{_STRING},{_STRING}[,)]")
_VOID_TAGS = {"br", "img", "input", "link", "meta"}


def all_phrases():
    """Each phrase, and the first file that has it."""
    finders = {".py": in_python, ".js": in_javascript, ".html": in_html}
    found = {}
    for path in sorted(SOURCE.rglob("*")):
        if path.suffix in finders:
            source = path.read_text(encoding="utf-8")
            if path.suffix == ".py" and "def say(" in source:  # a `say` of its own
                continue
            for english in finders[path.suffix](source):
                found.setdefault(english, path.relative_to(SOURCE).as_posix())
    return found


def in_python(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("words"), name)) if (
                name in _PHRASE_ARGUMENTS
            ):
                for argument in node.args[_PHRASE_ARGUMENTS[name]]:
                    yield from _strings(argument)


def _strings(node):
    """A name or a look-up gives none: its words were marked with `phrase` where they were written."""
    match node:
        case ast.Constant(str(english)):
            yield english
        case ast.IfExp():
            yield from _strings(node.body)
            yield from _strings(node.orelse)
        case ast.JoinedStr() | ast.BinOp():
            raise ValueError(f"{ast.unparse(node)} cannot be translated. Use one plain string, with slots.")


def in_javascript(source):
    source = re.sub(r"^\s*(//|/?\*).*", "", source, flags=re.MULTILINE)
    if built := re.search(rf"\b(?:say|phrase)\(\s*(?:[`']|{_STRING}\+|[^\"(),]*\?\s).*", source):
        raise ValueError(f"{built[0]} cannot be translated. Use one plain string, with slots.")
    for call in (*_SAY.finditer(source), *_SAY_COUNT.finditer(source)):
        yield from map(json.loads, call.groups())


def in_html(source):
    page = _Page()
    page.feed(source)
    return page.phrases


class _Page(HTMLParser):
    """Takes what words.js does: each run of text and each aria-label, but none under translate="no"."""

    def __init__(self):
        super().__init__()
        self.phrases = []
        self._translating = [True]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self._translating.append(self._translating[-1] and attributes.get("translate") != "no")
        self.handle_data(attributes.get("aria-label", ""))
        if tag in _VOID_TAGS:
            self._translating.pop()

    def handle_endtag(self, tag):
        self._translating.pop()

    def handle_data(self, text):
        if self._translating[-1] and any(letter.isalpha() for letter in text):
            self.phrases.append(" ".join(text.split()))
