"""Who sent an interaction, from where, and which table it is about."""

import discord

from bot.chat.services import Interaction, Services
from bot.chat.visibility import note_thread, viewable_channels
from bot.moderation import Actor
from bot.present.text.markup import channel_mention, listed
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage import preferences, servers
from storage.models import Person, Place, ScoreReason
from storage.privacy.readers import Reader


def services(interaction: Interaction) -> Services:
    return interaction.client.services


async def load_person(interaction: Interaction) -> Person:
    """Look up the sender's preferences, and keep the result for `person`."""
    user, host, database = interaction.user, services(interaction).host, services(interaction).database
    chosen = host.tables.preferences_of(user.id) or await preferences.load(database, user.id)
    who = interaction.extras["person"] = Person(user.id, user.display_name, interaction.locale.value, chosen)
    return who


def person(interaction: Interaction) -> Person:
    """Return the sender, whom the middleware has looked up."""
    who: Person = interaction.extras["person"]
    return who


def actor(interaction: Interaction) -> Actor:
    """Return the sender, and whether they moderate this channel."""
    allowed = interaction.permissions
    return Actor(
        interaction.user.id, allowed.manage_guild or allowed.manage_messages or allowed.administrator
    )


def reader(interaction: Interaction) -> Reader:
    """Return the sender as a reader of finished hands and evenings."""
    return Reader(interaction.guild_id, interaction.user.id, viewable_channels(interaction))


def server_id(interaction: Interaction) -> int:
    """Return the server's id. Raises `Refusal` in a DM."""
    if interaction.guild_id is None:
        raise Refusal(TableReason.SERVER_ONLY)
    return interaction.guild_id


def is_manager(interaction: Interaction) -> bool:
    return interaction.permissions.manage_guild


def managed_server(interaction: Interaction) -> int:
    """Return the server's id, if the user may manage it. A server can turn Discord's own check off."""
    if not (is_manager(interaction) and interaction.guild_id):
        raise Refusal(TableReason.ADMIN_ONLY)
    return interaction.guild_id


async def public_language(interaction: Interaction) -> str:
    """Return the language for what the sender starts in a channel: the server's, or else their own.

    Discord reports en-US for every server but a Community that has chosen another, so that is no choice.
    """
    if interaction.guild_id is None:
        return person(interaction).language
    chosen = (await servers.load(services(interaction).database, interaction.guild_id)).language
    if not chosen and interaction.guild_locale not in (None, discord.Locale.american_english):
        chosen = str(interaction.guild_locale)
    return chosen or person(interaction).language


async def weekday_zone(interaction: Interaction) -> str:
    """Return the zone whose weekday holds where the sender is writing. A DM has the default."""
    return (await servers.load(services(interaction).database, interaction.guild_id or 0)).weekday_zone


async def place_here(interaction: Interaction) -> Place:
    """Return the sender's channel in a server, as the place of a table or an evening."""
    await note_thread(services(interaction).database, interaction.channel)
    return Place(server_id(interaction), interaction.channel_id or 0, await public_language(interaction))


async def require_allowed_channel(interaction: Interaction, place: Place) -> None:
    """Raise `Refusal` unless the server allows tables in this channel, or in this thread's parent."""
    allowed = (await servers.load(services(interaction).database, place.guild_id)).channels
    is_here = place.channel_id == interaction.channel_id  # a rematch may be asked for from a DM
    channel = interaction.channel if is_here else interaction.client.get_channel(place.channel_id)
    if allowed and place.channel_id not in allowed and getattr(channel, "parent_id", None) not in allowed:
        raise Refusal(ScoreReason.CHANNEL_NOT_ALLOWED, channels=listed(map(channel_mention, allowed)))


def own_practice(interaction: Interaction) -> str | None:
    return services(interaction).host.tables.table_in(interaction.user.id)  # see `Place.private`


def practice_lobby(interaction: Interaction) -> str | None:
    """Return the user's practice, if they are still choosing its options."""
    table_id = own_practice(interaction)
    return table_id if table_id and not services(interaction).host.tables.scene(table_id).hand else None


def find_table(interaction: Interaction) -> str | None:
    """Find the channel's open table, or in a DM the user's own."""
    host = services(interaction).host
    if interaction.guild_id is None:
        return host.tables.table_of(interaction.user.id)
    return host.tables.table_in(interaction.channel_id or 0)


def table_here(interaction: Interaction) -> str:
    """Return the table that `find_table` finds. Raises `Refusal` if there is none."""
    table_id = find_table(interaction)
    if table_id is None:
        raise Refusal(TableReason.NO_TABLE if interaction.guild_id else TableReason.NO_SEAT_ANYWHERE)
    return table_id


def practice_or_table_here(interaction: Interaction) -> str:
    """Return the table that a player means. Practice is played from any channel, so it comes first.

    Raises `Refusal` if there is none, naming the channel of any seat that they have.
    """
    host = services(interaction).host
    if table_id := own_practice(interaction) or find_table(interaction):
        return table_id
    if elsewhere := host.tables.table_of(interaction.user.id):
        raise Refusal(TableReason.WRONG_CHANNEL, channel=host.tables.scene(elsewhere).place.channel_id)
    return table_here(interaction)


def table_for_options(interaction: Interaction) -> str:
    """Return the table whose options are meant. Those of a practice that has been dealt come last."""
    return practice_lobby(interaction) or find_table(interaction) or practice_or_table_here(interaction)


def own_scene(interaction: Interaction) -> Scene:
    """Return the user's scene of their match. Raises `Refusal` unless they ask in its channel or a DM."""
    host, user_id = services(interaction).host, interaction.user.id
    scene = host.tables.scene(host.tables.table_of(user_id) or table_here(interaction), user_id)
    place = scene.place
    if interaction.guild_id and not place.is_private and interaction.channel_id != place.channel_id:
        raise Refusal(TableReason.WRONG_CHANNEL, channel=place.channel_id)
    return require_started(scene)


def dealt_scene(interaction: Interaction) -> Scene:
    """Return `own_scene`, unless a computer is playing this hand in the user's place."""
    scene = own_scene(interaction)
    if scene.prompt is None:
        raise Refusal(TableReason.SITTING_OUT)
    return scene


def nearest_scene(interaction: Interaction) -> Scene | None:
    """Return the scene of the user's own table, or else the channel's."""
    host = services(interaction).host
    if table_id := host.tables.table_of(interaction.user.id):
        return host.tables.scene(table_id, interaction.user.id)
    table_id = host.tables.table_in(interaction.channel_id or 0)
    return host.tables.scene(table_id) if table_id else None


def require_started(scene: Scene) -> Scene:
    if not scene.hand:
        raise Refusal(TableReason.NOT_STARTED)
    return scene
