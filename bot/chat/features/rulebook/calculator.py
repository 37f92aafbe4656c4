"""/calc. The typed hand is kept as a draft, and the answers to its questions travel in the buttons."""

import secrets

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.features.houserules.saved_option import (
    SAVED,
    chosen_options,
    options_nearby,
    suggest_for_game,
)
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, draft_of
from bot.chat.interactions.context import weekday_here
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import nearest_scene
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_
from bot.present.screen import Screen
from bot.present.zhuoji.calculator.page import AnswerCalc, Calculation, calculator_page
from rules.zhuoji.view import View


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
        chosen = await options_nearby(interaction, "zhuoji")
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
    """Return the weekday of the nearest table's hand, or else today's. Some chickens depend on it."""
    scene = nearest_scene(interaction)
    if scene and scene.deal and isinstance(scene.view, View) and scene.view.weekday:
        return scene.view.weekday
    return await weekday_here(interaction)
