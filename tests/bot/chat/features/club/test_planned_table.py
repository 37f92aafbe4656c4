"""A planned table, from its proposal to its next week. It is Friday 15 January, 16:00 in Shanghai."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.reasons import ClubReason
from storage.chat import pings
from storage.chat.models import MOST_PINGS, Ping
from tests.support.hosted import refused
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.planned import Planned
from tests.support.truth import untrue_messages

ZONES = ("America/New_York", "Asia/Shanghai", "Europe/London")


@pytest.fixture
def club(room):
    room.clock.hear_true_time()
    return Planned(room, 5)


def asked(room, channel):
    return {each.id for each in room.app.host.tables.scene(room.app.host.tables.table_in(channel.id)).awaited}


def ids(*people):
    return {each.id for each in people}


async def down_for(club, seconds):
    club.room.clock.time += seconds - 300
    await club.room.restart(knows_time=True)
    await club.settled()


async def test_a_weekly_table_in_three_zones_is_played_for_three_weeks_as_the_clocks_change(room, club):
    club.people = club.people[:3]
    for person, zone in zip(club.people, ZONES, strict=True):
        await room.live_in(person, zone)
    await club.propose(2, start="Mar 6 9am", weekly=True)
    seen = []
    for week in range(3):
        at = club.plan.starts_at
        assert f"<t:{at:.0f}:F>" in text_of(club.card)  # which Discord shows in each reader's zone
        seen.append([f"{datetime.fromtimestamp(at, ZoneInfo(zone)):%d %H:%M}" for zone in ZONES])
        await club.skip_to(at - 900)
        if week == 1:
            await down_for(club, 300)
        assert [len(club.dms(person)) for person in club.people] == [1, 1, 1]
        await club.skip_to(at)
        await club.answer(club.people[0])
        if week == 0:
            await down_for(club, 300)
        for person in club.people[1:]:
            await club.answer(person)
        assert [club.dms(person) for person in club.people] == [[], [], []]
        await club.play()
    assert seen == [
        ["06 09:00", "06 22:00", "06 14:00"],
        ["13 09:00", "13 22:00", "13 14:00"],
        ["20 09:00", "20 21:00", "20 13:00"],
    ]
    played = room.sql("SELECT count(DISTINCT hand_id) FROM ledger WHERE user_id GROUP BY user_id")
    assert played == [(3,)] * 3
    assert ids(*club.plan.seated) == ids(*club.people)
    assert await untrue_messages(room) == []


async def test_a_reserve_takes_the_seat_of_someone_who_is_not_ready_and_a_busy_channel_gets_a_thread(
    room, club
):
    *prompt, late, reserve = club.people
    room.close_dms(prompt[1])
    await club.propose(3, start="in 10 minutes")
    assert "reserve number 1" in text_of((await club.join(reserve)).response)
    assert "You are a reserve" in club.dms(reserve)[0]
    await room.slash(club.organiser, "table open", game="zhuoji")
    await club.wait(600)
    [thread] = club.threads
    assert asked(room, thread) == ids(*prompt, late)
    closed = f"/channels/{prompt[1].user.dm_channel.id}/messages"
    assert sum(each.path == closed for each in room.env.http_requests) <= 2
    for person in prompt:
        await club.answer(person)
    await club.wait(290)
    assert asked(room, thread) == ids(late)
    await club.wait(10)
    assert asked(room, thread) == ids(reserve)
    assert await untrue_messages(room) == []
    await club.answer(reserve)
    assert {
        user_id for (user_id,) in room.sql("SELECT user_id FROM seats JOIN hands USING (table_id)")
    } == ids(*prompt, reserve)
    assert buttons_of(club.card) == {}


async def test_a_table_at_which_nobody_was_ready_says_how_to_plan_another(room, club):
    await club.propose(1, start="in 10 minutes")
    await club.wait(600)
    await club.wait(900)
    [closed] = (text for text in map(text_of, room.messages(room.channel)) if "Nobody was ready" in text)
    assert "/table plan" in closed
    assert "/queue" not in closed


async def test_someone_new_can_take_a_computers_seat_or_a_refused_one_until_the_deal(room, club):
    await club.propose(2, start="in 1 minute")
    await club.wait(60)
    first, second, third, fourth, fifth = club.people
    await club.join(fourth)
    assert {user_id for (user_id,) in room.sql("SELECT user_id FROM pings")} == ids(first, second, third)
    await club.join(fifth)
    assert asked(room, room.channel) == ids(first, second, third, fourth)
    assert "**No, thanks** at the table" in refusal(
        await room.press(third, club.card, f"pz:none:plan:leave:{club.plan.id}")
    )
    await club.answer(third, "No, thanks")
    assert asked(room, room.channel) == ids(first, second, fourth, fifth)
    await club.answer(first)
    await club.wait(600)
    assert [seat.user_id for seat in room.scene().seats if seat.user_id] == [first.id]
    assert "has started" in refusal(await club.join(third))


async def test_moving_it_again_and_again_notifies_nobody_past_the_limit(room, club):
    proposer, guest = club.people[:2]
    await room.live_in(proposer, "Asia/Shanghai")
    await club.propose(1, start="in 5 minutes")
    room.env.http_requests.clear()
    for _ in range(4):
        await club.move("+1 minute")
    assert f"moved to **<t:{club.plan.starts_at:.0f}:F>" in club.notice
    for button in ("Move it…", "Call it off…"):
        assert "Only whoever planned it" in refusal(await club.press(guest, button))
    page = (await club.press(proposer, "Call it off…")).response
    await room.click(proposer, page, "Call it off")
    await club.settled()
    assert "Called off" in club.notice
    assert (buttons_of(club.card), club.dms(guest)) == ({}, [])
    posts = [
        each for each in room.env.http_requests if each.method == "POST" and each.path.endswith("/messages")
    ]
    notified = [
        each
        for each in posts
        if room.audience(each) == guest.id
        or guest.id in map(int, each.json["allowed_mentions"].get("users", ()))
    ]
    assert len(notified) == MOST_PINGS


async def test_taking_a_seat_starts_the_count_of_the_proposers_mentions_again(room, club):
    proposer, guest = club.people[:2]
    await pings.count(room.app.database, "lobby", [Ping(guest.id, proposer.id)], room.clock.now())
    await club.propose(1)
    assert room.sql("SELECT * FROM pings") == []


async def test_a_plan_passes_to_the_first_seat_when_its_proposer_goes(room, club):
    first, second, third, fourth, fifth = club.people
    await club.propose(4)
    await room.confirm(first, "mydata delete")
    await club.settled()
    assert "Planned by South" in text_of(club.card)
    assert "East" not in text_of(club.card)
    [promotion] = room.messages(fifth.user.dm_channel)
    assert "A seat has come free" in text_of(promotion)
    await room.click(fifth.user, promotion, "Can't come")
    room.guild.remove_member(second)
    await club.skip_to(club.plan.starts_at - 900)
    assert (club.plan.proposer.id, ids(*club.plan.people)) == (third.id, ids(third, fourth))
    assert [len(club.dms(each)) for each in club.people] == [0, 0, 1, 1, 0]


async def test_a_late_start_is_put_off_a_missed_week_keeps_its_seats_and_a_lost_channel_ends_it(room, club):
    await room.live_in(club.people[0], "Asia/Shanghai")
    await club.propose(1, weekly=True)
    first = club.plan.starts_at
    await down_for(club, 3600 + 1200)
    assert club.plan.starts_at == room.clock.now() + 600
    assert "has moved to" in club.notice
    await down_for(club, 3 * 3600)
    assert "I was offline" in club.notice
    assert (club.plan.starts_at, len(club.plan.seated)) == (first + 7 * 86400, 2)
    await room.bot.get_channel(room.channel.id).delete()
    await club.wait(1)
    assert room.sql("SELECT stopped_for FROM planned_tables ORDER BY starts_at") == [
        ("missed",),
        ("homeless",),
    ]


async def test_a_person_has_three_plans_at_most_and_others_see_only_those_of_their_channels(room, club):
    proposer, outsider = club.people[:2]
    for _ in range(3):
        await club.propose()
    assert "3 tables here already" in refusal(
        await room.slash(proposer, "table plan", game="jiaoer", start="in 1 hour")
    )
    elsewhere = room.guild.create_text_channel("lobby")
    assert text_of((await outsider.slash(elsewhere, "table plans")).response).count("1/4") == 3
    await room.deny(room.channel, outsider.id, view_channel=True)
    assert "1/4" not in text_of((await outsider.slash(elsewhere, "table plans")).response)


async def test_its_people_are_told_why_its_table_cannot_be_opened(room, club):
    await club.propose(1, start="in 1 minute")
    await room.slash(club.organiser, "table open", game="zhuoji")
    await room.deny(room.channel, room.bot.user.id, create_public_threads=True)
    await club.wait(60)
    assert "Create Public Threads" in club.notice
    await club.wait(600)
    assert "I could not open the table" in text_of(club.card)


async def test_a_persons_limit_of_plans_is_checked_again_when_one_is_confirmed(room, club):
    await club.propose()
    plans, plan = room.bot.services.plans, club.plan
    for its_id in ("second", "third"):
        await plans.create(plan._replace(id=its_id), plan.proposer)
    fourth = plans.create(plan._replace(id="fourth"), plan.proposer)
    assert await refused(fourth) is ClubReason.TOO_MANY_OWN_PLANS


async def test_a_deal_that_computers_begin_at_once_ends_the_call_to_press_ready(room, club):
    room.seeds()  # the next makes a computer the dealer
    await club.propose(start="in 1 minute", game="zhuoji")
    await club.wait(60)
    await club.answer(club.people[0])
    assert room.moves()  # which were committed with the deal
    assert await untrue_messages(room) == []
