import itertools
import random

import pytest

from rules.jiaoer.cards import DECK, RANK_NAMES, ranks_of
from rules.jiaoer.plays import classify, counts_of, plays_in


def play(text):
    return classify(tuple(sorted(map(RANK_NAMES.index, text.split()))))


@pytest.mark.parametrize(
    ("form", "texts"),
    [
        ("single", ["BJ"]),
        ("straight", ["3 4 5", "K A 2", "A 2 LJ"]),
        ("pair run", ["3 3 4 4", "A A 2 2"]),
        ("triple run", ["3 3 3 4 4 4"]),
        ("full house", ["3 3 3 4 4", "3 3 2 2 2"]),
        ("four with one", ["3 3 3 3 BJ"]),
        ("bomb", ["2 2 2 2"]),
        (
            None,
            ["LJ BJ", "3 4", "A 2 3", "2 3 4", "2 LJ BJ", "2 2 3 3", "3 3 3 4", "3 3 3 3 4 4", "3 3 3 LJ BJ"],
        ),
        (None, ["3 3 3 4 4 4 5 5", "3 3 5 5", "3 3 3 3 4 4 4 4", "3 3 4 5", ""]),
    ],
)
def test_forms(form, texts):
    assert {play(text) and play(text).form for text in texts} == {form}


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("BJ", "LJ"),
        ("4 4 4 3 3", "3 3 3 2 2"),
        ("3 3 3 3", "2 2 2 2 A"),
        ("4 4 4 4", "3 3 3 3"),
        ("A 2 LJ", "K A 2"),
    ],
)
def test_what_beats_what(higher, lower):
    assert play(higher).beats(play(lower))
    assert not play(lower).beats(play(higher))
    assert not play(higher).beats(play(higher))


@pytest.mark.parametrize("number", range(40))
def test_the_generator_agrees_with_trying_every_subset(number):
    rng = random.Random(number)
    low = rng.randrange(0, 40, 4)
    ranks = ranks_of(tuple(sorted(rng.sample(DECK[low : low + rng.choice([16, 24, 54])], 14))))
    subsets = {subset for size in range(1, 15) for subset in itertools.combinations(ranks, size)}
    assert sorted(plays_in(counts_of(ranks))) == sorted(filter(None, map(classify, subsets)))
