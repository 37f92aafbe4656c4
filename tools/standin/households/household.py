"""What every household shares: repeating an errand until it is stored, on a bot that keeps being killed."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from typing import TypeAlias

from simcord.backend.models import Interaction, Message

from tools.standin.buttons import button, ids_with
from tools.standin.crowd import Crowd
from tools.standin.process import Bot, until
from tools.standin.server import StandIn

ANSWER_SECONDS = 3.5

_PAUSE_SECONDS = 0.15  # before each attempt
_MOST_PATIENCE = 8  # seconds after a refusal, which lets the throttle admit the longest attempt
# Answers that rightly leave nothing stored: a question from before a restart, or a fault of Discord's.
# "…" is what a private "thinking" becomes, when the answer that it put off turns out to be public.
_TRY_AGAIN = re.compile("^…$|has lapsed|try again|please wait|did not take", re.IGNORECASE)

Attempt: TypeAlias = Callable[[], Awaitable[Message]]


class Household(ABC):
    """Four people in a server of their own, of whom the first manages it."""

    def __init__(self, discord: StandIn, bot: Bot, seed: int) -> None:
        (self.party,) = Crowd(discord, 1, seed).parties
        self.done = Counter[str]()
        self.cut_short = Counter[str]()  # attempts during which the bot was killed
        self.doing = ""  # the errand in hand, or what is being waited for
        self._lost: list[str] = []
        self._discord, self._bot, self._guild = discord, bot, self.party.guild
        self._here = f"guild_id = {self._guild.guild_id}"
        self._manager, self._second, self._third, self._last = self._guild.people
        self._guild.appoint_manager()

    @abstractmethod
    async def go_round(self) -> None:
        """Do each errand once."""

    def problems(self) -> Iterator[str]:
        """Yield what was answered and not stored, and what is wrong once a round is over."""
        yield from self._lost
        for what, (found, expected) in self._audit().items():
            if found != expected:
                yield f"{what}: expected {expected}, and found {found}"

    @abstractmethod
    def _audit(self) -> Mapping[str, tuple[object, object]]:
        """Return, by name, what is found and what the errands that were done should have left."""

    async def _insist(self, what: str, attempt: Attempt, rows: str, count: int = 1) -> None:
        """Repeat an attempt until there are so many of these `rows`."""
        await self._insist_until(what, attempt, lambda: self._count(rows) == count)

    async def _insist_until(self, what: str, attempt: Attempt, is_done: Callable[[], bool]) -> None:
        self.doing, patience = what, 1
        while True:
            await self._wait_for(what, lambda: self._discord.gateway.is_heard)
            await asyncio.sleep(_PAUSE_SECONDS)
            if is_done():
                break
            answer = await self._try(what, attempt)
            if is_done():
                break
            if answer:
                if not _TRY_AGAIN.search(answer.content):
                    self._lost.append(
                        f"{what} was answered and not stored: {answer.content or answer.embeds}"
                    )
                await asyncio.sleep(patience)
                patience = min(2 * patience, _MOST_PATIENCE)
        self.done[what] += 1

    async def _try(self, what: str, attempt: Attempt) -> Message | None:
        """Return an attempt's answer, or None if it is too slow or the bot is killed first."""
        process, trying = self._bot.process, asyncio.ensure_future(attempt())
        try:
            with suppress(TimeoutError):
                await until(lambda: trying.done() or process.returncode is not None, ANSWER_SECONDS)
            if trying.done():
                return trying.result()
            self.cut_short[what] += process.returncode is not None
            await asyncio.sleep(0.5)  # for a press that is still on its way
            return trying.result() if trying.done() else None
        finally:
            trying.cancel()

    def _typing(self, user_id: int, command: str, *then: str, **options: str | int) -> Attempt:
        """Return an attempt at a command, and `then` at buttons of its answers, each by its label or id."""

        async def attempt() -> Message:
            return await self._press(user_id, await self._guild.slash(user_id, command, **options), *then)

        return attempt

    def _answering(self, user_id: int, part: str, *then: str) -> Attempt:
        """Return an attempt at waiting to be mentioned, and pressing the button whose id has this part."""

        async def attempt() -> Message:
            mention = await self._newest(part, lambda each: f"<@{user_id}>" in each.content)
            record = self._guild.press(user_id, mention, ids_with(mention, part)[0])
            await until(lambda: record.message_id not in (None, mention.id))
            return await self._press(user_id, await self._guild.answer(record), *then)

        return attempt

    def _pressing_card(self, user_id: int, part: str) -> Attempt:
        """Return an attempt at waiting for a card in the channel, and pressing its button with this part."""

        async def attempt() -> Message:
            card = await self._newest(part, lambda each: each.embeds)
            record = self._guild.press(user_id, card, ids_with(card, part)[0])
            # Each start edits the card too, so only an edit that takes the button away is an answer.
            await until(lambda: record.message_id not in (None, card.id) or not ids_with(card, part))
            return await self._guild.answer(record) if ids_with(card, part) else card

        return attempt

    async def _press(self, user_id: int, message: Message, *names: str) -> Message:
        """Press each button on the answer to the last, and stop at an answer that lacks the next."""
        for name in names:
            custom_id = name if name.startswith("pz:") and message.components else button(message, name)
            if custom_id is None:
                break
            message = await self._answer_to(self._guild.press(user_id, message, custom_id), message)
        return message

    async def _answer_to(self, record: Interaction, pressed: Message) -> Message:
        """An acknowledgement says nothing yet. The answer is a new message, or an edit of the pressed one."""
        before = pressed.edited_timestamp
        await until(
            lambda: (
                record.message_id not in (None, pressed.id)
                or record.followup_ids
                or pressed.edited_timestamp != before
            )
        )
        for message in self._guild.messages(record.channel_id) if record.followup_ids else ():
            if message.id in record.followup_ids:
                return message
        return await self._guild.answer(record) if record.message_id not in (None, pressed.id) else pressed

    async def _play_until(self, rows: str) -> None:
        self.doing = f"playing until there are {rows}"
        while not self._count(rows):
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    await self.party.play(0.05, ANSWER_SECONDS / 2)
            await asyncio.sleep(0.05)

    async def _wait_for(self, what: str, condition: Callable[[], object]) -> None:
        self.doing = what
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _newest(self, part: str, fits: Callable[[Message], object]) -> Message:
        """Wait for one of the `_kept` messages to fit."""
        while not (found := list(filter(fits, self._kept(part)))):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return found[-1]

    def _posted(self, part: str) -> list[Message]:
        """Return the channel's public messages that have a button whose id has this part."""
        shown = self._guild.messages(self._guild.channel_id)
        return [each for each in shown if not each.is_ephemeral and ids_with(each, part)]

    def _kept(self, part: str) -> list[Message]:
        """Return those of the `_posted` whose ids the bot has stored.

        After a kill between posting and storing, the next start finds a message again by its nonce. Ending
        its subject in the instant before that would leave the message behind, and no person is so quick.
        """
        posted = self._posted(part)
        return [each for each in posted if self._count(f"messages WHERE message_id = {each.id}")]

    def _count(self, rows: str) -> int:
        return int(self._bot.sql(f"SELECT count(*) FROM {rows}")[0][0])
