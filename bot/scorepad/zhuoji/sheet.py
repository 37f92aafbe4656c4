"""What has been said of a Zhuoji hand so far, and what can be asked about it."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from bot.scorepad.questions import Asking, Question, ask
from bot.scorepad.zhuoji.checks import require_possible
from rules.game import Seat
from rules.zhuoji.facts import Facts
from rules.zhuoji.tiles import Tile


class Topic(Enum):
    """What a question asks. Each comment says what its choices are."""

    WINNER = auto()  # a seat, or an `Ending`
    WAY = auto()  # a `Way` and its giver, which is None if there is none or it is asked next
    GIVER = auto()  # a seat
    WINNERS = auto()  # seats
    FIRST_WINNER = auto()  # a seat
    PATTERN = auto()  # a `Reading`
    HARD_WIN = auto()  # a bool
    WAGER = auto()  # a number
    READY = auto()  # seats
    BEST_WAIT = auto()  # a `Reading`, or None if the seat is not ready
    INDICATOR_SUIT = auto()  # a suit, or None if the wall was empty
    INDICATOR = auto()  # a tile
    WON_ON = auto()  # a tile, or None for any other
    FIRST_DISCARD = auto()  # a seat, None for nobody, or `TAKEN`
    DUTY_GIVER = auto()  # a seat
    DUTY_CLAIMER = auto()  # a seat
    CHICKENS = auto()  # a number for each of its one or two faces, or `Special.NOBODY_ELSE`
    DISCARDED = auto()  # a number
    WILDS = auto()  # `Wilds`, or `Special.NOBODY_ELSE`
    REVIEW = auto()  # `Special.SAVE`, a seat that has a kong, or the `Topic` of something rare
    KONG = auto()  # a `Kong`, or None for a 憨包豆
    DECLARER = auto()  # a seat
    DECLARATION = auto()  # a `Declaration`
    UNTOUCHED = auto()  # a seat
    MISSED_WIN = auto()  # a seat
    MISSED_PATTERN = auto()  # a `Reading`
    DEALT_VOID = auto()  # a seat
    VOID_HOLDER = auto()  # a seat
    VOID_TILES = auto()  # a number


class Ending(Enum):
    SEVERAL = auto()  # 一炮多响
    DRAWN = auto()  # 流局


TAKEN = "taken"  # the first discard of a fixed chicken was punged or konged


class Wilds(NamedTuple):
    in_hand: int = 0
    discarded: int = 0
    melded: int = 0


class Sheet:
    """The facts so far. Every change is checked, so that an answer is refused as soon as it cannot be."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.late_kongs: list[Seat] = []  # they earn nothing, so the facts leave them out

    def ask(self, topic: Topic, choices: Iterable[object], seat: Seat = 0, *tiles: Tile) -> Asking[Any]:
        return ask(Question(topic, tuple(choices), self.facts, seat, tiles))

    def note(self, seat: Seat, **changes: Any) -> None:
        """Change these fields of a seat's facts. Raises `Refusal` if the hand then cannot be."""
        players = list(self.facts.players)
        players[seat] = players[seat]._replace(**changes)
        self.facts = self.facts._replace(players=tuple(players))
        require_possible(self.facts, self.late_kongs)
