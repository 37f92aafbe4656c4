"""Checks of a database after a run, whatever was done to the bot during it."""

from pathlib import Path

from bot.replays import replayed, verified
from storage.daily.days import TABLE_OF_DEAL
from storage.database import Database
from storage.scores import ledger, ratings
from storage.tables.records import finished_records

# Weeks and months are left out, since a rebuild drops those that have passed.
_SUMS = ("standings WHERE period NOT LIKE '%-%'", "figures", "ratings", "placings")
# Finished hands that have not paid each seat once, to a sum of zero, and unfinished ones that have paid.
NOT_PAID_ONCE = (
    "SELECT hands.id FROM hands LEFT JOIN ledger ON hand_id = hands.id AND sign = 1 GROUP BY hands.id"
    " HAVING total(points) != 0 OR count(ledger.id) != (finished_at IS NOT NULL)"
    " * (SELECT count(*) FROM seats WHERE table_id = hands.table_id)"
)
# Daily deals that are not their day's, are somebody else's, are ranked, or have had a computer's help.
DEALT_OTHERWISE = (
    f"SELECT tables.id FROM daily_attempts JOIN daily_deals USING (day_id) JOIN tables ON {TABLE_OF_DEAL}"
    " JOIN hands ON hands.table_id = tables.id JOIN seats ON (seats.table_id, seats.seat) = (tables.id, 0)"
    " WHERE hands.seed != daily_deals.seed OR seats.user_id != daily_attempts.user_id"
    " OR presence != 'playing' OR EXISTS (SELECT 1 FROM ledger WHERE hand_id = hands.id AND ranked)"
)


async def wrong_sums(database: Database, now: float) -> list[str]:
    """Return the standings, figures and ratings that a rebuild from the ledger changes."""

    async def sums() -> set[tuple[object, ...]]:
        return {(table, *row) for table in _SUMS for row in await database.read(f"SELECT * FROM {table}")}

    await ratings.catch_up(database)
    kept = await sums()
    await ledger.rebuild(database, now)
    return [f"differs from a rebuild: {row}" for row in kept ^ await sums()]


async def unsound_results(path: Path, now: float) -> list[str]:
    """Return the hands that do not verify and the `wrong_sums`, in a stopped bot's file."""
    database = await Database.open(path)
    try:
        unsound = [each for each in finished_records(path) if not verified(replayed(each)).is_sound]
        return [f"does not verify: {each['id']}" for each in unsound] + await wrong_sums(database, now)
    finally:
        await database.close()
