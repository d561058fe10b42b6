"""Pyodide, which is CPython compiled for browsers. npm fetches it once."""

import json
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import click
from platformdirs import user_cache_path

from operation_tools.errors import Problem

VERSION = "314.0.8"
_NEEDED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def run(program: str, *arguments: str | Path, fix: str) -> None:
    """Runs `node` or `npm`."""
    if not (found := shutil.which(program)):
        raise Problem(
            f"Building the site needs Node.js 20 or later, and `{program}` is not on the PATH.",
            "Install it from https://nodejs.org/ (on Debian: apt-get install nodejs npm).",
        )
    result = subprocess.run([found, *arguments], capture_output=True, text=True, errors="replace")
    if result.returncode:
        raise Problem(f"{program} failed:\n{result.stderr.strip()[-1500:]}", fix)


def obtain() -> Path:
    """The package's folder. It gets its name only when it is whole."""
    home = user_cache_path("operation") / f"pyodide-{VERSION}"
    package = home / "node_modules" / "pyodide"
    if all((package / name).is_file() for name in _NEEDED):
        return package
    shutil.rmtree(home, ignore_errors=True)
    click.echo(f"Fetching Pyodide {VERSION} with npm.", err=True)
    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        draft = Path(scratch, "draft")
        options = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
        fix = "Check your connection and try again."
        run("npm", "install", "--prefix", draft, *options, f"pyodide@{VERSION}", fix=fix)
        with suppress(OSError):  # another build got there first
            draft.rename(home)
    return package


def site_files(package: Path) -> dict[str, bytes]:
    """All but its standard library. Many servers do not know .mjs, and no other package is ever loaded."""
    lock = json.loads((package / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide/pyodide.js": (package / "pyodide.mjs").read_bytes(),
        "pyodide/pyodide.asm.js": (package / "pyodide.asm.mjs").read_bytes(),
        "pyodide/pyodide.asm.wasm": (package / "pyodide.asm.wasm").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
    }
