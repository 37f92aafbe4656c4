"""Every Jiao Er play is at most three taps away, on buttons that fit a phone."""

import random

import pytest

from benchmarks.taps import taps_by_cards
from bot.present.i18n import LANGUAGES, in_language
from bot.present.jiaoer.keypad import keypad
from bot.present.screen import MOST_ROWS, Narrow
from rules.game import Move
from rules.jiaoer.cards import DECK, NAMES
from tests.support.hands import JIAOER, deck, played

CROWDED = [
    "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2h 2s",  # the most straights
    "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2h LJ",
    "3s 3h 3d Ts Th Td As Ah Ad 2s 2h 2d Ks Kh",  # the most full houses
    "2s 2h 2d 2c 3s 4s 5s 6s 7s 8s 9s Ts LJ BJ",  # the most kickers
    "2s 2h 2d 2c Ts Th Js Jh Qs Qh Ks Kh As Ah",
    "Ts Th Td Tc Js Jh Jd Jc Qs Qh Qd Qc 2h 2s",
    "9s 9h Ts Th Js Jh Qs Qh Ks Kh As Ah 2h 2s",
    "Js Jh Jd Jc Qs Qh Qd Ks Kh Kd As 2s 2h LJ",  # every kind
]
DEALT = [" ".join(NAMES[card] for card in random.Random(number).sample(DECK, 14)) for number in range(20)]


def leading(hand):
    state = played(deck(hand), "0 call h", "1 pass", "2 pass", "3 pass", game=JIAOER)
    return state, JIAOER.view(state, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lead_takes_at_most_three_taps_and_every_step_fits(language):
    for hand in CROWDED + DEALT:
        state, view = leading(hand)
        with in_language(language):
            taps, choices = taps_by_cards(view), [""]
            for choice in choices:
                buttons = keypad(view, choice)
                labels = [each.label for each in buttons.moves]
                assert (len(buttons.rows) < MOST_ROWS, len(set(labels))) == (True, len(labels)), (
                    hand,
                    choice,
                )
                choices += {each.does.choice for each in buttons.moves if isinstance(each.does, Narrow)} - {
                    *choices
                }
        assert max(taps.values()) <= 3
        assert taps.keys() >= {frozenset(move.args) for move in view.mine.legal}
        for cards in taps:
            JIAOER.play(state, Move(0, "play", tuple(cards)))


def test_the_called_2_can_be_kept_or_shown():
    _state, view = leading(CROWDED[2])
    taps = taps_by_cards(view)
    for twos in (
        ["2s"],
        ["2h"],
        ["2s", "2d"],
        ["2h", "2d"],
        ["2s", "2d", "3s", "3h", "3d"],
        ["2h", "2d", "3s", "3h", "3d"],
    ):
        assert frozenset(twos) in taps


def test_the_cards_that_a_kind_can_use_are_raised():
    _state, view = leading("3s 3h 4s 6s 7s 8s 9s 9h Js Qs Ks Ad 2h BJ")
    assert keypad(view).raised == set()
    assert keypad(view, "pair").raised == {f"card:{each}" for each in ("3s", "3h", "9s", "9h")}
    assert keypad(view, "no such kind").rows == keypad(view).rows


def test_a_lead_has_one_row_of_plays_above_their_kinds():
    _state, view = leading("3s 3h 4s 4h 5s 6s 7s 8s 8h Ks Kh Kd 2s 2d")
    plays, *kinds = keypad(view).rows
    assert all(isinstance(each.does, Move) for each in plays.buttons)
    labels = [each.label for row in kinds for each in row.buttons if isinstance(each.does, Narrow)]
    assert labels[:4] == ["Singles…", "Pairs…", "Triples…", "Straights…"]
    assert len(labels) == sum(len(row.buttons) for row in kinds)
