"""Trains Jiao Er's hard player from random weights, and replaces the package's.

python -m tools.training.jiaoer
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from bot.players.jiaoer.learned.network import FOLDER
from tools.training.jiaoer.course import HANDS_A_ROUND, Results, report, save
from tools.training.jiaoer.workers import train
from tools.training.processes import WORKERS

_REPORTS = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_300_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=FOLDER, help="the weights' folder")
    arguments = parser.parse_args()
    arguments.to.mkdir(parents=True, exist_ok=True)

    hands_a_round, started = WORKERS * HANDS_A_ROUND, time.monotonic()
    rounds = max(1, arguments.hands // hands_a_round)
    unreported: Results = Counter()
    for done, (weights, results) in enumerate(train(arguments.seed, rounds), start=1):
        unreported += results
        if done == rounds or done % max(1, rounds // _REPORTS) == 0:
            save(weights, arguments.to)
            minutes = (time.monotonic() - started) / 60
            print(f"{done * hands_a_round:,} hands in {minutes:.0f} min: {report(unreported)}", flush=True)
            unreported.clear()


if __name__ == "__main__":
    main()
