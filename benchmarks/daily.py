"""Have a whole server play one day's deals at once, against the real process and the stand-in.

python -m benchmarks.daily [--people 200] [--game zhuoji]

Everyone arrives within half a minute, as if the card had just been posted, and taps about every 5 s until
they have played all three deals. Ten live tables play beside them. Exits with 1 if Discord's limit is passed,
a tap is not answered in 3 s, or a result is missing.
"""

import argparse
import asyncio
import gc
import math
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.load import INTERVAL, LATENCY, keep_playing
from bot.chat.emojis import emoji_names
from rules.daily import DEALS
from tools.audits import DEALT_OTHERWISE
from tools.standin.crowd import Crowd
from tools.standin.daily import DailyPlayers
from tools.standin.observer import Observer
from tools.standin.process import Bot, until
from tools.standin.server import StandIn

_ARRIVAL_SECONDS = 30
_LIVE_TABLES = 10


async def measure(people: int, game: str, folder: Path) -> bool:
    """Print what was measured, and return whether all was well."""
    async with StandIn(latency=LATENCY, keeps_files=False) as discord, Bot(discord, folder) as bot:
        players, observer = DailyPlayers(discord, seed=0, patience=15), Observer(discord)
        crowd, guild = Crowd(discord, _LIVE_TABLES), players.guild
        users = [guild.new_people(f" {number}")[0] for number in range(people)]
        await bot.start()
        await until(lambda: len(discord.backend.application_emojis) >= len(emoji_names()))
        await guild.slash(guild.appoint_manager(), "admin daily")
        process = psutil.Process(bot.process.pid)
        began, cpu, limited = time.monotonic(), sum(process.cpu_times()[:2]), discord.counts["limited"]
        live = [asyncio.create_task(keep_playing(party)) for party in crowd.parties]

        async def arrive(at: int, user_id: int) -> None:
            await asyncio.sleep(_ARRIVAL_SECONDS * at / people)
            await players.play_day(user_id, game, INTERVAL)

        await asyncio.gather(*(arrive(at, each) for at, each in enumerate(users)))
        for task in live:
            task.cancel()
        seconds, cpu = time.monotonic() - began, sum(process.cpu_times()[:2]) - cpu
        await asyncio.sleep(3)
        megabytes = process.memory_info().rss / 1e6
        waits = sorted(each.seconds for each in players.answers)
        late = sum(observer.answered.get(key, math.inf) - at > 3 for key, at in observer.asked.items())
        ((results,),) = bot.sql("SELECT count(*) FROM ledger WHERE guild_id = 0 AND user_id")
        stored = bot.moves()
        wrong = sum(stored.get(each.prompt) != each.words for each in players.acknowledged)
        wrong += len(bot.sql(DEALT_OTHERWISE)) + bot.log.count(" ERROR ")
    too_many = sum(count for name, count in discord.counts.items() if name.startswith("429"))
    print(
        f"{people} people, {game}: {len(waits)} moves and {results} deals in {seconds:.0f} s",
        f"answered in {waits[len(waits) // 2]:.2f} s, p99 {waits[len(waits) * 99 // 100]:.2f} s",
        f"{sum(each.has_picture for each in players.answers) / len(waits):.1%} with a picture",
        f"{late} interactions unanswered at 3 s, {players.retries} tried again, {wrong} lost or wrong",
        f"{(discord.counts['limited'] - limited) / seconds:.1f} limited requests a second in all",
        f"{discord.counts['429 global']} global 429s, {too_many} of any kind",
        f"CPU {cpu / seconds:.0%}, memory {megabytes:.0f} MB",
        sep="\n",
    )
    return results == people * DEALS and not (late or wrong or discord.counts["429 global"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--game", default="zhuoji", choices=["zhuoji", "jiaoer"])
    asked = parser.parse_args()
    gc.disable()  # or the stand-in's pauses to collect would count as the bot's
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(asked.people, asked.game, Path(folder))))


if __name__ == "__main__":
    main()
