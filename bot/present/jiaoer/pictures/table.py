"""A Jiao Er hand in play as one picture: the table, turned so that the reader's own hand is at its foot."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from bot.present.art.picture import AVATAR, WIDTH, Avatar, Box, Colour, Label, Picture, Piece, Pile, Placed
from bot.present.art.picture_layout import (
    EDGE,
    FOOT,
    HANDS_KEPT,
    LEFT,
    RIGHT,
    SEATS_KEPT,
    TOP,
    MatchFacts,
    Plate,
    bottom_of,
    centred,
    right_of,
    row,
    shifted,
    side_of,
    strip,
    tag,
)
from bot.present.i18n import cached_by_language, current_language, han_or
from bot.present.jiaoer.announcements import fresh_fall
from bot.present.jiaoer.card_counting import FEW_CARDS, plays_of, unseen_ranks
from bot.present.jiaoer.card_text import RANK_SIGNS, piece_name
from bot.present.jiaoer.pictures import middle
from bot.present.jiaoer.pictures.pieces import SMALL, bid_word, card_pieces, river, side_tag
from rules.game import Seat
from rules.jiaoer.cards import BIG_JOKER, LITTLE_JOKER, SEATS, Card, Cards
from rules.jiaoer.contracts import Bid
from rules.jiaoer.view import View

_SEAT_WIDTH, _SEAT_HEIGHT = 201, 110
_SEATS = {LEFT: EDGE, TOP: 220, RIGHT: WIDTH - EDGE - _SEAT_WIDTH}
_BACKS, _RIVERS, _MIDDLE = 77, 124, 238  # where those bands begin
_STRIP, _OPEN_HAND, _COUNTER, _HAND = 66, 72, 58, 126  # heights
_RANKS = 28  # the height of the counter's upper line
_HEADING = 23  # the height of the words beside its lines
_LIFT = 24  # of a raised card
_BACK, _BACK_STEP = Piece("card:back", 30), 9
_SIDE_TAG, _SAID = 28, 36  # heights


class _Seat(NamedTuple):
    """All that is drawn of a seat for anyone but its player."""

    plate: Plate
    size: int
    said: Label | None  # its bid, or that it has passed
    plays: tuple[Cards, ...]  # but for the one to beat
    called: Card | None


def table_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the table. A player also gets their hand, and a spectator sits behind the first seat.

    If it is too tall, its empty space is closed up, so that the cards need not be shown smaller.
    """
    picture = _table(view, match, is_tight=False)
    return picture if picture.height <= match.room else _table(view, match, is_tight=True)


def _table(view: View, match: MatchFacts, *, is_tight: bool) -> Picture:
    items: list[Placed] = []
    for seat in range(SEATS):
        if (side := side_of(seat, view.own.seat if view.own else None, SEATS)) != FOOT:
            items += _opponent(_seat(view, seat, match), _SEATS[side])
    y = bottom_of(items, 0) + 4 if is_tight else _MIDDLE
    steady = [range(_BACKS), range(_RIVERS, y)]
    # With nothing to beat, the called 2 can lie by the reader's hand.
    has_middle = not (is_tight and view.own) or view.standing is not None or fresh_fall(view) is not None
    if has_middle:
        items += shifted(middle.laid_out(view), 0, y)
        steady.append(range(y, y + middle.HEIGHT + 4))
        y = steady[-1].stop
    for seat, hand in enumerate(view.face_up):
        if hand and not (view.own and seat == view.own.seat):
            items += shifted(_open_hand(seat, hand), 0, y)
            y += _OPEN_HAND + 4
    foot = _foot(view, match, y, shows_called=not has_middle)
    return Picture(foot.height, (*items, *foot.items), steady=(*steady, *foot.steady))


def hand_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the reader's own seat alone, with the called 2."""
    return _foot(view, match, EDGE, shows_called=True)


def _seat(view: View, seat: Seat, match: MatchFacts) -> _Seat:
    side, plays = side_tag(view, seat, _SIDE_TAG), plays_of(view, seat)
    plate = Plate(
        seat, (side,) if side else (), match.scores[seat] if match.scores else None, seat == view.turn
    )
    if view.standing and view.standing.seat == seat:
        plays.pop()
    return _Seat(plate, view.sizes[seat], _said(view, seat), tuple(plays), view.called)


def _said(view: View, seat: Seat) -> Label | None:
    if not view.is_bidding:
        return tag(han_or("不出", "Pass"), Colour.IVORY, _SAID) if view.has_passed(seat) else None
    for event in (each for each in reversed(view.events) if each.seat == seat):
        if isinstance(event, Bid):
            return tag(bid_word(event), Colour.GOLD, _SAID)
        return tag(han_or("不叫", "No bid"), Colour.IVORY, _SAID)
    return None


def _held(size: int, said: Label | None) -> list[Placed]:
    """Lay out the backs of a hand and their number, which is red when they are few. A word covers them."""
    count = tag(str(size), Colour.RED, 38) if size <= FEW_CARDS else Label(str(size), 38)
    backs = Pile(_BACK, tuple((_BACK_STEP * at, 0) for at in range(size)))
    placed = [Placed(0, 0, backs)] if size else []
    placed += [Placed(6, 2, said)] if said else []
    return [*placed, Placed(right_of(placed, 0) + 4, 1, count)]


@cached_by_language(2 * SEATS_KEPT)
def _opponent(seat: _Seat, x: int) -> tuple[Placed, ...]:
    """Lay out a seat's box, and in front of it all that it has played."""
    held, plays = _held(seat.size, seat.said), river(seat.plays, seat.called, _SEAT_WIDTH - 12, lines=2)
    tray = [Placed(x, _RIVERS, Box(_SEAT_WIDTH, bottom_of(plays, 0) + 8))] if plays else []
    return (
        Placed(x, EDGE, Box(_SEAT_WIDTH, _SEAT_HEIGHT, outline=Colour.GOLD if seat.plate.is_lit else None)),
        *seat.plate.across(x + 5, EDGE + 5, _SEAT_WIDTH - 8),
        *shifted(held, x + (_SEAT_WIDTH - right_of(held, 0)) // 2, _BACKS),
        *tray,
        *shifted(plays, x + 6, _RIVERS + 4),
    )


def _open_hand(seat: Seat, hand: Cards) -> list[Placed]:
    cards = row(card_pieces(hand, None, 48), EDGE + AVATAR + 16, 4, 530, step=36)
    return [strip(0, _OPEN_HAND), Placed(EDGE + 6, 8, Avatar(seat)), *cards]


def _foot(view: View, match: MatchFacts, top: int, *, shows_called: bool) -> Picture:
    """Lay out the seat at the foot: its plate and plays, and for a player the counter and their hand."""
    seat = _seat(view, view.own.seat if view.own else 0, match)
    items, y = list(_across(seat, top, view.own is not None, shows_called)), top + _STRIP
    steady = [range(top, y if view.own else y + EDGE)]
    if view.own:
        if match.has_counter:
            items += shifted(_counter(unseen_ranks(view)), 0, y)
            steady.append(range(y, y + _RANKS))
            y += _COUNTER + 4
        steady.append(range(y, y + _HAND + (_LIFT if match.raised else 0) + EDGE))
        items += _hand(view.own.hand, view.called, match.raised, y)
        y += _HAND + (_LIFT if match.raised else 0)
    box = strip(top, y - top, is_lit=seat.plate.is_lit)
    return Picture(y + EDGE, (box, *items), steady=tuple(steady))


@cached_by_language(SEATS_KEPT)
def _across(seat: _Seat, y: int, is_own: bool, shows_called: bool) -> tuple[Placed, ...]:
    """Lay out a seat in a line: its plate, its plays, and at the far end what it holds or has said."""
    if not is_own:
        end = shifted(_held(seat.size, seat.said), 0, 8)
    elif shows_called and seat.called is not None:
        word = Placed(0, 14, Label(han_or("叫", "Called"), _SIDE_TAG, Colour.MINT))
        end = [word, *row(card_pieces((seat.called,), seat.called, SMALL), right_of([word], 0) + 4, 0, SMALL)]
    else:
        end = [Placed(0, 10, seat.said)] if seat.said else []
    plate = seat.plate.across(EDGE + 6, y + 5, 150)
    left, right = right_of(plate, 0) + 10, WIDTH - EDGE - 8 - right_of(end, 0)
    plays = river(seat.plays, seat.called, right - left - 8)
    return *plate, *shifted(plays, left, y + 5), *shifted(end, right, y + 5)


@lru_cache(HANDS_KEPT)
def _hand(cards: Cards, called: Card | None, raised: frozenset[str], y: int) -> tuple[Placed, ...]:
    placed = row(card_pieces(cards, called, 90), 0, y, WIDTH - 2 * EDGE - 12, step=52)
    x = (WIDTH - right_of(placed, 0)) // 2
    return tuple(
        Placed(x + each.x, y + (_LIFT if raised and piece_name(card) not in raised else 0), each.sprite)
        for card, each in zip(cards, placed, strict=True)
    )


def _counter(unseen: Counter[int]) -> list[Placed]:
    """Lay out the 记牌器: each rank, low to high, over the number of it that the reader has not seen."""
    items = [Placed(EDGE + 6, 0, Box(WIDTH - 2 * EDGE - 12, _COUNTER, Colour.NIGHT))]
    jokers = {LITTLE_JOKER: (han_or("小", "Jk"), Colour.BLACK), BIG_JOKER: (han_or("大", "Jk"), Colour.RED)}
    left, step = EDGE + 28, 40
    if current_language() == "en":  # a Chinese reader knows it by sight
        items.append(Placed(EDGE + 10, 4, Label("Card", _HEADING, Colour.MINT, Colour.NIGHT)))
        items.append(Placed(EDGE + 10, _RANKS + 4, Label("Unseen", _HEADING, Colour.IVORY, Colour.NIGHT)))
        left, step = EDGE + 100, 35
    for rank in range(BIG_JOKER + 1):
        x, count = left + step * rank, unseen[rank]
        if rank in jokers:
            sign = Label(jokers[rank][0], 26, jokers[rank][1], Colour.IVORY, is_tag=True)
        else:
            sign = Label(RANK_SIGNS[rank], 26, Colour.MINT, Colour.NIGHT)
        items.append(centred(sign, x, _RANKS - sign.height))
        if count:
            ink = Colour.GOLD if count == 4 else Colour.IVORY
            items.append(centred(Label(str(count), 30, ink, Colour.NIGHT), x, _RANKS))
    return items
