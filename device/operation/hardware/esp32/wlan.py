"""Lets WLAN take its memory before the game is loaded. After that, the heap has grown to leave too little."""

_IMPORTS = [b"import"], [b"from"]


def make_room_for_hooks() -> None:
    """Only if hooks.py imports the `network` module. The radio stays off until the hook turns it on."""
    try:
        with open("hooks.py", "rb") as file:
            imports = (line.split(b"#")[0] for line in file if line.split()[:1] in _IMPORTS)
            is_wanted = any(b"network" in line for line in imports)
        if is_wanted:
            import network

            network.WLAN(network.STA_IF)
    except Exception:
        pass  # there are no hooks; or the hook will meet the same error, and be named with its line
