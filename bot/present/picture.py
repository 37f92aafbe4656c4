"""What a picture shows, as a value: equal pictures are never drawn or uploaded twice.

Names and prose stay out of pictures. Their few signs are those in `art.glyphs`.
"""

from typing import NamedTuple

BACK = "back"  # a face-down tile
CARD_BACK = "cardback"


class Piece(NamedTuple):
    name: str  # a tile or card as a record writes it, or a back
    is_masked: bool = False  # a chicken that counts
    is_ringed: bool = False  # the one to look at
    badge: str = ""


class Cluster(NamedTuple):
    """Pieces that stay on one line if they can."""

    pieces: tuple[Piece, ...]
    arrow: tuple[int, int] | None = None  # which way it points, as x and y
    sign: str = ""  # before the pieces
    is_apart: bool = False


class Box(NamedTuple):
    lines: tuple[tuple[Cluster, ...], ...]
    seat: int | None = None
    tags: tuple[str, ...] = ()
    is_lit: bool = False


class Banner(NamedTuple):
    seat: int
    sign: str


class Picture(NamedTuple):
    rows: tuple[tuple[Box, ...], ...]
    across: int  # how many pieces fit the width
    alt: str
    banners: tuple[Banner, ...] = ()


# Where each seat sits, by the number of seats: seat 0 at the foot, and play going counter-clockwise.
_PLACES = {2: ((0, 1), (0, -1)), 3: ((0, 1), (1, 0), (-1, 0)), 4: ((0, 1), (1, 0), (0, -1), (-1, 0))}


def around_table(boxes: list[Box]) -> tuple[tuple[Box, ...], ...]:
    placed = sorted(zip(_PLACES[len(boxes)], boxes, strict=True), key=lambda each: each[0])
    rows = (tuple(box for (_, y), box in placed if y == level) for level in (-1, 0, 1))
    return tuple(filter(None, rows))


def direction(seat: int, other: int, seats: int) -> tuple[int, int]:
    (x, y), (other_x, other_y) = _PLACES[seats][seat], _PLACES[seats][other]
    return other_x - x, other_y - y


def example(*groups: tuple[str, ...], alt: str, across: int = 15) -> Picture:
    clusters = tuple(Cluster(tuple(map(Piece, group))) for group in groups)
    return Picture(((Box((clusters,)),),), across, alt)


class Curve(NamedTuple):
    sign: str  # in the characters of `art.glyphs`
    totals: tuple[int, ...]  # before the first hand, and after each
    days: tuple[str, ...]  # of the first hand, the middle one and the last


class Chart(NamedTuple):
    curves: tuple[Curve, ...]
    alt: str
