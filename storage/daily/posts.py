"""Stores where each server has the daily deal's card posted."""

from datetime import date

from storage.daily.models import Post
from storage.database import Database
from storage.models import Place
from storage.statements import insert


async def load(database: Database, guild_id: int) -> Post | None:
    rows = await database.read(
        "SELECT channel_id, locale, game, since FROM daily_posts WHERE guild_id = ?", guild_id
    )
    for channel_id, locale, game, since in rows:
        return Post(Place(guild_id, channel_id, locale), game, date.fromisoformat(since))
    return None


async def guild_ids(database: Database) -> list[int]:
    return [each for (each,) in await database.read("SELECT guild_id FROM daily_posts")]


async def save(database: Database, post: Post) -> None:
    row = {**post.place._asdict(), "game": post.game, "since": str(post.since)}
    await database.write(insert("daily_posts", row, replace=True))


async def remove(database: Database, guild_id: int) -> None:
    await database.write(("DELETE FROM daily_posts WHERE guild_id = ?", (guild_id,)))
