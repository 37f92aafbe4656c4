import re

from tests.bot.chat.features.hands.test_bill import PAIRS
from tests.support.messages import buttons_of, refusal, text_of


async def test_a_player_with_no_hands_is_named(room):
    east, _south, west, _ = room.people
    await room.start(people=2)
    await room.end()
    page = (await room.slash(east, "history", player=west)).response
    assert f"<@{west.id}> has not finished a hand here yet." in text_of(page)


async def test_a_replay_leads_back_to_the_list_that_it_came_from(room):
    east, south, *_ = room.people
    for people in (2, 1):
        await room.start(people, "jiaoer")
        await room.end()
    page = (await room.slash(east, "history", player=south)).response
    listed = text_of(page)
    assert "2" not in buttons_of(page)
    for label in ("1", "Next ›", "The end", "Past hands"):
        await room.click(east, page, label)
    assert text_of(page) == listed


async def test_filters_narrow_the_list_and_outlast_a_replay(room):
    east, south, *_ = room.people
    await room.start(hands=1)
    await room.rig(PAIRS)
    await room.play("0 win")
    await room.start(1, "jiaoer")
    await room.end()

    def count(page):
        return sum(label.isdigit() for label in buttons_of(page))

    page = (await room.slash(south, "history")).response
    counts = [count(page)]
    for label in ("Mine", "Won", "Mine", "All games ⇄", "1", "Past hands"):
        await room.click(south, page, label)
        counts.append(count(page))
    assert counts == [2, 1, 0, 2, 1, 0, 1]
    won = (await room.slash(east, "history", game="zhuoji", won=True)).response
    assert (count(won), "East self-drew" in text_of(won)) == (1, True)
    (offered,) = await south.autocomplete(room.channel, "replay", "hand", "east self")
    assert re.fullmatch(r"1 minute ago · East self-drew: seven pairs.* \+\d+ · Hand 1", offered["name"])
    assert "out of date" in refusal(await room.press(east, won, "pz:none:page:history:0 0/chess/all"))
