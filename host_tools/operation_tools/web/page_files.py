"""What the page is made of, and what it may load."""

from pathlib import Path

PAGE = Path(__file__).parent / "page"
# Windows takes file types from its registry, which often has the wrong one for JavaScript.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'"


def in_folder(folder: Path) -> dict[str, Path]:
    """By the address of each. Editors leave hidden copies beside the real files."""
    found = (path for path in sorted(folder.rglob("[!.]*")) if path.suffix in TYPES)
    return {path.relative_to(folder).as_posix(): path for path in found}
