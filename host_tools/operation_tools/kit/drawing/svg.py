"""Writes a sheet as SVG, one unit to the millimetre. Its text stays text, which a browser draws."""

import re
from base64 import b64encode
from dataclasses import asdict
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring
from zlib import crc32

from operation_tools.art import Picture, Shape, pen
from operation_tools.kit.drawing.sheet import SIGNATURE, Inset, Sheet, Text

FONTS = "Roboto, Arial, Helvetica, 'Liberation Sans', sans-serif"
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(sheet: Sheet) -> bytes:
    width, height = _number(sheet.width), _number(sheet.height)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", width=f"{width}mm", height=f"{height}mm")
    root.set("viewBox", f"0 0 {width} {height}")
    root.attrib |= {"font-family": FONTS, "stroke-linecap": "round", "stroke-linejoin": "round"}
    root.append(Comment(f" {SIGNATURE} "))
    SubElement(root, "title").text = sheet.heading
    _add(root, sheet)
    indent(root, "")
    return _NOT_IN_XML.sub("", tostring(root, "unicode")).encode() + b"\n"


def _add(parent: Element, sheet: Sheet) -> None:
    for mark in sheet.marks:
        if isinstance(mark, Shape):
            _add_shape(parent, mark)
        elif isinstance(mark, Text):
            _add_text(parent, mark)
        elif isinstance(mark, Picture):
            _add_picture(parent, mark)
        else:
            _add_inset(parent, mark)


def _add_inset(parent: Element, inset: Inset) -> None:
    move = f"translate({_number(inset.x)} {_number(inset.y)}) scale({inset.scale:g})"
    group = SubElement(parent, "g", transform=move)
    if inset.clipped:  # an inner svg hides whatever passes its edges
        group = SubElement(group, "svg", _numbers(width=inset.sheet.width, height=inset.sheet.height))
    _add(group, inset.sheet)


def _add_picture(parent: Element, picture: Picture) -> None:
    href = "data:image/jpeg;base64," + b64encode(picture.image.jpeg).decode()
    element = SubElement(parent, "image", _numbers(**asdict(picture.box)), href=href)
    if picture.outline:
        path = pen.polygon(*picture.outline)
        name = f"clip-{crc32(path.encode()):x}"  # from its shape, so that sheets can share a web page
        SubElement(SubElement(parent, "clipPath", id=name), "path", d=path)
        element.set("clip-path", f"url(#{name})")


def _add_text(parent: Element, text: Text) -> None:
    weight = "normal" if text.face == "plain" else "bold"
    font = {"font-size": _number(text.size), "font-weight": weight, "text-anchor": text.anchor}
    SubElement(parent, "text", _numbers(x=text.x, y=text.y) | font, fill=text.colour).text = text.words


def _add_shape(parent: Element, shape: Shape) -> None:
    element = SubElement(parent, "path", d=shape.path, fill=shape.fill or "none")
    if shape.stroke:
        element.attrib |= {"stroke": shape.stroke, "stroke-width": _number(shape.width)}
    if shape.dash:
        element.set("stroke-dasharray", " ".join(map(_number, shape.dash)))


def _numbers(**values: float) -> dict[str, str]:
    return {name: _number(value) for name, value in values.items()}


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"  # adding 0 turns -0.0 into 0.0
