from bot.host.table.steps import match, seating
from bot.moderation import Actor, Moderation
from bot.policy import MOST_HANDS
from bot.reasons import TableReason
from storage.models import Level
from storage.tables.models import Closed, Motion, Presence, Proposal, Vote
from tests.support.steps import (
    DEALING,
    NOW,
    computer,
    dealt,
    finished,
    hostless_lobby,
    lobby,
    moderated,
    person,
    refusal,
    with_presence,
)


def test_a_match_has_from_one_hand_to_the_most():
    assert [lobby(hands=each).row.terms.hands for each in (1, MOST_HANDS)] == [1, MOST_HANDS]
    for hands in (0, MOST_HANDS + 1):
        assert refusal(lobby, hands=hands) == (TableReason.BAD_LENGTH, {"most": MOST_HANDS})


def test_a_newcomer_takes_an_empty_seat_and_then_a_computers():
    table = seating.add_computer(lobby(2), Actor(1), Level.HARD)
    table = seating.join(seating.join(table, person(3)), person(4))
    assert table.people == [1, 2, 4, 3]
    assert refusal(seating.join, table, person(5))[0] is TableReason.TABLE_FULL
    assert refusal(seating.join, table, person(4))[0] is TableReason.ALREADY_SEATED
    assert refusal(seating.join, hostless_lobby(1, 2), person(3))[0] is TableReason.RESERVED


def test_coming_back_counts_as_a_sign_of_life_and_brings_a_new_name():
    table = seating.join(seating.leave(dealt(), 2, computer, NOW), person(2)._replace(name="New"))
    seat = table.row.seats[1]
    assert (seat.person.name, seat.presence, seat.has_acted) == ("New", Presence.PLAYING, True)


def test_the_host_is_succeeded_by_someone_who_is_playing_or_else_by_whoever_is_first():
    table = with_presence(dealt(), Presence.AWAY, 2)
    assert seating.leave(table, 1, computer, NOW).row.host_id == 3
    assert seating.leave(table, 3, computer, NOW).row.host_id == 1
    assert seating.leave(with_presence(table, Presence.AWAY, 1, 3, 4), 1, computer, NOW).row.host_id == 2


def test_when_the_last_who_objects_to_ending_goes_the_hand_is_played_out():
    _, table = moderated(dealt(2), 1, Moderation.AGREE_TO_END)
    for after in (seating.leave(table, 2, computer, NOW), seating.kick(table, 1, computer, NOW)):
        assert (after.phase, len(after.history)) == (Closed(NOW), 1)


def test_kicking_places_someone_last_only_if_they_had_left():
    table = with_presence(dealt(), Presence.LEFT, 3)
    table = seating.kick(seating.kick(table, 1, computer, NOW), 2, computer, NOW)
    assert [seat.has_stopped for seat in table.row.seats] == [False, False, True, False]
    assert refusal(seating.join, table, person(2))[0] is TableReason.KICKED


def test_a_latecomer_is_dealt_in_as_they_now_are():
    table = seating.allow_latecomers(dealt(2), Actor(1), on=True)
    table = seating.join(seating.join(table, person(3)), person(4))
    table = seating.with_person(table, 4, lambda old: old._replace(name="New"))
    seats = match.deal(finished(table), DEALING).row.seats
    assert [(seat.person.name, seat.joined_at_hand) for seat in seats[2:]] == [("P3", 2), ("New", 2)]


def test_only_a_full_lobby_starts_and_only_for_its_host():
    empty_seats = TableReason.EMPTY_SEATS, {"seated": 3, "needed": 4}
    assert refusal(seating.start, lobby(3), Actor(1), DEALING) == empty_seats
    assert refusal(seating.start, lobby(), Actor(2), DEALING) == (TableReason.HOST_ONLY, {"user": 1})


def test_votes_on_what_the_host_can_do_go_with_the_host_or_with_any_seat_of_a_lobby():
    def ayes(table, leaver):
        table = table.with_vote(Proposal(Motion.KICK, 3), 2, Vote.YES)
        return seating.leave(table, leaver, computer, NOW).ballot(Motion.KICK, 3).ayes

    assert [ayes(dealt(), 3), ayes(dealt(), 1), ayes(lobby(), 3)] == [[2], [], []]


def test_a_moderator_is_not_in_charge_of_a_hostless_table_of_their_own_or_of_a_match_that_they_left():
    def in_charge(table):
        return [user for user in (2, 3, 9) if seating.is_in_charge(table, Actor(user, is_moderator=True))]

    assert in_charge(seating.join(hostless_lobby(2, 3), person(2))) == [9]
    assert in_charge(with_presence(dealt(), Presence.LEFT, 2)) == [3, 9]
