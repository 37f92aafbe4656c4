"""The types of a computer player, and of the advice that the best one gives as a coach."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from rules.game import Move

ViewT = TypeVar("ViewT")

Player: TypeAlias = Callable[[ViewT], Move]


class Advice(NamedTuple):
    move: Move
    worth: float  # the points that the seat can expect of this hand after it: an estimate
    why: object  # facts of the game's own kind, for its presenter to word
    noise: float = 0  # how much of its distance from the best move's worth may be the estimate's own error


# Rates every legal move, best first.
Adviser: TypeAlias = Callable[[ViewT], list[Advice]]

# Rates every legal move in each of many views, as an adviser does, but faster and with no reasons.
Rater: TypeAlias = Callable[[Sequence[ViewT]], list[list[Advice]]]
