"""What the host relies on, for every game that is registered, and for the toy that a new one starts from."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games import GAMES, refusal_text, rules_by_name
from bot.simulation.invariants import audit
from rules.errors import Refusal
from rules.game import Move
from rules.record import parse_record, write_record
from tests.support.hands import random_hand, seed
from tests.support.toy_game import TOY

pytestmark = pytest.mark.parametrize("name", [*GAMES, "toy"])
numbers = st.integers(0, 2**64)


@pytest.fixture(scope="module", autouse=True)
def with_the_toy():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, "toy", TOY)
        yield


def hand_of(name, number):
    entry = GAMES[name]
    return entry.rules, *random_hand(entry.rules, {}, number, entry.computer if number % 2 else None)


@given(numbers)
def test_a_hand_ends_with_scores_that_sum_to_zero(name, number):
    game, _, _, states = hand_of(name, number)
    assert all(map(game.is_whole, states))
    assert all(game.outcome(state) is None for state in states[:-1])
    outcome = game.outcome(states[-1])
    assert sum(outcome.scores) == 0
    assert all(payment.points > 0 and payment.payer != payment.payee for payment in outcome.payments)
    assert game.deal({}, seed(0), states[-1])["dealer"] == outcome.next_dealer


def test_a_deal_that_needs_no_weekday_is_the_same_on_any_day(name):
    game = GAMES[name].rules
    assert game.deal({}, seed(1), None, weekday=3) == game.deal({}, seed(1), None)


@given(numbers)
def test_a_record_replays_to_the_same_states(name, number):
    _, setup, moves, states = hand_of(name, number)
    text = json.dumps(write_record(name, setup, map(str, moves)))
    assert list(parse_record(json.loads(text), rules_by_name()).states()) == states


@given(numbers)
def test_the_seats_asked_are_those_with_moves_and_autoplay_is_legal(name, number):
    game, _, _, states = hand_of(name, number)
    for state in states:
        waiting = game.waiting(state)
        assert set(waiting.seats) == {seat for seat in range(4) if game.legal_moves(state, seat)}
        assert waiting.secret or len(waiting.seats) <= 1
        for seat in waiting.seats:
            assert game.play(state, game.autoplay(game.view(state, seat))) != state


@given(numbers, st.data())
def test_a_move_from_elsewhere_in_the_hand_is_legal_or_explained(name, number, data):
    game, _, moves, states = hand_of(name, number)
    for _ in range(20):
        state, move = data.draw(st.sampled_from(states)), data.draw(st.sampled_from(moves))
        move = Move(
            data.draw(st.integers(0, 4)), move.verb, move.args[: data.draw(st.sampled_from([0, 99, 99]))]
        )
        try:
            game.play(state, move)
        except Refusal as refusal:
            text = refusal_text(refusal)
        else:
            assert game.listed(move) in map(game.listed, game.legal_moves(state, move.seat))
            continue
        assert move not in game.legal_moves(state, move.seat)
        assert "None" not in text


@given(numbers)
def test_no_invariant_breaks_under_random_options(name, number):
    assert audit(name, seed(number)).broken is None
