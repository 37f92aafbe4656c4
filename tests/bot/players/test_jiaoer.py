import random
from itertools import islice

import pytest

from bot.games import GAMES
from bot.players.jiaoer.hand_splitting import LOTS, PLANS, beating, packed_cards
from bot.players.jiaoer.hidden_cards import guesses, holder_chances, unseen
from rules.jiaoer.cards import DECK, TWO, ranks_of
from rules.jiaoer.plays import answers, classify, counts_of, plays_in
from storage.models import Level
from tests.support.hands import CALLS, JIAOER, deck, played, seed

choose = GAMES["jiaoer"].computer


def test_it_beats_an_opponent_and_leaves_a_known_partner_alone():
    def answer(suit):
        moves = f"0 call {suit}", "1 pass", "2 pass", "3 pass", "0 play 8s 8h", "1 pass"
        return choose(JIAOER.view(played(CALLS, *moves, game=JIAOER), 2)).verb

    assert (answer("s"), answer("h")) == ("play", "pass")


def test_it_beats_autoplay():
    total = 0
    for number in range(30):
        state = JIAOER.start(JIAOER.deal({}, seed(number), None))
        while state.ender is None:
            state = JIAOER.play(
                state, (JIAOER.autoplay if state.turn else choose)(JIAOER.view(state, state.turn))
            )
        total += JIAOER.outcome(state).scores[0]
    assert total > 30


hard = GAMES["jiaoer"].players[Level.HARD]
CALLED = "0 call h", "1 pass", "2 pass", "3 pass"


def view_of(setup, seat, *moves):
    return JIAOER.view(played(setup, *moves, game=JIAOER), seat)


def test_a_plan_uses_every_card_once_in_plays_that_the_rules_allow():
    rng = random.Random(0)
    for _ in range(300):
        hand = tuple(sorted(rng.sample(DECK, rng.randint(1, 14))))
        plays = [lot.play for lot in PLANS[packed_cards(hand)].lots]
        assert sorted(rank for play in plays for rank in play.ranks) == list(ranks_of(hand))
        assert all(classify(play.ranks) == play for play in plays)


def test_the_quick_search_finds_the_answers_that_the_rules_do():
    rng = random.Random(1)
    for standing in LOTS.values():
        hand = tuple(rng.sample(DECK[rng.choice([0, 20]) :], 24))
        counts = counts_of(ranks_of(hand))
        expected = {play for play in plays_in(counts) if play.beats(standing.play)}
        assert {lot.play for lot in beating(packed_cards(hand), standing)} == expected
        assert set(answers(counts, standing.play)) == expected


def test_it_suspects_the_seat_that_lets_the_declarer_be_and_not_one_that_attacks():
    chances = holder_chances(
        view_of(
            CALLS,
            0,
            *CALLED,
            "0 play 3s",
            "1 play 4d",
            "2 pass",
            "3 pass",
            "0 play 8s",
            "1 pass",
            "2 pass",
            "3 play BJ",
        )
    )
    assert min(chances[1], chances[2]) > 3 * chances[3]
    assert sum(chances.values()) == pytest.approx(1)


def test_a_guess_deals_just_the_cards_that_are_out():
    view = view_of(CALLS, 1, *CALLED, "0 play 8s 8h")
    out = packed_cards(unseen(view))
    for guess in islice(guesses(view, view.called), 20):
        assert sum(guess.hands) - guess.hands[1] == out
        assert guess.hands[guess.holder] >> 4 * TWO & 7
        assert tuple(sum(map(int, f"{hand:x}")) for hand in guess.hands) == view.sizes


@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2s LJ", {"dragon"}),
        ("3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2s BJ", {"wudi"}),
        ("2s 2h 2d 2c As Ah Ad Ac Ks Kh Kd Kc LJ BJ", {"yang"}),  # a bomb would beat a joker
        ("3s 4s 5s 6s 7s 8s 9s As Ah 2s 2h 2d LJ BJ", {"bao", "yang"}),
        ("3s 3h 4s 6s 6h 7s 9s 9h Ts Qs Qh Ks 4h 7h", {"call", "pass"}),
    ],
)
def test_hard_bids_as_high_as_its_hand_allows(hand, bids):
    assert hard(view_of(deck(hand), 0)).verb in bids


@pytest.mark.parametrize("level", Level)
def test_any_play_beats_wudi(level):
    view = view_of(CALLS, 1, "0 wudi", "1 pass", "2 pass", "3 pass", "0 play 2s")
    assert GAMES["jiaoer"].players[level](view).words == "play LJ"
