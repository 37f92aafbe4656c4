"""Drawing the seats for one round of an event."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random
from typing import TypeAlias

Round: TypeAlias = Sequence[Sequence[int]]

_SMALL_FIELD = 20
_CANDIDATES = 24
_SWAPS_A_PERSON = 8
_STEPS_AT_REST = 2  # for which someone who has moved stays put, so that a swap is not simply undone
# Two people cost this for each time that they have met, and a little more for having met at all, so that
# a tie goes to the seating with more new pairs. Both outweigh all the short tables of a round.
_MEETING_COST, _ACQUAINTED_COST = 10_000, 100


def draw(people: Sequence[int], seats: int, earlier: Sequence[Round], dice: Random) -> list[list[int]]:
    """Seat people at the fewest tables, as evenly as possible, with the fuller tables first.

    People meet as seldom as a short search can arrange, given the `earlier` rounds' tables. After that, the
    short tables go to those who have had the fewest. In a small field one good round can spoil the next, so
    several are drawn, and a tie goes to the one that leaves the best round to follow.
    """
    if not people:
        return []
    if len(people) > _SMALL_FIELD:
        return _search(people, seats, earlier, dice)[1]
    candidates = [_search(people, seats, earlier, dice) for _ in range(_CANDIDATES)]
    least = min(cost for cost, _ in candidates)
    best = (tables for cost, tables in candidates if cost == least)
    return min(best, key=lambda tables: _search(people, seats, [*earlier, tables], dice)[0])


def _search(
    people: Sequence[int], seats: int, earlier: Sequence[Round], dice: Random
) -> tuple[int, list[list[int]]]:
    """Return the cheapest seating found, after its cost.

    Each step gives someone who is badly seated their best swap, even one for the worse, since the way to a
    better seating often leads through such a swap.
    """
    past = [table for tables in earlier for table in tables]
    met = Counter(pair for table in past for pair in permutations(table, 2))
    times_short = Counter(person for table in past if len(table) < seats for person in table)
    order, count = dice.sample(people, len(people)), ceil(len(people) / seats)
    tables = [order[at::count] for at in range(count)]
    place = {person: at % count for at, person in enumerate(order)}
    costs = {pair: _MEETING_COST * times + _ACQUAINTED_COST for pair, times in met.items()}
    apart = {one: {other: costs.get((one, other), 0) for other in order} for one in order}
    # What each person would cost at each table, beside those who are there now.
    price = {
        one: [
            sum(map(apart[one].__getitem__, each)) + times_short[one] * (len(each) < seats) for each in tables
        ]
        for one in order
    }

    def change(one: int, other: int) -> int:
        here, there = place[one], place[other]
        moves = price[one][there] - price[one][here] + price[other][here] - price[other][there]
        return moves - 2 * apart[one][other]

    short = [person for table in tables if len(table) < seats for person in table]
    cost = sum(apart[one][other] for table in tables for one, other in combinations(table, 2))
    cost += sum(times_short[person] for person in short)
    floor = sum(sorted(times_short[person] for person in order)[: len(short)])
    least, best = cost, dict(place)
    rests_until = dict.fromkeys(order, 0)
    for step in range(_SWAPS_A_PERSON * len(order)):
        if least == floor or count == 1:
            break
        one = dice.choice([person for person in order if price[person][place[person]]])
        free = [other for other in order if place[other] != place[one] and rests_until[other] <= step]
        if not free:
            continue
        difference, _, other = min((change(one, other), dice.random(), other) for other in free)
        for person in order:
            shift = apart[person][other] - apart[person][one]
            price[person][place[one]] += shift
            price[person][place[other]] -= shift
        place[one], place[other] = place[other], place[one]
        rests_until[one] = rests_until[other] = step + 1 + _STEPS_AT_REST
        cost += difference
        if cost < least:
            least, best = cost, dict(place)
    return least, [[person for person in order if best[person] == at] for at in range(count)]
