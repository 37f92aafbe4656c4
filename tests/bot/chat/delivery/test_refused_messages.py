"""Discord refuses a message, and its reader still gets the words and the truth."""

import pytest

from bot.chat.render import Form, MessageContent, Rendering
from bot.present.screen import Screen
from rules.record import parse_move
from tests.support.hands import CLAIMS, QUIET
from tests.support.messages import alt_of, buttons_of, moves_of, refusal, text_of

TOKEN_EDIT = ("PATCH", "/webhooks/*")
FIRST_ANSWER = ("POST", "/interactions/*")


def refuse(room, method, path, times=1, code=50035, status=400):
    room.env.inject_error(method, path, status=status, code=code, times=times)


def dm_of(person):
    return f"/channels/{person.user.dm_channel.id}/messages"


def pings(room):
    return [each.content for each in room.messages(room.channel) if each.content.startswith("<@")]


async def test_a_refused_board_or_panel_is_sent_plainer(room):
    east, south, west, _ = room.people
    refuse(room, "POST", dm_of(east))
    refuse(room, "POST", dm_of(south), times=len(Form) - 1, code=200000)
    refuse(room, "POST", dm_of(west), times=len(Form))
    await room.slash(east, "table open", game="zhuoji", room="three", hands=2)
    for guest in (south, west):
        await room.slash(guest, "table join")
    refuse(room, *TOKEN_EDIT, code=400001, status=403)
    refuse(room, "PATCH", f"/channels/{room.channel.id}/*", code=400001, status=403)
    await room.slash(east, "table start")

    for message in (room.board, room.panel(east)):
        assert "Hand 1/2" in text_of(message)
        assert not message.attachments
    (bare,) = room.messages(south.user.dm_channel)
    assert "Hand 1/2" in bare.content
    assert (bare.embeds, "⋯" in buttons_of(bare)) == ([], True)
    (ping,) = pings(room)
    assert ping.startswith(f"<@{west.id}>, Discord refused the message with your hand")


async def test_pictures_and_refused_dms_are_tried_again_with_the_next_hand(room):
    east, south, *_ = room.people
    await room.start(hands=2)
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass")
    refuse(room, "PATCH", f"{dm_of(south)}/*", times=len(Form))
    refuse(room, *TOKEN_EDIT)
    await room.play("0 discard 5m")
    assert alt_of(room.panel(east)) is None
    assert len(pings(room)) == 1
    await room.play("3 win", "2 pass")
    await room.wait(15)
    assert all("Your hand" in alt_of(room.panel(person)) for person in (east, south))
    assert pings(room) == []


async def test_a_refused_answer_is_sent_plainer(room):
    east = room.people[0]
    await room.start(people=1)
    await room.rig(QUIET)

    refuse(room, *TOKEN_EDIT, code=400001, status=403)
    panel = (await room.slash(east, "hand")).response
    assert (panel.ephemeral, panel.attachments, bool(moves_of(panel))) == (True, [], True)

    refuse(room, *FIRST_ANSWER)
    page = (await room.slash(east, "settings")).response
    assert (page.embeds, "Plain text" in page.content, bool(buttons_of(page))) == ([], True, True)

    refuse(room, *FIRST_ANSWER)
    assert "not paused" in refusal(await room.slash(east, "table resume"))

    await room.slash(east, "table end")
    refuse(room, *TOKEN_EDIT, code=400001, status=403)
    replay = (await room.slash(east, "replay")).response
    assert ("Replay" in text_of(replay), replay.attachments) == (True, [])


async def test_an_answer_that_cannot_be_sent_at_all_is_owned_up_to(room):
    east = room.people[0]
    refuse(room, *FIRST_ANSWER, times=3)
    assert "did not take my answer (HTTP 400, code 50035)" in refusal(await room.slash(east, "help"))
    refuse(room, *TOKEN_EDIT, code=400001, status=403)
    assert "refused the file (HTTP 403, code 400001)" in refusal(await room.slash(east, "mydata export"))
    refuse(room, *TOKEN_EDIT, code=0, status=503)
    assert "did not take my answer (HTTP 503" in refusal(await room.slash(east, "mydata export"))


@pytest.mark.parametrize(("status", "code"), [(403, 50278), (400, 40003)], ids=["closed", "opened too fast"])
async def test_only_closed_dms_are_called_closed(room, status, code):
    east = room.people[0]
    refuse(room, "POST", dm_of(east), code=code, status=status)
    await room.start(people=1)
    await room.wait(2)
    is_called_closed = any("I cannot send you a DM" in ping for ping in pings(room))
    assert (is_called_closed, not room.messages(east.user.dm_channel)) == (code == 50278,) * 2


def test_a_text_that_is_too_long_is_cut_short():
    assert MessageContent("9" * 3000).send_arguments()["content"] == "9" * 1999 + "…"


def test_a_description_with_more_markup_than_clients_draw_goes_on_in_another_embed():
    row = "<:1m:1>" * 20
    embeds = Rendering(Screen("", (row,) * 12, status="Your move", is_compact=True)).embeds()
    assert [embed.description.count("<") for embed in embeds] == [180, 60]
    assert embeds[-1].description.endswith("Your move")


async def test_a_board_that_may_have_no_picture_keeps_its_emojis(room):
    parent, bot_id = room.channel, room.env.backend.bot_user.id
    await room.allow_emojis()
    room.channel = await room.thread()
    await room.start(people=1, hands=2)
    await room.rig(QUIET)
    refuse(room, "PATCH", f"/channels/{room.channel.id}/*", code=400001, status=403)
    await room.move(parse_move("0 discard 1m"))
    assert (alt_of(room.board), "<:1m_" in text_of(room.board)) == (None, True)

    await room.deny(parent, bot_id, attach_files=True)
    await room.restart()  # SimCord takes an upload without the permission, where Discord answers 403
    assert (alt_of(room.board), "<:1m_" in text_of(room.board)) == (None, True)
