"""The boards' geometry and artwork, shared by the virtual board and the printed kit.

    board = art.patient(deck, design)  # a Patient: one Site for each operation, in deck order
    board = art.virus_board(deck)      # a VirusBoard: one Channel for each path
    pieces = art.foil(board)           # a Foil for each of board.holes

Everything is in millimetres on a landscape sheet of WIDTH_MM by HEIGHT_MM, which prints at true size on A4
and on Letter. The origin is the top left corner and y points down. Every coordinate is absolute: a part's
outline and artwork lie inside its cavity, where it rests. `model.py` describes each field.

Paint `Shape`s in order, with round caps and joins. Their paths hold only absolute M, L, C and Z, and
`segments(path)` parses one. A polygon is a tuple of points, closed without repeating the first.

Cavities lie at least FOIL_GAP_MM apart. All of this is plain Python, so that it can run in a browser too:
only `images.py` uses a library, and only when a deck names a picture.
"""
# The names below are imported for other folders to use.
# ruff: noqa: F401, F403
# mypy: implicit-reexport

from .foils import TAG_MM, foil
from .grids import grid
from .layout import patient
from .measures import bounds, contains, deepest, depth, distance, middle, sides
from .model import *
from .offsets import offset
from .outlines import circle, evenly, moved, rectangle
from .pen import INK, segments
from .room import centred
from .virus import virus_board
