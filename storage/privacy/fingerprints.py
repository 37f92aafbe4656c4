"""Fingerprints of deletions. One holds no id, but tells whether a given id is the one that was deleted."""

import hashlib
import secrets
import sqlite3

from storage.models import Owner

# Tables in which a person or a server can be without being among the members.
_PEOPLE = ("members", "preferences", "named_rules", "bookmarks", "pings")
_SERVERS = ("members", "servers", "named_rules", "daily_days", "daily_posts")


def new(owner: Owner) -> str:
    return _salted(secrets.token_hex(8), owner)


def store(connection: sqlite3.Connection, fingerprint: str) -> None:
    connection.execute("INSERT OR IGNORE INTO fingerprints VALUES (?)", (fingerprint,))


def stored(connection: sqlite3.Connection) -> set[str]:
    """Return the deletions that a database has been through. An older schema has no note of any."""
    if not _has_table(connection, "fingerprints"):
        return set()
    return {fingerprint for (fingerprint,) in connection.execute("SELECT fingerprint FROM fingerprints")}


def pending(connection: sqlite3.Connection, listed: set[str]) -> dict[str, Owner | None]:
    """Return the listed deletions that a database has not been through, with the owner if it knows them."""

    def ids(column: str, tables: tuple[str, ...]) -> set[int]:
        queries = (
            f"SELECT {column} FROM {each} WHERE {column} > 0"
            for each in tables
            if _has_table(connection, each)
        )
        return {found for query in queries for (found,) in connection.execute(query)}

    if not (later := listed - stored(connection)):
        return {}
    known = [*map(Owner, ids("user_id", _PEOPLE)), *(Owner(0, each) for each in ids("guild_id", _SERVERS))]
    return {
        each: next((owner for owner in known if _salted(each.partition(":")[0], owner) == each), None)
        for each in sorted(later)
    }


def _salted(salt: str, owner: Owner) -> str:
    digest = hashlib.sha256(f"{salt} {owner.user_id} {owner.guild_id}".encode()).hexdigest()
    return f"{salt}:{digest[:32]}"


def _has_table(connection: sqlite3.Connection, name: str) -> bool:
    return connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone() is not None
