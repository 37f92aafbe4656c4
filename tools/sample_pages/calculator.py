"""The calculator's pages, for full hands whose questions are answered at random."""

import random

from bot.games import GAMES
from bot.present.screen import Screen
from bot.present.zhuoji.calculator.page import Calculation, calculator_page
from bot.scorepad.questions import Question
from rules.game import Json
from tools.sample_pages import Pages, tallest
from tools.sample_scenes import MANY_CUSTOMS

_HANDS = (
    "123万 456万 789万 5筒 暗杠2条 杠上花5筒",
    "55筒 杠1条 杠8筒 杠3条 杠9条",
    "1112345678999条",
    "2癞子 11条 234567条 888筒",
    "159条 159筒 5筒 碰1条 杠8筒",
)
_TRIES, _TALLEST = 3, 5


def pages(has_pictures: bool) -> Pages:
    dice = random.Random(1)
    tables: tuple[Json, ...] = (
        {},
        {**MANY_CUSTOMS, "earth_dragon": False, "void_suit": False, "void_penalty": False},
    )
    calculations = (Calculation(1, hand, "", "", chosen, 3) for chosen in tables for hand in _HANDS * _TRIES)
    found = (page for each in calculations for page in _answered(each, dice))
    yield from tallest(
        ((name, page if has_pictures else page._replace(picture=None)) for name, page in found), _TALLEST
    )


def _answered(calculation: Calculation, dice: random.Random) -> Pages:
    entry, answers = GAMES["zhuoji"], ""

    def shown(page: int = 0) -> Screen:
        return calculator_page(calculation, answers, entry.presenter, entry.options, page)

    while isinstance(step := calculation.after(answers), Question):
        yield "a question", shown()
        answers += step.mark(dice.choice(step.choices[: dice.choice((1, len(step.choices)))]))
    yield from (("what is owed", each) for each in dict.fromkeys((shown(), shown(page=1))))
