"""The buttons and the words with which a waiting player passes before being asked.

They take the place of Pass, or a row below it. So if the turn comes just before a tap, it cannot land on a
play.
"""

from bot.present.presenter import Chance, PassesAhead
from bot.present.screen import Button, Group, Style
from bot.present.table.buttons import CloseOverlay, PassAhead, ShowChances
from bot.present.text.markup import listed, spaced
from bot.present.text.phone import ROW_OF_BUTTONS
from bot.scene import Scene
from rules.game import PASS, Move


def in_place_of_pass(
    scene: Scene, offer: PassesAhead, calls: tuple[Button, ...], *, is_open: bool
) -> tuple[Button, ...]:
    """Return a waiting player's last row, with Pass turned into the button that passes ahead."""

    def working(button: Button) -> Button:
        if not offer.menu:
            return _switch(scene, offer.chances[0], button.label, Style.PRIMARY)
        style = Style.PRIMARY if is_open else Style.SUCCESS if _marked(scene, offer) else Style.PLAIN
        return Button(offer.menu, (CloseOverlay if is_open else ShowChances)(scene.table_id), style)

    return tuple(
        working(each) if isinstance(each.does, Move) and each.does.verb == PASS else each for each in calls
    )


def row_of_chances(scene: Scene, offer: PassesAhead) -> Group:
    return Group(
        tuple(
            _switch(scene, each, each.label or each.name)._replace(icon=each.icon, is_icon_enough=True)
            for each in offer.chances[:ROW_OF_BUTTONS]
        )
    )


def note(scene: Scene, offer: PassesAhead, *, is_open: bool) -> str:
    if marked := _marked(scene, offer):
        return offer.promise.format(pieces=listed(each.name for each in marked))
    return offer.invitation if is_open or not offer.menu else ""


def _marked(scene: Scene, offer: PassesAhead) -> list[Chance]:
    return [each for each in offer.chances if scene.own and each.word in scene.own.ahead]


def _switch(scene: Scene, chance: Chance, label: str, style: Style = Style.PLAIN) -> Button:
    is_on = scene.own is not None and chance.word in scene.own.ahead
    press = PassAhead(scene.table_id, scene.hand, chance.word, is_on=not is_on)
    return Button(spaced("✓" * is_on, label), press, Style.SUCCESS if is_on else style)
