"""Measures how often the first release's hard player wins its 包, against three defenders of one kind.

python -m benchmarks.bao_defence 1000 hard benchmarks.first_release:jiaoer
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

from benchmarks import first_release
from bot.players.jiaoer.hand_splitting import PLANS, packed_cards
from bot.simulation.duplicate_deals import estimate, player_named
from bot.simulation.invariants import seed_for
from rules.game import Move
from rules.jiaoer.game import JiaoEr
from rules.jiaoer.state import State

_GAME = JiaoEr()
_HOPELESS = 2.0  # a burden at which that player never bids 包, so it need not be asked


def contracts(seed: int) -> Iterator[State]:
    """Yield deals in which it opens with 包, and the others pass."""
    for number in count():
        state = _GAME.start(_GAME.deal({}, seed_for(seed, number), None))
        seat = state.turn
        if PLANS[packed_cards(state.hands[seat])].burden >= _HOPELESS:
            continue
        if (bid := first_release.jiaoer(_GAME.view(state, seat))).verb == "bao":
            state = _GAME.play(state, bid)
            while state.is_bidding:
                state = _GAME.play(state, Move(state.turn, "pass"))
            yield state


def declarer_wins(state: State, defenders: str) -> bool:
    declarer, defender = state.turn, player_named(_GAME.name, defenders)
    while state.ender is None:
        player = first_release.jiaoer if state.turn == declarer else defender
        state = _GAME.play(state, player(_GAME.view(state, state.turn)))
    return state.ender == declarer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int)
    parser.add_argument("defenders", nargs="+", help="a level, or module:function")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    deals = list(islice(contracts(arguments.seed), arguments.hands))
    for defenders in arguments.defenders:
        mean, margin = estimate([declarer_wins(state, defenders)] for state in deals)
        print(f"against {defenders}, it wins {mean:.1%} ± {margin:.1%} of {len(deals):,}", flush=True)


if __name__ == "__main__":
    main()
