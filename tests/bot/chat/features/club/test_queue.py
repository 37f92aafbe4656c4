"""Waiting for a game."""

import pytest

from tests.support.club import Club
from tests.support.messages import buttons_of, refusal, text_of


@pytest.fixture
def club(room):
    return Club(room, 5)


def queued(room):
    return [
        name
        for (name,) in room.sql(
            "SELECT name FROM queued JOIN members USING (guild_id, user_id) ORDER BY number"
        )
    ]


async def test_a_full_group_gets_a_thread_and_a_ping_and_is_dealt_when_all_are_ready(club):
    room, (first, *others, fifth) = club.room, club.people
    await room.slash(first, "queue join", game="zhuoji")
    await club.press(first, "Wait too")
    assert "Waiting for 3 more" in text_of(club.card)
    await room.restart()
    join = buttons_of(club.card)["Wait too"]
    await room.press_at_once(*((each, club.card, join) for each in (*others, fifth)))
    (thread,), (left,) = club.threads, queued(room)
    (ping,) = [each for each in room.messages(thread) if "<@" in each.content]
    assert {each.user.name for each in club.people if f"<@{each.id}>" not in ping.content} == {left}
    assert "You have a seat in" in refusal(await club.press(first, "Wait too"))
    await club.get_ready(without=[first])
    assert not room.sql("SELECT * FROM hands")
    await club.get_ready()
    assert "Hand 1/4" in text_of(room.panel(first))


async def test_computers_fill_up_only_once_all_who_wait_agree(club):
    room, (east, south, *_, fifth) = club.room, club.people
    await room.slash(east, "queue join", game="jiaoer")
    assert "only one waiting" in refusal(await club.press(east, "Use computers"))
    await club.press(south, "Wait too")
    assert "not in that queue" in refusal(await club.press(fifth, "Use computers"))
    await club.press(east, "Use computers")
    assert not club.threads
    await club.press(south, "Use computers")
    await club.get_ready()
    assert room.sql("SELECT count(user_id), count(*), status FROM seats, tables") == [(2, 4, "playing")]
    assert not [each for each in room.messages(room.channel) if each.embeds]


async def test_a_person_waits_in_one_queue_and_not_for_ever(club):
    room, (east, south, west, *_) = club.room, club.people
    await room.slash(east, "queue join", game="jiaoer")
    await club.wait(1000)
    for game in ("jiaoer", "zhuoji"):
        await room.slash(south, "queue join", game=game)
    await room.slash(west, "queue join", game="zhuoji")
    await room.slash(west, "queue leave")
    assert "not in that queue" in refusal(await room.slash(west, "queue leave"))
    await club.wait(800)
    assert queued(room) == ["South"]
    await room.confirm(south, "mydata delete")
    assert not [each for each in room.messages(room.channel) if each.embeds]
    assert not [line for line in room.dump() if str(south.id) in line]


async def test_joining_again_keeps_a_place_for_another_half_hour(club):
    room, (east, south, *_) = club.room, club.people
    for person in (east, south):
        await room.slash(person, "queue join", game="jiaoer")
    await club.wait(1000)
    await club.press(east, "Wait too")
    assert queued(room) == ["East", "South"]
    await club.wait(1799)
    assert queued(room) == ["East"]


async def test_someone_who_has_sat_down_elsewhere_is_not_called(club):
    room, (east, south, west, *_) = club.room, club.people
    await room.slash(east, "queue join", game="zhuoji", room="two")
    await room.slash(east, "table open", game="jiaoer")
    assert not any("Queue for" in text_of(each) for each in room.messages(room.channel))
    await room.slash(south, "practice", game="jiaoer")
    await room.slash(south, "queue join", game="zhuoji", room="two")
    assert (queued(room), club.threads) == (["South"], [])
    await room.slash(west, "queue join", game="zhuoji", room="two")
    await club.wait(180)
    assert room.sql("SELECT closed_for FROM tables WHERE owner = 'queue'") == [("idle",)]


async def test_a_full_table_offers_its_fifth_comer_the_queue_for_the_same_rules(club):
    room, fifth = club.room, club.people[-1]
    await room.start(room="wild")
    answer = (await room.slash(fifth, "table join")).response
    await room.click(fifth, answer, "Queue for another table")
    assert room.sql("SELECT user_id, options FROM queued") == [(fifth.id, '{"wild": true}')]


async def test_a_full_group_is_told_why_it_has_no_table_and_gets_one_soon_after_that_is_mended(room):
    club = Club(room, 2)
    await room.slash(club.people[0], "queue join", game="zhuoji", room="two")
    room.env.inject_error("POST", f"/channels/{room.channel.id}/threads", status=403, code=50013, times=None)
    await club.press(club.people[1], "Wait too")
    await club.settled()
    assert ("HTTP 403, code 50013" in text_of(club.card), club.threads) == (True, [])
    room.env.backend.faults.clear()
    await club.wait(10)
    assert len(club.threads) == 1
