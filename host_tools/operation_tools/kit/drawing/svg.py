"""Writes a sheet as SVG, one unit to the millimetre. Its text stays text, which a browser draws."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring
from zlib import crc32

from operation_tools.art import Point
from operation_tools.kit.drawing.sheet import SIGNATURE, Image, Inset, Path, Rect, Sheet, Style, Text

FONTS = "Roboto, Arial, Helvetica, 'Liberation Sans', sans-serif"


def to_svg(sheet: Sheet) -> bytes:
    width, height = _number(sheet.width), _number(sheet.height)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", width=f"{width}mm", height=f"{height}mm")
    root.set("viewBox", f"0 0 {width} {height}")
    root.attrib |= {"font-family": FONTS, "stroke-linecap": "round", "stroke-linejoin": "round"}
    root.append(Comment(f" {SIGNATURE} "))
    SubElement(root, "title").text = sheet.heading
    _add(root, sheet)
    indent(root, "")
    return tostring(root, "unicode").encode() + b"\n"


def _add(parent: Element, sheet: Sheet) -> None:
    for mark in sheet.marks:
        if isinstance(mark, Rect):
            place = _numbers(x=mark.x, y=mark.y, width=mark.width, height=mark.height, rx=mark.radius)
            SubElement(parent, "rect", place | _paint(mark.style))
        elif isinstance(mark, Path):
            steps = "".join(step + _coordinates(points) for step, points in mark.steps)
            SubElement(parent, "path", {"d": steps} | _paint(mark.style))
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
    href = "data:image/jpeg;base64," + b64encode(image.picture.image.jpeg).decode()
    element = SubElement(parent, "image", _numbers(**asdict(image.picture.box)), href=href)
    if image.outline:
        points = _coordinates(image.outline)
        name = f"clip-{crc32(points.encode()):x}"  # from its shape, so that sheets can share a web page
        SubElement(SubElement(parent, "clipPath", id=name), "polygon", points=points)
        element.set("clip-path", f"url(#{name})")


def _add_text(parent: Element, text: Text) -> None:
    element = SubElement(parent, "text", _numbers(x=text.x, y=text.y), fill=text.colour)
    element.set("font-size", _number(text.size))
    if text.anchor != "start":
        element.set("text-anchor", text.anchor)
    if text.face != "plain":
        element.set("font-weight", "bold")
    element.text = "".join(filter(str.isprintable, text.words))  # XML cannot hold the rest


def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": _number(style.width)}
    if style.dash:
        paint["stroke-dasharray"] = " ".join(map(_number, style.dash))
    return paint


def _coordinates(points: Sequence[Point]) -> str:
    return " ".join(_number(n) for point in points for n in point)


def _numbers(**values: float) -> dict[str, str]:
    return {name: _number(value) for name, value in values.items()}


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"  # adding 0 turns -0.0 into 0.0
