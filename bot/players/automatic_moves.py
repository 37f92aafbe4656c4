"""The type of a function that moves for a person who has asked for that, and auto-pass for any game."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from rules.game import Move, SeatView
from rules.shortcuts import Shortcut

ViewT = TypeVar("ViewT", contravariant=True)

# Gives the move that a person's shortcuts make for them, or None if they must decide.
Shortcuts: TypeAlias = Callable[[ViewT, frozenset[Shortcut]], Move | None]


def forced_pass(view: SeatView, on: frozenset[Shortcut]) -> Move | None:
    """Pass if the seat has auto-pass on, and can do nothing else."""
    passing = Move(view.mine.seat, "pass")
    return passing if Shortcut.AUTO_PASS in on and view.mine.legal == (passing,) else None
