"""Every play has a number, which indexes these arrays. A hand is a row of counts, one for each rank."""

import numpy as np

from bot.players.arrays import Flags, Ints
from bot.players.jiaoer.hand_splitting import GUARDS, LOTS, Lot
from rules.jiaoer.cards import BIG_JOKER, DECK, ranks_of
from rules.jiaoer.plays import Form, counts_of

RANKS = BIG_JOKER + 1
MOST_CARDS = 14
WHOLE_DECK = np.array(counts_of(ranks_of(DECK)), np.int8)

# A pass comes last. Its number also stands for no play: nothing is standing, or a plan has ended.
NUMBERED: tuple[Lot | None, ...] = (*LOTS.values(), None)
NUMBER = {lot: number for number, lot in enumerate(NUMBERED)}
PASS = NUMBER[None]

FORMS = list(Form)
FORM = np.array([FORMS.index(lot.play.form) if lot else len(FORMS) for lot in NUMBERED])
RANK = np.array([lot.rank if lot else RANKS for lot in NUMBERED])
COUNTS = np.array([counts_of(lot.play.ranks if lot else ()) for lot in NUMBERED], np.int8)
SIZE = COUNTS.sum(axis=1)
BURDEN = np.array([lot.burden if lot else 0 for lot in NUMBERED], np.float32)

# BEATS[a, b] says whether play a beats play b.
BEATS: Flags = np.where(
    (FORM[:, None] == FORM) & (SIZE[:, None] == SIZE),
    RANK[:, None] > RANK,
    (FORM[:, None] == FORMS.index(Form.BOMB)) & (SIZE > 0),
)

_CARD_RANKS = np.array(ranks_of(DECK))
_CARD_COPIES = np.array([ranks_of(DECK[:card]).count(rank) for card, rank in enumerate(_CARD_RANKS)], np.int8)


def packed(hands: Ints) -> Ints:
    """Return each hand as the one integer that `hand_splitting` works on."""
    return hands @ (1 << 4 * np.arange(RANKS))


_PACKED = packed(COUNTS)
_MAY_FOLLOW = np.vstack([BEATS.T[:PASS] | (SIZE == 0), SIZE > 0])


def legal(hands: Ints, standing: Ints) -> Flags:
    """Return, for each hand, a flag for each play or pass that it may make on the standing play."""
    allowed: Flags = _MAY_FOLLOW[standing]
    rows, moves = np.nonzero(allowed)
    allowed[rows, moves] = (packed(hands) | GUARDS)[rows] - _PACKED[moves] & GUARDS == GUARDS
    return allowed


def as_cards(hands: Ints) -> Flags:
    """Return 54 flags for each hand: for each rank, whether it holds one, two, three and four."""
    return hands[..., _CARD_RANKS] > _CARD_COPIES
