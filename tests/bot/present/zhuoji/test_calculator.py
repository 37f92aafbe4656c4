import re

import pytest

from bot.games import GAMES, refusal_text
from bot.present.art.picture import Piece
from bot.present.zhuoji.calculator import calculate
from bot.present.zhuoji.tile_text import face, run
from rules.errors import Refusal
from rules.zhuoji.facts import chickens_of
from rules.zhuoji.settlement import settle
from rules.zhuoji.tiles import MeldKind
from tests.support.hands import ZHUOJI, random_hand

ENTRY = GAMES["zhuoji"]


def screen(hand, melds="", indicator="", weekday=1, **options):
    return calculate(hand, melds, indicator, options, ENTRY.options, weekday)


def answer(hand, **options):
    try:
        return "\n".join(screen(hand, **options).blocks)
    except Refusal as refusal:
        return refusal_text(refusal)


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        ("9m 9p 34s", {"melds": "999m 999p 777s"}, "Not ready: 2 tiles away"),
        ("123万 456筒 789条 22555条", {"void_suit": True}, "Three suits cannot win"),
        (
            "123万 456万 789条 22条 55条 1筒",
            {"void_suit": True},
            "Discard 1 dots to wait on 2 bamboo, 5 bamboo",
        ),
        ("123万 456万 789条 2255条 癞子", {"void_suit": True}, "Complete"),
        ("123万 456万 789条 2255条 缺条", {}, "cannot win while it holds its void suit"),
        ("22万 碰111万 碰2筒 碰3条 碰4条", {"void_suit": True}, "Three suits cannot win"),
        ("123万 456万 789条 2条 碰5筒 缺筒", {}, "cannot pung or kong your void suit"),
        ("123m 456p 789s 2255s 胡5s", {}, "plain hand 平胡 **1** · on a discard, needs a permit"),
        ("123m 456p 789s 22555s 自摸5s", {}, "plain hand 平胡 **1** + self-draw 自摸 **1**"),
        ("123m 456p 789s 225s 胡5s", {}, "That is 13 tiles with the winning tile"),
        ("3幺鸡 456万 888筒 2255条", {"black_chicken": True}, "**9** from each other player"),
        ("3幺鸡 456万 888筒 2255条", {"indicator": "5万", "flip": "both"}, "**5** from each other player"),
        ("123m 456p 789s 225s 癞子 胡癞子", {}, "**6** from each other player"),
        ("123m 456p 789s 225s 癞子 自摸癞子", {}, "**12** from each other player"),
        (
            "123m 456p 2255s 杠9m",
            {"kong_values": "graded"},
            "9 chars = **1** or added kong 补杠 9 chars = **3** or",
        ),
        ("159m 159p 2258s 碰幺鸡", {}, "It pays **3** to each ready player"),
        ("159m 159p 2258s 杠幺鸡", {}, "It pays **0** or **4** to each ready player"),
        ("159m 159p 2258s 暗杠9s", {"kong_penalty": True}, "(包杠):\n> concealed kong 暗杠 9 bamboo = **3**"),
        ("123m 456p 2255s 杠9m", {"indicator": "9m"}, "do not include that many 9 chars"),
    ],
)
def test_answers(hand, options, expected):
    assert expected in answer(hand, **options)


DRAGON = {"earth_dragon": True}
THREE = {"win_bonus": "three"}
WIND = {"wind_chicken": True, "indicator": "5筒"}


@pytest.mark.parametrize(
    ("hand", "options", "said", "unsaid"),
    [
        ("22m 66p 99p 55s 88s 碰5m", DRAGON, "**5 chars** · earth dragon 地龙 **20**", "permit"),
        ("22m 66p 99p 55s 18s 碰5m", DRAGON, "Not ready: 1 tile away", "地龙"),
        ("22m 66p 99p 55s 88s 碰5m 胡5m", DRAGON, "earth dragon 地龙 **20**", "Won on"),
        ("522m 66p 99p 55s 8s 碰5m 胡8s", DRAGON, "must win on its pung's fourth tile", "from each"),
        ("1m 22m 3m 3m 4444m 9p 碰1m 胡9p", DRAGON, "plain hand 平胡 **1**", "地龙"),
        (
            "1m 22m 33m 4444m 99p 碰1m",
            DRAGON,
            "**20**\nWon on 2 chars, 3 chars, 4 chars, 9 dots: plain hand",
            "permit",
        ),
        ("123m 456p 789s 2255s 自摸5s", THREE, "plain hand 平胡 **1** + bonus 通三 **2**", "自摸"),
        ("111m 444p 777s 2255s", THREE, "all pungs 大对子 **5** + bonus 通三 **3**", "permit"),
        ("123m 456p 789s 2255s", THREE, "通三 **2** · on a discard, needs a permit", "自摸"),
        ("123m 456p 789s 2255s 自摸5s", {"win_bonus": "self_draw"}, "**1** + self-draw 自摸 **1**", "通三"),
        ("123m 456p 789s 2255s", {"permit": False}, "plain hand 平胡 **1**", "permit"),
        ("123m 456p 789s 2255s 胡5s", {"permit": False}, "plain hand 平胡 **1**", "permit"),
        ("123m 456p 111s 2255s", {"weekday_chicken": True}, "**7** from each", "Tuesday"),
        ("123m 456p 111s 2255s", {"weekday_chicken": True, "weekday": 7}, "Sunday's", "= **1**"),
        ("123m 456p 111s 2255s", {}, "**3** from each", "星期鸡"),
        ("123m 46p 癞子 2255s 暗杠1s", WIND, "none is paid.\nKongs 豆", "🐔"),
        ("123m 456p 111s 2255s", {**WIND, "indicator": "4筒"}, "**4** from each", "吹风鸡"),
        ("159m 159p 2258s 碰幺鸡", WIND, "blows the chickens away", "包鸡"),
        ("123m 456p 2255s 补杠9m", {"late_kong": True}, "憨包豆", "直杠"),
        ("123m 456p 2255s 暗杠9m", {"late_kong": True}, "暗杠", "憨包豆"),
    ],
)
def test_answers_under_the_customs(hand, options, said, unsaid):
    text = answer(hand, **options)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("options", "left_out"),
    [
        ({}, "discards, the dealer's point"),
        ({**THREE, "wagers": True}, "discards, wagers 估卖"),
        (
            {"win_bonus": "self_draw", "void_suit": True, "dealt_void": True, "void_penalty": True},
            "discards, dealt voids 原缺, void fines 查缺",
        ),
    ],
)
def test_the_footer_names_what_this_table_would_also_pay(options, left_out):
    assert screen("123m 456m 789s 2255s", **options).footer.endswith(
        f"Not counted: {left_out} and other bonuses"
    )


def test_chickens_that_are_blown_away_are_not_marked():
    picture = screen("123m 456p 111s 2255s", **WIND).picture
    pieces = [each.sprite for each in picture.items if isinstance(each.sprite, Piece)]
    assert [piece.is_masked for piece in pieces[-13:]] == [False] * 13


def test_the_first_line_can_be_typed_back():
    first = screen("2癞子 45筒 123万 碰7筒 杠3条 胡6筒")
    assert screen(first.picture.alt) == first


def test_the_picture_has_the_melds_and_marks_the_chickens_and_the_winning_tile():
    picture = screen("123万 11条 45筒 碰7筒 直杠3条 胡6筒", indicator="2条").picture
    pieces = [each.sprite for each in picture.items if isinstance(each.sprite, Piece)][3:]
    assert " ".join(piece.name for piece in pieces[7:]) == "6p 7p 7p 7p 3s 3s 3s 3s"
    assert {piece.name for piece in pieces if piece.is_masked} == {"1s", "3s"}
    assert [piece.name for piece in pieces if piece.is_ringed] == ["6p"]


@pytest.mark.parametrize("customs", [{}, {**THREE, "weekday_chicken": True, "hand_chickens": True}])
def test_it_agrees_with_the_settlement_of_played_hands(customs):
    options = {"wild": True, "black_chicken": True, "flip": "both", "kong_values": "graded", **customs}
    checked = 0
    for number in range(25):
        state = random_hand(ZHUOJI, options, number, ENTRY.computer)[2][-1]
        if not state.winners or state.offer or not state.wall:
            continue
        (seat,) = state.winners
        hand, payer = state.players[seat].hand, state.others(seat)[0]
        no_discards = state.changed(seat, river=(), charges=())
        paid = [each for each in settle(no_discards).payments if (each.payer, each.payee) == (payer, seat)]
        chickens = sum(each.points for each in paid if each.kind == "chickens" or "wild" in each.kind)
        melds = " ".join(f"{meld.kind} {face(meld.tile)}" for meld in hand.melds)
        indicator = face(chickens_of(state).indicator)
        text = answer(run(hand.tiles), melds=melds, indicator=indicator, weekday=state.weekday, **options)
        assert re.search(r"\*\*(\d+)\*\* from each", text)[1] == str(chickens)
        for each in paid:
            if each.kind == "win" or each.kind in list(MeldKind):
                for part in (each.parts[0], *(part for part in each.parts if part.kind == "three")):
                    assert f"{ENTRY.presenter.part(part)} **{part.points}**" in text.replace(" = ", " ")
        checked += 1
    assert checked >= 8
