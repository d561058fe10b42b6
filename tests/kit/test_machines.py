"""The files for a laser cutter and a 3D printer, read back as those would read them."""

import struct
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import numpy
import pytest
from manifold3d import Manifold, Mesh

from kit.marks import covered_by, overlap, region, within
from operation_tools import art
from operation_tools.kit import cutting, solids
from operation_tools.kit.book import Book
from operation_tools.kit.choices import Choices
from operation_tools.kit.drawing.svg import to_svg
from operation_tools.kit.pages import floor


@pytest.fixture(scope="module")
def book(any_build):
    return Book(any_build, Choices())


def cuts(book, scale=1):
    """The areas inside each file's lines."""
    sheets = cutting.outlines(book.circuit, book.patient, book.viruses, scale)
    return {name: read_svg(to_svg(sheet)) for name, sheet in sheets.items()}


def read_svg(content):
    root = ElementTree.fromstring(content)
    assert root.get("width").endswith("mm")
    assert root.get("viewBox") == f"0 0 {root.get('width')[:-2]} {root.get('height')[:-2]}"
    areas = []
    for element in root[1:]:
        assert (element.get("stroke"), element.get("fill")) == ("#ff0000", "none")
        assert element.get("d").endswith("Z")
        areas.append(covered_by(art.pen.line(element.get("d"))))
    return areas


def test_no_cut_crosses_another(book):
    for name, areas in cuts(book).items():
        if name != "cut-parts.svg":
            *areas, edge = areas
            assert all(within(area, edge) for area in areas), name
        assert not any(overlap(one, other) for one, other in combinations(areas, 2)), name


def test_the_layers_stack_into_cavities_with_a_way_out_for_each_wire(book):
    layers, count = cuts(book), len(book.patient.sites)
    holes, pockets = layers["cut-patient.svg"][:count], layers["cut-spacer.svg"][:count]
    in_floor = layers["cut-floor.svg"][:-1]
    for site, foil, hole, pocket in zip(book.patient.sites, art.foil(book.patient), holes, pockets):
        assert within(hole.offset(1), pocket)
        assert sum(overlap(opening, pocket) for opening in in_floor) == len(site.posts)
        for openings in (layers["cut-spacer.svg"], in_floor):
            assert any(within(opening, region(foil.tail)) for opening in openings)


def test_the_cut_parts_are_the_printed_ones(book):
    parts = [region(site.part).area() for site in book.patient.sites if not site.posts]
    cut = [area.area() for area in cuts(book)["cut-parts.svg"]]
    assert cut[: len(parts)] == pytest.approx(parts, rel=0.01)
    assert len(cut) == len(parts) + len(book.deck.virus_cards)


def test_the_virus_paths_are_cut_as_one_hole(book):
    hole, _led, _edge = cuts(book)["cut-virus.svg"]
    assert all(within(region(channel.outline), hole.offset(0.3)) for channel in book.viruses.channels)


def test_enlarging_leaves_the_led_and_the_panel_as_they_are(named_build):
    book = Book(named_build("classic"), Choices())
    small, large = cuts(book), cuts(book, 3)
    growth = {
        name: [b.area() / a.area() for a, b in zip(small[name], large[name], strict=True)] for name in small
    }
    assert growth["cut-patient.svg"] == pytest.approx([9] * 12 + [1, 9], rel=0.01)
    assert growth["cut-parts.svg"] == pytest.approx([9] * 23, rel=0.01)
    assert growth["cut-panel.svg"] == [1] * 5


def read_stl(content):
    """Corners in the same place are joined, as a slicer joins them."""
    [count] = struct.unpack_from("<I", content, 80)
    assert len(content) == 84 + 50 * count and not content.startswith(b"solid")
    facets = numpy.array([row for row in struct.iter_unpack("<12f2x", content[84:])], "float32").reshape(
        -1, 4, 3
    )
    corners, triangles = numpy.unique(facets[:, 1:].reshape(-1, 3), axis=0, return_inverse=True)
    return corners, triangles.reshape(-1, 3).astype("uint32"), facets[:, 0]


def solid_of(content):
    corners, triangles, _ = read_stl(content)
    return Manifold(Mesh(corners, triangles))


@pytest.fixture(scope="module")
def stls(book):
    return solids.stl_files(book.patient, 1)


def test_each_stl_is_one_watertight_piece_that_needs_no_supports(book, stls):
    assert len(stls) == sum(1 if site.posts else 2 for site in book.patient.sites)
    for name, content in stls.items():
        corners, triangles, normals = read_stl(content)
        edges = Counter((row[i - 1], row[i]) for row in triangles.tolist() for i in range(3))
        assert all(count == 1 and edges[end, start] == 1 for (start, end), count in edges.items()), name
        assert corners[:, 2].min() == 0
        assert not corners[triangles[normals[:, 2] < -0.01]][..., 2].any(), f"{name} overhangs"
        solid = solid_of(content)
        assert solid.volume() > 0 and len(solid.decompose()) == 1, name


def in_place(section, outline):
    """A slice of a solid, seen from above and moved to where this outline is on the sheet."""
    section, box = section.mirror((0, 1)), art.bounds(outline)
    left, top, right, bottom = section.bounds()
    return section.translate(
        (box.x + (box.width - left - right) / 2, box.y + (box.height - top - bottom) / 2)
    )


def test_a_printed_part_clears_its_hole_and_its_cup(book, stls):
    for number, (site, wall) in enumerate(zip(book.patient.sites, floor.walls(book.patient)), 1):
        cup = solid_of(stls[f"stl/cup-{number:02}.stl"])
        base, walls = in_place(cup.slice(0.5), wall), in_place(cup.slice(9), wall)
        assert cup.bounding_box()[5] == floor.DEPTH_MM
        assert within(region(site.cavity), base)
        assert len((walls ^ region(site.cavity).offset(1)).decompose()) == len(site.posts)
        if not site.posts:
            part = solid_of(stls[f"stl/part-{number:02}.stl"])
            assert within(in_place(part.slice(1), site.part).offset(1.9), region(site.cavity))
            assert part.slice(7).area() > 4  # the handle
            assert part.bounding_box()[5] + solids.CUP_FLOOR_MM < floor.DEPTH_MM


def test_the_stls_grow_with_the_patient(named_build):
    patient = Book(named_build("classic"), Choices()).patient
    small, large = (solid_of(solids.stl_files(patient, scale)["stl/part-01.stl"]) for scale in (1, 2))
    assert large.volume() == pytest.approx(8 * small.volume())
