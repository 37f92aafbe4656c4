"""The trainer plays the real game, sees what a seat sees, and learns the same from the same seed."""

import random

import numpy as np
import pytest

from bot.players.jiaoer.learned.knowledge import NOBODY, counted, knowledge_of
from bot.players.jiaoer.learned.network import Inputs
from bot.players.jiaoer.learned.numbered_plays import NUMBER, WHOLE_DECK, legal
from bot.players.jiaoer.simple import lot_of
from rules.game import Move
from rules.jiaoer.contracts import BIDS
from tests.support.hands import JIAOER, seed
from tools.training.jiaoer import course
from tools.training.jiaoer.deals import ordinary_deals, strong_deal
from tools.training.jiaoer.learner import Learner
from tools.training.jiaoer.tables import Contracts, Tables


@pytest.mark.parametrize("bid", ["call s", "call h", "bao", "yang", "wudi"])
def test_its_tables_follow_the_rules_and_show_a_seat_what_its_view_does(bid):
    verb, *args = bid.split()
    for number in range(5):
        rng, state = (
            random.Random(number),
            JIAOER.start({**JIAOER.deal({}, seed(number), None), "first_hand": False}),
        )
        for move in (Move(0, verb, tuple(args)), *(Move(seat, "pass") for seat in (1, 2, 3))):
            state = JIAOER.play(state, move)
        hands, holder = np.vstack(list(map(counted, state.hands))), state.holder
        tables = Tables(
            Contracts(
                hands[None], np.array([BIDS.index(verb)]), np.array([NOBODY if holder is None else holder])
            )
        )
        while state.ender is None:
            view, known = JIAOER.view(state, state.turn), tables.knowledge(tables.playing)
            for name, seen in knowledge_of(view)._asdict().items():
                assert np.array_equal(seen, getattr(known, name)), name
            moves = {NUMBER[lot_of(move)]: move for move in view.mine.legal}
            assert set(np.flatnonzero(legal(known.hand, known.standing))) == set(moves)
            lets_it_stand = verb == "wudi" and view.standing and number % 2
            made = NUMBER[None] if lets_it_stand else rng.choice(list(moves))
            state = JIAOER.play(state, moves[made])
            tables.play(np.array([made]))
        assert not len(tables.playing)
        assert tables.declarer_won[0] == (0 in JIAOER.outcome(state).winners)


def test_its_deals_use_the_whole_deck():
    rng = np.random.default_rng(0)
    deals = np.vstack([ordinary_deals(rng, 20), [strong_deal(rng) for _ in range(20)]])
    assert (deals.sum(axis=1) == WHOLE_DECK).all()
    assert (np.sort(deals.sum(axis=2)) == [13, 13, 14, 14]).all()


def test_its_gradients_are_the_slopes_of_the_loss():
    rng = np.random.default_rng(0)
    inputs, targets = (
        Inputs(rng.random((2, 4)), rng.random((5, 3)), np.array([0, 0, 0, 1, 1])),
        rng.random((5, 2)),
    )
    learner = Learner(rng, inputs, (6, 5, 2))
    learner.weights = [each.astype(float) for each in learner.weights]

    def loss():
        chances = learner.chances(inputs)
        return -(targets * np.log(chances) + (1 - targets) * np.log(1 - chances)).sum() / len(
            inputs.positions
        )

    layers = learner.layers(inputs)
    for weight, gradient in zip(
        learner.weights, learner.gradients(inputs, layers, layers[-1] - targets), strict=True
    ):
        nudge, before = 1e-6 * rng.normal(size=weight.shape), loss()
        weight += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)
        weight -= nudge


def test_a_seed_decides_the_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(course, "HANDS_A_ROUND", 12)

    def trained(number):
        training = course.Course([number])
        untrained = training.player.weights[0].copy()
        training.round(0)
        assert not np.array_equal(untrained, training.player.weights[0])
        course.save(training.weights, tmp_path)
        return [(tmp_path / name).read_bytes() for name in ("player.npz", "bidder.npz")]

    assert trained(1) == trained(1) != trained(2)
