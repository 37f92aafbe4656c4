"""Discord may have carried out a request whose answer never came."""

from tests.support.club import Club
from tests.support.messages import text_of


async def test_a_thread_that_the_gateway_has_not_announced_yet_is_not_made_twice(room):
    club, backend = Club(room), room.env.backend
    await club.announce(start="in 10 minutes")
    for person in club.people:
        await club.press(person, "Check in")
    name = "Round 1, table 1 · Cup"
    thread = backend.create_thread(room.channel.id, name, backend.bot_user.id, broadcast=False)
    await club.wait(600)
    assert room.sql("SELECT channel_id FROM tables") == [(thread.id,)]
    assert len(room.channel.threads) == 1


async def test_a_message_that_may_have_been_posted_is_found_by_its_nonce_before_the_next_replaces_it(room):
    club, path = Club(room), f"/channels/{room.channel.id}/messages"
    room.env.inject_error("POST", path, status=503)
    await club.announce()
    await room.confirm(club.organiser, "event cancel")
    await club.wait(10)
    posts = [each for each in room.env.http_requests if (each.method, each.path) == ("POST", path)]
    failed, repeated, cancelled = (each.json["nonce"] for each in posts)
    assert failed == repeated != cancelled
    (left,) = [each for each in room.messages(room.channel) if each.embeds]
    assert "Cancelled" in text_of(left)
