"""The site has no font files. Its build saves `font_files.WIDTHS` as JSON, and `fonts` imports this copy."""

import json
from pathlib import Path

WIDTHS: dict[str, dict[str, float]] = json.loads(Path(__file__).with_name("widths.json").read_bytes())
