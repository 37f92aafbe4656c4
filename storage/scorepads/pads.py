"""Opens, changes and closes scorepads. What a change does, and who may make it, is decided above storage."""

import json
import sqlite3
from collections.abc import Callable

from rules.errors import Refusal
from storage import members
from storage.columns import place_from
from storage.database import Database
from storage.evenings import entries
from storage.evenings.models import GUEST, Asker, Evening, Member, Player
from storage.models import HouseRules
from storage.scorepads.models import (
    IDLE_DAYS,
    MOST_IN_CHANNEL,
    MOST_IN_SERVER,
    SCOREPAD,
    Pad,
    PadHand,
    PadReason,
    Undoing,
)
from storage.statements import Columns, insert, update

_IDLE_SECONDS = IDLE_DAYS * 86400
_STANDING = "FROM scorepads WHERE guild_id = :guild AND changed_at > :since"


async def kept_by(database: Database, asker: Asker, channel_id: int) -> Pad | None:
    """Return the newest pad in a channel that the asker plays at or has opened."""
    return await database.report(lambda connection: _kept_by(connection, asker, channel_id))


async def require_room(database: Database, asker: Asker, channel_id: int) -> None:
    """Raise the `Refusal` that `open_pad` would."""
    await database.report(lambda connection: _require_room(connection, asker, channel_id))


async def open_pad(database: Database, asker: Asker, pad: Pad) -> Pad:
    """Store a new pad, or return it if it is stored already. Raises `Refusal` if there is no room for it."""

    def store(connection: sqlite3.Connection) -> Pad:
        if _load(connection, pad.id) is None:
            _require_room(connection, asker, pad.place.channel_id)
            rules = {"game": pad.rules.game, "options": json.dumps(pad.rules.options)}
            row = {"id": pad.id, **pad.place._asdict(), **rules, "opened_by": pad.opened_by}
            connection.execute(*insert("scorepads", {**row, **_changing(pad)}))
            connection.execute(*members.save_statement(asker.guild_id, asker.person))
            for seat, (user_id, name, key) in enumerate(pad.players):
                if user_id != GUEST:
                    connection.execute(*members.name_statement(asker.guild_id, user_id, name))
                line = {"seat": seat, "user_id": user_id, "guest_key": key, "guest_name": key and name}
                connection.execute(*insert("scorepad_players", {"pad_id": pad.id, **line}))
        return _standing(connection, asker, pad.id)

    return await database.change(store)


async def find(database: Database, pad_id: int) -> Pad | None:
    return await database.report(lambda connection: _load(connection, pad_id))


async def standing(database: Database, asker: Asker, pad_id: int) -> Pad:
    """Return a pad of the asker's server. Raises `Refusal` if it has been closed, or has lapsed."""
    return await database.report(lambda connection: _standing(connection, asker, pad_id))


async def all_standing(database: Database, now: float) -> list[int]:
    """Return the ids of the pads that have not lapsed."""
    rows = await database.read("SELECT id FROM scorepads WHERE changed_at > ?", now - _IDLE_SECONDS)
    return [each for (each,) in rows]


async def change(database: Database, asker: Asker, pad_id: int, step: Callable[[Pad], Pad]) -> Pad:
    """Take a step in one transaction, so that of two at once the second sees the first."""

    def store(connection: sqlite3.Connection) -> Pad:
        old = _standing(connection, asker, pad_id)
        new = step(old)._replace(changed_at=asker.now)
        connection.execute(*members.save_statement(asker.guild_id, asker.person))
        connection.execute(*update("scorepads", _changing(new), row_id=pad_id))
        connection.execute(
            "DELETE FROM scorepad_hands WHERE pad_id = ? AND number > ?", (pad_id, len(new.hands))
        )
        for number, hand in enumerate(new.hands, start=1):
            if hand not in old.hands[number - 1 : number]:
                row = {**hand._asdict(), "entered_by": hand.entered_by.id, "points": json.dumps(hand.points)}
                connection.execute(
                    *insert("scorepad_hands", {"pad_id": pad_id, "number": number, **row}, replace=True)
                )
        return _standing(connection, asker, pad_id)

    return await database.change(store)


async def close(
    database: Database, asker: Asker, pad_id: int, *, is_recorded: bool
) -> tuple[Pad, Evening | None]:
    """Delete a pad, and in the same transaction enter its totals as an evening that waits to be confirmed."""

    def store(connection: sqlite3.Connection) -> tuple[Pad, Evening | None]:
        pad, evening = _standing(connection, asker, pad_id), None
        if is_recorded and pad.can_be_recorded:
            evening = entries.store(connection, asker, pad.place, pad.totals, pad.hands[-1].entered_at)
        connection.execute("DELETE FROM scorepads WHERE id = ?", (pad_id,))
        return pad, evening

    return await database.change(store)


async def drop_lapsed(database: Database, now: float) -> None:
    """Delete the pads that have been left idle, once their cards have said so."""
    shown = "SELECT CAST(subject AS INTEGER) FROM messages WHERE kind = ?"
    lapsed = f"DELETE FROM scorepads WHERE changed_at <= ? AND id NOT IN ({shown})"
    await database.write((lapsed, (now - _IDLE_SECONDS, SCOREPAD)))


def _changing(pad: Pad) -> Columns:
    return {
        "changed_at": pad.changed_at,
        "revision": pad.revision,
        "said_dealer": pad.said_dealer,
        "undone_hand": pad.undoing and pad.undoing.number,
        "undone_by": pad.undoing and pad.undoing.by.id,
    }


def _where(asker: Asker, channel_id: int) -> Columns:
    return {"guild": asker.guild_id, "since": asker.now - _IDLE_SECONDS, "channel": channel_id}


def _kept_by(connection: sqlite3.Connection, asker: Asker, channel_id: int) -> Pad | None:
    here = f"SELECT id {_STANDING} AND channel_id = :channel ORDER BY changed_at DESC"
    found = (
        _load(connection, each) for (each,) in connection.execute(here, _where(asker, channel_id)).fetchall()
    )
    return next((pad for pad in found if pad and pad.is_kept_by(asker.person.id)), None)


def _require_room(connection: sqlite3.Connection, asker: Asker, channel_id: int) -> None:
    if _kept_by(connection, asker, channel_id):
        raise Refusal(PadReason.ALREADY_KEEPING)
    counts = f"SELECT count(*), total(channel_id = :channel) {_STANDING}"
    ((in_server, in_channel),) = connection.execute(counts, _where(asker, channel_id))
    if in_server >= MOST_IN_SERVER:
        raise Refusal(PadReason.SERVER_FULL, most=MOST_IN_SERVER)
    if in_channel >= MOST_IN_CHANNEL:
        raise Refusal(PadReason.CHANNEL_FULL, most=MOST_IN_CHANNEL)


def _standing(connection: sqlite3.Connection, asker: Asker, pad_id: int) -> Pad:
    pad = _load(connection, pad_id)
    if pad is None or pad.place.guild_id != asker.guild_id or asker.now >= pad.lapses_at:
        raise Refusal(PadReason.GONE)
    return pad


def _load(connection: sqlite3.Connection, pad_id: int) -> Pad | None:
    cursor = connection.cursor()
    cursor.row_factory = sqlite3.Row
    row = cursor.execute("SELECT * FROM scorepads WHERE id = ?", (pad_id,)).fetchone()
    if row is None:
        return None
    name_of = "(SELECT name FROM members WHERE guild_id = :guild AND user_id = {})".format
    values = {"guild": row["guild_id"], "pad": pad_id, "undoer": row["undone_by"]}
    players = connection.execute(
        f"SELECT user_id, coalesce({name_of('own.user_id')}, guest_name), guest_key FROM scorepad_players own"
        " WHERE pad_id = :pad ORDER BY seat",
        values,
    )
    hands = cursor.execute(
        f"SELECT *, {name_of('entered_by')} AS name FROM scorepad_hands WHERE pad_id = :pad ORDER BY number",
        values,
    )
    ((undoer,),) = connection.execute(f"SELECT {name_of(':undoer')}", values)
    return Pad(
        id=pad_id,
        place=place_from(row),
        rules=HouseRules(row["game"], json.loads(row["options"])),
        players=tuple(map(Player._make, players)),
        opened_by=row["opened_by"],
        changed_at=row["changed_at"],
        revision=row["revision"],
        hands=tuple(map(_hand, hands)),
        said_dealer=row["said_dealer"],
        undoing=row["undone_hand"] and Undoing(row["undone_hand"], Member(row["undone_by"], undoer)),
    )


def _hand(row: sqlite3.Row) -> PadHand:
    return PadHand._make(row[field] for field in PadHand._fields)._replace(
        entered_by=Member(row["entered_by"], row["name"]), points=tuple(json.loads(row["points"]))
    )
