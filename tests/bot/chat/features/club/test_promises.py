"""Whoever was promised a seat, a table or a mention is told how it ended."""

import re

import pytest

from tests.support.club import Club
from tests.support.messages import refusal, text_of

TWO = {"game": "zhuoji", "room": "two_two_suits"}  # the quickest to play
WEEK = 7 * 86400


@pytest.fixture
def club(room):
    return Club(room)


def mentioned(text):
    return {int(each) for each in re.findall(r"<@(\d+)>", text)}


async def test_every_move_of_an_event_is_told_in_a_new_message_even_back_to_its_first_time(club):
    room, east = club.room, club.people[0]
    await club.announce(start="in 3 minutes")
    posts = set()
    for minutes in (13, 120, 3):
        await club.press(east, "Sign up" if minutes == 3 else "Check in")
        await room.confirm(club.organiser, "event postpone", start=f"in {minutes} minutes")
        assert f"has moved to <t:{room.clock.now() + 60 * minutes:.0f}" in club.notice
        assert "old time does not count" in club.notice
        assert mentioned(club.notice) == {east.id}
        posts.add(room.messages(room.channel)[-1].id)
    assert len(posts) == 3
    await club.press(east, "Check in")
    await room.confirm(club.organiser, "event postpone", start="in 3 minutes")
    assert "1 checked in" in text_of(club.card)


async def test_a_week_that_a_postponement_passes_is_named(club):
    room = club.room
    await room.live_in(club.organiser, "Asia/Shanghai")
    await club.announce(start="2027-01-16 20:00", weekly=True)
    await club.press(club.people[0], "Sign up")
    ((first,),) = room.sql("SELECT starts_at FROM events")
    question = (await room.slash(club.organiser, "event postpone", start="2027-01-24 20:00")).response
    skipped = f"the place of the week of <t:{first + WEEK:.0f}"
    assert skipped in text_of(question)
    await room.click(club.organiser, question, "Move it")
    assert skipped in club.notice
    assert skipped in text_of(club.card)
    await room.clock.advance(first + WEEK + 86400 + 120 - room.clock.now())
    await club.settled()
    assert any("1 week is skipped" in text_of(each) for each in room.messages(room.channel))
    assert room.sql("SELECT max(starts_at) FROM events") == [(first + 2 * WEEK,)]


async def test_a_latecomer_those_who_miss_the_final_and_its_players_are_each_told_the_truth(room):
    club = Club(room, 3)
    late, stranger = room.people[3], club.organiser
    await club.announce(start="in 20 minutes", final=True, **TWO)
    await club.press(late, "Sign up")
    await club.wait(600)
    for person in club.people:
        await club.press(person, "Check in")
    await club.wait(600)
    assert "too late for newcomers" in text_of(club.card)
    for person in (late, stranger):
        assert "too late" in text_of((await club.press(person, "My table")).response)
        assert "too late" in refusal(await club.press(person, "Check in"))

    await club.play_round()
    finalists = {each for (each,) in room.sql("SELECT user_id FROM draws WHERE round = 2")}
    assert "You are not in it" in club.notice
    assert mentioned(club.notice) == {each.id for each in club.people} - finalists
    await club.play_round()
    ending = f"**Cup** is over. 🎉 The winner: **{club.places()[0][0]}**"
    assert ending in club.notice
    await room.restart()
    assert [text_of(each) for each in room.messages(room.channel.threads[-1])].count(ending) == 1
    assert mentioned(club.notice) == {each.id for each in club.people}


async def test_someone_who_leaves_the_server_after_checking_in_is_not_drawn(club):
    room, (*others, leaver) = club.room, club.people
    await club.announce(start="in 10 minutes")
    for person in club.people:
        await club.press(person, "Check in")
    room.guild.remove_member(leaver)
    await club.wait(600)
    assert room.sql("SELECT user_id FROM draws ORDER BY 1") == [(each.id,) for each in others]


@pytest.mark.parametrize("is_by_organiser", [False, True])
async def test_a_table_does_not_wait_for_someone_who_drops_out_before_it_deals(club, is_by_organiser):
    room, east = club.room, club.people[0]
    await club.begin(rounds=2)
    await club.get_ready(without=[east])
    if is_by_organiser:
        await room.slash(club.organiser, "event drop", player=east)
    else:
        await club.press(east, "Drop out")
    await club.settled()
    assert room.sql("SELECT count(user_id) FROM seats, hands") == [(3,)]
    told = [text_of(each) for each in room.messages(room.channel) if "has dropped you" in text_of(each)]
    assert list(map(mentioned, told)) == [{east.id}] * is_by_organiser


async def test_a_queue_passes_over_one_who_left_the_server_and_gives_a_declined_seat_to_the_next(room):
    club = Club(room, 4)
    leaver, decliner, keen, next_in_line = club.people
    await room.slash(leaver, "queue join", **TWO)
    room.guild.remove_member(leaver)
    for person in (decliner, keen, next_in_line):
        await room.slash(person, "queue join", **TWO)
    thread = club.thread_of(keen)
    await club.get_ready(without=[decliner])
    await room.click(decliner, room.board_in(thread), "No, thanks")
    await club.settled()
    assert mentioned(room.messages(thread)[-1].content) == {next_in_line.id}
    await club.get_ready()
    assert room.sql("SELECT user_id FROM seats, hands ORDER BY 1") == [(keen.id,), (next_in_line.id,)]
    assert not room.sql("SELECT * FROM queued")


async def test_a_cancelled_events_table_is_told_so_when_its_hand_ends(room):
    club = Club(room, 2)
    await club.begin(rounds=2, hands=2, **TWO)
    await club.get_ready()
    await room.confirm(club.organiser, "event cancel")
    await room.restart()
    await club.play()
    said = [text_of(each) for each in room.messages(room.channel.threads[-1])]
    assert said.count("**Cup** is cancelled. An organiser has called it off.") == 1
    assert not any("another round" in each for each in said)


async def test_whoever_waits_in_vain_is_told_and_can_wait_again_for_the_same_rules(club):
    room, (east, south, west, _) = club.room, club.people
    for person in (east, south):
        await room.slash(person, "queue join", game="zhuoji", room="wild")
    await club.wait(1800)
    (notice,) = room.messages(room.channel)
    assert "has lapsed" in text_of(notice)
    assert mentioned(notice.content) == {east.id, south.id}
    await room.restart()
    await room.slash(west, "queue join", game="zhuoji", room="wild")
    await room.click(east, notice, "Wait again")
    assert "Waiting for 2 more" in text_of(club.card)
