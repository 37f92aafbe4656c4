"""What the players are called."""

from collections.abc import Iterable

from bot.present.i18n import _
from bot.present.markup import inert
from bot.scene import Scene
from rules.game import Seat


def names_of(scene: Scene) -> list[str]:
    return shown_names(chair.person and chair.person.name for chair in scene.chairs)


def shown_names(names: Iterable[str | None]) -> list[str]:
    """By seat. A computer player has no name of its own."""
    return [
        _("Computer {number}").format(number=seat + 1) if name is None else inert(name or _("Former player"))
        for seat, name in enumerate(names)
    ]


def seat_sign(seat: Seat) -> str:
    """The number that stands for a player in pictures."""
    return f"{seat + 1}\ufe0f\u20e3"
