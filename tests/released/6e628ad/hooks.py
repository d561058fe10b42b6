MOST_BYTES = 100_000  # leave room for the saves


def on_event(event: dict) -> None:
    if event["event"] != "result":
        return
    name = event["name"].replace('"', '""')
    score = event["scores"][event["player"] - 1]
    with open("results.csv", "ab") as file:
        size = file.seek(0, 2)
        if size == 0:
            file.write(b"player,operation,outcome,score\n")
        if size < MOST_BYTES:
            file.write(f'{event["player"]},"{name}",{event["outcome"]},{score}\n'.encode())
