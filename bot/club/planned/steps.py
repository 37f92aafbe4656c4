"""The course of a planned table, and who has its seats. Each step gives a new plan or refuses."""

from collections.abc import Container, Sequence

from bot.club import schedule
from bot.club.schedule import Due
from bot.club_scene import LATE_SECONDS, MOST_RESERVES
from bot.host.table.steps.seating import new_id
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club.models import Stage, Stop
from storage.models import Person
from storage.planned.models import Attendee, OpenedTable, PlannedTable


def proposed(draft: PlannedTable, starts_at: float, zone: str, now: float) -> PlannedTable:
    """Give a plan its time. Whoever proposes it has its first seat."""
    schedule.require_soon(starts_at, now)
    attendees = (Attendee(draft.proposer),) if draft.proposer else ()
    return draft._replace(
        id=new_id(),
        timezone=zone,
        first_at=starts_at,
        planned_at=starts_at,
        starts_at=starts_at,
        attendees=attendees,
    )


def is_too_late(plan: PlannedTable, table: OpenedTable | None, now: float) -> bool:
    """Return whether nobody more can take a place. Each who does is waited for, so this has a deadline."""
    return (table is not None and not table.is_lobby) or now >= plan.starts_at + LATE_SECONDS


def joined(plan: PlannedTable, person: Person) -> PlannedTable:
    """Give a person a seat, or else a place among the reserves. One who has either keeps it."""
    if plan.has(person.id):
        return plan
    if len(plan.reserves) >= MOST_RESERVES:
        raise Refusal(ClubReason.PLAN_FULL, most=MOST_RESERVES)
    return plan._replace(
        attendees=(*plan.attendees, Attendee(person, was_reserve=len(plan.seated) == plan.seats))
    )


def left(plan: PlannedTable, user_id: int) -> PlannedTable:
    if not plan.has(user_id):
        raise Refusal(ClubReason.NO_PLACE_IN_PLAN)
    if plan.has_seat_for(user_id):
        require_waiting(plan)
    return without(plan, {user_id})


def without(plan: PlannedTable, users: Container[int]) -> PlannedTable:
    """Take people off the list. The first reserves move up into any seats that they had."""
    return plan._replace(attendees=tuple(each for each in plan.attendees if each.person.id not in users))


def without_former_members(plan: PlannedTable, gone: Container[int], now: float) -> PlannedTable:
    """Take off those who have left the server. If its proposer has gone, it passes to whoever is first."""
    plan = without(plan, gone)
    if plan.proposer and plan.proposer.id not in gone:
        return plan
    plan = plan._replace(proposer=next(iter(plan.people), None))
    return plan if plan.proposer else cancelled(plan, now, Stop.TOO_FEW)


def moved(plan: PlannedTable, starts_at: float, now: float, by: int = 0) -> PlannedTable:
    """Move this week's start. Everyone keeps their place, and later weeks keep their time."""
    require_waiting(plan)
    schedule.require_soon(starts_at, now)
    if starts_at == plan.starts_at:
        return plan
    is_near = plan.stage is Stage.CHECK_IN
    attendees = (
        each._replace(was_reserve=at >= plan.seats, was_moved=True, was_reminded=each.was_reminded or is_near)
        for at, each in enumerate(plan.attendees)
    )
    stage = schedule.stage_before(starts_at, now)
    return plan._replace(starts_at=starts_at, stage=stage, attendees=tuple(attendees), changed_by=by)


def called_off(plan: PlannedTable, now: float, by: int) -> PlannedTable:
    require_waiting(plan)
    return cancelled(plan, now, Stop.BY_ORGANISER)._replace(changed_by=by)


def cancelled(plan: PlannedTable, now: float, why: Stop) -> PlannedTable:
    return plan._replace(stage=Stage.CANCELLED, stopped_for=why, ended_at=now, changed_by=0)


def require_waiting(plan: PlannedTable) -> None:
    if plan.stage is Stage.PLAYING:
        raise Refusal(ClubReason.PLAN_STARTED)


def advanced(
    plan: PlannedTable, table: OpenedTable | None, now: float, *, has_given_up: bool
) -> PlannedTable:
    """Take the step that is due, if one is. Once it `has_given_up`, its table is not waited for."""
    if table and table.is_over:
        played = (Attendee(each) for each in plan.people if each.id in table.players)
        return plan._replace(stage=Stage.FINISHED, attendees=tuple(played), ended_at=now)
    if table:
        return plan
    due = schedule.due(plan.stage, plan.starts_at, now)
    if due is Due.MISSED:
        return cancelled(plan, now, Stop.MISSED)
    if due in (Due.START, Due.PUT_OFF) and not plan.attendees:
        return cancelled(plan, now, Stop.TOO_FEW)
    if plan.stage is Stage.PLAYING:
        return cancelled(plan, now, Stop.NO_TABLES) if has_given_up else plan
    if due is Due.PUT_OFF:
        return moved(plan, now + schedule.TIME_BACK_SECONDS, now)
    return plan._replace(stage={Due.START: Stage.PLAYING, Due.REMINDER: Stage.CHECK_IN}.get(due, plan.stage))


def with_reserves_for(plan: PlannedTable, absent: Sequence[int]) -> PlannedTable:
    """Give the seats of those who are absent from the table to reserves, as far as there are any."""
    seated = [user_id for user_id in absent if plan.has_seat_for(user_id)]
    return without(plan, seated[: len(plan.reserves)])


def next_week(plan: PlannedTable) -> PlannedTable | None:
    """Return what follows a weekly plan that is over.

    Those who played keep their seats, as does everyone if the bot missed the week. Nobody else is carried
    over, so that nobody goes on being reminded of a table that they have stopped coming to.
    """
    if not plan.has_next_week:
        return None
    start = plan.weeks.first_after(max(plan.ended_at, plan.starts_at))
    staying = plan.people if plan.was_played or plan.stopped_for is Stop.MISSED else []
    return plan._replace(
        id=new_id(),
        planned_at=start,
        starts_at=start,
        stage=Stage.SIGN_UP,
        attendees=tuple(Attendee(each, was_reserve=at >= plan.seats) for at, each in enumerate(staying)),
        changed_by=0,
        ended_at=0,
        stopped_for=None,
        unplayed_weeks=0 if plan.was_played else plan.unplayed_weeks + 1,
    )
