import re

import pytest

from bot.games import GAMES
from tests.support.hands import QUIET, setup
from tests.support.messages import buttons_of, refusal, text_of

# Without 9p, seat 0 is ready on 3m and 6m.
NEARLY = setup(
    "45m 456p 111s 789s 22s",
    "258m 369p 347s 19m 28s",
    "369m 147p 258s 28m 39s",
    "147m 258p 369s 37p 47s",
    draws="9p",
)


def answer(result):
    assert result.response.ephemeral
    return text_of(result.response)


async def test_a_hint_in_practice_gives_moves_and_reasons_and_changes_nothing(room):
    east = room.people[0]
    await east.user.slash("practice", game="zhuoji")
    await room.rig(NEARLY)
    hint = answer(await east.user.slash("hint"))
    assert re.search(
        r"Declare 9 dots\*\* · ⭐ best\n.*ready on 3 chars, 6 chars, 8 unseen; adds 10 to a win", hint
    )
    assert len(re.findall(r"\*\* · (⭐ best|about)", hint)) == 3
    assert room.moves() == []
    await room.play("0 discard 9p")
    await room.click(east.user, (await east.user.slash("settings")).response, "简体中文")
    assert not re.search("[a-z]{3}", answer(await east.user.slash("hint")))


async def test_hints_are_off_between_people(room):
    east = room.people[0]
    assert "no table" in refusal(await room.slash(east, "hint"))
    await room.start()
    await room.rig(NEARLY)
    assert "Hints are off" in refusal(await room.slash(east, "hint"))


async def test_a_review_shows_the_reader_their_own_costly_decision_once_the_hand_is_over(room):
    east, south, *_ = room.people
    await room.start()
    await room.rig(NEARLY)
    hand = f"{room.bot.services.host.tables.table_of(east.id)}-1"
    await room.play("0 discard 5p")
    assert "not finished a hand" in refusal(await room.slash(east, "review"))
    assert "no such finished hand" in refusal(await room.slash(east, "review", hand=hand))
    await room.end()

    review = answer(await room.slash(east, "review"))
    assert re.search(
        r"Step 1\*\* cost .* points or more.*You chose: Discard .*(5 dots|5p).*Better: .*(9 dots|9p)",
        review,
        re.DOTALL,
    )
    assert "111" not in answer(await south.user.slash("review", hand=hand.upper()))
    stranger = room.newcomer("Stranger")
    assert "did not play that hand" in refusal(await room.slash(stranger, "review", hand=hand))
    assert [choice["value"] for choice in await east.user.autocomplete("review", "hand", "")] == [hand]
    assert await stranger.user.autocomplete("review", "hand", "") == []


async def test_a_review_leaves_out_what_autoplay_did_even_across_a_restart(room):
    east = room.people[0]
    await room.start()
    await room.rig(NEARLY)
    await room.time_out(east)
    await room.restart()
    await room.end()
    assert room.sql("SELECT DISTINCT is_automatic FROM moves WHERE move LIKE '0 %'") == [(1,)]
    assert "You made no choice of your own" in answer(await room.slash(east, "review"))


@pytest.mark.parametrize("game", GAMES)
async def test_a_review_without_an_id_is_of_ones_own_latest_hand(room, game):
    east, south, *_ = room.people
    hands = []
    for person in (east, south):
        await room.slash(person, "table open", game=game)
        for _seat in range(3):
            await room.slash(person, "table addbot")
        await room.slash(person, "table start")
        hands.append(f"{room.bot.services.host.tables.table_of(person.id)}-1")
        await room.slash(person, "table end")
    assert hands[0] in buttons_of((await room.slash(east, "review")).response)["Replay"]


async def test_the_host_can_allow_hints_and_then_a_panel_has_a_button_for_them(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji")
    assert "Only the host" in refusal(await room.click(south, room.board, "Allow hints"))
    await room.click(east, room.board, "Allow hints")
    for level in ("easy", "normal", "hard"):
        await room.slash(east, "table addbot", level=level)
    assert "hints allowed" in text_of(room.board)
    assert "**Computer 4** · hard" in text_of(room.board)
    await room.slash(east, "table start")
    await room.rig(QUIET)
    await room.click(east.user, room.panel(east), "💡")
    assert "⭐ best" in text_of(room.panel(east))
    assert room.sql("SELECT level FROM seats WHERE user_id IS NULL") == [("easy",), ("normal",), ("hard",)]


async def test_there_is_no_hint_out_of_turn(room):
    await room.start(2, hints=True)
    await room.rig(NEARLY)
    assert "nothing to decide" in refusal(await room.slash(room.people[1], "hint"))
