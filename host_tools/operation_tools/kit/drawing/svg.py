"""Writes a sheet as SVG, one unit to the millimetre. It measures no font, so is the same everywhere."""

from base64 import b64encode
from unicodedata import east_asian_width
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring
from zlib import crc32

from operation_tools.kit.drawing.sheet import SIGNATURE, Box, Image, Inset, Path, Sheet, Style, Text, baseline

FONTS = "Roboto, Arial, Helvetica, 'Liberation Sans', sans-serif"
LETTER_EM = 0.53  # a generous average for those fonts


def to_svg(sheet: Sheet) -> bytes:
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": f"{_number(sheet.width)}mm",
            "height": f"{_number(sheet.height)}mm",
            "viewBox": f"0 0 {_number(sheet.width)} {_number(sheet.height)}",
            "font-family": FONTS,
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        },
    )
    root.append(Comment(f" {SIGNATURE} "))
    SubElement(root, "title").text = sheet.title
    _add(root, sheet)
    indent(root, "")
    return tostring(root, "unicode").encode() + b"\n"


def _add(parent: Element, sheet: Sheet) -> None:
    for mark in sheet.marks:
        if isinstance(mark, Box):
            place = _numbers(x=mark.x, y=mark.y, width=mark.width, height=mark.height, rx=mark.radius)
            SubElement(parent, "rect", place | _paint(mark.style))
        elif isinstance(mark, Path):
            steps = (
                step + " ".join(_number(n) for point in points for n in point) for step, points in mark.steps
            )
            SubElement(parent, "path", {"d": "".join(steps)} | _paint(mark.style))
        elif isinstance(mark, Text):
            _add_text(parent, mark)
        elif isinstance(mark, Image):
            _add_image(parent, mark)
        else:
            _add_inset(parent, mark)


def _add_inset(parent: Element, inset: Inset) -> None:
    move = f"translate({_number(inset.x)} {_number(inset.y)}) scale({inset.scale:g})"
    group = SubElement(parent, "g", transform=move)
    if inset.clipped:  # an inner svg hides whatever passes its edges
        group = SubElement(group, "svg", _numbers(width=inset.sheet.width, height=inset.sheet.height))
    _add(group, inset.sheet)


def _add_image(parent: Element, image: Image) -> None:
    place = _numbers(x=image.x, y=image.y, width=image.width, height=image.height)
    element = SubElement(
        parent, "image", place, href=f"data:image/jpeg;base64,{b64encode(image.jpeg).decode()}"
    )
    if image.outline:
        points = " ".join(_number(n) for point in image.outline for n in point)
        name = f"clip-{crc32(points.encode()):x}"  # from its shape, so that sheets can share a web page
        SubElement(SubElement(parent, "clipPath", id=name), "polygon", points=points)
        element.set("clip-path", f"url(#{name})")


def _add_text(parent: Element, text: Text) -> None:
    words = "".join(letter for letter in text.words if letter.isprintable())  # XML cannot hold the rest
    ems = sum(1 if east_asian_width(letter) in "WF" else LETTER_EM for letter in words)
    size = min(text.size, text.room / ems) if text.room and ems else text.size
    element = SubElement(parent, "text", _numbers(x=text.x, y=baseline(text.y, size)), fill=text.colour)
    element.set("font-size", _number(size))
    if text.anchor != "start":
        element.set("text-anchor", text.anchor)
    if text.face != "plain":
        element.set("font-weight", "bold")
    element.text = words


def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": _number(style.width)}
    if style.dash:
        paint["stroke-dasharray"] = " ".join(map(_number, style.dash))
    return paint


def _numbers(**values: float) -> dict[str, str]:
    return {name: _number(value) for name, value in values.items()}


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"  # adding 0 turns -0.0 into 0.0
