"""/help, /rules, /practice and /calc."""

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.words import choices, game_choices, level_choices, room_choices, text
from bot.chat.desk import desk_of, person
from bot.chat.replies import completing, handled, show, whisper
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.options import ROOM
from bot.present.pages.help import help_screen
from bot.present.zhuoji.calculator import calculate
from bot.reasons import TableReason
from bot.scene import PRACTICE_HANDS, PRACTICE_PACE
from rules.errors import Refusal
from rules.game import Json
from storage.models import Level, Place, Terms

_ROOM = text(N_("A set of house rules"))


@app_commands.command(name="help", description=text(N_("Find out what to do next")))
@handled
async def help_command(interaction: Interaction) -> None:
    presenters = {name: entry.presenter for name, entry in GAMES.items()}
    await show(interaction, help_screen(desk_of(interaction).nearest_scene(interaction), presenters))


@completing
async def _topics(interaction: Interaction, typed: str) -> list[Choice[str]]:
    topics = GAMES[_game(interaction, interaction.namespace.game)].rulebook.topics
    return choices({key: _(topic.title) for key, topic in topics.items()}, typed)


@app_commands.command(description=text(N_("Read the rules, as this table plays them")))
@app_commands.describe(game=text(N_("This table's, unless you say")), topic=text(N_("Where to start")))
@app_commands.choices(game=game_choices())
@app_commands.autocomplete(topic=_topics)
@handled
async def rules(interaction: Interaction, game: str = "", topic: str = "basics") -> None:
    await show_rules(interaction, _game(interaction, game), topic)


async def show_rules(interaction: Interaction, game: str, topic: str) -> None:
    if game not in GAMES:
        raise Refusal(TableReason.OLD_BUTTON)
    rulebook = GAMES[game].rulebook
    titles = {key: _(each.title) for key, each in rulebook.topics.items()}
    fits = [topic] if topic in titles else [choice.value for choice in choices(titles, topic)]
    if len(fits) != 1:
        raise Refusal(TableReason.NO_SUCH_TOPIC, text=topic, choices=_(", ").join(titles.values()))
    await show(interaction, rulebook.screen(fits[0], _options(interaction, game, "")), in_place=True)


@app_commands.command(description=text(N_("Play an unhurried game against computer players, in private")))
@app_commands.describe(
    game=text(N_("The game to play")),
    room=_ROOM,
    level=text(N_("How well the computers play (normal, unless you say)")),
)
@app_commands.choices(game=game_choices(), room=room_choices(), level=level_choices())
@handled
async def practice(
    interaction: Interaction, game: str, room: str = "", level: str = Level.NORMAL.value
) -> None:
    desk, who = desk_of(interaction), person(interaction)
    terms = Terms(
        game,
        GAMES[game].options.changed({}, ROOM, room) if room else {},
        PRACTICE_HANDS,
        PRACTICE_PACE,
        hints=True,
    )
    table_id = await desk.host.open_alone(Place.private(who), terms, who, Level(level))
    if interaction.guild_id:
        await desk.show_panel(
            interaction, table_id, _("Practice has started. Play here, or in your DM with me.")
        )
    else:
        await whisper(
            interaction, _("Practice has started. Take your time, and see /rules whenever you like.")
        )


@app_commands.command(description=text(N_("Work out a Zhuoji hand's waits, patterns and values")))
@app_commands.describe(
    hand=text(N_("The concealed tiles, such as 123m 456p 789s 2255s")),
    melds=text(N_("Any pungs and kongs, such as 777p 3333s")),
    room=_ROOM,
)
@app_commands.choices(room=room_choices())
@handled
async def calc(
    interaction: Interaction, hand: app_commands.Range[str, 1, 200], melds: str = "", room: str = ""
) -> None:
    chosen = _options(interaction, "zhuoji", room)
    await show(interaction, calculate(hand, melds, chosen, GAMES["zhuoji"].options.summary(chosen)))


def _game(interaction: Interaction, game: str | None) -> str:
    scene = desk_of(interaction).nearest_scene(interaction)
    return game if game and game in GAMES else scene.terms.game if scene else next(iter(GAMES))


def _options(interaction: Interaction, game: str, room: str) -> Json:
    if room:
        return GAMES[game].options.changed({}, ROOM, room)
    scene = desk_of(interaction).nearest_scene(interaction)
    return scene.terms.options if scene and scene.terms.game == game else {}
