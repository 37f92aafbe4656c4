"""A latecomer has a computer's seat from the next deal, and only their own hands."""

import json

import pytest

from storage.privacy import exports
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.scores import traces


@pytest.fixture
async def waiting(room):
    """The first of two hands, in which North waits for the only computer's seat."""
    await room.start(people=3, game="jiaoer", hands=2)
    await room.slash(room.people[0], "table latecomers")
    assert "at the next deal" in refusal(await room.click(room.people[3], room.board, "Join"))
    return room


async def test_it_takes_the_hosts_leave_and_a_deal_to_come(room):
    east, south, _, north = room.people
    await room.start(people=2, game="jiaoer", hands=2)
    assert "Join" not in buttons_of(room.board)
    assert f"if the host, <@{east.id}>, allows it" in refusal(await room.slash(north, "table join"))
    assert "Only the host" in refusal(await room.slash(south, "table latecomers"))
    await room.slash(east, "table latecomers")
    await room.slash(north, "table join")
    await room.slash(east, "table latecomers", allow=False)
    assert room.scene().door.latecomers == ()
    await room.slash(east, "table latecomers")
    await room.finish_hand()
    await room.wait(15)
    assert refusal(await room.slash(north, "table join")) == "The match has already started."


async def test_they_wait_across_a_restart_with_no_other_seat_and_then_play_their_own_hands(waiting):
    room, north = waiting, waiting.people[3]
    await room.restart()
    assert "In at the next deal: North" in text_of(room.board)
    for command in ("table join", "hand", "table adjourn"):
        assert "from the next deal" in refusal(await room.slash(north, command))
    assert "waiting for a seat" in refusal(await north.user.slash("practice", game="zhuoji"))
    assert "already started" in refusal(await room.slash(room.newcomer("Fifth"), "table join"))
    assert room.messages(north.user.dm_channel) == []

    await room.finish_hand()
    await room.wait(15)
    await room.delivered()
    assert "Hand 2/2" in text_of(room.panel(north))
    assert room.scene().history[0][3].points != room.scene().seats[3].score == 0
    await room.finish_hand()
    assert room.sql("SELECT user_id FROM ledger WHERE seat = 3 ORDER BY id") == [(None,), (north.id,)]
    assert room.sql("SELECT count(*) FROM placings") == [(4,)]
    (line,) = (each for each in text_of(room.card_in(room.channel)).splitlines() if "from hand 2" in each)
    assert line.startswith("🪑 ④North")


async def test_a_seat_held_for_someone_is_not_offered_and_a_kick_from_the_lobby_holds(room):
    east, south, _, north = room.people
    room.people[3] = room.newcomer("Other")
    await room.slash(east, "table open", game="jiaoer")
    await room.slash(east, "table latecomers")
    await room.slash(north, "table join")
    await room.confirm(east, "table kick", player=north)
    for person in room.people[1:]:
        await room.slash(person, "table join")
    await room.slash(east, "table start")
    await room.slash(south, "table leave")
    await room.finish_hand()
    await room.wait(15)
    await room.restart()
    assert room.scene().seats[1].player is None
    assert "already started" in refusal(await room.slash(room.newcomer("Fifth"), "table join"))
    assert "You were removed" in refusal(await room.slash(north, "table join"))


@pytest.mark.parametrize("how", ["leaves", "deletes", "leaves the server"])
async def test_someone_who_goes_while_waiting_is_not_dealt_in(waiting, how):
    room, north = waiting, waiting.people[3]
    assert len(json.loads(await exports.personal(room.app.database, north.id))["latecomers"]) == 1
    if how == "leaves":
        await north.user.slash("table leave")
    elif how == "deletes":
        await room.confirm(north, "mydata delete")
    else:
        room.guild.remove_member(north)
    await room.finish_hand()
    await room.wait(15)
    assert (room.scene().hand, room.scene().seats[3].person) == (2, None)
    if how == "deletes":
        await room.end()
        await room.restart()
        assert traces(room.path, north.id, "North") == []
