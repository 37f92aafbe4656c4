"""The cards, plays and tags from which Jiao Er's pictures are laid out."""

from collections.abc import Sequence

from bot.present.art.picture import Colour, Label, Piece, Placed
from bot.present.art.picture_layout import row, tag
from bot.present.i18n import han_or
from bot.present.jiaoer.card_text import face, piece_name
from rules.game import Seat
from rules.jiaoer.cards import Card, Cards
from rules.jiaoer.contracts import Bid
from rules.jiaoer.view import View

SMALL = 42  # the width of a card that has been played, which a phone shows 17 pixels wide
LINE = 46  # from one line of those to the next

_GAPS = (25, 17, 10, 4)  # between two plays, beyond the step between cards. The widest that fits is used
_BIDS = {
    "bao": ("包", "Bao"),
    "yang": ("扬", "Yang"),
    "wudi": ("无敌", "Wudi"),
    "dragon": ("一条龙", "Dragon"),
}


def card_pieces(cards: Cards, called: Card | None, width: int) -> list[Piece]:
    """Return cards as pieces. The called 2 is gold wherever it is."""
    return [Piece(piece_name(card), width, is_masked=card == called) for card in cards]


def fan(cards: Cards, called: Card | None, room: int, widths: Sequence[int]) -> list[Placed]:
    """Lay cards out from the origin, in the largest of these widths at which each one's corner shows."""
    width = next((each for each in widths if each * (len(cards) + 1) // 2 <= room), widths[-1])
    return row(card_pieces(cards, called, width), 0, 0, room, step=width * 4 // 7)


def river(plays: Sequence[Cards], called: Card | None, width: int, lines: int = 1) -> list[Placed]:
    """Lay a seat's plays out from the origin, small and in order, as far apart as there is room for."""
    for gap in _GAPS:
        placed = _wrapped(plays, called, width, gap)
        if not placed or placed[-1].y < lines * LINE:
            return placed
    pieces = card_pieces(tuple(card for cards in plays for card in cards), called, SMALL)
    across = -(-len(pieces) // lines)
    return [
        each
        for line in range(lines)
        for each in row(pieces[line * across : (line + 1) * across], 0, line * LINE, width, SMALL // 2)
    ]


def _wrapped(plays: Sequence[Cards], called: Card | None, width: int, gap: int) -> list[Placed]:
    """A play starts a new line rather than be split, unless it is longer than one."""
    placed, x, y = [], 0, 0
    for cards in plays:
        if x and x + (len(cards) + 1) * SMALL // 2 > width:
            x, y = 0, y + LINE
        for piece in card_pieces(cards, called, SMALL):
            if x + SMALL > width:
                x, y = 0, y + LINE
            placed.append(Placed(x, y, piece))
            x += SMALL // 2
        x += gap
    return placed


def bid_word(bid: Bid) -> str:
    if bid.called is None:
        return han_or(*_BIDS[bid.verb])
    return han_or("叫", "Call ") + face(bid.called)


def side_tag(view: View, seat: Seat, height: int) -> Label | None:
    """Return a seat's part in the contract, if the viewer knows it. The declarer's side is red."""
    declarers = view.declarers()
    if view.is_bidding or view.bid is None:
        return None
    if declarers == frozenset([seat]):
        return tag(han_or("庄" if view.called is None else "暗包", "Alone"), Colour.RED, height)
    if seat == view.bid.seat:
        return tag(han_or("庄", "Caller"), Colour.RED, height)
    if declarers and seat in declarers:
        return tag(han_or("同伙", "Partner"), Colour.RED, height)
    is_known = declarers or (view.own and seat == view.own.seat)  # to someone without the called 2
    return tag(han_or("闲", "Defender"), Colour.BLUE, height) if is_known else None
