"""The one way to ask before doing something.

    class DeletePoll(Confirmation, spelled="poll:delete {poll_id}"):  # in bot/present
        poll_id: int

    await confirm(interaction, question(title, blocks, label, DeletePoll(poll.id)))

    @on_confirm(DeletePoll)
    async def on_delete(interaction: Interaction, yes: DeletePoll) -> str:
        ...  # check the sender again, and delete it
        return _("The poll is deleted.")

A question is private, so only whoever was asked can answer it. Nothing waits in memory, so a question
outlives a restart, and stays to be answered again if the answer could not be saved.

What is too long for a button's id is a draft: pass it to `confirm`, put its id in the payload, and read it
with `answering`. Drafts are stored. A person has one of each class, which lapses after a day.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol, TypeAlias, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.chat.interactions import respond
from bot.chat.interactions.buttons import ButtonHandler
from bot.chat.interactions.context import services
from bot.chat.interactions.pages import show_page
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.present.payload import Confirmation
from bot.present.screen import Screen
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.chat import drafts
from storage.errors import StorageError

C = TypeVar("C", bound=Confirmation)

Answer: TypeAlias = str | MessageContent | Screen


class Draft(Protocol):
    """A value that is too long for a button, which holds its `id` instead."""

    @property
    def id(self) -> int | str: ...


D = TypeVar("D", bound=Draft)


async def confirm(
    interaction: Interaction, question: Screen, draft: Draft | None = None, *, in_place: bool = True
) -> None:
    """Show a private question, after storing the draft that its buttons name, if any.

    With `in_place`, the question replaces a private page that was clicked.
    """
    if draft:
        key = _key(interaction, type(draft), draft.id)
        body = TypeAdapter(type(draft)).dump_json(draft).decode()
        await drafts.save(services(interaction).database, key, body, services(interaction).clock.now())
    await show_page(interaction, question, in_place=in_place)


def on_confirm(
    kind: type[C],
) -> Callable[[Callable[[Interaction, C], Awaitable[Answer | None]]], ButtonHandler]:
    """Define what a yes does. The handler's answer replaces the question, and so takes its button away.

    A handler that has more to send after that replaces the question itself, and returns None.

    The handler checks the sender's permission again, since they may have lost it. Two presses can arrive
    together, so what it calls must refuse the second, or change nothing more.
    """

    def define(handle: Callable[[Interaction, C], Awaitable[Answer | None]]) -> ButtonHandler:
        async def run(interaction: Interaction, yes: C) -> None:
            answer = await handle(interaction, yes)
            if isinstance(answer, Screen):
                await show_page(interaction, answer, in_place=True)
            elif answer is not None:
                await respond.edit_clicked(interaction, answer)

        return ButtonHandler(kind, run)

    return define


async def draft_of(interaction: Interaction, kind: type[D], draft_id: int | str) -> D:
    """Return the sender's draft. Raises `Refusal` if it has gone."""
    key, now = _key(interaction, kind, draft_id), services(interaction).clock.now()
    body = await drafts.load(services(interaction).database, key, now)
    try:
        return TypeAdapter(kind).validate_json(body or "")
    except ValidationError:  # there is none, or another version wrote it
        raise Refusal(TableReason.OLD_QUESTION) from None


@asynccontextmanager
async def answering(interaction: Interaction, kind: type[D], draft_id: int | str) -> AsyncIterator[D]:
    """Give the sender's draft, and delete it if the block succeeds. Raises `Refusal` if it has gone."""
    yield await draft_of(interaction, kind, draft_id)
    await drop_draft(interaction, kind, draft_id)


async def drop_draft(interaction: Interaction, kind: type[Draft], draft_id: int | str) -> None:
    with suppress(StorageError):  # the answer is saved, and the draft will lapse
        await drafts.delete(services(interaction).database, _key(interaction, kind, draft_id))


def _key(interaction: Interaction, kind: type[Draft], draft_id: int | str) -> drafts.Key:
    return drafts.Key(interaction.user.id, kind.__name__, str(draft_id), interaction.guild_id or 0)
