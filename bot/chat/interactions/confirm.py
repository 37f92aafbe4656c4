"""The one way to ask before doing something.

A question is private, so only whoever was asked can answer it. Nothing waits in memory: the yes holds what
it needs, or else names a draft in the database. So a question outlives a restart, and stays to be answered
again if the answer could not be saved.
"""

from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

from bot.chat.interactions import respond
from bot.chat.interactions.buttons import ButtonHandler
from bot.chat.interactions.pages import show_page
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.present.payload import Confirmation
from bot.present.screen import Screen

C = TypeVar("C", bound=Confirmation)

Answer: TypeAlias = str | MessageContent | Screen


async def confirm(interaction: Interaction, question: Screen, *, in_place: bool = True) -> None:
    """Ask privately. The question replaces a private page that was clicked, unless it is not `in_place`."""
    await show_page(interaction, question, in_place=in_place)


def on_confirm(kind: type[C]) -> Callable[[Callable[[Interaction, C], Awaitable[Answer]]], ButtonHandler]:
    """Define what a yes does. The handler's answer replaces the question, and so takes its button away.

    The handler checks the sender's permission again, since they may have lost it. Two presses can arrive
    together, so what it calls must refuse the second, or change nothing more.
    """

    def define(handle: Callable[[Interaction, C], Awaitable[Answer]]) -> ButtonHandler:
        async def run(interaction: Interaction, yes: C) -> None:
            answer = await handle(interaction, yes)
            if isinstance(answer, Screen):
                await show_page(interaction, answer, in_place=True)
            else:
                await respond.edit_clicked(interaction, answer)

        return ButtonHandler(kind, run)

    return define
