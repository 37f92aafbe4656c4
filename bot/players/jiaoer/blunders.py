"""Moves that no regular would make. Neither the normal nor the hard player does, and the coach says why."""

from collections.abc import Collection
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bot.players.jiaoer.hand_splitting import LOTS, PLANS, Lot, Packed, packed_cards, with_lowest
from bot.players.jiaoer.hidden_cards import HiddenCards
from rules.game import Seat
from rules.jiaoer.cards import SEATS, ranks_of
from rules.jiaoer.plays import classify
from rules.jiaoer.view import View

_SLIGHT = 0.1  # a chance of a rival's going out that is not worth spending a top card on
_LIKELY = 0.6

Choice = Lot | None  # None is a pass


class Flaw(Enum):
    MISSES_WIN = auto()
    LETS_RIVAL_OUT = auto()  # who has one card, and is next
    GIVES_UP = auto()  # passes, though the play's owner then goes out
    KEEPS_PARTNER_IN = auto()  # who has one card


class Blunder(NamedTuple):
    flaw: Flaw
    instead: Choice
    seat: Seat | None = None  # the rival or the partner


def blunders(view: View, choices: Collection[Choice], hidden: HiddenCards) -> dict[Choice, Blunder]:
    """Return what is wrong with each of these legal moves that is plainly wrong. Some move never is."""
    if wins := sure_wins(view, choices, hidden):
        return {each: Blunder(Flaw.MISSES_WIN, wins[0]) for each in choices if each not in wins}
    if view.is_wudi:
        return {}
    found = {}
    last = next((seat for seat in hidden.others if view.sizes[seat] == 1), None)
    if last is not None and last in view.partners():
        found = _towards_partner(view, choices, hidden, last)
    elif last == hidden.others[0] and last in _rivals(view):
        found = _towards_rival(view, choices, hidden, last)
    answer = next((each for each in choices if each and each not in found), None)
    if view.standing and answer and _is_last_chance(view, view.standing.seat, hidden):
        found[None] = Blunder(Flaw.GIVES_UP, answer, view.standing.seat)
    return found


def sure_wins(view: View, choices: Collection[Choice], hidden: HiddenCards) -> list[Lot]:
    """Return the plays that win at once, or else those that win however the cards lie."""
    hand, plays = packed_cards(view.mine.hand), [each for each in choices if each]
    if view.is_wudi and view.standing:
        return plays
    if not view.is_wudi and (last := [lot for lot in plays if lot.packed == hand]):
        return last
    is_safe = cache(hidden.is_safe)

    @cache
    def runs_out(rest: Packed, risks: int) -> bool:
        """Return whether these cards split into safe plays and at most `risks` others."""
        return not rest or any(
            runs_out(rest - lot.packed, risks - (not is_safe(lot)))
            for lot in with_lowest(rest)
            if risks or is_safe(lot)
        )

    # The last play need not stand, except under 无敌.
    return [lot for lot in plays if is_safe(lot) and runs_out(hand - lot.packed, not view.is_wudi)]


def _rivals(view: View) -> set[Seat]:
    """Return the seats that the viewer knows to be against it."""
    if view.declarers() is None:
        return {view.bid.seat} - {view.mine.seat} if view.bid else set()
    return set(range(SEATS)) - view.partners() - {view.mine.seat}


def _is_last_chance(view: View, owner: Seat, hidden: HiddenCards) -> bool:
    """Return whether a pass hands the lead to a rival with one play left, as no partner is still to speak."""
    shown = view.face_up[owner]
    has_one_play = view.sizes[owner] == 1 or (shown is not None and classify(ranks_of(shown)) is not None)
    return has_one_play and _rivals(view).issuperset(hidden.others[: hidden.others.index(owner) + 1])


def _towards_rival(
    view: View, choices: Collection[Choice], hidden: HiddenCards, rival: Seat
) -> dict[Choice, Blunder]:
    """Fault a move that the next seat is likelier to go out on than another, which costs no more."""
    hand = packed_cards(view.mine.hand)
    standing = LOTS[view.standing.play] if view.standing else None
    room = {each: hidden.goes_out(rival, left) for each in choices if (left := each or standing)}
    singles = {each: _singles(hand - (each.packed if each else 0)) for each in choices}
    # A play of several cards costs nothing to lead, but a bomb is not always worth spending.
    blocks = [each for each in choices if each and (each.size == 1 or standing is None)]
    blocks.sort(key=lambda each: (room[each], singles[each], -each.size))
    found = {}
    for each in choices:
        allowed = singles[each] + (each is not None and standing is None)
        limit = room[each] - (_SLIGHT if each is None else 0)
        better = (lot for lot in blocks if room[lot] < limit and singles[lot] <= allowed)
        if instead := next(better, None):
            found[each] = Blunder(Flaw.LETS_RIVAL_OUT, instead, rival)
    return found


def _towards_partner(
    view: View, choices: Collection[Choice], hidden: HiddenCards, partner: Seat
) -> dict[Choice, Blunder]:
    """Fault leading a single that is higher than it need be, and anything else when the partner is next."""
    if view.standing:
        return {}
    singles = [each for each in choices if each and each.size == 1]
    lowest = min(singles, key=lambda each: each.rank)
    chance = hidden.goes_out(partner, lowest)
    is_due = partner == hidden.others[0] and chance >= _LIKELY
    return {
        each: Blunder(Flaw.KEEPS_PARTNER_IN, lowest, partner)
        for each in (choices if is_due else singles)
        if each and hidden.goes_out(partner, each) < chance
    }


def _singles(hand: Packed) -> int:
    return sum(lot.size == 1 for lot in PLANS[hand].lots)
