"""What page/worker.js calls: one session, with text in and text out."""

import json
from pathlib import Path

from operation_tools import project
from operation_tools.web.features import FEATURES
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.session.feature import Feature
from operation_tools.web.session.session import Session

# The bear takes a second or two to draw, so the build has done that.
FIRST_STAGE = Path(__file__).with_name("first_stage.json")


def _uf2(session: Session) -> Feature:
    from operation_tools.web.site.in_browser.pico_file import SitePicoFile

    return SitePicoFile(session)


class BackEnd:
    """Starts from the Pico's board file and the classic deck."""

    def __init__(self) -> None:
        FEATURES.update(uf2=_uf2)
        files = DesignFolder.of(project.inspect("pico", None))
        if FIRST_STAGE.is_file():
            files.stage.setup = json.loads(FIRST_STAGE.read_bytes())
        self.session = Session("site", files)

    def receive(self, text: str, attached: bytes | None = None) -> None:
        self.session.receive(text, attached)

    def news(self) -> str:
        """Empty if there is none."""
        news = self.session.news()
        return json.dumps(news) if news else ""

    def catch_up(self) -> float:
        """Gives the seconds until it is due again."""
        self.session.catch_up()
        return self.session.tick_s
