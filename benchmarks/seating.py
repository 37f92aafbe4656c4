"""Measure an event's draw against the fewest repeated meetings possible, and against a random draw.

python -m benchmarks.seating [EVENTS]

A repeat is a meeting of two people who have met before. Tables seat four, and everyone plays every round.
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations, combinations_with_replacement
from math import ceil, comb
from operator import or_
from random import Random

from bot.club.draw import Round, draw
from bot.club_scene import MOST_ENTRANTS

SEATS = 4
FIELDS = (5, 8, 9, 12, 16, 20, 28, 61, MOST_ENTRANTS)
MOST_SCHEDULES = 20_000_000
# Lines of the affine planes of orders 3, 4 and 5 seat these fields for this many rounds with no repeat.
DESIGNS = {9: 4, 16: 5, 20: 5}

Draw = Callable[[Sequence[int], int, Sequence[Round], Random], list[list[int]]]


def at_random(people: Sequence[int], seats: int, earlier: Sequence[Round], dice: Random) -> list[list[int]]:
    order, count = dice.sample(people, len(people)), ceil(len(people) / seats)
    return [order[at::count] for at in range(count)]


def repeats(rounds: Sequence[Round]) -> int:
    pairs = [frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)]
    return len(pairs) - len(set(pairs))


def event(method: Draw, field: int, rounds: int, seed: int) -> tuple[int, float]:
    """Draw every round. Return the repeats, and the slowest draw's seconds of processor time."""
    dice, slowest = Random(seed), 0.0
    earlier: list[Round] = []
    for _ in range(rounds):
        start = time.process_time()
        earlier.append(method(range(field), SEATS, earlier, dice))
        slowest = max(slowest, time.process_time() - start)
    return repeats(earlier), slowest


def seatings(people: frozenset[int], sizes: Sequence[int]) -> Iterator[int]:
    """Yield every seating at tables of these sizes, as a bit for each pair that meets."""
    if not sizes:
        yield 0
        return
    for table in combinations(sorted(people), sizes[0]):
        pairs = sum(1 << (comb(high, 2) + low) for low, high in combinations(table, 2))
        yield from (pairs | rest for rest in seatings(people.difference(table), sizes[1:]))


def fewest(field: int, rounds: int, found: int) -> tuple[int, str]:
    """Return a number of repeats that no schedule can beat, and how that is known."""
    sizes = [len(table) for table in at_random(range(field), SEATS, [], Random(0))]
    meetings = rounds * sum(comb(size, 2) for size in sizes)
    bound = max(0, meetings - comb(field, 2))
    if DESIGNS.get(field, 0) >= rounds:
        return 0, "known design"
    if field <= 12:
        every = sorted(set(seatings(frozenset(range(field)), sizes)))
        if comb(len(every) + rounds - 2, rounds - 1) <= MOST_SCHEDULES:
            middles = combinations_with_replacement(every, rounds - 2)
            before_last = {reduce(or_, each, every[0]) for each in middles}  # all first rounds are alike
            most_pairs = max((met | last).bit_count() for met in before_last for last in every)
            return meetings - most_pairs, "exhaustive"
    return bound, "bound, reached" if found == bound else "bound only"


def main(events: int) -> None:
    print("| people | rounds | fewest | known by | draw: mean, worst | events at the fewest | random: mean |")
    slowest = 0.0
    for field in FIELDS:
        for rounds in (3, 5):
            counts, times = zip(*(event(draw, field, rounds, seed) for seed in range(events)), strict=True)
            chance = statistics.mean(event(at_random, field, rounds, seed)[0] for seed in range(events))
            least, how = fewest(field, rounds, min(counts))
            slowest = max(slowest, *times)
            print(
                f"| {field} | {rounds} | {least} | {how} | {statistics.mean(counts):.1f}, {max(counts)} "
                f"| {counts.count(least) / events:.0%} | {chance:.1f} |",
                flush=True,
            )
    print(f"Slowest draw: {slowest:.2f} s")
    for field in (20, 21, 32, 40, 61, MOST_ENTRANTS):
        counts, times = zip(*(event(draw, field, 8, seed) for seed in range(5)), strict=True)
        print(f"{field} people, 8 rounds: {statistics.mean(counts):.1f} repeats, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
