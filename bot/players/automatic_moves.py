"""The type of a function that moves for a person who has asked for that, and auto-pass for any game."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

from rules.game import Move, SeatView

ViewT = TypeVar("ViewT", contravariant=True)


class Switches(NamedTuple):
    """The shortcuts that a person has on."""

    auto_win: bool = False
    no_claims: bool = False
    discard_drawn: bool = False
    auto_pass: bool = False


# Gives the move that a person's shortcuts make for them, or None if they must decide.
Shortcuts: TypeAlias = Callable[[ViewT, Switches], Move | None]


def forced_pass(view: SeatView, switches: Switches) -> Move | None:
    """Pass if the seat has auto-pass on, and can do nothing else."""
    passing = Move(view.mine.seat, "pass")
    return passing if switches.auto_pass and view.mine.legal == (passing,) else None
