"""Fits the networks of Zhuoji's hard player from random weights, and replaces the package's.

python -m tools.training.zhuoji
"""

import argparse
import gc
import time
from pathlib import Path

from bot.players.zhuoji.network import WEIGHTS
from tools.training.zhuoji.fitting import BATCHES_A_ROUND, fit

_HANDS_A_BATCH = 96


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=WEIGHTS, help="the weights' file")
    arguments = parser.parse_args()

    gc.set_threshold(100_000)  # self-play makes many small objects and no cycles
    started = time.monotonic()
    for done, (networks, error) in enumerate(fit(arguments.seed, arguments.rounds, _HANDS_A_BATCH), 1):
        networks.save(arguments.to)
        hands, minutes = done * BATCHES_A_ROUND * _HANDS_A_BATCH, (time.monotonic() - started) / 60
        print(f"{hands:,} hands in {minutes:.0f} min: error {error:.2f}", flush=True)


if __name__ == "__main__":
    main()
