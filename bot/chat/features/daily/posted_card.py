"""The card that a manager has posted in a channel each day, and the command that asks for it."""

from datetime import timedelta
from functools import partial

from discord import app_commands

from bot.chat.interactions.context import managed_server, place_here, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.respond import reply
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import one_or_all_games
from bot.chat.services import CardKind, Interaction, Services
from bot.chat.table_channels import require_usable_channel
from bot.games import game_titles
from bot.present.card import Card
from bot.present.daily.card import daily_card, resting_card
from bot.present.i18n import N_, _, in_language
from bot.reasons import DailyReason
from rules.errors import Refusal
from storage.chat.messages import Subject
from storage.daily import attempts, posts
from storage.daily.models import Post

_DAILY, _CARD = "daily", "card"  # the kind of its subject and the role of its message, which are stored
_RESTS_AFTER = timedelta(7)  # with no players


@slash_command(N_("Have the daily deal's card posted in this channel each day, or stop that"), name="daily")
@app_commands.describe(
    post=translated(N_("Whether to post it (yes, unless you say)")), game=translated(N_("One game only"))
)
async def post_daily(interaction: Interaction, post: bool = True, game: str = "") -> None:
    parts, guild_id = services(interaction), managed_server(interaction)
    if post:
        await require_usable_channel(interaction)
        today = await parts.daily_results.today(guild_id)
        await posts.save(parts.database, Post(await place_here(interaction), game, today.date))
        text = _(
            "I will post the card here each day. It mentions nobody, and rests after a week with no players."
        )
    elif await posts.load(parts.database, guild_id):
        await posts.remove(parts.database, guild_id)
        text = _("The card will not be posted any more. /daily still works.")
    else:
        raise Refusal(DailyReason.NOT_POSTED)
    await _restore(parts, str(guild_id))
    await reply(interaction, text)


def refresh(parts: Services, guild_id: int) -> None:
    """Bring a server's card up to date in the background, if it has one."""
    parts.clock.call_soon(partial(_show, parts, guild_id))


async def _restore(parts: Services, guild_id: str) -> None:
    if not await posts.load(parts.database, int(guild_id)):
        parts.cards.remove(Subject(_DAILY, guild_id))
    await _show(parts, int(guild_id))


async def _show(parts: Services, guild_id: int) -> None:
    """Post each day's card in place of yesterday's. After a week with no players, the last one rests."""
    if (post := await posts.load(parts.database, guild_id)) is None:
        return
    games = one_or_all_games(post.game)
    today = await parts.daily_results.today(guild_id)
    last = max(post.since, await attempts.last_date(parts.database, guild_id, today.date) or post.since)
    scene = await parts.daily_results.card(guild_id, games)
    occasion = f"{post.place.channel_id} {min(today.date, last + _RESTS_AFTER)}"
    with in_language(post.place.locale):
        titles = {game: title for game, title in game_titles().items() if game in games}
        if today.date > last + _RESTS_AFTER:
            card = Card(occasion, resting_card(guild_id, titles), is_resting=True)
        else:
            card = Card(occasion, daily_card(scene, titles, is_public=True), until=today.ends_at)
    parts.cards.show(Subject(_DAILY, str(guild_id)), post.place, {_CARD: card})


KIND = CardKind(_DAILY, _restore, lambda parts: posts.guild_ids(parts.database))
