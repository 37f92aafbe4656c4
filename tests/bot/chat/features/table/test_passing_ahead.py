"""Passing before being asked, and what a panel says of a move that is about to be made for its reader."""

from simcord.components import walk_components

from tests.support.hands import CALLS, QUIET, setup
from tests.support.messages import buttons_of, moves_of, refusal, text_of

PAIRS = setup(
    "147m 258p 369s 19m 19p",
    "77p 22m 58m 49p 1456s 9s",
    "234m 678m 345p 12s 78s",
    "13m 456m 789m 12p 35s 9s",
    draws="7p 8s",
)


def last_row(message):
    return [each["custom_id"] for each in walk_components(message.components[-1:]) if each["type"] == 2]


async def test_a_pair_is_declined_in_a_row_that_stays_where_it_is_when_the_turn_comes(room):
    south = room.people[1]
    await room.start()
    await room.rig(PAIRS)
    await room.click(south.user, room.panel(south), "Skip")
    assert "Tap a pair that you will not pung" in text_of(room.panel(south))
    await room.click(south.user, room.panel(south), "7do")
    assert "✓ You will not pung 7 dots." in text_of(room.panel(south))
    row = last_row(room.panel(south))
    assert [each.rpartition(":")[2] for each in row] == ["2mx2", "7px2"]
    await room.play("0 discard 7p")
    assert room.moves() == ["0 discard 7p", "1 pass"]
    assert (last_row(room.panel(south)), "discard 8s" in moves_of(room.panel(south))) == (row, True)


async def test_dont_play_works_before_ones_turn_by_button_and_by_command(room):
    _east, south, west, north = room.people
    await room.start(game="jiaoer")
    await room.rig(CALLS)
    await room.play("0 call h", "1 pass", "2 pass", "3 pass", "0 play 3s")
    assert "Not beating 3? Pass now." in text_of(room.panel(west))
    stale, board = buttons_of(room.panel(north))["Don't play"], text_of(room.board)
    await room.click(west.user, room.panel(west), "Don't play")
    assert "✓ You will pass on 3." in text_of(room.panel(west))
    await room.click(west.user, room.panel(west), "✓ Don't play")
    assert "Pass now" in text_of(room.panel(west))
    assert "✓ You will pass on 3." in text_of((await room.slash(west, "pass")).response)
    assert text_of(room.board) == board
    await room.slash(south, "play", cards="4")
    assert "Beat 4?" in text_of(room.panel(west))
    assert "Play has moved on" in refusal(await room.press(north.user, room.panel(north), stale))


async def test_a_panel_that_a_shortcut_is_about_to_answer_says_so_and_does_not_ask(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    question = text_of(room.panel(east))
    await room.click(east.user, await room.more(east), "Auto-drop")
    told = text_of(room.panel(east))
    assert "Playing for you: **Discard 5 chars**" in told
    assert ("⏳" in question, "⏳" in told) == (True, False)
