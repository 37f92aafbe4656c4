"""Kill the real process at random instants while tables play and Discord misbehaves, then audit it.

python -m benchmarks.chaos --kills 1000
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.cli.restart_backoff import Starts
from bot.games import GAMES
from tools.audits import DEALT_OTHERWISE, unsound_results
from tools.standin.club import Club
from tools.standin.crowd import Crowd, Party
from tools.standin.daily import DailyPlayers
from tools.standin.household import ANSWER_SECONDS, Household
from tools.standin.people import is_match_card
from tools.standin.process import Bot, until
from tools.standin.server import TOKEN, StandIn

FAULT_RATE = 0.03

_ENTRANTS = 8
_PATIENCE = 1.5  # seconds before a person tries again


class Report(NamedTuple):
    acknowledged: int
    hands: int
    faults: int
    drops: int
    repeated_nonces: int
    errands: Counter[str]
    problems: list[str]


async def run(
    folder: Path, kills: int, tables: int, seed: int, longest_match: int = 2, households: int = 0
) -> Report:
    """Kill and restart the bot `kills` times during play, let the matches finish, and report any problems.

    With `households`, who use every other feature that stores something, there are an event and daily deals.
    """
    dice, calm, drops = random.Random(seed), asyncio.Event(), 0
    async with StandIn(latency=0.02, seed=seed, keeps_files=False) as discord, Bot(discord, folder) as bot:
        crowd = Crowd(discord, tables, seed)
        for party in crowd.parties[4::3]:  # so that kills also meet clocks and computers' moves
            del party.guild.people[2:]
        homes = [Household(party, bot) for party in Crowd(discord, households, seed + 1).parties]
        club, daily = (
            Club(discord, _ENTRANTS * bool(households), seed),
            DailyPlayers(discord, seed, ANSWER_SECONDS),
        )
        await bot.start()
        if households:
            await club.announce(name="Cup", game="jiaoer", start="in 1 minute", hands=1, pace="fast")
        discord.fault_rate = FAULT_RATE
        attending = [asyncio.create_task(club.attend(user_id, 0.3)) for user_id in club.names]
        playing = [
            asyncio.create_task(_keep_playing(party, 1 + index // 2 % longest_match, calm))
            for index, party in enumerate(crowd.parties)
        ]
        playing += (asyncio.create_task(_keep_going_round(home, calm)) for home in homes)
        if households:
            playing.append(asyncio.create_task(_finish_event(club)))
            playing += (asyncio.create_task(_keep_dealing(daily, game, calm)) for game in GAMES)
        for _ in range(kills):
            # Some kills come during start-up, and a few runs last longer than the pause between hands.
            if dice.random() < 0.85:
                await until(lambda: discord.gateway.is_heard)
            life = 12 if longest_match > 1 and dice.random() < 0.05 else dice.uniform(0, 2)
            await asyncio.sleep(life / 2)
            if dice.random() < 0.2 and discord.gateway.is_heard:
                drops += 1
                await discord.gateway.drop()
            await asyncio.sleep(life / 2)
            if bot.process.returncode is not None:
                raise RuntimeError(f"The bot died by itself:\n{bot.log[-3000:]}")
            await bot.kill()
            await until(lambda: not discord.gateway.is_heard)
            Starts(bot.database).went_well()  # or the restart back-off would make it wait for minutes
            bot.process = await bot.launch()

        discord.fault_rate = 0
        calm.set()
        done, stuck = await asyncio.wait(playing, timeout=300)
        for task in (*stuck, *attending):
            task.cancel()
        for task in done:
            task.result()
        await bot.kill()
    problems = [f"{len(stuck)} tables are stuck"] * bool(stuck) + list(_audit(bot, crowd))
    stored = bot.moves()
    made = [
        each for party in (*crowd.parties, *(home.party for home in homes)) for each in party.acknowledged
    ]
    made += (*club.acknowledged, *daily.acknowledged)
    problems += (f"lost: {each}" for each in made if stored.get(each.prompt) != each.words)
    problems += (problem for home in homes for problem in (*home.lost, *home.doubled()))
    problems += await unsound_results(bot.database, time.time())
    return Report(
        len(made),
        bot.sql("SELECT count(finished_at) FROM hands")[0][0],
        discord.counts["faults"],
        drops,
        discord.counts["repeated nonces"],
        sum((home.done for home in homes), Counter()),
        problems,
    )


async def _keep_playing(party: Party, hands: int, calm: asyncio.Event) -> None:
    host, *guests = party.guild.people
    while True:
        await _send_until_answered(party, host, "table open", game=party.game, hands=hands, pace="fast")
        for user_id in guests:
            await _send_until_answered(party, user_id, "table join")
        for _ in range(3 - len(guests)):
            await _send_until_answered(party, host, "table addbot")
        for command in ("start", "pause", "resume"):
            await _send_until_answered(party, host, f"table {command}")
        await until(lambda: not party.is_over, 600)
        await party.play(0.05, _PATIENCE)
        if calm.is_set():
            return


async def _keep_going_round(home: Household, calm: asyncio.Event) -> None:
    while not calm.is_set():
        await home.go_round()


async def _keep_dealing(daily: DailyPlayers, game: str, calm: asyncio.Event) -> None:
    """Have one new person after another play the day's deals."""
    while not calm.is_set():
        await daily.play_day(daily.guild.new_people()[0], game, 0.1)


async def _finish_event(club: Club) -> None:
    while not club.podium:  # noqa: ASYNC110
        await asyncio.sleep(1)


async def _send_until_answered(party: Party, user_id: int, command: str, **options: str | int) -> None:
    """Repeat a command until the bot answers. If an earlier try took effect, the answer is a refusal."""
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(party.guild.slash(user_id, command, **options), ANSWER_SECONDS)
            return


def _audit(bot: Bot, crowd: Crowd) -> Iterator[str]:
    for party in crowd.parties:
        ((hands, matches),) = bot.sql(
            "SELECT count(*), count(DISTINCT table_id) FROM hands JOIN tables ON tables.id = table_id"
            f" WHERE tables.channel_id = {party.guild.channel_id}"
        )
        for screens in map(party.guild.screens, party.guild.people):
            cards = sum(map(is_match_card, screens))
            if len(screens) - cards > hands:
                yield f"a panel was sent twice in {party.guild.channel_id}"
            if cards != matches:
                yield f"{cards} closing cards were sent for {matches} matches in {party.guild.channel_id}"
    checks = {
        "not paid exactly once": "SELECT hands.id FROM hands LEFT JOIN ledger"
        " ON hand_id = hands.id AND sign = 1 GROUP BY hands.id"
        " HAVING count(ledger.id) != 4 OR sum(points) != 0",
        "not the day's deal": DEALT_OTHERWISE,
        "not three deals": "SELECT id FROM daily_attempts"
        " WHERE (SELECT count(*) FROM tables"
        " WHERE owner_key LIKE daily_attempts.id || ' _' AND owner = 'daily') != 3",
        "deleted by half": "SELECT * FROM erasures",
        "not played to its end": "SELECT id FROM tables WHERE status != 'closed' "
        " OR closed_for IN ('damaged', 'idle')",
        "damaged": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    }
    yield from (f"{name}: {rows}" for name, query in checks.items() if (rows := bot.sql(query)))
    yield from (line for line in bot.log.splitlines() if TOKEN in line or " ERROR bot" in line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--households", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder in which to leave the database and log")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(
            run(
                asked.keep or Path(folder), asked.kills, asked.tables, asked.seed, households=asked.households
            )
        )
    print(f"{asked.kills} kills: {report}")
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
