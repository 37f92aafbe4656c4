"""Save this release's sample database and public surface, against which later versions are tested.

python -m tools.freeze_release

Run it once for each release. Never run it again for one that is out.
"""

import asyncio
import itertools
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from bot.games import GAMES
from bot.host.clock import SteppedClock
from bot.host.host import Host
from bot.host.seating import Actor
from bot.simulation.invariants import seed_for
from storage import backup, preferences, servers
from storage.database import Database
from storage.journal import Journal
from storage.models import Person, Place, Preferences, Terms
from storage.scores import ledger, ratings
from tools.surface import surface

FOLDER = Path(__file__).parent.parent / "tests" / "frozen"
GUILD = 1000
MOVES_IN = 12  # of the hands that are left in progress


async def seat(host: Host, game: str, channel_id: int, users: range) -> str:
    first, *others = (Person(user, f"玩家{user}", "zh-CN") for user in users)
    table_id = await host.open(Place(GUILD, channel_id, "zh-CN"), Terms(game, {}, 1, "normal"), first)
    for other in others:
        await host.join(table_id, other)
    await host.start(table_id, Actor(first.id))
    return table_id


async def play(host: Host, table_id: str, users: range, moves: int = 1000) -> None:
    """So many moves, or to the end of a match of one hand."""
    for _ in range(moves):
        if host.table_of(users[0]) != table_id:
            return
        user, scene = next((user, scene) for user in users if (scene := host.scene(table_id, user)).is_asked)
        assert scene.prompt
        await host.move(table_id, user, scene.prompt, GAMES[scene.terms.game].computer(scene.view))


async def fill(database: Database) -> None:
    """For each game a match in a closed season, a match since, a voided one, and a hand in progress."""
    numbers = itertools.count()
    host = Host(
        GAMES,
        Journal(database, "discord"),
        SteppedClock(),
        lambda: seed_for(0, next(numbers)),
    )
    await servers.change(
        database,
        GUILD,
        lambda server: server._replace(language="zh-CN", timezone="Asia/Shanghai"),
        time.time(),
    )
    await preferences.save(database, 1, Preferences(language="zh-TW", confirm=True))
    for stage in ("old", "new", "void", "live"):
        for index, game in enumerate(GAMES):
            users = range(4 * index + 1, 4 * index + 5)
            table_id = await seat(host, game, 2000 + index, users)
            await play(host, table_id, users, *[MOVES_IN] * (stage == "live"))
            if stage == "void":
                await ledger.void(
                    database, GUILD, (table_id, "1"), Person(1, "玩家1", "zh-CN"), "断线", time.time()
                )
        if stage == "old":
            await servers.close_season(database, GUILD, 1, time.time())
    await ratings.catch_up(database)


async def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "paizhuo.db"
        database = await Database.open(path)
        try:
            await fill(database)
        finally:
            await database.close()
        backup.back_up(path, FOLDER / f"{version('paizhuo')}.sqlite")
    listing = "".join(f"{line}\n" for line in sorted(surface()))
    (FOLDER / f"{version('paizhuo')}.surface.txt").write_text(listing, "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
