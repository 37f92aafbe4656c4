"""Pictures, emojis, confirmations and languages."""

import re

import discord
import pytest

from bot.chat.emojis import emoji_names
from tests.support.hands import CLAIMS, QUIET
from tests.support.messages import alt_of, buttons_of, moves_of, refusal, text_of
from tests.support.room import speak_as


async def choose(room, person, *labels):
    page = (await room.slash(person, "settings")).response
    for label in labels:
        await room.click(person, page, label)
    return page


async def test_a_tables_picture_is_uploaded_again_only_when_it_changes(room):
    west = room.people[2]
    await room.start()
    await room.rig(QUIET)
    first = room.panel(west).attachments[0]
    assert room.file_of(room.panel(west)).startswith(b"\x89PNG")
    await room.slash(room.people[1], "auto")
    assert "South (autoplay" in text_of(room.panel(west))
    assert room.panel(west).attachments[0].id == first.id
    await room.play("0 discard 1m")
    (second,) = room.panel(west).attachments
    assert second.id != first.id
    assert "East · dealer 庄 · Discards: 1 chars" in alt_of(room.board)


async def test_emojis_are_uploaded_once_and_used_in_text_and_on_buttons(room):
    await room.start()
    await room.rig(QUIET)
    await room.allow_emojis()
    await room.restart()
    uploads = [
        request
        for request in room.env.http_requests
        if (request.method, request.path[-7:]) == ("POST", "/emojis")
    ]
    assert len(uploads) == len(room.env.backend.application_emojis) == len(emoji_names())
    await room.play("0 discard 1m")
    panel = room.panel(room.people[1])
    assert re.search(r"East discards <:1m_\w+:\d+>", text_of(panel))
    assert panel.components[0]["components"][0]["emoji"]["name"].startswith("1m_")
    assert "<:" not in alt_of(room.board)


async def test_tile_numbers_can_be_turned_off_in_mid_hand(room):
    await room.start(people=2)
    east, south = room.people[:2]
    before = [room.picture_of(room.panel(each)) for each in (east, south)]
    await room.click(east, (await room.slash(east, "settings")).response, "✓ Tile numbers")
    assert room.picture_of(room.panel(east)) != before[0]
    assert room.picture_of(room.panel(south)) == before[1]


async def test_plain_text_is_a_players_own_choice(room):
    east, south, *_ = room.people
    await room.start()
    await room.rig(QUIET)
    await room.allow_emojis()
    await choose(room, south, "Plain text")
    await room.play("0 discard 1m")
    assert "Discards: 1 chars" in text_of(room.panel(south))
    assert "<:" not in text_of(room.panel(south)) + str(room.panel(south).components)
    assert not room.panel(south).attachments
    assert not (await room.slash(south, "rules")).response.attachments
    assert room.panel(east).attachments


async def test_without_attach_files_the_board_is_text(room):
    denied = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    room.channel = room.guild.create_text_channel("bare", overwrites=denied)
    await room.start()
    assert not room.board.attachments
    await room.rig(QUIET)
    await room.play("0 discard 1m")
    assert "Discards: 1 chars" in text_of(room.board)
    assert not room.board.attachments
    assert not (await room.slash(room.people[0], "hand")).response.attachments


async def test_a_tap_that_would_give_up_a_win_asks_first(room):
    west = room.people[2]
    await room.start()
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass", "0 discard 5m")
    panel = room.panel(west)
    assert panel.components[-1]["components"][0]["style"] == discord.ButtonStyle.danger.value
    await room.click(west.user, panel, "Pass")
    await room.play("1 pass")
    assert "Give that up?" in text_of(panel)
    assert list(buttons_of(panel)) == ["Win", "Yes: Pass", "Back"]
    await room.click(west.user, panel, "Back")
    assert list(moves_of(panel)) == ["win", "pass"]
    assert room.moves()[-1] == "1 pass"
    await room.play("2 pass", "3 pass")
    assert "You passed a win" in text_of(panel)


async def test_a_setting_adds_a_confirmation_to_discards(room):
    east = room.people[0]
    await choose(room, east, "Confirm taps")
    await room.start()
    await room.rig(QUIET)
    await room.click(east.user, room.panel(east), "1ch")
    assert room.moves() == []
    await room.click(east.user, room.panel(east), "Yes: Discard 1 chars")
    assert room.moves() == ["0 discard 1m"]


async def test_the_panel_shows_waits_and_the_discards_that_leave_the_hand_ready(room):
    west = room.people[2]
    await room.start()
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass", "0 discard 9s", "1 discard 9p")
    assert "Discard 8 chars to wait on 5 chars, 4 unseen" in text_of(room.panel(west))
    assert "Discard 4 chars to wait on 7 chars, 4 unseen" in text_of(room.panel(west))
    await room.play("2 discard 8m")
    assert "Ready on 5 chars, 4 unseen" in text_of(room.panel(west))
    assert "No permit: you must draw it yourself" in text_of(room.panel(west))


async def test_a_settlement_leads_with_its_winner_and_totals_and_opens_into_its_lines(room):
    await room.start(hands=2)
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass", "0 discard 5m", "3 win", "2 pass")
    settlement = room.board
    headline, *_, last_seat, _status = settlement.embeds[0].description.splitlines()[:6]
    assert "North wins on East's discard: one suit" in headline
    assert "North **+" in last_seat
    assert "Paid to" not in text_of(settlement)
    await room.wait(15)
    guest = room.newcomer("Guest")
    bill = (await room.click(guest, settlement, "Who paid what")).response
    assert bill.ephemeral
    await room.click(guest, bill, "Why?")
    assert "**21** from East: win, one suit\xa0(10) + earthly\xa0(10) + dealer\xa0(1)" in text_of(bill)


async def test_private_messages_follow_the_player_and_the_board_the_server(room, monkeypatch):
    east, south, *_ = room.people
    await choose(room, south, "繁體中文")
    await room.slash(room.moderator(manage_guild=True), "admin defaults", language="en")
    speak_as(monkeypatch, "zh-CN")
    await room.start()
    await room.rig(QUIET)
    assert "East to play" in text_of(room.board)
    assert "该你出牌" in text_of(room.panel(east))
    assert "輪到①East" in text_of(room.panel(south))
    assert refusal(await room.slash(east, "discard", tile="九萬")) == "你手里没有9万。"
    assert refusal(await room.slash(south, "discard", tile="2m")) == "還沒輪到你。"
    assert "Scores so far" in text_of((await room.slash(east, "score")).response)


async def test_a_manager_chooses_the_servers_language(room):
    role = room.guild.create_role("admin", permissions=discord.Permissions(manage_guild=True))
    await room.slash(room.newcomer("Admin", roles=[role]), "admin defaults", language="zh-TW")
    await room.start()
    assert "第 1/4 局" in text_of(room.board)
    assert "Hand 1/4" in text_of(room.panel(room.people[0]))


@pytest.mark.parametrize("language", ["zh-CN", "zh-TW"])
async def test_every_command_is_localised_within_discords_limits(room, language):
    def check(siblings):
        names = [each.get("name_localizations", {}).get(language, each["name"]) for each in siblings]
        assert len(set(names)) == len(names)
        for name, each in zip(names, siblings, strict=True):
            assert re.fullmatch(r"[\u4e00-\u9fff]{1,32}", name)
            assert 0 < len(each["description_localizations"][language]) <= 100
            assert len(each["description"]) <= 100
            check(each.get("options", []))

    check(list(room.env.backend.commands[None].values()))
