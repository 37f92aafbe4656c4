"""Measure the real process's CPU, edits and pictures for a hand.

python -m benchmarks.cpu
python -m benchmarks.cpu --games zhuoji --people 4 --tables 8

The bot runs against the stand-in, with pictures and emojis. Only its source of seeds is replaced, so that
every run is dealt the same hands. After a hand at six tables to warm up, six more play two hands each. People
move as the normal computer would, every 1.2 s, in as many taps as the move takes, and never pass ahead or by
auto-pass. The counts include deals, settlements and closing cards. A picture counts as painted even if only
some of its rows were. A run fails if the bot sheds a picture.
"""

import argparse
import asyncio
import json
import re
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil
from simcord.backend.models import Message

from bot.chat.emojis import emoji_names
from bot.games import GAMES
from bot.present.screen import Narrow
from rules.game import Move, SeatView
from rules.record import Record
from tools.standin.buttons import Choice, button, choices, ids_with
from tools.standin.crowd import Crowd, Party
from tools.standin.process import Bot, until
from tools.standin.server import Exchange, StandIn

LATENCY = 0.1
_THINKING_SECONDS = 1.2  # which keeps a board under its limit of five edits in 5 s
_HANDS, _WARM_UP_TABLES = 2, 6
_COLUMNS = (
    "game | people | hands | moves a hand | CPU ms a hand | a move | edits a hand | a move"
    " | pictures painted a hand | a move | uploads a hand | a move"
)

# Starts the bot as its command does, but with seeds that repeat. A signal has it log its paintings.
LAUNCHER = """
import random, runpy, secrets, signal
from bot.present.art.painter import paint_or_reuse
seeds, others = random.Random(0), secrets.token_bytes
secrets.token_bytes = lambda size=None: seeds.randbytes(size) if size == 32 else others(size)
signal.signal(signal.SIGUSR1, lambda *_: print("painted", paint_or_reuse.cache_info().misses, flush=True))
runpy.run_module("bot.cli", run_name="__main__")
"""


class Cost(NamedTuple):
    hands: int
    moves: int
    cpu_seconds: float
    edits: int  # and posts, of any message
    painted: int
    uploads: int
    unpictured: int  # screens of play, which the bot sends like that only when it is overloaded


class Session:
    """One process, and the people who play on it. They all move as the normal computer player would."""

    def __init__(self, discord: StandIn, bot: Bot, people: int) -> None:
        self._bot = bot
        self._people = people
        self._edits = self._uploads = self._unpictured = 0
        discord.watchers.append(self._count)

    async def measure(self, parties: Sequence[Party], hands: int) -> Cost:
        """Play a match at each table, and return the cost from the first deal to the last message."""
        for party in parties:
            del party.guild.people[self._people :]
            if party.game == "jiaoer":
                await party.guild.turn_auto_pass_off()
            if self._people > 1:
                await party.guild.seat(game=party.game, hands=hands)
        before = await self._totals()
        for party in parties:  # in order, so that each has the same seeds in every run
            host = party.guild.people[0]
            if self._people > 1:
                await party.guild.slash(host, "table start")
            else:
                await party.guild.slash(host, "practice", game=party.game, level="normal")
            await asyncio.sleep(0.5)
        await asyncio.gather(*(self._play(party, hands) for party in parties))
        await asyncio.sleep(2)
        return Cost._make(now - then for now, then in zip(await self._totals(), before, strict=True))

    async def _play(self, party: Party, hands: int) -> None:
        guild, settled, answered = party.guild, set[int](), set[object]()
        while True:
            await asyncio.sleep(_THINKING_SECONDS)
            panels = {user_id: panel for user_id in guild.people if (panel := party.panel(user_id))}
            for user_id, panel in panels.items():
                if (offered := choices(panel.components)) and offered[0].prompt not in answered:
                    answered.add(offered[0].prompt)
                    await self._move(party, user_id, panel, offered[0])
                    break
            else:
                panel = panels.get(guild.people[0])
                if panel and button(panel, "Who paid what") and panel.id not in settled:
                    settled.add(panel.id)
                    if len(settled) == hands:
                        return
                    if self._people == 1:  # a table of people deals by itself
                        guild.press(guild.people[0], panel, button(panel, "Next hand") or "")

    async def _move(self, party: Party, user_id: int, panel: Message, offered: Choice) -> None:
        """Make a move in the taps that it takes. One in a menu is one interaction, as a button is."""
        table_id, hand, seat, number = offered.prompt
        entry, where = GAMES[party.game], f"table_id = '{table_id}' AND hands.number = {hand}"
        ((setup,),) = self._bot.sql(f"SELECT setup FROM hands WHERE {where}")
        moves = self._bot.sql(
            f"SELECT move FROM moves JOIN hands ON id = hand_id WHERE {where} ORDER BY moves.number"
        )
        *_, state = Record(entry.rules, json.loads(setup), tuple(each for (each,) in moves)).states()
        view = entry.rules.view(state, seat)
        move = entry.computer(view)
        if ids_with(panel, ":choose:"):
            for choice in _narrowing(party.game, view, move):
                party.guild.press(user_id, panel, f"pz:{table_id}:choose:{hand}:{number}:{choice}")
                await asyncio.sleep(_THINKING_SECONDS)
        party.guild.press(user_id, panel, f"pz:{table_id}:{hand}:{seat}:{number}:{move.words}")

    async def _totals(self) -> list[float]:
        bot, reports = self._bot, self._bot.log.count("painted")
        bot.process.send_signal(signal.SIGUSR1)
        await until(lambda: bot.log.count("painted") > reports)
        (counts,) = bot.sql("SELECT (SELECT count(finished_at) FROM hands), (SELECT count(*) FROM moves)")
        cpu = sum(psutil.Process(bot.process.pid).cpu_times()[:2])
        painted = int(re.findall(r"painted (\d+)", bot.log)[-1])
        return [*counts, cpu, self._edits, painted, self._uploads, self._unpictured]

    def _count(self, exchange: Exchange) -> None:
        self._uploads += exchange.uploads
        if (message := exchange.message) and exchange.body.get("type") not in (5, 6):  # which acknowledge
            self._edits += 1
            self._unpictured += bool(choices(message.get("components", []))) and not message["attachments"]


def _narrowing(game: str, view: SeatView, move: Move) -> list[str]:
    """Return the fewest choices after which the keypad shows a move."""
    entry, paths = GAMES[game], [list[str]()]
    for path in paths:
        offered = [each.does for each in entry.presenter.keypad(view, "".join(path[-1:])).moves]
        if entry.rules.listed(move) in (
            entry.rules.listed(each) for each in offered if isinstance(each, Move)
        ):
            return path
        paths += [[*path, each.choice] for each in offered if isinstance(each, Narrow) and len(path) < 2]
    raise LookupError(f"no taps lead to {move}")


async def measure(game: str, people: int, tables: int) -> Cost:
    """Return what the tables cost after a warm-up."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            StandIn(latency=LATENCY, keeps_files=False) as discord,
            Bot(discord, Path(folder), (sys.executable, "-c", LAUNCHER)) as bot,
        ):
            crowd = Crowd(discord, 2 * (_WARM_UP_TABLES + tables))
            parties = [each for each in crowd.parties if each.game == game]
            await bot.start()
            await until(lambda: len(discord.backend.application_emojis) >= len(emoji_names()), 300)
            session = Session(discord, bot, people)
            await session.measure(parties[:_WARM_UP_TABLES], 1)
            cost = await session.measure(parties[_WARM_UP_TABLES:], _HANDS)
            if "ERROR" in bot.log:
                raise RuntimeError(bot.log[-3000:])
            if cost.unpictured:
                raise RuntimeError("The bot shed pictures, so the machine is too busy for a fair figure.")
            return cost


def row(game: str, people: int, cost: Cost) -> str:
    cells = [game, str(people), str(cost.hands), f"{cost.moves / cost.hands:.1f}"]
    for amount in (1000 * cost.cpu_seconds, cost.edits, cost.painted, cost.uploads):
        cells += (f"{amount / cost.hands:.0f}", f"{amount / cost.moves:.2f}")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--people", type=int, nargs="+", choices=(4, 1), default=[4, 1])
    parser.add_argument("--tables", type=int, default=6, help="few enough that no edit waits for a limit")
    asked = parser.parse_args()
    print(f"| {_COLUMNS} |\n" + "|---" * (_COLUMNS.count("|") + 1) + "|")
    for game in asked.games:
        for people in asked.people:
            print(row(game, people, asyncio.run(measure(game, people, asked.tables))), flush=True)


if __name__ == "__main__":
    main()
