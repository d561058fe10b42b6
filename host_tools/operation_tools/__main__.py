"""Where the program starts, as `operation` and as `python -m operation_tools`."""

import io
import os
import sys

from operation_tools.cli import main


def run() -> None:
    sys.stdin = sys.stdin or open(os.devnull)  # None if it was closed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows pipe lacks most letters
    main(prog_name="operation")


if __name__ == "__main__":
    run()
