import random
from pathlib import Path

import numpy as np
import pytest

from bot.games import GAMES
from bot.players.jiaoer import learned
from bot.players.jiaoer.blunders import sure_wins
from bot.players.jiaoer.hand_splitting import LOTS, PLANS, beating, packed_cards
from bot.players.jiaoer.hidden_cards import HiddenCards
from bot.players.jiaoer.learned.knowledge import counted
from bot.players.jiaoer.learned.numbered_plays import NUMBER
from bot.players.jiaoer.learned.threats import STRENGTH, threats
from bot.players.jiaoer.simple import lots_of
from bot.simulation.duplicate_deals import Contest, play_deal
from rules.jiaoer.cards import DECK, ranks_of
from rules.jiaoer.plays import Form, answers, classify, counts_of, plays_in
from storage.models import Level
from tests.support.hands import CALLS, JIAOER, deck, played, random_hand, seed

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


def test_the_threat_of_a_known_hand_is_whether_it_can_beat_the_play():
    rng = random.Random(2)
    for _ in range(20):
        hand = tuple(sorted(rng.sample(DECK, rng.randint(1, 14))))
        (threat,) = threats(counted(hand), np.array([len(hand)]))
        for lot in LOTS.values():
            if lot.play.form not in (Form.FULL_HOUSE, Form.FOUR_WITH_ONE):
                can_beat = bool(beating(packed_cards(hand), lot))
                assert threat[STRENGTH[NUMBER[lot]]] == pytest.approx(float(can_beat), abs=0.01)


def test_a_sure_win_is_won_whatever_the_others_do():
    found = 0
    for number in range(40):
        for state in random_hand(JIAOER, {}, number, choose)[2][:-1]:
            view, seat = JIAOER.view(state, state.turn), state.turn
            if state.is_bidding or not sure_wins(view, list(lots_of(view)), HiddenCards(view)):
                continue
            found += len(PLANS[packed_cards(view.mine.hand)].lots) > 1
            while state.ender is None:
                other = JIAOER.view(state, state.turn)
                is_rival = state.turn not in view.partners()
                move = choose(other) if state.turn == seat else other.mine.legal[0 if is_rival else -1]
                state = JIAOER.play(state, move)
            assert seat in JIAOER.outcome(state).winners
    assert found > 10


def test_the_weights_are_small_and_hold_only_numbers():
    paths = list(Path(learned.__file__).parent.glob("*.npz"))
    assert 0 < sum(path.stat().st_size for path in paths) < 2_000_000
    for path in paths:
        assert all(np.isfinite(each).all() for each in np.load(path, allow_pickle=False).values())


def test_hard_beats_normal_with_the_call_fixed():
    contest = Contest("jiaoer", {}, "hard", "normal", seed=0, is_call_fixed=True)
    assert sum(hand.points for number in range(40) for hand in play_deal(contest, number)) > 10


def test_hard_bids_by_the_tables_stakes():
    hand = "3s 4s 5s 6s 7s 8s 9s As Ah 2s 2h 2d LJ BJ"
    assert hard(view_of(deck(hand, stakes=[100, 3, 4, 5, 7, 10]), 0)).words == "call c"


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


def test_under_wudi_it_keeps_a_2_in_its_straight_where_the_little_joker_cannot_beat_it():
    deal = deck("3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2s BJ")
    bids = "0 wudi", "1 pass", "2 pass", "3 pass"
    assert len(hard(view_of(deal, 0, *bids, "0 play BJ", "1 pass", "2 pass", "3 pass")).args) == 13


@pytest.mark.parametrize("level", Level)
def test_any_play_beats_wudi(level):
    view = view_of(CALLS, 1, "0 wudi", "1 pass", "2 pass", "3 pass", "0 play 2s")
    assert GAMES["jiaoer"].players[level](view).words == "play LJ"
