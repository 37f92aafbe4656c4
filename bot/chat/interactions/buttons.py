"""Handing each press of a button, choice in a menu or sent form to the handler of its payload.

What is typed in a form arrives in the payload's last field. The handler of a `Picker` asks `picked_members`.

discord.py's own view tracking is not used. A tracked view that times out unregisters dynamic items for
the whole process, and a click on an item that has left its message would get no response.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple, TypeVar

import discord

from bot.chat.components import payload_of
from bot.chat.interactions.middleware import with_middleware
from bot.chat.interactions.outdated import answer_outdated
from bot.chat.services import ClientWithServices, Interaction
from bot.present.payload import Decoder, Payload

P = TypeVar("P", bound=Payload)


class ButtonHandler(NamedTuple):
    kind: type[Payload]
    handle: Callable[[Interaction, Any], Awaitable[None]]


def on_press(kind: type[P]) -> Callable[[Callable[[Interaction, P], Awaitable[None]]], ButtonHandler]:
    """Define the handler of one kind of payload."""
    return lambda handle: ButtonHandler(kind, handle)


def listen(client: ClientWithServices, handlers: Iterable[ButtonHandler]) -> None:
    """Send every press to its handler, or to `answer_outdated` if its id is not understood."""
    by_kind = dict(handlers)
    decoder = Decoder(by_kind)

    @with_middleware
    async def dispatch(interaction: Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        typed = [each["component"]["value"] for each in data.get("components", [])]
        is_picker = data.get("component_type") == discord.ComponentType.user_select.value
        if payload := payload_of(decoder, data["custom_id"], *() if is_picker else data.get("values", typed)):
            await by_kind[type(payload)](interaction, payload)
        else:
            await answer_outdated(interaction, decoder)

    @client.event
    async def on_interaction(interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await dispatch(interaction)
