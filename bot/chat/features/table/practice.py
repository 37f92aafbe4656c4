"""/practice: a private match against computer players, dealt at once or after choosing its options."""

from discord import app_commands

from bot.chat.features.houserules.saved_option import SAVED, chosen_options, suggest_saved
from bot.chat.features.table.options import show_options
from bot.chat.interactions.choices import level_choices
from bot.chat.interactions.context import actor, load_server, person, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.respond import reply
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import own_practice, practice_lobby
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.policy import PRACTICE_HANDS, PRACTICE_PACE
from bot.present.i18n import N_, _
from storage.models import Level, Place, Terms


@slash_command(
    N_("Play an unhurried game against computer players, in private"), autocomplete={"saved": suggest_saved}
)
@app_commands.describe(
    game=translated(N_("The game to play")),
    room=translated(N_("A set of house rules")),
    level=translated(N_("How well the computers play (normal, unless you say)")),
    saved=SAVED,
    setup=translated(N_("Choose the options before the deal (no, unless you say)")),
)
@app_commands.choices(level=level_choices())
async def practice(
    interaction: Interaction,
    game: str,
    room: str = "",
    level: str = Level.NORMAL.value,
    saved: Text = "",
    setup: bool = False,
) -> None:
    host, who = services(interaction).host, person(interaction)
    chosen = await chosen_options(interaction, game, room, saved) or {}
    counter, zone = GAMES[game].presenter.has_counter, (await load_server(interaction)).weekday_zone
    terms = Terms(game, chosen, PRACTICE_HANDS, PRACTICE_PACE, hints=True, counter=counter)
    table_id = await host.lobbies.open_alone(
        Place.private(who), terms, who, Level(level), deals=not setup, timezone=zone
    )
    await (show_options if setup else _tell_started)(interaction, table_id)


async def practise_or_resume(
    interaction: Interaction, game: str, level: Level = Level.NORMAL, code: str = ""
) -> None:
    """Do what /practice does, for a button. A second press finds the practice that the first began."""
    table_id = own_practice(interaction)
    if table_id and not practice_lobby(interaction):
        note = _("You are practising already. To start afresh, press **End practice** under ⋯.")
        await services(interaction).delivery.post_panel(interaction, table_id, note)
    else:
        await practice.handler(interaction, game, level=level.value, saved=code)


async def start_practice(interaction: Interaction, table_id: str) -> None:
    """Deal the practice whose options the sender has been choosing."""
    await services(interaction).host.lobbies.start(table_id, actor(interaction))
    await _tell_started(interaction, table_id)


async def _tell_started(interaction: Interaction, table_id: str) -> None:
    if interaction.guild_id:
        note = _("Practice has started. Play here, or in your DM with me.")
        await services(interaction).delivery.post_panel(interaction, table_id, note)
    else:
        await reply(interaction, _("Practice has started. Take your time, and see /rules whenever you like."))
