from bot.host.table.steps import hostless, invitations
from bot.moderation import Actor
from bot.reasons import InviteReason, TableReason
from storage.models import Level
from tests.support.steps import DEALING, dealt, hostless_lobby, lobby, person, refusal


def asked(table):
    return [(each.person.id, each.asked_by) for each in table.phase.invited]


def test_only_a_hosted_lobby_with_a_free_seat_invites():
    for table, user, reason in (
        (lobby(4), 1, InviteReason.NO_SEAT),
        (lobby(2), 3, InviteReason.JOIN_FIRST),
        (dealt(2), 1, TableReason.ALREADY_STARTED),
        (hostless_lobby(1, 2), 1, TableReason.NO_HOST),
    ):
        assert refusal(invitations.invite, table, Actor(user), [person(9)])[0] is reason


def test_those_picked_together_are_one_batch_on_their_pickers_account():
    table = invitations.invite(lobby(2), Actor(2), [person(7), person(5)])
    table = invitations.invite(table, Actor(1), [person(6)])
    assert asked(table) == [(5, 2), (6, 1), (7, 2)]
    assert [each.batch for each in table.phase.invited] == [1, 2, 1]


def test_a_change_to_a_hostless_lobby_mentions_the_others_on_the_account_of_whoever_made_it():
    table = hostless_lobby(1, 2)
    assert asked(hostless.withdrawn(table, 2, None, DEALING)) == [(1, 2)]
    assert asked(hostless.withdrawn(table, 2, person(3), DEALING)) == [(1, 3), (3, 0)]
    assert asked(hostless.withdrawn(table, 2, None, DEALING, by=9)) == [(1, 9)]
    assert asked(hostless.with_one_more(table, person(3))) == [(1, 3), (2, 3), (3, 0)]


def test_a_hostless_lobby_asks_nobody_twice_and_no_more_people_than_it_has_seats():
    table = hostless_lobby(1, 2)
    assert refusal(hostless.withdrawn, table, 3, None, DEALING)[0] is TableReason.NOT_INVITED
    assert refusal(hostless.withdrawn, table, 2, person(1), DEALING)[0] is TableReason.ALREADY_SEATED
    assert refusal(hostless.with_one_more, table, person(2))[0] is TableReason.TABLE_FULL
    assert refusal(hostless.with_one_more, hostless_lobby(1, 2, 3, 4), person(5))[0] is TableReason.TABLE_FULL


def test_a_hard_computer_stands_in_for_someone_who_was_withdrawn():
    table = hostless.withdrawn(invitations.accept(hostless_lobby(1, 2), person(1), DEALING), 2, None, DEALING)
    levels = sorted(seat.level for seat in table.row.seats if not seat.person)
    assert (table.hand_number, table.people, levels) == (1, [1], [Level.HARD, Level.NORMAL, Level.NORMAL])
