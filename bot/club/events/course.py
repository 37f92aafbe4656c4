"""The course of an event: its start, its rounds and its end. Each step gives a new event or refuses."""

from random import Random

from bot.clock.clock import MINUTE
from bot.club import schedule
from bot.club.events import entries
from bot.club.events.draw import draw
from bot.club.events.standings import absent, standings
from bot.club.schedule import Due
from bot.club_scene import LAST_HAND_SECONDS, LEAST_PLAYERS
from bot.host.table.steps.seating import new_id
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club.models import Draw, Event, EventTable, Programme, Progress, Stage, Stop
from storage.models import Place


def planned(place: Place, organiser_id: int, programme: Programme, now: float) -> Event:
    schedule.require_soon(programme.first_at, now)
    return Event(
        new_id(), place, organiser_id, programme, planned_at=programme.first_at, starts_at=programme.first_at
    )


def moved(event: Event, starts_at: float, now: float) -> Event:
    """Move the start. Everyone checks in again, and the later weeks of a weekly event keep their time."""
    if event.draws:
        raise Refusal(ClubReason.UNDER_WAY)
    schedule.require_soon(starts_at, now)
    if starts_at == event.starts_at:
        return event
    event = entries.checked_out(event, event.checked_in)
    return event._replace(starts_at=starts_at, stage=schedule.stage_before(starts_at, now), was_moved=True)


def cancelled(event: Event, now: float, why: Stop = Stop.BY_ORGANISER) -> Event:
    return event._replace(stage=Stage.CANCELLED, stopped_for=why, ends_at=now)


def with_time_back(event: Event, back_at: float) -> Event:
    """Keep an outage from using up a round's time."""
    if event.stage is not Stage.PLAYING:
        return event
    return event._replace(ends_at=max(event.ends_at, back_at + schedule.TIME_BACK_SECONDS))


def advanced(event: Event, progress: Progress, now: float, dice: Random, *, has_given_up: bool) -> Event:
    """Take the step that is due, if one is. Once it `has_given_up`, unopened tables are not waited for."""
    if event.stage is not Stage.PLAYING:
        return _before_start(event, now, dice)
    tables = _tables(event, progress)
    if not all(table.is_closed if table else has_given_up for table in tables):
        return event
    if not any(tables):
        return _ended(event._replace(draws=event.draws[:-1]), progress, now, Stop.NO_TABLES)
    if event.is_last_round:
        return _ended(event, progress, now)
    return _with_next_round(entries.checked_out(event, absent(event, progress)), progress, now, dice)


def is_draw_due(event: Event, progress: Progress, now: float) -> bool:
    """Return whether a round is about to be drawn."""
    if event.stage is not Stage.PLAYING:
        return event.stage is Stage.CHECK_IN and now >= event.starts_at
    return not event.is_last_round and all(table and table.is_closed for table in _tables(event, progress))


def next_due(event: Event, now: float) -> float:
    """Return when the event next needs attention, if nothing happens before."""
    if event.stage is Stage.PLAYING:
        last_hand = event.ends_at - LAST_HAND_SECONDS
        return last_hand if now < last_hand else event.ends_at
    return schedule.next_due(event.stage, event.starts_at)


def patience(event: Event, now: float) -> float:
    """Return the `patience` to give `Clock.doubt`, or 0 if no time limit has been reached."""
    if event.stage.is_over:
        return 0
    if event.stage is Stage.PLAYING:
        return MINUTE if now >= event.ends_at - LAST_HAND_SECONDS else 0
    return schedule.patience(event.starts_at, now)


def next_week(event: Event) -> Event | None:
    """Return what follows a weekly event that is over."""
    if not event.has_next_week:
        return None
    at = event.weeks.first_after(event.ends_at)
    unplayed = 0 if event.draws else event.unplayed_weeks + 1
    return Event(new_id(), event.place, event.organiser_id, event.programme, at, at, unplayed_weeks=unplayed)


def _tables(event: Event, progress: Progress) -> list[EventTable | None]:
    """Return the latest round's tables, with None for any that has not been opened."""
    return [progress.get((event.round, number + 1)) for number in range(len(event.draws[-1]))]


def _before_start(event: Event, now: float, dice: Random) -> Event:
    match schedule.due(event.stage, event.starts_at, now):
        case Due.MISSED:
            return cancelled(event, now, Stop.MISSED)
        case Due.PUT_OFF:
            return moved(event, now + schedule.TIME_BACK_SECONDS, now)
        case Due.START:
            return _with_next_round(event, {}, now, dice)
        case Due.REMINDER:
            return event._replace(stage=Stage.CHECK_IN)
        case Due.NOTHING:
            return event


def _with_next_round(event: Event, progress: Progress, now: float, dice: Random) -> Event:
    programme, people = event.programme, event.checked_in
    if len(people) < LEAST_PLAYERS:
        return _ended(event, progress, now, Stop.TOO_FEW)
    if event.round < programme.rounds:
        tables = draw(people, programme.seats, event.draws, dice)
    else:
        best = [line.person.id for line in standings(event, progress) if line.person.id in people]
        if len(best) < LEAST_PLAYERS:
            return _ended(event, progress, now, Stop.TOO_FEW)
        tables = [best[: programme.seats]]
    drawn: Draw = tuple(tuple(sorted(table)) for table in tables)
    return event._replace(
        stage=Stage.PLAYING, draws=(*event.draws, drawn), ends_at=now + 60 * programme.minutes
    )


def _ended(event: Event, progress: Progress, now: float, why: Stop | None = None) -> Event:
    """Give everyone their place. With no hand played, the event is cancelled instead."""
    lines = standings(event, progress)
    if not any(line.has_played for line in lines):
        return cancelled(event, now, why or Stop.TOO_FEW)
    places = {line.person.id: line.place for line in lines if line.has_played and not line.is_dropped}
    entrants = tuple(each._replace(place=places.get(each.person.id)) for each in event.entrants)
    return event._replace(stage=Stage.FINISHED, entrants=entrants, stopped_for=why, ends_at=now)
