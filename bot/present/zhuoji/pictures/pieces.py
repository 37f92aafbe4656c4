"""The tiles, melds and marks from which Zhuoji's pictures are laid out."""

from collections.abc import Container, Sequence

from bot.present.art.picture import BACK, WIDTH, Arrow, Box, Colour, Direction, Label, Picture, Piece, Placed
from bot.present.art.picture_layout import EDGE, Plate, right_of, row, shifted, tag
from bot.present.i18n import han
from bot.present.zhuoji.customs_text import day_name
from bot.present.zhuoji.seat_text import signs_of, wager_sign
from bot.present.zhuoji.tile_text import WILD_SIGN
from rules.game import Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import NAMES, Meld, MeldKind, Tile, Tiles
from rules.zhuoji.view import View

_WEEKDAY = 44  # the height of its banner
_MARK_COLOURS = {"庄": Colour.RED, "缺": Colour.NIGHT, "报": Colour.BLUE, "原": Colour.BLUE}


def held_piece(options: Options, tile: Tile, width: int, masked: Container[Tile] = ()) -> Piece:
    """Return a tile as it looks in a hand, where a wild has its badge."""
    return Piece(NAMES[tile], width, tile in masked, badge=han(WILD_SIGN) if options.is_wild(tile) else "")


def meld_pieces(meld: Meld, width: int, masked: Container[Tile] = (), late: Tiles = ()) -> list[Piece]:
    """Return a meld's tiles. A concealed kong shows one, and a `late` one (憨包豆) has a badge on one.

    That tile is the last, so that nothing overlaps it.
    """
    piece = Piece(NAMES[meld.tile], width, meld.tile in masked)
    if meld.kind is MeldKind.CONCEALED_KONG:
        return [Piece(BACK, width)] * 3 + [piece]
    if meld.tile in late:
        return [piece] * 3 + [piece._replace(badge="憨")]
    return [piece] * len(meld.tiles)


def meld_row(pieces: Sequence[Piece], giver: Direction | None, x: int, y: int, width: int) -> list[Placed]:
    """Lay out one meld, with an arrow on its first tile that points at whoever gave a tile."""
    placed = row(pieces, x, y, width)
    if giver:
        size = max(22, pieces[0].width * 5 // 8)
        placed.append(Placed(x - 2, y + pieces[0].height - size + 2, Arrow(giver, size)))
    return placed


def plate_of(view: View, seat: Seat, *, is_lit: bool = False) -> Plate:
    """Return a seat's plate, with its marks as tags and its wager as a chip."""
    tags = tuple(tag(sign, _MARK_COLOURS.get(sign[0], Colour.GOLD)) for sign in signs_of(view, seat))
    wager = wager_sign(view.sides[seat])
    return Plate(seat, tags, is_lit=is_lit, chip=tag(wager, Colour.IVORY, 24) if wager else None)


def with_weekday(view: View, picture: Picture) -> Picture:
    """Put the day and its chickens (星期鸡) on a banner above a picture, if they are played."""
    if view.weekday is None:
        return picture
    items = [Placed(0, 6, Label(day_name(view.weekday, "zh"), 32, Colour.IVORY, Colour.NIGHT))]
    items.append(Placed(right_of(items, 0) + 24, 6, Label(han("鸡"), 32, Colour.GOLD, Colour.NIGHT)))
    faces = Chickens(view.options, None, view.weekday).weekday_faces
    items += row([Piece(NAMES[face], 30, is_masked=True) for face in faces], right_of(items, 0) + 8, 2, WIDTH)
    drop = _WEEKDAY + 4
    dropped = (*banner(items, _WEEKDAY), *shifted(picture.items, 0, drop))
    steady = tuple(range(each.start + drop, each.stop + drop) for each in picture.steady)
    return Picture(picture.height + drop, dropped, steady=steady)


def banner(items: Sequence[Placed], height: int) -> list[Placed]:
    """Centre things on a dark band across the top of a picture."""
    box = Placed(EDGE, EDGE, Box(WIDTH - 2 * EDGE, height, Colour.NIGHT))
    return [box, *shifted(items, (WIDTH - right_of(items, 0)) // 2, EDGE)]
