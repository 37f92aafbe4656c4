"""Simulated players, four to a table, who press the buttons in their DMs and time the bot's answers."""

import asyncio
import random
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from simcord.backend.models import Interaction, Message

from bot.scene import DEFAULT_PACE, PACES
from tools.standin.people import FakeGuild, is_match_card
from tools.standin.server import Exchange, StandIn

_MOVE = re.compile(r"pz:(\w+):(\d+):(\d):(\d+):([^#]*)(?:#\d+)?")  # "#2" marks a second copy of a tile
_GREEN = 3  # a button's style


class Choice(NamedTuple):
    """A move button, decoded from its custom id."""

    table_id: str
    hand: int
    seat: int
    number: int  # among that seat's moves
    words: str
    custom_id: str
    wins: bool

    @property
    def prompt(self) -> tuple[str, int, int, int]:
        return self.table_id, self.hand, self.seat, self.number


class Click(NamedTuple):
    choice: Choice
    at: float
    record: Interaction


def choices(components: list[dict[str, Any]]) -> list[Choice]:
    """Return the move buttons that can be pressed, among a message's components."""
    return [
        Choice(
            found[1], int(found[2]), int(found[3]), int(found[4]), found[5], found[0], _wins(found[5], item)
        )
        for row in components
        for item in row["components"]
        if item["type"] == 2 and not item.get("disabled") and (found := _MOVE.fullmatch(item["custom_id"]))
    ]


def _wins(words: str, button: dict[str, Any]) -> bool:
    """Return whether a move wins. A green button does in Jiao Er, but a green discard is only ready."""
    return words == "win" or (button["style"] == _GREEN and not words.startswith("discard"))


class Party:
    """The four simulated players of one table, and the timings that they see."""

    def __init__(self, guild: FakeGuild, game: str, seed: int) -> None:
        self.guild = guild
        self.game = game
        self.clicks: list[Click] = []
        self.acknowledged: list[Choice] = []
        self.waits: list[
            tuple[float, float]
        ] = []  # each move's or deal's time, and the wait for the prompt it caused
        self.board_lags: list[tuple[float, float]] = []  # each edit's time, and its oldest move's age
        self._unshown: float | None = None
        self.changed = asyncio.Event()
        self._seen: set[tuple[str, int, int, int]] = set()
        self._dice = random.Random(seed)

    @property
    def is_over(self) -> bool:
        """Whether the channel and every DM end with a match's closing card."""
        latest = (self.guild.screens(user_id)[-1:] for user_id in (None, *self.guild.people))
        return all(any(map(is_match_card, each)) for each in latest)

    async def play(self, interval: float, patience: float) -> None:
        """Move once in each interval, making up for any that was missed, until the match is over.

        After `patience` seconds with a panel unchanged, its owner presses again.
        """
        due = time.monotonic() + self._dice.uniform(0, interval)
        while not self.is_over:
            await asyncio.sleep(due - time.monotonic())
            self.changed.clear()
            if asked := next(self._asked(patience), None):
                user_id, panel, offered = asked
                choice = self._dice.choice([each for each in offered if each.wins] or offered)
                record = self.guild.press(user_id, panel, choice.custom_id)
                self.clicks.append(Click(choice, time.monotonic(), record))
                if not (self.game == "zhuoji" and choice.words == "pass"):  # which no board shows
                    self._unshown = self._unshown or time.monotonic()
                due = max(due + interval, time.monotonic() + interval / 2)
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), min(patience, 5))

    def note(self, message: dict[str, Any]) -> None:
        """Record that a DM was sent or edited, and how long any new prompt in it took to arrive."""
        self.changed.set()
        offered = choices(message.get("components", []))
        if not offered or offered[0].prompt in self._seen:
            return
        self._seen.add(offered[0].prompt)
        # Several seats may be asked about one discard, and their answers are not its cause.
        is_claim = self.game == "zhuoji" and any(each.words == "pass" for each in offered)
        for click in reversed(self.clicks):
            if click.choice.prompt[:2] != offered[0].prompt[:2]:
                dealt = click.at + PACES[DEFAULT_PACE].between_hands
                self.waits.append((dealt, time.monotonic() - dealt))
                return
            if not (is_claim and click.choice.words == "pass"):
                self.waits.append((click.at, time.monotonic() - click.at))
                return

    def note_board(self) -> None:
        """Record that the board was updated, and how far behind it was."""
        if self._unshown:
            self.board_lags.append((time.monotonic(), time.monotonic() - self._unshown))
        self._unshown = None

    def _asked(self, patience: float) -> Iterator[tuple[int, Message, list[Choice]]]:
        pending = {
            click.choice.prompt for click in self.clicks[-4:] if time.monotonic() - click.at < patience
        }
        for user_id in self.guild.people:
            for panel in self.guild.screens(user_id)[-1:]:
                offered = choices(panel.components)
                if offered and offered[0].prompt not in pending:
                    yield user_id, panel, offered


class Crowd:
    """Many parties, each in its own server. Half of them play each game."""

    def __init__(self, discord: StandIn, tables: int, seed: int = 0) -> None:
        backend, shards = discord.backend, discord.gateway.shards
        self.parties = [
            Party(
                FakeGuild(backend, index % shards, shards),
                ("zhuoji", "jiaoer")[index % 2],
                seed * 10_000 + index,
            )
            for index in range(tables)
        ]
        self.answered: dict[int, float] = {}  # when, by interaction
        self.panels: list[tuple[float, bool]] = []  # when each prompt came, and whether with a picture
        self._backend = backend
        self._by_dm = {
            backend.get_dm_channel(user_id).id: party
            for party in self.parties
            for user_id in party.guild.people
        }
        self._by_channel = {party.guild.channel_id: party for party in self.parties}
        discord.watchers.append(self._watch)

    def _watch(self, exchange: Exchange) -> None:
        message, parts = exchange.answer, exchange.path.split("/")
        record = None
        if parts[1] == "interactions":
            record = self._backend.interactions[int(parts[2])]
            self.answered[record.id] = time.monotonic()
            message = message.get("resource", {}).get("message")
        elif parts[1] == "webhooks" and parts[-1] == "@original":
            record = self._backend.interaction_by_token(parts[3])
        if not isinstance(message, dict) or not message.get("embeds"):
            return
        channel_id = int(message["channel_id"])
        if channel_id in self._by_channel:
            self._by_channel[channel_id].note_board()
            return
        party = self._by_dm[channel_id]
        if choices(message.get("components", [])):
            self.panels.append((time.monotonic(), bool(message["attachments"])))
        party.note(message)
        # A refusal is text alone: a click whose own token redraws the panel has been accepted.
        for click in party.clicks[-4:]:
            if click.record is record and click.choice not in party.acknowledged[-4:]:
                party.acknowledged.append(click.choice)
