"""The types of a computer player, and of the advice that the best one gives as a coach."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from rules.game import Move

ViewT = TypeVar("ViewT", contravariant=True)

Player: TypeAlias = Callable[[ViewT], Move]


class Advice(NamedTuple):
    move: Move
    worth: float  # the points that the seat can expect of this hand after it: an estimate
    why: Any  # facts of the game's own kind, for its presenter to word
    noise: float = 0  # how far chance alone may have moved `worth`, if it comes from a sample


class Adviser(Protocol[ViewT]):
    def __call__(self, view: ViewT, /, made: Move | None = None) -> list[Advice]:
        """Rate the plausible moves, best first. Given the move `made`, rate it too, and take more care."""
