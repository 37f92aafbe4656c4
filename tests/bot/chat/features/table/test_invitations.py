"""Inviting people to a lobby by name, and calling those who have said that they are free."""

import discord
import pytest

from bot.games import GAMES
from bot.host.table.steps import invitations, match, seating
from bot.moderation import Actor
from rules.errors import Refusal
from storage.models import Person, Place, Terms
from tests.support.club import Club
from tests.support.messages import buttons_of, pickers_of, refusal, text_of
from tests.support.truth import untrue_messages


def asking(room, person, channel=None):
    """The messages that mention someone, and have Join."""
    messages = room.messages(channel or room.channel)
    return [each for each in messages if f"<@{person.id}>" in each.content and "Join" in buttons_of(each)]


async def call_me(room, person, game="zhuoji", label="Call me: 1 h"):
    await room.click(person, (await room.slash(person, "queue join", game=game)).response, label)


async def test_the_picked_are_mentioned_once_and_the_lobby_shows_their_answers(room):
    east, south, west, north = room.people
    await room.slash(east, "table open", game="zhuoji", room="three")
    await room.pick(east, room.board, south, west)
    (first,) = asking(room, south)
    assert "East invites you to play **Zhuoji" in first.content
    assert "Invited: South, West" in text_of(room.board)
    assert "not waiting for an answer" in refusal(await room.click(north, first, "Can't"))
    await room.click(west, first, "Can't")
    await room.click(south, first, "Join")
    assert (asking(room, south), room.scene().hand) == ([], 0)  # the last answer deals only a rematch
    assert "Can't come: West" in text_of(room.board)

    await room.pick(south, room.board, north)
    await room.restart()
    await room.click(west, room.board, "Join")
    assert (asking(room, north), pickers_of(room.board)) == ([], {})
    await room.click(west, room.board, "Leave")
    assert len(asking(room, north)) == 1
    assert await untrue_messages(room) == []
    assert [room.pings(each) for each in (south, west, north)] == [1, 1, 1]
    await room.click(east, room.board, "Add computer")
    await room.click(east, room.board, "Start")
    assert (asking(room, north), room.scene().hand) == ([], 1)


async def test_nobody_is_invited_if_one_of_the_picked_cannot_be(room):
    east, south, west, north = room.people
    robot = room.guild.add_member(room.env.create_user("Robot", bot=True))
    await room.deny(room.channel, west.id, view_channel=True)
    settings = (await room.slash(north, "settings")).response
    for label in ("🔔 Mentions", "✓ Invitations"):
        await room.click(north, settings, label)
    assert "Invitations: off" in text_of(settings)
    await room.slash(east, "table open", game="jiaoer")
    before = room.dump()
    for picked, cause in ((robot, "is a bot"), (west, "cannot see"), (north, "has turned invitations off")):
        assert f"<@{picked.id}> {cause}" in refusal(await room.pick(east, room.board, south, picked))
    assert "Press **Join** first" in refusal(await room.pick(south, room.board, north))
    assert (room.dump(), room.pings(south)) == (before, 0)


async def test_a_private_thread_invites_and_calls_only_its_members(room):
    east, south, west, _ = room.people
    made = await room.bot.get_channel(room.channel.id).create_thread(
        name="family", type=discord.ChannelType.private_thread
    )
    for person in (east, south):
        await made.add_user(discord.Object(person.id))
    await room.env.settle()
    thread = room.channel.threads[-1]
    await call_me(room, west)
    await east.slash(thread, "table open", game="zhuoji")
    assert "cannot see" in refusal(await room.pick(east, room.board_in(thread), west))
    await room.pick(east, room.board_in(thread), south)
    await Club(room).wait(60)
    assert (room.pings(south), room.pings(west)) == (1, 0)


def test_a_lobby_invites_each_person_once_and_eight_at_most():
    host, guest, *others = (Person(each, "", "en") for each in range(1, 12))
    terms, actor = Terms("jiaoer", {}, 1, "fast"), Actor(host.id, False)
    table = seating.opened(GAMES["jiaoer"].rules, Place(1, 1, "en"), terms, host, bytes(32))
    table = seating.kick(seating.join(table, guest), 1, None, 0)
    table = invitations.decline(invitations.invite(table, actor, others[:7]), 3, match.Dealing(bytes, 0))
    for people, reason in (
        ([host], "SEATED"),
        ([guest], "BARRED"),
        (others[:1], "ASKED_ALREADY"),
        (others[7:], "TOO_MANY"),
    ):
        with pytest.raises(Refusal) as raised:
            invitations.invite(table, actor, people)
        assert raised.value.reason.name == reason


async def test_whoever_is_on_call_is_called_once_and_the_first_to_come_has_the_seat(room):
    club = Club(room, 7)
    east, south, west, north, blind, other_game, only_waiting = club.people
    second = room.guild.create_text_channel("second")
    await room.deny(second, blind.id, view_channel=True)
    for person in (west, north, blind):
        await call_me(room, person)
    await call_me(room, other_game, "jiaoer")
    await club.wait(1900)  # which an ordinary place in the queue would not outlast
    await room.slash(only_waiting, "queue join", game="zhuoji", room="wild")
    await east.slash(second, "table open", game="zhuoji", room="three")
    await club.wait(30)
    assert room.pings(west) == 0  # the host may yet add computers
    await south.slash(second, "table join")
    await club.settled()
    assert "East needs 1 more player" in asking(room, west, second)[0].content
    await room.restart()
    await club.wait(60)
    assert await untrue_messages(room) == []

    calls = [(each, *asking(room, each, second)) for each in (west, north)]
    answers = await room.press_at_once(*((each, call, buttons_of(call)["Join"]) for each, call in calls))
    await club.settled()
    assert sum("You have a seat" in text_of(each.response) for each in answers) == 1
    assert asking(room, west, second) + asking(room, north, second) == []
    (late,) = (each for each in (west, north) if not room.app.host.tables.table_of(each.id))
    await south.slash(second, "table leave")
    await club.settled()
    assert len(asking(room, late, second)) == 1
    await room.slash(south, "table open", game="jiaoer")
    await club.wait(59)
    assert [room.pings(each) for each in club.people[2:]] == [1, 1, 0, 0, 0]
    await club.wait(1)
    assert room.pings(other_game) == 1
    await club.wait(1600)
    assert (asking(room, late, second), room.pings(late)) == ([], 1)


async def test_a_lobby_that_has_invited_enough_people_calls_nobody_for_five_minutes(room):
    club, (east, south, west, _) = Club(room), room.people
    await call_me(room, west)
    await room.slash(east, "table open", game="zhuoji", room="two")
    await room.pick(east, room.board, south)
    await club.wait(299)
    assert room.pings(west) == 0
    await club.wait(1)
    assert room.pings(west) == 1
