import csv
import io
import json
import zipfile

import discord
import pytest
from PIL import Image
from simcord.backend import serializers

from bot.games import GAMES
from bot.present.hands.history import LISTED
from bot.present.text.markup import signed, signed_total
from bot.replays import replayed, verified
from storage.privacy.left_servers import KEPT_DAYS
from tests.support.messages import alt_of, buttons_of, refusal, text_of
from tests.support.scores import played, traces

DAY = 86400
ABANDON = "UPDATE tables SET status = 'closed', closed_at = 1, closed_for = 'damaged' WHERE closed_at IS NULL"


@pytest.fixture
def manager(room):
    return room.moderator(manage_guild=True)


async def finish(room, game="zhuoji", people=2):
    """A match that is ended early, in its first hand. Returns the hand's id and each seat's points."""
    await room.start(people, game)
    await room.end()
    ((row_id, table_id),) = room.sql("SELECT id, table_id FROM hands ORDER BY id DESC LIMIT 1")
    return f"{table_id}-1", [
        each for (each,) in room.sql("SELECT points FROM ledger WHERE hand_id = ? ORDER BY seat", row_id)
    ]


async def said(room, person, command, /, **options):
    return text_of((await room.slash(person, command, **options)).response)


def files_of(room, result):
    messages = [result.response, *result.followups]
    assert all(message.ephemeral for message in messages if message)
    return {
        each.filename: room.env.backend.cdn.get(each.url)
        for message in messages
        if message
        for each in message.attachments
    }


async def test_the_leaderboard_turns_privately_and_marks_the_reader(room):
    east, database = room.people[0], room.bot.services.database
    for user in range(1, 13):
        await played(database, {user: user, east.id: -user}, guild_id=room.guild.id, now=room.clock.now())
    public = (await room.slash(east, "leaderboard", period="week")).response
    assert not public.ephemeral
    assert "🥇 P12 **+12**" in text_of(public)
    assert "#13 East" in text_of(public)
    assert "**−78** · 12 hands · 0 wins 👈" in text_of(public)
    page = (await room.click(room.people[1], public, "Next page ›")).response
    assert page.ephemeral
    assert "#11 P2 **+2**" in text_of(page)
    assert "👈" not in text_of(page)
    await room.click(room.people[1], page, "By rating")
    assert "1 match · provisional" in text_of(page)
    assert "in season 1" in refusal(await room.slash(east, "leaderboard", season=2))
    for forged in ("leaders:zhuoji year points 0 0", "history:0 -1", "replay:x y", "leaders:"):
        assert "out of date" in refusal(await room.press(east, public, f"pz:none:page:{forged}"))


async def test_a_match_ended_early_is_rated_and_shows_in_the_stats(room):
    east, south, west, _ = room.people
    totals = {game: (await finish(room, game))[1][1] for game in GAMES}
    message = (await room.slash(east, "stats", player=south)).response
    for game, points in totals.items():
        assert f"**{GAMES[game].presenter.title}** **{signed(points)}** · 1 hand" in text_of(message)
        assert f"to {signed(points)} on" in alt_of(message)
    assert text_of(message).count("1 match · provisional") == 2
    assert all(words in text_of(message) for words in ("Self-draws", "Deal-ins", "Ready", "Chicken", "Bombs"))
    assert Image.open(io.BytesIO(room.file_of(message))).size == (640, 600)
    assert "No hand of theirs" in await said(room, west, "stats")
    assert "Computer" not in await said(room, east, "leaderboard", by="rating")


@pytest.mark.parametrize("game", GAMES)
async def test_a_replay_shows_every_hand_at_each_step_and_gives_its_record(room, game):
    short_id, points = await finish(room, game)
    onlooker = room.people[3]
    listing = (await room.slash(onlooker, "history")).response
    assert f"East {signed_total(points[0])}" in text_of(listing)
    await room.click(onlooker, listing, "1")
    record = json.loads(files_of(room, await room.click(onlooker, listing, "File"))[f"{short_id}.json"])
    result, presenter = replayed(record), GAMES[game].presenter
    assert verified(result).is_sound
    for label, step in (("‹ Previous", 0), ("Next ›", 1), ("+10", 11), ("‹ Previous", 10)):
        await room.click(onlooker, listing, label)
        for seat in range(4):
            assert presenter.hand(GAMES[game].rules.view(result.states[step], seat)) in alt_of(listing)
    await room.click(onlooker, listing, "The end")
    assert f"Step {len(result.states) - 1}/" in text_of(listing)
    assert "Replay" in buttons_of((await room.click(onlooker, listing, "Who paid what")).response)


async def test_a_live_hand_an_abandoned_one_and_another_servers_are_never_shown(room, manager):
    east = room.people[0]
    elsewhere, _ = await finish(room)
    room.sql("UPDATE tables SET guild_id = 5")
    room.sql("UPDATE ledger SET guild_id = 5")
    room.sql("UPDATE members SET guild_id = 5")
    await room.start(2)
    live = f"{room.bot.services.host.tables.table_of(east.id)}-1"
    for abandon in (False, True):
        if abandon:
            await room.restart(lambda: room.sql(ABANDON))
        listing = (await room.slash(east, "history")).response
        assert "No hand has been finished" in text_of(listing)
        for short_id in (live, elsewhere, "' OR 1 --"):
            assert "no such" in refusal(await room.slash(east, "replay", hand=short_id))
            pressed = refusal(await room.press(east, listing, f"pz:none:page:record:{short_id}"))
            assert ("no such" if short_id in (live, elsewhere) else "out of date") in pressed
            assert "no such" in refusal(await room.slash(manager, "admin void", hand=short_id, reason="x"))


async def test_history_pages_and_keeps_practice_to_its_player(room):
    east, south = room.people[:2]
    database = room.bot.services.database
    here = {"guild_id": room.guild.id, "channel_id": room.channel.id}
    keys = [await played(database, {east.id: 1, 7: -1}, **here) for _ in range(LISTED)]
    practice, _ = await played(database, {south.id: 1, None: -1}, guild_id=0)
    assert "Next page ›" not in buttons_of((await room.slash(east, "history")).response)
    listing = (await room.slash(south, "history")).response
    assert f"{practice}-1" in buttons_of(listing)["1"]
    await room.click(south, listing, "Next page ›")
    assert (f"{keys[0][0]}-1" in buttons_of(listing)["1"], "2" in buttons_of(listing)) == (True, False)
    assert "not finished a hand" in await said(room, east, "history", player=south)
    direct = buttons_of((await south.user.slash("history")).response)
    assert (practice in direct["1"], "2" in direct) == (True, False)


async def test_every_admin_command_and_button_checks_the_permission_itself(room, manager):
    short_id, _ = await finish(room)
    asking, before = (await room.slash(manager, "admin season")).response, room.dump()
    for root in room.env.backend.commands[None].values():
        root["default_member_permissions"] = None  # as when a server hands the command to everyone
    for name, options in {
        "defaults": {"language": "en"},
        "channels": {"add": room.channel},
        "season": {},
        "void": {"hand": short_id, "reason": "x"},
        "export": {},
    }.items():
        assert "Manage Server" in refusal(await room.slash(room.people[0], f"admin {name}", **options))
    assert "Manage Server" in refusal(
        await room.press(room.people[0], room.board, *buttons_of(asking).values())
    )
    assert room.dump() == before


async def test_defaults_apply_to_new_tables_and_bad_ones_change_nothing(room, manager):
    shown = await said(room, manager, "admin defaults", timezone="hong kong", room="wild")
    assert "Hong Kong" in shown
    await room.slash(manager, "admin defaults", game="zhuoji", option="burn", value="on")
    before = room.dump()
    for options, words in (
        ({"timezone": "../../etc/passwd"}, "no time zone"),
        ({"option": "burn", "value": "on"}, "which game"),
        ({"game": "zhuoji", "option": "burn"}, "both"),
        ({"game": "zhuoji", "option": "players", "value": "9", "language": "zh-CN"}, "cannot be"),
        ({"game": "jiaoer", "room": "wild"}, "no rooms"),
    ):
        assert words in refusal(await room.slash(manager, "admin defaults", **options))
    assert room.dump() == before
    await room.slash(room.people[0], "table open", game="zhuoji")
    assert "Wild 癞子场 · Burn" in text_of(room.board)
    assert "Wild" not in await said(room, manager, "admin defaults", clear=True)
    assert "Hong Kong" not in await said(room, manager, "admin defaults", timezone="UTC")


async def test_tables_keep_to_the_allowed_channels(room, manager):
    east, other = room.people[0], room.guild.create_text_channel("games")
    await finish(room)
    assert f"<#{other.id}>" in await said(room, manager, "admin channels", add=other)
    assert f"<#{other.id}>" in refusal(await room.slash(east, "table open", game="zhuoji"))
    assert f"<#{other.id}>" in refusal(await room.click(east.user, room.panel(east), "Rematch"))
    assert "not among" in refusal(await room.slash(manager, "admin channels", remove=room.channel))
    await room.bot.get_channel(other.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await room.env.settle()
    (thread,) = other.threads
    assert (await east.slash(thread, "table open", game="zhuoji")).response.embeds
    await room.slash(manager, "admin channels", remove=other)
    await room.slash(room.people[1], "table open", game="zhuoji")
    assert room.is_open


async def test_a_closed_season_keeps_its_standings(room, manager):
    east = room.people[0]
    short_id, points = await finish(room, "jiaoer")
    asking = (await room.slash(manager, "admin season")).response
    close = buttons_of(asking)["Close season 1"]
    await room.press(manager, asking, close)
    assert "season 2 has begun" in text_of(asking)
    assert "already been closed" in refusal(await room.press(manager, asking, close))
    again = (await room.slash(manager, "admin season")).response
    assert "nothing to close" in refusal(await room.click(manager, again, "Close season 2"))
    assert "East" not in await said(room, east, "leaderboard")
    asking = (await room.slash(manager, "admin void", hand=short_id, reason="too late")).response
    asked = text_of(asking)
    await room.click(manager, asking, "Void it")
    for text in (asked, text_of(asking)):
        assert "Season 1 is closed, so it stands" in text
        assert "reversed" not in text
    assert f"East **{signed(points[0])}**" in await said(room, east, "leaderboard", season=1)
    assert "East" not in await said(room, east, "leaderboard", period="all")


async def test_a_void_reverses_a_hand_and_says_who_and_why(room, manager):
    east = room.people[0]
    practice, _ = await finish(room, people=1)
    assert "not ranked" in refusal(await room.slash(manager, "admin void", hand=practice, reason="x"))
    short_id, _ = await finish(room, "jiaoer")
    before = room.sql("SELECT * FROM ledger")
    assert "why" in refusal(await room.slash(manager, "admin void", hand=short_id, reason="\u3000"))
    await room.confirm(manager, "admin void", hand=short_id.upper(), reason="**peeked** @everyone")
    assert "already" in refusal(await room.slash(manager, "admin void", hand=short_id, reason="x"))
    assert room.sql("SELECT * FROM ledger")[:-4] == before
    for by in ("points", "rating"):
        assert "East" not in await said(room, east, "leaderboard", by=by)
    for command in ("history", "replay", "verify"):
        shown = await said(room, east, command)
        assert "Voided by Moderator" in shown
        assert r"\*\*peeked\*\* @" + "\u200beveryone" in shown
    assert "✓" in await said(room, east, "verify")


async def test_voiding_a_hand_is_not_named_after_the_void_suit(room):
    (admin,) = (each for each in room.env.backend.commands[None].values() if each["name"] == "admin")
    (void,) = (each for each in admin["options"] if each["name"] == "void")
    assert void["name_localizations"] == {"zh-CN": "作废", "zh-TW": "作廢"}


async def test_the_export_opens_in_a_spreadsheet(room, manager):
    room.people[:2] = room.newcomer('=HYPERLINK("x","y")'), room.newcomer("阿妈,大")
    short_id, points = await finish(room, "jiaoer")
    await room.confirm(manager, "admin void", hand=short_id, reason="=1+1")
    await finish(room, "jiaoer")
    files = files_of(room, await room.slash(manager, "admin export"))
    assert all(content.startswith(b"\xef\xbb\xbf") for content in files.values())
    rows, standings = (
        list(csv.DictReader(io.StringIO(files[name].decode("utf-8-sig"))))
        for name in ("ledger.csv", "standings.csv")
    )
    assert [row["name"] for row in rows[:3]] == ['\'=HYPERLINK("x","y")', "阿妈,大", ""]
    assert [int(row["points"]) for row in rows[:8]] == [*points, *(-each for each in points)]
    assert (rows[4]["entry"], rows[4]["voided by"], rows[4]["reason"]) == ("void", "Moderator", "'=1+1")
    assert {row["name"] for row in standings} == {row["name"] for row in rows[:2]}


async def test_a_large_export_comes_zipped(room, manager, monkeypatch):
    monkeypatch.setattr("bot.chat.interactions.downloads.MOST_BYTES", 100)
    await finish(room)
    files = files_of(room, await room.slash(manager, "admin export"))
    assert set(files) == {"standings.csv.zip", "ledger.csv.zip"}
    assert b"East" in zipfile.ZipFile(io.BytesIO(files["ledger.csv.zip"])).read("ledger.csv")


async def test_a_person_gets_their_data_and_can_delete_it(room):
    room.people[0] = leaver = room.newcomer("Qiuyue")
    south = room.people[1]
    await room.slash(leaver, "practice", game="zhuoji")
    assert "still has you in a hand" in refusal(await room.slash(leaver, "mydata delete"))
    await room.slash(leaver, "table leave")
    short_id, points = await finish(room, "jiaoer")
    content = files_of(room, await room.slash(leaver, "mydata export"))["mydata.json"]
    assert json.loads(content)["results"][1]["points"] == points[0]
    assert b"South" not in content
    assert str(south.id).encode() not in content

    stats, asking = await said(room, south, "stats"), (await room.slash(leaver, "mydata delete")).response
    assert "another player" in refusal(await room.press(south, room.board, *buttons_of(asking).values()))
    await room.click(leaver, asking, "Delete my data")
    assert "has been deleted" in text_of(asking)
    assert traces(room.path, leaver.id, "Qiuyue", leaver.user.dm_channel.id, "South") == ["South"]
    assert await said(room, south, "stats") == stats
    for command in ("history", "replay", "score"):
        assert "Former player" in await said(room, south, command)
    assert "✓" in await said(room, south, "verify", hand=short_id)
    await room.click(south, room.board, "Rematch")
    assert "South" in text_of(room.board)
    assert "Former player" not in text_of(room.board)


@pytest.mark.parametrize("is_offline", [False, True])
async def test_a_servers_data_goes_a_month_after_the_bot_has_left(room, manager, is_offline):
    short_id, _ = await finish(room)
    await room.confirm(manager, "admin void", hand=short_id, reason="x")
    await room.slash(manager, "admin defaults", language="en")
    await finish(room)
    await room.start(2)
    await room.restart(lambda: room.sql(ABANDON))  # leaving a hand unfinished
    kept = room.env.create_guild()
    await played(room.bot.services.database, {1: 1, 2: -1}, guild_id=kept.id)
    if is_offline:
        await room.restart(lambda: room.env.backend.guilds.pop(room.guild.id))
    else:
        room.env.backend.remove_guild(room.guild.id)
        await room.env.settle()
    await room.skip((KEPT_DAYS - 1) * DAY)
    assert room.sql("SELECT count(*) FROM hands") == [(4,)]
    await room.skip(DAY)
    assert traces(room.path, room.guild.id, room.people[0].id, "East", kept.id) == [kept.id]
    assert room.sql("SELECT count(*) FROM hands") == room.sql("SELECT count(*) FROM moves") == [(1,)]


async def test_a_server_that_invites_the_bot_back_keeps_its_data(room):
    await finish(room)
    backend = room.env.backend
    payload = serializers.guild_create_payload(backend, backend.get_guild(room.guild.id))
    backend.remove_guild(room.guild.id)
    await room.env.settle()
    await room.skip(DAY)
    backend.emit("GUILD_CREATE", payload)
    await room.env.settle()
    await room.skip(KEPT_DAYS * DAY)
    assert room.sql("SELECT count(*) FROM hands") == [(1,)]
