"""/table: opening, filling and starting a table."""

from discord import app_commands

from bot.chat.features.adjourn.commands import adjourn
from bot.chat.features.houserules.saved_option import SAVED, chosen_options, suggest_saved
from bot.chat.features.planned.commands import list_plans, plan_table
from bot.chat.features.table.moderation import end, kick, pause, resume
from bot.chat.features.table.options import options
from bot.chat.features.table.practice import start_practice
from bot.chat.features.table.seating import seat_sender
from bot.chat.features.table.table_list import list_tables
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.choices import level_choices, pace_choices
from bot.chat.interactions.context import (
    actor,
    load_server,
    person,
    place_here,
    require_allowed_channel,
    server_id,
    services,
)
from bot.chat.interactions.definition import CommandGroup, Text, slash_command
from bot.chat.interactions.respond import reply
from bot.chat.interactions.saying_yes import note_yes
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import own_practice, practice_lobby, table_here
from bot.chat.membership import unseat_former_members
from bot.chat.services import Interaction
from bot.chat.table_channels import require_usable_channel
from bot.games import GAMES
from bot.host.table.ranking import without_stakes
from bot.policy import DEFAULT_HANDS, DEFAULT_PACE, MOST_HANDS
from bot.present.i18n import N_, _
from bot.present.table.buttons import AddComputer, AllowHints, Join, JoinLate, Leave, Start
from bot.present.table.interruptions import welcome_back
from bot.present.table.moderation import farewell
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Json
from storage.models import Level, Place, Terms


@slash_command(
    N_("Open a table in this channel, and take the first seat"),
    name="open",
    autocomplete={"saved": suggest_saved},
)
@app_commands.describe(
    game=translated(N_("The game to play")),
    room=translated(N_("A set of house rules (the server's default or this channel's last, unless you say)")),
    hands=translated(N_("How many hands the match has (4 unless you say)")),
    pace=translated(N_("How long each decision may take")),
    hints=translated(N_("Whether players may ask for a /hint (no, unless you say)")),
    saved=SAVED,
)
@app_commands.choices(pace=pace_choices())
async def open_table(
    interaction: Interaction,
    game: str,
    room: str = "",
    hands: app_commands.Range[int, 1, MOST_HANDS] = DEFAULT_HANDS,
    pace: str = DEFAULT_PACE,
    hints: bool = False,
    saved: Text = "",
) -> None:
    server_id(interaction)
    await require_usable_channel(interaction)
    place = await place_here(interaction)
    await require_allowed_channel(interaction, place)
    chosen = await chosen_options(interaction, game, room, saved)
    if chosen is None:
        chosen = await _usual(interaction, place, game)
    terms = Terms(game, chosen, hands, pace, hints)
    table_id = await services(interaction).host.lobbies.open(place, terms, person(interaction))
    await services(interaction).delivery.post_board(interaction, table_id)


@slash_command(N_("Take a seat. Your hand will come by DM"))
async def join(interaction: Interaction) -> None:
    server_id(interaction)
    await _join_and_tell(interaction, table_here(interaction))


@on_press(JoinLate)
async def on_join_late(interaction: Interaction, press: JoinLate) -> None:
    await _join_and_tell(interaction, press.table_id)


async def _join_and_tell(interaction: Interaction, table_id: str) -> None:
    host = services(interaction).host
    await seat_sender(interaction, table_id)
    if host.tables.latecomer_at(interaction.user.id):
        text = _(
            "You take a computer's seat at the next deal, and I will send you your hand by DM. Only your own"
            " hands count for you. /table leave takes this back."
        )
    elif (scene := host.tables.scene(table_id, interaction.user.id)).own_seat and scene.own_seat.held_since:
        text = welcome_back(scene)
    else:
        text = _("You have a seat. I will send you your hand by DM, and /hand shows it here.")
    await reply(interaction, text)


@slash_command(N_("Let people take a computer's seat after the start, or stop them"))
@app_commands.describe(allow=translated(N_("Whether they may (yes, unless you say)")))
async def latecomers(interaction: Interaction, allow: bool = True) -> None:
    server_id(interaction)
    table_id = table_here(interaction)
    await services(interaction).host.seating.allow_latecomers(table_id, actor(interaction), allow)
    await reply(
        interaction,
        _("Latecomers can now use /table join, and take a computer's seat at the next deal.")
        if allow
        else _("Nobody new can join once this match has started."),
    )


@slash_command(N_("Give up your seat"))
async def leave(interaction: Interaction) -> None:
    host, user_id = services(interaction).host, interaction.user.id
    if waited_at := host.tables.latecomer_at(user_id):
        await host.seating.leave(waited_at, user_id)
        await reply(interaction, _("You will not be dealt in."))
        return
    table_id = host.tables.table_of(user_id) or table_here(interaction)
    before = host.tables.scene(table_id, user_id)
    await host.seating.leave(table_id, user_id)
    is_open = host.tables.table_in(before.place.channel_id) == table_id
    await reply(interaction, farewell(before) if is_open else _("You have left the table."))


@slash_command(N_("Seat a computer player"))
@app_commands.describe(level=translated(N_("How well it plays (normal, unless you say)")))
@app_commands.choices(level=level_choices())
async def addbot(interaction: Interaction, level: str = Level.NORMAL.value) -> None:
    table_id = table_here(interaction)
    await services(interaction).host.lobbies.add_computer(table_id, actor(interaction), Level(level))
    await reply(interaction, _("A computer player has sat down. It gives way to anyone who joins."))


@slash_command(N_("Deal the first hand"))
async def start(interaction: Interaction) -> None:
    if table_id := practice_lobby(interaction):
        await start_practice(interaction, table_id)
        return
    await _start_match(interaction, table_here(interaction))
    await reply(interaction, _("The match has started. Hands are on their way by DM."))


async def _start_match(interaction: Interaction, table_id: str) -> None:
    """Deal the first hand, unless one of the players has left the server since they joined."""
    host, asker = services(interaction).host, actor(interaction)
    scene = host.tables.scene(table_id)
    if host.lobbies.can_arrange(table_id, asker) and len(scene.seats) == scene.table.capacity:
        former = await unseat_former_members(interaction.client, host, scene, but=asker.user_id)
        if former:
            raise Refusal(TableReason.LEFT_SERVER, user=former[0])
    await host.lobbies.start(table_id, asker)
    await note_yes(interaction, scene)


@slash_command(N_("Bring the board to the foot of the channel"))
async def show(interaction: Interaction) -> None:
    server_id(interaction)
    await services(interaction).delivery.post_board(interaction, table_here(interaction))


@on_press(Join)
async def on_join(interaction: Interaction, press: Join) -> None:
    await seat_sender(interaction, press.table_id)
    await services(interaction).delivery.redraw_board(interaction, press.table_id)


@on_press(Leave)
async def on_leave(interaction: Interaction, press: Leave) -> None:
    await services(interaction).host.seating.leave_lobby(press.table_id, interaction.user.id)
    await services(interaction).delivery.redraw_board(interaction, press.table_id)


@on_press(AddComputer)
async def on_add_computer(interaction: Interaction, press: AddComputer) -> None:
    await services(interaction).host.lobbies.add_computer(press.table_id, actor(interaction))
    await services(interaction).delivery.redraw_board(interaction, press.table_id)


@on_press(AllowHints)
async def on_allow_hints(interaction: Interaction, press: AllowHints) -> None:
    await services(interaction).host.lobbies.set_hints(press.table_id, actor(interaction), on=press.is_on)
    await services(interaction).delivery.redraw_board(interaction, press.table_id)


@on_press(Start)
async def on_start(interaction: Interaction, press: Start) -> None:
    if press.table_id == own_practice(interaction):
        await start_practice(interaction, press.table_id)
        return
    await _start_match(interaction, press.table_id)
    await services(interaction).delivery.redraw_board(interaction, press.table_id)


async def _usual(interaction: Interaction, place: Place, game: str) -> Json:
    """Return the server's options for a game, or else those last played in the channel."""
    defaults = (await load_server(interaction)).options
    last = await services(interaction).journal.last_options(place.channel_id, game)
    return defaults.get(game, without_stakes(GAMES[game].rules, last or {}))


GROUP = CommandGroup(
    "table",
    N_("Open and run this channel's table"),
    (
        open_table,
        plan_table,
        list_plans,
        list_tables,
        join,
        leave,
        addbot,
        options,
        start,
        show,
        latecomers,
        pause,
        resume,
        adjourn,
        kick,
        end,
    ),
)
