"""Finding an event's tables, and the replay of the hand that has just finished."""

from tests.support.club import Club
from tests.support.messages import buttons_of, refusal, text_of


async def test_an_onlooker_goes_from_the_card_to_a_table_and_its_last_hand_but_not_the_one_in_play(room):
    club, onlooker = Club(room, 2), room.newcomer("Onlooker")
    await club.begin(game="zhuoji", room="two", hands=2)
    (thread,) = club.threads
    page = (await club.press(onlooker, "Watch")).response
    assert page.ephemeral
    assert f"/{thread.id})** · not started\nEast · South" in text_of(page).replace("\u00a0", " ")
    await club.get_ready()
    assert not [label for label in buttons_of(room.board_in(thread)) if "Replay" in label]

    await club.play(hands=1)
    replay = (await room.click(onlooker, room.board_in(thread), "Replay")).response
    assert (replay.ephemeral, "The deal" in text_of(replay)) == (True, True)
    await club.wait(15)
    board = room.board_in(thread)
    assert text_of((await room.click(onlooker, board, "Replay hand 1")).response) == text_of(replay)
    in_play = buttons_of(board)["Replay hand 1"].replace("-1 ", "-2 ")
    assert "finished hand" in refusal(await room.press(onlooker, board, in_play))
    assert "Hand 2/2" in text_of((await club.press(onlooker, "Watch")).response)
