import pytest

from bot.club.planned import steps
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club.models import Stage, Stop
from storage.models import Person, Place, Terms
from storage.planned.models import OpenedTable, PlannedTable

START, WEEK = 1_800_000_000, 7 * 86400


def planned(people):
    draft = PlannedTable("", Place(1, 2, "en"), Person(1, "1", "en"), Terms("jiaoer", {}, 1, "fast"), 4, True)
    plan = steps.proposed(draft, START, "Asia/Shanghai", START - 3600)
    for number in range(1, people + 1):
        plan = steps.joined(plan, Person(number, str(number), "en"))
    return plan


def after_playing(plan, *players):
    table = OpenedTable("t", 2, is_lobby=False, is_over=True, players=frozenset(players))
    return steps.next_week(steps.advanced(plan, table, plan.starts_at + 60, has_given_up=False))


def test_four_seats_and_four_reserves_fill_it():
    with pytest.raises(Refusal) as caught:
        planned(9)
    assert caught.value.reason is ClubReason.PLAN_FULL


def test_only_as_many_absent_people_lose_their_seats_as_there_are_reserves():
    assert [each.id for each in steps.with_reserves_for(planned(5), [4, 2]).people] == [1, 2, 3, 5]


def test_only_those_who_played_keep_their_seats_and_four_empty_weeks_end_it():
    plan = after_playing(planned(5), 2, 3)
    assert ([each.id for each in plan.people], plan.proposer.id) == ([2, 3], 1)
    plan, starts = after_playing(plan), []
    while plan:
        starts.append(plan.starts_at)
        plan = steps.advanced(plan._replace(stage=Stage.CHECK_IN), None, plan.starts_at, has_given_up=False)
        assert plan.stopped_for is Stop.TOO_FEW
        plan = steps.next_week(plan)
    assert starts == [START + weeks * WEEK for weeks in (2, 3, 4)]


@pytest.mark.parametrize(("by", "weeks"), [(-1800, 1), (3600, 1), (WEEK, 2)])
def test_a_move_is_for_one_week_and_takes_the_place_of_any_that_it_passes(by, weeks):
    plan = steps.moved(planned(1), START + by, START - 3600, by=1)
    assert after_playing(plan, 1).starts_at == START + weeks * WEEK


def test_it_ends_with_its_last_person_and_when_its_table_cannot_be_opened():
    assert steps.next_week(steps.without_former_members(planned(1), {1}, START - 900)) is None
    opening = planned(2)._replace(stage=Stage.PLAYING)
    assert steps.advanced(opening, None, START + 590, has_given_up=False) == opening
    assert steps.advanced(opening, None, START + 600, has_given_up=True).stopped_for is Stop.NO_TABLES
