"""The games that Paizhuo hosts."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.players import zhuoji
from bot.present.presenter import AnyPresenter
from bot.present.refusals import explain
from bot.present.zhuoji.presenter import ZhuojiPresenter
from rules.errors import Refusal
from rules.game import AnyGame, Move
from rules.zhuoji.game import Zhuoji


class Entry(NamedTuple):
    rules: AnyGame
    presenter: AnyPresenter
    computer: Callable[[Any], Move]


GAMES = {
    "zhuoji": Entry(Zhuoji(), ZhuojiPresenter(), zhuoji.choose),
}

RULES = {name: entry.rules for name, entry in GAMES.items()}


def refusal_text(refusal: Refusal) -> str:
    return explain(refusal, (entry.presenter for entry in GAMES.values()))
