"""Does /calc agree with the settlements of dealt hands? `python -m benchmarks.calculator [HANDS]`

Each seat's bare tiles are typed, and its questions answered, under random options.
"""

import sys
from statistics import median

from rules.zhuoji.facts import of_state
from tests.support.calculator import dealt_hand, really_owed, said_to_be_owed


def main(hands: int) -> None:
    taps: dict[str, list[int]] = {"winners": [], "ready": [], "not ready": []}
    wrong = dict.fromkeys(taps, 0)
    for number in range(hands):
        options, state = dealt_hand(number)
        facts = of_state(state)
        for seat in state.seats if state.winners else ():
            is_ready = facts.players[seat].is_ready
            row = "winners" if seat in state.winners else "ready" if is_ready else "not ready"
            said, count = said_to_be_owed(options, state, seat)
            others = [(seat + step) % len(state.seats) for step in state.seats[1:]]
            # A hand that collects nothing is told what it pays "to each collector".
            said = [
                points if seat in facts.collectors or other in facts.collectors or points > 0 else 0
                for other, points in zip(others, said, strict=True)
            ]
            taps[row].append(count)
            if said != really_owed(state, seat):
                wrong[row] += 1
                print(f"hand {number}, seat {seat}, {row}: {said}, but really {really_owed(state, seat)}")
    for row, counts in taps.items():
        print(
            f"{row}: {wrong[row]} of {len(counts)} differ; median {median(counts)} taps, most {max(counts)}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
