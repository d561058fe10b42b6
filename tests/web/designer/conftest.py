import json

import pytest

from operation_tools import paths, project
from operation_tools.web.features import feature_class
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.session.session import Session

LESSONS = paths.BOARDS.parent / "docs/lessons"


class Refused(Exception):
    pass


class Page:
    """Does what the Design screen does, with no browser."""

    def __init__(self, board="pico", deck=None):
        self.session = Session(
            "test", DesignFolder.of(project.inspect(board, deck and str(deck))), feature_class
        )
        self.files = {name: self.session.files.read(name) for name in self.session.files.names()}

    def ask(self, to, do, attached=None, **values):
        self.session.receive(json.dumps({"to": to, "do": do, "id": 1, **values}), attached)
        (reply,) = json.loads(json.dumps(self.session.news()["replies"], allow_nan=False))
        if "refusal" in reply:
            raise Refused(reply["refusal"]["cause"])
        return reply["answer"]

    def change(self, files):
        self.files |= {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
        self.ask("files", "keep", names=list(self.files))
        for name, content in self.files.items():
            self.ask("files", "put", content, name=name)
        self.ask("files", "use", design="mine", is_own=True, saves=None)

    def edit(self, kind, **values):
        if kind == "new":
            return self.change(self.ask("design", "new", patient="blank"))
        answer = self.ask("design", "edit", edit={"kind": kind, **values})
        self.change(answer["texts"])
        return answer["note"]

    def look(self):
        return self.ask("design", "look")

    def faults(self):
        return [finding["cause"] for finding in self.look()["findings"] if not finding["is_warning"]]

    def text(self, name):
        return self.files[name].decode()


@pytest.fixture
def classic():
    return Page()


@pytest.fixture
def dragon():
    return Page("pico-plate", LESSONS / "deck.py")
