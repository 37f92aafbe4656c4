"""Zhuoji hands face up, one under another: at a settlement, in a replay and in the calculator."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

from bot.present.art.picture import AVATAR, BACK, WIDTH, Avatar, Colour, Disc, Label, Picture, Piece, Placed
from bot.present.art.picture_layout import (
    EDGE,
    bottom_of,
    flow,
    points,
    right_of,
    row,
    shifted,
    strip,
    tag,
)
from bot.present.art.sprites import width_of
from bot.present.i18n import han_or
from bot.present.zhuoji.customs_text import day_name
from bot.present.zhuoji.pictures.pieces import (
    GIVER,
    MELD_HEIGHT,
    MELD_TILE,
    banner,
    held_piece,
    laid_meld,
    meld_pieces,
    plate_of,
    with_weekday,
)
from bot.present.zhuoji.tile_text import in_hand_order
from bot.present.zhuoji.winning_sets import winning_sets
from rules.game import Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.events import Phase
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import NAMES, MeldKind, Tile, Tiles
from rules.zhuoji.view import Showdown, View

_HEAD = 62  # its height
_LONE_TILE = 42
_LEFT, _RIGHT = EDGE + AVATAR + 14, WIDTH - EDGE - 8  # of what stands beside a seat's avatar
_TILES_TOP = 63  # unless a seat's tags or discards take more room
_RIVER_TILE = 33
_SET_GAP, _PAIR_GAP = 16, 11  # in a winning hand: the most that fit between its sets, or seven pairs
_MOST_THROWN = 4  # chickens that are laid out one by one


def showdown_picture(view: View, showdown: Showdown) -> Picture:
    """Draw every hand, with its points, and with the chickens that counted masked in yellow."""
    seats = (_settled_seat(view, showdown, seat) for seat in range(len(view.sides)))
    return _stacked(_indicator(showdown.chickens, is_won=bool(showdown.winners)), seats)


def face_up_picture(views: Sequence[View]) -> Picture:
    """Draw each seat's own view of its hand, under its discards, for a replay."""
    return with_weekday(views[0], _stacked([], map(_seat_in_play, views)))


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


def _stacked(items: list[Placed], seats: Iterable[list[Placed]]) -> Picture:
    for seat in seats:
        items += shifted(seat, 0, bottom_of(items, EDGE - 4) + 4)
    return Picture(bottom_of(items, 0) + EDGE, tuple(items))


def _indicator(chickens: Chickens, *, is_won: bool) -> list[Placed]:
    """Lay out the tile that was turned up, and every chicken."""
    ground, groups = Colour.NIGHT, _chicken_groups(chickens) if is_won else {}
    gap, size = (40, 34) if len(groups) < 2 else (12, 26)
    y = (_HEAD - size) // 2
    if chickens.indicator is None:
        sign = han_or("余0", "No flip") if is_won else han_or("余0", "No tiles left")
        items = [Placed(0, y, Label(sign, size, Colour.IVORY, ground))]
    else:
        items = [Placed(0, y, Label(han_or("捉鸡", "Flip"), size, Colour.IVORY, ground))]
        items.append(Placed(right_of(items, 0) + 8, 6, Piece(NAMES[chickens.indicator], MELD_TILE)))
    for sign, faces in groups.items():
        items.append(Placed(right_of(items, 0) + gap, y, Label(sign, size, Colour.GOLD, ground)))
        pieces = [Piece(NAMES[face], MELD_TILE, is_masked=True) for face in faces]
        items += row(pieces, right_of(items, 0) + 8, 6, WIDTH)
    return banner(items, _HEAD)


def _chicken_groups(chickens: Chickens) -> dict[str, Tiles]:
    """Return the chickens under their names. A fixed one that is also flipped is gold."""
    if chickens.is_blown_away:
        return {han_or("吹风鸡", "blows the chickens away"): ()}
    fixed = chickens.options.fixed_chickens
    gold = tuple(face for face in fixed if face in chickens.flipped)
    plain = tuple(face for face in (*fixed, *chickens.flipped) if face not in gold)
    groups = {han_or("金鸡", "Gold" if plain else "Gold chicken"): gold, han_or("鸡", "Chickens"): plain}
    if chickens.weekday:
        groups[day_name(chickens.weekday, han_or("zh", "en"))[:3]] = chickens.weekday_faces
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

    score = points(showdown.scores[seat], 48)
    thrown = _thrown([tile for tile in view.sides[seat].river if tile in showdown.counted_discards[seat]])
    score_x = _RIGHT - width_of(score)
    room = score_x - _LEFT - 16 - MELD_TILE * len(thrown)
    tags = [*_standing(view, showdown, seat), *plate_of(view, seat).tags]
    top = _tags(tags, room)
    if thrown:  # they are labelled, unless that would make the picture taller
        labelled = _tags([*tags, tag(han_or("已打", "Discarded"), Colour.NIGHT)], room)
        top = labelled if bottom_of(labelled, 0) <= max(bottom_of(top, 0), _TILES_TOP - 4) else top
    top += (*row(thrown, right_of(top, 0) + 8, 6, WIDTH), Placed(score_x, 6, score))
    if last is None:
        held = _held(hand, in_hand)
    else:
        held = _in_sets(hand, last, in_hand, is_last_counted=is_last_counted)
    tiles = _with_melds(held, hand, in_hand, counted, late=showdown.late_kongs[seat])
    return _seat(seat, top, tiles, is_lit=has_won)


def _seat_in_play(view: View) -> list[Placed]:
    own = view.mine
    top = _tags(plate_of(view, own.seat).tags, _RIGHT - _LEFT)
    x, y = right_of(top, _LEFT - 8) + 8, 9
    for tile in view.sides[own.seat].river:
        if x + _RIVER_TILE > _RIGHT:
            x, y = _LEFT, bottom_of(top, y) + 2
        top.append(Placed(x, y, Piece(NAMES[tile], _RIVER_TILE)))
        x += _RIVER_TILE
    if view.phase is Phase.WAGER:
        tiles = row([Piece(BACK, MELD_TILE)] * 13, EDGE + 8, 0, WIDTH)
    else:
        hand = own.hand if own.drawn is None else own.hand.minus(own.drawn)
        tiles = _with_melds(_held(hand), hand, late=own.late_kongs)
        if own.drawn is not None:
            drawn = held_piece(hand.options, own.drawn, MELD_TILE)._replace(is_ringed=True)
            tiles.append(Placed(_RIGHT - MELD_TILE, 0, drawn))
    return _seat(own.seat, top, tiles, is_lit=bool(own.legal))


def _seat(seat: Seat, top: list[Placed], tiles: list[Placed], *, is_lit: bool) -> list[Placed]:
    """Put a seat's avatar and `top` over its tiles, on a band of their own."""
    y = max(_TILES_TOP, bottom_of(top, 0) + 4)
    band = strip(0, y + MELD_HEIGHT - GIVER + 7, is_lit=is_lit)
    return [band, Placed(EDGE + 6, 4, Avatar(seat, is_lit)), *top, *shifted(tiles, 0, y)]


def _tags(tags: Sequence[Label], width: int) -> list[Placed]:
    placed = flow(tags, _LEFT, 0, width)
    return shifted(placed, 0, max(4, (_TILES_TOP - bottom_of(placed, 0)) // 2))


def _thrown(tiles: Sequence[Tile]) -> list[Piece]:
    """Return the discards that counted. When there are many, those alike are one tile and a count."""
    counts = Counter(tiles).items() if len(tiles) > _MOST_THROWN else [(tile, 1) for tile in sorted(tiles)]
    return [Piece(NAMES[tile], MELD_TILE, True, badge=f"×{count}" * (count > 1)) for tile, count in counts]


def _standing(view: View, showdown: Showdown, seat: Seat) -> list[Label]:
    """Say what decides whether a seat is paid. How a hand was won is left to the headline."""
    if seat in showdown.winners:
        return [tag(han_or("胡", "Winner"), Colour.RED)]
    if showdown.hands[seat].is_ready():
        tags = [tag(han_or("叫嘴", "Ready"), Colour.GREEN)]
    else:
        tags = [tag(han_or("未叫", "Not ready"), Colour.BLACK)]
    has_dealt_in = showdown.winners and view.offer and view.offer.giver == seat
    return [*tags, tag(han_or("点炮", "Gave win"), Colour.BLUE)] if has_dealt_in else tags


def _held(hand: Hand, masked: Container[Tile] = ()) -> list[Placed]:
    pieces = [held_piece(hand.options, tile, MELD_TILE, masked) for tile in in_hand_order(hand)]
    return row(pieces, EDGE + 8, 0, WIDTH)


def _in_sets(hand: Hand, last: Tile, masked: Container[Tile], *, is_last_counted: bool) -> list[Placed]:
    """Lay out a winner's concealed tiles set by set, with the `last` ringed in its place."""
    groups = winning_sets(hand.plus(last), last)
    gap = _SET_GAP if len(groups) <= 5 else _PAIR_GAP
    tiles = [(tile, number) for number, group in enumerate(groups) for tile in group]
    ringed = max(at for at, (tile, _number) in enumerate(tiles) if tile == last)
    items = []
    for at, (tile, number) in enumerate(tiles):
        piece = held_piece(hand.options, tile, MELD_TILE, masked)
        if at == ringed:
            piece = piece._replace(is_masked=is_last_counted, is_ringed=True)
        items.append(Placed(EDGE + 8 + at * MELD_TILE + number * gap, 0, piece))
    return items


def _with_melds(
    held: list[Placed],
    hand: Hand,
    in_hand: Container[Tile] = (),
    on_show: Container[Tile] = (),
    *,
    late: Tiles,
) -> list[Placed]:
    """Lay out melds after the concealed tiles. Those `in_hand` and `on_show` are masked there."""
    items = list(held)
    for meld in hand.melds:
        masked, x = in_hand if meld.kind is MeldKind.CONCEALED_KONG else on_show, right_of(items, EDGE) + 12
        for each in shifted(laid_meld(meld, masked, late), x, -GIVER):
            # The giver's number and a kong's count go on the meld's corners, since there is no room above it.
            low = each if isinstance(each.sprite, Piece) else each._replace(y=34)
            items.append(low._replace(x=x - 9) if isinstance(each.sprite, Disc) else low)
    return items
