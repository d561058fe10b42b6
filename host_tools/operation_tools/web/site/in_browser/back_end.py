"""The one session that page/worker.js runs."""

import json
from pathlib import Path

from operation_tools import project
from operation_tools.web import features
from operation_tools.web.session.design_folder import DesignFolder
from operation_tools.web.session.session import Feature, Session

# The bear takes a second or two to draw, so the build has done that.
FIRST_STAGE = Path(__file__).with_name("first_stage.json")


def _feature_class(name: str) -> type[Feature]:
    if name == "uf2":
        from operation_tools.web.site.in_browser.pico_file import SitePicoFile

        return SitePicoFile
    return features.feature_class(name)


class SiteSession(Session):
    """Starts from the Pico's board file and the classic deck."""

    def __init__(self) -> None:
        files = DesignFolder.of(project.inspect("pico", None))
        if FIRST_STAGE.is_file():
            files.stage.setup = json.loads(FIRST_STAGE.read_bytes())
        super().__init__("site", files, _feature_class)

    def news_text(self) -> str:
        """As JSON, or empty if there is none."""
        news = self.news()
        return json.dumps(news) if news else ""
