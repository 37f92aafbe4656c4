"""/event: the commands with which an organiser runs a tournament."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.features.club.event_buttons import organise, send_csv
from bot.chat.features.club.event_choice import EVENT, meant, organised_server, suggest_any, suggest_open
from bot.chat.features.club.event_starts import EventMove, NewEvent
from bot.chat.features.club.place import place_with_threads
from bot.chat.features.houserules.saved_option import SAVED, options_or_default, suggest_saved
from bot.chat.features.times.asking import START, ask_about_start, suggest_new_start, suggest_start
from bot.chat.interactions.choices import pace_choices
from bot.chat.interactions.confirm import confirm
from bot.chat.interactions.context import server_id, services
from bot.chat.interactions.definition import CommandGroup, Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.respond import reply
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.chat.visibility import viewer_of
from bot.club.events import entries
from bot.club_scene import MOST_ROUNDS
from bot.games import GAMES, game_words
from bot.policy import DEFAULT_HANDS, DEFAULT_PACE
from bot.present.club import event_pages
from bot.present.club.event import event_screen, read_name
from bot.present.i18n import N_, _
from bot.present.text.markup import user_mention
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.chat.models import PingReason
from storage.club.models import Programme
from storage.models import Person, Terms
from storage.settings import preferences

_MOST_HANDS = 16  # in a round
_MINUTES_A_HAND, _SPARE_MINUTES = 12, 10


async def _suggest_move(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Suggest starts for the event that is meant. Until that is known there are none: 9pm is on its day."""
    event = await meant(interaction, interaction.namespace.event or "")
    return await suggest_start(interaction, typed, event.starts_at)


@slash_command(
    N_("Announce a tournament that runs itself. It asks first"),
    autocomplete={"start": suggest_new_start, "saved": suggest_saved},
)
@app_commands.describe(
    name=translated(N_("What it is called")),
    game=translated(N_("The game to play")),
    start=START,
    rounds=translated(N_("How many rounds everyone plays (3 unless you say)")),
    hands=translated(N_("How many hands a round has (4 unless you say)")),
    final=translated(N_("Whether the best then play a final (yes, unless you say)")),
    weekly=translated(N_("Whether it repeats every week (no, unless you say)")),
    room=translated(N_("A set of house rules (the server's default, unless you say)")),
    saved=SAVED,
    pace=translated(N_("How long each decision may take")),
    minutes=translated(N_("How long a round may take (12 for each hand and 10 more, unless you say)")),
)
@app_commands.choices(pace=pace_choices())
async def create(
    interaction: Interaction,
    name: Text,
    game: str,
    start: Text,
    rounds: Range[int, 1, MOST_ROUNDS] = 3,
    hands: Range[int, 1, _MOST_HANDS] = DEFAULT_HANDS,
    final: bool = True,
    weekly: bool = False,
    room: str = "",
    saved: Text = "",
    pace: str = DEFAULT_PACE,
    minutes: Range[int, 15, 240] | None = None,
) -> None:
    guild_id = organised_server(interaction)
    place = await place_with_threads(interaction)
    services(interaction).events.require_room(guild_id, interaction.user.id)
    title, options = read_name(name), await options_or_default(interaction, game, room, saved)
    programme = Programme(
        name=title,
        terms=Terms(game, options, hands, pace),
        seats=GAMES[game].rules.seats(options),
        rounds=rounds,
        minutes=minutes or hands * _MINUTES_A_HAND + _SPARE_MINUTES,
        has_final=final,
        is_weekly=weekly,
        timezone="",
        first_at=0,
    )
    await ask_about_start(interaction, start, NewEvent(place, programme))


@slash_command(N_("See an event, and sign up for it"), autocomplete={"event": suggest_any})
@app_commands.describe(event=EVENT)
async def show(interaction: Interaction, event: Text = "") -> None:
    found = await meant(interaction, event, may_be_over=True)
    scene = await services(interaction).events.scene(server_id(interaction), found.id)
    words = game_words(found.programme.terms.game, found.programme.terms.options)
    await show_page(interaction, event_screen(scene, words))


@slash_command(N_("Sign someone up, or take them back after a drop"), autocomplete={"event": suggest_open})
@app_commands.describe(player=translated(N_("Whom to add")), event=EVENT)
async def add(interaction: Interaction, player: discord.User, event: Text = "") -> None:
    organised_server(interaction)
    found = await meant(interaction, event)
    member = await viewer_of(interaction.client, found.place, player.id)
    if member is None or member.bot:
        raise Refusal(ClubReason.CANNOT_PLAY, user=player.id)
    added = Person(member.id, member.display_name, locale="")
    if (
        added.id != interaction.user.id
        and not (await preferences.load(services(interaction).database, added.id)).invitations
    ):
        raise Refusal(PingReason.TURNED_OFF, user=added.id)
    await organise(interaction, found.id, partial(entries.add, person=added))
    text = _("{user} is signed up. They are dealt in only when they press **Ready** at their table.")
    await reply(interaction, text.format(user=user_mention(player.id)))


@slash_command(N_("Take someone out of the rounds to come"), autocomplete={"event": suggest_open})
@app_commands.describe(player=translated(N_("Whom to drop")), event=EVENT)
async def drop(interaction: Interaction, player: discord.User, event: Text = "") -> None:
    organised_server(interaction)
    found = await meant(interaction, event)
    await organise(interaction, found.id, partial(entries.drop, user_id=player.id))
    text = _("{user} is dropped, and can finish any match in play. /event add takes them back.")
    await reply(interaction, text.format(user=user_mention(player.id)))


@slash_command(
    N_("Move an event's start. It asks first"), autocomplete={"start": _suggest_move, "event": suggest_open}
)
@app_commands.describe(start=START, event=EVENT)
async def postpone(interaction: Interaction, start: Text, event: Text = "") -> None:
    organised_server(interaction)
    found = await meant(interaction, event)
    await ask_about_start(interaction, start, EventMove(found.id))


@slash_command(N_("Call an event off. It asks first"), autocomplete={"event": suggest_open})
@app_commands.describe(event=EVENT)
async def cancel(interaction: Interaction, event: Text = "") -> None:
    organised_server(interaction)
    await confirm(interaction, event_pages.cancellation_question(await meant(interaction, event)))


@slash_command(N_("Get an event's standings as a CSV file"), autocomplete={"event": suggest_any})
@app_commands.describe(event=EVENT)
async def export(interaction: Interaction, event: Text = "") -> None:
    organised_server(interaction)
    await send_csv(interaction, (await meant(interaction, event, may_be_over=True, prefers_played=True)).id)


GROUP = CommandGroup("event", N_("Run a tournament"), (create, show, add, drop, postpone, cancel, export))
