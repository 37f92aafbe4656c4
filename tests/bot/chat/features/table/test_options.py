import pytest

from storage.models import Terms
from tests.support.messages import alt_of, buttons_of, moves_of, refusal, text_of


async def test_the_panel_changes_options_and_the_board_follows(room):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji")
    panel = (await room.click(east, room.board, "Options")).response
    assert panel.ephemeral
    await room.click(east, panel, "Seats and tiles")
    assert "needs wilds" in refusal(await room.click(east, panel, "Hard win 硬胡: 5"))
    for label in ("This match", "Wild 癞子场", "Seats and tiles", "Hard win 硬胡: 5", "Common rules"):
        await room.click(east, panel, label)
    assert "8 dots is always a chicken" in text_of(panel)
    for label in ("Black chicken 乌骨鸡", "Kongs", "Burn", "✓ Burn"):
        await room.click(east, panel, label)
    assert "Wild 癞子场 · Hard win 硬胡: 5 · Black chicken 乌骨鸡\n" in text_of(room.board)


async def test_only_the_host_changes_options_and_only_before_the_start(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji", room="two")
    await room.slash(south, "table join")
    guests = (await room.slash(south, "table options")).response
    await room.click(south, guests, "Common rules")
    assert "8 dots is always a chicken" in text_of(guests)
    assert all(":set:page:" in custom_id for custom_id in buttons_of(guests).values())
    assert "Only the host" in refusal(await room.slash(south, "table options", option="hands", value="8"))
    assert "Only the host" in refusal(await room.slash(south, "table options", option="wild", value="on"))
    panel = (await room.slash(east, "table options")).response
    await room.slash(east, "table start")
    assert "fixed once" in refusal(await room.click(east, panel, "Pace: fast"))


async def test_impossible_options_are_refused_with_their_reason(room):
    east = room.people[0]
    assert "has no rooms" in refusal(await room.slash(east, "table open", game="jiaoer", room="wild"))
    await room.slash(east, "table open", game="zhuoji")
    for person in room.people[1:3]:
        await room.slash(person, "table join")
    await room.slash(east, "table addbot")
    before = room.dump()
    for option, value, cause in (
        ("suits", "2", "too few tiles for four"),
        ("players", "2", "3 people are seated"),
        ("players", "5", "Choose from: 4, 3, 2"),
        ("hands", "65", "from 1 to 64 hands"),
        ("pace", "practice", "Choose from: fast, normal, relaxed"),
        ("counter", "on", "no option “counter”"),
        ("wlid", "on", "no option “wlid”"),
        ("room", "attic", "no room “attic”"),
    ):
        assert cause in refusal(await room.slash(east, "table options", option=option, value=value))
    assert room.dump() == before
    offered = await east.autocomplete(room.channel, "table options", "value", "", option="players")
    await room.slash(east, "table options", option="players", value=offered[1]["value"])
    assert "Computer" not in text_of(room.board)
    assert "Start" in buttons_of(room.board)


@pytest.mark.parametrize(
    ("first", "second", "terms"),
    [
        (("连庄", "开"), ("win bonus", "通三"), ("连庄", "通三")),
        (("地龙", "on"), ("wild", "on"), ("地龙", "癞子")),
        (("players", "2"), ("抢杠包三家", "on"), ("two players", "抢杠包三家")),
        (("room", "two_two_suits"), ("原缺", "on"), ("两房", "原缺")),
        (("room", "classic"), ("查缺", "on"), ("查缺", "定缺")),
    ],
)
async def test_customs_that_do_not_go_together_are_both_named(room, first, second, terms):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(east, "table options", option=first[0], value=first[1])
    before = room.dump()
    said = refusal(await room.slash(east, "table options", option=second[0], value=second[1]))
    assert [term for term in terms if term not in said] == []
    assert room.dump() == before


async def test_autocomplete_offers_the_common_options_first_and_finds_the_rest(room):
    east = room.people[0]
    await room.slash(east, "table open", game="zhuoji")

    async def offered(typed):
        return [
            each["value"] for each in await east.autocomplete(room.channel, "table options", "option", typed)
        ]

    first = await offered("")
    assert len(first) == 25
    assert first[:7] == ["hands", "pace", "hints", "room", "flip", "black_chicken", "weekday_chicken"]
    assert "burn" not in first
    for typed, keys in (
        ("BURN", ["burn"]),
        ("一扣二", ["win_bonus"]),
        ("憨包", ["late_kong"]),
        ("搶槓", ["rob_pays_all"]),
        ("no permit", ["permit"]),
        ("定缺", ["room", "void_suit"]),
    ):
        assert await offered(typed) == keys


async def test_the_length_pace_hints_and_counter_are_changed_in_the_lobby_and_kept(room):
    east = room.people[0]
    await room.slash(east, "table open", game="jiaoer")
    assert room.sql("SELECT hints, counter FROM tables") == [(0, 0)]
    panel = (await room.slash(east, "table options")).response
    for label in ("Number of hands: 8", "Pace: fast", "Hints", "Card counter 记牌器"):
        await room.click(east, panel, label)
    assert room.sql("SELECT hands, pace, hints, counter FROM tables") == [(8, "fast", 1, 1)]
    await room.slash(east, "table options", option="hands", value="13")
    await room.restart()
    host = room.app.host
    assert host.tables.scene(host.tables.table_of(east.id)).terms == Terms(
        "jiaoer", {}, 13, "fast", hints=True, counter=True
    )


async def test_a_channel_remembers_its_last_choice_for_each_game(room):
    east = room.people[0]
    for game, terms in (("zhuoji", {"room": "wild"}), ("jiaoer", {})):
        await room.slash(east, "table open", game=game, **terms)
        await room.end()
    await room.restart()
    assert "Wild 癞子场" in text_of((await room.slash(east, "table open", game="zhuoji")).response)


async def test_stakes_are_changed_in_a_form(room):
    east = room.people[0]
    await room.slash(east, "table open", game="jiaoer")
    panel = (await room.slash(east, "table options")).response
    await room.click(east, panel, "Points and fines")
    for typed in ("1 2 3", ""):
        form = await room.click(east, panel, "Stakes…")
        assert "takes 6 whole numbers" in refusal(await east.submit_modal(form, {"value": typed or " "}))
    await east.submit_modal(await room.click(east, panel, "Stakes…"), {"value": "1，2，3，4，5，２０"})
    assert "Stakes: 1 2 3 4 5 20" in text_of(room.board)


async def test_void_suits_stay_secret_until_all_have_chosen(room):
    east, south, *_ = room.people
    await room.start(people=2, room="two")

    def seen():
        return [
            (text_of(each), alt_of(each), room.picture_of(each)) for each in (room.board, room.panel(south))
        ]

    before = seen()
    await room.slash(east, "void", suit="筒")
    assert "already answered" in refusal(await room.slash(east, "void", suit="m"))
    assert seen() == before
    assert list(moves_of(room.panel(south))) == ["void m", "void p", "void s"]
    await room.play("1 void s")
    assert "void in dots" in alt_of(room.board)
    assert "void in bamboo" in alt_of(room.board)
