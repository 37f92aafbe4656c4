"""The real process over time: its memory from match to match, and how fast it restores many tables.

python -m benchmarks.endurance
"""

import argparse
import asyncio
import itertools
import random
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from bot.app import App
from bot.clock.clock import SteppedClock
from bot.games import GAMES
from bot.host.host import Host
from bot.moderation import Actor
from storage.models import Person, Place, Terms
from tools.standin.crowd import Crowd, Party
from tools.standin.observer import Observer
from tools.standin.people import FakeGuild
from tools.standin.process import Bot
from tools.standin.server import StandIn

_INTERVAL = 0.4  # seconds between a table's moves


async def growth(folder: Path, rounds: int, tables: int) -> None:
    """Play matches of one hand, each with four people whom the bot has never seen."""

    async def keep_playing(party: Party) -> None:
        for _ in range(rounds):
            crowd.renew(party)
            await party.begin(hands=1)
            await party.play(_INTERVAL, patience=5)
            if (finished := next(count)) % 100 == 0:
                megabytes = psutil.Process(bot.process.pid).memory_info().rss / 1e6
                pictured = statistics.fmean(each.has_picture for each in observer.prompts.values())
                observer.prompts.clear()
                print(f"{finished} matches: {megabytes:.1f} MB, {pictured:.0%} with pictures", flush=True)

    async with StandIn(latency=0.02, keeps_files=False) as discord, Bot(discord, folder) as bot:
        crowd, observer, count = Crowd(discord, tables), Observer(discord), itertools.count(1)
        await bot.start()
        await asyncio.gather(*map(keep_playing, crowd.parties))


async def restoring(folder: Path, tables: int) -> None:
    async with StandIn(latency=0.1) as discord, Bot(discord, folder) as bot:
        guilds = [FakeGuild(discord.backend) for _ in range(tables)]
        await bot.start()  # to register its commands
        await bot.kill()
        app = await App.open(bot.database, clock=SteppedClock(), most_tables=tables)
        await asyncio.gather(*(_half_play(app.host, *each) for each in enumerate(guilds)))
        await app.close()

        started = time.monotonic()
        await bot.start()
        answer = await guilds[-1].slash(guilds[-1].people[0], "hand")
        seconds = time.monotonic() - started
        if not answer.embeds:
            raise RuntimeError(f"The last table was not restored: {answer.content}")
        print(f"{tables} tables, {len(bot.moves())} moves: {seconds:.1f} s from launch to an answered /hand")


async def _half_play(host: Host, number: int, guild: FakeGuild) -> None:
    dice, name = random.Random(number), list(GAMES)[number % len(GAMES)]
    first, *others = (Person(user_id, "Player", "en-US") for user_id in guild.people)
    place = Place(guild.guild_id, guild.channel_id, "en-US")
    table_id = await host.lobbies.open(place, Terms(name, {}, 4, "normal"), first)
    for person in others:
        await host.seating.join(table_id, person)
    await host.lobbies.start(table_id, Actor(first.id))
    for _ in range(dice.randrange(50)):
        for user_id in guild.people:
            scene = host.tables.scene(table_id, user_id)
            if scene.is_asked and scene.prompt:
                await host.play.move(table_id, user_id, scene.prompt, dice.choice(scene.view.mine.legal))
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--restore", type=int, default=1000, help="how many tables")
    parser.add_argument("--rounds", type=int, default=80, help="of 25 matches at once")
    asked = parser.parse_args()
    if asked.restore:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(restoring(Path(folder), asked.restore))
    if asked.rounds:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(growth(Path(folder), asked.rounds, 25))


if __name__ == "__main__":
    main()
