MOST_BYTES = 100_000  # leave room for the saves
UTF8_MARK = b"\xef\xbb\xbf"  # without it, Excel garbles accents


def on_event(event: dict) -> None:
    if event["event"] != "result":
        return
    name = event["name"].replace('"', '""')
    if name[0] in "=+-@0123456789":
        name = "'" + name  # or a spreadsheet takes it for a formula, a number or a date
    score = event["scores"][event["player"] - 1]
    with open("results.csv", "ab") as file:
        size = file.seek(0, 2)
        if size >= MOST_BYTES:
            raise OSError("results.csv is full: copy it off the board, and delete it")
        if size == 0:
            file.write(UTF8_MARK + b"player,operation,outcome,score\n")
        file.write(f'{event["player"]},"{name}",{event["outcome"]},{score}\n'.encode())
