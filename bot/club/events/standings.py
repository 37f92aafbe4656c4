"""An event's standings, from its draws and its tables' results."""

from bot.club_scene import EventScene
from rules.placings import places
from storage.club.models import Entrant, Event, EventStanding, EventTable, Progress, SeatScore, Stage
from storage.models import Closing


def standings(event: Event, progress: Progress) -> list[EventStanding]:
    """Rank everyone who has been drawn.

    Finalists come first, by the final alone. Then fewest rounds missed, so that nobody keeps a lead by
    staying away; points; hands won; and the best round. Those who are still level share a place, and are
    listed in order of signing up. Whoever an organiser has dropped comes last.
    """
    lines = [_line(event, progress, each) for each in event.entrants if event.was_drawn(each.person.id)]

    def merit(line: EventStanding) -> tuple[int, ...]:
        is_finalist = line.final is not None
        has_finished = is_finalist and not has_missed(event, progress, event.round, line.person.id)
        best = max((points for points in line.by_round if points is not None), default=0)
        in_final = (is_finalist, has_finished, line.final or 0)
        return (not line.is_dropped, *in_final, -line.missed, line.points, line.wins, best)

    place_of = places({line.person.id: merit(line) for line in lines})
    placed = (line._replace(place=place_of[line.person.id]) for line in lines)
    return sorted(placed, key=lambda line: line.place)


def has_missed(event: Event, progress: Progress, round_number: int, user_id: int) -> bool:
    """Return whether someone was not drawn in a round, did not sit down, or stopped playing.

    A table that could not be opened, or was lost before its deal, is not their fault.
    """
    if _table_number(event, round_number, user_id) is None:
        return True
    table = _table(event, progress, round_number, user_id)
    if table is None or not table.hand:
        return table is not None and table.closed_for is Closing.IDLE
    return user_id not in table.scores or table.scores[user_id].has_stopped


def absent(event: Event, progress: Progress) -> list[int]:
    """Return those who did not come to this round or have gone from it, and have not checked in since."""
    if event.stage is not Stage.PLAYING or event.is_last_round:
        return []

    def is_absent(user_id: int) -> bool:
        table = _table(event, progress, event.round, user_id)
        if table and table.hand and user_id in table.scores:
            return table.scores[user_id].is_away
        return has_missed(event, progress, event.round, user_id)

    earlier = (each for each in event.signed_up if each.checked_in not in (None, event.round))
    return [each.person.id for each in earlier if is_absent(each.person.id)]


def scene_of(event: Event, progress: Progress) -> EventScene:
    tables = {number: table for (at, number), table in sorted(progress.items()) if at == event.round}
    return EventScene(event, standings(event, progress), tables, absent(event, progress))


def _line(event: Event, progress: Progress, entrant: Entrant) -> EventStanding:
    user_id, rounds = entrant.person.id, range(1, min(event.round, event.programme.rounds) + 1)
    scores = [_score(event, progress, each, user_id) for each in rounds]
    is_finalist = event.is_final and _table_number(event, event.round, user_id) is not None
    final = _score(event, progress, event.round, user_id)
    return EventStanding(
        place=0,
        person=entrant.person,
        by_round=tuple(score and score.points for score in scores),
        final=(final.points if final else 0) if is_finalist else None,
        missed=sum(has_missed(event, progress, each, user_id) for each in rounds),
        hands=sum(score.hands for score in scores if score),
        wins=sum(score.wins for score in scores if score),
        is_dropped=entrant.is_dropped,
        has_played=any((*scores, final)),
    )


def _table_number(event: Event, round_number: int, user_id: int) -> int | None:
    draw = event.draws[round_number - 1]
    return next((number for number, users in enumerate(draw, 1) if user_id in users), None)


def _table(event: Event, progress: Progress, round_number: int, user_id: int) -> EventTable | None:
    return progress.get((round_number, _table_number(event, round_number, user_id) or 0))


def _score(event: Event, progress: Progress, round_number: int, user_id: int) -> SeatScore | None:
    table = _table(event, progress, round_number, user_id)
    return table.scores.get(user_id) if table and table.hand else None
