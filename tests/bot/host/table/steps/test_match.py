from dataclasses import replace

import pytest

from bot.host.table.steps import match, seating
from bot.host.table.steps.match import Mover
from storage.models import Closing, Level
from storage.tables.models import Casual, Closed, Countdown, InHand, Presence
from tests.support.steps import DEALING, NOW, computer, dealt, finished, moved, with_presence
from tests.support.toy_game import TOY


def toy(people=2, **terms):
    return dealt(people, game=TOY.rules, **terms)


def ranked(table):
    return [each.ranked for each in table.hand.results]


def test_a_hand_is_ranked_only_with_company_at_a_ranked_table_and_unless_a_moderator_stopped_it():
    table = toy()
    assert ranked(finished(table)) == [True, True]
    assert ranked(finished(toy(people=1))) == [False, False]
    assert ranked(finished(table.with_row(table.row._replace(casual=Casual.RULES)))) == [False, False]
    assert ranked(match.end(table, computer, NOW, Closing.STOPPED)) == [False, False]
    assert ranked(match.end(table, computer, NOW, Closing.TIME_UP)) == [True, True]


def test_a_win_that_a_computer_helped_with_is_unranked_and_a_loss_is_not():
    results = finished(toy(), Mover.HELPER).hand.results
    assert sorted((each.points, each.won, each.ranked, each.is_helped_win) for each in results) == [
        (-5, False, True, False),
        (5, True, False, True),
    ]


def test_a_match_dealt_with_an_easy_computer_stays_casual():
    assert dealt(2, Level.EASY).casual is Casual.EASY_COMPUTER
    assert dealt(2, Level.NORMAL).casual is None


@pytest.mark.parametrize(
    ("mover", "after", "bank"), [(Mover.PERSON, 12, 18), (Mover.PERSON, 31, 0), (Mover.TIMEOUT, 29, 0)]
)
def test_a_move_in_the_time_bank_leaves_the_rest_of_it_and_a_timeout_none(mover, after, bank):
    table = toy().entering(InHand(Countdown(NOW + 30, 30, is_bank=True)))
    assert [seat.bank for seat in moved(table, mover, NOW + after).row.seats] == [bank, 30]


def test_only_moves_that_no_person_chose_are_recorded_as_automatic():
    automatic = {each for each in Mover if moved(toy(), each).hand.automatic == {0}}
    assert set(Mover) - automatic == {Mover.PERSON, Mover.AHEAD}


def test_someone_who_has_left_sits_out_the_next_hand_and_is_last_but_someone_kicked_is_not_last():
    table = with_presence(with_presence(finished(dealt()), Presence.LEFT, 2), Presence.KICKED, 3)
    table = match.deal(with_presence(table, Presence.TIMED_OUT, 4), DEALING)
    assert [(seat.held_since, seat.has_stopped, seat.bank) for seat in table.row.seats] == [
        (0, False, 30),
        (2, True, 0),
        (2, False, 0),
        (0, False, 0),
    ]


def test_each_hand_has_the_seed_that_was_drawn_before_it_and_a_whole_allowance_of_pauses():
    first = finished(toy())
    second = match.deal(replace(first, pause_left=0), DEALING._replace(new_seed=lambda: b"third"))
    assert (second.hand.seed, second.row.next_seed) == (first.row.next_seed, b"third")
    assert second.pause_left == 1800


def test_the_last_hand_closes_the_table_with_nobody_placed_last():
    table = finished(toy(hands=1))
    assert (table.phase, [seat.has_stopped for seat in table.row.seats]) == (Closed(NOW), [False, False])


def test_when_the_last_player_leaves_the_hand_is_played_out():
    table = seating.leave(toy(people=1), 1, computer, NOW)
    assert (table.phase, len(table.history)) == (Closed(NOW), 1)
