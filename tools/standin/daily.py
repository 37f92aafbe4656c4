"""Simulated people who each play a day's deals, privately in their server's channel."""

import asyncio
import random
import time
from contextlib import suppress
from typing import Any, NamedTuple

from simcord.backend.models import Interaction, Message

from tools.standin.buttons import Choice, choices, ids_with
from tools.standin.people import FakeGuild
from tools.standin.process import until
from tools.standin.server import Exchange, StandIn


class Answer(NamedTuple):
    seconds: float  # from the press
    has_picture: bool


class DailyPlayers:
    def __init__(self, discord: StandIn, seed: int, patience: float) -> None:
        """After `patience` seconds with no answer, a person starts again from /daily."""
        self.guild = FakeGuild(discord.backend)
        self.acknowledged: list[Choice] = []
        self.answers: list[Answer] = []  # to moves
        self.retries = 0
        self._gateway = discord.gateway
        self._dice = random.Random(seed)
        self._patience = patience
        self._awaited: dict[str, asyncio.Future[dict[str, Any]]] = {}  # by token
        discord.watchers.append(self._watch)

    async def play_day(self, user_id: int, game: str, thinking: float) -> Message:
        """Play until a page leads to the results, and return it.

        `thinking` is the usual seconds before each tap.
        """
        while True:
            with suppress(TimeoutError):
                await until(lambda: self._gateway.is_heard)
                message = await self._answer(self.guild.type(user_id, "daily", game=game))
                while tapped := await self._tap(user_id, message, thinking):
                    message = tapped
                if ids_with(message, ":daily:day:"):
                    return message
            self.retries += 1

    async def _tap(self, user_id: int, message: Message, thinking: float) -> Message | None:
        """Press whatever leads on, and return the answer. Returns None if nothing does."""
        await asyncio.sleep(self._dice.uniform(0.5, 1.5) * thinking)
        if offered := choices(message.components):
            choice, began = (
                self._dice.choice([each for each in offered if each.wins] or offered),
                time.monotonic(),
            )
            answer = await self._answer(self.guild.press(user_id, message, choice.custom_id))
            self.answers.append(Answer(time.monotonic() - began, bool(answer.attachments)))
            is_asked_again = any(each.prompt == choice.prompt for each in choices(answer.components))
            if not (answer.content.endswith(".") or is_asked_again):  # a refusal or a note is a sentence
                self.acknowledged.append(choice._replace(words=choice.words.removeprefix("!")))
            return answer
        onward = ids_with(message, ":choose:") or ids_with(message, ":daily:play:")
        return (
            await self._answer(self.guild.press(user_id, message, self._dice.choice(onward)))
            if onward
            else None
        )

    async def _answer(self, record: Interaction) -> Message:
        self._awaited[record.token] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(self._patience):
                sent = await self._awaited[record.token]
        finally:
            del self._awaited[record.token]
        return self.guild.backend.get_message(int(sent["channel_id"]), int(sent["id"]))

    def _watch(self, exchange: Exchange) -> None:
        _, kind, _key, *rest = exchange.path.split("/")
        is_deferral = kind == "interactions" and exchange.body["type"] in (5, 6)
        awaited = self._awaited.get(rest[0]) if kind in ("interactions", "webhooks") else None
        if awaited and not awaited.done() and exchange.message and not is_deferral:
            awaited.set_result(exchange.message)
