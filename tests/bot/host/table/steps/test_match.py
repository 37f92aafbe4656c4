from dataclasses import replace

import pytest

from bot.host.table.steps import adjournment, match, seating
from bot.host.table.steps.match import Mover
from storage.models import Closing, Level
from storage.tables.models import BetweenHands, Casual, Closed, Countdown, InHand, Motion, Paused, Presence
from tests.support.hands import ZHUOJI
from tests.support.steps import DEALING, NOW, computer, dealt, finished, lobby, moved, with_presence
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


def test_a_deal_has_the_weekday_of_the_tables_zone_unless_it_is_given_one():
    table = lobby(game=ZHUOJI)
    table = table.with_row(
        table.row._replace(terms=table.row.terms._replace(options={"weekday_chicken": True}))
    )
    in_hawaii = table.with_row(table.row._replace(timezone="Pacific/Honolulu"))
    dealt_tables = match.deal(table, DEALING), match.deal(in_hawaii, DEALING), match.deal(table, DEALING, 2)
    assert [each.hand.setup["weekday"] for each in dealt_tables] == [5, 4, 2]


def test_a_table_at_which_nobody_is_there_pauses_after_its_hand():
    assert finished(with_presence(toy(), Presence.AWAY, 1, 2)).phase == Paused()
    assert finished(with_presence(toy(), Presence.AWAY, 1)).phase == BetweenHands()


@pytest.mark.parametrize(("hands", "ayes"), [(3, [1]), (2, [])])
def test_a_wish_to_adjourn_stands_until_the_last_hand_is_dealt(hands, ayes):
    table = adjournment.ask(finished(toy(hands=hands)), 1, True, NOW)
    assert match.deal(table, DEALING).ballot(Motion.ADJOURN).ayes == ayes
