"""Everything that the page draws, ready to be sent as JSON."""

from base64 import b64encode
from collections import Counter
from dataclasses import asdict

from operation.config.deck import Deck
from operation_tools import art
from operation_tools.art.layout import TRAY, difficulties
from operation_tools.art.outlines import evenly, moved, rounded
from operation_tools.art.pen import WHITE, box, place, polar, tint
from operation_tools.project import Project
from operation_tools.web import Json
from operation_tools.web.toy import tunnels
from operation_tools.web.toy.wiring import Wiring

_PAPER = tint(box(0, 0, art.WIDTH_MM, art.HEIGHT_MM, 6), WHITE)


def scene(project: Project) -> Json:
    contacts, wiring = len(project.board.contacts), Wiring(project)
    return {
        "patient": _patient(project.deck, project.design, contacts),
        "virus": _virus_board(project.deck),
        "has_screen": project.board.display is not None,
        "has_lead": project.board.tweezers is not None,
        "buttons": wiring.buttons,
        "buttons_to": project.board.buttons_to,
        "pins": [{"name": pin.name, "use": pin.use, "idle": pin.idle} for pin in wiring.pins],
    }


def _sheet(board: art.Patient | art.VirusBoard, tray: art.Box, sites: list[Json], contacts: int) -> Json:
    return {
        "width": art.WIDTH_MM,
        "height": art.HEIGHT_MM,
        "decoration": backdrop(board),
        "nose": asdict(board.nose),
        "tray": asdict(tray),
        "sites": [site | {"contact": i % contacts} for i, site in enumerate(sites)],
    }


def _patient(deck: Deck, design: art.Design, contacts: int) -> Json:
    board = art.patient(deck, design)
    sites = [_site(site, hard, board) for site, hard in zip(board.sites, difficulties(deck.operations))]
    return _sheet(board, board.tray, sites, contacts) | {"kind": board.kind}


def backdrop(board: art.Patient | art.VirusBoard) -> list[Json]:
    """All that lies under the holes."""
    shapes = [asdict(shape) for shape in board.decoration]
    if isinstance(board, art.Patient) and board.kind in ("blank", "picture"):
        return [asdict(_PAPER), *picture_layer(board.picture), *shapes]
    return shapes


def picture_layer(
    picture: art.Picture | None, origin: art.Point = (0, 0), clip: art.Polygon = ()
) -> list[Json]:
    """An entry for a list of shapes, if there is a picture."""
    if not picture:
        return []
    href = "data:image/jpeg;base64," + b64encode(picture.image.jpeg).decode()
    x, y = picture.box.x - origin[0], picture.box.y - origin[1]
    return [asdict(picture.box) | {"href": href, "x": x, "y": y, "clip": clip or None}]


def _site(site: art.Site, difficulty: float, board: art.Patient) -> Json:
    """A piece's shape and artwork are given about (0, 0), since the page moves them."""
    route = site.route or tunnels.route(site, difficulty, board)
    x, y = route[0]
    part = moved(site.part, (-x, -y))
    artwork = [asdict(shape) for shape in place(site.artwork, (-x, -y))]
    return {
        "kind": "band" if site.posts else "part",
        "name": site.name,
        "label": asdict(site.label),
        "outline": site.cavity,
        "shape": rounded(evenly((*part, part[0]), 1.2)),  # the points that must not touch
        "artwork": artwork + picture_layer(site.picture, (x, y), part),
        "route": route,
        "goal": asdict(art.Circle(*route[-1], 3 if site.posts else 5.5)),
        "posts": [asdict(post) for post in site.posts],
    }


def _virus_board(deck: Deck) -> Json:
    board = art.virus_board(deck)
    counts = Counter(path for path, _ in deck.virus_cards)
    sites = [
        {
            "kind": "virus",
            "name": channel.name,
            "label": asdict(channel.label),
            "outline": channel.outline,
            "shape": rounded(polar(channel.starts[0].radius - 0.3, turn) for turn in range(0, 360, 20)),
            "artwork": [asdict(shape) for shape in board.virus],
            "route": channel.route,
            "goal": asdict(board.stomach) | {"radius": board.stomach.radius - 4},
            "stomach": asdict(board.stomach),
            "starts": [asdict(start) for start in channel.starts],
            "count": counts[channel.name],
        }
        for channel in board.channels
    ]
    return _sheet(board, TRAY, sites, contacts=1)  # as in the kit, all its foil joins the first pin
