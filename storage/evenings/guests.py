"""The guests that a server's evenings have had."""

from storage.database import Database
from storage.evenings.models import GUEST, Player
from storage.privacy.readers import SEES_EVENING, Reader


async def known(database: Database, reader: Reader) -> list[Player]:
    """Return the guests of the evenings that the reader may see, the most recent first."""
    rows = await database.read_named(
        # With max(), SQLite takes a guest's name from the row that has it: the latest spelling.
        "SELECT guest_name, guest_key, max(entered_at) AS latest FROM evenings"
        " JOIN evening_totals own ON evening_id = id"
        f" WHERE guild_id = :guild AND own.user_id = {GUEST} AND undone_by IS NULL AND {SEES_EVENING}"
        " GROUP BY guest_key ORDER BY latest DESC, guest_key",
        **reader.parameters,
    )
    return [Player(GUEST, name, key) for name, key, _latest in rows]
