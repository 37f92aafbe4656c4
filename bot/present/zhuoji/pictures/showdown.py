"""Zhuoji hands face up, one under another: at a settlement, in a replay and in the calculator."""

from collections.abc import Container, Sequence

from bot.present.art.picture import AVATAR, BACK, WIDTH, Avatar, Colour, Label, Picture, Piece, Placed
from bot.present.art.picture_layout import (
    EDGE,
    Plate,
    bottom_of,
    centred,
    flow,
    points,
    right_of,
    row,
    shifted,
    strip,
    tag,
)
from bot.present.art.sprites import width_of
from bot.present.i18n import han
from bot.present.zhuoji.customs_text import day_name
from bot.present.zhuoji.pictures.pieces import (
    banner,
    held_piece,
    meld_pieces,
    meld_row,
    plate_of,
    with_weekday,
)
from bot.present.zhuoji.tile_text import in_hand_order
from rules.game import Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import NAMES, MeldKind, Tile, Tiles
from rules.zhuoji.view import Showdown, View

_HEAD, _SEAT = 62, 102  # heights
_TILE = 36
_LONE_TILE = 42
_LEFT = EDGE + AVATAR + 14  # of a seat's tiles
_TILES_TOP = 48


def showdown_picture(view: View, showdown: Showdown) -> Picture:
    """Draw every hand, with its points, and with the chickens that counted masked in yellow."""
    items, top = _indicator(showdown.chickens, is_won=bool(showdown.winners)), EDGE + _HEAD + 4
    for seat in range(len(view.sides)):
        items += shifted(_settled_seat(view, showdown, seat), 0, top + seat * (_SEAT + 4))
    return Picture(top + len(view.sides) * (_SEAT + 4) + EDGE - 4, tuple(items))


def face_up_picture(views: Sequence[View]) -> Picture:
    """Draw each seat's own view of its hand, for a replay."""
    items = []
    for seat, view in enumerate(views):
        own, plate = view.mine, plate_of(view, seat)
        placed = [strip(0, _SEAT, is_lit=bool(own.legal)), *_avatar(plate)]
        placed += flow(plate.tags, _LEFT, 12, WIDTH)
        if view.phase is Phase.WAGER:
            placed += row([Piece(BACK, _TILE)] * 13, _LEFT, _TILES_TOP, WIDTH)
        hand = own.hand if own.drawn is None else own.hand.minus(own.drawn)
        placed += _tiles(hand, own.drawn, seat, late=own.late_kongs)
        items += shifted(placed, 0, EDGE + seat * (_SEAT + 4))
    return with_weekday(views[0], Picture(len(views) * (_SEAT + 4) + 2 * EDGE - 4, tuple(items)))


def lone_hand_picture(
    hand: Hand, winning: Tile | None, chickens: Chickens, counted: Container[Tile], alt: str
) -> Picture:
    """Draw a hand that belongs to no table, with its melds below it and the `counted` tiles masked."""
    items = [] if chickens.indicator is None else _indicator(chickens, is_won=True)
    y = bottom_of(items, EDGE) + EDGE
    held = [held_piece(hand.options, tile, _LONE_TILE, counted) for tile in in_hand_order(hand, winning)]
    items += row(held, 2 * EDGE, y, WIDTH)
    if winning is not None:
        piece = held_piece(hand.options, winning, _LONE_TILE, counted)._replace(is_ringed=True)
        items.append(Placed(2 * EDGE + len(held) * _LONE_TILE + 10, y, piece))
    y, width = bottom_of(items, y) + EDGE, (WIDTH - 3 * EDGE) // 4
    for at, meld in enumerate(hand.melds):
        items += row(meld_pieces(meld, _LONE_TILE, counted), 2 * EDGE + at * width, y, width - EDGE)
    return Picture(bottom_of(items, 0) + 2 * EDGE, tuple(items), alt)


def _indicator(chickens: Chickens, *, is_won: bool) -> list[Placed]:
    """Lay out the tile that was turned up, the chickens that it makes, and those of the weekday."""
    ground = Colour.NIGHT
    if chickens.indicator is None:
        items = [Placed(0, 11, Label(han("余0") if is_won else "流局", 40, Colour.GOLD, ground))]
    else:
        items = [Placed(0, 13, Label(han("捉鸡"), 36, Colour.IVORY, ground))]
        items.append(Placed(right_of(items, 0) + 10, 5, Piece(NAMES[chickens.indicator], 39)))
    groups = _chicken_groups(chickens) if is_won else {}
    gap, size = (44, 36) if len(groups) == 1 else (16, 30)
    for sign, faces in groups.items():
        label = Label(han(sign), size, Colour.GOLD, ground)
        items.append(Placed(right_of(items, 0) + gap, (_HEAD - size) // 2, label))
        items += row(
            [Piece(NAMES[face], 39, is_masked=True) for face in faces], right_of(items, 0) + 10, 5, WIDTH
        )
    return banner(items, _HEAD)


def _chicken_groups(chickens: Chickens) -> dict[str, Tiles]:
    """Return the chickens that are not fixed, under their signs."""
    if chickens.is_blown_away:
        return {"吹风鸡": ()}
    sign = "金鸡" if set(chickens.flipped) & set(chickens.options.fixed_chickens) else "鸡"
    groups = {sign: chickens.flipped}
    if chickens.weekday:
        groups[day_name(chickens.weekday, "zh")] = chickens.weekday_faces
    return {sign: faces for sign, faces in groups.items() if faces}


def _settled_seat(view: View, showdown: Showdown, seat: Seat) -> list[Placed]:
    hand, counted, has_won = showdown.hands[seat], showdown.counted[seat], seat in showdown.winners
    chickens, in_hand = showdown.chickens, counted if seat in showdown.collectors else ()
    last, is_last_counted = None, False
    if has_won and view.offer:
        last = view.offer.tile
        # Another player's wild earns nothing, unless it is also flipped or of the weekday.
        is_bare_wild = view.options.is_wild(last) and last not in (*chickens.flipped, *chickens.weekday_faces)
        is_last_counted = last in in_hand and not is_bare_wild
    elif has_won and showdown.drawn is not None:
        hand, last, is_last_counted = hand.minus(showdown.drawn), showdown.drawn, showdown.drawn in in_hand

    score, plate = points(showdown.scores[seat], 46), plate_of(view, seat, is_lit=has_won)
    tags = flow([_standing(view, showdown, seat), *plate.tags], _LEFT, 12, WIDTH)
    river, discards = view.sides[seat].river, showdown.counted_discards[seat]
    thrown = [Piece(NAMES[tile], 28, is_masked=True) for tile in river if tile in discards]
    score_x, thrown_x = WIDTH - EDGE - 10 - width_of(score), right_of(tags, 0) + 10
    return [
        strip(0, _SEAT, is_lit=has_won),
        *_avatar(plate),
        *tags,
        *row(thrown, thrown_x, 6, score_x - thrown_x - 6),
        Placed(score_x, 3, score),
        *_tiles(
            hand,
            last,
            seat,
            in_hand,
            counted,
            late=showdown.late_kongs[seat],
            is_last_counted=is_last_counted,
        ),
    ]


def _avatar(plate: Plate) -> list[Placed]:
    """Lay out a seat's avatar, with its chip under it."""
    x = EDGE + 6
    chips = [centred(plate.chip, x + AVATAR // 2, 72)] if plate.chip else []
    return [Placed(x, 14 if chips else 23, Avatar(plate.seat, plate.is_lit)), *chips]


def _standing(view: View, showdown: Showdown, seat: Seat) -> Label:
    if seat in showdown.winners:
        return tag("胡" if view.offer else "自摸", Colour.RED)
    sign = "叫嘴" if showdown.hands[seat].is_ready() else "未叫"
    if showdown.winners and view.offer and view.offer.giver == seat:
        sign = f"点炮 {sign}"
    return tag(sign, Colour.GREEN if showdown.hands[seat].is_ready() else Colour.BLACK)


def _tiles(
    hand: Hand,
    last: Tile | None,
    seat: Seat,
    in_hand: Container[Tile] = (),
    on_show: Container[Tile] = (),
    *,
    late: Tiles,
    is_last_counted: bool = False,
) -> list[Placed]:
    """Lay out concealed tiles, melds and the last tile. Those `in_hand` and `on_show` are masked there."""
    y, end = _TILES_TOP, WIDTH - EDGE - 6
    items = row(
        [held_piece(hand.options, tile, _TILE, in_hand) for tile in in_hand_order(hand)], _LEFT, y, WIDTH
    )
    for meld in hand.melds:
        masked = in_hand if meld.kind is MeldKind.CONCEALED_KONG else on_show
        towards = None if meld.giver is None else (0, 1 if meld.giver > seat else -1)
        items += meld_row(
            meld_pieces(meld, _TILE, masked, late), towards, right_of(items, _LEFT) + 6, y, 3 * _TILE
        )
    if last is not None:
        piece = held_piece(hand.options, last, _TILE)._replace(is_masked=is_last_counted, is_ringed=True)
        items.append(Placed(end - _TILE, y, piece))
    return items
