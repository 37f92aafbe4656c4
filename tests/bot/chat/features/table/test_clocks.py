import pytest

from tests.support.hands import CLAIMS, QUIET
from tests.support.messages import buttons_of, moves_of, refusal, text_of


@pytest.mark.parametrize(
    ("pace", "seconds", "bank"), [("fast", 20, 15), ("normal", 45, 30), ("relaxed", 120, 60)]
)
async def test_a_timeout_discards_the_drawn_tile(room, pace, seconds, bank):
    await room.start(pace=pace)
    await room.rig(QUIET)
    assert f"<t:{room.clock.now() + seconds:.0f}:R>" in text_of(room.board)
    await room.wait(seconds + bank - 1)
    assert room.moves() == []
    await room.wait(1)
    assert room.moves() == ["0 discard 5m"]


async def others_play(room):
    for seat in (1, 2, 3):
        await room.play(f"{seat} {next(iter(moves_of(room.panel(room.people[seat]))))}")
        while asked := [each for each in room.asked() if "pass" in moves_of(room.panel(each))]:
            await room.play(f"{room.people.index(asked[0])} pass")


async def test_two_timeouts_in_a_row_hand_over_until_the_player_acts(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    old = moves_of(room.panel(east))["discard 1m"]
    await room.wait(45 + 30)
    await others_play(room)
    assert "autoplay" not in text_of(room.board)
    await room.wait(45)
    assert "autoplay 托管" in text_of(room.board)
    assert "Autoplay (托管) is playing for you" in refusal(await room.press(east.user, room.panel(east), old))

    await room.restart()
    await others_play(room)
    await room.wait(1.5)
    assert room.moves()[-1].startswith("0 discard")
    await others_play(room)
    await room.play("0 discard 9s")
    assert "autoplay" not in text_of(room.board)


async def test_a_move_between_timeouts_starts_the_count_again(room):
    await room.start()
    await room.rig(QUIET)
    await room.wait(45 + 30)
    await others_play(room)
    await room.play("0 discard 9s")
    await others_play(room)
    await room.wait(45)
    assert room.moves()[-1].startswith("0 discard")
    assert "autoplay" not in text_of(room.board)


async def test_autoplay_is_switched_by_command_or_button_and_buys_no_time(room):
    east = room.people[0]
    await room.start()
    await room.rig(QUIET)
    await room.wait(40)
    await east.user.slash("auto")
    await room.click(east.user, room.panel(east), "I'm back")
    assert "Autoplay" in buttons_of(await room.more(east))
    await room.wait(4 + 30)
    assert room.moves() == []
    await room.wait(1)
    assert room.moves() == ["0 discard 5m"]


async def test_timeouts_on_secret_questions_win_and_do_not_show(room):
    await room.start()
    await room.rig(CLAIMS)
    await room.wait(45)
    await room.play("0 discard 5m", "1 pass")
    await room.wait(19)
    await room.clock.tick()
    await room.env.settle()
    assert room.moves()[-1] == "2 win"
    assert "is playing for you" in text_of(room.panel(room.people[2]))
    assert "autoplay" not in text_of(room.board)


async def test_a_restart_gives_the_clock_back(room):
    await room.start()
    await room.rig(QUIET)
    await room.wait(44)
    await room.restart()
    await room.wait(44 + 30)
    assert room.moves() == []


async def test_a_slow_player_gets_one_nudge_which_is_then_removed(room):
    dm = room.people[0].user.dm_channel
    await room.start()
    await room.rig(QUIET)
    await room.wait(40)
    assert [message.content for message in room.messages(dm)] == ["", "⏰ Your move: 35 seconds left."]
    await room.play("0 discard 1m")
    assert len(room.messages(dm)) == 1
