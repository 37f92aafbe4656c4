"""/admin defaults, channels and ranking: a server's settings."""

import asyncio
from collections.abc import Callable
from itertools import islice

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.interactions.choices import choices, room_choices
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import change_server, load_server, managed_server, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_game import game_with_room, known_game, require_room_of
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import LANGUAGES, N_, _
from bot.present.options import ROOM
from bot.present.pages.server_settings import ReplaceDefaults, server_screen, with_room_question
from bot.present.parsing.time_zones import read_zone, suggest_zones
from bot.present.screen import Screen
from rules.errors import Refusal
from rules.game import Json
from storage.settings.models import HOUSE_RULES, Server, SettingsReason

_MOST_CHANNELS = 50
_MOST_ZONES = 25
_FOLLOW = "discord"
_HOUSE_RULES = N_("This server's own rules")


def _rule_choices() -> list[Choice[str]]:
    return [*room_choices(), Choice(name=translated(_HOUSE_RULES), value=HOUSE_RULES)]


def _ranked_names(server: Server) -> dict[str, list[str]]:
    """Name the rules to which each game's ranking is limited, by the game's title."""
    return {
        _(entry.presenter.title): [_(entry.presenter.rooms.get(each, _HOUSE_RULES)) for each in ranked]
        for name, entry in GAMES.items()
        if (ranked := server.ranked.get(name))
    }


async def _zone_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names = islice(suggest_zones(typed, services(interaction).clock.now()), _MOST_ZONES)
    return [Choice(name=name, value=name) for name in await asyncio.to_thread(list, names)]


async def _option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    entry = GAMES.get(interaction.namespace.game)
    return choices(entry.options.suggest(typed)) if entry else []


async def _option_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    entry = GAMES.get(interaction.namespace.game)
    key = entry and entry.options.find(interaction.namespace.option or "")
    return choices(entry.options.values(key), typed) if entry and key else []


@slash_command(
    N_("See or change this server's language, time zone and house rules"),
    autocomplete={"timezone": _zone_names, "option": _option_names, "value": _option_values},
)
@app_commands.describe(
    language=translated(N_("The language of boards and scores")),
    timezone=translated(N_("Where weeks and months begin, such as Beijing or UTC+8")),
    game=translated(N_("The game whose default house rules to change")),
    room=translated(N_("A set of house rules")),
    option=translated(N_("The option to change")),
    value=translated(N_("Its new value")),
    clear=translated(N_("Let each channel keep its last house rules again")),
)
@app_commands.choices(
    language=[
        *(Choice(name=name, value=code) for code, name in LANGUAGES.items()),
        Choice(name=translated(N_("Whoever opens the table")), value=_FOLLOW),
    ]
)
async def defaults(
    interaction: Interaction,
    language: str = "",
    timezone: Text = "",
    game: str = "",
    room: str = "",
    option: Text = "",
    value: Text = "",
    clear: bool = False,
) -> None:
    managed_server(interaction)
    zone = timezone and await asyncio.to_thread(read_zone, timezone, services(interaction).clock.now())
    game = game or game_with_room(room)
    if bool(option) != bool(value):
        raise Refusal(SettingsReason.WHICH_OPTION)
    if option and not game:
        raise Refusal(SettingsReason.WHICH_GAME)
    before = await load_server(interaction)
    # Parsed before the transaction, whose thread would not word a refusal in the manager's language.
    old = {} if clear else before.options.get(game, {})
    chosen = _changed_rules(game, old, room, option, value)
    lost = GAMES[game].options.lost(old, chosen) if room else []

    def step(server: Server) -> Server:
        kept = {name: each for name, each in server.options.items() if not (clear and game in ("", name))}
        return server._replace(
            language=None if language == _FOLLOW else language or server.language,
            timezone=zone or server.timezone,
            has_timezone=server.has_timezone or bool(zone),
            options={**kept, game: chosen} if (room or option) and not lost else kept,
        )

    screen = await _change(interaction, step)
    if not lost:
        await show_page(interaction, screen)
        return
    book, yes = GAMES[game].options, ReplaceDefaults(game, room)
    if (key := book.find(option)) and key != ROOM:
        yes = ReplaceDefaults(game, room, key, book.current(chosen, key))
    await confirm(interaction, with_room_question(screen, book.summary(chosen), lost, yes))


@on_confirm(ReplaceDefaults)
async def on_replace_defaults(interaction: Interaction, yes: ReplaceDefaults) -> Screen:
    chosen = {yes.game: _changed_rules(known_game(yes.game), {}, yes.room, yes.option, yes.value)}
    return await _change(interaction, lambda server: server._replace(options={**server.options, **chosen}))


def _changed_rules(game: str, chosen: Json, room: str, option: str, value: str) -> Json:
    for key, word in ((ROOM, room), (option, value)):
        chosen = GAMES[game].options.changed(chosen, key, word) if word else chosen
    return chosen


@slash_command(N_("See or change the channels in which tables may be opened"))
@app_commands.describe(
    add=translated(N_("Allow this channel and its threads")),
    remove=translated(N_("Take this channel off the list")),
    clear=translated(N_("Empty the list, which allows every channel")),
)
async def channels(
    interaction: Interaction,
    add: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | None = None,
    remove: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | None = None,
    clear: bool = False,
) -> None:
    def step(server: Server) -> Server:
        if remove and remove.id not in server.channels:
            raise Refusal(SettingsReason.CHANNEL_NOT_LISTED, channel=remove.id)
        kept = [] if clear else [each for each in server.channels if not remove or each != remove.id]
        allowed = tuple(dict.fromkeys([*kept, add.id] if add else kept))
        if len(allowed) > _MOST_CHANNELS:
            raise Refusal(SettingsReason.TOO_MANY_CHANNELS, most=_MOST_CHANNELS)
        return server._replace(channels=allowed)

    await show_page(interaction, await _change(interaction, step))


@slash_command(N_("See or change which rules are ranked. Tables with other rules are casual"))
@app_commands.describe(
    game=translated(N_("The game whose list to change")),
    add=translated(N_("Rank these rules")),
    remove=translated(N_("Take these rules off the list")),
    clear=translated(N_("Empty the list, which ranks all rules")),
)
@app_commands.choices(add=_rule_choices(), remove=_rule_choices())
async def ranking(
    interaction: Interaction, game: str = "", add: str = "", remove: str = "", clear: bool = False
) -> None:
    managed_server(interaction)
    rooms = {add, remove} - {"", HOUSE_RULES}
    game = game or game_with_room(*rooms)
    if (add or remove) and not game:
        raise Refusal(SettingsReason.WHICH_GAME)
    for room in rooms:
        require_room_of(game, room)

    def step(server: Server) -> Server:
        if remove and remove not in server.ranked.get(game, ()):
            raise Refusal(SettingsReason.RULES_NOT_LISTED)
        ranked = {name: each for name, each in server.ranked.items() if not (clear and game in ("", name))}
        ranked[game] = [
            each for each in dict.fromkeys([*ranked.get(game, ()), add]) if each not in ("", remove)
        ]
        return server._replace(ranked={name: each for name, each in ranked.items() if each})

    await show_page(interaction, await _change(interaction, step))


async def _change(interaction: Interaction, step: Callable[[Server], Server]) -> Screen:
    """Change the server's settings, and lay them out."""
    server = await change_server(interaction, step)
    rules = {
        _(entry.presenter.title): entry.options.summary(server.options[name])
        if name in server.options
        else None
        for name, entry in GAMES.items()
    }
    return server_screen(server, rules, _ranked_names(server), services(interaction).clock.now())
