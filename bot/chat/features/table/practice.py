"""/practice: a private match against computer players, dealt at once or after choosing its options."""

from typing import Any, NamedTuple

from discord import app_commands

from bot.chat.features.houserules.saved_option import SAVED, chosen_options, suggest_saved
from bot.chat.features.table.options import show_options
from bot.chat.interactions.choices import level_choices
from bot.chat.interactions.confirm import answering, confirm, on_confirm
from bot.chat.interactions.context import actor, load_server, person, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.respond import edit_clicked, reply
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import known_game
from bot.chat.interactions.which_table import own_practice, practice_lobby
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.policy import PRACTICE_HANDS, PRACTICE_PACE
from bot.present.i18n import N_, _
from bot.present.table.practice import ReplacePractice, replacing_question
from storage.models import Level, Place, Terms


class WantedPractice(NamedTuple):
    """A practice that has been asked for. It is a draft while another is in its way."""

    id: int
    game: str
    options: dict[str, Any]
    level: Level
    is_set_up_first: bool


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
    chosen = await chosen_options(interaction, game, room, saved) or {}
    wanted = WantedPractice(interaction.id, game, dict(chosen), Level(level), setup)
    if (table_id := own_practice(interaction)) and not practice_lobby(interaction):
        old = GAMES[services(interaction).host.tables.scene(table_id).terms.game].presenter
        asking = replacing_question(table_id, wanted.id, _(old.title), _(GAMES[game].presenter.title))
        await confirm(interaction, asking, wanted, in_place=False)
    else:
        await (show_options if setup else _tell_started)(interaction, await _open(interaction, wanted))


@on_confirm(ReplacePractice)
async def on_replace_practice(interaction: Interaction, yes: ReplacePractice) -> None:
    async with answering(interaction, WantedPractice, yes.draft_id) as wanted:
        if own_practice(interaction) == yes.table_id:  # a practice begun since was not asked about
            await services(interaction).host.moderating.end(yes.table_id, actor(interaction))
        table_id = await _open(interaction, wanted)
    if wanted.is_set_up_first:
        await show_options(interaction, table_id)
    else:
        await edit_clicked(interaction, _("Your last practice has ended."))
        await _tell_started(interaction, table_id)


async def _open(interaction: Interaction, wanted: WantedPractice) -> str:
    who, zone = person(interaction), (await load_server(interaction)).weekday_zone
    counter = GAMES[known_game(wanted.game)].presenter.has_counter
    terms = Terms(wanted.game, wanted.options, PRACTICE_HANDS, PRACTICE_PACE, hints=True, counter=counter)
    return await services(interaction).host.lobbies.open_alone(
        Place.private(who), terms, who, wanted.level, deals=not wanted.is_set_up_first, timezone=zone
    )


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
