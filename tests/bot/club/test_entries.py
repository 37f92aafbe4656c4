from functools import partial

from bot.club.events import course, entries
from bot.club_scene import MOST_ENTRANTS
from bot.reasons import ClubReason
from storage.club.models import Programme, Stage
from storage.models import Place, Terms
from tests.support.steps import person, refusal

PROGRAMME = Programme("Cup", Terms("toy", {}, 4, "fast"), 2, 2, 30, True, False, "UTC", 3600)


def signed_up(people):
    event = course.planned(Place(1, 1, "en"), 99, PROGRAMME, 0)
    for user in range(1, people + 1):
        event = entries.enter(event, person(user))
    return event


def in_round(event, number):
    return event._replace(stage=Stage.PLAYING, draws=(((1, 2),),) * number)


def test_a_full_event_takes_nobody_new_but_its_entrants_can_check_in():
    event = signed_up(MOST_ENTRANTS)._replace(stage=Stage.CHECK_IN)
    assert refusal(entries.enter, event, person(98)) == (ClubReason.EVENT_FULL, {"most": MOST_ENTRANTS})
    assert entries.enter(event, person(2)).checked_in == [2]


def test_a_newcomer_can_enter_until_only_the_final_is_left():
    assert entries.enter(in_round(signed_up(2), 1), person(3)).entrant(3).checked_in == 1
    assert entries.enter(in_round(signed_up(2), 2), person(2)).checked_in == [2]
    assert refusal(entries.enter, in_round(signed_up(2), 2), person(3))[0] is ClubReason.TOO_LATE


def test_someone_who_withdraws_stays_listed_only_if_they_have_been_drawn():
    event = entries.withdraw(entries.withdraw(in_round(signed_up(3), 1), 2), 3)
    assert [each.person.id for each in event.entrants] == [1, 2]
    assert refusal(entries.withdraw, event, 3) == (ClubReason.NOT_SIGNED_UP, {"user": 3})


def test_only_an_organiser_brings_back_someone_who_was_dropped():
    event = entries.drop(signed_up(2), 2)
    assert refusal(entries.enter, event, person(2))[0] is ClubReason.DROPPED
    assert refusal(entries.drop, event, 2) == (ClubReason.NOT_AN_ENTRANT, {"user": 2})
    assert len(entries.add(event, person(2)).signed_up) == 2


def test_an_organisers_step_mentions_on_their_account_only_those_whom_it_concerns():
    def accounts(step):
        return [each.asked_by for each in entries.by_organiser(step, 99)(signed_up(2)).entrants]

    assert accounts(partial(entries.add, person=person(3))) == [0, 0, 99]
    assert accounts(partial(course.moved, starts_at=7200, now=0)) == [99, 99]
    assert accounts(partial(course.moved, starts_at=3600, now=0)) == [0, 0]
