"""The calculator's pages, for full hands whose questions are answered at random."""

import random

from bot.games import GAMES
from bot.present.screen import Screen
from bot.present.text.phone import height_of
from bot.present.zhuoji.calculator.page import Calculation, calculator_page
from bot.scorepad.questions import Question
from tools.sample_pages import Pages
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
    """Yield those that are estimated to be tallest, since hundreds are much alike."""
    entry, dice, found = GAMES["zhuoji"], random.Random(1), dict[str, list[Screen]]()
    for chosen in ({}, {**MANY_CUSTOMS, "earth_dragon": False, "void_suit": False, "void_penalty": False}):
        for hand in _HANDS * _TRIES:
            calculation, answers = Calculation(1, hand, "", "", chosen, 3), ""
            while True:
                step = calculation.after(answers)
                page = calculator_page(calculation, answers, entry.presenter, entry.options)
                row = "a question" if isinstance(step, Question) else "what is owed"
                found.setdefault(row, []).append(page if has_pictures else page._replace(picture=None))
                if not isinstance(step, Question):
                    items = calculator_page(calculation, answers, entry.presenter, entry.options, page=1)
                    found[row] += [items] * (items != page)
                    break
                answers += step.mark(dice.choice(step.choices[: dice.choice((1, len(step.choices)))]))
    for row, screens in found.items():
        yield from ((row, each) for each in sorted(screens, key=height_of)[-_TALLEST:])
