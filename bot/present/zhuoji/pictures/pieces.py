"""The tiles, melds and marks from which Zhuoji's pictures are laid out."""

from collections.abc import Container, Sequence

from bot.present.art.picture import (
    BACK,
    WIDTH,
    Box,
    Colour,
    Disc,
    Label,
    Picture,
    Piece,
    Placed,
)
from bot.present.art.picture_layout import EDGE, Plate, right_of, row, shifted, tag
from bot.present.art.tile_emojis import wild_sign
from bot.present.i18n import han_or
from bot.present.zhuoji.customs_text import day_name
from bot.present.zhuoji.seat_text import marks_of, wager_sign
from rules.game import Seat
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import NAMES, Meld, MeldKind, Tile, Tiles
from rules.zhuoji.view import View

MELD_TILE = 38  # the narrowest tile that a phone shows 16 pixels wide
GIVER = 22  # pixels across the number of the seat that gave a tile
MELD_WIDTH, MELD_HEIGHT = 3 * MELD_TILE, GIVER + MELD_TILE * 4 // 3

_WEEKDAY = 54  # the height of its banner
_MARK_COLOURS = {"庄": Colour.RED, "缺": Colour.NIGHT, "报": Colour.BLUE, "原": Colour.BLUE}


def held_piece(options: Options, tile: Tile, width: int, masked: Container[Tile] = ()) -> Piece:
    """Return a tile as it looks in a hand, where a wild has its badge."""
    return Piece(NAMES[tile], width, tile in masked, badge=wild_sign() if options.is_wild(tile) else "")


def meld_pieces(meld: Meld, width: int, masked: Container[Tile] = (), late: Tiles = ()) -> list[Piece]:
    """Return a meld's tiles. A concealed kong shows one, and a `late` one (憨包豆) has a badge on one.

    That tile is the last, so that nothing overlaps it.
    """
    piece = Piece(NAMES[meld.tile], width, meld.tile in masked)
    if meld.kind is MeldKind.CONCEALED_KONG:
        return [Piece(BACK, width)] * 3 + [piece]
    if meld.tile in late:
        return [piece] * 3 + [piece._replace(badge=han_or("憨", "×0"))]
    return [piece] * len(meld.tiles)


def laid_meld(meld: Meld, masked: Container[Tile] = (), late: Tiles = ()) -> list[Placed]:
    """Lay a meld out in `MELD_WIDTH` by `MELD_HEIGHT`, under the number of whoever gave its tile.

    A kong's fourth tile lies on the other three, so it takes no more room than a pung.
    In English a tag counts them.
    """
    pieces = meld_pieces(meld, MELD_TILE, masked, late)
    placed = row(pieces[:3], 0, GIVER, MELD_WIDTH)
    placed += [Placed(MELD_TILE, GIVER - 14, fourth) for fourth in pieces[3:]]
    if meld.giver is not None:
        placed.append(Placed((MELD_TILE - GIVER) // 2, 0, Disc(meld.giver, GIVER)))
    if pieces[3:] and (count := han_or("", "×4")):
        placed.append(Placed(2 * MELD_TILE + 2, 0, tag(count, Colour.IVORY, GIVER)))
    return placed


def plate_of(view: View, seat: Seat, *, is_lit: bool = False) -> Plate:
    """Return a seat's plate, with its marks and its wager as tags."""
    tags = tuple(tag(word, _MARK_COLOURS.get(sign, Colour.GOLD)) for sign, word in marks_of(view, seat))
    wager = wager_sign(view.sides[seat])
    return Plate(seat, (*tags, tag(wager, Colour.IVORY)) if wager else tags, is_lit=is_lit)


def weekday_height(view: View) -> int:
    return 0 if view.weekday is None else _WEEKDAY + 4


def with_weekday(view: View, picture: Picture) -> Picture:
    """Put the day and its chickens (星期鸡) on a banner above a picture, if they are played."""
    if view.weekday is None:
        return picture
    items = [Placed(0, 11, Label(day_name(view.weekday, han_or("zh", "en")), 32, Colour.IVORY, Colour.NIGHT))]
    items.append(
        Placed(right_of(items, 0) + 24, 11, Label(han_or("鸡", "Chickens"), 32, Colour.GOLD, Colour.NIGHT))
    )
    faces = Chickens(view.options, None, view.weekday).weekday_faces
    items += row(
        [Piece(NAMES[face], MELD_TILE, is_masked=True) for face in faces], right_of(items, 0) + 8, 2, WIDTH
    )
    drop = weekday_height(view)
    dropped = (*banner(items, _WEEKDAY), *shifted(picture.items, 0, drop))
    steady = tuple(range(each.start + drop, each.stop + drop) for each in picture.steady)
    return Picture(picture.height + drop, dropped, steady=steady)


def banner(items: Sequence[Placed], height: int) -> list[Placed]:
    """Centre things on a dark band across the top of a picture."""
    box = Placed(EDGE, EDGE, Box(WIDTH - 2 * EDGE, height, Colour.NIGHT))
    return [box, *shifted(items, (WIDTH - right_of(items, 0)) // 2, EDGE)]
