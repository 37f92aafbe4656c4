"""What a picture shows, as a value: sprites and their places. Equal pictures are never uploaded twice.

Names and prose stay out of pictures. Their letters and signs are those in `art.glyphs`.
"""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.game import Seat

WIDTH = 640
AVATAR = 56  # pixels across, with its ring

BACK = "back"  # a face-down tile

Direction: TypeAlias = tuple[int, int]  # x to the right and y down, each -1, 0 or 1


class Colour(StrEnum):
    IVORY = "#fdfaf0"
    BLACK = "#1b1b1f"
    RED = "#c81e1e"
    GREEN = "#0f7a3a"
    BLUE = "#17408b"
    JADE = "#2fa36b"
    GOLD = "#ffcb45"
    ORANGE = "#ff7a00"
    FELT = "#17705a"
    SHADE = "#0e4c3e"  # the felt under a seat
    NIGHT = "#082a23"
    WOOD = "#7b4a27"
    MINT = "#9fd8c1"  # quiet text, and points lost


class Piece(NamedTuple):
    """A tile or a card."""

    name: str  # as a record writes it, with `card:` before a card's; or a back
    width: int
    is_masked: bool = False  # in yellow: a chicken that counts, or the called 2
    is_ringed: bool = False  # the one to look at
    badge: str = ""

    @property
    def height(self) -> int:
        return self.width * 4 // 3


class Pile(NamedTuple):
    """Copies of one piece, which are painted as one sprite: the backs of a hand."""

    piece: Piece
    places: tuple[tuple[int, int], ...]  # from the pile's corner, and from back to front

    @property
    def width(self) -> int:
        return self.piece.width + max(x for x, _ in self.places)

    @property
    def height(self) -> int:
        return self.piece.height + max(y for _, y in self.places)


class Label(NamedTuple):
    """Signs on one line."""

    text: str
    height: int
    ink: Colour = Colour.IVORY
    ground: Colour = Colour.SHADE  # what it is written on
    is_tag: bool = False  # the ground is painted too, with round corners


class Box(NamedTuple):
    width: int
    height: int
    fill: Colour = Colour.SHADE
    outline: Colour | None = None


class Avatar(NamedTuple):
    """A player's own picture, or else their seat's number."""

    seat: Seat
    is_lit: bool = False


class Disc(NamedTuple):
    """A seat's number on its colour, which marks what came from that seat."""

    seat: Seat
    size: int


class Dial(NamedTuple):
    """The square in the middle of a table, with one side lit to show whose turn it is."""

    size: int
    lit: Direction | None


Sprite: TypeAlias = Piece | Pile | Label | Box | Avatar | Disc | Dial


class Placed(NamedTuple):
    x: int
    y: int
    sprite: Sprite


class Portrait(NamedTuple):
    """An avatar's pixels, reduced to a few colours of its own."""

    pixels: bytes
    colours: bytes


class Picture(NamedTuple):
    height: int
    items: tuple[Placed, ...]  # from back to front
    alt: str = ""
    portraits: tuple[Portrait | None, ...] = ()  # by seat
    margin: int = 0  # clear pixels on each side, which make a phone show the picture smaller
    steady: tuple[range, ...] = ()  # bands of rows that most moves leave as they are
    has_numerals: bool = False  # on its tiles. Rendering sets it for the reader, so no layout knows of it


class Curve(NamedTuple):
    sign: str  # in the characters of `art.glyphs`
    totals: tuple[int, ...]  # before the first hand, and after each
    days: tuple[str, ...]  # of the first hand, the middle one and the last


class Chart(NamedTuple):
    """A player's points over time, for each game."""

    curves: tuple[Curve, ...]
    alt: str
