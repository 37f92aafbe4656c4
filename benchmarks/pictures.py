"""Measure how long each kind of picture takes to draw and encode, and how large it is.

python -m benchmarks.pictures

It paints every distinct picture of 30 hands of each game, after a warm-up that draws most sprites. They come
in the order of play, so bands of rows that a move leaves alone are reused, as they are at a table.
"""

import random
import statistics
import time
from collections import defaultdict

from bot.games import GAMES
from bot.present.art.painter import paint
from bot.present.art.picture import Picture
from bot.present.art.picture_layout import MatchFacts
from bot.simulation.invariants import random_options, seed_for, weekday_for

HANDS = 30
MATCH = MatchFacts(scores=(12, -7, 3, -8), progress="2/4", has_counter=True)


def pictures(name: str) -> dict[str, list[Picture]]:
    """Return every distinct picture, by kind, from some hands played under random options.

    Every other hand uses autoplay, which seldom wins and so fills the table with discards.
    """
    entry, found = GAMES[name], defaultdict(list)
    game = entry.rules
    for number in range(HANDS):
        options, seed = random_options(game, random.Random(number)), seed_for(0, number)
        state = game.start(game.deal(options, seed, None, weekday_for(seed)))
        while seats := game.waiting(state).seats:
            view = game.view(state, seats[0])
            found["panel"].append(entry.presenter.table_picture(view, MATCH))
            found["board"].append(entry.presenter.table_picture(game.view(state, None), MATCH))
            state = game.play(state, (entry.computer if number % 2 else game.autoplay)(view))
        if outcome := game.outcome(state):
            found["settlement"].append(entry.presenter.settlement_picture(game.view(state, None), outcome))
    return {kind: [each for each in dict.fromkeys(shown) if each] for kind, shown in found.items()}


def main() -> None:
    print("| game | picture | count | median ms | p99 ms | slowest ms | largest kB |")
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
            print(f"| {name} | {kind} | {len(shown)} | {spread} | {max(sizes):.0f} |")


if __name__ == "__main__":
    main()
