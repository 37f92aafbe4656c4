"""`paizhuo simulate`: plays many hands in parallel, to check invariants or to measure a player."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track

from bot.cli.arguments import CORES, Options, Room, game_named, options_given
from bot.cli.output import Failure, failing_cleanly, plain
from bot.games import GAMES
from bot.present.i18n import _
from bot.present.text.refusals import quotation
from bot.simulation.duplicate_deals import Contest, Played, PlayerFailed, estimate, play_deal, player_named
from bot.simulation.fixed_contracts import BIDDING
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
    room: Room = "",
    option: Options = None,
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
    """Play at least `hands` hands, in whole deals, and print how the measured player did."""
    _check_contest(contest)
    try:
        deals = list(spread(partial(play_deal, contest), -(-hands // contest.hands_a_deal), jobs))
    except PlayerFailed as error:
        raise Failure(
            _("Player “{name}” failed: {reason}").format(name=error.args[0], reason=error.args[1])
        ) from None
    print(*_strength_report(contest, deals), sep="\n")


def _check_contest(contest: Contest) -> None:
    """Raise `Failure` if a player cannot be loaded, or if the game has no call to fix."""
    if contest.is_call_fixed and contest.game not in BIDDING:
        raise Failure(_("{game} has no bidding, so it has no call to fix.").format(game=contest.game))
    for name in (contest.player, contest.against):
        if ":" in name and str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            player_named(contest.game, name)
        except (ValueError, ImportError, AttributeError, TypeError):
            line = _(
                "There is no player “{text}”. Choose from: {choices}, or name a function as module:function."
            )
            raise Failure(line.format(text=plain(quotation(name)), choices=", ".join(Level))) from None


def _strength_report(contest: Contest, deals: Sequence[Sequence[Played]]) -> Iterator[str]:
    """Yield the report's lines: points, wins, thinking time and contracts."""
    hands = [hand for deal in deals for hand in deal]
    yield _("{game}: {player} against {against}, {hands:,} hands on {deals:,} deals").format(
        game=contest.game, player=contest.player, against=contest.against, hands=len(hands), deals=len(deals)
    )
    mean, margin = estimate([hand.points for hand in deal] for deal in deals)
    yield _("Points a hand: {mean:+.2f} ± {margin:.2f} (95%)").format(mean=mean, margin=margin)
    mean, margin = estimate([hand.is_won for hand in deal] for deal in deals)
    yield _("Hands won: {mean:.1%} ± {margin:.1%} (95%)").format(mean=mean, margin=margin)
    if times := sorted(1000 * seconds for hand in hands for seconds in hand.thinking):
        yield _("Thinking, in ms of CPU: mean {mean:.1f}, p99 {p99:.1f}, longest {most:.1f}").format(
            mean=sum(times) / len(times), p99=times[len(times) * 99 // 100], most=times[-1]
        )
    if not contest.is_call_fixed:
        yield from _contracts(contest, deals, len(hands))


def _contracts(contest: Contest, deals: Sequence[Sequence[Played]], total: int) -> Iterator[str]:
    """Yield a line for each kind of contract that the measured player declared."""
    own = [hand for deal in deals for hand in deal if hand.is_own_bid]
    line = _(
        "{contract}: declared {count:,} ({share:.1%} of all), won {won:.0%}, {mean:+.2f} ± {margin:.2f} each"
    )
    for contract in sorted({hand.contract for hand in own if hand.contract}):
        points = [hand.declarer_points for hand in own if hand.contract == contract]
        mean, margin = estimate([each] for each in points)
        yield line.format(
            contract=GAMES[contest.game].presenter.payment(contract),
            count=len(points),
            share=len(points) / total,
            won=sum(each > 0 for each in points) / len(points),
            mean=mean,
            margin=margin,
        )


def check_invariants(games: Sequence[str], hands: int, seed: int, jobs: int) -> bool:
    """Play `hands` hands, shared among `games`, and print a summary. Return True if no invariant broke."""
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
    """Yield `job(0)` to `job(count - 1)` in order, using `jobs` processes and showing a progress bar."""
    progress = partial(track, description=_("Playing"), total=count, console=Console(stderr=True))
    if jobs == 1:
        yield from progress(map(job, range(count)))
        return
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        yield from progress(pool.map(job, range(count), chunksize=max(1, min(50, count // (8 * jobs)))))


def _audit(games: Sequence[str], seed: int, number: int) -> Audit:
    return audit(games[number % len(games)], seed_for(seed, number))
