"""Totals from a physical table."""

import csv
import json
from datetime import datetime
from zoneinfo import ZoneInfo

from storage.backups.copying import back_up
from storage.privacy import erasure
from tests.support.evenings import enter_evening
from tests.support.messages import buttons_of, refusal, text_of
from tests.support.room import speak_as
from tests.support.scores import traces

DAY = 86400


async def entered(room, totals="me +12, {South} -4, Grandma -8", by=None, **options):
    mentions = {each.name: f"<@{each.id}>" for each in room.people}
    return await enter_evening(room, by or room.people[0], totals.format_map(mentions), **options)


async def recorded(room, *totals, **options):
    card = await entered(room, *totals, **options)
    await room.click(room.people[1], card, "Confirm")
    return card


async def leaders(room, **options):
    return text_of((await room.slash(room.people[0], "record leaderboard", **options)).response)


def files_of(room, result):
    return {each.filename: room.env.backend.cdn.get(each.url) for each in result.response.attachments}


async def test_only_a_second_player_confirms_and_only_once_even_after_a_restart(room):
    east, south, west, north = room.people
    card = await entered(room, "me +12, {South} -4, {West} 0, Grandma -8")
    confirm, withdraw = buttons_of(card).values()
    assert not card.ephemeral
    assert "East **+12**\nWest **0**\nSouth **−4**\nGrandma (guest) **−8**" in text_of(card)
    assert "No evening counts" in await leaders(room)
    await room.restart()
    assert "someone else" in refusal(await room.press(east, card, confirm))
    for outsider in (north, room.moderator(manage_guild=True)):
        assert "named in this evening" in refusal(await room.press(outsider, card, confirm))
    by_south, by_west = await room.press_at_once((south, card, confirm), (west, card, confirm))
    is_south_first = room.sql("SELECT confirmed_by FROM evenings") == [(south.id,)]
    assert "confirmed already" in refusal(by_west if is_south_first else by_south)
    assert "confirmed already" in refusal(await room.press(east, card, withdraw))
    assert f"Confirmed by {'South' if is_south_first else 'West'}" in text_of(card)
    assert "🥇 East **+12** · 1 evening 👈" in await leaders(room)
    for table in ("ledger", "standings", "ratings"):
        assert room.sql(f"SELECT * FROM {table}") == []


async def test_those_who_can_confirm_are_mentioned_once_and_only_until_one_does(room):
    _east, south, west, _ = room.people
    card = await entered(room, "me +12, {South} -4, {West} 0, Grandma -8")
    await room.restart()
    _card, request = room.messages(room.channel)
    assert request.content.endswith(f"<@{south.id}> <@{west.id}>")
    (post,) = [
        each for each in room.env.http_requests if each.path == f"/channels/{room.channel.id}/messages"
    ]
    assert set(map(int, post.json["allowed_mentions"]["users"])) == {south.id, west.id}
    await room.click(west, card, "Confirm")
    assert [each.id for each in room.messages(room.channel)] == [card.id]


async def test_a_card_says_that_its_evening_lapsed_while_the_bot_was_down(room):
    card = await entered(room)
    room.clock.time += 3 * DAY
    await room.restart(knows_time=True)
    assert ("Lapsed" in text_of(card), buttons_of(card)) == (True, {})


async def test_with_only_guests_any_other_member_confirms(room):
    east, *_, north = room.people
    card = await entered(room, "me +3 Grandma -3")
    assert "any other member can confirm" in text_of(card)
    assert "someone else" in refusal(await room.click(east, card, "Confirm"))
    assert "named in this evening" in refusal(await room.click(north, card, "Withdraw"))
    await room.click(north, card, "Confirm")
    assert "Confirmed by North" in text_of(card)


async def test_an_entry_is_withdrawn_or_lapses_and_few_can_wait(room):
    south = room.people[1]
    cards = [await entered(room, f"me +{n} {{South}} -{n}") for n in range(5)]
    assert "5 entries waiting" in text_of(await entered(room))
    confirm, late = (buttons_of(each)["Confirm"] for each in cards[:2])
    await room.click(south, cards[0], "Withdraw")
    assert "Withdrawn by South" in text_of(cards[0])
    assert "was withdrawn" in refusal(await room.press(south, cards[0], confirm))
    await room.wait(2 * DAY)
    assert all("Nobody confirmed it in time" in text_of(each) and not buttons_of(each) for each in cards[1:])
    assert [each.id for each in room.messages(room.channel)] == [each.id for each in cards]
    assert room.sql("SELECT * FROM messages") == []
    assert "within 48 hours" in refusal(await room.press(south, cards[1], late))
    await room.restart(knows_time=True)
    assert room.sql("SELECT * FROM evening_totals") == []


async def test_an_evening_that_is_entered_twice_gets_a_question(room):
    east, south, *_ = room.people
    await entered(room)
    question = await entered(room, "GRANDMA输8 我输4 {East}赢12", by=south)
    assert "waiting to be confirmed" in text_of(question)
    second = (await room.click(south, question, "The same one")).followups[-1]
    await room.click(south, second, "Confirm")
    assert [each.id for each in room.messages(room.channel) if not each.ephemeral] == [second.id]
    await room.wait(10 * 3600)
    question = await entered(room, days_ago=1)
    assert "recorded already" in text_of(question)
    assert room.sql("SELECT count(*) FROM evenings") == [(1,)]
    yes = buttons_of(question)["Another evening"]
    await room.press_at_once((east, question, yes), (east, question, yes))
    assert room.sql("SELECT count(*) FROM evenings") == [(2,)]


async def test_only_people_in_the_server_are_members(room):
    before, bot, stranger = room.dump(), room.bot.user.id, room.env.create_user("Stranger").id
    assert "is a bot" in text_of(await entered(room, f"me +1 <@{bot}> -1"))
    assert "not in this server" in text_of(await entered(room, f"me +1 <@{stranger}> -1"))
    room.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "Try again" in text_of(await entered(room, "Ann +1 {South} -1"))
    assert room.dump() == before


async def test_undoing_asks_first_and_tells_the_channel(room):
    east, south, west, _ = room.people
    card = await recorded(room)
    await room.restart()
    assert "named in this evening" in refusal(await room.click(west, card, "Undo…"))
    assert "no confirmed evening" in refusal(await room.slash(west, "record undo"))
    question = (await room.slash(south, "record undo")).response
    undo = buttons_of(question)["Undo this evening"]
    assert question.ephemeral
    assert "East **+12**" in await leaders(room)
    await room.press(south, question, undo)
    assert card.id not in [each.id for each in room.messages(room.channel)]
    told = room.messages(room.channel)[-1]
    assert ("Undone by South" in text_of(told), buttons_of(told)) == (True, {})
    assert "undone already" in refusal(await room.press(south, question, undo))
    assert "No evening counts" in await leaders(room, period="all")
    assert "Undone by South" in text_of((await room.slash(east, "record history")).response)


async def test_after_a_week_only_a_manager_undoes_and_a_closed_season_stays(room):
    east, manager = room.people[0], room.moderator(manage_guild=True)
    await recorded(room)
    await room.confirm(manager, "admin season")
    await room.wait(7 * DAY)
    assert "After 7 days" in refusal(await room.slash(east, "record undo"))
    await recorded(room, "me +1 {South} -1")
    page = (await room.slash(manager, "record history")).response
    await room.click(manager, page, "Next page ›")
    question = (await room.click(manager, page, "Undo…")).response
    await room.click(manager, question, "Undo this evening")
    assert "East **+1** · 1 evening" in await leaders(room, period="all")
    board = (await room.slash(east, "record leaderboard")).response
    assert "East **+12**" in text_of((await room.click(east, board, "Season 1, final")).response)


async def test_weeks_follow_the_servers_time_zone(room):
    manager = room.moderator(manage_guild=True)
    await room.slash(manager, "admin defaults", timezone="Beijing")
    here = datetime.fromtimestamp(room.clock.now(), ZoneInfo("Asia/Shanghai"))
    await room.wait(here.replace(hour=1).timestamp() + (7 - here.weekday()) * DAY - room.clock.now())
    await recorded(room, "me +1 {South} -1")  # Monday in Beijing, and still Sunday in UTC
    await recorded(room, "me +20 {South} -20", days_ago=1)
    assert "East **+1** · 1 evening" in await leaders(room, period="week")
    await room.slash(manager, "admin defaults", timezone="UTC")
    assert "East **+21** · 2 evenings" in await leaders(room, period="week")


async def test_a_guest_is_one_person_however_spelt_and_the_board_has_pages(room):
    await recorded(room, "{South} -3 aunt may +3")
    await room.wait(60)
    await recorded(room, "me -11 {South} 0 ＡＵＮＴ  May 2 " + " ".join(f"{each} 1" for each in "abcdefghj"))
    board = (await room.slash(room.people[0], "record leaderboard")).response
    assert "🥇 aunt may (guest) **+5** · 2 evenings" in text_of(board)
    assert "🥈 j (guest) **+1** · 1 evening\n⋯\n#12 East **−11** · 1 evening 👈" in text_of(board)
    assert "#11 South" in text_of((await room.click(room.people[0], board, "Next page ›")).response)


async def test_guests_names_stay_text_in_messages_and_in_the_export(room):
    card = await recorded(room, "{South} +2 **x**[[date a]] -1 a=CMD() -1 ﹦SUM(A) 0")
    assert r"\*\*x\*\*\[\[date a\]\] (guest)" in text_of(card)
    await entered(room)  # and never confirmed
    files = files_of(room, await room.slash(room.moderator(manage_guild=True), "admin export"))
    _heading, *rows = csv.reader(files["evenings.csv"].decode("utf-8-sig").splitlines())
    assert [row[3:] for row in rows[:2]] == [
        [f"id{room.people[1].id}", "South", "2", "East", "South", ""],
        ["guest", "'﹦SUM(A)", "0", "East", "South", ""],
    ]
    assert len(rows) == 4


async def test_someone_who_was_only_named_can_export_and_delete_their_data(room):
    west = room.people[2]
    await recorded(room, "me +5 {South} -2 {West} -3")
    waiting = await entered(room, "me +1 {West} -1")
    data = json.loads(files_of(room, await room.slash(west, "mydata export"))["mydata.json"])
    assert {(each["points"], each["is_confirmed"]) for each in data["evenings"]} == {(-3, 1), (-1, 0)}
    await room.confirm(west, "mydata delete")
    assert waiting.id not in [each.id for each in room.messages(room.channel)]
    assert "Former player **−3**" in text_of((await room.slash(west, "record history")).response)
    assert "Former player" not in await leaders(room)
    await room.restart()
    assert traces(room.path, west.id, "West") == []


async def test_evenings_are_in_a_backup_and_go_with_their_server(room, tmp_path):
    await recorded(room)
    back_up(room.path, tmp_path / "copy.db")
    assert traces(tmp_path / "copy.db", "Grandma")
    await erasure.erase_server(room.app.database, room.guild.id, room.clock.now())
    await room.restart()
    assert traces(room.path, "Grandma", "grandma", room.people[1].id) == []


async def test_the_card_speaks_the_servers_language_and_a_refusal_the_readers(room, monkeypatch):
    await room.slash(room.moderator(manage_guild=True), "admin defaults", language="zh-CN")
    card = await entered(room)
    speak_as(monkeypatch, "zh-TW")
    assert "確認" in refusal(await room.click(room.people[0], card, "确认"))
    await room.click(room.people[1], card, "确认")
    assert "线下牌局 · 已确认" in text_of(card)
