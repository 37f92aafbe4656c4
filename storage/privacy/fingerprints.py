"""Fingerprints of deletions. Each is a salted hash, which holds no id but can be tested against one."""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterable

from storage.models import Owner
from storage.privacy.id_columns import OF_PEOPLE, OF_SERVERS


def new(owner: Owner) -> str:
    return _salted(secrets.token_hex(8), owner)


def store(connection: sqlite3.Connection, fingerprint: str) -> None:
    connection.execute("INSERT OR IGNORE INTO fingerprints VALUES (?)", (fingerprint,))


def stored(connection: sqlite3.Connection) -> set[str]:
    """Return the deletions that a database has been through. An older schema has no note of any."""
    if not _has_column(connection, "fingerprints", "fingerprint"):
        return set()
    return {fingerprint for (fingerprint,) in connection.execute("SELECT fingerprint FROM fingerprints")}


def pending(connection: sqlite3.Connection, listed: set[str]) -> dict[str, Owner | None]:
    """Return the listed deletions that a database has not been through, with the owner if it knows them."""

    def ids(columns: Iterable[tuple[str, str]]) -> set[int]:
        queries = (
            f"SELECT {column} FROM {table} WHERE {column} > 0"
            for table, column in columns
            if _has_column(connection, table, column)
        )
        return {found for query in queries for (found,) in connection.execute(query)}

    if not (later := listed - stored(connection)):
        return {}
    known = [*map(Owner, ids(OF_PEOPLE)), *(Owner(0, each) for each in ids(OF_SERVERS))]
    return {
        each: next((owner for owner in known if _salted(each.partition(":")[0], owner) == each), None)
        for each in sorted(later)
    }


def _salted(salt: str, owner: Owner) -> str:
    digest = hashlib.sha256(f"{salt} {owner.user_id} {owner.guild_id}".encode()).hexdigest()
    return f"{salt}:{digest[:32]}"


def _has_column(connection: sqlite3.Connection, table: str, column: str) -> bool:
    """Return whether a column exists. A backup may have an older schema."""
    query = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
    return connection.execute(query, (table, column)).fetchone() is not None
