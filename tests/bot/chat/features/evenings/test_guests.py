"""Choosing an evening's people, and renaming and merging guests."""

from simcord.components import walk_components

from tests.support.evenings import button_for, enter_evening
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.truth import untrue_messages

PEOPLE = "SELECT DISTINCT iif(user_id, user_id, guest_name) FROM evening_totals"


async def sent(room, person, page, label, *values):
    """Press a button, and fill in its form."""
    result = await room.click(person, page, label)
    fields = [each["custom_id"] for each in walk_components(result.modal["components"]) if each["type"] == 4]
    return await person.submit_modal(result, dict(zip(fields, values, strict=True)))


async def recorded(room, totals):
    east, south, *_ = room.people
    card = await enter_evening(room, east, f"{totals} <@{south.id}> 0")
    await room.click(south, card, "Confirm")
    return card


async def guest_page(room, person, name):
    room.clock.time += 10  # for the throttle
    page = (await room.slash(person, "record guests")).response
    await room.click(person, page, f"{name} (guest)")
    return page


async def leaders(room, **options):
    return (await room.slash(room.people[2], "record leaderboard", **options)).response


async def test_no_name_is_stored_until_it_has_been_put_to_the_user(room):
    east, _south, west, north = room.people
    page = (await room.slash(east, "record add", totals="昨晚 我+9 老张-4 west -3 小北 -2")).response
    await room.click(east, page, "New guest: 老张")
    await room.restart()
    await room.click(east, page, "West")  # who has never used the bot
    assert "there twice" in refusal(await room.pick(east, page, west))
    await room.pick(east, page, north)
    assert room.sql(PEOPLE) == []
    await room.click(east, page, "Yesterday")
    assert room.sql("SELECT entered_at - played_at FROM evenings") == [(86400,)]
    assert not (await room.slash(east, "record add", totals="老張 +2 WEST -2")).response.ephemeral
    assert {each for (each,) in room.sql(PEOPLE)} == {east.id, west.id, north.id, "老张"}
    assert room.sql("SELECT * FROM drafts") == []


async def test_with_no_totals_the_players_are_picked_and_their_points_go_in_forms(room):
    east, south, *_ = room.people
    await recorded(room, "me +1 O'Neil -1")
    page = (await room.slash(east, "record add")).response
    await room.pick(east, page, east, south)
    await room.click(east, page, "O'Neil")
    await sent(room, east, page, "Add a guest…", "O’Neil, Ann, Bo, Cy")
    await sent(room, east, page, "Enter the points…", "+12", "输4", "-3", "0", "-1")
    await sent(room, east, page, "Players 6–6…", "4")
    assert "add up to **+8**" in text_of(page)
    card = (await sent(room, east, page, "Players 6–6…", "-4")).followups[-1]
    assert "O'Neil (guest) **−3**\nSouth **−4**\nCy (guest) **−4**" in text_of(card)


async def test_closing_a_pad_warns_if_its_evening_has_been_typed_in(room):
    east, south, *_ = room.people
    await enter_evening(room, east, f"me +3 <@{south.id}> -3")
    chooser = (await room.slash(east, "scorepad", room="two")).response
    await room.pick(east, chooser, east, south)
    card = (await room.click(east, chooser, "Open the scorepad")).followups[-1]
    await room.click(east, card, "East")
    form = await room.press(east, card, button_for(card, "AskForPoints"))
    await east.submit_modal(form, {"0": "+3", "1": "-3"})
    card = (await room.slash(east, "scorepad")).response
    assert "waiting to be confirmed" in text_of((await room.click(east, card, "Close…")).response)


async def test_guests_are_renamed_and_merged_but_a_closed_season_keeps_its_places(room):
    east, _south, _west, north = room.people
    card = await recorded(room, "me -5 老张 +3 小李 +2")
    await recorded(room, "me -4 张叔 +4")
    await room.confirm(room.moderator(manage_guild=True), "admin season")
    assert list(buttons_of(await guest_page(room, north, "老张"))) == ["‹ Guests"]
    page = await guest_page(room, east, "老张")
    assert "are two people" in refusal(await room.click(east, page, "小李 (guest)"))
    merge = buttons_of(page)["张叔 (guest)"]
    assert "who has played with" in refusal(await room.press(north, card, merge))
    await room.press(east, page, merge)
    yes = buttons_of(page)["Merge"]
    await room.press(east, page, yes)
    assert "merged meanwhile" in refusal(await room.press(east, page, yes))
    await sent(room, east, page, "Rename…", "张伯")
    await room.delivered()
    assert "张伯 (guest) **+3**" in text_of(card)
    board = await leaders(room, period="all")
    assert "张伯 (guest) **+7** · 2 evenings" in text_of(board)
    closed = text_of((await room.click(room.people[2], board, "Season 1, final")).response)
    assert "🥇 张伯 (guest) **+4** · 1 evening\n🥈 张伯 (guest) **+3**" in closed


async def test_a_guest_becomes_a_member_only_if_they_agree_and_an_open_pad_follows(room):
    east, south, west, north = room.people
    await recorded(room, "me -5 老张 +5")
    chooser = (await room.slash(east, "scorepad", room="two")).response
    await room.click(east, chooser, "老张")
    await room.click(east, chooser, "Open the scorepad")
    page = await guest_page(room, east, "老张")
    assert "are two people" in refusal(await room.pick(east, page, south))
    for answer in ("No", "That is me…"):
        page = await guest_page(room, east, "老张")
        await room.pick(east, page, west)
        await room.click(east, page, "Ask them")
        await room.restart()
        request = room.messages(room.channel)[-1]
        assert request.content.endswith(f"<@{west.id}>")
        assert "to answer" in refusal(await room.click(north, request, answer))
        question = (await room.click(west, request, answer)).response
        assert "老张 (guest) **+5**" in text_of(await leaders(room))
    await room.click(west, question, "Make them mine")
    assert "West **+5**" in text_of(await leaders(room))
    assert room.sql("SELECT user_id FROM scorepad_players ORDER BY seat") == [(east.id,), (west.id,)]
    assert room.sql("SELECT * FROM guest_offers") == await untrue_messages(room) == []


async def offered(room):
    """Ask West whether a guest is them, and return the request."""
    east, _south, west, _north = room.people
    await recorded(room, "me -5 老张 +5")
    page = await guest_page(room, east, "老张")
    await room.pick(east, page, west)
    await room.click(east, page, "Ask them")
    await room.delivered()
    return room.messages(room.channel)[-1]


async def test_a_declined_request_goes_even_if_the_answer_to_no_is_refused(room):
    request = await offered(room)
    room.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=2)
    assert "did not take my answer" in refusal(await room.click(room.people[2], request, "No"))
    await room.delivered()
    assert room.sql("SELECT * FROM guest_offers") == []
    assert request.id not in [each.id for each in room.messages(room.channel)]


async def test_a_yes_that_is_saved_is_not_reported_as_failed_when_the_disk_then_fills(room):
    east, south, west, _north = room.people
    request = await offered(room)
    card = await enter_evening(room, east, f"me +1 <@{south.id}> -1")
    await room.delivered()
    room.sql("CREATE TRIGGER full BEFORE DELETE ON pings BEGIN SELECT raise(ABORT, 'disk full'); END")
    assert not (await room.click(south, card, "Confirm")).followups
    question = (await room.click(west, request, "That is me…")).response
    await room.click(west, question, "Make them mine")
    assert "yours now" in text_of(question)
    assert sorted(room.sql("SELECT user_id FROM pings")) == sorted([(south.id,), (west.id,)])


async def test_a_rename_in_a_thread_is_not_reported_as_failed_when_the_disk_then_fills(room):
    east, thread = room.people[0], await room.thread()
    card = await recorded(room, "me -5 老张 +5")
    page = (await east.slash(thread, "record guests")).response
    await room.click(east, page, "老张 (guest)")
    room.sql("CREATE TRIGGER full BEFORE INSERT ON threads BEGIN SELECT raise(ABORT, 'disk full'); END")
    await sent(room, east, page, "Rename…", "张伯")
    await room.delivered()
    assert "张伯" in text_of(page)
    assert "张伯 (guest) **+5**" in text_of(card)
