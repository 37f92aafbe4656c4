"""/table list: the reader's adjourned matches, and a server's open tables."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.i18n import _, ngettext
from bot.present.paging import page_of
from bot.present.payload import Payload
from bot.present.screen import Group, Screen
from bot.present.table import adjournment
from bot.present.text.figures import hand_progress
from bot.present.text.markup import bold, channel_mention, dotted, lines, listed, spaced
from bot.present.text.names import short_names
from bot.scene import Scene

_ON_A_PAGE = 4


class ListTables(Payload, spelled="page:tables:{page}"):
    page: int


class Listed(NamedTuple):
    scene: Scene
    game: str  # its title
    room: str  # its name, or empty


def table_list(tables: Sequence[Listed], page: int) -> Screen:
    """Lay out one page. Adjourned matches come first, and then the tables that the reader could join."""
    title = _("Tables")
    if not tables:
        return Screen(
            title, (_("No table is open in a channel that you can see. Open one with /table open."),)
        )
    ordered = sorted(tables, key=lambda each: (not each.scene.adjournment, not _free_seats(each.scene)))
    shown, label, turns = page_of(ordered, page, _ON_A_PAGE, ListTables)
    adjourned = [each.scene for each in shown if each.scene.adjournment]
    marks = {scene.table_id: f"({at})" for at, scene in enumerate(adjourned, 1) if len(adjourned) > 1}
    buttons = (adjournment.take_up_button(scene, marks.get(scene.table_id, "")) for scene in adjourned)
    return Screen(
        title,
        tuple(_entry(each, marks.get(each.scene.table_id, "")) for each in shown),
        footer=label,
        groups=(Group(tuple(buttons)), turns),
    )


def _entry(table: Listed, mark: str) -> str:
    scene = table.scene
    game = dotted(bold(spaced(mark, table.game)), table.room)
    hand = hand_progress(scene.hand, scene.terms.hands)
    if scene.adjournment:
        names = (
            name
            for name, sitter in zip(short_names(scene.by_person()), scene.seats, strict=True)
            if sitter.person
        )
        return lines(game, dotted(hand, listed(names)), adjournment.headline(scene.adjournment))
    progress = dotted(hand if scene.hand else _("not started"), _seats(scene))
    return lines(channel_mention(scene.place.channel_id), game, progress)


def _free_seats(scene: Scene) -> int:
    return scene.table.vacancies if scene.door.allows_latecomers or not scene.hand else 0


def _seats(scene: Scene) -> str:
    free, closed = _free_seats(scene), scene.table.vacancies
    if free and scene.hand:
        text = ngettext("🤖 {count} computer's seat free", "🤖 {count} computers' seats free", free)
    elif free:
        text = ngettext("🪑 {count} free seat", "🪑 {count} free seats", free)
    elif closed:
        text = ngettext("🤖 {count} seat, if the host allows", "🤖 {count} seats, if the host allows", closed)
    else:
        text = _("no free seat")
    return text.format(count=free or closed)
