"""The page, and its back end."""

from typing import Any

Json = dict[str, Any]  # a message to or from the page, or a part of one
