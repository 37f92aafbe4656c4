"""Kill the real process at random instants while every feature that stores something is used, then audit it.

    python -m benchmarks.chaos --kills 250 --seed 1
    python -m benchmarks.chaos --kills 20 --tables 0 --only scorepad backups

The bot runs against the loopback stand-in for Discord, where 3% of requests about messages fail. Each run of
it ends in SIGKILL: most within 2 s of connecting, some during start-up, and a few after 12 s. In one run of
five the gateway drops first. After the last kill the faults stop, and everyone has five minutes to finish.

Meanwhile eight tables play, two of them with computers, and eight people play an event. Each household in
`tools/standin/households` goes round its errands in a server of its own, and repeats one until it is stored:

    settings      preferences, a time zone, saved rules, posting and stopping the daily card, and bookmarks
                  in the lessons
    evenings      /record, typed and picked; undoing; renaming, merging and handing over guests
    scorepad      opening, entering, correcting and undoing hands, and closing into an evening
    invitations   queues, invitations, and calls to those who are free
    plans         seats, reserves, moving and calling off; a weekly table that opens and is played
    matches       practice, adjourning, a latecomer, a rematch, a void, a season, and deleting one's data
    daily         whole days of both games, sharing a score, and the posted card that shows them

One start in five has a daily backup due, and half of those are killed as they make it. `paizhuo backup` runs
beside one start in eight, and half of those are killed too.

It exits with 1 if anything is:

    lost      a move or an errand was acknowledged, and is not stored
    doubled   a hand is not paid exactly once, a panel was sent twice, or more is stored than was done
    stuck     a table or an errand has not finished, or a card still offers what has gone
    unsound   a hand does not verify, a sum differs from a rebuild, SQLite finds damage, or an error is logged

A backup with a final name must be sound, and hold every move made before it was due. The newest of each kind
is restored with `paizhuo restore`, and audited again. For each errand, the report says how often it was done,
how often before the last kill, and how many attempts a kill cut short.

A kill is not a power cut: what the process has written survives it, whether or not that has reached the disk.
Nobody acts on a message until the bot has stored its id: see `Household._kept`.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.cli.restart_backoff import Starts
from tools.audits import DEALT_OTHERWISE, NOT_PAID_ONCE, unsound_results
from tools.standin.backups import Backups
from tools.standin.club import Club
from tools.standin.crowd import Crowd, Party
from tools.standin.households.daily import Daily
from tools.standin.households.evenings import Evenings
from tools.standin.households.household import ANSWER_SECONDS, Household
from tools.standin.households.invitations import Invitations
from tools.standin.households.matches import Matches
from tools.standin.households.plans import Plans
from tools.standin.households.scorepad import Scorepad
from tools.standin.households.settings import Settings
from tools.standin.people import is_match_card
from tools.standin.process import Bot, until
from tools.standin.server import TOKEN, StandIn

FAULT_RATE = 0.03

HOUSEHOLDS: dict[str, Callable[[StandIn, Bot, int], Household]] = {
    each.__name__.lower(): each for each in (Settings, Evenings, Scorepad, Invitations, Plans, Matches, Daily)
}
FEATURES = (*HOUSEHOLDS, "event", "backups")

_ENTRANTS = 8
_PATIENCE = 1.5  # seconds before a person tries again
_FINISHING_SECONDS = 300
_SETTLING_SECONDS = 5  # for the last edits, of which one may be waiting to be retried


class Errands(NamedTuple):
    done: Counter[str]
    under_kills: Counter[str]  # done before the last kill
    cut_short: Counter[str]


class Report(NamedTuple):
    acknowledged: int
    hands: int
    faults: int
    drops: int
    repeated_nonces: int
    errands: dict[str, Errands]  # by feature
    problems: list[str]


async def run(
    folder: Path, kills: int, tables: int, seed: int, longest_match: int = 2, features: Collection[str] = ()
) -> Report:
    """Kill and restart the bot `kills` times during play, let everyone finish, and report any problems."""
    dice, calm = random.Random(seed), asyncio.Event()
    async with StandIn(latency=0.02, seed=seed, keeps_files=False) as discord, Bot(discord, folder) as bot:
        crowd = Crowd(discord, tables, seed)
        for party in crowd.parties[4::3]:  # so that kills also meet clocks and computers' moves
            del party.guild.people[2:]
        homes = {name: kind(discord, bot, seed + 1) for name, kind in HOUSEHOLDS.items() if name in features}
        club = Club(discord, _ENTRANTS * ("event" in features), seed)
        backups = Backups(bot, seed) if "backups" in features else None
        await bot.start()
        if club.names:
            await club.announce(name="Cup", game="jiaoer", start="in 1 minute", hands=1, pace="fast")
        discord.fault_rate = FAULT_RATE
        attending = [asyncio.create_task(club.attend(user_id, 0.3)) for user_id in club.names]
        work = {
            f"table {index + 1}": _keep_playing(party, 1 + index // 2 % longest_match, calm)
            for index, party in enumerate(crowd.parties)
        }
        work |= {name: _keep_going_round(home, calm) for name, home in homes.items()}
        work |= {"event": _finish_event(club)} if club.names else {}
        playing = {name: asyncio.create_task(each) for name, each in work.items()}
        drops = await _keep_killing(discord, bot, backups, dice, kills, has_long_runs=longest_match > 1)
        under_kills = {name: home.done.copy() for name, home in homes.items()}

        discord.fault_rate = 0
        calm.set()
        await asyncio.wait(playing.values(), timeout=_FINISHING_SECONDS)
        problems = list(_unfinished(playing, homes))
        for task in (*playing.values(), *attending):
            task.cancel()
        await asyncio.sleep(_SETTLING_SECONDS * bool(features))
        await bot.kill()
        errands = {
            name: Errands(home.done, under_kills[name], home.cut_short) for name, home in homes.items()
        }
        if backups:
            under_way = backups.done.copy()
            await backups.finish()
            errands["backups"] = Errands(backups.done, under_way, Counter())
            problems += backups.problems
    problems += _audit(bot, crowd)
    stored, parties = bot.moves(), (*crowd.parties, *(home.party for home in homes.values()))
    made = [*club.acknowledged, *(each for party in parties for each in party.acknowledged)]
    problems += (f"lost: {each}" for each in made if stored.get(each.prompt) != each.words)
    problems += (f"{name}: {problem}" for name, home in homes.items() for problem in home.problems())
    problems += await unsound_results(bot.database, time.time())
    ((hands,),) = bot.sql("SELECT count(finished_at) FROM hands")
    counts = discord.counts
    return Report(len(made), hands, counts["faults"], drops, counts["repeated nonces"], errands, problems)


async def _keep_killing(
    discord: StandIn,
    bot: Bot,
    backups: Backups | None,
    dice: random.Random,
    kills: int,
    *,
    has_long_runs: bool,
) -> int:
    """Kill the bot so many times, and leave it starting. Returns how often the gateway was dropped."""
    drops, is_backup_due, by_hand = 0, False, None
    for _ in range(kills):
        if backups and dice.random() < 1 / 8 and (by_hand is None or by_hand.done()):
            if by_hand:
                by_hand.result()
            by_hand = asyncio.create_task(backups.back_up_by_hand(is_killed=dice.random() < 0.5))
        if backups and is_backup_due and dice.random() < 0.5:
            await backups.kill_in_mid_backup()
        else:
            drops += await _kill_at_random(discord, bot, dice, has_long_runs=has_long_runs)
        await until(lambda: not discord.gateway.is_heard)
        Starts(bot.database).went_well()  # or the restart back-off would make it wait for minutes
        if backups and (is_backup_due := dice.random() < 0.2):
            backups.make_due()
        bot.process = await bot.launch()
    if by_hand:
        await by_hand
    return drops


async def _kill_at_random(discord: StandIn, bot: Bot, dice: random.Random, *, has_long_runs: bool) -> bool:
    """Let the bot run for a while, and kill it. Returns whether the gateway was dropped first."""
    # Some kills come during start-up, and a few runs last longer than the pause between hands.
    if dice.random() < 0.85:
        await until(lambda: discord.gateway.is_heard or bot.process.returncode is not None)
    life = 12 if has_long_runs and dice.random() < 0.05 else dice.uniform(0, 2)
    await asyncio.sleep(life / 2)
    if is_dropped := dice.random() < 0.2 and discord.gateway.is_heard:
        await discord.gateway.drop()
    await asyncio.sleep(life / 2)
    if bot.process.returncode is not None:
        raise RuntimeError(f"The bot died by itself:\n{bot.log[-3000:]}")
    await bot.kill()
    return is_dropped


def _unfinished(playing: dict[str, asyncio.Task[None]], homes: dict[str, Household]) -> Iterator[str]:
    for name, task in playing.items():
        at = f" at: {homes[name].doing}" if name in homes else ""
        if not task.done():
            yield f"{name} is stuck{at}"
        elif error := task.exception():
            yield f"{name} broke off{at}\n{''.join(traceback.format_exception(error))}"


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
        "not paid exactly once": NOT_PAID_ONCE,
        "not finished": "SELECT id FROM hands WHERE finished_at IS NULL",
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


def _lines(report: Report) -> Iterator[str]:
    yield f"acknowledged moves: {report.acknowledged}; hands: {report.hands}"
    yield f"failed requests: {report.faults}; repeated nonces: {report.repeated_nonces}"
    yield f"gateway drops: {report.drops}"
    yield f"\n{'errand':44}{'done':>6}{'under kills':>13}{'cut short':>11}"
    for feature, (done, under_kills, cut_short) in report.errands.items():
        for what in dict.fromkeys((*done, *cut_short)):
            yield f"{feature:13}{what:31}{done[what]:6}{under_kills[what]:13}{cut_short[what]:11}"
    totals = [sum(each[column].total() for each in report.errands.values()) for column in range(3)]
    yield "{:44}{:6}{:13}{:11}".format("in all", *totals)
    yield f"\nproblems: {len(report.problems)}"
    yield from report.problems


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=250)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--only", nargs="+", choices=FEATURES, default=FEATURES, help="beside the tables")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder in which to leave the database and log")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (asked.keep or Path(scratch)).resolve()
        report = asyncio.run(run(folder, asked.kills, asked.tables, asked.seed, features=asked.only))
    print(f"kills: {asked.kills}; seed: {asked.seed}", *_lines(report), sep="\n")
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
