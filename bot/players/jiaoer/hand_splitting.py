"""Splits a hand into the plays that would empty it most easily. `PLANS[hand]` gives the result.

Hands are packed into one integer, with four bits of count for each rank. A play's burden is roughly the
number of turns that it costs, and the best split has the lowest total.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.jiaoer.cards import BIG_JOKER, Cards, Rank, ranks_of
from rules.jiaoer.plays import Form, Play, plays_in
from rules.memo import Memo

Packed = int

_RANKS = range(BIG_JOKER + 1)
_ONES = sum(1 << 4 * rank for rank in _RANKS)
GUARDS = 8 * _ONES  # the top bit of each count, which a subtraction borrows if the cards are not there


class Lot(NamedTuple):
    """A `Play` with precomputed fields that make searching fast."""

    burden: float  # the turns that it costs: about 1 if it is weak, and under 0 if it wins the lead
    packed: Packed
    size: int
    kind: int  # its form and length
    rank: Rank
    play: Play


class Plan(NamedTuple):
    """A hand split into plays, and their total burden."""

    burden: float
    lots: tuple[Lot, ...]  # lowest first


def pack(ranks: Iterable[Rank]) -> Packed:
    return sum([1 << 4 * rank for rank in ranks])


def packed_cards(cards: Cards) -> Packed:
    return pack(ranks_of(cards))


def _burden(play: Play) -> float:
    form, rank, ranks = play
    if form is Form.BOMB:
        return -1.1
    if form is Form.SINGLE:
        return (1.2, 1.17, 1.14, 1.1, 1.06, 1.02, 0.97, 0.9, 0.82, 0.72, 0.58, 0.35, -0.15, -0.5, -0.9)[rank]
    if form is Form.PAIR:
        return (1.15, 1.1, 1.05, 1, 0.93, 0.85, 0.75, 0.63, 0.5, 0.32, 0.1, -0.2, -0.6)[rank]
    # The rarer a form, the likelier it is to keep the lead, however low.
    if form is Form.STRAIGHT:
        low = max(0.4, 1.4 - 0.13 * len(ranks))
        return low - (low + 0.3) * (rank / (15 - len(ranks))) ** 2
    low = 0.75 if len(ranks) <= 4 else 0.6 if form is Form.FULL_HOUSE else 0.35
    return low - (low + 0.3) * math.pow(rank / 12, 1.5)


def _lots() -> Iterator[Lot]:
    for play in plays_in((4,) * 13 + (1, 1)):
        if len(play.ranks) <= 14:
            kind = 16 * list(Form).index(play.form) + len(play.ranks)
            yield Lot(_burden(play), pack(play.ranks), len(play.ranks), kind, play.rank, play)


LOTS = {lot.play: lot for lot in _lots()}
BOMBS = tuple(lot for lot in LOTS.values() if lot.play.form is Form.BOMB)

_BY_KIND: dict[int, list[Lot]] = {}
_BY_PACKED = {lot.packed: lot for lot in LOTS.values()}
for _lot in LOTS.values():
    _BY_KIND.setdefault(_lot.kind, []).append(_lot)
# By rank, each run that starts there, shortest first.
_RUNS = tuple(
    tuple(
        [lot for lot in LOTS.values() if lot.play.form is form and lot.rank == rank]
        for form in (Form.STRAIGHT, Form.PAIR_RUN, Form.TRIPLE_RUN)
    )
    for rank in _RANKS
)
_HIGHER = {
    (lot.kind, lot.rank): tuple(each for each in _BY_KIND[lot.kind] if each.rank > lot.rank)
    for lot in {(lot.kind, lot.rank): lot for lot in LOTS.values()}.values()
}


def beating(hand: Packed, standing: Lot) -> list[Lot]:
    """Return the plays in a hand that beat `standing`, cheapest first."""
    guarded = hand | GUARDS
    found = [lot for lot in _HIGHER[standing.kind, standing.rank] if guarded - lot.packed & GUARDS == GUARDS]
    if hand & 4 * _ONES and standing.kind != BOMBS[0].kind:
        found += [lot for lot in BOMBS if hand & lot.packed]
    return found


def with_lowest(hand: Packed, *, attached: bool = True) -> list[Lot]:
    """Return each play that uses a card of the hand's lowest rank. `attached` allows 三带二 and 四带一."""
    rank = ((hand & -hand).bit_length() - 1) // 4
    one = 1 << 4 * rank
    count, guarded = hand >> 4 * rank & 7, hand | GUARDS
    found = [_BY_PACKED[one * copies] for copies in range(1, count + 1)]
    for runs in _RUNS[rank][:count]:
        for lot in runs:
            if guarded - lot.packed & GUARDS != GUARDS:
                break
            found.append(lot)
    for other in range(rank + 1, BIG_JOKER + 1) if attached else ():
        for copies in range(5 - count, (hand >> 4 * other & 7) + 1):
            found.append(_BY_PACKED[one * (5 - copies) + (copies << 4 * other)])
    return found


def stretches(hand: Packed) -> Iterator[Packed]:
    """Yield the cards of each stretch of consecutive ranks, lowest first."""
    held = ((hand + 7 * _ONES & GUARDS) >> 3) * 15
    while held:
        stretch = held & ~(held + (held & -held))
        held ^= stretch
        yield hand & stretch


def _bare_plan(hand: Packed) -> Plan:
    """Split a hand without 三带二 or 四带一.

    No other play spans a missing rank, so each stretch is split separately.
    """
    burden = 0.0
    lots: tuple[Lot, ...] = ()
    for stretch in stretches(hand):
        part = STRETCH_PLANS[stretch]
        burden += part[0]
        lots += part[1]
    return Plan(burden, lots)


def _plan_stretch(hand: Packed) -> Plan:
    ways = [(lot, _bare_plan(hand - lot.packed)) for lot in with_lowest(hand, attached=False)]
    lot, rest = min(ways, key=lambda way: way[0].burden + way[1].burden)
    return Plan(lot.burden + rest.burden, (lot, *rest.lots))


def _plan(hand: Packed) -> Plan:
    """Split a hand, then attach the lowest pairs to triples wherever that lowers the burden."""
    plan = _bare_plan(hand)
    if not hand + _ONES & 4 * _ONES:  # no three alike
        return plan
    if whole := _BY_PACKED.get(hand):
        return Plan(whole.burden, (whole,))
    burden, lots = plan
    triples = [lot for lot in lots if lot.kind == _TRIPLE]
    for triple, pair in zip(triples, [lot for lot in lots if lot.kind == _PAIR], strict=False):
        house = _BY_PACKED[triple.packed + pair.packed]
        if house.burden < triple.burden + pair.burden:
            burden += house.burden - triple.burden - pair.burden
            lots = tuple([house if lot is triple else lot for lot in lots if lot is not pair])
    return Plan(burden, lots)


_PAIR, _TRIPLE = _BY_PACKED[2].kind, _BY_PACKED[3].kind
STRETCH_PLANS: Memo[Packed, Plan] = Memo(_plan_stretch, 80_000)
PLANS: Memo[Packed, Plan] = Memo(_plan, 20_000)
