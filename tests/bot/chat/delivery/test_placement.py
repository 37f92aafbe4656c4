"""Messages that are reached through an interaction's token."""

import pytest

from bot.chat.delivery.placement import REPLY_SECONDS
from storage.chat.messages import TABLE, Subject
from tests.support.hands import QUIET
from tests.support.messages import text_of


@pytest.fixture
async def panel(room):
    await room.start()
    onlooker = next(each for each in room.people if each not in room.asked())
    return onlooker, (await room.slash(onlooker, "hand")).response


async def test_a_private_panel_whose_edit_is_refused_is_edited_in_a_plainer_form(room, panel):
    _, message = panel
    before, (*_, token) = text_of(message), room.env.backend.interaction_tokens
    room.env.inject_error("PATCH", f"/webhooks/*/{token}/messages/*", status=400, code=50035)
    await room.move(room.advice(room.asked()[0]))
    assert text_of(message) != before


async def test_a_button_that_is_not_understood_redraws_a_private_panel(room, panel):
    before = len(room.env.http_requests)
    await room.press(*panel, "pz:unknown")
    (edit,) = (each for each in room.env.http_requests[before:] if each.method == "PATCH")
    assert edit.json["embeds"]


async def test_a_private_panel_of_a_closed_table_leaves_memory_when_its_token_runs_out(room, panel):
    subject = Subject(TABLE, room.scene().table_id)
    await room.end()
    await room.skip(REPLY_SECONDS)
    await room.clock.idle()
    assert subject not in room.bot.reconciler


async def test_a_nudge_is_posted_and_deleted_through_its_readers_token(room):
    await room.start()
    await room.rig(QUIET)
    await room.more(east := room.people[0])
    room.env.http_requests.clear()
    await room.wait(40)
    await room.play("0 discard 1m")
    sent = [
        (each.method, each.path.split("/")[1])
        for each in room.env.http_requests
        if room.audience(each) == east.id
    ]
    assert [each for each in sent if each[1] != "interactions" and each[0] != "PATCH"] == [
        ("POST", "webhooks"),
        ("DELETE", "webhooks"),
    ]
