"""An error's traceback as text."""

import io
import sys


def text_of(error: BaseException) -> str:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return str(text.getvalue())
