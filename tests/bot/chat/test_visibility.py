"""A hand or an evening is shown only to its players, and to those who can view its channel."""

import csv
import io
from functools import partial

import pytest
from simcord.backend import serializers

from tests.support.club import Club
from tests.support.evenings import enter_evening
from tests.support.messages import buttons_of, refusal, text_of
from tools.standin.quirks import as_the_bot_sees

PRIVATE_THREAD = 12


@pytest.fixture
def hall(room):
    """A channel that everyone can view, from which they ask."""
    return room.guild.create_text_channel("hall")


async def finish(room):
    await room.start(people=2, game="jiaoer", hands=1)
    hand = f"{room.scene().table_id}-1"
    await room.end()
    return hand


async def sees(person, channel, hand):
    """Whether every way of asking shows the hand. It fails if only some do."""
    pages = [
        (await person.slash(channel, command, **options)).response
        for command, options in (("history", {}), ("replay", {"hand": hand}), ("verify", {"hand": hand}))
    ]
    offered = [each["value"] for each in await person.autocomplete(channel, "replay", "hand", "")]
    (answer,) = {
        hand in offered,
        *(bool(page.embeds) and hand in text_of(page) + str(buttons_of(page)) for page in pages),
    }
    return answer


async def test_a_hand_follows_its_channel_and_its_points_still_count(room, hall):
    east, _south, west, north = room.people
    await room.deny(room.channel, north.id, view_channel=True)
    hand = await finish(room)
    assert [await sees(each, hall, hand) for each in (east, west, north)] == [True, True, False]
    assert "cannot view" in refusal(await north.slash(hall, "replay"))
    assert hand not in text_of((await north.slash(hall, "history", player=east)).response)
    assert "East" in text_of((await north.slash(hall, "leaderboard")).response)
    await room.deny(room.channel, east.id, view_channel=True)
    assert await sees(east, hall, hand)
    room.env.backend.delete_channel(room.channel.id)
    assert [await sees(each, hall, hand) for each in (east, west)] == [True, False]


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_public_thread_follows_its_parent_even_when_archived_and_until_deleted(
    room, hall, while_down
):
    _east, _south, west, north = room.people
    await room.deny(room.channel, north.id, view_channel=True)
    room.channel = await room.thread()
    hand = await finish(room)
    await room.bot.get_channel(room.channel.id).edit(archived=True)
    await room.env.settle()
    assert room.bot.get_channel(room.channel.id) is None
    assert [await sees(each, hall, hand) for each in (west, north)] == [True, False]
    delete = partial(room.env.backend.delete_channel, room.channel.id)
    if while_down:
        await room.restart(delete)
    else:
        delete()
    await room.env.settle()
    assert not await sees(west, hall, hand)


async def test_a_private_threads_hand_is_shown_only_in_it(room, hall):
    west = room.people[2]
    thread = await room.bot.get_channel(room.channel.id).create_thread(name="ours")
    for person in room.people[:3]:
        room.env.backend.add_thread_member(thread.id, person.id)
    await room.env.settle()
    room.channel = room.channel.threads[-1]
    hand = await finish(room)
    assert [await sees(west, each, hand) for each in (hall, room.channel)] == [False, True]


async def test_each_hand_of_a_match_that_has_moved_keeps_its_own_channel(room, hall):
    east, north = room.people[0], room.people[3]
    secret = room.guild.create_text_channel("secret")
    await room.deny(secret, north.id, view_channel=True)
    await room.start(people=1, game="jiaoer", hands=2)
    table_id = room.scene().table_id
    await room.slash(east, "table adjourn")
    await room.finish_hand()
    await room.click(east, (await east.slash(secret, "table list")).response, "Take up")
    room.channel = secret
    await room.end()
    assert [await sees(north, hall, f"{table_id}-{number}") for number in (1, 2)] == [True, False]


async def test_an_evening_stays_in_its_channel_even_when_it_is_undone_from_another(room, hall):
    east, south, west, north = room.people
    await room.deny(room.channel, north.id, view_channel=True)
    totals = f"me +12, <@{south.id}> -4, Grandma -8"
    await enter_evening(room, east, totals, hall)  # in the wrong channel first
    card = (await room.click(east, await enter_evening(room, east, totals), "The same one")).followups[-1]
    await room.click(south, card, "Confirm")
    assert "Grandma" in text_of((await west.slash(hall, "record history")).response)
    assert "No evening that you can see" in refusal(await north.slash(hall, "record history"))
    assert "+12" in text_of((await north.slash(hall, "record leaderboard")).response)
    sent = len(room.messages(hall))
    await room.click(east, (await east.slash(hall, "record undo")).response, "Undo this evening")
    assert len(room.messages(hall)) == sent
    assert "Undone by East" in text_of(room.messages(room.channel)[-1])


async def test_a_manager_who_cannot_view_it_gets_only_sums_and_can_still_void_a_hand(room, hall):
    east, south, *_ = room.people
    manager = room.moderator(manage_guild=True)
    await room.deny(room.channel, manager.id, view_channel=True)
    hand = await finish(room)
    await room.click(south, await enter_evening(room, east, "me +8, Ann -8"), "Confirm")
    files = {
        each.filename: room.env.backend.cdn.get(each.url).decode("utf-8-sig")
        for each in (await manager.slash(hall, "admin export")).response.attachments
    }
    ledger, standings, evenings = (
        list(csv.DictReader(io.StringIO(files[f"{name}.csv"])))
        for name in ("ledger", "standings", "evenings")
    )
    assert {(row["hand"], row["time"], row["entry"]) for row in ledger} == {("", "", "private")}
    assert {(row["user"], row["points"]) for row in ledger if row["ranked"] == "1"} == {
        (row["user"], row["points"]) for row in standings
    }
    assert {(row["evening"], row["date"], row["points"]) for row in evenings} == {
        ("private", "", "8"),
        ("private", "", "-8"),
    }
    await room.click(
        manager, (await manager.slash(hall, "admin void", hand=hand, reason="x")).response, "Void it"
    )
    assert len(room.sql("SELECT * FROM voids")) == 1


async def test_where_the_bot_cannot_view_nobody_is_known_to_but_an_organiser_keeps_their_event(room, hall):
    club, backend, west = Club(room), room.env.backend, room.people[2]
    hand = await finish(room)
    await club.announce()
    await room.deny(room.channel, backend.bot_user.id, view_channel=True)
    channel = serializers.channel_payload(backend, backend.get_channel(room.channel.id))
    backend.emit("CHANNEL_UPDATE", as_the_bot_sees(backend, "CHANNEL_UPDATE", channel))
    await room.env.settle()
    assert room.bot.get_channel(room.channel.id).name == "___hidden___"
    assert not await sees(west, hall, hand)
    assert "Cup" not in text_of((await west.slash(hall, "event show")).response)
    assert "Cup" in text_of((await club.organiser.slash(hall, "event show")).response)
    await room.click(
        club.organiser, (await club.organiser.slash(hall, "event cancel")).response, "Cancel the event"
    )
    assert room.sql("SELECT stage FROM events") == [("cancelled",)]
