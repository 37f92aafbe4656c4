"""Deals hands in arrays: ordinary deals, and some in which the first seat's hand is made strong."""

import numpy as np

from bot.players.arrays import Ints, one_hot
from bot.players.jiaoer.learned.numbered_plays import BURDEN, COUNTS, FORM, RANKS, SIZE, WHOLE_DECK
from rules.jiaoer.cards import DECK, SEATS, ranks_of

_RANKS = np.array(ranks_of(DECK))
_ALIKE_IN_FORM = np.bincount(FORM)[FORM]


def ordinary_deals(rng: np.random.Generator, count: int) -> Ints:
    """Return each seat's hand in each deal. Any seat may be the dealer."""
    seat_of_card = rng.permuted(np.tile(DECK, (count, 1)), axis=1) + rng.integers(SEATS, size=(count, 1))
    held = one_hot(seat_of_card % SEATS, SEATS).swapaxes(1, 2).astype(np.int8)
    return held @ one_hot(_RANKS, RANKS).astype(np.int8)


def strong_deal(rng: np.random.Generator) -> Ints:
    """Return a deal whose first hand is made of good plays, since one fit for 无敌 is rarely dealt."""
    sizes = np.roll(np.bincount(np.array(DECK) % SEATS), rng.integers(SEATS))
    liking = np.exp(-rng.uniform(0.5, 3) * BURDEN) * SIZE / _ALIKE_IN_FORM**0.5
    hand = np.zeros(RANKS, np.int8)
    while room := sizes[0] - hand.sum():
        weights = liking * (room >= SIZE) * (WHOLE_DECK - hand >= COUNTS).all(axis=1)
        hand += rng.choice(COUNTS, p=weights / weights.sum())
    rest = rng.permutation(np.repeat(np.arange(RANKS), WHOLE_DECK - hand))
    others = [np.bincount(cards, minlength=RANKS) for cards in np.split(rest, sizes[1:-1].cumsum())]
    return np.array([hand, *others], np.int8)
