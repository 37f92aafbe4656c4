"""Trains Zhuoji's hard player from random weights, and replaces the package's.

python -m tools.training.zhuoji
"""

import argparse
import time
from pathlib import Path

from bot.players.zhuoji.learned.networks import FOLDER
from tools.training.zhuoji.course import BATCHES_A_ROUND, HANDS_A_BATCH, Course, workers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=FOLDER, help="the weights' folder")
    arguments = parser.parse_args()
    arguments.to.mkdir(parents=True, exist_ok=True)

    hands_a_round, started = BATCHES_A_ROUND * HANDS_A_BATCH, time.monotonic()
    course = Course(arguments.seed, rounds=max(1, arguments.hands // hands_a_round))
    with workers() as executor:
        for done, error in enumerate(course.practise(executor), start=1):
            minutes = (time.monotonic() - started) / 60
            print(f"{done * hands_a_round:,} hands in {minutes:.0f} min: error {error:.2f}", flush=True)
    course.revise()
    course.networks.save(arguments.to)


if __name__ == "__main__":
    main()
