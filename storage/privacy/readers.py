"""Who may see a finished hand or an evening: its players, and those who can view its channel."""

import json
from typing import NamedTuple

from storage.database import Database
from storage.statements import Columns, insert

_CHANNELS = "SELECT value FROM json_each(:channels)"
_VIEWED = f"({_CHANNELS} UNION ALL SELECT id FROM threads WHERE parent_id IN ({_CHANNELS}))"

# Conditions on a row of `hands` or of `evenings`, with a reader's `parameters`.
SEES_HAND = (
    f"(hands.channel_id IN {_VIEWED}"
    " OR EXISTS (SELECT 1 FROM ledger played WHERE played.hand_id = hands.id AND +played.user_id = :user))"
)
SEES_EVENING = (
    f"(evenings.channel_id IN {_VIEWED} OR :user IN (entered_by, confirmed_by)"
    " OR EXISTS (SELECT 1 FROM evening_totals named"
    " WHERE named.evening_id = evenings.id AND named.user_id = :user))"
)


class Reader(NamedTuple):
    """Who is asking, and where.

    In a server they are offered that server's hands and their own practice. In a DM, where `guild_id` is
    None, they are offered any hand that they played.
    """

    guild_id: int | None
    user_id: int
    channels: frozenset[int] = frozenset()  # that they are known to be able to view

    @property
    def parameters(self) -> Columns:
        return {"guild": self.guild_id, "user": self.user_id, "channels": json.dumps(list(self.channels))}


async def remember_thread(database: Database, guild_id: int, thread_id: int, parent_id: int) -> None:
    """Note a public thread's parent, whose viewers can read the thread even after it is archived."""
    row = {"id": thread_id, "guild_id": guild_id, "parent_id": parent_id}
    await database.write(insert("threads", row, replace=True))


async def forget_thread(database: Database, thread_id: int) -> None:
    await database.write(("DELETE FROM threads WHERE id = ?", (thread_id,)))


async def threads(database: Database) -> list[int]:
    """Return the threads that have been noted, oldest first."""
    return [thread_id for (thread_id,) in await database.read("SELECT id FROM threads ORDER BY id")]
