"""Counts the mentions and DMs that one person causes another, and says which may be sent.

Each is a `Ping`. The limits keep anyone from using the bot to pester someone.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Sequence

from rules.errors import Refusal
from storage.chat.models import MOST_INVITATIONS, MOST_PINGS, Ping, PingReason
from storage.database import Database
from storage.settings import preferences
from storage.statements import insert

_COUNTED_SECONDS = 86400
_DROP_LAPSED = "DELETE FROM pings WHERE at <= ?"


async def check(database: Database, wanted: Sequence[Ping], now: float) -> None:
    """Raise the `Refusal` for which one of these would not be sent."""

    def query(connection: sqlite3.Connection) -> None:
        for ahead, ping in enumerate(wanted):
            if refusal := _refusal(connection, ping, now, ahead):
                raise refusal

    await database.report(query)


async def count(database: Database, topic: str, wanted: Sequence[Ping], now: float) -> set[int]:
    """Count those that may be sent in a message about a topic, and return their readers.

    Until `sent` is called, asking again counts nothing more, so a retry or a restart loses no mention.
    """

    def may_send(connection: sqlite3.Connection, ping: Ping) -> bool:
        query = "SELECT min(is_sent) FROM pings WHERE user_id = ? AND topic = ?"
        (are_all_sent,) = connection.execute(query, (ping.user_id, topic)).fetchone()
        if are_all_sent == 0:
            return True
        if (are_all_sent and ping.is_once) or ping.sender_id < 0 or _refusal(connection, ping, now):
            return False
        row = {"user_id": ping.user_id, "sender": fingerprint(ping.sender_id), "topic": topic, "at": now}
        connection.execute(*insert("pings", {**row, "is_invitation": ping.is_invitation, "is_sent": False}))
        return True

    def step(connection: sqlite3.Connection) -> set[int]:
        connection.execute(_DROP_LAPSED, (now - _COUNTED_SECONDS,))
        return {each.user_id for each in wanted if may_send(connection, each)}

    return await database.change(step)


async def sent(database: Database, topic: str, users: Iterable[int]) -> None:
    update = "UPDATE pings SET is_sent = 1 WHERE user_id = ? AND topic = ?"
    await database.write(*((update, (each, topic)) for each in users))


async def answered(database: Database, user_id: int, senders: Iterable[int]) -> None:
    """Start the count again for those to whom a person has just said yes."""
    counted = await database.read("SELECT sender FROM pings WHERE user_id = ?", user_id)
    if welcome := {sender for (sender,) in counted}.intersection(map(fingerprint, senders)):
        deletion = "DELETE FROM pings WHERE user_id = ? AND sender = ?"
        await database.write(*((deletion, (user_id, each)) for each in welcome))


async def drop_lapsed(database: Database, now: float) -> None:
    await database.write((_DROP_LAPSED, (now - _COUNTED_SECONDS,)))


def fingerprint(sender_id: int) -> str:
    """Return what is stored in place of a sender's id, which has to go if they delete their data."""
    return hashlib.sha256(f"sender {sender_id}".encode()).hexdigest()[:32]


def _refusal(connection: sqlite3.Connection, ping: Ping, now: float, ahead: int = 0) -> Refusal | None:
    """Return why a ping may not be sent, after so many others that are `ahead` of it and not yet counted."""
    to_them, invitations = connection.execute(
        "SELECT total(user_id = ?), total(is_invitation) FROM pings WHERE sender = ? AND at > ?",
        (ping.user_id, fingerprint(ping.sender_id), now - _COUNTED_SECONDS),
    ).fetchone()
    if ping.is_invitation and not preferences.read(connection, ping.user_id).invitations:
        return Refusal(PingReason.TURNED_OFF, user=ping.user_id)
    if to_them >= MOST_PINGS:
        return Refusal(PingReason.TOO_OFTEN, user=ping.user_id, most=MOST_PINGS)
    if ping.is_invitation and invitations + ahead >= MOST_INVITATIONS:
        return Refusal(PingReason.TOO_MANY_PEOPLE, most=MOST_INVITATIONS)
    return None
