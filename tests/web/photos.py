"""Photos as a phone makes them, and what must be true of any that leaves the page."""

import io
import struct
import zlib

from PIL import Image

SECRET = "SecretPhone"


def photo(colour="green", name="Me at home.jpg", size=(120, 160), kind="JPEG"):
    """For a file chooser. It lies on its side, and once it is upright its red corner is at the top right."""
    picture, tags, file = Image.new("RGB", size, colour), Image.Exif(), io.BytesIO()
    picture.paste("red", (0, 0, size[0] // 3, size[0] // 3))
    tags.update({0x0112: 6, 0x010F: SECRET})
    tags.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 7.0)})
    picture.save(file, kind, exif=tags, comment=SECRET, xmp=SECRET.encode())
    return upload(name, file.getvalue() + SECRET.encode())  # some phones add a video at the end


def black_png(width, height):
    """A few kB, however large it is."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header, rows = struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0), bytes((width // 8 + 1) * height)
    chunks = chunk(b"IHDR", header), chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def colour_of(content):
    """Of a photo that must be upright and have no tags."""
    picture = Image.open(io.BytesIO(content))
    assert SECRET.encode() not in content and not picture.getexif()

    def colour_at(x, y):
        def distance(name):
            pixels = picture.convert("RGB").getpixel((x, y)), Image.new("RGB", (1, 1), name).getpixel((0, 0))
            return sum(abs(one - other) for one, other in zip(*pixels))

        return min(("red", "green", "blue", "orange"), key=distance)

    assert picture.width > picture.height and colour_at(picture.width - 5, 5) == "red"
    return colour_at(5, picture.height - 5)


def pictures_in(files):
    return {name: colour_of(content) for name, content in files.items() if not name.endswith(".py")}
