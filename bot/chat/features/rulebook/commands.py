"""/rules, and the buttons that turn its pages."""

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.features.houserules.saved_option import (
    SAVED,
    options_nearby,
    rules_named,
    suggest_saved,
)
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page, shows_pictures
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import nearest_scene
from bot.chat.services import Interaction
from bot.games import GAMES, code_for, options_for, rules_in_code
from bot.present.i18n import N_, _
from bot.present.pages.named_rules import rulebook_under
from bot.present.pages.rulebook import ShowRules, with_other_game
from bot.present.parsing.rule_codes import is_code
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Json
from storage.models import HouseRules


async def _topics(interaction: Interaction, typed: str) -> list[Choice[str]]:
    given = interaction.namespace
    named = await rules_named(interaction, given.saved) if given.saved else None
    offers = [
        GAMES[game].rulebook.suggest(typed, await _options(interaction, game, named))
        for game in _own_game_first(named.game if named else _game(interaction, given.game))
    ]
    offered, _fit = max(offers, key=lambda offer: (bool(offer[0]), offer[1]))
    return [Choice(name=each, value=each) for each in offered]


@slash_command(
    N_("Read the rules, as this table plays them"), autocomplete={"topic": _topics, "saved": suggest_saved}
)
@app_commands.describe(
    game=translated(N_("This table's, unless you say")),
    topic=translated(N_("A topic, a term such as 七对, or a question")),
    saved=SAVED,
)
async def rules(interaction: Interaction, game: str = "", topic: Text = "basics", saved: Text = "") -> None:
    if saved:
        named = await rules_named(interaction, saved)
        options_for(game or named.game, named)  # refuses another game's
        await _look_up(interaction, named.game, topic, named)
    else:
        await _look_up(interaction, _game(interaction, game), topic)


@on_press(ShowRules)
async def on_show_rules(interaction: Interaction, press: ShowRules) -> None:
    game, topic = press.game_or_code, press.topic
    if is_code(game):
        named = rules_in_code(game)
        await _look_up(interaction, named.game, topic, named)
    elif game in GAMES:
        await _look_up(interaction, game, topic)
    else:
        raise Refusal(TableReason.OLD_BUTTON)


async def _look_up(interaction: Interaction, game: str, topic: str, named: HouseRules | None = None) -> None:
    """Show a topic under the `named` rules, or else under those played here.

    If another game's rulebook fits the topic better, that is shown. If it fits as well, a button offers it.
    """
    answers = {
        each: answer
        for each in _own_game_first(game)
        if (answer := GAMES[each].rulebook.look_up(topic, await _options(interaction, each, named)))
    }
    if not answers:
        titles = (_(each.title) for each in GAMES[game].rulebook.topics.values())
        raise Refusal(TableReason.NO_SUCH_TOPIC, text=topic, choices=_(", ").join(titles))
    best = max(answers, key=lambda each: answers[each].fit)
    screen, fit, is_search = answers.pop(best)
    if screen.picture and not shows_pictures(interaction):
        screen = screen._replace(status=screen.picture.alt)
    if named and best == game:
        screen = rulebook_under(code_for(named), screen)
    for other in (each for each in answers if is_search and answers[each].fit == fit):
        screen = with_other_game(screen, other, GAMES[other].presenter, topic)
    await show_page(interaction, screen, in_place=True)


def _own_game_first(game: str) -> list[str]:
    return sorted(GAMES, key=lambda each: each != game)


def _game(interaction: Interaction, game: str | None) -> str:
    scene = nearest_scene(interaction)
    return game if game and game in GAMES else scene.terms.game if scene else next(iter(GAMES))


async def _options(interaction: Interaction, game: str, named: HouseRules | None = None) -> Json:
    """Return the `named` rules if they are this game's, or else those played here."""
    return named.options if named and named.game == game else await options_nearby(interaction, game)
