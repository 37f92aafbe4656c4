"""Finding the table that a command or a click is about."""

from bot.chat.interactions.context import services
from bot.chat.services import Interaction
from bot.present.payload import AtTable
from bot.reasons import DailyReason, TableReason
from bot.scene import Scene
from rules.errors import Refusal


def own_practice(interaction: Interaction) -> str | None:
    """Return the id of the sender's open practice, if any."""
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
    if table_id := find_table(interaction):
        return table_id
    raise no_table(interaction)


def no_table(interaction: Interaction) -> Refusal:
    return Refusal(TableReason.NO_TABLE if interaction.guild_id else TableReason.NO_SEAT_ANYWHERE)


def practice_or_table_here(interaction: Interaction) -> str:
    """Return the table that a player means. Practice is played from any channel, so it comes first.

    Raises `Refusal` if there is none, naming the channel of any seat that they have.
    """
    host = services(interaction).host
    if table_id := own_practice(interaction) or find_table(interaction):
        return table_id
    if elsewhere := host.tables.table_of(interaction.user.id):
        raise Refusal(TableReason.WRONG_CHANNEL, channel=host.tables.scene(elsewhere).place.channel_id)
    raise no_table(interaction)


def table_for_options(interaction: Interaction) -> str:
    """Return the practice that the user is setting up, or the table here, or else their dealt practice."""
    return practice_lobby(interaction) or find_table(interaction) or practice_or_table_here(interaction)


def own_scene(interaction: Interaction) -> Scene:
    """Return the user's scene of their match. Raises `Refusal` unless they ask in its channel or a DM."""
    host, user_id = services(interaction).host, interaction.user.id
    scene = host.tables.scene(host.tables.table_of(user_id) or table_here(interaction), user_id)
    if interaction.guild_id and scene.policy.is_public and interaction.channel_id != scene.place.channel_id:
        raise Refusal(TableReason.WRONG_CHANNEL, channel=scene.place.channel_id)
    return require_started(scene)


def dealt_scene(interaction: Interaction) -> Scene:
    """Return `own_scene`, unless a computer is playing this hand in the user's place."""
    scene = own_scene(interaction)
    if scene.prompt is None:
        raise Refusal(TableReason.SITTING_OUT)
    return scene


async def require_no_daily_deal(interaction: Interaction) -> None:
    """Raise `Refusal` if a typed command would mean a daily deal, where nothing helps the player."""
    if await services(interaction).daily.sitting_of(interaction.user.id):
        raise Refusal(DailyReason.ON_YOUR_OWN)


def require_seat(interaction: Interaction, press: AtTable) -> Scene:
    """Return the user's scene of a button's table. Raises `Refusal` unless they play in its match."""
    return require_started(services(interaction).host.tables.scene(press.table_id, interaction.user.id))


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
