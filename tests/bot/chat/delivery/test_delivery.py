import asyncio

import pytest

from bot.chat.delivery.placement import BURIED_UNDER
from tests.support.hands import CLAIMS, QUIET
from tests.support.messages import buttons_of, moves_of, refusal, text_of
from tests.support.simcord_speed import edits_held


def sends_to(room, channel):
    path = f"/channels/{channel.id}/messages"
    return sum((request.method, request.path) == ("POST", path) for request in room.env.http_requests)


async def test_with_closed_dms_a_match_is_played_on_the_private_panel(room):
    east = room.people[0]
    room.close_dms(east)
    await room.start(people=1, hands=2)
    notice = room.messages(room.channel)[-1]
    assert f"<@{east.id}>, I cannot send you a DM" in notice.content
    panel = (await room.slash(east, "hand")).response
    assert panel.ephemeral
    while room.is_open:
        if moves := moves_of(panel):
            await room.press(east, panel, next(iter(moves.values())))
        else:
            await room.tick()
    assert "The match is over" in text_of(panel)
    assert room.sql("SELECT presence FROM seats WHERE seat = 0") == [("playing",)]
    assert sends_to(room, east.user.dm_channel) == 1


async def test_closed_dms_are_nudged_in_the_channel_but_never_for_a_claim(room):
    for person in room.people:
        room.close_dms(person)
    await room.start()
    await room.rig(CLAIMS)

    def nudges():
        return [each.content for each in room.messages(room.channel) if "⏰" in each.content]

    await room.wait(44)
    assert nudges() == []
    await room.wait(12)
    assert nudges() == [f"⏰ <@{room.people[0].id}>, your move: 35 seconds left."]


async def test_a_private_panel_from_before_a_restart_comes_alive_when_used(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    panel = (await room.click(east, room.board, "My hand")).response
    await room.restart()
    await room.press(east, panel, moves_of(panel)["discard 1m"])
    await room.play("1 discard 2m")
    assert "South discards 2 chars" in text_of(panel)


async def test_a_new_private_panel_replaces_the_last(room):
    await room.start()
    first = await room.slash(room.people[0], "hand")
    second = await room.slash(room.people[0], "hand")
    assert first.response is None
    assert second.response.ephemeral


async def test_a_move_by_button_edits_the_movers_panel_once(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    room.env.http_requests.clear()
    await room.play("0 discard 1m")
    edits = [each.path for each in room.env.http_requests if each.method == "PATCH"]
    assert sum("@original" in path or str(room.panel(east).id) in path for path in edits) == 1
    assert not moves_of(room.panel(east))


async def test_a_panel_is_edited_through_its_owners_token_until_that_expires(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    path = f"/channels/{east.user.dm_channel.id}/messages/{room.panel(east).id}"
    room.env.http_requests.clear()
    await room.play("0 discard 1m", "1 discard 2m")
    assert "South discards" in text_of(room.panel(east))
    assert path not in [request.path for request in room.env.http_requests]
    await room.env.advance_time(16 * 60)
    await room.play("2 discard 3m")
    assert "West discards" in text_of(room.panel(east))


async def test_a_buried_board_is_posted_afresh(room):
    await room.start()
    await room.rig(QUIET)
    for _ in range(BURIED_UNDER):
        await room.people[1].send(room.channel, "hello")
    await room.play("0 discard 1m")
    assert room.messages(room.channel)[0].id == room.channel.last_message.id


async def test_show_moves_the_board(room):
    await room.start()
    await room.rig(QUIET)
    shown = (await room.slash(room.newcomer("Guest"), "table show")).response
    await room.play("0 discard 1m")
    assert [message.id for message in room.messages(room.channel)] == [shown.id]
    assert "East discards" in text_of(shown)


async def test_deleted_messages_come_back(room):
    south = room.people[1]
    await room.start()
    await room.rig(QUIET)
    for message in (room.board, room.panel(south)):
        room.env.backend.delete_message(message.channel_id, message.id)
    await room.play("0 discard 1m")
    assert "South to play" in text_of(room.board)
    assert moves_of(room.panel(south))


async def test_a_failed_send_holds_up_no_move_and_is_made_good(room):
    await room.start()
    await room.rig(QUIET)
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503, times=2)
    await room.play("0 discard 1m", "1 discard 2m")
    assert "discards" not in text_of(room.board)
    await room.wait(2 + 4)
    assert "South discards" in text_of(room.board)


async def test_a_last_settlement_that_was_never_sent_is_sent_after_a_restart(room):
    await room.start()
    await room.restart()
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503)
    await room.end()
    assert "ended early" not in text_of(room.board)
    await room.restart()
    assert "ended early" in text_of(room.board)
    assert "Final scores" in text_of(room.card_in(room.channel))


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_saved_is_not_announced(room):
    await room.start()
    await room.rig(QUIET)
    room.sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'disk full'); END")
    assert "could not save" in refusal(await room.slash(room.people[0], "discard", tile="1m"))
    await room.wait(45 + 45 + 30)
    assert "discards" not in text_of(room.board)
    room.sql("DROP TRIGGER full")
    await room.wait(45)
    await room.play("0 discard 1m")
    assert room.moves() == ["0 discard 1m"]


async def test_an_outage_of_any_length_ends_with_the_last_settlement_shown(room):
    await room.start()
    await room.rig(QUIET)
    room.env.inject_error("*", f"/channels/{room.channel.id}/messages*", status=503, times=None)
    await room.play("0 discard 1m", "1 discard 2m", "2 discard 3m")
    await room.end()
    await room.wait(200)
    room.env.backend.faults.clear()
    await room.wait(15)
    assert "ended early" in text_of(room.board)
    assert "Final scores" in text_of(room.card_in(room.channel))


@pytest.mark.parametrize("code", [50083, 50001], ids=["archived thread", "lost access"])
async def test_a_board_that_was_once_refused_comes_back(room, code):
    await room.start()
    await room.rig(QUIET)
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=403, code=code)
    await room.play("0 discard 1m")
    await room.end()
    assert "ended early" in text_of(room.board)
    assert "Final scores" in text_of(room.card_in(room.channel))


@pytest.mark.logs_errors
async def test_a_damaged_table_is_set_aside_and_frees_its_channel(room):
    await room.start()
    await room.restart(lambda: room.sql("UPDATE tables SET game = 'chess'"))
    assert room.sql("SELECT * FROM messages") == []
    await room.start()
    assert room.is_open


async def test_dms_that_close_in_mid_hand_are_tried_once(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    room.close_dms(east)
    before = sends_to(room, east.user.dm_channel)
    await room.wait(10)
    await room.play("0 discard 1m", "1 discard 2m", "2 discard 3m", "3 discard 4m")
    await room.wait(10)
    assert sends_to(room, east.user.dm_channel) == before + 1
    assert room.messages(room.channel)[-1].content == f"⏰ <@{east.id}>, your move: 35 seconds left."


async def test_a_failed_edit_does_not_bring_its_older_scene_back(room):
    await room.start()
    await room.rig(QUIET)
    host, table_id = room.app.host, room.scene().table_id
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503)
    with edits_held():  # so that the second move is made while the first one's edit is on its way
        for person in room.people[:2]:
            scene = host.tables.scene(table_id, person.id)
            await host.play.move(table_id, person.id, scene.prompt, scene.view.mine.legal[0])
            await asyncio.sleep(0.01)
    await room.delivered()
    assert "discards" not in text_of(room.board)
    await room.wait(2)
    assert "South discards" in text_of(room.board)


async def test_after_the_next_deal_a_settlement_offers_only_what_still_works(room):
    east, _south, west, _ = room.people
    await room.start(people=3, game="jiaoer", hands=3)
    private = (await room.slash(west, "hand")).response
    await room.slash(west, "table leave")
    await room.finish_hand()
    await room.more(east)
    settlements = [room.board, *map(room.panel, room.people[:3]), private]
    await room.wait(15)
    assert room.scene().hand == 2
    board, *panels = (list(buttons_of(each)) for each in settlements)
    assert (board, panels) == (["Who paid what", "Replay", "Seed"], [["Who paid what", "Seed"]] * 4)
    assert not any("⏳" in text_of(each) for each in settlements)


async def test_a_settlement_whose_last_edit_a_restart_has_lost_is_deleted(room):
    await room.start(people=1, game="jiaoer", hands=2)
    await room.finish_hand()
    await room.restart()  # which ends the board's token
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503, times=None)
    await room.wait(15)
    await room.clock.idle()  # or the restart could come before the new board's id is stored
    assert "Next hand" in buttons_of(room.messages(room.channel)[0])
    await room.restart(room.env.backend.faults.clear)
    await room.delivered()
    (board,) = room.messages(room.channel)
    assert "Hand 2/2" in text_of(board)


async def test_an_old_panel_is_still_edited_if_its_dm_will_take_no_new_one(room):
    await room.start()
    await room.rig(QUIET)
    room.close_dms(room.people[1])
    room.clock.time += 3600
    await room.play("0 discard 1m")
    assert moves_of(room.panel(room.people[1]))


async def test_a_button_that_is_not_understood_redraws_a_live_or_a_resting_message(room):
    async def is_redrawn(message):
        before = buttons_of(message)
        room.env.backend.get_message(message.channel_id, message.id).components = []
        assert "out of date" in refusal(await room.press(room.people[0], message, "pz:gone"))
        return buttons_of(message) == before

    await room.start(people=1, game="jiaoer")
    assert await is_redrawn(room.board)
    await room.end()
    await room.restart()
    assert await is_redrawn(room.card_in(room.channel))
