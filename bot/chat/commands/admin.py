"""/admin: a server's settings, seasons and corrections."""

import asyncio
import zoneinfo
from functools import cache

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat import answers
from bot.chat.commands.hands import finished_hand, recent_hands
from bot.chat.commands.words import choices, game_choices, room_choices, text
from bot.chat.desk import desk_of, person
from bot.chat.files import MOST_BYTES, promise_files, send_files
from bot.chat.replies import completing, handled, show, whisper
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import LANGUAGES, N_, _
from bot.present.options import ROOM
from bot.present.pages.admin import season_screen, server_screen
from bot.present.pages.history import REASON_LENGTH
from bot.present.pages.paging import number_in
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import archive, exports, servers
from storage.models import ScoreReason, Server
from storage.scores import ledger
from storage.scores.periods import running_season

_MOST_CHANNELS = 50
_FOLLOW = "discord"

admin = app_commands.Group(
    name="admin",
    description=text(N_("Set Paizhuo up for this server")),
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)


def _managed(interaction: Interaction) -> int:
    """The server's id. A server can hand the command to anyone, so Discord's own check is not enough."""
    if not (interaction.permissions.manage_guild and interaction.guild_id):
        raise Refusal(TableReason.ADMIN_ONLY)
    return interaction.guild_id


@admin.command(description=text(N_("See or change this server's language, time zone and house rules")))
@app_commands.describe(
    language=text(N_("The language of boards and scores")),
    timezone=text(N_("Where weeks and months begin, such as Asia/Shanghai")),
    game=text(N_("The game whose default house rules to change")),
    room=text(N_("A set of house rules")),
    option=text(N_("The option to change")),
    value=text(N_("Its new value")),
    clear=text(N_("Let each channel keep its last house rules again")),
)
@app_commands.choices(
    language=[
        *(Choice(name=name, value=code) for code, name in LANGUAGES.items()),
        Choice(name=text(N_("Follow Discord")), value=_FOLLOW),
    ],
    game=game_choices(),
    room=room_choices(),
)
@handled
async def defaults(
    interaction: Interaction,
    language: str = "",
    timezone: str = "",
    game: str = "",
    room: str = "",
    option: str = "",
    value: str = "",
    clear: bool = False,
) -> None:
    guild_id = _managed(interaction)
    zone = timezone and await _zone_named(timezone)
    game = game or next((name for name, entry in GAMES.items() if room in entry.rules.rooms), "")
    if bool(option) != bool(value):
        raise Refusal(ScoreReason.WHICH_OPTION)
    if option and not game:
        raise Refusal(ScoreReason.WHICH_GAME)
    before = await servers.load(desk_of(interaction).database, guild_id)
    # Read here and not in the transaction, where the manager's language is unknown.
    chosen = {} if clear else before.options.get(game, {})
    for key, word in ((ROOM, room), (option, value)):
        chosen = GAMES[game].options.changed(chosen, key, word) if word else chosen

    def step(server: Server) -> Server:
        kept = {name: each for name, each in server.options.items() if not (clear and game in ("", name))}
        return server._replace(
            language=None if language == _FOLLOW else language or server.language,
            timezone=zone or server.timezone,
            options={**kept, game: chosen} if room or option else kept,
        )

    await _show(
        interaction,
        await servers.change(desk_of(interaction).database, guild_id, step, desk_of(interaction).clock.now()),
    )


@defaults.autocomplete("timezone")
@completing
async def _zone_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return choices(
        {zone: zone.replace("_", " ") for zone in await asyncio.to_thread(_zones)}, typed or "Asia/"
    )


@defaults.autocomplete("option")
@completing
async def _option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    entry = GAMES.get(interaction.namespace.game)
    return choices({key: entry.options.name(key) for key in entry.options.declared}, typed) if entry else []


@defaults.autocomplete("value")
@completing
async def _option_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    entry, key = GAMES.get(interaction.namespace.game), interaction.namespace.option
    return choices(entry.options.values(key), typed) if entry and key in entry.options.declared else []


@admin.command(description=text(N_("See or change the channels in which tables may be opened")))
@app_commands.describe(
    add=text(N_("Allow this channel and its threads")),
    remove=text(N_("Take this channel off the list")),
    clear=text(N_("Empty the list, which allows every channel")),
)
@handled
async def channels(
    interaction: Interaction,
    add: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | None = None,
    remove: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | None = None,
    clear: bool = False,
) -> None:
    def step(server: Server) -> Server:
        if remove and remove.id not in server.channels:
            raise Refusal(ScoreReason.CHANNEL_NOT_LISTED, channel=remove.id)
        kept = [] if clear else [each for each in server.channels if not remove or each != remove.id]
        allowed = tuple(dict.fromkeys([*kept, add.id] if add else kept))
        if len(allowed) > _MOST_CHANNELS:
            raise Refusal(ScoreReason.TOO_MANY_CHANNELS, most=_MOST_CHANNELS)
        return server._replace(channels=allowed)

    await _show(
        interaction,
        await servers.change(
            desk_of(interaction).database, _managed(interaction), step, desk_of(interaction).clock.now()
        ),
    )


@admin.command(description=text(N_("Close the season and keep its final standings. It asks first")))
@handled
async def season(interaction: Interaction) -> None:
    guild_id = _managed(interaction)
    number = await desk_of(interaction).database.report(
        lambda connection: running_season(connection, guild_id)
    )
    await show(interaction, season_screen(number))


async def close_season(interaction: Interaction, argument: str) -> None:
    guild_id, number = _managed(interaction), number_in(argument)
    await servers.close_season(
        desk_of(interaction).database, guild_id, number, desk_of(interaction).clock.now()
    )
    done = _(
        "Season {number} is closed. /leaderboard keeps its final standings, and season {next} has begun."
    )
    await answers.rewrite(
        interaction, content=done.format(number=number, next=number + 1), embeds=[], view=None
    )


# Its name is translated apart from Zhuoji's /void, which is 定缺.
@admin.command(
    name=text(N_("void")), description=text(N_("Take a finished hand out of the standings and ratings"))
)
@app_commands.describe(
    hand=text(N_("The hand's id, from /history")),
    reason=text(N_("Why. It is shown with the hand, under your name")),
)
@app_commands.autocomplete(hand=recent_hands)
@handled
async def void(
    interaction: Interaction, hand: str, reason: app_commands.Range[str, 1, REASON_LENGTH]
) -> None:
    guild_id, reason = _managed(interaction), " ".join(reason.split())
    if not reason:
        raise Refusal(ScoreReason.NO_REASON)
    short_id = (await finished_hand(interaction, hand))["id"]
    database, key = desk_of(interaction).database, archive.key_of(short_id)
    await ledger.void(database, guild_id, key, person(interaction), reason, desk_of(interaction).clock.now())
    desk_of(interaction).housekeeper.wake()  # to rate the later matches again
    done = _("Hand {id} is void. Its points are reversed, and /history shows who did it and why.")
    await whisper(interaction, done.format(id=short_id))


@admin.command(description=text(N_("Get this server's standings and ledger as CSV files")))
@handled
async def export(interaction: Interaction) -> None:
    guild_id = _managed(interaction)
    await promise_files(interaction)
    files = await exports.spreadsheets(desk_of(interaction).database, guild_id, MOST_BYTES)
    await send_files(interaction, _("This server's scores, for a spreadsheet."), files)


async def _show(interaction: Interaction, server: Server) -> None:
    rules = {
        _(entry.presenter.title): entry.options.summary(server.options[name])
        if name in server.options
        else None
        for name, entry in GAMES.items()
    }
    await show(interaction, server_screen(server, rules))


@cache
def _zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


async def _zone_named(typed: str) -> str:
    """By its whole name or by its city, in any case."""
    word = "/" + typed.strip().replace(" ", "_").lower()
    fits = [zone for zone in await asyncio.to_thread(_zones) if f"/{zone}".lower().endswith(word)]
    if not fits:
        raise Refusal(ScoreReason.NO_SUCH_ZONE, text=typed)
    return min(fits, key=len)
