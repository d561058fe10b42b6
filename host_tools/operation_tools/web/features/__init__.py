"""The features, by the name that a page calls each. None is imported until it is called."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from operation_tools.web.session.feature import Feature

if TYPE_CHECKING:
    from operation_tools.web.session.session import Session


def _design(session: "Session") -> Feature:
    from operation_tools.web.designer.desk import Desk

    return Desk(session)


def _files(session: "Session") -> Feature:
    from operation_tools.web.session.uploads import Uploads

    return Uploads(session)


def _saves(session: "Session") -> Feature:
    from operation_tools.web.session.saves import Saves

    return Saves(session)


def _kit(session: "Session") -> Feature:
    from operation_tools.web.features.printing import Printing

    return Printing(session)


def _uf2(session: "Session") -> Feature:
    from operation_tools.web.features.pico_file import PicoFile

    return PicoFile(session)


def _real(session: "Session") -> Feature:
    from operation_tools.web.real_board.feature import RealBoard

    return RealBoard(session)


FEATURES: dict[str, Callable[["Session"], Feature]] = {
    "design": _design,
    "files": _files,
    "saves": _saves,
    "kit": _kit,
    "uf2": _uf2,
    "real": _real,
}
