"""The seats of a Zhuoji table as everyone sees them: a plate, melds, and the backs of a hand."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from bot.present.art.picture import AVATAR, BACK, WIDTH, Box, Colour, Direction, Piece, Pile, Placed
from bot.present.art.picture_layout import (
    EDGE,
    SEATS_KEPT,
    MatchFacts,
    Plate,
    bottom_of,
    right_of,
    row,
    shifted,
    side_of,
    tag,
)
from bot.present.i18n import cached_by_language, han_or
from bot.present.zhuoji.pictures.pieces import MELD_HEIGHT, MELD_WIDTH, laid_meld, plate_of
from rules.game import Seat
from rules.zhuoji.events import Phase
from rules.zhuoji.tiles import Meld, Tiles
from rules.zhuoji.view import View

SIDE = MELD_WIDTH + 4  # the width of the seats to the left and right
INNER = EDGE + SIDE + 4  # where the room between those seats begins
GAP = 6

_BACK = 24  # the width of a tile in somebody else's hand

Laid: TypeAlias = tuple[tuple[Placed, ...], int]  # things, and the height that they take


class Sitting(NamedTuple):
    """What is drawn of a seat for everyone: its plate and its melds."""

    plate: Plate
    melds: tuple[Meld, ...]

    @property
    def backs(self) -> int:
        """How many tiles it holds between its turns."""
        return 13 - 3 * len(self.melds)


def side_in(view: View, seat: Seat) -> Direction:
    return side_of(seat, view.own.seat if view.own else None, len(view.sides))


def sitting(view: View, seat: Seat, match: MatchFacts) -> Sitting:
    plate = plate_of(view, seat, is_lit=view.phase is Phase.TURN and seat == view.turn)
    wall = [tag(han_or(f"余{left}", f"{left} left"), Colour.WOOD) for left in view.walls[seat : seat + 1]]
    score = match.scores[seat] if match.scores else None
    return Sitting(Plate(seat, (*wall, *plate.tags), score, plate.is_lit), view.sides[seat].melds)


@cached_by_language(SEATS_KEPT)
def seat_across(seat: Sitting, x: int, y: int) -> Laid:
    """Lay out a seat's plate, melds and backs in a row. Melds that do not fit go in a second."""
    width = WIDTH - 2 * x
    for beside in range(len(seat.melds), -1, -1):
        room = width - 4 - beside * (MELD_WIDTH + GAP)
        plate = seat.plate.across(0, 0, room)
        if right_of(plate, 0) <= room and bottom_of(plate, 0) <= AVATAR:
            break
    height = max(bottom_of(plate, 0), MELD_HEIGHT if beside else 0)
    first = shifted(plate, 0, (height - bottom_of(plate, 0)) // 2)
    first += shifted(laid_melds(seat.melds[:beside], beside), right_of(first, 0) + GAP, 0)
    after = right_of(first, 0) + GAP
    if width - after >= 3 * _BACK:
        backs = row([Piece(BACK, _BACK)] * seat.backs, 0, 0, width - after - 2 * GAP)
        pile = Pile(Piece(BACK, _BACK), tuple((each.x, 0) for each in backs))
        first.append(Placed(after, height - pile.height - (0 if beside else 12), pile))
    second = shifted(laid_melds(seat.melds[beside:], width // (MELD_WIDTH + GAP)), 0, height + 2)
    # Each row is centred, so that the seat is seen to be in the middle of its side.
    items = [each for line in (first, second) for each in shifted(line, (width - right_of(line, 0)) // 2, 3)]
    box = Box(width, bottom_of(items, 0) + 3, outline=Colour.GOLD if seat.plate.is_lit else None)
    return (Placed(x, y, box), *shifted(items, x, y)), box.height


@cached_by_language(SEATS_KEPT)
def seat_down(seat: Sitting, x: int, bottom: int) -> tuple[Placed, ...]:
    """Lay out a seat at the side. Its backs have what room its plate and melds leave."""
    plate, needed = plate_down(seat)
    items, back = list(plate), Piece(BACK, _BACK)
    step = min(9, (bottom - needed - back.height - 2 * GAP) // max(1, seat.backs - 1))
    if step >= 3:
        places = tuple((0, step * at) for at in reversed(range(seat.backs)))  # so each shows its white edge
        items.append(Placed((SIDE - _BACK) // 2, bottom_of(items, 0) + GAP, Pile(back, places)))
    items += shifted(laid_melds(seat.melds, 1), 2, bottom_of(items, 0) + 2)
    box = Box(SIDE, bottom - EDGE - 4, outline=Colour.GOLD if seat.plate.is_lit else None)
    return Placed(x, EDGE, box), *shifted(items, x, EDGE + (box.height - bottom_of(items, 0)) // 2)


@cached_by_language(SEATS_KEPT)
def plate_down(seat: Sitting) -> Laid:
    """Lay out the plate of a seat at the side. The height is that of a table with room for its melds too."""
    plate = seat.plate.down(0, 0, SIDE)
    return tuple(plate), EDGE + bottom_of(plate, 0) + len(seat.melds) * MELD_HEIGHT + 2 * GAP


def laid_melds(melds: Sequence[Meld], across: int, late: Tiles = ()) -> list[Placed]:
    """Lay melds out in rows of `across`."""
    return [
        each
        for at, meld in enumerate(melds)
        for each in shifted(
            laid_meld(meld, late=late), at % across * (MELD_WIDTH + GAP), at // across * MELD_HEIGHT
        )
    ]
