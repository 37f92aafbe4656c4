"""Run the tests' monkey for long: six people who use every command and button at random, through SimCord.

python -m benchmarks.monkey RUNS STEPS [FIRST_SEED]

It exits with 1 if any run ends with a problem, or logs an error.

It checks that every interaction is answered, every message is true at rest, no table or event is stuck, the
ledger sums to zero, the standings of seasons and all time equal a rebuild, and nobody has a result in a match
that they did not join.
"""

import asyncio
import logging
import sys
import tempfile
from collections import Counter
from logging.handlers import BufferingHandler
from pathlib import Path

from tests.support.monkey import Monkey
from tests.support.room import furnished


async def main(runs: int, steps: int, first_seed: int = 1) -> int:
    errors = BufferingHandler(sys.maxsize)
    errors.setLevel(logging.ERROR)
    logging.basicConfig(handlers=[errors])
    used: Counter[str] = Counter()
    problems = 0
    for seed in range(first_seed, first_seed + runs):
        with tempfile.TemporaryDirectory() as folder:
            async with furnished(Path(folder) / "paizhuo.db") as room:
                monkey = Monkey(room, seed)
                found = await monkey.run(steps) + list(map(errors.format, errors.buffer))
                ((hands, matches),) = room.sql("SELECT count(*), (SELECT count(*) FROM matches) FROM hands")
        errors.flush()
        used += monkey.used + Counter({"hands": hands, "rated matches": matches})
        problems += len(found)
        print(f"seed {seed}: {hands} hands, {len(found)} problems", *found, sep="\n  ", flush=True)
    print(", ".join(f"{name} {count}" for name, count in sorted(used.items())))
    return int(problems > 0)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(int, sys.argv[1:]))))
