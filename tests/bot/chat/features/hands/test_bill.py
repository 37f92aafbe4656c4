import re

from tests.bot.chat.test_preferences import choose
from tests.support.hands import setup
from tests.support.messages import buttons_of, refusal, text_of

# The dealer is dealt seven pairs, two of them chickens.
PAIRS = setup(
    "1133m 5577p 1199s 4s",
    "258m 369p 247s 19m 28s",
    "369m 148p 258s 28m 36s",
    "247m 258p 367s 34p 57s",
    draws="4s",
    pattern_values="low",
)
PATTERN = "win 胡, seven pairs 七对"


async def opened_bill(room):
    """Win a match of one hand, and return its settlement and its bill's items."""
    await room.start(hands=1)
    await room.rig(PAIRS)
    await room.play("0 win")
    settlement = next(each for each in room.messages(room.channel) if "Who paid what" in buttons_of(each))
    page = (await room.click(room.people[1], settlement, "Who paid what")).response
    await room.click(room.people[1], page, "Why?")
    return settlement, page


async def test_a_bill_opens_a_rule_under_its_own_hands_options_and_comes_back(room):
    east, south, *_ = room.people
    _settlement, page = await opened_bill(room)
    bill = text_of(page)
    await room.slash(east, "table open", game="zhuoji", room="classic")
    assert "with no melds, is 10;" in text_of((await room.slash(south, "rules", topic="patterns")).response)
    await room.click(south, page, PATTERN)
    assert page.ephemeral
    assert "with no melds, is 7;" in text_of(page)
    assert "All pungs" not in text_of(page)
    await room.restart()
    await room.click(south, page, "‹ Back to the bill")
    assert text_of(page) == bill
    for label in ("‹ Overview", "Replay", "Review", "Past hands"):
        await room.click(south, page, label)
    assert "East self-drew: seven pairs" in text_of(page)


async def test_a_line_cannot_break_inside_a_tile(room):
    await choose(room, room.people[1], "Plain text")
    _settlement, page = await opened_bill(room)
    assert "1\u00a0bamboo×\u20602" in text_of(page)
    assert not re.search(r"\d[万筒条]", text_of(page))


async def test_a_rule_link_serves_only_those_who_may_read_the_hand(room):
    settlement, page = await opened_bill(room)
    link, before = buttons_of(page)[PATTERN], text_of(settlement)
    stranger = room.newcomer("Stranger")
    assert (await room.press(stranger, settlement, link)).response.ephemeral
    assert text_of(settlement) == before
    in_dm = (await stranger.user.slash("help")).response
    for custom_id in (link, link.removesuffix(" pairs")):
        assert "no such finished hand" in refusal(await room.press(stranger.user, in_dm, custom_id))
    assert "out of date" in refusal(await room.press(stranger, settlement, link.replace("pairs", "silver")))
