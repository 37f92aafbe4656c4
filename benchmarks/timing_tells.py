"""Measures what the timing of moves tells an observer, and what hiding it costs, on the real host.

python -m benchmarks.timing_tells

Four simulated people play as the normal computer does. Each has a habit, a median time over a decision, from
which their times vary log-normally.
"""

import argparse
import asyncio
import itertools
import statistics
import tempfile
from bisect import bisect
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.jumping_clock import JumpingClock
from bot.app import App
from bot.games import GAMES
from bot.host.timing.false_waits import FALSE_WAITS
from bot.moderation import Actor
from bot.scene import Scene
from bot.simulation.invariants import seed_for
from rules.game import Move
from storage.models import Person, Place, Terms

HABITS = (1.5, 3, 5, 8)  # seconds
SPREAD = 0.5

_USERS = range(1, len(HABITS) + 1)
_VOLUNTARY_PASSES = 0.3  # of a person's chances to pass in Jiao Er


class Step(NamedTuple):
    """A wait that the room has seen, and what ended it."""

    seconds: float
    asked: Scene | None  # nobody is, in a false wait
    move: Move | None  # that a person made


async def match(app: App, clock: JumpingClock, game: str, dice: Random) -> AsyncIterator[Step]:
    host, people = app.host, [Person(user_id, "Player", "en") for user_id in _USERS]
    table_id = await host.lobbies.open(Place(1, 1, "en"), Terms(game, {}, 1, "relaxed"), people[0])
    for person in people[1:]:
        await host.seating.join(table_id, person)
    await host.lobbies.start(table_id, Actor(people[0].id))
    while host.tables.places:
        began, move = clock.time, None
        asked = next((each for user in _USERS if (each := host.tables.scene(table_id, user)).is_asked), None)
        if asked and asked.prompt and not asked.is_automatic:
            move = GAMES[game].computer(asked.view)
            if game == "jiaoer" and dice.random() < _VOLUNTARY_PASSES:
                move = next((each for each in asked.view.mine.legal if each.verb == "pass"), move)
            clock.time += HABITS[move.seat] * dice.lognormvariate(0, SPREAD)
            await host.play.move(table_id, _USERS[move.seat], asked.prompt, move)
        else:
            await clock.step()
        yield Step(clock.time - began, asked, move)


async def matches(game: str, count: int, false_waits: float = 0, seed: int = 0) -> list[list[Step]]:
    clock, seeds = JumpingClock(), (seed_for(seed, number) for number in itertools.count())
    dice = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        app = await App.open(
            Path(folder, "db"), clock=clock, new_seed=lambda: next(seeds), dice=dice, false_waits=false_waits
        )
        played = [[step async for step in match(app, clock, game, dice)] for _ in range(count)]
        await app.close()
    return played


def waits_for_claims(steps: Sequence[Step], hands: int) -> str:
    waits = Counter(
        "false" if step.asked is None else "passed"
        for step in steps
        if step.asked is None or (step.asked.turn is None and step.move and step.move.verb == "pass")
    )
    discards = sum(step.move is not None and step.move.verb == "discard" for step in steps)
    return (
        f"a claim is passed after {waits['passed'] / discards:.1%} of discards,"
        f" and in {waits['passed'] / waits.total():.0%} of the waits that end in no claim;"
        f" a hand takes {sum(step.seconds for step in steps) / hands:.0f} s"
    )


def best_guess(steps: Sequence[Step]) -> float:
    """Return how often the best threshold on time tells a forced pass from a chosen one, averaged by person.

    The two kinds count equally, so chance is 50%. The thresholds are chosen on half of the passes.
    """
    scores = []
    for seat in range(len(HABITS)):
        own = [step for step in steps if step.asked and step.asked.seat == seat]
        forced = [step.seconds for step in own if step.move is None]
        chosen = [step.seconds for step in own if step.move and step.move.verb == "pass"]
        known, new = ((sorted(forced[half::2]), sorted(chosen[half::2])) for half in (0, 1))
        threshold = max(known[0] + known[1], key=lambda at: abs(_gap(*known, at)))
        scores.append(0.5 + _gap(*new, threshold) / (2 if _gap(*known, threshold) > 0 else -2))
    return statistics.fmean(scores)


def _gap(one: Sequence[float], other: Sequence[float], at: float) -> float:
    return bisect(one, at) / len(one) - bisect(other, at) / len(other)


async def measure(count: int) -> None:
    for share in (0, FALSE_WAITS):
        steps = [step for each in await matches("zhuoji", count, share) for step in each]
        print(f"With false waits after {share:.0%}: {waits_for_claims(steps, count)}")
    new = [step for each in range(count // 2) for step in (await matches("jiaoer", 1, seed=each))[0]]
    known = [step for each in (await matches("jiaoer", count))[1:] for step in each]
    print(f"Passes told rightly: {best_guess(new):.0%} in a first hand, {best_guess(known):.0%} later")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=400, help="of one hand each")
    asyncio.run(measure(parser.parse_args().matches))


if __name__ == "__main__":
    main()
