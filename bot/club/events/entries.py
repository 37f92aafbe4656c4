"""Who takes part in an event. Each step gives a new event or refuses."""

from collections.abc import Callable, Container

from bot.club_scene import MOST_ENTRANTS
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club.models import Entrant, Event, Stage
from storage.models import Person


def enter(event: Event, person: Person) -> Event:
    """Sign a person up at their own wish, and check them in if that has opened."""
    entrant = event.entrant(person.id)
    if entrant and entrant.is_dropped:
        raise Refusal(ClubReason.DROPPED)
    return add(event, person)


def add(event: Event, person: Person) -> Event:
    """Sign anyone up. They are dealt in only if they then say at their table that they are ready."""
    if not event.has_round_for(person.id):
        raise Refusal(ClubReason.TOO_LATE)
    entrant = Entrant(person, checked_in=None if event.stage is Stage.SIGN_UP else event.round)
    if event.entrant(person.id):
        return _with(event, entrant)
    if len(event.entrants) >= MOST_ENTRANTS:
        raise Refusal(ClubReason.EVENT_FULL, most=MOST_ENTRANTS)
    return event._replace(entrants=(*event.entrants, entrant))


def withdraw(event: Event, user_id: int) -> Event:
    """Take a person out of the rounds to come. One who has been drawn stays in the standings."""
    entrant = _signed_up(event, user_id, ClubReason.NOT_SIGNED_UP)
    if event.was_drawn(user_id):
        return _with(event, entrant._replace(checked_in=None))
    return event._replace(entrants=tuple(each for each in event.entrants if each != entrant))


def drop(event: Event, user_id: int) -> Event:
    """Take a person out of the rounds to come and off the podium, until an organiser adds them again."""
    entrant = _signed_up(event, user_id, ClubReason.NOT_AN_ENTRANT)
    return _with(event, entrant._replace(checked_in=None, is_dropped=True))


def by_organiser(step: Callable[[Event], Event], organiser_id: int) -> Callable[[Event], Event]:
    """Wrap an organiser's step, so that the mentions it causes count towards the organiser's limit."""

    def counted(before: Event) -> Event:
        event = step(before)
        concerns_all = (event.starts_at, event.stage) != (before.starts_at, before.stage)
        entrants = (
            each._replace(asked_by=organiser_id) if concerns_all or each not in before.entrants else each
            for each in event.entrants
        )
        return event._replace(entrants=tuple(entrants))

    return counted


def checked_out(event: Event, users: Container[int]) -> Event:
    entrants = (
        each._replace(checked_in=None) if each.person.id in users else each for each in event.entrants
    )
    return event._replace(entrants=tuple(entrants))


def _signed_up(event: Event, user_id: int, otherwise: ClubReason) -> Entrant:
    entrant = event.entrant(user_id)
    if entrant is None or entrant.is_dropped:
        raise Refusal(otherwise, user=user_id)
    return entrant


def _with(event: Event, entrant: Entrant) -> Event:
    entrants = (entrant if each.person.id == entrant.person.id else each for each in event.entrants)
    return event._replace(entrants=tuple(entrants))
