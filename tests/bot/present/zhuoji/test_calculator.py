import pytest

from bot.games import refusal_text
from bot.present.art.picture import Piece
from bot.present.text.markup import unmarked
from rules.errors import Refusal
from tests.support.calculator import buttons_on, dealt_hand, really_owed, said_to_be_owed, tapped

LEFT, ACROSS, RIGHT = "Left 上家", "Across 对家", "Right 下家"
DRAGON = {"earth_dragon": True}
THREE = {"win_bonus": "three"}
WIND = {"wind_chicken": True, "indicator": "5筒"}


def answer(hand, *labels, **options):
    try:
        text = unmarked("\n".join(tapped(hand, *labels, **options).blocks))
    except Refusal as refusal:
        return refusal_text(refusal)
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{WORD JOINER}", "")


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
        ("123m 456p 789s 2255s 胡5s", {}, "plain hand 平胡 1 · on a discard, needs a permit"),
        ("123m 456p 789s 22555s 自摸5s", {}, "plain hand 平胡 1 + self-draw 自摸 1"),
        ("123m 456p 789s 225s 胡5s", {}, "That is 13 tiles with the winning tile"),
        ("123m 456p 2255s 杠9m", {"indicator": "9m"}, "do not include that many 9 chars"),
        ("123m 456p 2255s 碰9m 打了两个9万", {}, "do not include that many 9 chars"),
        ("123m 456p 789s 2255s 抢杠5s", {}, "do not include that many 5 bamboo"),
        ("123m 456p 789s 2255s 杠上花5s", {}, "needs a kong"),
        ("123m 456p 2255s 碰9m 硬报", {}, "has no meld"),
        ("123m 456p 789s 2255s 硬报", {"declaring": False}, "no declaring"),
        ("123m 456p 789s 2255s 自摸5s 热炮", {}, "“热炮” contradicts"),
        ("123m 456p 789s 2255s 翻9条", {"indicator": "8s"}, "“翻” contradicts"),
        ("123m 456p 789s 2255s 我是庄 闲家", {}, "“闲家” contradicts"),
        ("22m 66p 99p 55s 88s 碰5m", DRAGON, "5 chars · earth dragon 地龙 20"),
        ("22m 66p 99p 55s 18s 碰5m", DRAGON, "Not ready: 1 tile away"),
        ("522m 66p 99p 55s 8s 碰5m 胡8s", DRAGON, "must win on its pung's fourth tile"),
        ("1m 22m 3m 3m 4444m 9p 碰1m 胡9p", DRAGON, "plain hand 平胡 1"),
        ("1m 22m 33m 4444m 99p 碰1m", DRAGON, "20\nWon on 2 chars, 3 chars, 4 chars, 9 dots: plain hand"),
        ("123m 456p 789s 2255s 自摸5s", THREE, "plain hand 平胡 1 + bonus 通三 2\n"),
        ("111m 444p 777s 2255s", THREE, "all pungs 大对子 5 + bonus 通三 3\n"),
        ("123m 456p 789s 2255s", THREE, "通三 2 · on a discard, needs a permit"),
        ("123m 456p 789s 2255s 胡5s", {"permit": False}, "plain hand 平胡 1\n"),
        ("111m 444p 777s 2255s 流局", {}, "5 from each player who is not ready"),
    ],
)
def test_the_first_page(hand, options, expected):
    assert expected in answer(hand, **options)


@pytest.mark.parametrize(
    ("hand", "options", "taps", "ending"),
    [
        (
            "123万 456万 789万 5筒 暗杠2条 杠上花5筒",
            {"indicator": "4万"},
            (LEFT, "None", "None"),
            f"10 from {LEFT} (dealer)\n9 each from {RIGHT}, {ACROSS}",
        ),
        (
            "68万 1179筒 1条 碰444筒 碰222条 打了冲锋鸡",
            {},
            ("Another tile",),
            "If someone else has won\n3 to each collector",
        ),
        ("68万 1179筒 1条 碰444筒 碰222条 打了冲锋鸡", {}, ("9 bamboo",), "\n6 to each collector"),
        (
            "123万456万789万11条46筒 热炮5筒",
            {"indicator": "1筒"},
            (LEFT, ACROSS, "None", "None"),
            f"4 from {LEFT}\n2 each from",
        ),
        ("123m 456p 789s 2255s 点炮5s", {}, (LEFT, "Me", "None"), "so nothing is owed"),
        (
            "123m 456p 789s 2255s 上家点炮5s 我是庄 翻9筒",
            {},
            (f"{LEFT}: declared 软报", "That is all", "First 1 bamboo 冲锋鸡", "1 dots", "That is all"),
            f"16 from {LEFT}\n4 each from",
        ),
        ("159m 159p 2258s 碰幺鸡 翻1万", {}, ("None", LEFT), f"3 each to {RIGHT}, {ACROSS}\n4 to {LEFT}"),
        ("159m 159p 2258s 碰幺鸡 打了幺鸡 翻1万", {}, ("Yes",), "6 to each collector"),
        ("159m 159p 2258s 杠幺鸡 翻1万", {}, ("Concealed kong 暗杠",), "Nothing is paid"),
        ("123m 456p 2255s 暗杠1s", WIND, (), "3 from each other player"),
        ("123m 456p 2255s 补杠9m", {**WIND, "late_kong": True}, ("Added late 憨包豆",), "Nothing is paid"),
        (
            "123m 456p 789s 225s 癞子 胡癞子 翻5万 没打鸡 坐庄",
            {},
            ("Self-draw 自摸", "None"),
            "15 from each other player",
        ),
        ("123m 456p 789s 2255s 打了幺鸡 翻5万", {}, ("Yes", "That is all"), "3 from each other player"),
    ],
)
def test_it_states_no_total_until_it_has_asked_all_that_matters(hand, options, taps, ending):
    for count in range(len(taps)):
        before = answer(hand, *taps[:count], **options)
        assert ("?" in before, " from each" in before, "In all" in before) == (True, False, False)
    assert ending in answer(hand, *taps, **options)
    assert buttons_on(tapped(hand, *taps, **options)).keys() <= {"‹ Back", "Why?"}


def test_a_burnt_hand_is_asked_before_it_is_known_to_have_any_chicken():
    burnt = "Me: gave a hot discard, or had a kong robbed 全烧"
    assert "Nothing is paid" in answer("123m 456p 789s 2255s", burnt, burn=True)


def test_a_long_bill_keeps_its_totals_and_has_its_items_behind_a_button():
    hand = "5筒 暗杠1条 暗杠8筒 暗杠3条 暗杠9条 杠上花5筒 上家坐庄 翻2条 没打鸡"
    taps, options = (f"{RIGHT}: declared 硬报", "That is all"), {"black_chicken": True}
    totals, items = (answer(hand, *taps, *more, **options) for more in ((), ("Why?",)))
    assert f"62 from {RIGHT}\n43 from {LEFT} (dealer)\n42 from {ACROSS}" in totals
    assert ("payer declared" in totals, "payer declared" in items) == (False, True)
    assert answer(hand, *taps, "Why?", "‹ Previous page", **options) == totals


def test_back_takes_one_answer_away():
    hand = "123m 456p 789s 22555s"
    assert tapped(hand, "Self-draw 自摸", "Me", "‹ Back") == tapped(hand, "Self-draw 自摸")


def test_chickens_that_are_blown_away_are_not_marked():
    picture = tapped("123m 456p 111s 2255s 流局", **WIND).picture
    pieces = [each.sprite for each in picture.items if isinstance(each.sprite, Piece)]
    assert [piece.is_masked for piece in pieces[-13:]] == [False] * 13


def test_the_first_line_can_be_typed_back():
    first = tapped("2癞子 45筒 123万 碰7筒 杠3条 胡6筒")
    assert tapped(first.picture.alt) == first


def test_the_picture_has_the_melds_and_marks_the_chickens_and_the_winning_tile():
    picture = tapped("123万 11条 45筒 碰7筒 直杠3条 自摸6筒", indicator="2条").picture
    pieces = [each.sprite for each in picture.items if isinstance(each.sprite, Piece)][3:]
    assert " ".join(piece.name for piece in pieces[7:]) == "6p 7p 7p 7p 3s 3s 3s 3s"
    assert {piece.name for piece in pieces if piece.is_masked} == {"1s", "3s"}
    assert [piece.name for piece in pieces if piece.is_ringed] == ["6p"]


def test_it_agrees_with_the_settlements_of_dealt_hands():
    checked = 0
    for options, state in map(dealt_hand, range(12)):
        for seat in state.winners:
            assert said_to_be_owed(options, state, seat)[0] == really_owed(state, seat)
            checked += 1
    assert checked >= 9
