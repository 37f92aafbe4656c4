"""A simulated club, whose members know only what Discord shows them, and act only by its buttons."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import discord
from simcord.backend.models import Channel, Interaction, Message

from tools.standin.buttons import Choice, PromptKey, button, choices
from tools.standin.people import FakeGuild
from tools.standin.process import until
from tools.standin.server import Exchange, StandIn

_PATIENCE = 4  # seconds before a person tries again
_RASH_BID = "wudi"  # made at random, it would end most hands of Jiao Er at the first trick


class Press(NamedTuple):
    record: Interaction
    at: float
    is_heard: bool  # the bot was connected


class Club:
    def __init__(self, standin: StandIn, people: int, seed: int) -> None:
        backend = self._backend = standin.backend
        self.guild = FakeGuild(backend)
        self.names = {backend.make_user(name).id: name for name in (f"P{n + 1}" for n in range(people))}
        for user_id in self.names:
            backend.add_member(self.guild.guild_id, user_id)
        allowed = discord.Permissions(manage_events=True).value
        role = backend.create_role(self.guild.guild_id, "organisers", permissions=allowed)
        self.organiser = self.guild.people[0]
        backend.add_member_role(self.guild.guild_id, self.organiser, role.id)
        self.presses: list[Press] = []
        self.answered: dict[int, float] = {}  # when, by interaction
        self.pings: set[tuple[int, int]] = set()  # the channel, and who was notified in it
        self.acknowledged: dict[Choice, int] = {}  # who made each move, oldest first
        self._moves: dict[int, Choice] = {}  # by interaction
        self._gateway = standin.gateway
        self._dice = random.Random(seed)
        standin.watchers.append(self._watch)

    @property
    def threads(self) -> list[Channel]:
        return [each for each in self._backend.channels.values() if each.is_thread]

    @property
    def messages(self) -> list[Message]:
        """What everyone sees in the channel, apart from Discord's own lines about new threads."""
        shown = self.guild.messages(self.guild.channel_id)
        return [each for each in shown if not each.is_ephemeral and not each.system_metadata]

    @property
    def podium(self) -> Message | None:
        return next((each for each in self.messages if button(each, "CSV")), None)

    async def announce(self, **plan: str | int) -> None:
        question = await self.guild.slash(self.organiser, "event create", **plan)
        await self._press_until_answered(self.organiser, question, "Announce it")

    async def spreadsheet(self, podium: Message) -> str:
        await self._press_until_answered(self.organiser, podium, "CSV")
        (file,) = await until(
            lambda: [file for each in self.guild.messages(podium.channel_id) for file in each.attachments]
        )
        return (self._backend.cdn.get(file["url"]) or b"").decode("utf-8-sig")

    async def attend(self, user_id: int, thinking: float) -> None:
        """Check in, and then answer each ping and each prompt until cancelled."""
        card = await until(lambda: next((each for each in self.messages if button(each, "Check in")), None))
        await asyncio.sleep(self._dice.uniform(0, 10))
        await self._press_until_answered(user_id, card, "Check in")
        greeted: set[int] = set()
        tried: dict[PromptKey, float] = {}
        while True:
            await asyncio.sleep(self._dice.uniform(0.5, 1.5) * thinking)
            for ping in self._pings_for(user_id, greeted):
                await self._press_until_answered(user_id, ping, "Ready")
                greeted.add(ping.channel_id)
            for panel in self.guild.screens(user_id)[-1:]:
                offered = [each for each in choices(panel.components) if each.words != _RASH_BID]
                if offered and time.monotonic() > tried.get(offered[0].prompt, 0):
                    choice = self._dice.choice([each for each in offered if each.wins] or offered)
                    tried[choice.prompt] = time.monotonic() + _PATIENCE
                    self._moves[self._press(user_id, panel, choice.custom_id).id] = choice

    def _pings_for(self, user_id: int, greeted: set[int]) -> Iterator[Message]:
        for channel_id in [at for at, user in self.pings if user == user_id and at not in greeted]:
            yield from [
                each
                for each in self.guild.messages(channel_id)
                if f"<@{user_id}>" in each.content and button(each, "Ready")
            ][-1:]

    def _press(self, user_id: int, message: Message, custom_id: str) -> Interaction:
        record = self.guild.press(user_id, message, custom_id)
        self.presses.append(Press(record, time.monotonic(), self._gateway.is_heard))
        return record

    async def _press_until_answered(self, user_id: int, message: Message, label: str) -> None:
        """Press a button until the bot answers, or the button is gone."""
        while (custom_id := button(message, label)) and message in self.guild.messages(message.channel_id):
            record = self._press(user_id, message, custom_id)
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    while not record.responded or record.loading:  # noqa: ASYNC110
                        await asyncio.sleep(0.1)
                return

    def _watch(self, exchange: Exchange) -> None:
        _, kind, key, *rest = exchange.path.split("/")
        if kind == "channels" and (exchange.method, rest) == ("POST", ["messages"]):
            message = self._backend.get_message(int(key), int(exchange.answer["id"]))
            self.pings.update((int(key), user_id) for user_id in message.ping_user_ids)
        elif kind == "interactions":
            self.answered[int(key)] = time.monotonic()
            self._note_answer(self._backend.interactions[int(key)], exchange.body.get("data", {}))
        elif kind == "webhooks" and (exchange.method, rest[-1]) == ("PATCH", "@original"):
            self._note_answer(self._backend.interaction_by_token(rest[0]), exchange.body)

    def _note_answer(self, record: Interaction, message: dict[str, object]) -> None:
        if record.id in self._moves and message.get("embeds"):  # a refusal is text alone
            self.acknowledged[self._moves[record.id]] = record.user_id
