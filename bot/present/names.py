"""What the players are called."""

from bot.present.i18n import _
from bot.present.text import inert
from bot.scene import Scene


def names_of(scene: Scene) -> list[str]:
    return [
        inert(chair.person.name) if chair.person else _("Computer {number}").format(number=seat + 1)
        for seat, chair in enumerate(scene.chairs)
    ]
