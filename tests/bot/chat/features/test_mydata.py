"""Deleting one's data, and the slow work that one person must not be able to keep from the rest."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.club.events import entries
from storage.scores import ledger
from tests.support.club import Club
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.scores import person, played, traces
from tools.standin.process import until


async def test_a_closed_seasons_champion_keeps_the_gold_without_a_name(room):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    where = {"guild_id": room.guild.id, "now": room.clock.now()}
    await played(room.app.database, {east.id: 9, 2: -9}, **where)
    await room.confirm(manager, "admin season")
    await played(room.app.database, {east.id: 1, 2: -1}, **where)
    await room.confirm(east, "mydata delete")
    await room.confirm(manager, "admin season")
    for _rebuilt in range(2):
        first, second = [text_of((await room.slash(east, "leaderboard", season=n)).response) for n in (1, 2)]
        assert "🥇 Former player **+9**" in first
        assert "🥈 P2" in first
        assert "Former player" not in second
        await ledger.rebuild(room.app.database, room.clock.now())


async def test_the_question_says_truly_which_reasons_for_voids_go(room):
    east, database, guild_id = room.people[0], room.app.database, room.guild.id
    for users, reason in [((east.id, 2), "theirs"), ((2, 3), f"ask <@{east.id}>"), ((2, 3), "East saw it")]:
        key = await played(database, dict(zip(users, (1, -1), strict=True)), guild_id=guild_id)
        await ledger.void(database, guild_id, key, person(9), reason, 0)
    question = (await room.slash(east, "mydata delete")).response
    assert "Other reasons stay as a manager typed them, even if your name is in one" in text_of(question)
    await room.click(east, question, "Delete my data")
    assert room.sql("SELECT reason FROM voids") == [("",), ("",), ("East saw it",)]


async def test_deleting_nothing_does_nothing(room):
    east = room.people[0]
    await played(room.app.database, {east.id: 1, 2: -1})
    question = (await room.slash(east, "mydata delete")).response
    button = buttons_of(question)["Delete my data"]
    await room.press(east, question, button)
    await room.wait(60)
    written = room.path.stat().st_mtime_ns, room.dump()
    assert "Nothing is stored" in refusal(await room.press(east, question, button))
    assert "Nothing is stored" in refusal(await room.slash(east, "mydata delete"))
    await room.wait(60)
    assert (room.path.stat().st_mtime_ns, room.dump()) == written


async def test_someone_who_has_left_a_match_can_go_while_it_plays_on(room):
    east, _south, west, _ = room.people
    await room.start(people=3, game="jiaoer")
    await room.slash(west, "table leave")
    assert "still has you in a hand" in refusal(await room.slash(west, "mydata delete"))
    await room.finish_hand()
    await room.wait(15)
    await room.confirm(west, "mydata delete")
    assert "Former player" in text_of((await room.slash(east, "score")).response)
    await room.end()
    await room.restart()
    assert traces(room.path, west.id, "West") == []
    assert room.sql("SELECT user_id < 0 FROM placings ORDER BY place DESC LIMIT 1") == [(1,)]


@pytest.fixture
async def reviewable(room):
    await room.start(people=2, game="jiaoer", hands=1)
    await room.end()
    return room


async def test_a_review_asked_for_25_times_is_worked_out_once(reviewable):
    """Only a review that is worked out counts against the allowance of eight."""
    east = reviewable.people[0]
    card = reviewable.card_in(east.user.dm_channel)
    results = await reviewable.press_at_once(*[(east, card, buttons_of(card)["Review"])] * 13)
    results += [await east.user.slash("review") for _ in range(12)]
    answers = {text_of(each.response or each.followups[0]) for each in results}
    assert len({each for each in answers if "still working" not in each}) == 1


async def test_exports_are_rationed_for_each_person(room):
    east, south, *_ = room.people
    for _ in range(3):
        assert (await room.slash(east, "mydata export")).response.attachments
    assert "Please wait 60 s" in refusal(await room.slash(east, "mydata export"))
    assert (await room.slash(south, "mydata export")).response.attachments
    await room.wait(60)
    assert (await room.slash(east, "mydata export")).response.attachments


async def test_the_question_says_truly_how_long_copies_last(room):
    await played(room.app.database, {room.people[0].id: 1, 2: -1})
    question = text_of((await room.slash(room.people[0], "mydata delete")).response)
    assert "within an hour, and my backups within 30 days" in question
    assert "fingerprint" in question


async def test_someone_who_is_being_added_to_an_event_as_they_confirm_is_still_deleted(room):
    club, east = Club(room), room.people[0]
    await played(room.app.database, {east.id: 1, 2: -1}, guild_id=room.guild.id)
    await club.announce(start="in 10 minutes")
    for other in club.people[1:]:
        await club.press(other, "Check in")
    question, events = (await room.slash(east, "mydata delete")).response, room.bot.services.events
    add = partial(entries.add, person=person(east.id))
    with closing(sqlite3.connect(room.path)) as other:
        other.execute("BEGIN IMMEDIATE")  # so that the addition is still committing
        adding = asyncio.create_task(events.change(room.guild.id, events.in_server(room.guild.id)[0].id, add))
        deleting = asyncio.create_task(room.click(east, question, "Delete my data"))
        await until(lambda: list(room.env.backend.interactions.values())[-1].responded)
    await asyncio.gather(adding, deleting)
    await club.wait(600)
    assert len(room.sql("SELECT * FROM draws")) == 3
    assert [line for line in room.dump() if str(east.id) in line] == []
