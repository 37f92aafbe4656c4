"""Time the score reports on a large database, and how much they delay a move that is made meanwhile.

python -m benchmarks.scores build FILE RESULTS PEOPLE
python -m benchmarks.scores reports FILE
python -m benchmarks.scores chores FILE

All of the results are in one server, which is the worst case. `chores` changes the file, and
leaves a backup beside it.

The results span two years, and the file holds no moves. A leaderboard is one page with the reader's own rank,
in every period and order, timed until its text is ready. `/stats` is for the most active player. A move is
the time to commit one, alone or while reports run back to back.
"""

import asyncio
import itertools
import json
import random
import secrets
import sqlite3
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from datetime import UTC
from functools import partial
from pathlib import Path

from bot.games import GAMES
from bot.present.pages.leaderboard import leaderboard_screen
from bot.present.pages.stats import stats_screen
from bot.simulation.invariants import seed_for
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.models import Person, Place, Result, Seed, Terms
from storage.privacy import erasure, exports
from storage.privacy.readers import Reader
from storage.scores import ledger, ratings, standings
from storage.scores.careers import careers
from storage.scores.leaderboard import PAGE, leaders
from storage.scores.models import HandFilter, Measure, Period, Ranking
from storage.settings import servers
from storage.tables import archive
from storage.tables.journal import Journal
from storage.tables.models import Closed, HandRow, InHand, SavedTable, SeatRow, TableRow

GUILD = 10**17
KEENEST = GUILD + 1
READER = Reader(GUILD, KEENEST, channels=frozenset({1}))
MONTH = 31 * 86400
SECONDS = 2 * 365 * 86400  # over which the hands are spread


def settlements(name: str) -> list[list[tuple[int, bool, str]]]:
    """Play some hands, and return each seat's points, win and figures as samples for `build`."""
    entry, hands = GAMES[name], []
    game = entry.rules
    for number in range(40):
        state = game.start(game.deal({}, seed_for(0, number), None))
        while (outcome := game.outcome(state)) is None:
            state = game.play(state, entry.computer(game.view(state, game.waiting(state).seats[0])))
        hands.append(
            [
                (points, seat in outcome.winners, json.dumps(game.figures(state, outcome, seat)))
                for seat, points in enumerate(outcome.scores)
            ]
        )
    return hands


async def build(path: Path, results: int, people: int) -> None:
    """Fill a database with matches of four hands and no moves. One person plays in at least a tenth."""
    await (await Database.open(path)).close()
    chance, samples = random.Random(0), {name: settlements(name) for name in GAMES}
    users, matches, now = range(KEENEST, KEENEST + people), results // 16, time.time()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO members (guild_id, user_id, name, locale) VALUES (?, ?, ?, 'en')",
            ((GUILD, user, f"玩家{user % GUILD}") for user in users),
        )
        for match in range(matches):
            table, game, seated = f"t{match}", chance.choice(list(GAMES)), chance.sample(users, 4)
            if match % 10 == 0 and KEENEST not in seated:
                seated[0] = KEENEST
            start = now - SECONDS * (1 - match / matches)
            connection.execute(
                "INSERT INTO tables (id, venue, guild_id, channel_id, locale, game, options, hands, pace,"
                " host_id, status, closed_at, next_seed)"
                " VALUES (?, 'discord', ?, 1, 'en', ?, '{}', 4, 'fast', ?, 'closed', ?, x'')",
                (table, GUILD, game, seated[0], start),
            )
            connection.executemany(
                "INSERT INTO seats (table_id, seat, user_id) VALUES (?, ?, ?)",
                ((table, seat, user) for seat, user in enumerate(seated)),
            )
            connection.execute("INSERT INTO matches VALUES (NULL, ?, ?, ?)", (table, GUILD, game))
            for number in range(1, 5):
                at = start + number
                hand = connection.execute(
                    "INSERT INTO hands (table_id, number, seed, setup, finished_at, channel_id)"
                    " VALUES (?, ?, x'', '{}', ?, 1)",
                    (table, number, at),
                )
                connection.executemany(
                    "INSERT INTO ledger (hand_id, seat, user_id, points, won, ranked, sign, guild_id, game,"
                    " at, season, figures) VALUES (?, ?, ?, ?, ?, 1, 1, ?, ?, ?, 1, ?)",
                    (
                        (hand.lastrowid, seat, seated[seat], points, won, GUILD, game, at, figures)
                        for seat, (points, won, figures) in enumerate(chance.choice(samples[game]))
                    ),
                )
    database = await Database.open(path)
    await ledger.rebuild(database, now)
    await database.close()


async def timed(job: Awaitable[object]) -> float:
    started = time.perf_counter()
    await job
    return (time.perf_counter() - started) * 1000


def row(name: str, times: list[float]) -> None:
    times.sort()
    spread = f"{statistics.median(times):.1f} | {times[len(times) * 99 // 100]:.1f} | {times[-1]:.1f}"
    print(f"| {name} | {len(times)} | {spread} |")


async def moves_during(database: Database, job: Awaitable[object]) -> list[float]:
    """Save moves while `job` runs, and return each commit's time in ms.

    Every fortieth move also settles a hand, and closes and rates its match.
    """
    journal, task = Journal(database, "benchmark"), asyncio.ensure_future(job)
    times: list[float] = []
    seats = tuple(SeatRow(Person(user, "player", "en")) for user in range(1, 5))
    results = tuple(Result(user, 2 * user - 5, user == 4, True, {"ready": 1}) for user in range(1, 5))
    while not task.done():
        place, hand = Place(1, secrets.randbits(62), "en"), HandRow(1, Seed(), {})
        table = TableRow(
            secrets.token_hex(8), place, Terms("zhuoji", {}, 1, "fast"), 1, seats, Seed(), InHand()
        )
        before = None
        for number in range(40):
            hand = replace(hand, moves=(*hand.moves, "0 pass"))
            after = SavedTable(table, hand)
            if number == 39 or task.done():
                after = SavedTable(table._replace(phase=Closed(time.time())), replace(hand, results=results))
            times.append(await timed(journal.save(before, after, time.time())))
            if isinstance(after.table.phase, Closed):
                break
            before = after
            await asyncio.sleep(0.005)
    await task
    return times


async def reports(database: Database) -> None:
    """Time the leaderboard, statistics and history, and moves made while they run."""
    ((people,),) = await database.read("SELECT count(*) FROM members WHERE guild_id = ?", GUILD)
    ((last,),) = await database.read(
        "SELECT user_id FROM standings WHERE guild_id = ? AND period = 'all' ORDER BY points LIMIT 1", GUILD
    )
    pages = (0, people // PAGE // 2, people // PAGE)
    rankings = [Ranking(period, by, page=page) for period in Period for by in Measure for page in pages]

    async def leaderboard(ranking: Ranking) -> None:
        found = await leaders(database, GUILD, list(GAMES), ranking, last, time.time())
        leaderboard_screen(found, {name: name for name in GAMES}, {}, last)

    async def stats() -> None:
        found = await careers(database, GUILD, list(GAMES), KEENEST)
        stats_screen("", {GAMES[name].presenter: career for name, career in found.items()}, UTC)

    async def asking() -> None:
        until, turn = time.perf_counter() + 5, itertools.cycle(rankings)
        while time.perf_counter() < until:
            await leaderboard(next(turn))
            await stats()

    row("leaderboard page", [await timed(leaderboard(ranking)) for ranking in rankings * 10])
    by_average = [each for each in rankings if each.by is Measure.AVERAGE]
    row("leaderboard page, by average", [await timed(leaderboard(ranking)) for ranking in by_average * 10])
    row("stats", [await timed(stats()) for _ in range(100)])
    row("history", [await timed(archive.history(database, READER, HandFilter(), 0, 9)) for _ in range(100)])
    row("move, alone", await moves_during(database, asyncio.sleep(5)))
    row("move, with reports back to back", await moves_during(database, asking()))


async def chores(database: Database) -> None:
    """Time moves made during each rare job that runs while tables are open."""

    async def void() -> None:
        await ledger.void(database, GUILD, ("t0", "1"), Person(9, "manager", "en"), "why", time.time())
        await ratings.catch_up(database)

    async def new_month() -> None:
        last = "SELECT hand_id FROM ledger WHERE guild_id = ? AND game = ? ORDER BY at DESC LIMIT 1"
        for game in GAMES:
            ((hand,),) = await database.read(last, GUILD, game)
            await database.write(partial(standings.count_hand, hand_id=hand, sign=1, now=time.time() + MONTH))

    jobs: dict[str, Callable[[], Awaitable[object]]] = {
        "nothing": lambda: asyncio.sleep(20),  # which shows the disk's own stalls
        "export": lambda: exports.spreadsheets(database, READER, 8_000_000),
        "time zone": lambda: servers.change(
            database, GUILD, lambda each: each._replace(timezone="Asia/Shanghai"), time.time()
        ),
        "void of the oldest hand": void,
        "deletion of the keenest player": lambda: erasure.erase_person(database, KEENEST),
        "daily backup": lambda: asyncio.to_thread(Shelf(database.path).back_up, time.time()),
        "rewrite after a deletion": lambda: erasure.scrub(database),
        "the first hands of a new month": new_month,
        "deletion of the server": lambda: erasure.erase_server(database, GUILD, time.time()),
    }
    for name, job in jobs.items():
        started = time.perf_counter()
        times = await moves_during(database, job())
        row(f"move, during {name} ({time.perf_counter() - started:.1f} s)", times)


async def main(command: str, file: str, *sizes: str) -> None:
    if command == "build":
        await build(Path(file), *map(int, sizes))
        return
    started = time.perf_counter()
    database = await Database.open(Path(file))
    print(f"Checked and opened in {time.perf_counter() - started:.1f} s.")
    print("| what | count | median ms | p99 ms | slowest ms |")
    try:
        await {"reports": reports, "chores": chores}[command](database)
    finally:
        await database.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
