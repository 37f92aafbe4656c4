from dataclasses import replace

import pytest

from bot.host.table.steps import hostless, invitations
from bot.moderation import Consequence, Moderation
from bot.policy import AWAY_SECONDS
from bot.reasons import ClubReason, TableReason
from storage.models import OriginKind
from storage.tables.models import Countdown, InHand, Motion, Paused, Presence, Proposal, Vote
from tests.support.steps import (
    DEALING,
    NOW,
    dealt,
    finished,
    hostless_lobby,
    lobby,
    moderated,
    person,
    refusal,
    with_presence,
)


def paused(table, allowance=1800):
    return replace(table, pause_left=allowance).entering(Paused(False, Countdown(NOW + allowance, allowance)))


def event_table(*ready):
    table = hostless_lobby(1, 2, 3, kind=OriginKind.EVENT)
    for user in ready:
        table = invitations.accept(table, person(user), DEALING)
    return hostless.dealt(table, DEALING)


def test_a_request_that_makes_no_sense_just_now_is_refused_with_its_reason():
    table = dealt()
    for at, action, reason in (
        (lobby(), Moderation.PAUSE, TableReason.NOT_STARTED),
        (lobby(), Moderation.AGREE_TO_END, TableReason.NOT_STARTED),
        (paused(table), Moderation.PAUSE, TableReason.PAUSED),
        (table, Moderation.RESUME, TableReason.NOT_PAUSED),
        (replace(table, pause_left=179), Moderation.PAUSE, TableReason.NO_PAUSE_LEFT),
    ):
        assert refusal(moderated, at, 1, action)[0] is reason
    assert moderated(replace(table, pause_left=180), 1, Moderation.PAUSE)[0] is Consequence.PAUSE
    assert refusal(moderated, table, 1, Moderation.KICK, 9) == (TableReason.NOT_AT_TABLE, {"user": 9})


@pytest.mark.parametrize(("seconds", "left"), [(1, 1620), (600, 1200), (1801, 0)])
def test_a_pause_costs_its_length_and_three_minutes_at_least(seconds, left):
    _, table = moderated(paused(dealt()), 1, Moderation.RESUME, now=NOW + seconds)
    assert (table.pause_left, table.phase) == (left, InHand())


def test_while_the_host_is_there_one_other_player_cannot_pause_but_two_can():
    result, table = moderated(dealt(3), 2, Moderation.PAUSE)
    assert (result, moderated(table, 3, Moderation.PAUSE)[0]) == (Consequence.VOTE, Consequence.PAUSE)
    assert moderated(dealt(2), 2, Moderation.PAUSE)[0] is Consequence.VOTE


def test_others_can_decide_once_the_host_has_let_a_pause_stand_for_five_minutes():
    table, at = paused(dealt(2)), NOW + AWAY_SECONDS
    assert moderated(table, 2, Moderation.RESUME, now=at - 1)[0] is Consequence.VOTE
    assert moderated(table, 2, Moderation.RESUME, now=at)[0] is Consequence.RESUME


def test_at_an_event_only_someone_who_is_alone_is_made_to_play_it_out():
    for action in (Moderation.END, Moderation.AGREE_TO_END):
        assert refusal(moderated, event_table(1), 1, action)[0] is ClubReason.PLAY_IT_OUT
        assert moderated(event_table(1, 2), 1, action)[0] is Consequence.AGREE_TO_END
    assert moderated(event_table(1), 9, Moderation.END, is_moderator=True)[0] is Consequence.STOP


def test_a_host_who_ends_the_match_against_most_of_the_table_is_placed_last():
    def stopped(*agreeing):
        table = between_hands
        for user in agreeing:
            _, table = moderated(table, user, Moderation.AGREE_TO_END)
        result, table = moderated(table, 1, Moderation.END)
        return result, [seat.user_id for seat in table.row.seats if seat.has_stopped]

    between_hands = finished(dealt())
    assert stopped(2) == (Consequence.END_ALONE, [1])
    assert stopped(2, 3) == (Consequence.END, [])


def test_kicking_someone_who_is_playing_places_the_kicker_last_and_someone_who_is_away_does_not():
    for presence, expected in ((Presence.PLAYING, True), (Presence.AWAY, False)):
        result, table = moderated(with_presence(dealt(), presence, 2), 1, Moderation.KICK, 2)
        assert (result is Consequence.KICK_ALONE, table.row.seats[0].has_stopped) == (expected, expected)
        assert table.people == [1, 3, 4]


def test_a_proposal_needs_everyone_or_most_of_those_who_have_a_say():
    table = dealt()
    assert [table.ballot(each).needed for each in (Motion.END, Motion.PAUSE, Motion.CLOSE)] == [4, 2, 2]
    assert [dealt(2).ballot(each).needed for each in (Motion.END, Motion.PAUSE, Motion.CLOSE)] == [2, 2, 1]


def test_a_kickers_own_vote_does_not_back_them_and_anyone_elses_does():
    for voter, result in ((1, Consequence.KICK_ALONE), (3, Consequence.KICK)):
        table = dealt().with_vote(Proposal(Motion.KICK, 1), voter, Vote.YES)
        assert moderated(table, 1, Moderation.KICK, 2)[0] is result
