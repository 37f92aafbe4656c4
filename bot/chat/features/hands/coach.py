"""/hint and /review."""

from functools import partial

from discord import app_commands

from bot import coach
from bot.chat.features.hands.finding import latest_id, open_hand, own_hands, show_hand_page
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import dealt_scene, require_no_daily_deal, require_seat
from bot.chat.services import Interaction
from bot.present.hands.buttons import ReviewHand, TurnReview
from bot.present.hands.review import review_screen
from bot.present.i18n import N_
from bot.present.table.buttons import ShowHint
from bot.present.table.display import Hinting, Opened
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage.scores.models import HandFilter
from storage.tables import archive


@slash_command(N_("Ask the coach for the best few moves, and why"))
async def hint(interaction: Interaction) -> None:
    await require_no_daily_deal(interaction)
    opened = await _hints_for(interaction, dealt_scene(interaction))
    await services(interaction).delivery.post_panel(interaction, opened.scene.table_id, opened=opened)


@on_press(ShowHint)
async def on_show_hint(interaction: Interaction, press: ShowHint) -> None:
    opened = await _hints_for(interaction, require_seat(interaction, press))
    await services(interaction).delivery.redraw_panel(interaction, press.table_id, opened)


async def _hints_for(interaction: Interaction, scene: Scene) -> Opened:
    """Ask the coach about a player's open decision. Raises `Refusal` if hints are off, or there is none."""
    coach.check_hints(scene)
    with services(interaction).slow_jobs.admit(interaction.user.id, SlowJob.HINT):
        advice = await services(interaction).coach.hints(scene.terms.game, scene.view)
    return Opened(Hinting(tuple(advice)), scene)


@slash_command(
    N_("See which of your decisions in a finished hand cost most"), autocomplete={"hand": own_hands}
)
@app_commands.describe(
    hand=translated(N_("Choose from the list, or give the id under Seed (your latest unless you say)"))
)
async def review(interaction: Interaction, hand: Text = "") -> None:
    await show_review(interaction, hand)


@on_press(ReviewHand)
async def on_review(interaction: Interaction, press: ReviewHand) -> None:
    await show_review(interaction, press.hand)


@on_press(TurnReview)
async def on_turn_review(interaction: Interaction, press: TurnReview) -> None:
    await show_review(interaction, press.hand, press.page, in_place=True)


async def show_review(
    interaction: Interaction, short_id: str, page: int = 0, *, in_place: bool = False
) -> None:
    parts, user_id = services(interaction), interaction.user.id
    short_id = short_id.strip() or await latest_id(interaction, HandFilter(user_id))
    if not short_id:
        raise Refusal(TableReason.NOTHING_TO_REVIEW)
    hand, played, _outcome = await open_hand(interaction, short_id)
    if hand.seat is None:
        raise Refusal(TableReason.NOT_YOUR_HAND)
    found = parts.coach.remembered(hand.id, hand.seat)
    if found is None:
        with parts.slow_jobs.admit(user_id, SlowJob.REVIEW):
            automatic = await archive.automatic_moves(parts.database, hand.id)
            found = await parts.coach.review(hand.id, played, hand.seat, automatic)
    await show_hand_page(interaction, partial(review_screen, hand, found, page), in_place=in_place)
