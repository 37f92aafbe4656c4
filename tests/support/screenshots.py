"""Screenshots of the bot's messages, taken in SimCord's preview.

    pip install 'simcord[screenshot]'
    python -m tests.support.screenshots FOLDER [LANGUAGE]

It needs `chromium` on the PATH.
"""

import asyncio
import shutil
import sys
import tempfile
from datetime import UTC, datetime
from functools import partialmethod
from pathlib import Path

import simcord
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE

from bot.games import GAMES
from bot.present.art.sprites import emoji_png
from bot.simulation.invariants import seed_for
from storage import preferences, servers
from storage.models import Preferences
from tests.support.room import Room, buttons_of

WIDTHS = {"phone": (400, 1300), "desktop": (900, 1100)}


async def shoot(room, path, channel, viewer, message):
    now = datetime.fromtimestamp(room.clock.now(), UTC)
    pieces = {piece.replace(":", "_"): piece for entry in GAMES.values() for piece in entry.presenter.pieces}
    assets = {
        f"{CDN_BASE}/emojis/{emoji.id}.png": ("emoji.png", emoji_png(pieces[emoji.name]))
        for emoji in room.env.backend.application_emojis.values()
    }
    async with room.env.preview(channel, viewers=[viewer], presentation_time=now, assets=assets) as preview:
        for name, size in WIDTHS.items():
            await preview.screenshot(
                f"{path}-{name}.png", target=message, viewport=size, allow_incomplete=True
            )


async def tour(folder, game, language="en"):
    with tempfile.TemporaryDirectory() as scratch:
        room = Room(Path(scratch) / "paizhuo.db", lambda: seed_for(0, 5))
        async with simcord.run(await room.build()) as env:
            await room.furnish(env)
            await servers.change(
                room.bot.services.database,
                room.guild.id,
                lambda server: server._replace(language=language),
                room.clock.now(),
            )
            for person in room.people:
                await preferences.save(room.app.database, person.id, Preferences(language))
            try:
                await play(room, folder, game)
            finally:
                await room.stop()


async def play(room, folder, game):
    host = room.people[0]
    await room.slash(host, "table open", game=game, hands=1)
    for guest in room.people[1:3]:
        await room.slash(guest, "table join")
    await shoot(room, folder / f"{game}-lobby", room.channel, host, room.board)
    await room.slash(room.people[3], "table join")
    await room.slash(host, "table start")
    wanted = True
    while room.is_open:
        person = room.asked()[0]
        if wanted and len(room.moves()) >= 18 and len(room.view(person).mine.legal) > 3:
            await shoot(room, folder / f"{game}-board", room.channel, host, room.board)
            await shoot(
                room, folder / f"{game}-panel", person.user.dm_channel, person.user, room.panel(person)
            )
            wanted = False
        await room.play(str(room.advice(person)))
    await shoot(room, folder / f"{game}-settlement", room.channel, host, room.board)
    for name, result in (
        ("bill", await room.click(host, room.board, next(iter(buttons_of(room.board))))),
        ("rules", await room.slash(host, "rules", game=game)),
    ):
        await shoot(room, folder / f"{game}-{name}", room.channel, host, result.response)


if __name__ == "__main__":
    BrowserType.launch = partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
    )
    Path(sys.argv[1]).mkdir(exist_ok=True)
    for name in GAMES:
        asyncio.run(tour(Path(sys.argv[1]), name, *sys.argv[2:]))
