"""/table plan and /table plans: proposing a time for a table, and finding those that others have proposed."""

from discord import app_commands

from bot.chat.features.club.place import place_with_threads
from bot.chat.features.houserules.saved_option import SAVED, options_or_default, suggest_saved
from bot.chat.features.planned.starts import NewPlan
from bot.chat.features.times.asking import START, ask_about_start, suggest_new_start
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.choices import pace_choices
from bot.chat.interactions.confirm import answering, on_confirm
from bot.chat.interactions.context import person, server_id, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import known_game
from bot.chat.services import Interaction
from bot.chat.visibility import viewable_channels
from bot.games import GAMES, game_titles, game_words
from bot.policy import DEFAULT_HANDS, DEFAULT_PACE, MOST_HANDS
from bot.present.i18n import N_, _
from bot.present.planned.buttons import AnnouncePlan, PlanGame, RepeatPlan, ShowPlan, ShowPlans
from bot.present.planned.card import plan_screen
from bot.present.planned.pages import plans_screen
from bot.present.text.markup import channel_mention
from bot.reasons import ClubReason, TableReason
from rules.errors import Refusal
from storage.models import Terms
from storage.planned.models import PlannedTable


@slash_command(
    N_("Fix a time for a table. People take seats, and it opens by itself"),
    name="plan",
    autocomplete={"start": suggest_new_start, "saved": suggest_saved},
)
@app_commands.describe(
    game=translated(N_("The game to play")),
    start=START,
    weekly=translated(N_("Whether it repeats every week (no, unless you say)")),
    room=translated(N_("A set of house rules (the server's default, unless you say)")),
    saved=SAVED,
    hands=translated(N_("How many hands the match has (4 unless you say)")),
    pace=translated(N_("How long each decision may take")),
)
@app_commands.choices(pace=pace_choices())
async def plan_table(
    interaction: Interaction,
    game: str,
    start: Text,
    weekly: bool = False,
    room: str = "",
    saved: Text = "",
    hands: app_commands.Range[int, 1, MOST_HANDS] = DEFAULT_HANDS,
    pace: str = DEFAULT_PACE,
) -> None:
    options = await options_or_default(interaction, game, room, saved)
    await _propose(interaction, Terms(game, options, hands, pace), start, is_weekly=weekly)


@on_press(PlanGame)
async def on_plan_game(interaction: Interaction, press: PlanGame) -> None:
    options = await options_or_default(interaction, known_game(press.game), "", "")
    await _propose(interaction, Terms(press.game, options, DEFAULT_HANDS, DEFAULT_PACE), "", is_weekly=False)


async def _propose(interaction: Interaction, terms: Terms, typed: str, *, is_weekly: bool) -> None:
    place, seats = await place_with_threads(interaction), GAMES[terms.game].rules.seats(terms.options)
    draft = PlannedTable("", place, person(interaction), terms, seats, is_weekly)
    await ask_about_start(interaction, typed, NewPlan(draft))


@on_press(RepeatPlan)
async def on_repeat(interaction: Interaction, press: RepeatPlan) -> None:
    async with answering(interaction, PlannedTable, press.plan_id) as plan:
        other = NewPlan(plan._replace(is_weekly=not plan.is_weekly))
        await other.propose(interaction, plan.starts_at, plan.timezone)


@on_confirm(AnnouncePlan)
async def on_announce(interaction: Interaction, yes: AnnouncePlan) -> str:
    async with answering(interaction, PlannedTable, yes.plan_id) as plan:
        if plan.starts_at <= services(interaction).clock.now():
            raise Refusal(TableReason.OLD_QUESTION)
        await services(interaction).plans.create(plan, person(interaction))
    text = _("It is announced in {channel}, and you have a seat. /table plans finds it again.")
    return text.format(channel=channel_mention(plan.place.channel_id))


@slash_command(N_("See the tables that are planned, or plan one"), name="plans")
async def list_plans(interaction: Interaction) -> None:
    await _show_plans(interaction)


@on_press(ShowPlans)
async def on_show_plans(interaction: Interaction, _press: ShowPlans) -> None:
    await _show_plans(interaction)


@on_press(ShowPlan)
async def on_show_plan(interaction: Interaction, press: ShowPlan) -> None:
    if all(each.id != press.plan_id for each in _known(interaction)):
        raise Refusal(ClubReason.PLAN_OVER)
    scene = await services(interaction).plans.scene(press.plan_id)
    words = game_words(scene.plan.terms.game, scene.plan.terms.options)
    await show_page(interaction, plan_screen(scene, words), in_place=True)


async def _show_plans(interaction: Interaction) -> None:
    await show_page(
        interaction, plans_screen(_known(interaction), game_titles(), interaction.user.id), in_place=True
    )


def _known(interaction: Interaction) -> list[PlannedTable]:
    """Return the server's plans that the sender is part of, or whose channel they can view."""
    viewable, user_id = viewable_channels(interaction), interaction.user.id
    plans = services(interaction).plans.in_server(server_id(interaction))
    return [each for each in plans if each.place.channel_id in viewable or each.names(user_id)]
