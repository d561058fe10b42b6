"""Lets WLAN take its memory before the game is loaded. After that, the heap has grown to leave too little."""


def make_room_for_hooks() -> None:
    """Only if hooks.py imports the `network` module. The radio stays off until the hook turns it on."""
    try:
        with open("hooks.py", "rb") as file:
            code = (line.split(b"#")[0] for line in file)
            is_wanted = any(b"import" in line.split() and b"network" in line for line in code)
        if is_wanted:
            import network

            network.WLAN(network.STA_IF)
    except Exception:
        pass  # there are no hooks; or the hook will meet the same error, and be named with its line
