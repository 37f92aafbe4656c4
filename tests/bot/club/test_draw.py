from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.club.events.draw import draw


def repeats(rounds):
    """Count the meetings of two people who have met before."""
    pairs = [frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)]
    return len(pairs) - len(set(pairs))


def rounds_of(field, rounds, seats=4, seed=1):
    earlier, dice = [], Random(seed)
    for _ in range(rounds):
        earlier.append(draw(range(field), seats, earlier, dice))
    return earlier


@pytest.mark.parametrize(
    ("field", "seats", "sizes"),
    [
        (0, 4, []),
        (1, 4, [1]),
        (4, 4, [4]),
        (5, 4, [3, 2]),
        (9, 4, [3, 3, 3]),
        (61, 4, [4] * 13 + [3] * 3),
        (7, 3, [3, 2, 2]),
        (5, 2, [2, 2, 1]),
    ],
)
def test_everyone_has_one_seat_at_the_fewest_and_most_even_tables(field, seats, sizes):
    for tables in rounds_of(field, 3, seats):
        assert [len(table) for table in tables] == sizes
        assert sorted(person for table in tables for person in table) == list(range(field))


@pytest.mark.parametrize(
    ("field", "seats", "rounds"), [(9, 3, 4), (16, 4, 5), (8, 2, 7), (28, 4, 5), (61, 4, 8), (100, 4, 8)]
)
def test_nobody_meets_twice(field, seats, rounds):
    assert repeats(rounds_of(field, rounds, seats)) == 0


@pytest.mark.parametrize(("field", "fewest"), [(5, 2), (8, 8)])  # found by trying every schedule
def test_a_tiny_field_has_the_fewest_repeats_of_any_schedule(field, fewest):
    assert repeats(rounds_of(field, 3)) == fewest


def test_short_tables_fall_to_different_people():
    short = Counter(
        each for tables in rounds_of(61, 5) for table in tables if len(table) < 4 for each in table
    )
    assert list(short.values()) == [1] * 45


def test_the_bye_goes_round_at_tables_of_two():
    assert sorted(tables[-1][0] for tables in rounds_of(5, 5, seats=2)) == [0, 1, 2, 3, 4]


def test_a_second_short_table_is_better_than_a_second_meeting():
    earlier = [[[1, 2], [3]], [[1, 3], [2]], [[1], [8, 9]], [[1], [8, 9]]]
    assert [sorted(table) for table in draw([1, 2, 3], 2, earlier, Random(1))] == [[2, 3], [1]]


def test_people_come_and_go():
    earlier, dice = [], Random(2)
    for people in (range(30), range(5, 38), range(0, 40, 2), range(40)):
        earlier.append(draw(people, 4, earlier, dice))
        assert sorted(person for table in earlier[-1] for person in table) == list(people)
    assert repeats(earlier) == 0


def test_the_seed_decides_the_draw():
    assert rounds_of(24, 3, seed=1) == rounds_of(24, 3, seed=1) != rounds_of(24, 3, seed=2)
