"""Measures how often the better player tops the week in the daily deal, under three ways of scoring.

python -m benchmarks.daily_scoring --weeks 200 --cache ../daily-points.jsonl

Each week has seven days of its own deals, which the bot's own chooser picks under the default rules. `normal`
and `easy` each play every deal from the person's seat against hard players, and a week is the best five days.
`normal` tops it only with a higher total, so a tie counts against it. No deal is used twice, so
weeks are independent, and the intervals are Wilson's at 95%.

On three days a week, all three levels also play one of the deals that the chooser turned down. The chooser
never runs `normal` or `easy`, but its weights and the scoring were picked on a separate sample of 400 Zhuoji
and 650 Jiao Er deals, which those two did play.

The points are added to the cache after each week, so a run that is stopped goes on from there. Delete the
cache after a change to the chooser or the players. The scorings can be changed without playing again.
"""

import argparse
import json
import math
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, product, starmap
from pathlib import Path
from typing import NamedTuple

from bot.daily.deals import Playthrough, chosen_deals, first_choice, play_out
from bot.games import GAMES, AnyEntry
from bot.players.advice import Advice, Player
from bot.simulation.duplicate_deals import estimate
from bot.simulation.invariants import seed_for
from rules.daily import DEALS, deal_score, week_score
from rules.game import Move, SeatView
from storage.models import Level

_DAYS = 7
_UNCHOSEN = 3  # deals a week

# Each scores a deal from a player's points and the coach's.
SCORINGS: dict[str, Callable[[int, int], int]] = {
    "as shipped": deal_score,
    "points over the coach, with no limit": lambda points, coach: points - coach,
    "2 for beating the coach, 1 for matching it": lambda points, coach: (points > coach) + (points >= coach),
}


class Points(NamedTuple):
    """What each level made of one deal."""

    coach: int
    normal: int
    easy: int


class Week(NamedTuple):
    chosen: list[Points]  # day after day
    unchosen: list[Points]
    seconds: list[float]  # of CPU, for each day's choice


def played_week(entry: AnyEntry, number: int) -> Week:
    game, options = entry.rules, entry.duplicate
    seeds = (seed_for(number, each) for each in count())
    chosen, unchosen, seconds = [], [], []
    for _ in range(_DAYS):
        offered: list[bytes] = []
        started = time.process_time()
        deals = chosen_deals(entry, options, 1, partial(_offer, seeds, offered))
        seconds.append(time.process_time() - started)
        chosen += deals
        unchosen.append(next(seed for seed in offered if all(seed != deal.seed for deal in deals)))
    del unchosen[_UNCHOSEN:]

    starts = [
        game.start(game.deal(options, seed, None, 1)) for seed in [*(d.seed for d in chosen), *unchosen]
    ]
    normal, easy = (
        [Playthrough(start, partial(_as_level, entry.players[level])) for start in starts]
        for level in (Level.NORMAL, Level.EASY)
    )
    coached = [Playthrough(start, first_choice) for start in starts[len(chosen) :]]
    play_out(entry, normal + easy + coached)
    coach_points = [deal.coach_points for deal in chosen] + [hand.points for hand in coached]
    points = [
        Points(coach, a.points, b.points) for coach, a, b in zip(coach_points, normal, easy, strict=True)
    ]
    return Week(points[: len(chosen)], points[len(chosen) :], seconds)


def _offer(seeds: Iterator[bytes], offered: list[bytes]) -> bytes:
    offered.append(next(seeds))
    return offered[-1]


def _as_level(player: Player[SeatView], view: SeatView, rated: list[Advice]) -> Move:
    return player(view)


def weeks_by_game(wanted: int, cache: Path) -> dict[str, list[Week]]:
    """Return each game's first weeks, playing those that are not in the cache."""
    weeks: dict[str, list[Week]] = {game: [] for game in GAMES}
    lines = cache.read_text("utf-8").splitlines() if cache.exists() else []
    for game, chosen, unchosen, seconds in map(json.loads, lines):
        weeks[game].append(Week(list(starmap(Points, chosen)), list(starmap(Points, unchosen)), seconds))
    for number, game in product(range(wanted), GAMES):
        if number == len(weeks[game]):
            weeks[game].append(played_week(GAMES[game], number))
            with cache.open("a", encoding="utf-8") as file:
                print(json.dumps([game, *weeks[game][-1]]), file=file)
    return {game: played[:wanted] for game, played in weeks.items()}


def total(week: Week, level: str, scoring: Callable[[int, int], int]) -> int:
    scores = [scoring(getattr(deal, level), deal.coach) for deal in week.chosen]
    return week_score(sum(scores[at : at + DEALS]) for at in range(0, len(scores), DEALS))


def share(flags: list[bool]) -> str:
    """Give the share that are true, with its interval."""
    size, hits, z = len(flags), sum(flags), 1.96
    middle = (hits + z**2 / 2) / (size + z**2)
    margin = z * math.sqrt(hits * (size - hits) / size + z**2 / 4) / (size + z**2)
    return f"{hits / size:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"


def report(weeks: list[Week]) -> Iterator[str]:
    for name, scoring in SCORINGS.items():
        leads = [total(week, "normal", scoring) - total(week, "easy", scoring) for week in weeks]
        yield f"{name}: normal tops easy in {share([lead > 0 for lead in leads])}, and {leads.count(0)} tie"
    for kind in "chosen", "unchosen":
        deals: list[Points] = [deal for week in weeks for deal in getattr(week, kind)]
        mean, margin = estimate([deal.normal - deal.easy] for deal in deals)
        yield f"{len(deals):,} {kind}: the levels' points differ on {share([len(set(d)) > 1 for d in deals])}"
        yield f"  normal's and easy's on {share([deal.normal != deal.easy for deal in deals])}"
        yield f"  normal makes {mean:+.2f} ± {margin:.2f} more than easy"
    seconds = sorted(each for week in weeks for each in week.seconds)
    yield (
        f"seconds of CPU to choose a day's deals: mean {statistics.fmean(seconds):.2f}, "
        f"p99 {seconds[len(seconds) * 99 // 100]:.2f}, longest {seconds[-1]:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--weeks", type=int, default=200)
    parser.add_argument("--cache", type=Path, required=True, help="a file for the points")
    arguments = parser.parse_args()
    for game, weeks in weeks_by_game(arguments.weeks, arguments.cache).items():
        print(f"{game}, {len(weeks)} weeks", *report(weeks), sep="\n  ")


if __name__ == "__main__":
    main()
