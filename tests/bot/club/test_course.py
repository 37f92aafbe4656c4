"""An event's steps and standings, on made-up results."""

from random import Random

from bot.club.events import course, entries
from bot.club.events.standings import scene_of, standings
from storage.club.models import Entrant, Event, EventTable, Programme, SeatScore, Stage, Stop
from storage.models import Closing, Person, Place, Terms

PROGRAMME = Programme("Cup", Terms("toy", {}, 4, "fast"), 2, 2, 30, False, False, "UTC", 0)
DRAWS = (((1, 2), (3, 4)), ((1, 3), (2, 4)))


def playing(draws=DRAWS, **programme):
    entrants = tuple(Entrant(Person(user, f"P{user}", "en"), checked_in=0) for user in range(1, 5))
    event = Event("cup", Place(1, 1, "en"), 9, PROGRAMME._replace(**programme), 0, 0, stage=Stage.PLAYING)
    return event._replace(entrants=entrants, draws=draws, ends_at=1800)


def table(scores, stopped=()):
    """A closed table. Each score is points and wins."""
    seats = {
        user: SeatScore(points, 4, wins, user in stopped, False) for user, (points, wins) in scores.items()
    }
    return EventTable("t", 1, 4, 4, True, None, seats)


def order(event, progress):
    return [(line.person.id, line.place) for line in standings(event, progress)]


def test_level_points_are_parted_by_wins_and_then_by_the_best_round():
    progress = {
        (1, 1): table({1: (5, 1), 2: (-5, 1)}),
        (1, 2): table({3: (-5, 1), 4: (5, 2)}),
        (2, 1): table({1: (-5, 1), 3: (5, 1)}),
        (2, 2): table({2: (5, 1), 4: (-5, 1)}),
    }
    assert order(playing(), progress) == [(4, 1), (1, 2), (2, 2), (3, 2)]
    progress[1, 2], progress[2, 1] = table({3: (-9, 1), 4: (5, 2)}), table({1: (-5, 1), 3: (9, 1)})
    assert order(playing(), progress) == [(4, 1), (3, 2), (1, 3), (2, 3)]


def test_staying_away_keeps_no_lead():
    progress = {
        (1, 1): table({1: (50, 4), 2: (-50, 0)}),
        (1, 2): table({3: (1, 2), 4: (-1, 2)}),
        (2, 1): table({3: (0, 0)}),
        (2, 2): table({2: (0, 0), 4: (0, 0)}),
    }
    assert order(playing(), progress) == [(3, 1), (4, 2), (2, 3), (1, 4)]


def test_the_final_alone_orders_its_players_and_one_who_stops_is_the_last_of_them():
    event = playing((DRAWS[0], ((1, 3),)), rounds=1, has_final=True)
    progress = {(1, 1): table({1: (50, 4), 2: (-50, 0)}), (1, 2): table({3: (1, 2), 4: (-1, 2)})}
    final = {1: (-2, 1), 3: (2, 3)}
    assert order(event, progress | {(2, 1): table(final)}) == [(3, 1), (1, 2), (4, 3), (2, 4)]
    assert order(event, progress | {(2, 1): table(final, stopped=[3])})[:3] == [(1, 1), (3, 2), (4, 3)]


def test_a_table_that_never_opened_is_waited_for_until_given_up_and_the_podium_is_then_shown():
    event, progress = playing(DRAWS[:1], rounds=1), {(1, 1): table({1: (5, 4), 2: (-5, 0)})}
    assert course.advanced(event, progress, 9, Random(0), has_given_up=False) == event
    assert scene_of(event, progress).is_opening
    over = course.advanced(event, progress, 9, Random(0), has_given_up=True)
    assert [each.place for each in over.entrants] == [1, 4, None, None]
    assert not scene_of(over, progress).is_opening


def test_an_event_to_which_nobody_comes_is_cancelled_after_one_round():
    empty = EventTable("t", 1, 0, 4, True, Closing.IDLE, {})
    over = course.advanced(
        playing(DRAWS[:1]), {(1, 1): empty, (1, 2): empty}, 9, Random(0), has_given_up=False
    )
    assert (over.stage, over.round) == (Stage.CANCELLED, 1)


def test_an_outage_leaves_a_round_ten_minutes_at_least():
    assert [course.with_time_back(playing(), at).ends_at for at in (100, 1700, 9000)] == [1800, 2300, 9600]


def test_a_final_can_be_won_by_someone_who_played_no_hand_before_it():
    event = playing((((1, 2),), ((1, 2),)), rounds=1, has_final=True)
    progress = {(1, 1): table({1: (5, 4)}), (2, 1): table({2: (-1, 1)})}
    over = course.advanced(event, progress, 9, Random(0), has_given_up=False)
    assert [each.place for each in over.entrants] == [2, 1, None, None]


def test_a_week_that_was_brought_forward_is_not_held_twice_and_one_without_tables_is_not_the_last():
    week = 7 * 86400
    event = playing((), is_weekly=True)._replace(planned_at=week)
    assert course.next_week(course.cancelled(event, 100, Stop.NO_TABLES)).starts_at == 2 * week
    assert course.next_week(course.cancelled(event, 100, Stop.BY_ORGANISER)) is None


def test_the_final_seats_the_best_of_those_who_have_not_withdrawn():
    event = entries.withdraw(playing(DRAWS[:1], rounds=1, has_final=True), 1)
    progress = {(1, 1): table({1: (50, 4), 2: (-50, 0)}), (1, 2): table({3: (1, 2), 4: (-1, 2)})}
    assert course.advanced(event, progress, 9, Random(0), has_given_up=False).draws[-1] == ((3, 4),)


def test_an_event_wakes_for_its_reminder_its_start_its_last_hands_and_the_end_of_its_round():
    waiting = playing(())._replace(starts_at=5000)
    due = [course.next_due(waiting._replace(stage=each), 0) for each in (Stage.SIGN_UP, Stage.CHECK_IN)]
    assert due == [4100, 5000]
    assert [course.next_due(playing(), now) for now in (1499, 1500)] == [1500, 1800]
    assert [course.patience(playing(), now) for now in (1499, 1500)] == [0, 60]


def test_a_round_has_its_minutes_from_its_draw():
    progress = {(1, 1): table({1: (5, 4), 2: (-5, 0)}), (1, 2): table({3: (1, 2), 4: (-1, 2)})}
    assert course.is_draw_due(playing(DRAWS[:1]), progress, 100)
    assert not course.is_draw_due(playing(DRAWS[:1]), {(1, 1): progress[1, 1]}, 100)
    event = course.advanced(playing(DRAWS[:1]), progress, 100, Random(0), has_given_up=False)
    assert (event.round, event.ends_at) == (2, 1900)


def test_a_weekly_event_stops_after_four_weeks_in_a_row_that_were_not_played():
    event, weeks = playing((), is_weekly=True), 0
    while event:
        event, weeks = course.next_week(course.cancelled(event, event.starts_at, Stop.TOO_FEW)), weeks + 1
    played = course.cancelled(playing(is_weekly=True)._replace(unplayed_weeks=3), 9, Stop.TOO_FEW)
    assert (weeks, course.next_week(played).unplayed_weeks) == (4, 0)


def test_a_table_that_was_lost_before_its_deal_makes_nobody_absent_but_one_that_nobody_came_to_does():
    lost, empty = (EventTable("t", 1, 0, 4, True, why, {}) for why in (Closing.CHANNEL_LOST, Closing.IDLE))
    assert scene_of(playing(DRAWS[:1]), {(1, 1): lost, (1, 2): empty}).absent == [3, 4]
    assert scene_of(playing(DRAWS[:1]), {(1, 1): table({1: (0, 0)})}).absent == [2]


def test_an_event_that_is_left_with_one_player_finishes_early_and_says_why():
    progress = {(1, 1): table({1: (5, 4), 2: (-5, 0)}), (1, 2): table({3: (1, 2), 4: (-1, 2)})}
    event = entries.checked_out(playing(DRAWS[:1]), {2, 3, 4})
    over = course.advanced(event, progress, 9, Random(0), has_given_up=False)
    assert (over.stage, over.stopped_for, over.ends_at) == (Stage.FINISHED, Stop.TOO_FEW, 9)
