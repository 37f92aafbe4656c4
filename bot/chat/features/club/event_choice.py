"""Which event a command means, and who may run it."""

from discord.app_commands import Choice

from bot.chat.interactions.context import is_organiser, server_id, services
from bot.chat.interactions.middleware import Autocomplete
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.chat.visibility import viewable_channels
from bot.present.i18n import N_
from bot.present.parsing.matching import squeezed
from bot.present.parsing.time_zones import local_time
from bot.present.text.markup import dotted
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club import events
from storage.club.models import Event

EVENT = translated(N_("Which event, if the server has several"))

_MOST_LISTED = 100  # of a server's latest events


def organised_server(interaction: Interaction) -> int:
    """Return the server's id, if the sender may run its events."""
    guild_id = server_id(interaction)
    if not is_organiser(interaction):
        raise Refusal(ClubReason.ORGANISERS_ONLY)
    return guild_id


async def meant(
    interaction: Interaction, typed: str, *, may_be_over: bool = False, prefers_played: bool = False
) -> Event:
    """Return the event that was chosen, or the only one that could be meant. Raises `Refusal`.

    One that is not over comes before any that is, but `prefers_played` puts those that have had a round
    before the rest.
    """
    known = await _known(interaction, may_be_over=may_be_over)
    named = [each for each in known if not typed or squeezed(typed) in _spellings(each)]
    if prefers_played:
        played = await events.played(services(interaction).database, server_id(interaction))
        named = [each for each in named if each.id in played] or named
    fitting = [each for each in named if not each.stage.is_over] or named[:1]
    if len(fitting) != 1:
        raise Refusal(ClubReason.WHICH_EVENT if fitting else ClubReason.NO_EVENT)
    return fitting[0]


def _suggesting(*, may_be_over: bool) -> Autocomplete:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        known = await _known(interaction, may_be_over=may_be_over)
        fitting = (each for each in known if squeezed(typed) in squeezed(_label(each)))
        return [Choice(name=_label(each), value=each.id) for each in fitting]

    return suggest


suggest_open = _suggesting(may_be_over=False)
suggest_any = _suggesting(may_be_over=True)


async def _known(interaction: Interaction, *, may_be_over: bool) -> list[Event]:
    """Return the server's events that the sender is part of, or whose channel they can view."""
    guild_id, database = server_id(interaction), services(interaction).database
    if may_be_over:
        found = await events.latest(database, guild_id, _MOST_LISTED)
    else:
        found = services(interaction).events.in_server(guild_id)
    viewable = viewable_channels(interaction)
    own = await events.involving(database, guild_id, interaction.user.id)
    return [each for each in found if each.place.channel_id in viewable or each.id in own]


def _label(event: Event) -> str:
    zone = event.programme.timezone
    return dotted(event.programme.name, local_time(zone or "UTC", event.starts_at) + " UTC" * (not zone))


def _spellings(event: Event) -> tuple[str, ...]:
    """Return what may be typed for an event. A phone may send a suggestion's label in place of its value."""
    return event.id, squeezed(event.programme.name), squeezed(_label(event))
