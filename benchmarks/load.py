"""Load-test the real process against the fake Discord, with tables of four that each move every 5 s.

python -m benchmarks.load                       250 tables for five minutes, then the naive baseline
python -m benchmarks.load --tables 400 500 --naive --seconds 120
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from pathlib import Path

import psutil

from bot.chat.emojis import emoji_names
from tools.standin.crowd import Crowd, Party
from tools.standin.process import Bot, until
from tools.standin.server import StandIn

LATENCY = 0.1
INTERVAL = 5
_OPENINGS_A_SECOND = 2.5
_RAMP_SECONDS = 40
_COLUMNS = (
    "bot | tables | moves a second | global 429s | unanswered at 3 s | moves lost to the clock | prompt p50 s"
    " | prompt p99 s | board behind, p99 s | limited requests a move"
    " | prompts with a picture | peak MB | CPU | stand-in's CPU"
)


async def measure(tables: int, seconds: float, *, is_naive: bool) -> str:
    """Run one load test and return its row of the Markdown table."""
    command = (sys.executable, "-m", "benchmarks.naive_bot") if is_naive else ()
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(latency=LATENCY) as discord, Bot(discord, Path(folder), command) as bot:
            crowd = Crowd(discord, tables)
            await bot.start(PAIZHUO_MAX_TABLES=str(tables), PYTHONPATH=str(Path.cwd()))
            await until(lambda: len(discord.backend.application_emojis) >= len(emoji_names()))
            playing = []
            for party in crowd.parties:
                playing.append(asyncio.create_task(_play(party)))
                await asyncio.sleep(max(1 / _OPENINGS_A_SECOND, _RAMP_SECONDS / tables))
            await asyncio.sleep(2 * INTERVAL)

            process, own = psutil.Process(bot.process.pid), psutil.Process()
            process.cpu_percent(), own.cpu_percent()
            start, before, peak = time.monotonic(), discord.counts.copy(), 0
            while time.monotonic() < start + seconds:
                await asyncio.sleep(1)
                peak = max(peak, process.memory_info().rss)
            end, counts = time.monotonic(), discord.counts - before
            cpu = f"{process.cpu_percent():.0f}% | {own.cpu_percent():.0f}%"
            await asyncio.sleep(INTERVAL)  # for the last answers
            for task in playing:
                task.cancel()
            stored = set(bot.moves())
            if "ERROR" in bot.log:
                print(bot.log[-3000:], file=sys.stderr)

    clicks = [click for party in crowd.parties for click in party.clicks]
    made = {click.choice.prompt for click in clicks if start <= click.at < end}
    waits = sorted(wait for party in crowd.parties for at, wait in party.waits if start <= at < end)
    lags = sorted(lag for party in crowd.parties for at, lag in party.board_lags if start <= at < end)
    unanswered = sum(click.record.id not in crowd.answered for click in clicks if click.at < end)
    pictured = [has_picture for at, has_picture in crowd.panels if start <= at < end]
    return (
        f"| {'naive' if is_naive else 'Paizhuo'} | {tables} | {len(made) / (end - start):.1f}"
        f" | {discord.counts['429 global']} | {unanswered}"
        f" | {len(stored - {click.choice.prompt for click in clicks})}"
        f" | {waits[len(waits) // 2]:.2f} | {waits[len(waits) * 99 // 100]:.2f}"
        f" | {lags[len(lags) * 99 // 100]:.1f}"
        f" | {counts['limited'] / len(made):.2f} | {sum(pictured) / len(pictured):.0%}"
        f" | {peak / 1e6:.0f} | {cpu} |"
    )


async def _play(party: Party) -> None:
    await party.guild.begin(game=party.game, hands=64)
    await party.play(INTERVAL, patience=15)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="*", default=[250])
    parser.add_argument("--naive", type=int, nargs="*", default=[40, 60, 250], help="tables for the baseline")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--naive-seconds", type=float, default=60)
    asked = parser.parse_args()
    print(f"| {_COLUMNS} |\n" + "|---" * (_COLUMNS.count("|") + 1) + "|")
    runs = [(each, asked.seconds, False) for each in asked.tables]
    for tables, seconds, is_naive in runs + [(each, asked.naive_seconds, True) for each in asked.naive]:
        gc.collect()
        gc.disable()  # the stand-in keeps every message, and its collector's pauses would count as the bot's
        print(asyncio.run(measure(tables, seconds, is_naive=is_naive)), flush=True)


if __name__ == "__main__":
    main()
