"""A rematch asks each player once, and deals nobody in unasked."""

import discord
import pytest
from simcord.backend.models import Overwrite

from storage.privacy import erasure
from tests.support.messages import alt_of, buttons_of, refusal, text_of
from tests.support.scores import played, traces


@pytest.fixture
async def over(room):
    """A finished match of East, South, West and a computer."""
    await room.start(people=3, game="jiaoer", hands=1)
    await room.end()
    return room


def rematch(room, person):
    return room.click(person.user, room.card_in(person.user.dm_channel), "Rematch")


def offers(room):
    places = (room.channel, *(each.user.dm_channel for each in room.people))
    return [each for place in places for each in room.messages(place) if "Rematch" in buttons_of(each)]


def invitations(room):
    return [each for each in room.messages(room.channel) if "asks for a rematch" in text_of(each)]


async def test_it_asks_once_and_deals_when_all_have_answered_even_across_a_restart(over):
    east, south, west, north = over.people
    final, sent = over.board, len(over.messages(east.user.dm_channel))
    assert "Only a player of that match" in refusal(await over.click(north, final, "Rematch"))
    await over.wait(540)
    for _again in range(2):
        assert "waiting for players" in refusal(await rematch(over, south))
    await over.restart()
    await over.wait(600)
    (invitation,) = invitations(over)
    assert invitation.content.startswith(f"<@{east.id}> <@{west.id}> South asks")
    assert "⏳ East · asked" in text_of(over.board)
    assert "not waiting for an answer" in refusal(await over.click(north, invitation, "No, thanks"))
    await rematch(over, east)
    assert invitation.content.startswith(f"<@{west.id}> South asks")
    assert over.sql("SELECT count(*) FROM hands") == [(1,)]
    assert len(over.messages(east.user.dm_channel)) == sent
    assert "The rematch is dealt" in refusal(await over.click(west, invitation, "Deal me in"))
    assert all(name in text_of(over.board) for name in ("Hand 1/1", "East", "South", "West", "Computer"))
    assert offers(over) == []
    assert over.sql("SELECT host_id FROM tables") == [(east.id,)] * 2


async def test_a_computer_sits_for_whoever_says_no(over):
    east, south, west, _ = over.people
    await rematch(over, east)
    await over.click(south, over.board, "Join")
    await over.click(west, over.board, "No, thanks")
    assert "Hand 1/1" in text_of(over.board)
    assert "West" not in text_of(over.board)
    assert invitations(over) == []


async def test_if_all_say_no_it_is_an_ordinary_lobby(over):
    await rematch(over, over.people[0])
    for person in over.people[1:3]:
        await over.click(person, over.board, "No, thanks")
    assert "Waiting for 2 more players" in text_of(over.board)


async def test_looping_rematch_and_end_rates_nobody_and_asks_nobody_again(over):
    east, card = over.people[0], over.card_in(over.channel)
    again = buttons_of(card)["Rematch"]
    await rematch(over, east)
    await over.slash(east, "table end")
    assert offers(over) == invitations(over) == []
    for _again in range(3):
        assert "has closed" in refusal(await over.press(east, card, again))
    assert over.sql("SELECT count(*) FROM matches") == [(1,)]
    assert sum("asks for a rematch" in str(each.json) for each in over.env.http_requests) == 1


async def test_rematch_goes_when_another_table_opens_even_days_later_and_gives_no_seat_at_it(over):
    card = over.card_in(over.channel)
    again = buttons_of(card)["Rematch"]
    await over.skip(3 * 86400)
    over.env.http_requests.clear()
    await over.restart()
    assert len(offers(over)) == 8
    assert not any("/messages" in each.path for each in over.env.http_requests)
    await over.slash(over.people[3], "table open", game="zhuoji")
    assert offers(over) == []
    assert list(buttons_of(card)) == ["Replay", "Review"]
    assert over.sql("SELECT role FROM messages") == [("hand 1",)]
    assert "out of date" in refusal(await over.press(over.people[0], card, again))
    assert "East" not in text_of(over.board)


async def test_an_invitation_goes_when_it_lapses_after_a_restart(over):
    await rematch(over, over.people[0])
    await over.restart()
    assert len(invitations(over)) == 1
    await over.wait(1800)
    assert offers(over) == invitations(over) == over.sql("SELECT * FROM messages") == []


async def test_someone_who_has_left_the_server_cannot_ask_from_their_dm(over):
    over.guild.remove_member(over.people[1])
    assert "cannot find you" in refusal(await rematch(over, over.people[1]))
    assert not over.is_open


async def test_in_an_outage_they_are_told_to_try_again(over):
    over.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "Try again" in refusal(await rematch(over, over.people[1]))
    assert not over.is_open


async def test_someone_who_can_no_longer_see_the_channel_cannot_either(over):
    south, hidden = over.people[1], discord.Permissions(view_channel=True)
    over.env.backend.set_overwrite(over.channel.id, Overwrite(south.id, 1, deny=hidden.value))
    await over.env.settle()
    assert "cannot find you" in refusal(await rematch(over, south))


async def test_a_rematch_keeps_a_nickname_and_a_kick(room):
    room.people[1] = south = room.newcomer("global", nick="South")
    await room.start(people=3, game="jiaoer", hands=1)
    await room.confirm(room.people[0], "table kick", player=room.people[2])
    await room.end()
    await rematch(room, south)
    assert "**South** · host" in text_of(room.board)
    assert "West" not in text_of(room.board)
    assert "You were removed" in refusal(await room.slash(room.people[2], "table join"))


async def test_alone_with_computers_it_deals_at_once_on_a_private_panel(room):
    await room.start(people=1, hands=1)
    panel = (await room.click(room.people[0], room.board, "My hand")).response
    await room.end()
    answer = (await room.click(room.people[0], panel, "Rematch")).response
    assert answer.ephemeral
    assert "Your hand" in alt_of(answer)


@pytest.mark.parametrize("order", [1, -1])
async def test_deleted_data_stays_deleted_when_another_player_asks_at_the_same_moment(over, order):
    east, south, west, _ = over.people
    question, card = (await west.user.slash("mydata delete")).response, over.card_in(east.user.dm_channel)
    clicks = [
        (west, question, buttons_of(question)["Delete my data"]),
        (east, card, buttons_of(card)["Rematch"]),
    ]
    await over.press_at_once(*clicks[::order])
    assert "has been deleted" in text_of(question)
    assert "West" not in text_of(over.board)
    await over.click(south, over.board, "Join")
    await over.end()
    assert over.sql("SELECT count(*) FROM matches") == [(2,)]
    assert traces(over.path, west.id, "West") == []


@pytest.mark.parametrize("is_kicked", [False, True])
async def test_someone_whose_deletion_is_under_way_is_neither_asked_nor_stored(over, is_kicked):
    east, south, west, _ = over.people
    over.sql("UPDATE seats SET presence = iif(?1, 'kicked', presence) WHERE user_id = ?2", is_kicked, west.id)
    for _practice in range(70):  # more than the first step of a deletion gets through
        await played(over.app.database, {west.id: 1, None: -1}, guild_id=0)
    await erasure.begin(over.app.database, west.id)
    await rematch(over, east)
    assert over.sql("SELECT user_id FROM erasures"), "the deletion is still under way"
    (invitation,) = invitations(over)
    assert invitation.content.startswith(f"<@{south.id}> East asks")
    await over.restart()
    assert traces(over.path, west.id, "West") == []


async def test_someone_who_was_removed_is_not_offered_one(room):
    east, south, *_ = room.people
    await room.start(people=2, game="jiaoer", hands=1)
    await room.confirm(room.moderator(), "table kick", player=south)
    await room.end()
    assert {each.channel_id for each in offers(room)} == {room.channel.id, east.user.dm_channel.id}
    assert room.card_in(south.user.dm_channel)


async def test_the_answer_to_score_has_no_button_that_will_stop_working(over):
    scores = (await over.slash(over.people[0], "score")).response
    assert list(buttons_of(scores)) == ["Replay", "Review"]
