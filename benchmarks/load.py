"""Load-test the real process, with tables that each move every 5 s.

python -m benchmarks.load                   the cost of a move, and then 300 tables for five minutes
python -m benchmarks.load --cost 0 --tables 400 500 --seconds 120

The bot runs against the stand-in, which shares the machine and has a round trip of 100 ms. Tables open
gradually, half for each game, and each then moves by a random button. In a plain crowd, every table is four
people who play by DM. In a mixed one, five in ten are, two also ask for hints and leaderboards and pass
ahead, one has two hard computers, one has a player with closed DMs, and one is a practice. 3% of its tables
are in an event.

A prompt is timed from a click or deal until the prompt that it causes reaches the stand-in. One that follows
a computer's move, a shortcut or a false wait is delayed on purpose, and is not timed. A board is behind by
the age of the oldest move that an edit adds to it. Memory is with MALLOC_ARENA_MAX=2. Near one core's
ceiling, the machine's speed decides how much is shed.

Ten times the default limit of tables would need about 18 cores, and 520 requests a second where a token is
allowed 50. More shards do not help: they share that limit, and every click in a DM reaches shard 0. It would
take about twenty bots, each with its own token, process and database.
"""

import argparse
import asyncio
import gc
import math
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from bot.chat.emojis import emoji_names
from tools.standin.club import Club
from tools.standin.crowd import Crowd, Party
from tools.standin.observer import Observer, Wait
from tools.standin.parties import EVENING, Plain
from tools.standin.process import Bot, until
from tools.standin.server import StandIn

LATENCY = 0.1
INTERVAL = 5

_OPENINGS_A_SECOND = 2.5
_RAMP_SECONDS = 40
_LAST_SECONDS = 12  # for the last answers and boards
_EVENT_SHARE = 0.03  # of the tables
_GLANCE_SECONDS = 9  # between an entrant's looks at their screen, which makes a move about every 5 s
_COLUMNS = (
    "crowd | tables | moves a second | CPU ms a move | pictures a move | prompts with a picture"
    " | prompt p50 s | prompt p99 s | board behind, p99 s | global 429s | unanswered at 3 s"
    " | limited requests a move | peak MB | CPU | stand-in's CPU"
)


class Run(NamedTuple):
    tables: int
    seconds: float
    is_mixed: bool  # as an evening's crowd is. If not, every table is four people who play by DM


class Window(NamedTuple):
    """What happened while the run was measured."""

    start: float
    end: float
    moves: int
    pictures: int
    limited_requests: int
    cpu_seconds: float
    own_cpu_seconds: float
    peak_bytes: int


async def measure(run: Run, folder: Path) -> str:
    """Run one load test and return its row of the Markdown table."""
    async with StandIn(latency=LATENCY, keeps_files=False) as discord, Bot(discord, folder) as bot:
        in_event = round(run.tables * _EVENT_SHARE) if run.is_mixed else 0
        crowd = Crowd(discord, run.tables - in_event, kinds=EVENING if run.is_mixed else (Plain,))
        club, observer = Club(discord, 4 * in_event, seed=0), Observer(discord)
        await bot.start(PAIZHUO_MAX_TABLES=str(run.tables))
        await until(lambda: len(discord.backend.application_emojis) >= len(emoji_names()))

        playing = []
        if in_event:
            await club.announce(name="Cup", game="zhuoji", start="in 1 minute", hands=8)
            playing += [asyncio.create_task(club.attend(each, _GLANCE_SECONDS)) for each in club.names]
        for party in crowd.parties:
            playing.append(asyncio.create_task(keep_playing(party)))
            await asyncio.sleep(max(1 / _OPENINGS_A_SECOND, _RAMP_SECONDS / run.tables))
        await until(lambda: len(club.threads) == in_event)
        await asyncio.sleep(2 * INTERVAL)
        window = await _watch(discord, bot, observer, run.seconds)
        await asyncio.sleep(_LAST_SECONDS)
        for task in playing:
            if not task.cancel():
                task.result()
        if "ERROR" in bot.log:
            print(bot.log[-3000:], file=sys.stderr)
        return _row(run, window, observer, bot, discord.counts["429 global"])


async def keep_playing(party: Party) -> None:
    """Play until cancelled, or until the bot is too busy to open a table, which shows as unanswered."""
    while True:
        try:
            await party.begin(hands=64)
        except TimeoutError:
            return
        await until(lambda: not party.is_over)
        await party.play(INTERVAL, patience=15)


async def _watch(discord: StandIn, bot: Bot, observer: Observer, seconds: float) -> Window:
    process, own, peak = psutil.Process(bot.process.pid), psutil.Process(), 0

    def totals() -> list[Any]:
        ((moves,),) = bot.sql("SELECT count(*) FROM moves")
        times = (sum(each.cpu_times()[:2]) for each in (process, own))
        return [moves, observer.pictures, discord.counts["limited"], *times]

    start, before = time.monotonic(), totals()
    while time.monotonic() < start + seconds:
        await asyncio.sleep(1)
        peak = max(peak, process.memory_info().rss)
    grown = [now - then for now, then in zip(totals(), before, strict=True)]
    return Window._make([start, time.monotonic(), *grown, peak])


def _row(run: Run, window: Window, observer: Observer, bot: Bot, global_429s: int) -> str:
    def within(waits: Iterable[Wait]) -> list[float]:
        return sorted(each.seconds for each in waits if window.start <= each.since < window.end)

    seconds, moves = window.end - window.start, window.moves
    waits, lags = within(observer.waits(bot)), within(observer.board_lags(bot, LATENCY))
    pictured = [
        each.has_picture for each in observer.prompts.values() if window.start <= each.at < window.end
    ]
    unanswered = sum(
        observer.answered.get(key, math.inf) - at > 3 for key, at in observer.asked.items() if at < window.end
    )
    return (
        f"| {'mixed' if run.is_mixed else 'plain'}"
        f" | {run.tables} | {moves / seconds:.1f} | {1000 * window.cpu_seconds / moves:.1f}"
        f" | {window.pictures / moves:.1f} | {sum(pictured) / len(pictured):.1%}"
        f" | {waits[len(waits) // 2]:.2f} | {waits[len(waits) * 99 // 100]:.2f}"
        f" | {lags[len(lags) * 99 // 100]:.1f} | {global_429s} | {unanswered}"
        f" | {window.limited_requests / moves:.2f} | {window.peak_bytes / 1e6:.0f}"
        f" | {window.cpu_seconds / seconds:.0%} | {window.own_cpu_seconds / seconds:.0%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cost", type=int, default=40, help="plain tables, few enough that nothing is shed")
    parser.add_argument("--tables", type=int, nargs="*", default=[300])
    parser.add_argument("--seconds", type=float, default=300)
    asked = parser.parse_args()
    runs = [Run(asked.cost, 60, False), *(Run(each, asked.seconds, True) for each in asked.tables)]
    print(f"| {_COLUMNS} |\n" + "|---" * (_COLUMNS.count("|") + 1) + "|")
    for run in runs:
        if run.tables and run.seconds:
            gc.collect()
            gc.disable()  # or the stand-in's pauses to collect would count as the bot's
            with tempfile.TemporaryDirectory() as folder:
                print(asyncio.run(measure(run, Path(folder))), flush=True)


if __name__ == "__main__":
    main()
