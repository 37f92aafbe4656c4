"""Trains Jiao Er's hard player from random weights, and replaces the package's.

python -m tools.training.jiaoer
"""

import argparse
import time
from pathlib import Path

from bot.players.jiaoer import learned
from tools.training.jiaoer.course import HANDS_A_ROUND, Course

_REPORTS = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=900_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=Path(learned.__file__).parent, help="the weights' folder")
    arguments = parser.parse_args()
    arguments.to.mkdir(parents=True, exist_ok=True)

    course, started = Course(arguments.seed), time.monotonic()
    rounds = max(1, arguments.hands // HANDS_A_ROUND)
    for done in range(1, rounds + 1):
        course.round((done - 1) / rounds)
        if done == rounds or done % max(1, rounds // _REPORTS) == 0:
            course.save(arguments.to)
            minutes = (time.monotonic() - started) / 60
            print(f"{done * HANDS_A_ROUND:,} hands in {minutes:.0f} min: {course.report()}", flush=True)


if __name__ == "__main__":
    main()
