"""Saves, lists and deletes the house rules that people and servers keep under a name."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

from rules.errors import Refusal
from storage.database import Database
from storage.models import HouseRules, Owner
from storage.settings.models import MOST_NAMED_RULES, NamedRules, SettingsReason
from storage.statements import insert

_COLUMNS = "id, name, game, options, guild_id"
_OF_OWNER = f"SELECT {_COLUMNS} FROM named_rules WHERE user_id = ? AND guild_id = ?"


async def available(database: Database, user_id: int, guild_id: int | None) -> list[NamedRules]:
    """Return a person's own rules and then those of the server that they are in, each in order of name."""
    rows = await database.read(
        f"{_OF_OWNER} UNION ALL {_OF_OWNER} ORDER BY guild_id, name",
        *Owner(user_id=user_id),
        *Owner(guild_id=guild_id or 0),
    )
    return list(map(_parse, rows))


async def add(
    database: Database, owner: Owner, name: str, rules: HouseRules, key: Callable[[str], str]
) -> NamedRules:
    """Save rules under a name, unless the owner has that name already. Return whatever then has the name.

    Two names are the same if their `key` is. Raises `Refusal` if the owner has no room for another.
    """

    def write(connection: sqlite3.Connection) -> NamedRules:
        saved = list(map(_parse, connection.execute(_OF_OWNER, owner)))
        if namesake := next((each for each in saved if key(each.name) == key(name)), None):
            return namesake
        if len(saved) >= MOST_NAMED_RULES:
            raise Refusal(SettingsReason.TOO_MANY_NAMED_RULES, most=MOST_NAMED_RULES)
        return _insert(connection, owner, name, rules)

    return await database.change(write)


async def replace(database: Database, rules_id: int, rules: HouseRules) -> NamedRules | None:
    """Give a name other rules, or return None if it has gone.

    The result has a new id, so that a question about the old rules cannot replace or delete the new.
    """

    def write(connection: sqlite3.Connection) -> NamedRules | None:
        old = connection.execute(
            "SELECT user_id, guild_id, name FROM named_rules WHERE id = ?", (rules_id,)
        ).fetchone()
        if old is None:
            return None
        user_id, guild_id, name = old
        connection.execute("DELETE FROM named_rules WHERE id = ?", (rules_id,))
        return _insert(connection, Owner(user_id, guild_id), name, rules)

    return await database.change(write)


async def delete(database: Database, rules_id: int) -> None:
    await database.write(("DELETE FROM named_rules WHERE id = ?", (rules_id,)))


def _insert(connection: sqlite3.Connection, owner: Owner, name: str, rules: HouseRules) -> NamedRules:
    row = {**owner._asdict(), "name": name, "game": rules.game, "options": json.dumps(rules.options)}
    rules_id = connection.execute(*insert("named_rules", row)).lastrowid or 0
    return NamedRules(rules_id, name, rules, is_shared=bool(owner.guild_id))


def _parse(row: Sequence[Any]) -> NamedRules:
    rules_id, name, game, options, guild_id = row
    return NamedRules(rules_id, name, HouseRules(game, json.loads(options)), is_shared=bool(guild_id))
