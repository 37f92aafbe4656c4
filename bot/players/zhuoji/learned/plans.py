"""Measures hands against each pattern that they could aim for: how far it is, and which tiles would help."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.shape_arrays import FACES, SUIT_OF, Shapes, counts_of
from rules.zhuoji.hand import Hand
from rules.zhuoji.tiles import WILD

OUT_OF_REACH = 9  # the distance of a pattern that a hand's melds rule out


class Aim(Enum):
    PLAIN = auto()
    PUNGS = auto()
    PAIRS = auto()
    FLUSH = auto()
    EARTH_DRAGON = auto()


class Hands(NamedTuple):
    """Hands that are waiting to draw, one to a row."""

    shapes: Shapes
    wilds: Array
    void_tiles: Array  # how many
    usable: Array  # by face, whether it is in play and neither void nor wild
    melded: Array  # by face
    punged: Array  # by face

    @classmethod
    def of(cls, hands: Sequence[Hand]) -> "Hands":
        options, faces = hands[0].options, np.arange(FACES)
        counts = counts_of([hand.tiles for hand in hands])
        melded = np.zeros(counts.shape, np.int8)
        for row, hand in enumerate(hands):
            for meld in hand.melds:
                melded[row, meld.tile] = 3 + meld.is_kong
        is_wild = options.wild & (faces == WILD)
        voids = np.array([-1 if hand.void is None else hand.void for hand in hands])
        usable = (voids[:, None] != SUIT_OF) & ~is_wild & (faces >= options.faces.start)
        shapes = Shapes.of(counts * usable, np.count_nonzero(melded, 1))
        void_tiles = (counts * ~(usable | is_wild)).sum(1)
        return cls(shapes, counts[:, WILD] * options.wild, void_tiles, usable, melded > 0, melded == 3)


class Plan(NamedTuple):
    """One way to win, for each hand."""

    distance: Array  # from ready
    draws: Array  # by face, whether drawing it brings the hand nearer
    pungs: Array  # by face, whether punging it does


def plans_for(hands: Hands) -> dict[Aim, Plan]:
    return {
        Aim.PLAIN: _plain(hands),
        Aim.PUNGS: _all_pungs(hands),
        Aim.PAIRS: _pairs(hands, hands.shapes.melds == 0, pairs=7),
        Aim.FLUSH: _flush(hands),
        Aim.EARTH_DRAGON: _pairs(hands, (hands.shapes.melds == 1) & hands.punged.any(1), pairs=5, others=1),
    }


def _plain(hands: Hands) -> Plan:
    shapes, missing = hands.shapes, hands.shapes.missing()
    draws = shapes.missing_after(1) < missing[:, None]
    return _plan(hands, missing, draws, shapes.missing_after(-2) < missing[:, None])


def _all_pungs(hands: Hands) -> Plan:
    counts, sets = hands.shapes.counts, 4 - hands.shapes.melds[:, None]
    most, places = np.sort(counts)[:, :-6:-1], np.arange(5)
    usable = np.minimum(most, 3 * (places < sets) + 2 * (places == sets)).sum(1)
    lacks_pairs = (counts >= 2).sum(1, keepdims=True) <= sets
    draws = (counts == 2) | (counts == 1) & lacks_pairs
    return _plan(hands, 2 + 3 * sets[:, 0] - usable, draws, counts == 2)


def _pairs(hands: Hands, is_possible: Array, pairs: int, others: int = 0) -> Plan:
    """Return the plan for this many pairs. A 地龙 needs one other tile: the fourth of its pung."""
    is_odd = hands.shapes.counts % 2 == 1
    lacking = pairs - (hands.shapes.counts // 2).sum(1)
    missing = np.maximum(lacking, 2 * lacking - is_odd.sum(1)) + others
    return _plan(hands, np.where(is_possible, missing, 99), is_odd, np.zeros_like(is_odd))


def _flush(hands: Hands) -> Plan:
    """Return the plan for the suit that is nearest to a flush, or of two such the longer."""
    shapes = hands.shapes
    melds = hands.melded.reshape(-1, 3, 9).sum(2)
    is_possible = (melds == shapes.melds[:, None]) & hands.usable[:, 8::9]
    by_suit = np.where(is_possible, shapes.missing_by_suit(), 99)
    suit = (15 * by_suit - shapes.counts.reshape(-1, 3, 9).sum(2)).argmin(1)
    missing, in_suit = by_suit.min(1, keepdims=True), suit[:, None] == SUIT_OF
    draws, pungs = (in_suit & (shapes.missing_by_suit_after(copies) < missing) for copies in (1, -2))
    return _plan(hands, missing[:, 0], draws, pungs)


def _plan(hands: Hands, missing: Array, draws: Array, pungs: Array) -> Plan:
    distance = np.clip(missing - hands.wilds - 1, 0, OUT_OF_REACH)
    is_open = hands.usable & (distance < OUT_OF_REACH)[:, None]
    may_pung = (hands.shapes.counts >= 2) & (missing > 1)[:, None]
    return Plan(distance, draws & is_open & (hands.shapes.counts < 4), pungs & is_open & may_pung)
