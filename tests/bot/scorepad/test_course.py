"""A pad's dealer and streak, through entries, corrections and undoing."""

import pytest

from bot.scorepad import course
from bot.scorepad.course import Slot
from rules.errors import Refusal
from storage.evenings.models import Member, Player
from storage.models import HouseRules, Place
from storage.scorepads.models import MOST_HANDS, Pad, PadHand
from tests.bot.scorepad.test_questions import after
from tests.support.scorepad import NAMES

ANN = Member(1, "Ann")
PLAYERS = tuple(Player(at, name) for at, name in enumerate(NAMES, start=1))
OPENED = Pad(
    1, Place(1, 1, "en"), HouseRules("zhuoji", {"dealer_streak": True}), PLAYERS, 1, 0, said_dealer=0
)


def self_drawn(winner, dealer):
    labels = (winner, "Self-draw 自摸", "Plain hand 平胡", "Nobody", "The wall was empty", "Nobody", "0")
    return PadHand(0, ANN, 0, facts=course.SCORERS["zhuoji"].write(after(*labels).facts), dealer=dealer)


def played(*winners, pad=OPENED):
    for winner in winners:
        pad = course.with_hand(pad, course.coming(pad), self_drawn(winner, pad.dealer))
    return pad


def dealing(pad):
    return [(hand.dealer, hand.streak, max(hand.points)) for hand in pad.hands]


def test_the_winner_deals_and_the_streak_grows():
    pad = played("East", "East", "West", "West")
    assert (dealing(pad), pad.dealer) == ([(0, 1, 9), (0, 2, 12), (0, 3, 9), (2, 1, 9)], 2)


def test_a_correction_prices_the_later_hands_under_their_true_dealers():
    corrected = course.with_hand(played("East", "West", "West"), Slot(False, 1), self_drawn("West", 0))
    assert dealing(corrected) == dealing(played("West", "West", "West"))
    with pytest.raises(Refusal, match="HAND_CHANGED"):
        course.with_hand(corrected, Slot(False, 1), self_drawn("South", 0))


def test_a_dealer_who_was_named_stays_through_a_correction():
    pad = played("South", pad=course.with_dealer(played("East"), 2, 3))
    assert course.with_hand(pad, Slot(False, 1), self_drawn("West", 0)).hands[1].dealer == 3


@pytest.mark.parametrize("number", [1, 2, 3])
def test_undoing_leaves_the_pad_as_if_that_hand_was_never_entered(number):
    winners = ["West", "West", "South"]
    undone = course.without_hand(played(*winners), number, ANN)
    del winners[number - 1]
    assert (dealing(undone), undone.dealer) == (dealing(played(*winners)), played(*winners).dealer)


def test_after_plain_points_the_dealer_is_asked_for():
    pad = course.with_hand(OPENED, course.coming(OPENED), PadHand(0, ANN, 0, points=(3, -1, -1, -1)))
    assert course.is_dealer_due(pad)
    assert dealing(played("East", pad=course.with_dealer(pad, 2, 0)))[1] == (0, 2, 12)


@pytest.mark.parametrize(
    ("pad", "slot", "dealer", "reason"),
    [
        (played("East"), Slot(True, 1), 0, "ALREADY_ENTERED"),
        (OPENED, Slot(True, 2), 0, "OLD_ENTRY"),
        (OPENED, Slot(True, 1), 1, "OLD_ENTRY"),
        (OPENED._replace(said_dealer=None), Slot(True, 1), 0, "NO_DEALER"),
        (OPENED._replace(hands=played("East").hands * MOST_HANDS), Slot(True, MOST_HANDS + 1), 0, "FULL"),
    ],
)
def test_an_entry_that_the_pad_has_overtaken_is_refused(pad, slot, dealer, reason):
    with pytest.raises(Refusal, match=reason):
        course.with_hand(pad, slot, self_drawn("East", dealer))
