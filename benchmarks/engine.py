"""Compare the rules engine's speed with other libraries', in one run. It needs the `bench` extra.

python -m benchmarks.engine

The engines take turns in short rounds, so that background load slows them alike. The median round counts.

Each is given hands that it has not seen, already in its own format. Ratios move by about a tenth from run to
run. RLCard and riichienv play other games, so their decisions are only a rough yardstick.
"""

import random
import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib import import_module, reload
from typing import Any

from rules.game import Game, StateT, ViewT
from rules.jiaoer.game import JiaoEr
from rules.zhuoji import fits, shapes
from rules.zhuoji.game import Zhuoji
from rules.zhuoji.tiles import WILD

ROUNDS = 9
HANDS = 4000  # a round
WARM_UP = 600_000  # hands
PLAY_SECONDS = 0.4

Pieces = tuple[int, ...]  # numbered from 0 to 107, four to a face

rng = random.Random(8)


def new_hands() -> Iterator[Pieces]:
    """Yield distinct hands of 14 tiles. Half are nearly complete, as they would be late in a hand."""
    seen = set()
    while True:
        faces = [piece // 4 for piece in rng.sample(range(108), 14)]
        if rng.random() < 0.5:
            built = [rng.randrange(27)] * 2
            for low in rng.choices(range(27), k=4):
                built += [low, low + 1, low + 2] if low % 9 < 7 and rng.random() < 0.8 else [low] * 3
            spoilt = rng.randrange(4)
            faces = faces[:spoilt] + rng.sample(built, 14 - spoilt)
        faces.sort()
        if max(map(faces.count, faces)) <= 4 and tuple(faces) not in seen:
            seen.add(tuple(faces))
            yield tuple(4 * face + at - faces.index(face) for at, face in enumerate(faces))


def packed(hand: Pieces) -> tuple[int, int, int]:
    return shapes.pack(piece // 4 for piece in hand), 0, 0


def packed_with_wilds(hand: Pieces) -> tuple[int, int, int]:
    """Return the arguments for `shapes` with ten of the hand's tiles and four wilds."""
    return shapes.pack(rng.sample([piece // 4 for piece in hand if piece // 4 != WILD], 10)), 4, 0


def counted(hand: Pieces) -> tuple[list[int]]:
    faces = [piece // 4 for piece in hand]
    return ([faces.count(face) for face in range(34)],)


def warm_up(hands: Iterator[Pieces]) -> None:
    """Fill the engine's caches, and print the time and memory that this takes."""
    batch = [packed(next(hands)) for _ in range(WARM_UP)]
    started = time.process_time()
    for each in batch:
        shapes.distance(*each)
    seconds = time.process_time() - started
    # Again on new tables, for their size: tracing would have spoilt the time.
    tracemalloc.start()
    reload(fits)
    reload(shapes)
    for each in batch:
        shapes.distance(*each)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"warm-up on {WARM_UP:,} hands: {seconds:.2f} s, {peak / 1e6:.1f} MB")


def evaluations(
    hands: Iterator[Pieces], evaluate: Callable[..., Any], form: Callable[[Pieces], Any]
) -> float:
    """Return evaluations per second. `form` converts each hand to the engine's format, outside the timing."""
    batch = [form(next(hands)) for _ in range(HANDS)]
    started = time.process_time()
    for each in batch:
        evaluate(*each)
    return HANDS / (time.process_time() - started)


def decisions(play_hand: Callable[[], int]) -> float:
    """Return decisions per second of random play, including the time to deal."""
    started, count = time.process_time(), 0
    while (seconds := time.process_time() - started) < PLAY_SECONDS:
        count += play_hand()
    return count / seconds


def our_hand(game: Game[StateT, ViewT]) -> int:
    state, count = game.start(game.deal({}, rng.randbytes(32), None)), 0
    while seats := game.waiting(state).seats:
        state = game.play(state, rng.choice(game.legal_moves(state, seats[0])))
        count += 1
    return count


def rlcard_hand(game: Any, legal: Callable[[Any], Any]) -> int:
    (state, _), count = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(rng.choice(legal(state)))
        count += 1
    return count


def riichi_hand(table: Any) -> int:
    asked, count = table.reset(), 0
    while not table.done():
        count += len(asked)
        asked = table.step({seat: rng.choice(view.legal_actions()) for seat, view in asked.items()})
    return count


def race(title: str, rivals: Mapping[str, Callable[[], float]]) -> None:
    """Measure each engine in turn, and print its rate and its ratio to the first engine's."""
    rounds = [[measure() for measure in rivals.values()] for _ in range(ROUNDS)]
    print(f"\n{title}")
    for at, name in enumerate(rivals):
        rate = statistics.median(each[at] for each in rounds)
        ratio = statistics.median(each[at] / each[0] for each in rounds)
        print(f"  {name:<22}{rate:>12,.0f} a second{ratio:>8.2f} times")


def main() -> None:
    # By name, so that type checks need none of them installed.
    agari, shanten = import_module("mahjong.agari").Agari, import_module("mahjong.shanten").Shanten
    mahjong = import_module("rlcard.games.mahjong.game").MahjongGame()
    doudizhu = import_module("rlcard.games.doudizhu.game").DoudizhuGame()
    riichi = import_module("riichienv")

    hands = new_hands()
    warm_up(hands)
    rate = partial(partial, evaluations, hands)
    race(
        "Win checks",
        {
            "mahjong": rate(agari.is_agari, counted),
            "Paizhuo": rate(shapes.is_complete, packed),
            "Paizhuo, four wilds": rate(shapes.is_complete, packed_with_wilds),
        },
    )
    race(
        "Distance to ready",
        {
            "mahjong": rate(shanten.calculate_shanten, lambda hand: (*counted(hand), True, False)),
            "Paizhuo": rate(shapes.distance, packed),
            "Paizhuo, four wilds": rate(shapes.distance, packed_with_wilds),
            "riichienv (native)": rate(riichi.calculate_shanten, lambda hand: (list(hand),)),
        },
    )
    race(
        "Random-play decisions, mahjong (different games: a rough yardstick)",
        {
            "RLCard mahjong": lambda: decisions(lambda: rlcard_hand(mahjong, mahjong.get_legal_actions)),
            "Paizhuo Zhuoji": lambda: decisions(lambda: our_hand(Zhuoji())),
            "riichienv (native)": lambda: decisions(lambda: riichi_hand(riichi.RiichiEnv())),
        },
    )
    race(
        "Random-play decisions, cards (different games: a rough yardstick)",
        {
            "RLCard Dou Dizhu": lambda: decisions(
                lambda: rlcard_hand(doudizhu, lambda at: list(at["actions"]))
            ),
            "Paizhuo Jiao Er": lambda: decisions(lambda: our_hand(JiaoEr())),
        },
    )


if __name__ == "__main__":
    main()
