"""The bids, the contracts that they lead to, and each contract's stake."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.game import Seat
from rules.jiaoer.cards import Card
from rules.options import numbers

BIDS = ("call", "bao", "yang", "wudi", "dragon")  # low to high


class Contract(StrEnum):
    CALL = "call"  # 叫二
    HIDDEN_BAO = "hidden bao"  # 暗包: a call of one's own 2
    BAO = "bao"  # 包
    YANG = "yang"  # 扬
    WUDI = "wudi"  # 无敌
    DRAGON = "dragon"  # 一条龙


class Bid(NamedTuple):
    """A bid as the other seats see it. A 暗包 looks like any other `call`."""

    seat: Seat
    verb: str
    called: Card | None = None

    @property
    def is_open(self) -> bool:
        """Whether the declarer plays with its hand face up."""
        return self.verb in ("yang", "wudi", "dragon")


@dataclass(frozen=True, slots=True)
class Options:
    stakes: tuple[int, ...] = numbers(2, 3, 4, 5, 7, 10)  # in the order of `Contract`

    def stake(self, contract: Contract) -> int:
        return self.stakes[list(Contract).index(contract)]
