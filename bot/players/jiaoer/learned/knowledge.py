"""What a seat knows during the play, as arrays. Seats are counted from its own, which is 0."""

from typing import NamedTuple

import numpy as np

from bot.players.arrays import Flags, Floats, Ints, one_hot, side_by_side
from bot.players.jiaoer.hand_splitting import LOTS
from bot.players.jiaoer.hidden_cards import played_cards
from bot.players.jiaoer.learned.numbered_plays import (
    BURDEN,
    COUNTS,
    NUMBER,
    PASS,
    RANK,
    SIZE,
    WHOLE_DECK,
)
from rules.jiaoer.cards import SEATS, Cards, ranks_of
from rules.jiaoer.contracts import BIDS
from rules.jiaoer.events import Declared, Passed, Played
from rules.jiaoer.plays import counts_of
from rules.jiaoer.view import View

NOBODY = SEATS
CALL, BAO, YANG, WUDI = range(4)  # as in `BIDS`

# What a seat may let stand: singles in four bands of rank, pairs in two, and anything longer.
_LET_STAND = np.select([SIZE == 1, SIZE == 2], [np.digitize(RANK, [4, 8, 11]), 4 + (RANK >= 7)], 6)
# What it may spend on beating a play: a strong play, a middling one or a weak one.
_SPENT = np.digitize(BURDEN, [0, 0.7])


class Knowledge(NamedTuple):
    """Each array has a row for each seat that is to move."""

    hand: Ints
    unseen: Ints
    face_up: Ints  # another seat's open hand
    sizes: Ints
    bid: Ints
    declarer: Ints
    holder: Ints  # of the called 2; `NOBODY` if none is called, or the seat does not know
    is_revealed: Flags  # the called 2 has been played
    standing: Ints  # `PASS` on a lead
    owner: Ints  # of the standing play; the seat itself on a lead
    history: Floats  # for each seat, the sum of its moves' `clues`

    def sides(self) -> tuple[Flags, Flags]:
        """Return, for each other seat, whether it is known to be a partner, and known to be a rival."""
        declares = one_hot(self.declarer, SEATS) | one_hot(self.holder, SEATS)
        is_known = ((self.bid != CALL) | (self.holder != NOBODY))[:, None]
        is_alike = declares[:, 1:] == declares[:, :1]
        return is_known & is_alike, np.where(is_known, ~is_alike, declares[:, 1:])


def clues(moves: Ints, standing: Ints, owner: Ints) -> Floats:
    """Return what each move tells of its player's cards and side. `owner` is counted from that player."""
    whose = one_hot(owner - 1, SEATS - 1)[:, :, None]
    is_pass = (moves == PASS)[:, None]
    return side_by_side(
        COUNTS[moves],
        one_hot(np.minimum(SIZE[moves], 4) - 1, 4) & (standing == PASS)[:, None],
        whose & (one_hot(_LET_STAND[standing], 7) & is_pass)[:, None],
        whose & (one_hot(_SPENT[moves], 3) & ~is_pass)[:, None],
    )


CLUES = clues(np.array([0]), np.array([PASS]), np.array([0])).shape[1]


def counted(cards: Cards) -> Ints:
    """Return one hand as an array of one row."""
    return np.array([counts_of(ranks_of(cards))], np.int8)


def knowledge_of(view: View) -> Knowledge:
    """Return what the viewer knows, in one row. The bidding must be over."""
    me, hand, _legal = view.mine
    if view.bid is None:
        raise ValueError("the hand has no contract")
    declarer = view.bid.seat
    face_up = counted(() if declarer == me else view.face_up[declarer] or ())
    played = played_cards(view)
    holder = me if view.called in hand else view.holder
    return Knowledge(
        hand=counted(hand),
        unseen=WHOLE_DECK - counted(hand + played) - face_up,
        face_up=face_up,
        sizes=np.roll([view.sizes], -me),
        bid=np.array([BIDS.index(view.bid.verb)]),
        declarer=np.array([(declarer - me) % SEATS]),
        holder=np.array([NOBODY if holder is None else (holder - me) % SEATS]),
        is_revealed=np.array([view.holder is not None]),
        standing=np.array([NUMBER[view.standing and LOTS[view.standing.play]]]),
        owner=np.array([(view.standing.seat - me) % SEATS if view.standing else 0]),
        history=_history(view, declarer),
    )


def _history(view: View, declarer: int) -> Floats:
    start = next(at for at, event in enumerate(view.events) if isinstance(event, Declared))
    history = np.zeros((1, SEATS, CLUES), np.float32)
    rows, standing, owner = [], PASS, declarer
    for event in view.events[start:]:
        if isinstance(event, Played | Passed):
            move = NUMBER[LOTS[event.play]] if isinstance(event, Played) else PASS
            behind = (owner - event.seat) % SEATS
            rows.append(((event.seat - view.mine.seat) % SEATS, move, standing if behind else PASS, behind))
            if move != PASS:
                standing, owner = move, event.seat
    if rows:
        seats, *moves = np.array(rows).T
        np.add.at(history[0], seats, clues(*moves))
    return history
