"""Measure how soon a newcomer wins in the practice that ends the lessons, against easy computer players.

python -m benchmarks.first_win [--matches N] [--game GAME]

The newcomer either takes the coach's first hint every time, or plays as the easy computer does. The deals
are ordinary ones. A match stops at the first win, or after as many hands as a practice has.
"""

import argparse
from typing import NamedTuple

from bot import coach
from bot.games import GAMES
from bot.lessons.courses import COURSES
from bot.policy import PRACTICE_HANDS
from bot.simulation.invariants import seed_for
from rules.game import Json
from storage.models import Level


class FirstWin(NamedTuple):
    hand: int  # counted from 1
    decisions: int  # that the newcomer had made by then


def first_win(game: str, options: Json, match: int, *, follows_hints: bool) -> FirstWin | None:
    entry, state, decisions = GAMES[game], None, 0
    rules = entry.rules
    for hand in range(1, PRACTICE_HANDS + 1):
        state = rules.start(rules.deal(options, seed_for(match, hand), state))
        while (outcome := rules.outcome(state)) is None:
            seat = rules.waiting(state).seats[0]
            view = rules.view(state, seat)
            is_decision = seat == 0 and len(view.mine.legal) > 1
            decisions += is_decision
            is_hinted = is_decision and follows_hints
            move = coach.hints(game, view)[0].move if is_hinted else entry.players[Level.EASY](view)
            state = rules.play(state, move)
        if 0 in outcome.winners:
            return FirstWin(hand, decisions)
    return None


def report(game: str, options: Json, matches: int, *, follows_hints: bool) -> None:
    wins = [
        win for each in range(matches) if (win := first_win(game, options, each, follows_hints=follows_hints))
    ]
    by_hand = (f"{sum(win.hand <= hand for win in wins) / matches:.0%}" for hand in (1, 2, PRACTICE_HANDS))
    median = sorted(win.decisions for win in wins)[matches // 2] if 2 * len(wins) > matches else "-"
    row = (game, GAMES[game].rules.seats(options), "hints" if follows_hints else "easy", *by_hand, median)
    print("|", " | ".join(map(str, row)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=150)
    parser.add_argument("--game", choices=list(COURSES))
    arguments = parser.parse_args()
    print(f"| game | seats | plays by | wins hand 1 | by hand 2 | by hand {PRACTICE_HANDS} | decisions |")
    for game in [arguments.game] if arguments.game else COURSES:
        gentler = COURSES[game].gentler
        for options in [gentler, {}] if gentler else [{}]:
            for follows_hints in (True, False):
                report(game, options, arguments.matches, follows_hints=follows_hints)


if __name__ == "__main__":
    main()
