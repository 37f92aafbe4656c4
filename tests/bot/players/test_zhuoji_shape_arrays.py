"""The hard player's arrays agree with the rules, which measure one hand at a time."""

import numpy as np
import pytest

from bot.games import GAMES
from bot.players.zhuoji.learned.estimates import estimate
from bot.players.zhuoji.learned.networks import trained
from bot.players.zhuoji.learned.plans import Aim, Hands, plans_for
from bot.players.zhuoji.learned.shape_arrays import Shapes, counts_of
from rules.zhuoji import shapes
from rules.zhuoji.options import ROOMS
from tests.support.hands import ZHUOJI, hand, random_hand, tiles


def views_in(room):
    _, moves, states = random_hand(ZHUOJI, ROOMS[room], 2, GAMES["zhuoji"].computer)
    return [ZHUOJI.view(state, move.seat) for state, move in zip(states, moves, strict=False)]


@pytest.mark.parametrize("room", ["classic", "wild", "three"])
def test_distances_and_useful_tiles_are_those_of_the_rules(room):
    views = views_in(room)
    choices = estimate(trained(), views).choices
    plain, pairs = choices.plans[Aim.PLAIN], choices.plans[Aim.PAIRS]
    for row, (held, *_) in enumerate(choices.positions):
        if len(held.tiles) % 3 == 1 and choices.moves[row].verb != "win":
            assert min(plain.distance[row], pairs.distance[row]) == max(0, held.distance())
            faces = [face for face in np.flatnonzero(choices.hands.usable[row]) if held.tiles.count(face) < 4]
            useful = shapes.useful_for_sets(held.packed, len(held.melds), map(int, faces))
            assert np.flatnonzero(plain.draws[row]).tolist() == useful
            assert tuple(np.flatnonzero(choices.waits[row])) == held.waits()


def test_a_view_is_estimated_the_same_alone_as_among_others():
    views = views_in("three")[::4]
    alone = np.concatenate([estimate(trained(), [view]).worth for view in views])
    assert estimate(trained(), views).worth == pytest.approx(alone, abs=1e-3)


@pytest.mark.parametrize(
    ("aim", "held", "pungs", "distance", "draws"),
    [
        (Aim.PUNGS, "111m 44m 77p 99p 2s", "5s", 1, "4m 79p"),
        (Aim.FLUSH, "123p 55p 78p 99p 2s", "4p", 1, "56789p"),
        (Aim.PAIRS, "11m 44m 77p 99p 22s 358s", "", 1, "358s"),
        (Aim.EARTH_DRAGON, "11m 44m 77p 99p 28s", "5s", 1, "28s"),
    ],
)
def test_each_pattern_has_its_distance_and_its_tiles(aim, held, pungs, distance, draws):
    plan = plans_for(Hands.of([hand(held, pungs)]))[aim]
    assert (plan.distance[0], tuple(np.flatnonzero(plan.draws[0]))) == (distance, tiles(draws))


def test_a_hand_may_hold_all_four_nines():
    assert Shapes.of(counts_of([tiles("123m 456p 789999s 1p")]), np.array([0])).missing_after(1)[0, 9] == 0
