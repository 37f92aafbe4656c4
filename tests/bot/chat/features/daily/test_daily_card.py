"""What a channel sees of the daily deal: the card that is posted each day, and shared scores."""

from bot.present.daily.buttons import ShowDay, day_fields
from rules.daily import DEALS, PAR, TOP
from tests.support.daily import id_of
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.room import speak_as

DAY = 86400


async def posted(room):
    await room.clock.idle()
    await room.delivered()
    (card,) = room.messages(room.channel)
    return card


async def test_the_card_is_posted_each_day_and_rests_after_a_week_with_no_players(room, daily):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    assert "not being posted" in refusal(await room.slash(manager, "admin daily", post=False))
    for _ in range(2):
        await room.slash(manager, "admin daily", game="jiaoer")
    first, key = await posted(room), await daily.deal()
    await daily.play(east, key, count=DEALS - 1)
    await daily.finish(east, await daily.press(east, first, "PlayDay"))
    assert f"East\xa0**{DEALS * PAR}**" in text_of(await posted(room))
    await room.restart()
    assert (await posted(room)).id == first.id

    await room.skip(DAY)
    second = await posted(room)
    assert (second.id != first.id, "Yesterday: 🥇\xa0East" in text_of(second)) == (True, True)
    await room.skip(6 * DAY)
    last = await posted(room)
    assert "Jan 22" in text_of(last)
    await room.skip(DAY)
    await room.restart()
    await room.skip(30 * DAY)
    assert ((await posted(room)).id, "resting" in text_of(last)) == (last.id, True)
    assert not room.bot.reconciler._subjects

    await daily.deal()
    await daily.press(east, last, "PlayDay")
    assert "1 still playing" in text_of(await posted(room))
    sent = [each.json for each in room.env.http_requests if each.path.endswith(f"{room.channel.id}/messages")]
    assert [each["allowed_mentions"] for each in sent] == [{"parse": []}] * 4
    await room.slash(manager, "admin daily", post=False)
    await room.delivered()
    assert room.messages(room.channel) == []


async def test_play_on_a_public_card_first_offers_what_was_left_unfinished_yesterday(room, daily):
    east, key = room.people[0], await daily.deal()
    await daily.play(east, key, count=1)
    await room.slash(room.moderator(manage_guild=True), "admin daily", game="jiaoer")
    await room.skip(DAY)
    own = await daily.press(east, await posted(room), "PlayDay")
    assert own.ephemeral
    assert list(buttons_of(own))[:2] == ["Finish Fri: Jiao Er 叫二", "Play"]


async def test_a_score_is_shared_once_as_a_total_and_only_where_its_person_can_write(
    room, daily, monkeypatch
):
    east, south, key = *room.people[:2], await daily.deal()
    await daily.play(east, key)
    speak_as(monkeypatch, "zh-CN")
    page = await daily.press(east, await daily.card(east), "ShowDay", game="jiaoer")
    share = id_of(page, "ShareDay")
    assert "先把那天的牌打完" in refusal(await room.press(south, await daily.card(south), share))
    await room.press_at_once((east, page, share), (east, page, share))
    (shared,) = room.messages(room.channel)
    assert text_of(shared).splitlines() == [
        "每日一局 · 1月15日周五",
        f"**East** · 叫二 · **{DEALS * PAR}**/{DEALS * TOP}",
        "🟨🟨🟨🟨🟨⬜⬜⬜⬜⬜",
        "和教练打平",
    ]
    assert "第 1/3 局" in text_of(await daily.press(south, shared, "PlayDay"))
    await daily.play(south, key, choose=None)
    await room.deny(room.channel, south.id, send_messages=True)
    assert "能发言的频道" in refusal(await room.press(south, shared, share))


async def test_a_day_that_closed_before_it_was_finished_can_be_shared(room, daily):
    east, key = room.people[0], await daily.deal()
    await daily.play(east, key, count=1)
    await room.skip(2 * DAY)
    page = await daily.press_id(east, await daily.card(east), str(ShowDay(*day_fields(key))))
    assert f"**{PAR}**/{DEALS * TOP}" in text_of(await daily.press(east, page, "ShareDay"))


async def test_a_score_does_not_count_as_shared_until_it_is_posted(room, daily):
    east, key = room.people[0], await daily.deal()
    await daily.play(east, key)
    async with room.app.daily.sharing(key, east.id):
        assert room.sql("SELECT is_shared FROM daily_attempts") == [(0,)]  # as a crash would leave it
    assert room.sql("SELECT is_shared FROM daily_attempts") == [(1,)]
