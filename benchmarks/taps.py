"""Count the taps that the hard Jiao Er player's moves would take on a panel.

python -m benchmarks.taps [HANDS]
"""

import sys
from collections import Counter

from bot.players.jiaoer import hard
from bot.present.jiaoer.keypad import keypad
from bot.present.screen import Narrow
from bot.simulation.invariants import seed_for
from rules.game import Move
from rules.jiaoer.game import JiaoEr
from rules.jiaoer.view import View


def taps_by_cards(view: View) -> dict[frozenset[str], int]:
    """Return the fewest taps for each play that the buttons lead to."""
    taps, choices, seen, count = dict[frozenset[str], int](), {""}, {""}, 0
    while choices:
        count += 1
        offered = [button.does for choice in choices for button in keypad(view, choice).moves]
        for move in (each for each in offered if isinstance(each, Move) and each.verb == "play"):
            taps.setdefault(frozenset(move.args), count)
        choices = {each.choice for each in offered if isinstance(each, Narrow)} - seen
        seen |= choices
    return taps


def main(hands: int) -> None:
    game, counts = JiaoEr(), {"leads": Counter[int](), "answers": Counter[int]()}
    for number in range(hands):
        state = game.start(game.deal({}, seed_for(0, number), None))
        while seats := game.waiting(state).seats:
            move = hard.choose(view := game.view(state, seats[0]))
            if move.verb == "play":
                taps = taps_by_cards(view)
                # Which of two plain 2s goes makes no difference.
                alike = (
                    each for each in taps if game.listed(move._replace(args=tuple(each))) == game.listed(move)
                )
                counts["answers" if view.standing else "leads"][
                    taps.get(frozenset(move.args)) or taps[next(alike)]
                ] += 1
            state = game.play(state, move)
    for name, count in counts.items():
        print(
            f"{count.total()} {name}:",
            ", ".join(f"{count[each] / count.total():.1%} in {each}" for each in sorted(count)),
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
