"""A card whose subject was stored just before a crash is posted at the next start, and only then."""

import pytest

from tests.support.evenings import enter_evening
from tests.support.messages import buttons_of
from tests.support.scorepad import PadRoom


async def evening(room):
    await enter_evening(room, room.people[0], "me -5 Granny +5")


async def guest_offer(room):
    east, south, west = room.people[:3]
    await room.click(south, await enter_evening(room, east, "me -5 Granny +5"), "Confirm")
    page = (await room.slash(east, "record guests")).response
    await room.click(east, page, "Granny (guest)")
    await room.pick(east, page, west)
    await room.click(east, page, "Ask them")


async def scorepad(room):
    await PadRoom(room).open()


async def daily_card(room):
    await room.slash(room.moderator(manage_guild=True), "admin daily")


@pytest.mark.parametrize(
    ("store", "label"),
    [(evening, "Confirm"), (guest_offer, "That is me…"), (scorepad, "Close…"), (daily_card, "How it works")],
)
async def test_a_card_that_a_crash_kept_from_being_posted_comes_at_the_next_start(room, store, label):
    async def cards():
        await room.clock.idle()
        await room.delivered()
        return [each.id for each in room.messages(room.channel) if label in buttons_of(each)]

    await store(room)
    (lost,) = await cards()

    def take_the_post_back():
        del room.env.backend.messages[room.channel.id][lost]
        room.sql("DELETE FROM messages WHERE message_id = ?", lost)

    await room.restart(take_the_post_back)
    (card,) = await cards()
    await room.restart()
    assert await cards() == [card]


async def test_a_card_that_takes_a_deleted_ones_place_has_the_same_nonce_after_a_crash(room):
    path = f"/channels/{room.channel.id}/messages"

    def spend_the_first_nonce():
        room.env.inject_error("POST", path, status=404, code=10008)
        room.sql("DELETE FROM messages")

    spend_the_first_nonce()
    await daily_card(room)
    await room.clock.idle()
    await room.delivered()
    await room.restart(spend_the_first_nonce)
    await room.clock.idle()
    await room.delivered()
    posts = (each for each in room.env.http_requests if (each.method, each.path) == ("POST", path))
    spent, second, *again = (each.json["nonce"] for each in posts)
    assert spent != second
    assert again == [spent, second]
