"""Measure how long each kind of picture takes to draw and encode, and how large it is.

python -m benchmarks.pictures
"""

import random
import statistics
import time
from collections import defaultdict

from bot.games import GAMES
from bot.present.art.painter import paint
from bot.present.picture import Picture
from bot.simulation.invariants import random_options, seed_for

HANDS = 30
TARGETS = {"hand": (15, 30), "table": (60, 120), "settlement": (60, 120)}  # ms and kB


def pictures(name: str) -> dict[str, list[Picture]]:
    """Return every distinct picture, by kind, from some hands played under random options.

    Every other hand uses autoplay, which seldom wins and so fills the table with discards.
    """
    entry, found = GAMES[name], defaultdict(list)
    game = entry.rules
    for number in range(HANDS):
        state = game.start(game.deal(random_options(game, random.Random(number)), seed_for(0, number), None))
        while seats := game.waiting(state).seats:
            view = game.view(state, seats[0])
            found["hand"].append(entry.presenter.picture(view, ""))
            found["table"].append(entry.presenter.picture(game.view(state, None), ""))
            state = game.play(state, (entry.computer if number % 2 else game.autoplay)(view))
        found["settlement"].append(entry.presenter.picture(game.view(state, None), ""))
    return {kind: [each for each in dict.fromkeys(shown) if each] for kind, shown in found.items()}


def main() -> None:
    print("| game | picture | count | median ms | p99 ms | slowest ms | largest kB | target |")
    for name in GAMES:
        for kind, shown in pictures(name).items():
            for picture in shown[:: 1 if kind == "settlement" else 5]:  # sprites are drawn once, then kept
                paint(picture)
            times, sizes = [], []
            for picture in shown:
                started = time.perf_counter()
                sizes.append(len(paint(picture)) / 1000)
                times.append((time.perf_counter() - started) * 1000)
            times.sort()
            spread = f"{statistics.median(times):.1f} | {times[len(times) * 99 // 100]:.1f} | {times[-1]:.1f}"
            target = "{} ms, {} kB".format(*TARGETS[kind])
            print(f"| {name} | {kind} | {len(shown)} | {spread} | {max(sizes):.0f} | {target} |")


if __name__ == "__main__":
    main()
