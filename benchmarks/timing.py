"""Measure how long a hand takes, how much of that is the bot's, and what its waits give away.

python -m benchmarks.timing [--hands 400] [GAME...]

The people are those of `timed_hands`. They try to pass before being asked never, half of the time, or always.
The bot's seconds are those in which no person is deciding, with the time that it takes to compute. Discord's
delay is left out.

The observer knows each person's habits from half of the hands, and is scored on the other half. What they
learn is in bits a hand: how much better they predict a secret with the timing than from the table alone. In
Zhuoji the secret is who passed a claim on a discard that nobody took. In Jiao Er it is whether a person could
have beaten the play that they passed. "New" people have never been timed by the bot.
"""

import argparse
import asyncio
import math
import statistics
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from benchmarks import timed_hands
from benchmarks.timed_hands import Setup

Played: TypeAlias = dict[str, Any]

_WAITS = (0.001, 1, 1.49, 1.51, 3, 6)  # seconds between which the observer tells waits apart
_NOTICES = (0.5, 4)
_HABITS = {"never": 0, "sometimes": 0.5, "always": 1}


class Sample(NamedTuple):
    known: Hashable  # from the table alone
    timing: Hashable
    secret: bool


def bits_learned(by_hand: Sequence[Sequence[Sample]]) -> float:
    """Return what the timing adds, in bits a hand. With nothing to learn it is 0, or a little below."""
    gained = 0.0
    for half in (0, 1):
        learnt = [each for hand in by_hand[half::2] for each in hand]
        plain = Counter((each.known, each.secret) for each in learnt)
        timed = Counter(learnt)
        for known, timing, secret in (each for hand in by_hand[1 - half :: 2] for each in hand):
            before = (plain[known, secret] + 0.5) / (plain[known, True] + plain[known, False] + 1)
            seen = sum(timed[Sample(known, timing, each)] for each in (True, False))
            gained += math.log2((timed[Sample(known, timing, secret)] + 8 * before) / (seen + 8) / before)
    return gained / len(by_hand)


def unclaimed_discards(hand: Played, counts: Callable[[int, bool], bool]) -> list[Sample]:
    """The secret is whether a claim was passed, by a seat that `counts`, given if its pass was automatic."""
    answers: list[list[tuple[int, str, bool]]] = []
    is_answer = False
    for move, is_automatic in hand["moves"]:
        seat, verb, *tile = move.split()
        if tile:  # a move in turn
            is_answer = verb != "kong"
            answers += [[]] * is_answer
        elif is_answer:
            answers[-1].append((int(seat), verb, is_automatic))
    discards = (each for each in hand["seen"] if each["what"] == "DISCARD" and "until" in each)
    return [
        Sample(
            (seen["seat"], min(seen["shown"], 3), seen["wall"] // 20),
            bisect(_WAITS, seen["until"] - seen["at"]),
            any(counts(seat, is_automatic) for seat, _verb, is_automatic in given),
        )
        for seen, given in zip(discards, answers, strict=False)
        if all(verb == "pass" for _seat, verb, _is_automatic in given)
    ]


def passes(hand: Played) -> Iterator[Sample]:
    """The secret is whether a person could not have beaten the play, unless the cards played show that."""
    played_at = last = 0
    for seen in hand["seen"]:
        if "is_forced" in seen and not seen["is_evident"]:
            known = (seen["seat"], bisect(_NOTICES, last - played_at))
            yield Sample(known, bisect(_WAITS, seen["at"] - last), seen["is_forced"])
        last = seen["at"]
        played_at = last if seen["what"] == "Played" else played_at


def row(count: int, setup: Setup) -> str:
    hands = asyncio.run(timed_hands.hands(setup, count // 4 if setup.people == 1 else count))
    length = statistics.fmean(each["seconds"] + each["computing"] for each in hands)
    added = length - statistics.fmean(each["thinking"] for each in hands)
    decisions = statistics.fmean(each["decisions"] for each in hands)
    habit = next(name for name, share in _HABITS.items() if share == setup.ahead)
    cells = [f"{setup.people}{', new' * setup.are_new}", habit]
    cells += [f"{length:.0f}", f"{added:.1f}", f"{added / decisions:.2f}"]
    if setup.people > 1 and setup.game == "jiaoer":
        cells.append(f"{bits_learned([list(passes(each)) for each in hands]):.2f}")
    elif setup.people > 1:
        kinds: tuple[Callable[[int, bool], bool], ...] = (
            lambda seat, _is_automatic: seat >= setup.people,
            lambda seat, is_automatic: seat < setup.people and is_automatic,
            lambda seat, _is_automatic: seat < setup.people,
        )
        for counts in kinds:
            samples = [unclaimed_discards(each, counts) for each in hands]
            has_any = any(each.secret for hand in samples for each in hand)
            cells.append(f"{bits_learned(samples):.2f}" if has_any else "")
    return f"| {' | '.join(cells)} |"


def measure(game: str, count: int) -> None:
    setups = [Setup(game, 1)]  # who never waits long enough to pass ahead
    for setup in (Setup(game, 2), Setup(game, 4), *[Setup(game, 4, are_new=True)] * (game == "jiaoer")):
        setups += (setup._replace(ahead=share) for share in _HABITS.values())
    secrets = "of a pass" if game == "jiaoer" else "of a computer | of a pass ahead | of a person"
    print(f"{game}\n| people | ahead | a hand, s | the bot's | a decision | bits {secrets} |")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(row, count), setups):
            print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["jiaoer", "zhuoji"])
    parser.add_argument("--hands", type=int, default=400)
    arguments = parser.parse_args()
    for game in arguments.games:
        measure(game, arguments.hands)


if __name__ == "__main__":
    main()
