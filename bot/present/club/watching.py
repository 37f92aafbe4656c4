"""The page that lists an event's tables, for someone who is choosing which to watch."""

from collections.abc import Mapping

from bot.club_scene import EventScene
from bot.present.club.event import ending_text, round_name, title_of
from bot.present.club.event_buttons import TurnTables
from bot.present.i18n import _
from bot.present.paging import page_of
from bot.present.screen import Screen
from bot.present.text.figures import hand_progress
from bot.present.text.markup import bold, channel_link, dotted, lines, signed_total, spaced
from bot.present.text.names import names_by_user
from bot.present.text.phone import packed
from storage.club.models import EventTable, Stage

_ON_A_PAGE = 3


def tables_screen(scene: EventScene, page: int) -> Screen:
    """Lay out a page of the round's tables. Those that are still playing come first."""
    event = scene.event
    if event.stage is not Stage.PLAYING or not scene.tables:
        text = ending_text(scene) if event.stage.is_over else _("No round is being played now.")
        return Screen(title_of(event), (text,))
    numbers = sorted(scene.tables, key=lambda number: (scene.tables[number].is_closed, number))
    shown = page_of(numbers, page, _ON_A_PAGE, lambda page: TurnTables(event.id, page))
    names = names_by_user({each.person.id: each.person.name for each in event.entrants}, is_narrow=True)
    advice = _("Tap a table to watch it. Its board can replay the last hand, face up.")
    return Screen(
        dotted(title_of(event), round_name(event)),
        tuple(_table(scene, number, names) for number in shown.items),
        footer=dotted(shown.label, advice),
        groups=(shown.buttons,),
    )


def _table(scene: EventScene, number: int, names: Mapping[int, str]) -> str:
    """Link to a table, and say how far it has got and who leads it."""
    event, table = scene.event, scene.tables[number]
    label = _("Final") if event.is_final else _("Table {number}").format(number=number)
    link = channel_link(event.place.guild_id, table.channel_id, f"▶ {label}")
    scores = sorted(table.scores.items(), key=lambda each: -each[1].points)
    if any(score.hands for _user, score in scores):
        people = [spaced(names[user_id], bold(signed_total(score.points))) for user_id, score in scores]
    else:
        people = [names[user_id] for user_id in (table.scores if table.hand else event.draws[-1][number - 1])]
    return lines(dotted(bold(link), _progress(table)), packed(people))


def _progress(table: EventTable) -> str:
    if table.is_closed:
        return _("finished")
    return hand_progress(table.hand, table.hands) if table.hand else _("not started")
