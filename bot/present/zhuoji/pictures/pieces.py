"""The tiles, melds and marks from which Zhuoji's pictures are laid out."""

from collections.abc import Container, Sequence

from bot.present.i18n import han
from bot.present.picture import BACK, Arrow, Colour, Direction, Label, Piece, Placed
from bot.present.picture_layout import row, tag
from bot.present.zhuoji.seat_text import signs_of
from bot.present.zhuoji.tile_text import WILD_SIGN
from rules.game import Seat
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import NAMES, Meld, MeldKind, Tile
from rules.zhuoji.view import View

_MARK_COLOURS = {"庄": Colour.RED, "缺": Colour.NIGHT, "报": Colour.BLUE}


def held_piece(options: Options, tile: Tile, width: int, masked: Container[Tile] = ()) -> Piece:
    """Return a tile as it looks in a hand, where a wild has its badge."""
    return Piece(NAMES[tile], width, tile in masked, badge=han(WILD_SIGN) if options.is_wild(tile) else "")


def meld_pieces(meld: Meld, width: int, masked: Container[Tile] = ()) -> list[Piece]:
    """Return a meld's tiles. A concealed kong shows one, which is the last so that nothing overlaps it."""
    piece = Piece(NAMES[meld.tile], width, meld.tile in masked)
    if meld.kind is MeldKind.CONCEALED_KONG:
        return [Piece(BACK, width)] * 3 + [piece]
    return [piece] * len(meld.tiles)


def meld_row(pieces: Sequence[Piece], giver: Direction | None, x: int, y: int, width: int) -> list[Placed]:
    """Lay out one meld, with an arrow on its first tile that points at whoever gave a tile."""
    placed = row(pieces, x, y, width)
    if giver:
        size = max(22, pieces[0].width * 5 // 8)
        placed.append(Placed(x - 2, y + pieces[0].height - size + 2, Arrow(giver, size)))
    return placed


def marks(view: View, seat: Seat) -> list[Label]:
    """Return the tags on a seat's plate."""
    return [tag(sign, _MARK_COLOURS.get(sign[0], Colour.GOLD)) for sign in signs_of(view, seat)]
