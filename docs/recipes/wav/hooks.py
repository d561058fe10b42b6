import struct

from machine import I2S, Pin

FILE = "ouch.wav"
PCM, EXTENSIBLE = 1, 0xFFFE
try:
    wav = open(FILE, "rb")
except OSError:
    raise OSError(FILE + " is missing. Give it with another --extra")


def find_chunk(name: bytes) -> int:
    """Go to its first byte, and return its size. Editors add other chunks, in any order."""
    wav.seek(0)
    is_wav = wav.read(12)[8:] == b"WAVE"
    while is_wav and len(header := wav.read(8)) == 8:
        size = struct.unpack("<I", header[4:])[0]
        if header[:4] == name:
            return size
        wav.seek(size + size % 2, 1)
    raise ValueError(FILE + " is not a whole WAV file. Export it again, as WAV")


fields = wav.read(min(find_chunk(b"fmt "), 26)) + bytes(26)
coding, channels, rate, _, _, bits, inner_coding = struct.unpack("<HHIIHH", fields[:16]) + (fields[24],)
if (inner_coding if coding == EXTENSIBLE else coding) != PCM or bits != 16 or channels not in (1, 2):
    raise ValueError(FILE + " is in another format. Export it as 16-bit PCM, mono or stereo")
sound_bytes, start = find_chunk(b"data"), wav.tell()
samples = memoryview(bytearray(2048))
bytes_left, is_sending = 0, False


def send_more(speaker: I2S) -> None:
    """MicroPython calls this each time that it has taken the last samples."""
    global bytes_left, is_sending
    size = min(wav.readinto(samples), bytes_left) // 4 * 4  # whole samples only
    bytes_left, is_sending = bytes_left - size, size > 0
    if size:
        speaker.write(samples[:size])


def connect() -> I2S:
    kind = I2S.MONO if channels == 1 else I2S.STEREO
    i2s = I2S(0, sck=Pin(26), ws=Pin(27), sd=Pin(28), mode=I2S.TX, bits=16, format=kind, rate=rate, ibuf=8192)
    i2s.irq(send_more)  # with a handler, `write` returns at once
    return i2s


speaker = connect()


def on_event(event: dict) -> None:
    global speaker, bytes_left, is_sending
    if event["event"] == "touch" and not is_sending:
        wav.seek(start)
        bytes_left = sound_bytes
        send_more(speaker)
    elif event["event"] == "sleep":  # with no clock, the amplifier sleeps too
        speaker.deinit()
    elif event["event"] == "wake":
        speaker, is_sending = connect(), False
