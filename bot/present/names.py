"""Players' names as screens show them: escaped, shortened and numbered."""

from collections.abc import Iterable

from bot.present.i18n import _
from bot.present.markup import inert
from bot.present.phone import width_in_ems
from bot.scene import Scene
from rules.game import Seat

_SHORT_EMS = 5.5  # Chinese characters, or about ten letters


def names_of(scene: Scene) -> list[str]:
    return shown_names(chair.person and chair.person.name for chair in scene.chairs)


def short_names(scene: Scene) -> list[str]:
    """Return names that are narrow enough for several to share a line on a phone."""
    return shown_names(chair.person and _clipped(chair.person.name) for chair in scene.chairs)


def shown_names(names: Iterable[str | None]) -> list[str]:
    """Make each seat's name safe to show. A computer player, which has none, is named by its seat."""
    return [
        _("Computer {number}").format(number=seat + 1) if name is None else inert(name or _("Former player"))
        for seat, name in enumerate(names)
    ]


def seat_sign(seat: Seat) -> str:
    """Return the circled number that stands for a player in pictures."""
    return chr(ord("①") + seat)


def _clipped(name: str) -> str:
    name = " ".join(name.split())
    if width_in_ems(name) <= _SHORT_EMS:
        return name
    while width_in_ems(name) > _SHORT_EMS - 1:
        name = name[:-1]
    return name.rstrip() + "…"
