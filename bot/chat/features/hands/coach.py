"""/hint and /review."""

from discord import app_commands
from discord.app_commands import Choice

from bot import coach
from bot.chat.features.hands.finished_hands import finished_hand, replayed_hand
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import reader, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.interactions.translation import choices, translated
from bot.chat.interactions.which_table import dealt_scene, require_no_daily_deal, require_seat
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_
from bot.present.pages.coaching import ReviewHand, review_screen
from bot.present.table.buttons import ShowHint
from bot.present.table.display import Hinting, Opened
from bot.present.text.names import shown_names
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from rules.game import Json, Seat
from storage.tables import archive

_OFFERED = 100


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


async def _own_hands(interaction: Interaction, typed: str) -> list[Choice[str]]:
    ids = await archive.played_ids(services(interaction).database, reader(interaction), _OFFERED)
    return choices({each: each for each in ids}, typed)


@slash_command(
    N_("See which of your decisions in a finished hand cost most"), autocomplete={"hand": _own_hands}
)
@app_commands.describe(hand=translated(N_("The hand's id, from its settlement (your latest unless you say)")))
async def review(interaction: Interaction, hand: Text = "") -> None:
    await show_review(interaction, hand)


@on_press(ReviewHand)
async def on_review(interaction: Interaction, press: ReviewHand) -> None:
    await show_review(interaction, press.hand)


async def show_review(interaction: Interaction, hand: str) -> None:
    database = services(interaction).database
    hand = hand.strip() or next(iter(await archive.played_ids(database, reader(interaction), 1)), "")
    if not hand:
        raise Refusal(TableReason.NOTHING_TO_REVIEW)
    record = await finished_hand(interaction, hand)
    seat = await archive.seat_of(database, record["id"], interaction.user.id)
    if seat is None:
        raise Refusal(TableReason.NOT_YOUR_HAND)
    found = await _review(interaction, record, seat)
    names = shown_names(await archive.names(database, record["id"]))
    await show_page(interaction, review_screen(GAMES[record["game"]].presenter, record["id"], names, *found))


async def _review(interaction: Interaction, record: Json, seat: Seat) -> coach.Review:
    if remembered := services(interaction).coach.remembered(record["id"], seat):
        return remembered
    with services(interaction).slow_jobs.admit(interaction.user.id, SlowJob.REVIEW):
        result = await replayed_hand(record)
        automatic = await archive.automatic_moves(services(interaction).database, record["id"])
        return await services(interaction).coach.review(record["id"], result, seat, automatic)
