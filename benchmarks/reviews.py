"""Measures how often a review faults a player, and whether the faults cost what it charges.

python -m benchmarks.reviews jiaoer 300 normal benchmarks.baselines:jiaoer

The player takes every seat. Each fault is then played out twice on the real deal by hard players, once with
the move that was made and once with the coach's.
"""

import argparse
import statistics
from collections.abc import Iterator
from typing import NamedTuple

from bot import coach
from bot.games import GAMES, AnyEntry
from bot.players.advice import Player
from bot.replays import Replayed, replayed
from bot.simulation.duplicate_deals import estimate, player_named
from bot.simulation.invariants import seed_for
from rules.game import Move, SeatView, SecretState
from rules.record import write_record
from storage.models import Level


class Fault(NamedTuple):
    charged: float
    lost: float


def reviews(entry: AnyEntry, player: Player[SeatView], seed: bytes) -> Iterator[list[Fault]]:
    """Play a hand, and yield the faults in each seat's review of it."""
    game = entry.rules
    setup = game.deal({}, seed, None)
    _, moves = _played_out(entry, game.start(setup), player)
    hand = replayed(write_record(game.name, setup, map(str, moves)))
    if not isinstance(hand, Replayed):
        raise ValueError(hand)
    for seat in range(game.seats({})):
        faults = []
        for mistake in coach.review(hand, seat, automatic=()).mistakes:
            state = next(each for each in hand.states if game.view(each, seat) == mistake.view)
            better, made = (_points(entry, state, each.move) for each in (mistake.better, mistake.made))
            faults.append(Fault(mistake.cost, better - made))
        yield faults


def _points(entry: AnyEntry, state: SecretState, move: Move) -> int:
    end, _ = _played_out(entry, entry.rules.play(state, move), entry.players[Level.HARD])
    outcome = entry.rules.outcome(end)
    return outcome.scores[move.seat] if outcome else 0


def _played_out(
    entry: AnyEntry, state: SecretState, player: Player[SeatView]
) -> tuple[SecretState, list[Move]]:
    moves = []
    while seats := entry.rules.waiting(state).seats:
        moves.append(player(entry.rules.view(state, seats[0])))
        state = entry.rules.play(state, moves[-1])
    return state, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("hands", type=int)
    parser.add_argument("players", nargs="+", help="a level, or module:function")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.players:
        entry, player = GAMES[arguments.game], player_named(arguments.game, name)
        seeds = (seed_for(arguments.seed, number) for number in range(arguments.hands))
        found = [faults for seed in seeds for faults in reviews(entry, player, seed)]
        print(f"{name}: {sum(map(bool, found)) / len(found):.0%} of {len(found):,} reviews find a fault")
        if faults := [fault for each in found for fault in each]:
            charged, lost = (
                statistics.fmean(each.charged for each in faults),
                estimate([each.lost] for each in faults),
            )
            print(
                f"  {len(faults):,} faults: charged {charged:.2f}, lost {lost.mean:.2f} ± {lost.margin:.2f}"
            )


if __name__ == "__main__":
    main()
