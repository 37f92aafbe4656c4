"""Requests that a member take a guest's evenings as their own. A guest has one at a time."""

import secrets
import sqlite3

from rules.errors import Refusal
from storage import members
from storage.database import Database
from storage.evenings import guests
from storage.evenings.models import (
    CONFIRM_SECONDS,
    GUEST,
    Asker,
    EveningReason,
    GuestOffer,
    Member,
    Player,
)
from storage.models import Place
from storage.statements import insert


async def make(database: Database, asker: Asker, place: Place, guest: Player, user_id: int) -> GuestOffer:
    """Store a request. Raises `Refusal` if one about this guest is waiting."""
    asked_by = Member(asker.person.id, asker.person.name)
    offer = GuestOffer(secrets.randbits(62), place, guest, user_id, asked_by, asker.now)

    def step(connection: sqlite3.Connection) -> None:
        about = "FROM guest_offers WHERE guild_id = ? AND guest_key = ? AND asked_at > ?"
        values = (asker.guild_id, guest.guest_key, asker.now - CONFIRM_SECONDS)
        for (asked,) in connection.execute(f"SELECT user_id {about}", values):
            raise Refusal(EveningReason.ALREADY_OFFERED, user=asked)
        row = {"id": offer.id, **place._asdict(), "guest_key": guest.guest_key, "guest_name": guest.name}
        people = {"user_id": user_id, "asked_by": asked_by.id, "asked_at": asker.now}
        connection.execute(*insert("guest_offers", row | people))
        connection.execute(*members.save_statement(asker.guild_id, asker.person))

    await database.write(step)
    return offer


async def find(database: Database, offer_id: int) -> GuestOffer | None:
    return await database.report(lambda connection: _load(connection, offer_id))


async def waiting(database: Database, asker: Asker, offer_id: int) -> GuestOffer:
    """Return a request that has yet to be answered, or raise `Refusal`."""
    return await database.report(lambda connection: _waiting(connection, asker, offer_id))


async def all_waiting(database: Database, now: float) -> list[int]:
    """Return the ids of the requests that have yet to be answered."""
    rows = await database.read("SELECT id FROM guest_offers WHERE asked_at > ?", now - CONFIRM_SECONDS)
    return [each for (each,) in rows]


async def accept(database: Database, asker: Asker, offer_id: int) -> guests.Moved:
    """Give the guest's evenings to the asker. Raises `Refusal` if the request has gone, or they have met."""

    def step(connection: sqlite3.Connection) -> guests.Moved:
        guest = _waiting(connection, asker, offer_id).guest
        return guests.merge_in(connection, asker, guest, Player(asker.person.id, asker.person.name))

    return await database.change(step)


async def delete(database: Database, offer_id: int) -> None:
    await database.write(("DELETE FROM guest_offers WHERE id = ?", (offer_id,)))


async def drop_lapsed(database: Database, now: float) -> None:
    await database.write(("DELETE FROM guest_offers WHERE asked_at <= ?", (now - CONFIRM_SECONDS,)))


def _waiting(connection: sqlite3.Connection, asker: Asker, offer_id: int) -> GuestOffer:
    offer = _load(connection, offer_id)
    if offer is None or offer.place.guild_id != asker.guild_id or asker.now >= offer.lapses_at:
        raise Refusal(EveningReason.OFFER_GONE)
    return offer


def _load(connection: sqlite3.Connection, offer_id: int) -> GuestOffer | None:
    row = connection.execute(
        "SELECT own.guild_id, channel_id, own.locale, guest_name, guest_key, own.user_id, asked_by, name,"
        " asked_at FROM guest_offers own"
        " JOIN members ON (members.guild_id, members.user_id) = (own.guild_id, asked_by) WHERE id = ?",
        (offer_id,),
    ).fetchone()
    return row and GuestOffer(
        offer_id, Place(*row[:3]), Player(GUEST, *row[3:5]), row[5], Member(*row[6:8]), row[8]
    )
