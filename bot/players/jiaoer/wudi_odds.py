"""Estimates the chance of winning a 无敌 contract, in which none of the declarer's plays may be beaten."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from bot.players.jiaoer.hand_splitting import Lot, Packed, beating, packed_cards, with_lowest
from bot.players.jiaoer.hidden_cards import guesses
from rules.jiaoer.view import View

_GUESSES = 60


class WudiOdds:
    """Finds the split of the viewer's hand that is beaten in the fewest guessed deals.

    The defenders' hands do not change until a play is beaten, so the order of the plays does not matter.
    """

    def __init__(self, view: View) -> None:
        me = view.mine.seat
        self.hand = packed_cards(view.mine.hand)
        deals = [guess.hands[:me] + guess.hands[me + 1 :] for guess in islice(guesses(view, None), _GUESSES)]
        self._beaten = cache(lambda lot: _beaten_in(deals, lot))
        self._splits: dict[Packed, int] = {0: 0}

    def chance(self, first: Lot | None = None) -> float:
        """Return the chance that no play is beaten, starting with `first` if it is given."""
        beaten = (
            self._beaten(first) | self._least(self.hand - first.packed) if first else self._least(self.hand)
        )
        return 1 - beaten.bit_count() / _GUESSES

    def _least(self, hand: Packed) -> int:
        if hand not in self._splits:
            ways = (self._beaten(lot) | self._least(hand - lot.packed) for lot in with_lowest(hand))
            self._splits[hand] = min(ways, key=int.bit_count)
        return self._splits[hand]


def _beaten_in(deals: Sequence[Sequence[Packed]], lot: Lot) -> int:
    """Return a bit mask of the deals in which some defender can beat the play."""
    return sum(1 << at for at, hands in enumerate(deals) if any(beating(hand, lot) for hand in hands))
