"""Simulated players, who press the buttons on their panels."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse
from typing import NamedTuple

from simcord.backend.models import Interaction, Message

from tools.standin.buttons import Choice, choices
from tools.standin.people import FakeGuild, is_match_card
from tools.standin.server import Exchange, StandIn


class Click(NamedTuple):
    choice: Choice
    at: float
    record: Interaction


class Party:
    """The people of one table, who play by DM."""

    def __init__(self, discord: StandIn, guild: FakeGuild, game: str, seed: int) -> None:
        self.guild = guild
        self.game = game
        self.acknowledged: list[Choice] = []
        self._discord = discord
        self._dice = random.Random(seed)
        self._clicks: deque[Click] = deque(maxlen=4)
        self._changed = asyncio.Event()

    @property
    def is_over(self) -> bool:
        """Whether the channel and every DM end with a match's closing card."""
        latest = (self.guild.screens(user_id)[-1:] for user_id in (None, *self.guild.people))
        return all(any(map(is_match_card, each)) for each in latest)

    async def begin(self, **terms: str | int) -> None:
        await self.guild.begin(game=self.game, **terms)

    async def play(self, interval: float, patience: float) -> None:
        """Move once in each interval, making up for any that was missed, until the match is over.

        After `patience` seconds with a panel unchanged, its owner presses again.
        """
        due = time.monotonic() + self._dice.uniform(0, interval)
        while not self.is_over:
            await asyncio.sleep(due - time.monotonic())
            self._changed.clear()
            if asked := next(self._asked(patience), None):
                await self._decide(*asked)
                due = max(due + interval, time.monotonic() + interval / 2)
            else:
                # Not `wait_for`, which in Python 3.11 loses a cancellation that comes as its wait ends.
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(patience, 5)):
                        await self._changed.wait()

    def note_screen(self, answers: Interaction | None) -> None:
        """Take note of a board or panel, which may be the answer to an interaction."""
        self._changed.set()
        # A refusal is text alone: a click whose own token redraws the panel has been accepted.
        for click in self._clicks:
            if click.record is answers and click.choice not in self.acknowledged[-4:]:
                self.acknowledged.append(click.choice)

    async def _decide(self, user_id: int, panel: Message, offered: list[Choice]) -> None:
        choice = self._dice.choice([each for each in offered if each.wins] or offered)
        self._clicks.append(
            Click(choice, time.monotonic(), self.guild.press(user_id, panel, choice.custom_id))
        )

    def panel(self, user_id: int) -> Message | None:
        """Return the newest panel. An earlier match's closing card can be below it, if that was retried."""
        return next(filterfalse(is_match_card, reversed(self.guild.screens(user_id))), None)

    def _asked(self, patience: float) -> Iterator[tuple[int, Message, list[Choice]]]:
        pending = {click.choice.prompt for click in self._clicks if time.monotonic() - click.at < patience}
        for user_id in self.guild.people:
            panel = self.panel(user_id)
            if panel and (offered := choices(panel.components)) and offered[0].prompt not in pending:
                yield user_id, panel, offered


class Crowd:
    """Many parties, each in its own server. Each of the `kinds` in turn has a table of each game."""

    def __init__(
        self, discord: StandIn, tables: int, seed: int = 0, kinds: Sequence[type[Party]] = (Party,)
    ) -> None:
        backend, shards = discord.backend, discord.gateway.shards
        self.parties = [
            kinds[index // 2 % len(kinds)](
                discord,
                FakeGuild(backend, index % shards, shards),
                ("zhuoji", "jiaoer")[index % 2],
                seed * 10_000 + index,
            )
            for index in range(tables)
        ]
        self._backend = backend
        self._by_channel = {party.guild.channel_id: party for party in self.parties}
        for party in self.parties:
            self._watch_dms(party)
        discord.watchers.append(self._watch)

    def renew(self, party: Party) -> None:
        """Give a party's seats to four new people, with names of their own."""
        party.guild.people = party.guild.new_people(f" {len(self._by_channel)}")
        self._watch_dms(party)

    def _watch_dms(self, party: Party) -> None:
        self._by_channel |= {self._backend.get_dm_channel(each).id: party for each in party.guild.people}

    def _watch(self, exchange: Exchange) -> None:
        message, (_, kind, key, *rest) = exchange.message, exchange.path.split("/")
        if message and message.get("embeds") and (party := self._by_channel.get(int(message["channel_id"]))):
            record = self._backend.interactions[int(key)] if kind == "interactions" else None
            if kind == "webhooks" and rest[-1] == "@original":
                record = self._backend.interaction_by_token(rest[0])
            party.note_screen(record)
