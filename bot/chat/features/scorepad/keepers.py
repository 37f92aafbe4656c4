"""Who may change a scorepad: the members who play at it, and whoever opened it. A manager may close it."""

from collections.abc import Callable

from bot.chat.features.evenings.people import asker_of
from bot.chat.features.scorepad import cards
from bot.chat.interactions import respond
from bot.chat.interactions.context import is_manager, services
from bot.chat.services import Interaction
from rules.errors import Refusal
from storage.scorepads import pads
from storage.scorepads.models import Pad, PadReason


async def any_pad(interaction: Interaction, pad_id: int) -> Pad:
    """Return a pad for whoever can see its card to read. Raises `Refusal` if it is closed."""
    return await pads.standing(services(interaction).database, asker_of(interaction), pad_id)


async def own_pad(interaction: Interaction, pad_id: int, *, or_managed: bool = False) -> Pad:
    """Return a pad that the sender may change, or raise `Refusal`."""
    pad = await any_pad(interaction, pad_id)
    if not (pad.is_kept_by(interaction.user.id) or (or_managed and is_manager(interaction))):
        raise Refusal(PadReason.NOT_AT_TABLE)
    return pad


async def change_hands(interaction: Interaction, pad_id: int, step: Callable[[Pad], Pad]) -> None:
    """Commit a step of a pad that the sender may change, and post its new card."""
    await own_pad(interaction, pad_id)
    await respond.try_to_acknowledge(interaction)
    parts = services(interaction)
    pad = await pads.change(parts.database, asker_of(interaction), pad_id, step)
    await parts.cards.post_through(interaction, cards.show(parts, pad), cards.CARD)
