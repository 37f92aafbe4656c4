"""/rules and /calc."""

import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.features.houserules.saved_option import (
    SAVED,
    chosen_options,
    rules_named,
    suggest_for_game,
    suggest_saved,
)
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, draft_of
from bot.chat.interactions.context import load_server, services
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
from bot.present.screen import Screen
from bot.present.zhuoji.calculator.page import AnswerCalc, Calculation, calculator_page
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import Json
from rules.zhuoji.view import View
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

    Another game answers if it does so better, and is offered if it does so as well.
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


async def _zhuoji_rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest_for_game(interaction, typed, "zhuoji")


@slash_command(
    N_("Work out a Zhuoji hand's waits and pattern, and what each player owes for it"),
    autocomplete={"saved": _zhuoji_rules},
)
@app_commands.describe(
    hand=translated(N_("The tiles, and how it won, such as 123m 456p 2255s (777p) self-draw 5s")),
    melds=translated(N_("Any pungs and kongs, such as 777p 3333s")),
    room=translated(N_("A set of house rules")),
    indicator=translated(N_("The tile turned up after the win (捉鸡牌), such as 5m")),
    saved=SAVED,
)
async def calc(
    interaction: Interaction,
    hand: app_commands.Range[str, 1, 200],
    melds: Text = "",
    room: str = "",
    indicator: Text = "",
    saved: Text = "",
) -> None:
    chosen = await chosen_options(interaction, "zhuoji", room, saved)
    if chosen is None:
        chosen = await _options(interaction, "zhuoji")
    weekday = await _weekday(interaction)
    calculation = Calculation(secrets.randbits(30), hand, melds, indicator, chosen, weekday)
    page = _calculator_page(calculation, "")
    await confirm(interaction, page, calculation if page.groups else None)


@on_press(AnswerCalc)
async def on_answer(interaction: Interaction, press: AnswerCalc) -> None:
    calculation = await draft_of(interaction, Calculation, press.calculation_id)
    await show_page(interaction, _calculator_page(calculation, press.answers, press.page), in_place=True)


def _calculator_page(calculation: Calculation, answers: str, page: int = 0) -> Screen:
    zhuoji = GAMES["zhuoji"]
    return calculator_page(calculation, answers, zhuoji.presenter, zhuoji.options, page)


async def _weekday(interaction: Interaction) -> int:
    """Return the weekday of the nearest table's hand, or else today's in the server's zone or China's."""
    scene = nearest_scene(interaction)
    if scene and scene.deal and isinstance(scene.view, View) and scene.view.weekday:
        return scene.view.weekday
    zone = (await load_server(interaction)).weekday_zone
    return datetime.fromtimestamp(services(interaction).clock.now(), ZoneInfo(zone)).isoweekday()


def _game(interaction: Interaction, game: str | None) -> str:
    scene = nearest_scene(interaction)
    return game if game and game in GAMES else scene.terms.game if scene else next(iter(GAMES))


async def _options(interaction: Interaction, game: str, named: HouseRules | None = None) -> Json:
    """Return the `named` rules if they are this game's, or the nearest table's, or else the server's."""
    if named and named.game == game:
        return named.options
    scene = nearest_scene(interaction)
    if scene and scene.terms.game == game:
        return scene.terms.options
    return (await load_server(interaction)).options.get(game, {})
