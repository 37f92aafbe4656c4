from tests.support.hands import QUIET
from tests.support.messages import moves_of

EDIT = 7


async def test_no_first_response_uploads_a_picture_or_leaves_one_to_an_omitted_field(room):
    east, south, *_ = room.people
    await room.start(hands=1)
    await room.rig(QUIET)
    await room.play("0 discard 1m")
    table_id = room.app.host.tables.table_of(east.id)
    await room.press(east.user, room.panel(east), f"pz:{table_id}:cancel")  # the same picture again
    assert room.panel(east).attachments
    hand = (await room.slash(south, "hand")).response
    await room.press(south, hand, next(iter(moves_of(hand).values())))
    assert (hand.ephemeral, len(hand.attachments)) == (True, 1)
    await room.press(east, room.board, f"pz:{table_id}:hand")
    board = await room.slash(east, "table show")
    assert (board.response.ephemeral, len(board.response.attachments), board.followups) == (False, 1, [])
    await room.end()
    stats = await room.slash(east, "stats")
    assert (stats.response.ephemeral, len(stats.response.attachments), stats.followups) == (False, 1, [])
    assert (await room.slash(east, "replay")).response.attachments

    callbacks = [each.json for each in room.env.http_requests if each.path.endswith("/callback")]
    assert len(callbacks) > 10
    for callback in callbacks:
        data = callback.get("data") or {}
        assert not data.get("attachments")
        assert callback["type"] != EDIT or data["attachments"] == []
