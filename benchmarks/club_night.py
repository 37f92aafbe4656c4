"""Have the real process run an event of three rounds and a final, kill it all evening, and then audit it.

python -m benchmarks.club_night --seed 1

61 people check in, press Ready when they are mentioned, and play a hand of Jiao Er a round by its buttons.
The process is killed at random, about once a minute. Further kills are aimed: just after Discord has made a
thread or posted the event's message, and some moves into the final. 3% of requests about messages fail, and
Discord's answer is lost for 10% of new threads and 30% of the event's messages. A press is not judged if the
bot was down, was killed within 3 s, or had a fault put into its answer.
"""

import argparse
import asyncio
import csv
import gc
import io
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from benchmarks.chaos import FAULT_RATE
from benchmarks.club_audit import ROUNDS, Entry, Night, Table, problems, tables_for
from benchmarks.load import LATENCY
from bot.chat.emojis import emoji_names
from bot.cli.restart_backoff import Starts
from tools.audits import unsound_results
from tools.standin.club import Club
from tools.standin.people import is_match_card
from tools.standin.process import Bot, until
from tools.standin.server import TOKEN, Exchange, StandIn

_OPENING, _IN_FINAL, _OTHER = "while threads were opened", "in the middle of the final", "at other times"
_MEAN_LIFE = 60  # seconds, unless an aimed kill comes first
_THINKING = 0.5  # seconds between a person's looks at their screen
_ANSWER_SECONDS = 3
_QUIET_SECONDS = 15  # after the podium, for the last messages to be retried
_LONGEST_SECONDS = 1800


class Killer:
    """Kills the bot at random, and also at moments that chance would seldom find.

    Those are just after Discord has made a thread or posted the event's message, before the bot
    can have stored it, and some moves into the final.
    """

    def __init__(self, discord: StandIn, bot: Bot, club: Club, seed: int) -> None:
        self.kills: Counter[str] = Counter()
        self.times: list[float] = []
        self._discord, self._bot, self._club = discord, bot, club
        self._dice = dice = random.Random(seed)
        self._tables = tables = tables_for(len(club.names))
        self._fatal_threads = {each * tables + dice.randrange(1, tables) for each in range(ROUNDS)}
        self._fatal_move = dice.randint(3, 10)
        self._is_due = asyncio.Event()
        discord.watchers.append(self._watch)

    async def run(self) -> None:
        """Kill and restart the bot until there is a podium."""
        while not self._club.podium:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), self._dice.expovariate(1 / _MEAN_LIFE))
            if self._bot.process.returncode is not None:
                raise RuntimeError(f"The bot died by itself:\n{self._bot.log[-3000:]}")
            self.kills[self._moment()] += 1
            await self._bot.kill()
            await until(lambda: not self._discord.gateway.is_heard)
            self.times.append(time.monotonic())
            Starts(self._bot.database).went_well()  # or the restart back-off would make it wait for minutes
            self._bot.process = await self._bot.launch()
            self._is_due.clear()

    def _moment(self) -> str:
        threads = self._club.threads
        if self._moves_in_final() and not any(map(is_match_card, self._club.guild.messages(threads[-1].id))):
            return _IN_FINAL
        return _OPENING if len(threads) % self._tables and len(threads) < ROUNDS * self._tables else _OTHER

    def _moves_in_final(self) -> int:
        if len(self._club.threads) <= ROUNDS * self._tables:
            return 0
        by_table = Counter(choice.prompt.table_id for choice in self._club.acknowledged)
        return list(by_table.values())[-1] if len(by_table) > ROUNDS * self._tables else 0

    def _watch(self, exchange: Exchange) -> None:
        if exchange.path.endswith("/threads"):
            is_due = len(self._club.threads) in self._fatal_threads
        elif exchange.path == f"/channels/{self._club.guild.channel_id}/messages":
            is_due = self._dice.random() < 0.5 or self._club.podium is not None
        else:
            is_due = not self.kills[_IN_FINAL] and self._moves_in_final() >= self._fatal_move
        if is_due:
            asyncio.get_running_loop().call_later(self._dice.uniform(0, LATENCY), self._is_due.set)


async def run(folder: Path, people: int, game: str, hands: int, seed: int) -> list[str]:
    """Play the evening, print its figures, and return its problems."""
    async with StandIn(latency=LATENCY, seed=seed) as discord, Bot(discord, folder) as bot:
        club = Club(discord, people, seed)
        await bot.start()
        await until(lambda: len(discord.backend.application_emojis) >= len(emoji_names()), 300)
        await club.announce(name="Club night", game=game, start="in 1 minute", hands=hands, pace="fast")
        discord.fault_rate, killer = FAULT_RATE, Killer(discord, bot, club, seed)
        channel = f"/channels/{club.guild.channel_id}"
        discord.loss_rates = {f"{channel}/threads": 0.1, f"{channel}/messages": 0.3}
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(club.attend(user_id, _THINKING)) for user_id in club.names]
            group.create_task(killer.run())
            podium = await until(lambda: club.podium, _LONGEST_SECONDS * hands)
            for task in tasks:
                task.cancel()
        discord.fault_rate, discord.loss_rates = 0, {}
        await until(lambda: discord.gateway.is_heard)
        await asyncio.sleep(_QUIET_SECONDS)
        spreadsheet = await club.spreadsheet(podium)
    judged = _answers_in_time(discord, club, killer.times)
    night = _night(bot, club, hands, spreadsheet, discord.counts["429 global"], judged.count(False))
    print(
        f"{len(night.tables)} tables, {len(night.threads)} threads, {len(night.messages)} messages,"
        f" {night.repeats} repeated meetings, {len(club.acknowledged)} moves\n"
        f"{killer.kills.total()} kills: {dict(killer.kills)}\n"
        f"{len(club.presses)} presses, {len(judged)} judged, {night.late_answers} late\n"
        f"requests: {dict(discord.counts)}\n" + "\n\n".join(night.messages)
    )
    return [
        *problems(night),
        *(f"no kill came {moment}" for moment in (_OPENING, _IN_FINAL) if not killer.kills[moment]),
        *(line for line in bot.log.splitlines() if TOKEN in line or " ERROR bot" in line),
        *await unsound_results(bot.database, time.time()),
    ]


def _answers_in_time(discord: StandIn, club: Club, kills: list[float]) -> list[bool]:
    """Judge each press that reached a bot which lived for 3 s more, and whose answer met no fault."""
    return [
        club.answered.get(record.id, float("inf")) - at <= _ANSWER_SECONDS
        for record, at, is_heard in club.presses
        if is_heard
        and not any(0 <= kill - at <= _ANSWER_SECONDS for kill in kills)
        and f"/interactions/{record.id}/{record.token}/callback" not in discord.faulted
    ]


def _night(bot: Bot, club: Club, hands: int, spreadsheet: str, global_429s: int, late_answers: int) -> Night:
    rows = bot.sql("SELECT id, owner_key, channel_id, status = 'closed' AND closed_for IS NULL FROM tables")
    tables = [Table(id_, int(key.split()[1]), int(key.split()[2]), *rest) for id_, key, *rest in rows]
    ledger = bot.sql(
        "SELECT table_id, number, user_id, points, won, ranked FROM ledger JOIN hands ON hands.id = hand_id"
    )
    stored = bot.moves()
    return Night(
        names=club.names,
        hands=hands,
        tables=tables,
        seats=bot.sql(
            "SELECT id, user_id FROM tables JOIN seats ON table_id = id WHERE user_id ORDER BY tables.rowid"
        ),
        moved={(choice.prompt.table_id, user_id) for choice, user_id in club.acknowledged.items()},
        pinged={(each.id, user_id) for each in tables for at, user_id in club.pings if at == each.thread},
        ledger=list(map(Entry._make, ledger)),
        threads=[(each.id, each.name or "") for each in club.threads],
        messages=[
            each.embeds[0]["description"] if each.embeds else each.content for each in club.messages[1:]
        ],
        spreadsheet=list(csv.DictReader(io.StringIO(spreadsheet))),
        lost_moves=sum(stored.get(choice.prompt) != choice.words for choice in club.acknowledged),
        global_429s=global_429s,
        late_answers=late_answers,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=61, help="under 16 cannot always avoid meeting twice")
    parser.add_argument("--game", choices=("zhuoji", "jiaoer"), default="jiaoer")
    parser.add_argument("--hands", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder in which to leave the database and log")
    asked = parser.parse_args()
    gc.disable()  # the stand-in keeps every message, and its collector's pauses would count as the bot's
    with tempfile.TemporaryDirectory() as folder:
        found = asyncio.run(
            run(asked.keep or Path(folder), asked.people, asked.game, asked.hands, asked.seed)
        )
    print("\n".join(found) or "Every check passed, and found its planted mistake.")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
