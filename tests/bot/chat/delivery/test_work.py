"""How little a change costs: no message is edited twice, and none is laid out for nothing."""

from bot.chat.delivery.table import screens
from tests.support.hands import CALLS, QUIET
from tests.support.messages import buttons_of, moves_of


def edits(room):
    return [each for each in room.env.http_requests if each.method == "PATCH"]


async def test_a_move_edits_each_message_once_and_sends_only_the_buttons_that_change(room):
    await room.start()
    await room.rig(QUIET)
    await room.play("0 discard 1m")
    waiting = buttons_of(room.panel(room.people[3]))
    room.env.http_requests.clear()
    await room.play("1 discard 2m")
    assert len(edits(room)) == 5
    assert sum("components" in each.json for each in edits(room)) == 2  # the mover's, and the next player's
    assert buttons_of(room.panel(room.people[3])) == waiting
    assert moves_of(room.panel(room.people[2]))


async def test_a_secret_tap_lays_out_and_edits_no_screen_but_its_makers(room, monkeypatch):
    west = room.people[2]
    await room.start(game="jiaoer")
    await room.rig(CALLS)
    await room.play("0 call h", "1 pass", "2 pass", "3 pass", "0 play 3s")
    laid_out, render = [], screens.render_scene

    def counted(scene, *rest):
        laid_out.append(scene.seat)
        return render(scene, *rest)

    monkeypatch.setattr(screens, "render_scene", counted)
    room.env.http_requests.clear()
    await room.click(west.user, room.panel(west), "Don't play")
    assert "✓ Don't play" in buttons_of(room.panel(west))
    assert (laid_out, len(edits(room))) == ([2], 1)
