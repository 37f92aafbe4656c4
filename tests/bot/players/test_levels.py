"""What holds for every level of every game."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.games import GAMES
from bot.players.jiaoer.hand_splitting import PLANS
from bot.simulation.invariants import random_options
from rules.zhuoji import fits
from storage.models import Level
from tests.support.hands import random_hand


def decisions(name, numbers, each=4):
    """States with a seat that has a choice, under random options, the first of each hand among them."""
    entry = GAMES[name]
    game = entry.rules
    for number in numbers:
        rng = random.Random(number)
        states = random_hand(game, random_options(game, rng), number, entry.computer)[2]
        found = [
            (state, seat)
            for state in states
            for seat in game.waiting(state).seats
            if len(game.legal_moves(state, seat)) > 1
        ]
        yield from found[:1] + rng.sample(found, min(each, len(found)))


def with_tiles_shuffled(state, seat, rng):
    others = state.others(seat)
    hidden = [*state.wall, *(tile for other in others for tile in state.players[other].hand.tiles)]
    rng.shuffle(hidden)
    for other in others:
        hand = state.players[other].hand
        state = state.changed(
            other, hand=hand._replace(tiles=tuple(sorted(hidden.pop() for _ in hand.tiles)))
        )
    return state._replace(wall=tuple(hidden))


def with_cards_shuffled(state, seat, rng):
    shown = GAMES["jiaoer"].rules.view(state, seat).face_up
    others = [other for other in range(4) if other != seat and shown[other] is None]
    hidden = [card for other in others for card in state.hands[other]]
    rng.shuffle(hidden)
    hands = tuple(
        tuple(sorted(hidden.pop() for _ in hand)) if other in others else hand
        for other, hand in enumerate(state.hands)
    )
    holder = next((other for other in others if state.called in hands[other]), state.holder)
    return state._replace(hands=hands, holder=None if state.is_bidding else holder)


@pytest.mark.parametrize(
    ("name", "shuffled"), [("zhuoji", with_tiles_shuffled), ("jiaoer", with_cards_shuffled)]
)
@pytest.mark.parametrize("level", Level)
def test_a_move_is_legal_and_the_same_whatever_is_hidden(name, shuffled, level):
    game, player, changed = GAMES[name].rules, GAMES[name].players[level], 0
    for state, seat in decisions(name, range(40 if name == "zhuoji" else 8)):
        other = shuffled(state, seat, random.Random(seat))
        changed += other != state
        move = player(game.view(state, seat))
        assert move in game.legal_moves(state, seat)
        assert player(game.view(other, seat)) == move
    assert changed > 30


@pytest.mark.parametrize("name", GAMES)
def test_the_coach_gives_hards_move_first_in_any_thread_whatever_is_cached(name):
    entry = GAMES[name]
    views = [entry.rules.view(state, seat) for state, seat in decisions(name, range(50, 54))]
    advice = list(map(entry.adviser, views))
    assert [each[0].move for each in advice] == list(map(entry.players[Level.HARD], views))
    assert all(each[0].worth >= other.worth for each in advice for other in each)

    def afresh(view):
        PLANS.clear()
        fits.KNOWN.clear()
        return entry.adviser(view)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(afresh, views)) == advice
