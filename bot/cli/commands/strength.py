"""What `paizhuo simulate --player` reports."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.cli.output import Failure
from bot.games import GAMES
from bot.present.i18n import _
from bot.simulation.bidding import BIDDING
from bot.simulation.duplicate_deals import Contest, Played, estimate, player_named
from storage.models import Level


def check(contest: Contest) -> None:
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
            raise Failure(line.format(text=name, choices=", ".join(Level))) from None


def report(contest: Contest, deals: Sequence[Sequence[Played]]) -> Iterator[str]:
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
    """Those that the player on trial declared."""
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
