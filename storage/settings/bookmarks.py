"""Remembers where each person is in each game's lessons."""

import sqlite3

from storage.database import Database
from storage.settings.models import Bookmark
from storage.statements import insert


async def load(database: Database, user_id: int) -> dict[str, Bookmark]:
    """Return a person's bookmarks by game, with the one that they moved last at the front."""
    query = "SELECT game, lesson, step, finished FROM bookmarks WHERE user_id = ? ORDER BY id DESC"
    rows = await database.read(query, user_id)
    return {game: Bookmark(lesson, step, frozenset(done.split())) for game, lesson, step, done in rows}


async def move(database: Database, user_id: int, game: str, to: Bookmark) -> None:
    """Move a person's bookmark. A lesson that they have once finished stays finished."""

    def write(connection: sqlite3.Connection) -> None:
        query = "SELECT finished FROM bookmarks WHERE user_id = ? AND game = ?"
        before = (key for (done,) in connection.execute(query, (user_id, game)) for key in done.split())
        finished = " ".join(sorted(to.finished.union(before)))
        row = {"user_id": user_id, "game": game, "lesson": to.lesson, "step": to.step, "finished": finished}
        connection.execute(*insert("bookmarks", row, replace=True))

    await database.write(write)
