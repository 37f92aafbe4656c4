"""What the best computer player thinks of a move."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeAlias

from rules.game import Move

Player: TypeAlias = Callable[[Any], Move]


class Advice(NamedTuple):
    move: Move
    worth: float  # the points that the seat can expect of this hand after it: an estimate
    why: Any  # facts of the game's own kind, for its presenter to word
    noise: float = 0  # how far chance alone may have moved `worth`, if it comes from a sample


class Adviser(Protocol):
    def __call__(self, view: Any, /, made: Move | None = None) -> list[Advice]:
        """Moves worth a thought, best first. Given the move `made`, it judges that too, and all with care."""
