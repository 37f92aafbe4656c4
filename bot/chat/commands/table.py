"""/table: opening, filling, starting and ending a table."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.channels import require_allowed
from bot.chat.commands import orders
from bot.chat.commands.words import game_choices, level_choices, room_choices, text
from bot.chat.desk import actor, desk_of, person, server_of
from bot.chat.replies import handled, whisper
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.markup import listed
from bot.present.options import ROOM
from bot.present.table.lobby import PACE_NAMES
from bot.reasons import TableReason
from bot.scene import DEFAULT_HANDS, DEFAULT_PACE, MOST_HANDS
from rules.errors import Refusal
from storage import servers
from storage.models import Level, Place, Terms

_PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "embed_links": N_("Embed Links"),
}

table = app_commands.Group(name="table", description=text(N_("Open and run this channel's table")))
table.add_command(orders.pause)
table.add_command(orders.resume)
table.add_command(orders.kick)
table.add_command(orders.end)


@table.command(name="open", description=text(N_("Open a table in this channel, and take the first seat")))
@app_commands.describe(
    game=text(N_("The game to play")),
    room=text(N_("A set of house rules (the server's default or this channel's last, unless you say)")),
    hands=text(N_("How many hands the match has (4 unless you say)")),
    pace=text(N_("How long each decision may take")),
    hints=text(N_("Whether players may ask for a /hint (no, unless you say)")),
)
@app_commands.choices(
    game=game_choices(),
    room=room_choices(),
    pace=[Choice(name=text(name), value=pace) for pace, name in PACE_NAMES.items()],
)
@handled
async def open_table(
    interaction: Interaction,
    game: str,
    room: str = "",
    hands: app_commands.Range[int, 1, MOST_HANDS] = DEFAULT_HANDS,
    pace: str = DEFAULT_PACE,
    hints: bool = False,
) -> None:
    server_of(interaction)
    _require_permissions(interaction)
    desk = desk_of(interaction)
    place = Place(
        interaction.guild_id or 0, interaction.channel_id or 0, await desk.room_language(interaction)
    )
    await require_allowed(interaction, place)
    defaults = (await servers.load(desk.database, place.guild_id)).options
    last = defaults.get(game, await desk.journal.last_options(place.channel_id, game))
    options = GAMES[game].options.changed({}, ROOM, room) if room else last or {}
    table_id = await desk.host.open(place, Terms(game, options, hands, pace, hints), person(interaction))
    await desk.delivery.feed(table_id).board.post_as(interaction)


@table.command(description=text(N_("Take a seat. Your hand will come by DM")))
@handled
async def join(interaction: Interaction) -> None:
    desk = desk_of(interaction)
    await desk.host.join(desk.table_here(interaction), person(interaction))
    await whisper(
        interaction, _("You have a seat. I will send you your hand by DM, and /hand shows it here.")
    )


@table.command(description=text(N_("Give up your seat")))
@handled
async def leave(interaction: Interaction) -> None:
    desk, user_id = desk_of(interaction), interaction.user.id
    table_id = desk.host.table_of(user_id) or desk.table_here(interaction)
    scene = desk.host.scene(table_id)
    await desk.host.leave(table_id, user_id)
    if scene.hand and not scene.outcome:
        await whisper(interaction, _("You have left. Autoplay finishes this hand for you, and it counts."))
    else:
        await whisper(interaction, _("You have left the table."))


@table.command(description=text(N_("Seat a computer player")))
@app_commands.describe(level=text(N_("How well it plays (normal, unless you say)")))
@app_commands.choices(level=level_choices())
@handled
async def addbot(interaction: Interaction, level: str = Level.NORMAL.value) -> None:
    desk = desk_of(interaction)
    await desk.host.add_computer(desk.table_here(interaction), actor(interaction), Level(level))
    await whisper(interaction, _("A computer player has sat down. It gives way to anyone who joins."))


@table.command(description=text(N_("Deal the first hand")))
@handled
async def start(interaction: Interaction) -> None:
    desk = desk_of(interaction)
    await desk.host.start(desk.table_here(interaction), actor(interaction))
    await whisper(interaction, _("The match has started. Hands are on their way by DM."))


@table.command(description=text(N_("Bring the board to the foot of the channel")))
@handled
async def show(interaction: Interaction) -> None:
    server_of(interaction)
    desk = desk_of(interaction)
    table_id = desk.host.table_in(interaction.channel_id or 0)
    if table_id is None:
        raise Refusal(TableReason.NO_TABLE)
    await desk.delivery.feed(table_id).board.post_as(interaction)


def _require_permissions(interaction: Interaction) -> None:
    unneeded = (
        "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    )
    allowed = interaction.app_permissions
    missing = [
        _(name) for flag, name in _PERMISSIONS.items() if flag != unneeded and not getattr(allowed, flag)
    ]
    if missing:
        raise Refusal(TableReason.MISSING_PERMISSIONS, permissions=listed(missing))
