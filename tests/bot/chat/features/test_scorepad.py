"""/scorepad through its real buttons."""

import json

from bot.clock.clock import DAY
from bot.scorepad.questions import Setting
from bot.simulation.invariants import seed_for
from storage.privacy import exports
from storage.scorepads.models import IDLE_DAYS, MOST_IN_CHANNEL
from tests.support.evenings import enter_evening
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.scorepad import PadRoom, dealt
from tests.support.truth import untrue_messages

BAO = ("East", "Bao 包", "East")


async def test_an_evening_from_opening_to_its_record(room):
    table, (east, south, west, _north) = PadRoom(room), room.people
    await table.open(members=(east, south, west), guests="外婆")
    hand = dealt("zhuoji", seed_for(0, 1), {}, setting=Setting({}))
    await table.enter(south, hand)
    assert (await table.pad()).scores == list(hand.outcome.scores)
    assert "Hand 1, entered by South" in text_of(table.card)

    await room.restart()
    asked = await table.press(west, table.card, "AskForPoints")
    assert "add up to **+1**" in refusal(await table.fill(west, asked, "+4", "-1", "-1", "-1"))
    await table.fill(west, await table.press(west, table.card, "AskForPoints"), "赢3", "-1", "－１", "输 1")
    assert "Who deals hand 3?" in text_of(table.card)
    assert await untrue_messages(room) == []

    card, totals = (
        table.card,
        [each + more for each, more in zip(hand.outcome.scores, (3, -1, -1, -1), strict=True)],
    )
    await table.tap(east, "Close…", "Close and record")
    assert "Closed by East" in text_of(card)
    assert (buttons_of(card), room.sql("SELECT * FROM scorepad_hands")) == ({}, [])
    evening = next(each for each in room.messages(room.channel) if "Confirm" in buttons_of(each))
    await room.click(south, evening, "Confirm")
    recorded = room.sql(
        "SELECT user_id, points FROM evening_totals JOIN evenings ON id = evening_id WHERE confirmed_by"
    )
    assert dict(recorded) == dict(zip((east.id, south.id, west.id, 0), totals, strict=True))


async def test_a_fifth_chicken_is_refused_in_words_and_back_goes_back(room):
    table, east = PadRoom(room), room.people[0]
    await table.open()
    page = await table.tap(
        east, "East", "Self-draw 自摸", "Plain hand 平胡", "Nobody", "The wall was empty", "West", "3"
    )
    asked = buttons_of(page)
    await room.restart()
    await table.tap(east, "2", page=page)
    assert "That would be a fifth 1" in text_of(page)
    assert buttons_of(page) == asked
    await table.tap(east, "‹ Back", "1", "2", "Nobody else has any", "Save the hand", page=page)
    assert (await table.pad()).scores == [18, -5, -8, -5]


async def test_two_people_do_not_double_a_hand(room):
    table, (east, south, west, north) = PadRoom(room), room.people
    await table.open("jiaoer")
    pages = {each: await table.tap(each, *BAO) for each in (east, south)}
    slow = await table.tap(west, "East")
    await room.press_at_once(
        *((each, page, buttons_of(page)["Save the hand"]) for each, page in pages.items())
    )
    await room.delivered()
    assert (await table.pad()).scores == [12, -4, -4, -4]
    assert sum("entered already" in text_of(page) for page in pages.values()) == 1
    assert "entered already" in text_of(await table.tap(west, "Bao 包", page=slow))
    late = await table.tap(north, *BAO)
    assert "just entered the same points" in text_of(late)
    assert "Save as another" in buttons_of(late)


async def test_a_hand_is_corrected_and_undone_by_those_at_the_table(room):
    table, (east, south, *_), stranger = PadRoom(room), room.people, room.newcomer("Stranger")
    await table.open("jiaoer")
    await table.tap(east, *BAO, "Save the hand")
    for label in ("East", "Type points…", "Close…"):
        assert "Only the members at this table" in refusal(await room.click(stranger, table.card, label))
    bill = await table.tap(stranger, "Bills")
    assert list(buttons_of(bill)) == ["Why?"]
    assert "**4** from each player: Bao" in text_of(await table.tap(stranger, "Why?", page=bill))

    await table.tap(south, "Bills", "Correct", "‹ Back", "South", "Save the hand")
    assert (await table.pad()).scores == [-12, 4, 4, 4]
    assert "corrected by South" in text_of(table.card)
    question = await table.tap(east, "Bills", "Undo…")
    undo = buttons_of(question)["Undo this hand"]
    assert "Only the members" in refusal(await room.press(stranger, question, undo))
    await room.press(east, question, undo)
    assert "corrected or undone" in refusal(await room.press(east, question, undo))
    assert "East undid hand 1." in text_of(table.card)
    assert (await table.pad()).hands == ()


async def test_guests_are_never_members_or_too_many_and_are_offered_again(room):
    table, (east, south, *_) = PadRoom(room), room.people
    await enter_evening(room, south, "me +1, 老张 -1")
    page = (await room.slash(east, "scorepad", room="three")).response
    for typed, why in {
        "south": "could be a member",
        "甲 乙 丙": "would be 4 players",
        "12": "no digits",
    }.items():
        assert why in refusal(await table.fill(east, await table.press(east, page, "AskForGuests"), typed))
    await table.fill(east, await table.press(east, page, "AskForGuests"), "Auntie May, Bob")
    await table.tap(east, "✕ Bob", "老张", "Open the scorepad", page=page)
    assert [each.name for each in (await table.pad()).players] == ["East", "Auntie May", "老张"]


async def test_the_limits_and_the_lapse(room):
    table, fifth = PadRoom(room), room.newcomer("Fifth")
    for each in room.people[:MOST_IN_CHANNEL]:
        await table.open(options={"players": 2}, members=[each], guests="Guest", dealer=None)
    assert "open in this channel" in refusal(await room.slash(room.people[0], "scorepad", game="jiaoer"))
    assert "which is the limit" in refusal(await room.slash(fifth, "scorepad", game="jiaoer"))
    card = (await room.slash(room.people[0], "scorepad")).response
    assert (card.ephemeral, len(room.messages(room.channel))) == (False, MOST_IN_CHANNEL)
    old = buttons_of(card)["East"]

    room.clock.hear_true_time()
    await room.skip(IDLE_DAYS * DAY)
    await room.delivered()
    assert ("so it has closed" in text_of(card), buttons_of(card)) == (True, {})
    assert "is closed" in refusal(await room.press(room.people[0], card, old))
    await room.skip(DAY)
    await room.clock.idle()
    assert room.sql("SELECT * FROM scorepads") == []


async def test_deleting_ones_data_leaves_the_others_their_pad(room):
    table, (east, south, *_) = PadRoom(room), room.people
    await table.open("jiaoer")
    await table.tap(south, *BAO, "Save the hand")
    exported = json.loads(await exports.personal(room.app.database, south.id))
    assert [(each["points"], each["is_entered_by_you"]) for each in exported["scorepad_hands"]] == [(-4, 1)]
    await room.confirm(south, "mydata delete")
    await room.delivered()
    assert "South" not in text_of(table.card)
    assert "entered by Former player" in text_of(table.card)
    assert list(buttons_of(await table.tap(east, "Close…"))) == ["Close without recording"]
