"""Adjourning frees the seats and the channel, and staying away never pays."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.chat.delivery.placement import REPLY_SECONDS
from bot.policy import ADJOURNED_DAYS, CALL_SECONDS
from storage.chat.messages import TABLE, Subject
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.scores import traces

WEEK = ADJOURNED_DAYS * 86400


@pytest.fixture
async def adjourned(room):
    """A match of East, South, West and a computer, adjourned after the first of its two hands."""
    await room.start(people=3, game="jiaoer", hands=2)
    room.table_id = room.scene().table_id
    for person in room.people[:3]:
        await room.slash(person, "table adjourn")
    await room.finish_hand()
    room.card = room.card_in(room.channel)
    return room


def take_up(room, person):
    return room.click(person, room.card, "Take up")


async def take_up_in(room, person, channel):
    return await room.click(person, (await person.slash(channel, "table list")).response, "Take up")


def calls(room):
    return [each for each in room.messages(room.channel) if "wants to go on" in text_of(each)]


def offers(room):
    places = (room.channel, *(each.user.dm_channel for each in room.people))
    return [each for place in places for each in room.messages(place) if "Take up" in buttons_of(each)]


def stopped(room):
    return [
        seat for (seat,) in room.sql("SELECT seat FROM seats WHERE stopped AND table_id = ?", room.table_id)
    ]


async def test_it_takes_everyone_and_can_be_taken_back(room):
    await room.start(people=2, game="jiaoer", hands=3)
    east, south, west, _ = room.people
    asked = (await room.slash(east, "table adjourn")).response
    assert "To adjourn: 1 of 2" in text_of(room.board)
    assert "no seat in this match" in refusal(await room.slash(west, "table adjourn"))
    await room.click(east, asked, "Don't adjourn")
    assert "To adjourn" not in text_of(room.board)
    await room.slash(east, "table adjourn")
    await room.finish_hand()
    await room.click(south.user, await room.more(south), "Agree to adjourn")
    assert not room.is_open


async def test_the_same_people_take_it_up_with_the_committed_seed_and_it_is_rated_once(adjourned):
    room, (east, south, west, north) = adjourned, adjourned.people
    before = (await room.app.host.tables.latest_update(room.table_id)).public
    page = (await room.click(west, room.messages(room.channel)[-2], "Seed")).response
    assert before.proof.next_commitment in text_of(page)
    assert f"Adjourned until <t:{room.clock.now() + WEEK:.0f}:F>" in text_of(room.card)
    assert "Rematch" not in buttons_of(room.card)
    assert room.sql("SELECT * FROM matches") == []

    await room.slash(east, "table open", game="zhuoji")
    assert "You have a seat in" in refusal(await take_up(room, east))
    await room.slash(east, "table end")
    assert "Only those who were playing" in refusal(await take_up(room, north))
    for _again in range(2):
        assert f"Still to come: <@{east.id}>, <@{west.id}>" in refusal(await take_up(room, south))
    await room.restart()
    (call,) = calls(room)
    assert call.content.startswith(f"<@{east.id}> <@{west.id}>")
    again = buttons_of(call)["Take up"]
    await room.click(east, call, "Take up")
    assert call.content.startswith(f"<@{west.id}>\n")
    assert not room.is_open
    await room.click(west.user, room.card_in(west.user.dm_channel), "Take up")
    assert (room.scene().hand, room.scene().proof.commitment) == (2, before.proof.next_commitment)
    assert room.scene().history == before.history
    assert all("Hand 2/2" in text_of(each) for each in (room.board, room.panel(east)))
    assert offers(room) == []
    assert not any("Adjourned" in text_of(each) for each in room.messages(room.channel))
    assert "has been taken up" in refusal(await room.press(east, room.board, again))

    await room.finish_hand()
    await room.wait(2 * WEEK)
    assert room.sql("SELECT matches FROM ratings") == [(1,)] * 3
    assert "waiting for players" in refusal(await room.click(east, room.board, "Rematch"))


async def test_an_old_tap_or_one_from_someone_now_seated_elsewhere_deals_nobody_in(adjourned):
    room, (east, south, west, _) = adjourned, adjourned.people
    await take_up(room, east)
    await room.wait(CALL_SECONDS)
    assert calls(room) == []
    await take_up(room, south)
    await south.user.slash("practice", game="zhuoji")
    assert f"<@{east.id}>, <@{south.id}>." in refusal(await take_up(room, west))
    (call,) = calls(room)
    assert call.content.startswith(f"<@{east.id}> <@{south.id}>")


async def test_it_moves_from_a_busy_channel_to_one_that_all_can_see(adjourned):
    room, (east, south, west, north) = adjourned, adjourned.people
    hidden, thread = room.guild.create_text_channel("hidden"), await room.thread()
    deny = discord.Permissions(view_channel=True).value
    room.env.backend.set_overwrite(hidden.id, Overwrite(south.id, 1, deny=deny))
    await room.slash(north, "table open", game="zhuoji")
    assert f"<@{south.id}> cannot see" in refusal(await take_up_in(room, east, hidden))
    await take_up(room, east)
    await take_up(room, south)
    assert "has another table" in refusal(await take_up(room, west))
    await take_up_in(room, west, thread)
    await room.restart()
    assert room.app.host.tables.table_in(thread.id) == room.table_id
    assert "Hand 2/2" in text_of(room.board_in(thread))
    assert offers(room) == []


async def test_it_outlives_its_channel(adjourned):
    room, east = adjourned, adjourned.people[0]
    other = room.guild.create_text_channel("other")
    await room.bot.get_channel(room.channel.id).delete()
    await room.env.settle()
    from_dm = await room.click(east.user, room.card_in(east.user.dm_channel), "Take up")
    assert "Use /table list in its server" in refusal(from_dm)
    for person in room.people[:3]:
        await take_up_in(room, person, other)
    assert room.app.host.tables.table_in(other.id) == room.table_id


async def test_those_who_delete_their_data_or_leave_the_server_are_not_waited_for(adjourned):
    room, (east, south, west, _) = adjourned, adjourned.people
    await room.confirm(east, "mydata delete")
    room.guild.remove_member(south)
    await take_up(room, west)
    assert [sitter.player and sitter.player.id for sitter in room.scene().seats] == [
        None,
        None,
        west.id,
        None,
    ]
    assert room.scene().table.host_id == west.id
    await room.finish_hand()
    assert stopped(room) == [0, 1]
    assert traces(room.path, east.id, "East") == []


@pytest.mark.parametrize(
    ("early", "late", "last"), [((), (), []), ((0, 1), (), [2]), ((2,), (0, 1), []), ((0,), (2,), [1])]
)
async def test_when_the_time_runs_out_whoever_never_pressed_is_last(adjourned, early, late, last):
    room, again = adjourned, buttons_of(adjourned.card)["Take up"]
    for seat in early:
        await take_up(room, room.people[seat])
    await room.wait(WEEK - 1)
    for seat in late:
        await take_up(room, room.people[seat])
        await room.wait(600)  # past the time, while the call stands
    await room.wait(CALL_SECONDS)
    await room.delivered()
    assert stopped(room) == last
    card = room.card_in(room.channel)
    assert card.id == room.channel.last_message.id != room.card.id
    assert offers(room) == []
    assert "not taken up in time" in text_of(card)
    assert text_of(card).count("stopped, so last") == len(last)
    assert room.sql("SELECT matches FROM ratings") == [(1,)] * 3
    assert "That match is over" in refusal(await room.press(room.people[0], card, again))


async def test_nobody_is_placed_last_if_the_time_ran_out_while_the_bot_was_down(adjourned):
    await take_up(adjourned, adjourned.people[0])
    adjourned.clock.time += WEEK
    await adjourned.restart(knows_time=True)
    await adjourned.wait(1)
    assert adjourned.sql("SELECT closed_for FROM tables") == [("lapsed",)]
    assert stopped(adjourned) == []


async def test_when_the_time_runs_out_no_dm_is_tried_to_someone_who_has_deleted_their_data(adjourned):
    await adjourned.confirm(adjourned.people[0], "mydata delete")
    adjourned.env.http_requests.clear()
    adjourned.clock.time += WEEK
    await adjourned.restart(knows_time=True)
    await adjourned.wait(1)
    assert adjourned.sql("SELECT closed_for FROM tables") == [("lapsed",)]
    assert [each for each in adjourned.env.http_requests if each.path == "/users/@me/channels"] == []


async def test_a_match_that_lapses_after_its_channel_has_had_another_offers_no_rematch(adjourned):
    await adjourned.slash(adjourned.people[3], "table open", game="zhuoji")
    await adjourned.slash(adjourned.people[3], "table end")
    adjourned.clock.time += WEEK
    await adjourned.restart(knows_time=True)
    await adjourned.wait(1)
    assert list(buttons_of(adjourned.card_in(adjourned.channel))) == ["Replay", "Review"]


async def test_a_restart_posts_nothing_even_if_the_cards_can_no_longer_be_edited(adjourned):
    adjourned.env.inject_error("PATCH", "/channels/*", status=400, code=50083, times=None)
    adjourned.env.http_requests.clear()
    await adjourned.restart()
    sent = {each.method for each in adjourned.env.http_requests if "/messages" in each.path}
    assert sent == {"PATCH"}


async def test_a_restart_posts_no_cards_for_a_match_whose_only_kept_message_is_its_call(adjourned):
    """Release 0.2.0 forgot a match's messages as it was adjourned."""
    room = adjourned
    await take_up(room, room.people[0])
    before = [each.id for each in offers(room)]
    await room.restart(lambda: room.sql("DELETE FROM messages WHERE role != 'call'"))
    await room.delivered()
    assert [each.id for each in offers(room)] == before


@pytest.mark.parametrize("how", ["leaves the server", "deletes their data"])
async def test_someone_who_is_no_longer_awaited_keeps_no_card_once_the_match_goes_on(adjourned, how):
    room, (east, south, west, _) = adjourned, adjourned.people
    if how == "leaves the server":
        room.guild.remove_member(west)
    else:
        await room.confirm(west, "mydata delete")
    for person in (east, south):
        await take_up(room, person)
    await room.delivered()
    assert ["Adjourned until" in text_of(each) for each in room.messages(west.user.dm_channel)] == [False]
    for person in (south, east):
        await room.slash(person, "table end")
    await room.wait(REPLY_SECONDS)
    assert Subject(TABLE, room.table_id) not in room.bot.reconciler


async def test_those_who_are_back_are_called_again_if_the_last_one_awaited_deletes_their_data(adjourned):
    room, (east, south, west, _) = adjourned, adjourned.people
    for person in (east, south):
        await take_up(room, person)
    (first,) = calls(room)
    await room.confirm(west, "mydata delete")
    await room.delivered()
    (again,) = calls(room)
    assert again.id != first.id
    assert again.content.startswith(f"<@{east.id}> <@{south.id}>\n")
    await room.click(south, again, "Take up")
    assert room.scene().hand == 2
