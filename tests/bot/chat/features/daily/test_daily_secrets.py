"""Play a day twice, with other deals and other results in the same totals.

All that the channel is sent must be the same both times, and so must all that someone can get who has not
played yet, or who has played only the first deal. That one deal is the same on both days.
"""

import json
import re

from bot.present.daily import buttons
from bot.present.daily.buttons import day_fields
from bot.present.hands.buttons import ReplayHand, ReviewHand, SendRecord, ShowBill
from bot.present.table.buttons import ShowMore, ShowSeed
from bot.present.table.scores import ChooseHand
from rules.chance import commitment
from rules.daily import DEALS
from storage.tables.records import finished_records
from tests.support.daily import deals
from tests.support.messages import text_of

DAY = 86400
GAME = "jiaoer"


async def all_that_can_be_had(room, daily, watcher, key, table_id, numbers):
    """Use every command and forged button that tells of hands, and return what was sent."""
    card, day = await daily.card(watcher), day_fields(key)
    hand, rival = f"{table_id}-1", room.people[0]
    presses = [
        *(kind(*day) for kind in (buttons.ShowDay, buttons.ShowWeek, buttons.ShowDaySeeds)),
        *(buttons.ShowDeal(*day, number, page) for number in numbers for page in (0, 1)),
        *(buttons.Compare(*day, numbers[0], each) for each in (0, rival.id)),
        *(kind(hand) for kind in (ReplayHand, ReviewHand, SendRecord)),
        *(kind(table_id, 1) for kind in (ShowBill, ShowSeed)),
        ChooseHand(table_id, 2, is_review=False),
        *(kind(table_id) for kind in (ShowMore, buttons.PlayByDm, buttons.AskToGiveUp)),
    ]
    for press in presses:
        await daily.press_id(watcher, card, str(press))
    commands = [(name, {"hand": hand}) for name in ("replay", "verify", "review")]
    commands += [
        ("history", {"player": rival}),
        ("stats", {"player": rival}),
        ("leaderboard", {}),
        ("score", {}),
    ]
    for name, options in commands:
        room.clock.time += 1
        await room.slash(watcher, name, **options)
    files = [*(await room.slash(watcher, "admin export")).response.attachments]
    return [room.env.backend.cdn.get(each.url) for each in files]


async def play(room, daily, watcher, chosen, gives_up):
    """Return what the channel and the watcher were sent, with what differs by chance made the same."""
    east, key = room.people[0], await daily.deal(GAME, chosen)
    room.env.http_requests.clear()
    await room.slash(watcher, "admin daily")
    for number in range(1, DEALS + 1):
        await daily.play(east, key, count=1, **{"choose": None} if number == gives_up else {})
    await daily.press_id(east, await daily.card(east), str(buttons.ShareDay(*day_fields(key))))
    ((table_id,),) = room.sql("SELECT table_id FROM hands WHERE finished_at ORDER BY id DESC LIMIT 1")
    files = await all_that_can_be_had(room, daily, watcher, key, table_id, (1, 2, 3))
    await daily.play(watcher, key, count=1)
    files += await all_that_can_be_had(room, daily, watcher, key, table_id, (2, 3))
    await room.slash(watcher, "admin daily", post=False)
    await room.delivered()

    ids = "|".join(each for (each,) in room.sql("SELECT id FROM tables"))
    sent = [
        (room.audience(each), json.dumps(each.json))
        for each in room.env.http_requests
        if room.audience(each) != east.id
    ]
    assert not any(deal.seed.hex() in body for deal in chosen for _who, body in sent)
    assert all(any(commitment(deal.seed) in body for _who, body in sent) for deal in chosen)
    room.sql("DELETE FROM daily_attempts")
    room.sql("DELETE FROM daily_deals")
    room.sql("DELETE FROM daily_days")
    await room.skip(300)  # for the allowance of exports
    plain = sorted(re.sub(rf"{ids}|\d{{17,}}|[0-9a-f]{{25,64}}", "_", f"{who} {body}") for who, body in sent)
    return plain, files


async def test_nothing_that_someone_can_get_depends_on_a_deal_that_they_have_not_finished(room, daily):
    watcher, (first, second, third) = room.moderator(manage_guild=True), deals(GAME)
    one = await play(room, daily, watcher, (first, second, third), gives_up=2)
    two = await play(room, daily, watcher, (first, deals(GAME, 600)[0], deals(GAME, 600)[1]), gives_up=3)
    assert len(one[0]) > 60
    assert one == two


async def test_the_deals_open_to_all_and_verify_once_nobody_can_still_play_them(room, daily):
    east, south, west = room.people[:3]
    key = await daily.deal(GAME)
    await daily.play(east, key)
    await daily.play(south, key, count=1)
    look, seeds = (
        str(each) for each in (buttons.ShowDeal(*day_fields(key), 3), buttons.ShowDaySeeds(*day_fields(key)))
    )

    async def is_open():
        card = await daily.card(west)
        shown = (
            text_of(await daily.press_id(west, card, seeds)),
            text_of(await daily.press_id(west, card, look)),
        )
        assert (deals(GAME)[2].seed.hex() in shown[0]) == ("East" in shown[1]) == ("✓" in shown[0])
        return "East" in shown[1]

    await room.skip(DAY)
    assert not await is_open()
    assert list(finished_records(room.path, now=room.clock.now())) == []
    await room.restart(clock_ahead=30 * DAY)  # and nothing says that the clock is wrong
    assert not await is_open()
    await room.restart(knows_time=True)
    await daily.play(south, key, count=2, choose=None)
    assert await is_open()
    assert len(list(finished_records(room.path, now=room.clock.now() + DAY))) == DEALS + 1
    assert "✓" in text_of((await room.slash(east, "verify")).response)

    room.sql("UPDATE daily_deals SET coach_points = coach_points + 1 WHERE number = 2")
    assert "✗" in text_of(await daily.press_id(west, await daily.card(west), seeds))
