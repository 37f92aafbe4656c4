"""Deletes a person's data, or a server's, in transactions that are short enough for moves to wait for."""

import math
import secrets
import sqlite3
from functools import partial

from rules.errors import Refusal
from storage.database import VACUUM, Database
from storage.models import Owner, Person
from storage.privacy import fingerprints, id_columns
from storage.privacy.models import PrivacyReason
from storage.scores import standings
from storage.scores.periods import running_season
from storage.tables.columns import HOLDS_SEATS
from storage.tables.models import Presence, SeatRow

_HANDS_AT_ONCE, _ROWS_AT_ONCE = 25, 200

_RECORD_DELETION = "INSERT INTO deletions DEFAULT VALUES"
_SUMS = {  # with the rest of each one's key, after the server
    "standings": "game, period, room, user_id",
    "figures": "user_id, game, name",
    "ratings": "game, user_id",
}
_SERVER_ROWS = (
    "events",
    "planned_tables",
    "queued",
    "evenings",
    "guest_offers",
    "scorepads",
    "rerating",
    "seasons",
    "servers",
    "named_rules",
    "threads",
    "messages",
    "greetings",
    "departures",
    "drafts",
    "daily_posts",
    "daily_days",
)
_UNFINISHED = "SELECT id FROM tables WHERE status != 'closed' AND +guild_id = :guild"
_STILL_PLAYING = (
    "SELECT id FROM tables CROSS JOIN seats ON id = table_id WHERE +user_id = ?"
    f" AND {HOLDS_SEATS} AND NOT (presence IN ('left', 'kicked') AND held_since)"
)
# So that neither a rematch nor an adjourned match waits for them.
_GONE = "presence = iif(presence = 'kicked', presence, 'left'), shown = iif(shown = 'kicked', shown, 'left')"
_VOIDED_HERE = "(SELECT guild_id FROM ledger WHERE hand_id = voids.hand_id) = :guild"
_EVENT_HERE = "(SELECT guild_id FROM events WHERE id = event_id) = :guild"
_PAD_HERE = "pad_id IN (SELECT id FROM scorepads WHERE guild_id = :guild)"
_ANONYMISE = (
    # A void's reason is free text, and may well name them.
    f"UPDATE voids SET reason = '' WHERE {_VOIDED_HERE} AND (user_id = :user"
    " OR EXISTS (SELECT 1 FROM ledger WHERE hand_id = voids.hand_id AND +user_id = :user))",
    "UPDATE voids SET reason = '' WHERE instr(reason, :user)",  # as a mention does
    f"UPDATE voids SET user_id = :alias WHERE user_id = :user AND {_VOIDED_HERE}",
    # A match that may yet be rated needs its own rows, and the rating to go on from.
    "UPDATE ledger SET user_id = :alias WHERE +user_id = :user"
    f" AND hand_id IN (SELECT id FROM hands WHERE table_id IN ({_UNFINISHED}))",
    "UPDATE placings SET user_id = :alias WHERE guild_id = :guild AND user_id = :user AND (game, match_id) IN"
    " (SELECT game, max(match_id) FROM placings WHERE guild_id = :guild AND user_id = :user GROUP BY game)",
    f"UPDATE seats SET user_id = :alias, {_GONE} WHERE +user_id = :user AND table_id IN ({_UNFINISHED})",
    f"UPDATE tables SET host_id = :alias WHERE +host_id = :user AND id IN ({_UNFINISHED})",
    f"DELETE FROM entrants WHERE user_id = :user AND {_EVENT_HERE}"
    " AND event_id NOT IN (SELECT event_id FROM draws WHERE user_id = :user)",
    f"UPDATE entrants SET user_id = :alias, checked_in = NULL WHERE user_id = :user AND {_EVENT_HERE}",
    f"UPDATE draws SET user_id = :alias WHERE user_id = :user AND {_EVENT_HERE}",
    "UPDATE events SET organiser_id = 0 WHERE organiser_id = :user",
    "DELETE FROM evenings WHERE guild_id = :guild AND confirmed_by IS NULL"
    " AND (entered_by = :user OR id IN (SELECT evening_id FROM evening_totals WHERE user_id = :user))",
    "DELETE FROM guest_offers WHERE asked_by = :user",
    "UPDATE evening_totals SET user_id = :alias WHERE user_id = :user"
    " AND (SELECT guild_id FROM evenings WHERE id = evening_id) = :guild",
    *(
        f"UPDATE evenings SET {role} = :alias WHERE {role} = :user AND guild_id = :guild"
        for role in ("entered_by", "confirmed_by", "undone_by")
    ),
    *(
        f"UPDATE scorepads SET {role} = :alias WHERE {role} = :user AND guild_id = :guild"
        for role in ("opened_by", "undone_by")
    ),
    f"UPDATE scorepad_players SET user_id = :alias WHERE user_id = :user AND {_PAD_HERE}",
    f"UPDATE scorepad_hands SET entered_by = :alias WHERE entered_by = :user AND {_PAD_HERE}",
    "INSERT OR IGNORE INTO erasures VALUES (:user, :guild, :alias)",
    "INSERT OR IGNORE INTO members (guild_id, user_id, name, locale, last_season)"
    " SELECT :guild, :alias, '', '', :season - 1 WHERE :guild",
    "UPDATE members SET name = '', locale = '' WHERE user_id = :user AND guild_id = :guild",
    # A closed season stays as it closed.
    "UPDATE standings SET user_id = :alias WHERE guild_id = :guild AND user_id = :user"
    " AND period LIKE 'season %' AND period != 'season ' || :season",
    *(f"DELETE FROM {table} WHERE user_id = :user AND guild_id = :guild" for table in _SUMS),
)
# What a keen player has thousands of: how to find each row with its alias, and how to change it.
_HISTORY = (
    (
        "SELECT alias, guild_id, user_id, game, match_id"
        " FROM erasures CROSS JOIN placings USING (guild_id, user_id) WHERE user_id = :user",
        "UPDATE placings SET user_id = ? WHERE (guild_id, user_id, game, match_id) = (?, ?, ?, ?)",
    ),
    (
        "SELECT alias, id FROM erasures CROSS JOIN ledger USING (guild_id, user_id) WHERE user_id = :user",
        "UPDATE ledger SET user_id = ? WHERE id = ?",
    ),
    (
        "SELECT alias, id, seat FROM seats CROSS JOIN tables ON id = table_id"
        " CROSS JOIN erasures USING (guild_id, user_id) WHERE user_id = :user AND status = 'closed'",
        f"UPDATE seats SET user_id = ?, {_GONE} WHERE (table_id, seat) = (?, ?)",
    ),
    (
        "SELECT alias, id FROM tables CROSS JOIN erasures USING (guild_id)"
        " WHERE host_id = :user AND user_id = :user AND status = 'closed'",
        "UPDATE tables SET host_id = ? WHERE id = ?",
    ),
)


async def erase_person(database: Database, user_id: int) -> None:
    """Delete a person's data in every server. Raises `Refusal` if they are still playing, or have none.

    Their practice and daily deals are deleted. Hands played in a server stay, under a random id and no name.
    """
    await begin(database, user_id)
    await finish(database)


async def begin(database: Database, user_id: int) -> None:
    """Delete a person's data, leaving the rest of a long history to `finish`. See `erase_person`.

    An open table that names them must be loaded again afterwards, or it would write them back.
    """

    def erase(connection: sqlite3.Connection) -> None:
        _require_erasable(connection, user_id)
        _begin(connection, user_id)
        fingerprints.store(connection, fingerprints.new(Owner(user_id)))

    await database.write(erase)


async def tables_in_the_way(database: Database, owner: Owner) -> list[str]:
    """Return the tables that would keep a person's or a server's data from being deleted."""
    in_server = "SELECT id FROM tables WHERE guild_id = ? AND status != 'closed'"
    rows = await database.read(in_server if owner.guild_id else _STILL_PLAYING, max(owner))
    return [table_id for (table_id,) in rows]


async def erase_again(database: Database, fingerprint: str, owner: Owner | None, now: float) -> None:
    """Repeat a deletion in a backup from before it. With no `owner`, the backup has nothing to delete."""
    if owner and owner.guild_id:
        await _erase_server(database, owner.guild_id, now, fingerprint)
    elif owner:
        await database.write(partial(_begin, user_id=owner.user_id))
        await finish(database)
    await database.write(partial(fingerprints.store, fingerprint=fingerprint))


async def finish(database: Database) -> None:
    """Finish every deletion that has begun. It is safe to interrupt. Until then, no match is rated again."""
    while await database.change(_finish_some):
        pass


async def check_erasable(database: Database, user_id: int) -> None:
    """Raise the `Refusal` that `erase_person` would."""
    await database.report(partial(_require_erasable, user_id=user_id))


def erased_seat(seat: SeatRow, alias: int | None) -> SeatRow:
    """Return a finished table's seat as `finish` will leave it, if its person has been given an alias."""
    if not alias:
        return seat
    seat = seat._replace(person=Person(alias, "", ""))
    return seat if seat.presence.is_gone else seat.with_presence(Presence.LEFT)


async def erase_server(database: Database, guild_id: int, now: float) -> None:
    """Delete a server's data. An unfinished table stays, since the bot must just have been invited back."""
    await _erase_server(database, guild_id, now, fingerprints.new(Owner(guild_id=guild_id)))


async def _erase_server(database: Database, guild_id: int, now: float, fingerprint: str) -> None:
    def erase(connection: sqlite3.Connection) -> None:
        for table in ("entrants", "draws"):
            connection.execute(
                f"DELETE FROM {table} WHERE event_id IN (SELECT id FROM events WHERE guild_id = ?)",
                (guild_id,),
            )
        for table in (*_SUMS, *_SERVER_ROWS):
            connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        connection.execute(
            "DELETE FROM members WHERE guild_id = :guild AND user_id NOT IN"
            " (SELECT user_id FROM seats JOIN tables ON id = table_id WHERE guild_id = :guild AND user_id"
            "  UNION SELECT user_id FROM ledger WHERE guild_id = :guild AND user_id)",
            {"guild": guild_id},
        )
        for table in ("direct_channels", "decision_times", "pings"):
            connection.execute(f"DELETE FROM {table} WHERE user_id NOT IN (SELECT user_id FROM members)")
        connection.execute(_RECORD_DELETION)
        fingerprints.store(connection, fingerprint)
        standings.rebuild(connection, guild_id, now)

    await database.write(("UPDATE departures SET is_begun = 1 WHERE guild_id = ?", (guild_id,)))
    while await database.change(partial(_drop_some, condition="guild_id = ?", value=guild_id)):
        pass
    for table, key in _SUMS.items():
        while await database.change(partial(_drop_sums, table=table, key=key, guild_id=guild_id)):
            pass
    await database.write(erase)


async def scrub(database: Database, most_bytes: float = math.inf) -> bool:
    """Rewrite the file after a deletion, unless it is larger than this. Returns whether it is now clean.

    `secure_delete` zeroes a deleted row, but not the copies that were left in spare space as pages split.
    """
    ((last, size),) = await database.read(
        "SELECT (SELECT max(id) FROM deletions), page_count * page_size"
        " FROM pragma_page_count, pragma_page_size"
    )
    if last is None or size > most_bytes:
        return last is None
    await database.write(VACUUM)
    await database.write(("DELETE FROM deletions WHERE id <= ?", (last,)))
    return True


def _require_erasable(connection: sqlite3.Connection, user_id: int) -> None:
    if connection.execute(_STILL_PLAYING, (user_id,)).fetchone():
        raise Refusal(PrivacyReason.STILL_SEATED)
    stored = " UNION ALL ".join(
        f"SELECT 1 FROM {table} WHERE {column} = :user" for table, column in id_columns.OF_PEOPLE
    )
    if not connection.execute(stored, {"user": user_id}).fetchone():
        raise Refusal(PrivacyReason.NOTHING_STORED)


def _begin(connection: sqlite3.Connection, user_id: int) -> None:
    for table in id_columns.OWN_ROWS:
        connection.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    for column, nobody in (("proposer_id", 0), ("changed_by", -1)):
        connection.execute(f"UPDATE planned_tables SET {column} = ? WHERE {column} = ?", (nobody, user_id))
    for table in id_columns.ASKED:
        connection.execute(f"UPDATE {table} SET asked_by = -1 WHERE asked_by = ?", (user_id,))
    connection.execute("DELETE FROM drafts WHERE instr(body, ?)", (user_id,))  # a void's reason may name them
    connection.execute(  # so that a daily deal in play goes with their practice
        "UPDATE tables SET status = 'closed', closed_at = 0"
        " WHERE channel_id = ? AND +owner = 'daily' AND status != 'closed'",
        (user_id,),
    )
    servers = connection.execute(
        "SELECT guild_id, alias FROM members LEFT JOIN erasures USING (guild_id, user_id) WHERE user_id = ?",
        (user_id,),
    ).fetchall()
    for guild_id, earlier_alias in servers:
        alias, season = earlier_alias or _alias(), running_season(connection, guild_id)
        values = {"user": user_id, "guild": guild_id, "alias": alias, "season": season}
        for statement in _ANONYMISE:
            connection.execute(statement, values)
    connection.execute(_RECORD_DELETION)
    for _ in range(len(_HISTORY) + 1):  # which is all that most people have
        _finish_some(connection)


def _finish_some(connection: sqlite3.Connection) -> bool:
    """Do one batch of the deletions under way. Return False if there were none."""
    pending = connection.execute("SELECT user_id FROM erasures").fetchone()
    if pending is None:
        return False
    (user_id,) = pending
    values = {"user": user_id}
    if _drop_some(connection, "channel_id = ? AND +guild_id = 0", user_id):  # their practice
        return True
    for select, update in _HISTORY:
        if rows := connection.execute(f"{select} LIMIT {_ROWS_AT_ONCE}", values).fetchall():
            connection.executemany(update, rows)
            return True
    # A member with a name has come back since. For the others, a void meanwhile may have counted sums again.
    gone = "SELECT guild_id FROM members WHERE user_id = :user AND name = ''"
    for table in (*_SUMS, "members"):
        connection.execute(f"DELETE FROM {table} WHERE user_id = :user AND guild_id IN ({gone})", values)
    connection.execute("DELETE FROM erasures WHERE user_id = :user", values)
    connection.execute(_RECORD_DELETION)
    return True


def _alias() -> int:
    """Return a random negative id, to replace that of a deleted person."""
    return -1 - secrets.randbits(62)


def _drop_some(connection: sqlite3.Connection, condition: str, value: int) -> bool:
    """Delete one batch of closed tables that meet an SQL condition. Return whether more may remain."""
    dropped, hands = 0, "SELECT id FROM hands WHERE table_id = ?"
    while dropped < _HANDS_AT_ONCE:
        table = connection.execute(
            f"SELECT id FROM tables WHERE {condition} AND status = 'closed'", (value,)
        ).fetchone()
        if table is None:
            return False
        for child in ("moves", "ledger", "voids"):
            connection.execute(f"DELETE FROM {child} WHERE hand_id IN ({hands})", table)
        connection.execute(
            "DELETE FROM placings WHERE match_id = (SELECT id FROM matches WHERE table_id = ?)", table
        )
        dropped += 1 + connection.execute("DELETE FROM hands WHERE table_id = ?", table).rowcount
        for child in ("matches", "seats", "invitations", "barred"):
            connection.execute(f"DELETE FROM {child} WHERE table_id = ?", table)
        connection.execute("DELETE FROM tables WHERE id = ?", table)
    return True


def _drop_sums(connection: sqlite3.Connection, table: str, key: str, guild_id: int) -> bool:
    """Delete one batch of a server's rows in one of `_SUMS`. Return whether there were any."""
    batch = f"SELECT guild_id, {key} FROM {table} WHERE guild_id = ? LIMIT {_ROWS_AT_ONCE}"
    deleted = connection.execute(f"DELETE FROM {table} WHERE (guild_id, {key}) IN ({batch})", (guild_id,))
    return deleted.rowcount > 0
