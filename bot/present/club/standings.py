"""The lines of an event's standings."""

from bot.club_scene import EventScene
from bot.present.i18n import _
from bot.present.text.figures import place_sign
from bot.present.text.markup import bold, dotted, signed, signed_total, spaced
from bot.present.text.names import names_by_user
from storage.club.models import Event, EventStanding, Stage


def standing_lines(scene: EventScene) -> list[str]:
    """Return a line for each person, in order. Medals wait for the end."""
    return [_line(scene.event, line, name) for line, name in _named(scene)]


def leading_lines(scene: EventScene) -> list[str]:
    """Return the lines for an event's own message. From the final on, it has only the final's points."""
    if not scene.event.is_final:
        return standing_lines(scene)
    return [
        spaced(_place(scene.event, line), name, bold(signed_total(line.final)))
        for line, name in _named(scene)
        if line.final is not None and not line.is_dropped
    ]


def tie_breaks(event: Event) -> str:
    if event.is_final:
        return _(
            "In brackets: points before the final. Order: the final, fewest rounds missed, points, hands won,"
            " best round."
        )
    return _("Order: fewest rounds missed, points, hands won, best round.")


def _line(event: Event, line: EventStanding, name: str) -> str:
    if line.is_dropped:
        return dotted(f"🚪 {name} {signed(line.points)}", _("dropped"))
    place = _place(event, line)
    missed = _("missed {count}").format(count=line.missed) if line.missed else ""
    if not event.is_final:
        return dotted(f"{place} {name} {bold(signed_total(line.points))}", missed)
    final = "" if line.final is None else bold(signed_total(line.final))
    return dotted(spaced(place, name, final, f"({signed(line.points)})"), missed)


def _place(event: Event, line: EventStanding) -> str:
    return place_sign(line.place) if event.stage is Stage.FINISHED and line.has_played else f"#{line.place}"


def _named(scene: EventScene) -> list[tuple[EventStanding, str]]:
    names = names_by_user({line.person.id: line.person.name for line in scene.standings}, is_narrow=True)
    return [(line, names[line.person.id]) for line in scene.standings]
