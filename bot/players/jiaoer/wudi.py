"""Works out 无敌 for its declarer. Hands that can win it are too rare to learn from."""

from typing import NamedTuple

from bot.players.jiaoer.hand_splitting import Lot, Packed, packed_cards, with_lowest
from bot.players.jiaoer.hidden_cards import played_cards
from bot.players.jiaoer.learned.knowledge import counted
from bot.players.jiaoer.learned.numbered_plays import NUMBER
from bot.players.jiaoer.learned.threats import STRENGTH, threats_at_deal
from rules.jiaoer.view import View

_HOPELESS = 0.2  # a chance of standing, below which a play is not worth searching on from


class Split(NamedTuple):
    chance: float  # that no rival can beat any of its plays
    lots: tuple[Lot, ...]


class Wudi:
    """The viewer's chances as declarer. Rivals keep what they were dealt, since any play of theirs wins."""

    def __init__(self, view: View) -> None:
        self._hand = packed_cards(view.mine.hand)
        self._stands = 1 - threats_at_deal(counted((*view.mine.hand, *played_cards(view))))[0]
        self._splits = {0: Split(1, ())}

    def safest_split(self) -> Split:
        """Return the plays that are likeliest all to stand. A hopeless hand has none."""
        return self._split(self._hand)

    def chance_after(self, lot: Lot) -> float:
        return self._chance(lot) * self._split(self._hand - lot.packed).chance

    def _chance(self, lot: Lot) -> float:
        return float(self._stands[STRENGTH[NUMBER[lot]]])

    def _split(self, cards: Packed) -> Split:
        if cards not in self._splits:
            splits = (
                Split(chance * rest.chance, (lot, *rest.lots))
                for lot in with_lowest(cards)
                if (chance := self._chance(lot)) > _HOPELESS
                and (rest := self._split(cards - lot.packed)).chance
            )
            self._splits[cards] = max(splits, key=lambda split: split.chance, default=Split(0, ()))
        return self._splits[cards]
