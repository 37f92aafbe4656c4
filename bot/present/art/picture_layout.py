"""The parts of a picture that every game lays out alike: seats round a table, plates, tags and rows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.present.art.picture import (
    AVATAR,
    WIDTH,
    Avatar,
    Box,
    Colour,
    Direction,
    Label,
    Piece,
    Placed,
    Sprite,
)
from bot.present.art.sprites import height_of, width_of
from bot.present.i18n import han
from bot.present.text.markup import signed
from rules.game import Seat

EDGE = 12  # from a picture's side to what stands on its felt
TAG = 26  # the height of a tag
ANY_ROOM = 2 * WIDTH  # more height than a picture ever takes

# A move leaves most seats and hands as they were, so their layouts are kept: enough for about 100 tables.
SEATS_KEPT, HANDS_KEPT = 1024, 512

FOOT, RIGHT, TOP, LEFT = (0, 1), (1, 0), (0, -1), (-1, 0)
_SIDES = {2: (FOOT, TOP), 3: (FOOT, RIGHT, LEFT), 4: (FOOT, RIGHT, TOP, LEFT)}  # play goes counter-clockwise
_INKS = {
    Colour.GOLD: Colour.BLACK,
    Colour.IVORY: Colour.BLACK,
    Colour.NIGHT: Colour.GOLD,
}  # by a tag's ground


class MatchFacts(NamedTuple):
    """What a picture shows of the match, beyond the hand that the view describes."""

    scores: tuple[int, ...] = ()  # by seat, if there is a match
    progress: str = ""  # such as 2/8
    has_counter: bool = False
    raised: frozenset[str] = frozenset()  # see `Keypad.raised`
    is_cramped: bool = False  # the message always has less room than usual, as a private panel does
    room: int = ANY_ROOM  # the height beyond which the whole picture would be shown smaller


class Plate(NamedTuple):
    """Who sits in a seat, and their marks."""

    seat: Seat
    tags: tuple[Label, ...]
    score: int | None = None
    is_lit: bool = False

    def across(self, x: int, y: int, width: int) -> list[Placed]:
        """Lay the plate out with its score and tags to the right of the avatar."""
        beside = flow([*self._score(), *self.tags], x + AVATAR + 6, y, width - AVATAR - 6)
        lift = max(0, (y + AVATAR - bottom_of(beside, y)) // 2)
        return [self._avatar(x, y), *shifted(beside, 0, lift)]

    def down(self, x: int, y: int, width: int) -> list[Placed]:
        """Lay the plate out with its score and tags under the avatar."""
        placed = [self._avatar(x + (width - AVATAR) // 2, y)]
        for labels in (self._score(), self.tags):
            placed += flow(labels, x, bottom_of(placed, y) + 2, width, is_centred=True)
        return placed

    def _avatar(self, x: int, y: int) -> Placed:
        return Placed(x, y, Avatar(self.seat, self.is_lit))

    def _score(self) -> list[Label]:
        return [] if self.score is None else [points(self.score, TAG)]


def side_of(seat: Seat, viewer: Seat | None, seats: int) -> Direction:
    """Return where a seat is, at a table that is turned so that the viewer sits at its foot."""
    return _SIDES[seats][(seat - (viewer or 0)) % seats]


def tag(text: str, ground: Colour = Colour.NIGHT, height: int = TAG) -> Label:
    return Label(han(text), height, _INKS.get(ground, Colour.IVORY), ground, is_tag=True)


def points(amount: int, height: int, ground: Colour = Colour.SHADE) -> Label:
    return Label(signed(amount), height, Colour.GOLD if amount > 0 else Colour.MINT, ground)


def centred(sprite: Sprite, x: int, y: int) -> Placed:
    """Place a sprite with the middle of its top edge here."""
    return Placed(x - width_of(sprite) // 2, y, sprite)


def shifted(placed: Iterable[Placed], x: int, y: int) -> list[Placed]:
    return [Placed(left + x, top + y, sprite) for left, top, sprite in placed]


def right_of(placed: Iterable[Placed], least: int) -> int:
    return max([least, *(each.x + width_of(each.sprite) for each in placed)])


def bottom_of(placed: Iterable[Placed], least: int) -> int:
    return max([least, *(each.y + height_of(each.sprite) for each in placed)])


def row(pieces: Sequence[Piece], x: int, y: int, width: int, step: int | None = None) -> list[Placed]:
    """Lay pieces side by side, or `step` apart. They overlap as much as it takes to fit `width`."""
    if not pieces:
        return []
    apart = min(step or pieces[0].width, (width - pieces[0].width) / max(1, len(pieces) - 1))
    return [Placed(x + round(at * apart), y, piece) for at, piece in enumerate(pieces)]


def flow(labels: Sequence[Label], x: int, y: int, width: int, *, is_centred: bool = False) -> list[Placed]:
    """Lay labels out in as many lines as they need."""
    placed = []
    for line in _lines(labels, width):
        left = x + (width - right_of(line, 0)) // 2 if is_centred else x
        placed += shifted(line, left, y)
        y = bottom_of(placed, y) + 3
    return placed


def strip(y: int, height: int, *, is_lit: bool = False) -> Placed:
    """Return a darker band across the picture."""
    return Placed(EDGE, y, Box(WIDTH - 2 * EDGE, height, outline=Colour.GOLD if is_lit else None))


def _lines(labels: Sequence[Label], width: int) -> Iterator[list[Placed]]:
    line: list[Placed] = []
    x = 0
    for label in labels:
        if line and x + width_of(label) > width:
            yield line
            line, x = [], 0
        line.append(Placed(x, 0, label))
        x += width_of(label) + 4
    if line:
        yield line
