"""Keeping people's decision times from match to match, so that shortcuts need not start from a guess."""

from contextlib import suppress
from dataclasses import replace

from bot.host.table.state import Table
from bot.host.timing.decision_times import Decision, DecisionKind
from storage.errors import StorageError
from storage.tables.journal import Journal


async def with_past_decisions(table: Table, journal: Journal) -> Table:
    """Give each seat that has not been timed yet its person's stored times."""
    untimed = {user_id: seat for user_id, seat in _timed_seats(table).items() if seat not in table.decisions}
    with suppress(StorageError):  # then they are guessed
        if untimed and (stored := await journal.decision_times(list(untimed))):
            past = {
                untimed[user_id]: tuple(Decision(DecisionKind(*kind), *seconds) for kind, *seconds in times)
                for user_id, times in stored.items()
            }
            return replace(table, decisions={**table.decisions, **past})
    return table


async def keep_decisions(table: Table, journal: Journal) -> None:
    times = {
        user_id: [
            (each.kind, round(each.seconds, 2), round(each.notice, 2)) for each in table.decisions[seat]
        ]
        for user_id, seat in _timed_seats(table).items()
        if seat in table.decisions
    }
    with suppress(StorageError):  # the older ones will do
        await journal.keep_decision_times(times)


def _timed_seats(table: Table) -> dict[int, int]:
    """Return the seats that people are playing, by user. Nobody watches practice, so it has none."""
    seats = enumerate(table.row.seats) if table.hand and table.policy.is_public else ()
    return {row.player.id: seat for seat, row in seats if row.player and not row.presence.is_gone}
