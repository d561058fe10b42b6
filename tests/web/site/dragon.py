"""A design with pictures, as a student brings them."""

import io

from PIL import Image, ImageDraw

from operation_tools import paths
from web.tools import deck_of

PLATE = (paths.BOARDS / "pico-plate.py").read_text()
DRAGON = deck_of(
    "Tooth", more='PATIENT = "Dragon.jpg"\nHOLES = [(150, 110, 30, 22)]\nPARTS = ["art/tooth.png"]\n'
)


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def dragon_files():
    """A photo that lies on its side, and a cut-out with a margin."""
    photo, tooth, tags = Image.new("RGB", (3000, 4000), "green"), Image.new("RGBA", (300, 200)), Image.Exif()
    photo.paste("red", (0, 0, 1000, 1000))
    tags[0x0112] = 6
    ImageDraw.Draw(tooth).polygon([(50, 40), (250, 40), (150, 160)], "blue")
    pictures = {"dragon.jpg": saved(photo, "JPEG", exif=tags), "art/tooth.png": saved(tooth, "PNG")}
    return pictures | {"board.py": PLATE.encode(), "deck.py": DRAGON.encode()}
