import os

LOG = "results.csv"
MOST_BYTES = 100_000  # leave room for the saves
UTF8_MARK = b"\xef\xbb\xbf"  # without it, Excel garbles accents


def as_text(cell: bytes) -> bytes:
    """A spreadsheet would take these for a formula, a number or a date."""
    return b"'" + cell if cell and cell[:1] in b"=+-@0123456789" else cell


def mend_unmarked_log() -> None:
    """It is copied and then renamed, so a power cut loses nothing."""
    with open(LOG, "rb") as old:
        if old.read(len(UTF8_MARK)) in (UTF8_MARK, b""):
            return
        old.seek(0)
        with open(LOG + ".tmp", "wb") as new:
            new.write(UTF8_MARK)
            for line in old:
                player, quote, rest = line.partition(b'"')
                new.write(player + quote + as_text(rest))
    getattr(os, "replace", os.rename)(LOG + ".tmp", LOG)  # MicroPython has only rename


def on_event(event: dict) -> None:
    if event["event"] != "result":
        return
    name = as_text(event["name"].replace('"', '""').encode()).decode()
    score = event["scores"][event["player"] - 1]
    with open(LOG, "ab") as file:
        size = file.seek(0, 2)
        if size >= MOST_BYTES:
            raise OSError(LOG + " is full: copy it off the board, and delete it")
        if size == 0:
            file.write(UTF8_MARK + b"player,operation,outcome,score\n")
        file.write(f'{event["player"]},"{name}",{event["outcome"]},{score}\n'.encode())


if LOG in os.listdir():
    mend_unmarked_log()
