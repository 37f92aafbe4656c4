"""The steps of a scorepad: entering, correcting and undoing a hand, and keeping the dealer and the streak.

A pad stores each hand's facts, so that a change can price the later hands again under the dealers that follow
from it. The dealer follows the rules, and is asked for only at the start and after a hand of typed points.

An entry names the hand that it is for, as a `Slot`. That is checked as it is saved, so if two people enter
the same hand, the second is refused.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.scorepad import jiaoer
from bot.scorepad.questions import Scorer, Setting
from bot.scorepad.zhuoji import interview as zhuoji
from rules.errors import Refusal
from rules.game import Seat
from rules.zhuoji.settlement import next_streak
from storage.evenings.models import Member
from storage.scorepads.models import MOST_HANDS, Pad, PadHand, PadReason, Undoing

SCORERS: dict[str, Scorer[Any]] = {"zhuoji": zhuoji.SCORER, "jiaoer": jiaoer.SCORER}

_SAME_HAND_SECONDS = 180  # no hand is played so quickly, so an equal one is likely to be the same


class Slot(NamedTuple):
    """The hand that an entry is for: a new one by its number, or one to be corrected by its id."""

    is_new: bool
    hand: int


def scorer_of(pad: Pad) -> Scorer[Any]:
    return SCORERS[pad.rules.game]


def coming(pad: Pad) -> Slot:
    """Return the slot of the next hand to be entered."""
    return Slot(is_new=True, hand=len(pad.hands) + 1)


def number_of(pad: Pad, slot: Slot) -> int:
    """Return the number of a slot's hand. Raises `Refusal` if somebody has got there first."""
    if not slot.is_new:
        ids = [hand.id for hand in pad.hands]
        if slot.hand not in ids:
            raise Refusal(PadReason.HAND_CHANGED)
        return ids.index(slot.hand) + 1
    if slot != coming(pad):
        is_taken = 0 < slot.hand <= len(pad.hands)
        raise Refusal(PadReason.ALREADY_ENTERED if is_taken else PadReason.OLD_ENTRY, number=slot.hand)
    if slot.hand > MOST_HANDS:
        raise Refusal(PadReason.FULL, most=MOST_HANDS)
    return slot.hand


def is_dealer_due(pad: Pad) -> bool:
    """Return whether the pad has to be told who deals, before it can price a hand."""
    return pad.dealer is None and scorer_of(pad).needs_dealer


def dealer_of(pad: Pad, slot: Slot) -> Seat:
    return (pad.dealer or 0) if slot.is_new else pad.hands[number_of(pad, slot) - 1].dealer


def setting_for(pad: Pad, slot: Slot, dealer: Seat, weekday: int) -> Setting:
    """Return what is known before an entry's first question. Raises `Refusal` if the pad has moved on."""
    earlier = pad.hands[: number_of(pad, slot) - 1]
    if slot.is_new and is_dealer_due(pad):
        raise Refusal(PadReason.NO_DEALER)
    if dealer >= len(pad.players) or (slot.is_new and dealer != dealer_of(pad, slot)):
        raise Refusal(PadReason.OLD_ENTRY)
    return Setting(pad.rules.options, dealer, streak_after(earlier, dealer), weekday)


def streak_after(earlier: Sequence[PadHand], dealer: Seat) -> int:
    """Return how many hands in a row this dealer will have dealt, with the one that follows `earlier`."""
    return next_streak(earlier[-1].dealer, earlier[-1].streak, dealer) if earlier else 1


def facts_of(pad: Pad, hand: PadHand) -> Any:
    """Return a hand's facts. A hand that was typed in as points has none."""
    return scorer_of(pad).read(hand.facts, _setting_of(pad, hand))


def answers_to_resume(pad: Pad, hand: PadHand) -> str:
    """Return the answers that lead to a hand's last question, or none if they no longer give its facts."""
    with suppress(Refusal):
        step = scorer_of(pad).follow(_setting_of(pad, hand), hand.answers)
        if hand.facts and step.facts == facts_of(pad, hand):
            return hand.answers
    return ""


def just_entered(pad: Pad, points: Sequence[int], now: float) -> PadHand | None:
    """Return the last hand if it has these points and is so recent that this may be the same hand again."""
    is_recent = pad.hands and now < pad.hands[-1].entered_at + _SAME_HAND_SECONDS
    return pad.hands[-1] if is_recent and pad.hands[-1].points == tuple(points) else None


def with_hand(pad: Pad, slot: Slot, hand: PadHand) -> Pad:
    """Enter or correct a hand. It has facts to be priced, or else points. Raises what `setting_for` does."""
    setting_for(pad, slot, hand.dealer, hand.weekday)
    at = number_of(pad, slot) - 1
    expected = pad.hands[at - 1].next_dealer if at else None
    hand = hand._replace(id=pad.revision + 1, is_dealer_said=hand.dealer != expected)
    if slot.is_new:
        return _revised(pad._replace(said_dealer=None), at, (hand,))
    hand = hand._replace(is_corrected=True, entered_at=pad.hands[at].entered_at)
    return _revised(pad, at, (hand, *pad.hands[at + 1 :]))


def without_hand(pad: Pad, hand_id: int, by: Member) -> Pad:
    """Undo a hand, as if it had never been entered: its dealer deals the one that takes its place."""
    number = number_of(pad, Slot(is_new=False, hand=hand_id))
    hand, later = pad.hands[number - 1], pad.hands[number:]
    if hand.is_dealer_said and scorer_of(pad).needs_dealer:
        if not later:
            pad = pad._replace(said_dealer=hand.dealer)
        elif not later[0].is_dealer_said:
            later = (later[0]._replace(dealer=hand.dealer, is_dealer_said=True), *later[1:])
    elif not later:
        pad = pad._replace(said_dealer=None)
    return _revised(pad, number - 1, later)._replace(undoing=Undoing(number, by))


def with_dealer(pad: Pad, number: int, dealer: Seat) -> Pad:
    """Say who deals the coming hand, which has this number."""
    if number != coming(pad).hand or dealer >= len(pad.players):
        raise Refusal(PadReason.OLD_ENTRY)
    return pad._replace(said_dealer=dealer)


def _setting_of(pad: Pad, hand: PadHand) -> Setting:
    return Setting(pad.rules.options, hand.dealer, hand.streak, hand.weekday)


def _revised(pad: Pad, kept: int, rest: Sequence[PadHand]) -> Pad:
    """Keep so many hands, and price the rest after them, since a change may give each another dealer."""
    hands = list(pad.hands[:kept])
    for hand in rest:
        expected = hands[-1].next_dealer if hands else None
        dealer = hand.dealer if hand.is_dealer_said or expected is None else expected
        dealt = hand._replace(
            dealer=dealer, is_dealer_said=dealer != expected, streak=streak_after(hands, dealer)
        )
        if dealt.facts:
            outcome = scorer_of(pad).price(facts_of(pad, dealt))
            dealt = dealt._replace(points=outcome.scores, next_dealer=outcome.next_dealer)
        hands.append(dealt)
    return pad._replace(hands=tuple(hands), revision=pad.revision + 1, undoing=None)
