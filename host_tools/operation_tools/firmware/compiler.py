"""mpy-cross, MicroPython's compiler."""

import re
import subprocess
from pathlib import Path

from operation_tools.errors import Problem
from operation_tools.output.atomic import scratch_folder


def compile_source(source: bytes, origin: Path, name: str, arch: str, asserts: bool = False) -> bytes:
    """A fault names the file `origin`, and tracebacks call the module `name`.

    `arch` only matters if it holds viper or assembler.
    """
    import mpy_cross  # type: ignore[import-untyped]  # not at the top: the site has none

    with scratch_folder() as folder:
        # Plain relative names, because mpy-cross on Windows cannot open every Unicode path.
        (folder / "in.py").write_bytes(source)
        # -O2 drops asserts. -O3 would also drop the line numbers that the crash log needs.
        arguments = ("-O0" if asserts else "-O2", f"-march={arch}", "-s", name, "-o", "out.mpy", "in.py")
        compiler = mpy_cross.run(*arguments, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        report = compiler.communicate()[0].decode(errors="replace").strip()
        # On a full disk, mpy-cross cuts its file short and reports no error. This write raises one.
        (folder / "room").write_bytes(bytes(8192))
        if not compiler.returncode:
            return (folder / "out.mpy").read_bytes()
    line = re.search(r", line (\d+)", report)
    place = f"{origin}, line {line[1]}" if line else origin
    error = report.rpartition("\n")[2]
    raise Problem(f"{place}: MicroPython cannot compile this. {error}", "Correct it, then run this again.")
