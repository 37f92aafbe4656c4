"""What `Cards` promises any feature, shown with a poll that exists only here."""

import asyncio
from unittest.mock import patch

import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.present.card import Card, Notice
from bot.present.screen import Screen
from storage.chat.messages import Subject
from storage.models import Person, Place
from tests.support.messages import text_of

POLL = Subject("poll", "1")
SILENT = 4096  # Discord's flag


def place(room):
    return Place(room.guild.id, room.channel.id, "en-US")


def card(text, occasion="", **more):
    return Card(occasion, Screen("", (text,)), **more)


async def settled(room, after=0):
    await room.clock.advance(after, room.clock.idle)
    await room.clock.idle()


async def show(room, direct=None, **cards):
    room.bot.services.cards.show(POLL, place(room), cards, direct)
    await settled(room)


def texts(room):
    return [text_of(each) for each in room.messages(room.channel)]


def requests(room, method):
    return [each for each in room.env.http_requests if each.method == method and "/messages" in each.path]


def fail_one_post(room):
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=503)


async def test_news_notifies_once_and_is_then_forgotten_even_if_a_crash_left_it_stored(room):
    east = room.people[0]
    room.bot.services.cards.tell(place(room), Notice("Time is up.", (east.id,)))
    await settled(room)
    assert room.sql("SELECT * FROM messages") == []
    (told,) = room.messages(room.channel)
    row = told.id, room.guild.id, room.channel.id
    room.sql(
        "INSERT INTO messages (kind, subject, role, user_id, message_id, guild_id, channel_id, occasion,"
        " posted_at, stage) VALUES ('news', '1', 'notice', 0, ?, ?, ?, '', 0, 'last')",
        *row,
    )
    await room.restart()
    await settled(room)
    assert (len(texts(room)), room.pings(east), room.sql("SELECT * FROM messages")) == (1, 1, [])


async def test_cards_keep_their_order_when_the_first_post_fails(room):
    fail_one_post(room)
    await show(room, top=card("top"), bottom=card("bottom"))
    assert texts(room) == []
    await settled(room, after=2)
    assert texts(room) == ["top", "bottom"]


async def test_a_post_that_is_repeated_only_to_find_and_delete_it_notifies_nobody(room):
    fail_one_post(room)
    await show(room, call=Card("", Notice("Come and play.", (room.people[0].id,))))
    await show(room)
    await settled(room, after=2)
    first, repeat = (each.json for each in requests(room, "POST"))
    assert (repeat["nonce"], repeat["flags"] & SILENT) == (first["nonce"], SILENT)
    assert (repeat["allowed_mentions"].get("users"), texts(room)) == (None, [])


async def test_a_card_removed_after_a_restart_leaves_the_channel_and_the_database(room):
    await show(room, card=card("open"))
    await room.restart()
    room.bot.services.cards.remove(POLL)
    await settled(room)
    assert (texts(room), room.sql("SELECT * FROM messages")) == ([], [])


async def test_a_resting_card_leaves_memory_and_is_still_edited_in_place(room):
    await show(room, card=card("open", is_resting=True))
    assert not room.bot.services.cards.is_keeping(POLL)
    await show(room, card=card("closed", is_last=True))
    assert (texts(room), len(requests(room, "POST"))) == (["closed"], 1)
    assert room.sql("SELECT * FROM messages") == []


async def test_a_card_is_asked_for_again_when_it_stops_being_true(room):
    async def restore(_id):
        room.bot.services.cards.show(POLL, place(room), {"card": card("closed")})

    room.bot.services.cards.register(POLL.kind, restore)
    await show(room, card=card("open", until=room.clock.now() + 30))
    await settled(room, after=29)
    assert texts(room) == ["open"]
    await settled(room, after=1)
    assert texts(room) == ["closed"]


async def test_a_dm_whose_stored_channel_is_unknown_is_opened_again(room):
    east = room.people[0]
    room.sql("INSERT INTO direct_channels VALUES (?, 404)", east.id)
    await show(room, direct={Person(east.id, "East", "en-US"): card("Your table is ready.")})
    assert [text_of(each) for each in room.messages(east.user.dm_channel)] == ["Your table is ready."]


async def test_a_dm_that_stays_out_of_reach_is_tried_only_twice(room):
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    await show(room, direct={Person(room.people[0].id, "East", "en-US"): card("Your table is ready.")})
    await settled(room, after=60)
    assert len(requests(room, "POST")) == 2


@pytest.mark.parametrize(("changes", "edits"), [(["second"], 1), (["second", "third"], 2)])
async def test_a_card_that_changes_while_a_click_is_acknowledged_is_edited_once_a_change(
    room, changes, edits
):
    cards, request = room.bot.services.cards, FakeWebhookAdapter.request

    async def slowly(self, route, *arguments, **named):
        answer = await request(self, route, *arguments, **named)
        if route.path.endswith("/callback"):
            for text in changes:
                cards.show(POLL, place(room), {"card": card(text)})
                while text == "second" and not room.bot.reconciler.context.scheduler.is_idle:  # noqa: ASYNC110
                    await asyncio.sleep(0)
        return answer

    await show(room, card=card("first"))
    with patch.object(FakeWebhookAdapter, "request", slowly):
        await room.press(room.people[0], room.messages(room.channel)[0], "pz:unknown")
        await settled(room)
    assert (texts(room), len(requests(room, "PATCH"))) == ([changes[-1]], edits)
    await show(room, card=card("last"))
    assert (texts(room), requests(room, "PATCH")[-1].path.split("/")[1]) == (["last"], "webhooks")


async def test_a_resting_card_leaves_memory_even_if_that_cannot_be_stored(room):
    room.sql("CREATE TRIGGER full BEFORE UPDATE ON messages BEGIN SELECT RAISE(ABORT, 'full'); END")
    await show(room, card=card("open", is_resting=True))
    assert (texts(room), room.bot.services.cards.is_keeping(POLL)) == (["open"], False)
