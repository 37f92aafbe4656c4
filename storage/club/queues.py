"""Saves and loads the people who are waiting for a game."""

import json
from collections.abc import Iterator
from itertools import groupby

from storage import members
from storage.club.models import Queue, Waiter
from storage.database import Database, Statement
from storage.models import Place
from storage.statements import insert


def statements(queue: Queue) -> Iterator[Statement]:
    """Yield the writes that replace a queue's people."""
    yield "DELETE FROM queued WHERE queue_id = ?", (queue.id,)
    shared = {
        **queue.place._asdict(),
        "queue_id": queue.id,
        "game": queue.game,
        "options": json.dumps(queue.options),
        "seats": queue.seats,
    }
    for number, waiter in enumerate(queue.waiting):
        own = waiter._asdict()
        person = own.pop("person")
        yield insert("queued", {**shared, **own, "user_id": person.id, "number": number})
        yield members.save_statement(queue.place.guild_id, person)


async def load(database: Database) -> list[Queue]:
    rows = await database.read_named(
        f"SELECT queued.locale AS board_locale, {members.PERSON_COLUMNS}, queued.* FROM queued"
        " JOIN members USING (guild_id, user_id) LEFT JOIN preferences USING (user_id)"
        " ORDER BY queue_id, number"
    )
    queues = []
    for queue_id, group in groupby(rows, lambda row: row["queue_id"]):
        first, *_ = own = list(group)
        place = Place(first["guild_id"], first["channel_id"], first["board_locale"])
        waiting = (
            Waiter(
                members.person_from(row), row["expires_at"], bool(row["would_fill"]), bool(row["is_on_call"])
            )
            for row in own
        )
        options = json.loads(first["options"])
        queues.append(Queue(queue_id, place, first["game"], options, first["seats"], tuple(waiting)))
    return queues
