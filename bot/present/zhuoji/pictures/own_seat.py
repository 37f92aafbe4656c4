"""The reader's own seat at a Zhuoji table, with their hand broken where their buttons break."""

from bot.present.art.picture import BACK, WIDTH, Colour, Disc, Piece, Placed
from bot.present.art.picture_layout import (
    EDGE,
    HANDS_KEPT,
    MatchFacts,
    bottom_of,
    right_of,
    shifted,
    strip,
    tag,
)
from bot.present.art.sprites import width_of
from bot.present.i18n import cached_by_language, han_or
from bot.present.zhuoji.hand_rows import hand_rows
from bot.present.zhuoji.pictures.pieces import GIVER, MELD_WIDTH, held_piece
from bot.present.zhuoji.pictures.seats import GAP, INNER, SIDE, Laid, Sitting, laid_melds, seat_across
from bot.present.zhuoji.waits import ready_discards
from rules.zhuoji.events import Offer, Phase
from rules.zhuoji.tiles import NAMES
from rules.zhuoji.view import Own, View

_HAND_TILES = {1: 66, 2: 66, 3: 54}  # widths, by the number of rows
_ONE_ROW_TILE, _BREAK = 40, 10  # in one row, a gap stands for each break
_APART = GIVER + 2  # between the hand and a tile that is drawn or on offer
_FACE_DOWN = ((0,) * 5, (0,) * 5, (0,) * 3)  # the rows of a hand until every wager is in


def foot_seat(view: View, match: MatchFacts, seat: Sitting, *, is_one_row: bool) -> Laid:
    if view.own is None:
        return seat_across(seat, EDGE, 0)
    offer = view.offer if view.phase is Phase.CLAIM and view.own.legal else None
    # Four melds would leave the plate no room beside them, and their hand is on one line anyway.
    return (_own_row if is_one_row and len(seat.melds) < 4 else _own_rows)(
        seat, view.own, offer, match.raised
    )


@cached_by_language(HANDS_KEPT)
def _own_rows(seat: Sitting, own: Own, offer: Offer | None, raised: frozenset[str]) -> Laid:
    """Lay out the reader's plate, their hand in the rows of their buttons, and their melds."""
    rows = hand_rows(own) if own.hand.tiles else _FACE_DOWN
    width = _HAND_TILES[len(rows)]
    places = [
        (at * (width + 2), line * (width * 4 // 3 + 2))
        for line, each in enumerate(rows)
        for at in range(len(each))
    ]
    plate, hand = seat.plate.down(EDGE + 2, 0, SIDE), _hand(own, offer, raised, places, width)
    melds = laid_melds(seat.melds, 1 if len(seat.melds) < 3 else 2, own.late_kongs)
    melds_left = WIDTH - EDGE - GAP - right_of(melds, 0)
    left = INNER + GAP if len(rows) < 3 else (WIDTH - 5 * (width + 2)) // 2
    parts = (plate, shifted(hand, left, 0), shifted(melds, melds_left, 0))
    height = max(bottom_of(part, 0) for part in parts) + 2 * GAP
    items = (each for part in parts for each in shifted(part, 0, (height - bottom_of(part, 0)) // 2))
    return (strip(0, height, is_lit=bool(own.legal)), *items), height


@cached_by_language(HANDS_KEPT)
def _own_row(seat: Sitting, own: Own, offer: Offer | None, raised: frozenset[str]) -> Laid:
    """Lay out the reader's plate and melds above their hand, which is on one line."""
    rows = hand_rows(own) if own.hand.tiles else _FACE_DOWN
    lines = [line for line, each in enumerate(rows) for _tile in each]
    # Melds leave room for larger tiles, and the last place is kept for one that is drawn or on offer.
    width = min(_HAND_TILES[3], _ONE_ROW_TILE * 14 // (seat.backs + 1))
    places = [(at * width + line * _BREAK, 0) for at, line in enumerate(lines)]
    hand = _hand(own, offer, raised, places, width)
    melds = laid_melds(seat.melds, 4, own.late_kongs)
    melds = shifted(melds, WIDTH - EDGE - right_of(melds, 0) - GAP, 3)
    plate = seat.plate.across(EDGE + GAP, 3, WIDTH - 2 * EDGE - GAP - len(seat.melds) * (MELD_WIDTH + GAP))
    items = [*plate, *melds]
    left = (WIDTH - (seat.backs + 1) * width - (len(rows) - 1) * _BREAK - _APART) // 2
    items += shifted(hand, left, bottom_of(items, 0) + 4)
    height = bottom_of([each for each in items if isinstance(each.sprite, Piece)], 0) + GAP
    return (strip(0, height, is_lit=bool(own.legal)), *items), height


def _hand(
    own: Own, offer: Offer | None, raised: frozenset[str], places: list[tuple[int, int]], width: int
) -> list[Placed]:
    """Lay out a hand. The tile just drawn or on offer stands apart, and is ringed unless one is `raised`."""
    ready, height = ready_discards(own), width * 4 // 3
    if not own.hand.tiles:
        return [Placed(x, y, Piece(BACK, width)) for x, y in places]
    tiles = [tile for each in hand_rows(own) for tile in each]
    ringed = max((at for at, tile in enumerate(tiles) if NAMES[tile] in raised), default=None)
    x, y = places[-1]
    if own.drawn is not None:
        places[-1], ringed = (x + _APART, y), len(tiles) - 1 if ringed is None else ringed
    items, tags = [], []
    for at, (tile, (left, top)) in enumerate(zip(tiles, places, strict=True)):
        items.append(
            Placed(left, top, held_piece(own.hand.options, tile, width)._replace(is_ringed=at == ringed))
        )
        if tile in ready:
            size, drop = (23, 0) if width >= _HAND_TILES[3] else (17, GAP)  # clear of a small tile's face
            mark = tag(han_or("听", "✓"), Colour.GREEN, size)
            tags.append(Placed(left + width - width_of(mark), top + height - size + drop, mark))
    if offer:
        items.append(Placed(x + width + _APART, y, Piece(NAMES[offer.tile], width, is_ringed=True)))
        items.append(Placed(x + width + 1, y + (height - GIVER) // 2, Disc(offer.giver, GIVER)))
    return items + tags
