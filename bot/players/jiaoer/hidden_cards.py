"""Guesses at the hidden hands: which cards are still out, and who is likely to hold the called 2."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from bot.players.jiaoer.hand_splitting import LOTS, Packed, packed_cards
from rules.game import Seat
from rules.jiaoer.cards import DECK, SEATS, Card, Cards, rank_of
from rules.jiaoer.events import Passed, Played
from rules.jiaoer.view import View

# How much likelier the partner is than a defender to do each of these to the declarer's play.
_BEATS_WITH_STRENGTH = 0.25
_BEATS_CHEAPLY = 0.8
_LETS_WEAK_STAND = 1.8
_BLUFF = 0.1  # how likely the declarer is to hold the called 2, relative to any other seat


class Guess(NamedTuple):
    """One way that the cards could lie."""

    hands: tuple[Packed, ...]
    holder: Seat | None  # of the called 2


def unseen(view: View) -> Cards:
    """Return the cards that are not in the viewer's hand, face up or already played."""
    seen = set(view.mine.hand)
    seen.update(card for event in view.events if isinstance(event, Played) for card in event.cards)
    seen.update(card for hand in view.face_up for card in hand or ())
    return tuple(card for card in DECK if card not in seen)


def holder_chances(view: View) -> dict[Seat, float]:
    """Return each seat's chance of having, or having had, the called 2. It is empty if none is called."""
    bid, me = view.bid, view.mine.seat
    if bid is None or bid.called is None:
        return {}
    if bid.called in view.mine.hand or view.holder is not None:
        return {me if view.holder is None else view.holder: 1}
    weights = {seat: float(size) for seat, size in enumerate(view.sizes)}
    weights[bid.seat] *= _BLUFF
    standing = None
    for event in view.events:
        if standing and standing.seat == bid.seat != event.seat:
            if isinstance(event, Played):
                weights[event.seat] *= (
                    _BEATS_CHEAPLY if LOTS[event.play].burden > 0.5 else _BEATS_WITH_STRENGTH
                )
            elif isinstance(event, Passed) and len(standing.cards) <= 2 and LOTS[standing.play].burden > 0:
                weights[event.seat] *= _LETS_WEAK_STAND
        if isinstance(event, Played):
            standing = event
    del weights[me]
    return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}


def guesses(view: View, called: Card | None) -> Iterator[Guess]:
    """Yield random deals of the unseen cards, without end. The same view always gives the same deals."""
    me = view.mine.seat
    rng = random.Random(repr((me, view.mine.hand, view.sizes, len(view.events))))
    known = [
        packed_cards(view.mine.hand if seat == me else view.face_up[seat] or ()) for seat in range(SEATS)
    ]
    room = [0 if known[seat] else view.sizes[seat] for seat in range(SEATS)]
    out = unseen(view)
    pool = [1 << 4 * rank_of(card) for card in out if card != called]
    chances: dict[Seat, float] = holder_chances(view) if called == view.called else {}
    if called is not None and not chances:  # a call that is only being thought of
        chances = {me: 1} if called in view.mine.hand else {seat: room[seat] for seat in range(SEATS)}
    while True:
        hands, left, at = known.copy(), room.copy(), 0
        holder = rng.choices(list(chances), list(chances.values()))[0] if chances else None
        if holder is not None and called is not None and called in out:
            hands[holder] += 1 << 4 * rank_of(called)
            left[holder] -= 1
        rng.shuffle(pool)
        for seat, size in enumerate(left):
            hands[seat] += sum(pool[at : at + size])
            at += size
        yield Guess(tuple(hands), holder)
