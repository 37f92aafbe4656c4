"""What a finished hand puts in the ledger."""

from bot.host.table import Table
from rules.game import Outcome
from storage.results import Result


def results_of(table: Table, outcome: Outcome) -> tuple[Result, ...]:
    users = [seat.user_id for seat in table.row.seats]
    # One person among computers is practising, which must not move the leaderboard.
    in_company = sum(user is not None for user in users) > 1
    return tuple(
        Result(
            user,
            points,
            won=seat in outcome.winners,
            ranked=in_company and user is not None,
            figures={} if user is None else table.game.figures(table.state, outcome, seat),
        )
        for seat, (user, points) in enumerate(zip(users, outcome.scores, strict=True))
    )
