"""Resetting the limit on mentions when someone says yes, so that people who play together never reach it.

See `bot.chat.delivery.pings`.
"""

from collections.abc import Iterable
from contextlib import suppress

from bot.chat.interactions.context import services
from bot.chat.services import Interaction
from bot.scene import Scene
from storage.chat import pings
from storage.errors import StorageError
from storage.tables.models import invitations_of


async def note_yes(interaction: Interaction, scene: Scene) -> None:
    """Note that the sender has said yes to a table's people, and to whoever asked them to it."""
    user_id = interaction.user.id
    askers = (each.asked_by for each in invitations_of(scene.phase) if each.person.id == user_id)
    seated = (each.person.id for each in scene.seats if each.person)
    await note_yes_to(interaction, (*askers, *seated))


async def note_yes_to(interaction: Interaction, people: Iterable[int]) -> None:
    """Note that the sender has said yes to these people. If that cannot be saved, their yes still stands."""
    with suppress(StorageError):
        await pings.answered(services(interaction).database, interaction.user.id, people)
