"""The trainer's answers are the rules' own, and a seed decides its weights."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bot.games import GAMES
from bot.players.networks import outputs_of
from bot.players.zhuoji.learned.expected_points import Ending
from bot.players.zhuoji.learned.networks import Networks, trained
from rules.zhuoji.options import ROOMS
from tests.support.hands import ZHUOJI, random_hand
from tools.training.descent import random_weights
from tools.training.zhuoji import course, labels
from tools.training.zhuoji.lessons import Learner
from tools.training.zhuoji.self_play import Practice, play_batch


@pytest.mark.parametrize("room", ["classic", "wild", "two"])
def test_the_terms_of_an_ending_add_up_to_the_score(room):
    for number in range(4):
        end = random_hand(ZHUOJI, ROOMS[room], number, GAMES["zhuoji"].computer)[2][-1]
        end = end.but(wall=end.wall[:1])  # so that there is one indicator to average over
        found = labels.ending(end)
        assert tuple(found[:, len(Ending) :].sum(1)) == ZHUOJI.outcome(end).scores
        assert set(np.flatnonzero(found[:, Ending.WINS])) == set(end.winners)


def test_luck_averages_nothing():
    luck = play_batch(Practice(trained(), 40), 1)[0].luck
    assert luck.any(0).all()
    independent = len(luck) / 3  # one draw's luck counts for three rivals
    assert (abs(luck.mean(0)) < 3 * luck.std(0) / independent**0.5).all()


def test_a_learner_fits_a_curve():
    rng = np.random.default_rng(0)
    learner, inputs = Learner(random_weights(rng, (1, 16, 1)), 0), np.linspace(-1, 1, 64)[:, None]
    for _ in range(400):
        layers = learner.layers(inputs)
        learner.step(layers, layers[-1] - inputs**2, 0.01)
    assert outputs_of(learner.average, inputs) == pytest.approx(inputs**2, abs=0.06)


def test_a_seed_decides_the_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(course, "BATCHES_A_ROUND", 1)
    monkeypatch.setattr(course, "HANDS_A_BATCH", 6)

    def weights(seed):
        training = course.Course(seed, rounds=2)
        with ThreadPoolExecutor(1) as executor:
            assert len(list(training.practise(executor))) == 2
        training.revise()
        training.networks.save(tmp_path)
        return [each.tobytes() for network in Networks.load(tmp_path) for each in network]

    assert weights(1) == weights(1) != weights(2)
