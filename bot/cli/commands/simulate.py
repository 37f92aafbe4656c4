"""`paizhuo simulate`: many hands, on every core, with a progress bar."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track

from bot.cli.arguments import CORES, game_named, options_given
from bot.cli.commands import strength
from bot.cli.output import Failure, failing_cleanly
from bot.games import GAMES
from bot.present.i18n import _
from bot.simulation.duplicate_deals import Contest, PlayerFailed, play_deal
from bot.simulation.invariants import Audit, audit, seed_for
from storage.models import Level

T = TypeVar("T")

_SHOWN_FAULTS = 5


app = typer.Typer()


@app.command(help=_("Play many hands to check what must always hold, or with --player to measure strength."))
def simulate(
    game: Annotated[str, typer.Argument(help=_("One game only."))] = "",
    hands: Annotated[int, typer.Option(min=1, help=_("How many hands to play."))] = 1000,
    seed: Annotated[int, typer.Option(help=_("The same seed plays the same hands."))] = 0,
    jobs: Annotated[int, typer.Option(min=1, help=_("How many processes to use."))] = CORES,
    player: Annotated[str, typer.Option(help=_("The player to measure: a level, or module:function."))] = "",
    against: Annotated[str, typer.Option(help=_("Who takes the other seats (normal unless you say)."))] = "",
    room: Annotated[str, typer.Option(help=_("A named set of house rules, such as wild or three."))] = "",
    option: Annotated[
        list[str] | None, typer.Option(help=_("A house rule, as KEY=VALUE. Repeat it for more."))
    ] = None,
    fixed_call: Annotated[
        bool, typer.Option("--fixed-call", help=_("Skip the bidding, and play side against side."))
    ] = False,
) -> None:
    with failing_cleanly():
        if player:
            if not game:
                raise Failure(_("Say which game to measure: {choices}.").format(choices=", ".join(GAMES)))
            game = game_named(game)
            options = options_given(game, room, option)
            measure(Contest(game, options, player, against or Level.NORMAL, seed, fixed_call), hands, jobs)
            return
        if against or room or option or fixed_call:
            raise Failure(_("--against, --room, --option and --fixed-call need --player."))
        if not check_invariants([game_named(game)] if game else list(GAMES), hands, seed, jobs):
            raise typer.Exit(1)


def measure(contest: Contest, hands: int, jobs: int) -> None:
    strength.check(contest)
    try:
        deals = list(spread(partial(play_deal, contest), -(-hands // contest.hands_a_deal), jobs))
    except PlayerFailed as error:
        raise Failure(
            _("Player “{name}” failed: {reason}").format(name=error.args[0], reason=error.args[1])
        ) from None
    print(*strength.report(contest, deals), sep="\n")


def check_invariants(games: Sequence[str], hands: int, seed: int, jobs: int) -> bool:
    started = time.perf_counter()
    audits = list(spread(partial(_audit, games, seed), hands, jobs))
    for name in games:
        own = [each for each in audits if each.game == name]
        line = _("{game}: {hands:,} hands, {won:,} of them won, {moves:,} moves")
        print(
            line.format(
                game=name,
                hands=len(own),
                won=sum(each.is_won for each in own),
                moves=sum(each.moves for each in own),
            )
        )
    broken = [each.broken for each in audits if each.broken]
    for fault in broken[:_SHOWN_FAULTS]:
        print(fault, file=sys.stderr)
    line = _("Broken invariants: {count}, in {seconds:.0f} s")
    print(line.format(count=len(broken), seconds=time.perf_counter() - started))
    return not broken


def spread(job: Callable[[int], T], count: int, jobs: int) -> Iterator[T]:
    """`job(0)` to `job(count - 1)`, in order."""
    progress = partial(track, description=_("Playing"), total=count, console=Console(stderr=True))
    if jobs == 1:
        yield from progress(map(job, range(count)))
        return
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        yield from progress(pool.map(job, range(count), chunksize=max(1, min(50, count // (8 * jobs)))))


def _audit(games: Sequence[str], seed: int, number: int) -> Audit:
    return audit(games[number % len(games)], seed_for(seed, number))
