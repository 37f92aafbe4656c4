"""The games that Paizhuo hosts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.players.advice import Adviser, Player
from bot.players.jiaoer import hard as jiaoer_hard
from bot.players.jiaoer import simple as jiaoer
from bot.players.zhuoji import hard as zhuoji_hard
from bot.players.zhuoji import simple as zhuoji
from bot.present.jiaoer.presenter import JiaoErPresenter
from bot.present.options import GameOptions
from bot.present.pages.rulebook import Rulebook
from bot.present.presenter import AnyPresenter
from bot.present.refusals import explain
from bot.present.screen import Screen
from bot.present.table.screens import Display, TableScreen
from bot.present.zhuoji.presenter import ZhuojiPresenter
from bot.scene import Scene
from rules.errors import Refusal
from rules.game import AnyGame, Move
from rules.jiaoer.game import JiaoEr
from rules.zhuoji.game import Zhuoji
from storage.models import Level


class Entry(NamedTuple):
    rules: AnyGame
    presenter: AnyPresenter
    players: Mapping[Level, Player]
    adviser: Adviser

    def computer(self, view: Any) -> Move:
        """The middling player, for a seat that has no level of its own."""
        return self.players[Level.NORMAL](view)

    @property
    def options(self) -> GameOptions:
        return GameOptions(self.rules, self.presenter)

    @property
    def rulebook(self) -> Rulebook:
        return Rulebook(self.rules, self.presenter)

    def screen(self, scene: Scene, display: Display, tapped: Move | None = None) -> Screen:
        return TableScreen(scene, self.presenter, self.options.summary(scene.terms.options), display).screen(
            tapped
        )


GAMES = {
    "zhuoji": Entry(
        Zhuoji(),
        ZhuojiPresenter(),
        {Level.EASY: zhuoji.easy, Level.NORMAL: zhuoji.normal, Level.HARD: zhuoji_hard.choose},
        zhuoji_hard.advise,
    ),
    "jiaoer": Entry(
        JiaoEr(),
        JiaoErPresenter(),
        {Level.EASY: jiaoer.easy, Level.NORMAL: jiaoer.normal, Level.HARD: jiaoer_hard.choose},
        jiaoer_hard.advise,
    ),
}

RULES = {name: entry.rules for name, entry in GAMES.items()}


def refusal_text(refusal: Refusal) -> str:
    return explain(refusal, (entry.presenter for entry in GAMES.values()))
