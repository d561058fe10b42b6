"""The back end of one page: its messages, its design and its saves."""

from typing import Any

Json = dict[str, Any]
