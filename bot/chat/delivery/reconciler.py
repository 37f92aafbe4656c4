"""Holding the kept messages of every subject, in memory or at rest in the database."""

from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeAlias

import discord

from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.kept_message import KeptMessage
from bot.chat.delivery.placement import REPLY_SECONDS
from bot.chat.delivery.wanted import Wanted
from storage.chat import messages
from storage.chat.messages import Key, Posted, Stage, Subject
from storage.errors import StorageError

Restore: TypeAlias = Callable[[str], Awaitable[None]]  # says again what one subject's messages should show


class Reconciler:
    """Holds a `KeptMessage` for each key.

    A subject stays in memory while any of its messages is live. Then those that have had their last edit
    are forgotten, and those that rest are left in the database until `awake` reads them again.
    """

    def __init__(self, context: DeliveryContext) -> None:
        self.context = context
        self._subjects: dict[Subject, dict[Key, KeptMessage]] = {}
        self._restorers: dict[str, Restore] = {}
        self._on_release: list[Callable[[Subject], None]] = []
        self._holds = Counter[Subject]()

    @property
    def backlog(self) -> int:
        return self.context.scheduler.backlog

    @property
    def is_idle(self) -> bool:
        return self.context.scheduler.is_idle and not self._holds

    def register(self, kind: str, restore: Restore) -> None:
        self._restorers[kind] = restore

    def on_release(self, listener: Callable[[Subject], None]) -> None:
        """Call `listener` with each subject as it leaves memory."""
        self._on_release.append(listener)

    async def load(self) -> None:
        """Read where the messages were before a restart, so that they are edited and not posted again."""
        for key, posted in (await messages.recall_unrested(self.context.database)).items():
            self._add(key, posted)

    async def expect(self, kind: str, ids: Iterable[str]) -> None:
        """Have `restore` ask about those of these subjects for which nothing has been posted."""
        for each in set(ids) - await messages.subjects_of(self.context.database, kind):
            self._subjects.setdefault(Subject(kind, each), {})

    def restore(self) -> None:
        """Ask again, in the background, what each subject in memory should show."""
        for subject in self._subjects:
            if subject.kind in self._restorers:
                self.context.clock.call_soon(partial(self.refresh, subject))

    def __contains__(self, subject: Subject) -> bool:
        return subject in self._subjects

    def of(self, subject: Subject) -> dict[Key, KeptMessage]:
        """Return a subject's messages that are in memory."""
        return dict(self._subjects.get(subject, {}))

    def find(self, key: Key) -> KeptMessage | None:
        return self._subjects.get(key.subject, {}).get(key)

    def message(self, key: Key) -> KeptMessage:
        """Return a key's message. A subject that may be resting has to be `awake`."""
        return self.find(key) or self._add(key, None)

    def keep(self, key: Key, wanted: Wanted | None) -> None:
        """Have a key's message show this, or with None have it deleted. It returns at once."""
        if wanted or ((message := self.find(key)) and message.is_up):
            self.message(key).keep(wanted)

    @asynccontextmanager
    async def awake(self, subject: Subject) -> AsyncIterator[None]:
        """Hold a subject in memory, with its resting messages."""
        self._holds[subject] += 1
        try:
            if subject not in self._subjects:
                for key, posted in (await messages.recall(self.context.database, subject)).items():
                    if not self.find(key):
                        self._add(key, posted)
                self._subjects.setdefault(subject, {})
            yield
        finally:
            self._holds -= Counter([subject])
            self.release_if_done(subject)

    async def refresh(self, subject: Subject) -> None:
        """Ask a subject's kind what its messages should show."""
        async with self.awake(subject):
            if restore := self._restorers.get(subject.kind):
                await restore(subject.id)

    async def redraw_clicked(self, interaction: discord.Interaction) -> bool:
        """Respond to a click by redrawing its message. Returns False if that is not a kept one."""
        key = await self._key_of(interaction.message.id) if interaction.message else None
        if key is None:
            return False
        async with self.awake(key.subject):
            message = self.message(key)
            if message.wanted is None:
                await self.refresh(key.subject)
            if message.wanted is None:
                return False
            await message.redraw(interaction, acknowledge_first=True)
            return True

    def release_if_done(self, subject: Subject) -> None:
        """Let a subject leave memory soon, if none of its messages is live or still to be sent."""
        if self._is_done(subject):
            self.context.clock.call_soon(partial(self._release, subject))

    async def _key_of(self, message_id: int) -> Key | None:
        kept = (each for subject in self._subjects.values() for each in subject.items())
        key = next((key for key, message in kept if message.place.message_id == message_id), None)
        return key or await messages.key_of(self.context.database, message_id)

    def _add(self, key: Key, posted: Posted | None) -> KeptMessage:
        message = KeptMessage(self.context, key, posted, partial(self.release_if_done, key.subject))
        self._subjects.setdefault(key.subject, {})[key] = message
        return message

    def _is_done(self, subject: Subject) -> bool:
        # The newest first, since they are the likeliest to be live.
        kept = reversed(self._subjects.get(subject, {}).values())
        return subject not in self._holds and all(
            each.stage is not Stage.LIVE and each.is_idle for each in kept
        )

    async def _release(self, subject: Subject) -> None:
        if not self._is_done(subject):
            return
        if any(
            each.place.posted and each.place.posted.stage is not Stage.RESTING
            for each in self.of(subject).values()
        ):
            # Only now, so that a start after a crash knows that something may not have been sent.
            with suppress(StorageError):
                await messages.put_to_rest(self.context.database, subject)
        if not self._is_done(subject):
            return
        if any(each.is_following and not each.place.posted for each in self.of(subject).values()):
            # An ephemeral message cannot be stored, so it rests here until its token runs out.
            self.context.clock.call_later(REPLY_SECONDS, partial(self._release, subject))
            return
        self._subjects.pop(subject, None)
        for listener in self._on_release:
            listener(subject)
