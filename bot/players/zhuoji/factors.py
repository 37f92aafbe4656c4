"""Splits the difference in worth between two choices into parts that a player would name."""

from enum import Enum, auto

from bot.players.zhuoji.learned.estimates import Estimates, estimate_choices
from bot.players.zhuoji.learned.expected_points import Ending, Term, risks_of
from bot.players.zhuoji.learned.last_round import with_last_round
from bot.players.zhuoji.learned.networks import Networks
from rules.zhuoji.view import View

_SELDOM = 0.02  # added to a chance before dividing by it


class Factor(Enum):
    READY = auto()  # the chance of ending ready
    WIN = auto()  # the chance of winning
    SIZE = auto()  # what a win would pay
    STAKE = auto()  # the chickens, wilds and kongs that the seat has
    TO_COME = auto()  # and those that it may yet get
    DEBT = auto()  # 包鸡
    GIVER = auto()  # the chicken on offer, which its discarder keeps unless it is claimed
    DRAW = auto()  # the settlement if the wall runs out
    SAFETY = auto()  # the risk that a rival wins on the tile
    MELD = auto()  # the risk that a rival pungs or kongs it


class Comparison:
    """Compares the choices of one view, none of which may be a win."""

    def __init__(self, networks: Networks, view: View, found: Estimates) -> None:
        choices, rivals = found.choices, found.choices.rivals
        self.danger = 1 - (1 - risks_of(choices).wins).prod(1)
        self._worth, self._if_safe = found.worth, found.later.sum(1)

        # The other factors are read from an estimate in which nobody melds the discard.
        choices = choices._replace(rivals=rivals._replace(pungs=0 * rivals.pungs, kongs=0 * rivals.kongs))
        plain = with_last_round(estimate_choices(networks, [view], found.signs, choices))
        self._chances, self._points, self._prices = plain.chances, plain.later, plain.sheet.prices
        priced = (self._chances * self._prices[..., Term.CHICKENS]).sum(1)
        self._to_come = (self._points[:, Term.CHICKENS] - priced) / (
            self._chances[:, Ending.COLLECTS] + _SELDOM
        )

    def deciding(self, better: int, worse: int) -> Factor:
        parts = self.parts(better, worse)
        return max(parts, key=parts.__getitem__)

    def parts(self, better: int, worse: int) -> dict[Factor, float]:
        """Return how many points each factor adds to the lead of one row over another."""
        both = [better, worse]
        chances, points, prices = self._chances[both], self._points[both], self._prices[both]
        usual = chances.mean(0)
        priced = usual[:, None] * (prices[0] - prices[1])
        per_win = points[:, Term.WINNINGS] / (chances[:, Ending.WINS] + _SELDOM)
        by_row = {
            Factor.SIZE: per_win * usual[Ending.WINS],
            Factor.TO_COME: self._to_come[both] * usual[Ending.COLLECTS],
            Factor.DRAW: points[:, Term.DRAW],
            Factor.SAFETY: self._worth[both] - self._if_safe[both],
            Factor.MELD: self._if_safe[both] - points.sum(1),
        }
        parts = {factor: float(first - second) for factor, (first, second) in by_row.items()}
        parts[Factor.STAKE] = float(priced[Ending.COLLECTS, Term.CHICKENS])
        parts[Factor.DEBT] = float(priced[Ending.UNREADY, Term.CHICKENS])
        parts[Factor.GIVER] = float(priced[:, Term.RIVALS].sum())

        # What is left comes of the hands' speed: it goes to whichever chance rises more.
        gains = chances[0] - chances[1]
        speed = Factor.READY if -gains[Ending.UNREADY] > gains[Ending.WINS] else Factor.WIN
        parts[speed] = float(self._worth[better] - self._worth[worse]) - sum(parts.values())
        return parts
