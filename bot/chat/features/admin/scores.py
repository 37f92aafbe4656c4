"""/admin season, void and export: closing, correcting and copying a server's scores."""

from typing import NamedTuple

from discord import app_commands

from bot.chat.features.hands.finding import recent_hands
from bot.chat.interactions.confirm import answering, confirm, on_confirm
from bot.chat.interactions.context import managed_server, person, reader, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.downloads import MOST_BYTES, defer_for_files, send_files
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.present.hands.finished import REASON_LENGTH
from bot.present.i18n import N_, _
from bot.present.pages.server_settings import CloseSeason, VoidHand, season_screen, void_screen, voided_text
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import hand_id
from storage.privacy import exports
from storage.scores import ledger, standings
from storage.scores.models import ScoreReason
from storage.scores.periods import running_season
from storage.settings import servers
from storage.tables import archive


class VoidDraft(NamedTuple):
    id: int
    reason: str


@slash_command(N_("Close the season and keep its final standings. It asks first"))
async def season(interaction: Interaction) -> None:
    guild_id, database = managed_server(interaction), services(interaction).database
    number = await database.report(lambda connection: running_season(connection, guild_id))
    await confirm(interaction, season_screen(number))


@on_confirm(CloseSeason)
async def on_close_season(interaction: Interaction, yes: CloseSeason) -> str:
    database, now = services(interaction).database, services(interaction).clock.now()
    await servers.close_season(database, managed_server(interaction), yes.number, now)
    done = _(
        "Season {number} is closed. /leaderboard keeps its final standings, and season {next} has begun."
    )
    return done.format(number=yes.number, next=yes.number + 1)


# Its name is translated apart from Zhuoji's /void, which is 定缺.
@slash_command(
    N_("Take a finished hand out of the standings and ratings. It asks first"),
    name=translated(N_("void")),
    autocomplete={"hand": recent_hands},
)
@app_commands.describe(
    hand=translated(N_("Choose from the list, or give the id under Seed")),
    reason=translated(N_("Why. It is shown with the hand, under your name")),
)
async def void(
    interaction: Interaction, hand: Text, reason: app_commands.Range[str, 1, REASON_LENGTH]
) -> None:
    guild_id, reason = managed_server(interaction), " ".join(reason.split())
    if not reason:
        raise Refusal(ScoreReason.NO_REASON)
    # A hand that the manager may not see can be voided too, or a private thread would put it out of reach.
    database, short_id = services(interaction).database, hand_id(*archive.key_of(hand))
    if not await archive.is_in_server(database, guild_id, short_id):
        raise Refusal(TableReason.NO_SUCH_HAND)
    closed_season = await ledger.check_voidable(database, guild_id, archive.key_of(short_id))
    draft = VoidDraft(interaction.id, reason)
    await confirm(interaction, void_screen(VoidHand(short_id, draft.id), reason, closed_season), draft)


@on_confirm(VoidHand)
async def on_void(interaction: Interaction, yes: VoidHand) -> str:
    guild_id, database = managed_server(interaction), services(interaction).database
    key, now = archive.key_of(yes.hand), services(interaction).clock.now()
    async with answering(interaction, VoidDraft, yes.draft_id) as draft:
        closed_season = await ledger.void(database, guild_id, key, person(interaction), draft.reason, now)
        services(interaction).maintenance.wake()  # to rate the later matches again
        services(interaction).events.scores_changed()
    return voided_text(yes.hand, closed_season)


@slash_command(N_("Get this server's standings and ledger as CSV files"))
async def export(interaction: Interaction) -> None:
    guild_id = managed_server(interaction)
    database = services(interaction).database
    with services(interaction).slow_jobs.admit(interaction.user.id, SlowJob.EXPORT):
        await defer_for_files(interaction)
        await standings.bring_up_to_date(database, guild_id, services(interaction).clock.now())
        files = await exports.spreadsheets(database, reader(interaction), MOST_BYTES)
        await send_files(interaction, _("This server's scores, for a spreadsheet."), files)
