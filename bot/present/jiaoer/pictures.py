"""Jiao Er as pictures: the table with every seat's plays, and the hands face up at the end."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.present.art.picture import (
    AVATAR,
    WIDTH,
    Arrow,
    Avatar,
    Box,
    Colour,
    Direction,
    Label,
    Picture,
    Piece,
    Placed,
)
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
    flow,
    points,
    right_of,
    row,
    shifted,
    side_of,
    strip,
    tag,
)
from bot.present.art.sprites import width_of
from bot.present.i18n import cached_by_language, han
from bot.present.jiaoer.card_counting import plays_of, unseen_ranks
from bot.present.jiaoer.card_text import RANK_SIGNS, face, faces, piece_name
from rules.game import Seat
from rules.jiaoer.cards import BIG_JOKER, SEATS, Card, Cards
from rules.jiaoer.contracts import Bid
from rules.jiaoer.view import View

FEW_CARDS = 2

_BIDS = {"bao": "包", "yang": "扬", "wudi": "无敌", "dragon": "一条龙"}
_SEAT_WIDTH, _SEAT_HEIGHT = 201, 154
_SEATS = {LEFT: (EDGE, 24), TOP: (220, EDGE), RIGHT: (WIDTH - EDGE - _SEAT_WIDTH, 24)}
_STANDING, _FOOT = 176, 300  # where the standing play and the seat at the foot begin
_STRIP, _OPEN_HAND, _COUNTER, _HAND, _SETTLED_SEAT = 66, 72, 58, 126, 108  # heights
_CHIP = 27
_LIFT = 24  # of a raised card


class _Seat(NamedTuple):
    """All that is drawn of a seat for anyone but its player."""

    plate: Plate
    plays: tuple[Cards, ...]
    size: int
    called: Card | None


def table_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the table. A player also gets their hand, and a spectator sits behind the first seat."""
    items, y = _middle(view), _FOOT
    if match.progress:
        items.append(Placed(EDGE + 8, _FOOT - 30, Label(match.progress, 26, Colour.MINT, Colour.FELT)))
    for seat, hand in enumerate(view.face_up):
        if hand and not (view.own and seat == view.own.seat):
            items += shifted(_open_hand(view, seat, hand), 0, y)
            y += _OPEN_HAND + 4
    for seat in range(SEATS):
        if _side(view, seat) != FOOT:
            items += _seat_box(_seat(view, seat, match), *_SEATS[_side(view, seat)])
    foot = _foot(view, match, y)
    middle = range(_STANDING + 2, _FOOT)
    return Picture(foot.height, (*items, *foot.items), steady=(middle, *foot.steady))


def hand_picture(view: View, match: MatchFacts) -> Picture:
    """Draw the reader's own seat alone."""
    return _foot(view, match, EDGE)


def face_up_picture(views: Sequence[View], scores: Sequence[int] = ()) -> Picture:
    """Draw each seat's plays and the cards that it still holds, from the view given for that seat."""
    items = []
    for seat, view in enumerate(views):
        left, has_won = EDGE + AVATAR + 14, bool(scores) and scores[seat] > 0
        hand = view.own.hand if view.own else view.face_up[seat] or ()
        placed = [strip(0, _SETTLED_SEAT, is_lit=has_won), Placed(EDGE + 6, 26, Avatar(seat, has_won))]
        placed += flow(
            [*_marks(view, seat), *_chips(plays_of(view, seat), view.called)], left, 7, WIDTH - left - EDGE
        )
        cards = _cards(view.called, hand, 51)
        if not hand and view.standing and view.standing.seat == seat:  # it has just gone out with these
            cards = [card._replace(is_ringed=True) for card in _cards(view.called, view.standing.cards, 51)]
        placed += row(cards, left, 37, 420, step=31)
        if scores:
            score = points(scores[seat], 50)
            placed.append(Placed(WIDTH - EDGE - 10 - width_of(score), 46, score))
        items += shifted(placed, 0, EDGE + seat * (_SETTLED_SEAT + 4))
    return Picture(SEATS * (_SETTLED_SEAT + 4) + 2 * EDGE - 4, tuple(items))


def _side(view: View, seat: Seat) -> Direction:
    return side_of(seat, view.own.seat if view.own else None, SEATS)


def _cards(called: Card | None, cards: Cards, width: int) -> list[Piece]:
    return [Piece(piece_name(card), width, is_masked=card == called) for card in cards]


def _fan(pieces: Sequence[Piece], y: int, step: int) -> list[Placed]:
    placed = row(pieces, 0, y, WIDTH - 2 * EDGE - 12, step)
    return shifted(placed, (WIDTH - right_of(placed, 0)) // 2, 0)


def _bid_sign(bid: Bid) -> str:
    return _BIDS[bid.verb] if bid.called is None else f"叫{face(bid.called)}"


def _marks(view: View, seat: Seat) -> list[Label]:
    """Return a seat's tags: what it said in the bidding, and after that its part in the contract."""
    bid = view.bid
    if view.is_bidding:
        said = [each for each in view.events if each.seat == seat][-1:]
        return [tag(_bid_sign(each), Colour.GOLD) if isinstance(each, Bid) else tag("不叫") for each in said]
    tags = [tag("不出")] if view.ender is None and view.has_passed(seat) else []
    if bid and seat == bid.seat:
        return [tag("暗包" if seat == view.holder else _bid_sign(bid), Colour.RED), *tags]
    return [tag("同伙", Colour.RED), *tags] if seat == view.holder else tags


def _chips(plays: Sequence[Cards], called: Card | None) -> list[Label]:
    """Return a small label for each play that a seat has made. That of the called 2 is gold."""
    return [tag(faces(cards), Colour.GOLD if called in cards else Colour.IVORY, _CHIP) for cards in plays]


def _seat(view: View, seat: Seat, match: MatchFacts) -> _Seat:
    score = match.scores[seat] if match.scores else None
    plate = Plate(seat, tuple(_marks(view, seat)), score, seat == view.turn)
    return _Seat(plate, tuple(plays_of(view, seat)), view.sizes[seat], view.called)


def _count(size: int, x: int, y: int) -> list[Placed]:
    """Lay out a card's back with the number of cards left on it, in red when they are few."""
    ground = Colour.RED if size <= FEW_CARDS else Colour.BLUE
    number = Label(str(size), 30, Colour.IVORY, ground)
    return [Placed(x, y, Box(42, 56, ground, Colour.IVORY)), centred(number, x + 21, y + 12)]


@cached_by_language(2 * SEATS_KEPT)
def _seat_box(seat: _Seat, x: int, y: int) -> tuple[Placed, ...]:
    plate = seat.plate
    return (
        Placed(x, y, Box(_SEAT_WIDTH, _SEAT_HEIGHT, outline=Colour.GOLD if plate.is_lit else None)),
        *plate._replace(tags=plate.tags[:1]).across(x + 5, y + 5, _SEAT_WIDTH - 60),
        *_count(seat.size, x + _SEAT_WIDTH - 48, y + 5),
        *flow([*_chips(seat.plays, seat.called), *plate.tags[1:]], x + 6, y + 64, _SEAT_WIDTH - 10),
    )


def _middle(view: View) -> list[Placed]:
    """Lay out the play to beat, with an arrow that points at whoever made it; or else the highest bid."""
    if view.standing:
        cards = _fan(_cards(view.called, view.standing.cards, 84), _STANDING + 6, step=48)
        return [*cards, Placed(cards[0].x - 36, _STANDING + 46, Arrow(_side(view, view.standing.seat), 32))]
    if view.is_bidding and view.bid:
        return [
            centred(Label(han(_bid_sign(view.bid)), 64, Colour.GOLD, Colour.FELT), WIDTH // 2, _STANDING + 30)
        ]
    return []


def _open_hand(view: View, seat: Seat, hand: Cards) -> list[Placed]:
    avatar = Placed(EDGE + 6, 8, Avatar(seat))
    return [
        strip(0, _OPEN_HAND),
        avatar,
        *row(_cards(view.called, hand, 48), EDGE + AVATAR + 16, 4, 530, step=36),
    ]


def _foot(view: View, match: MatchFacts, top: int) -> Picture:
    """Lay out the seat at the foot: its plate and plays, and for a player the counter and their hand."""
    seat = _seat(view, view.own.seat if view.own else 0, match)
    items, y = list(_seat_across(seat, top)), top + _STRIP
    if view.own:
        if match.has_counter:
            items += shifted(_counter(unseen_ranks(view)), 0, y)
            y += _COUNTER + 4
        items += _hand(view.own.hand, view.called, match.raised, y)
        y += _HAND + (_LIFT if match.raised else 0)
    box = strip(top, y - top, is_lit=seat.plate.is_lit)
    steady = (range(top, top + _STRIP), range(top + _STRIP, y + EDGE))
    return Picture(y + EDGE, (box, *items), steady=steady)


@cached_by_language(SEATS_KEPT)
def _seat_across(seat: _Seat, y: int) -> tuple[Placed, ...]:
    items = seat.plate.across(EDGE + 6, y + 5, 170)
    left = right_of(items, 0) + 10
    chips = flow(_chips(seat.plays, seat.called), left, 0, WIDTH - EDGE - 56 - left)
    items += shifted(chips, 0, y + (_STRIP - bottom_of(chips, 0)) // 2)
    return *items, *_count(seat.size, WIDTH - EDGE - 48, y + 5)


@lru_cache(HANDS_KEPT)
def _hand(cards: Cards, called: Card | None, raised: frozenset[str], y: int) -> tuple[Placed, ...]:
    return tuple(
        Placed(each.x, y + (_LIFT if raised and piece_name(card) not in raised else 0), each.sprite)
        for card, each in zip(cards, _fan(_cards(called, cards, 90), y, step=52), strict=True)
    )


def _counter(unseen: Counter[int]) -> list[Placed]:
    """Lay out the 记牌器: each rank from high to low, over the number of it that the reader has not seen."""
    items = [Placed(EDGE + 6, 0, Box(WIDTH - 2 * EDGE - 12, _COUNTER, Colour.NIGHT))]
    for at, rank in enumerate(range(BIG_JOKER, -1, -1)):
        x, count = EDGE + 28 + 40 * at, unseen[rank]
        sign = RANK_SIGNS[rank].removesuffix("王")
        items.append(centred(Label(sign, 26, Colour.MINT, Colour.NIGHT), x, 2))
        if count:
            items.append(
                centred(
                    Label(str(count), 30, Colour.GOLD if count == 4 else Colour.IVORY, Colour.NIGHT), x, 27
                )
            )
    return items
