"""The real process over time: its memory from match to match, and how fast it restores many tables.

python -m benchmarks.endurance
"""

import argparse
import asyncio
import random
import tempfile
import time
from pathlib import Path

import psutil

from bot.app import App
from bot.games import GAMES
from bot.host.clock import SteppedClock
from bot.host.host import Host
from bot.host.seating import Actor
from storage.models import Person, Place, Terms
from tools.standin.crowd import Crowd, Party
from tools.standin.people import FakeGuild
from tools.standin.process import Bot
from tools.standin.server import StandIn


async def growth(folder: Path, rounds: int, tables: int) -> None:
    async def one_match(party: Party) -> None:
        await party.guild.begin(game=party.game, hands=1)
        await party.play(0.4, patience=5)

    async with StandIn(latency=0.02) as discord, Bot(discord, folder) as bot:
        crowd = Crowd(discord, tables)
        await bot.start()
        for number in range(1, rounds + 1):
            await asyncio.gather(*map(one_match, crowd.parties))
            megabytes = psutil.Process(bot.process.pid).memory_info().rss / 1e6
            print(f"after {number * tables} matches: {megabytes:.1f} MB", flush=True)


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
    table_id = await host.open(place, Terms(name, {}, 4, "normal"), first)
    for person in others:
        await host.join(table_id, person)
    await host.start(table_id, Actor(first.id))
    for _ in range(dice.randrange(50)):
        for user_id in guild.people:
            scene = host.scene(table_id, user_id)
            if scene.is_asked and scene.prompt and scene.view:
                await host.move(table_id, user_id, scene.prompt, dice.choice(scene.view.mine.legal))
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--restore", type=int, default=1000, help="how many tables")
    parser.add_argument("--rounds", type=int, default=20, help="of 25 matches at once")
    asked = parser.parse_args()
    if asked.restore:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(restoring(Path(folder), asked.restore))
    if asked.rounds:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(growth(Path(folder), asked.rounds, 25))


if __name__ == "__main__":
    main()
