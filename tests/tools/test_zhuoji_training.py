"""The fitter's answers are the rules' own, and a seed decides its weights."""

import numpy as np
import pytest

from bot.games import GAMES
from bot.players.zhuoji.expected_points import Ending
from bot.players.zhuoji.network import Networks, fitted
from rules.zhuoji.options import ROOMS
from tests.support.hands import ZHUOJI, random_hand
from tools.training.zhuoji import fitting, labels
from tools.training.zhuoji.learning import Learner
from tools.training.zhuoji.self_play import play_batch


@pytest.mark.parametrize("room", ["classic", "wild", "two"])
def test_the_terms_of_an_ending_add_up_to_the_score(room):
    for number in range(4):
        end = random_hand(ZHUOJI, ROOMS[room], number, GAMES["zhuoji"].computer)[2][-1]
        end = end.but(wall=end.wall[:1])  # so that there is one indicator to average over
        found = labels.ending(end)
        assert tuple(found[:, len(Ending) :].sum(1)) == ZHUOJI.outcome(end).scores
        assert set(np.flatnonzero(found[:, Ending.WINS])) == set(end.winners)


def test_luck_averages_nothing():
    luck = play_batch(fitted(), 12, 1, is_novice=False)[0].luck
    assert luck.any(0).all()
    assert (abs(luck.mean(0)) < 4 * luck.std(0) / len(luck) ** 0.5).all()


def test_a_learner_fits_a_curve():
    rng = np.random.default_rng(0)
    learner, inputs = Learner((1, 16, 1), 0, rng), np.linspace(-1, 1, 64)[:, None]
    for _ in range(400):
        activations = learner.activations(inputs)
        learner.step(activations, activations[-1] - inputs**2, 0.01)
    assert learner.average(inputs) == pytest.approx(inputs**2, abs=0.06)


def test_a_seed_decides_the_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(fitting, "BATCHES_A_ROUND", 1)

    def weights(seed):
        fitting.fit(seed, rounds=2, hands_a_batch=3, report=print).save(tmp_path / "weights.npz")
        return [layer.tobytes() for network in Networks.load(tmp_path / "weights.npz") for layer in network.layers]

    assert weights(1) == weights(1) != weights(2)
