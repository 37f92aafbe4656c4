"""Hands with remarks, as people type them. Each must give the page of its clean form, or be refused."""

import pytest

from bot.games import refusal_text
from bot.present.zhuoji.calculator.reading import read_hand
from rules.errors import Refusal
from tests.support.calculator import tapped

A, A13 = "123万456万789万11条456筒", "123万456万789万11条46筒"
B, B13 = "234万567万88筒345条 碰9筒", "234万567万88筒45条 碰9筒"
C, C13 = "123m 456m 789p 22s 456p", "123m 456m 789p 22s 46p"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (f"{A}自摸", f"自摸 {A}"),
        (f"{A} 胡", f"胡 {A}"),
        (f"{A13} 自摸", f"{A13} 自摸5筒"),
        (f"{A13} 胡了5筒", f"{A13} (5p)"),
        (f"{A13} 摸5筒", f"{A13} 自摸5筒"),
        ("123万456万11条46筒 碰了9万 放炮5筒", "123万456万11条46筒 (999m) 点炮5筒"),
        ("123万456万789万123筒 单吊七条", "123万456万789万123筒7条 听7条"),
        ("123万456万789万123筒7条 单吊七条 自摸", "123万456万789万123筒7条 自摸7条"),
        (f"{A13} 卡五筒 胡了", f"{A13} (5p)"),
        ("三只鸡 456万789万 99条 456筒 自摸", "111条 456万789万 99条 456筒 自摸"),
        ("111条 456万789万 99条 456筒 自摸 三只鸡", "111条 456万789万 99条 456筒 自摸"),
        ("我手上有234万 567万 88筒 345条 碰了九筒，自摸了", f"{B} 自摸"),
        ("庄家自摸 111万 234筒 567筒 789条 55条", "111万 234筒 567筒 789条 55条 自摸 坐庄"),
        ("上家放炮8万，我是庄，79万 234筒 567筒 55条 杠了幺鸡", "79m 234567p 55s 杠1s 上家点炮8m 坐庄"),
        ("2 3 4萬 5 6 7萬 88筒 45條 槓9筒 槓上開花6條", "234567m 88p 45s 杠9p 杠上花6s"),
        ("對家點炮 三條，12條 345筒 678筒 99萬 暗槓5萬", "12s 345678p 99m 暗杠5m 对家点炮3s"),
        ("22 44 66 88万 33 55筒 7条 单钓7条 胡了", "22446688m 3355p 7s (7s)"),
        ("清一色 123 345 567 789 99万 自摸9万", "1233455677899m 自摸9m"),
        (f"{B13} 抢杠胡3条", f"{B13} 抢杠3条"),
        (f"{B13} 叫36条", f"{B13} 听3条 听6条"),
        (f"{B13} 下家胡了 我打过一个幺鸡", f"{B13} 打1s"),
        ("234万567万88筒19条 碰了责任鸡 没叫嘴", "234万567万88筒19条 碰幺鸡 责任鸡"),
        (f"{B13} 黄庄", f"{B13} 流局"),
        (f"{B} 自摸 翻的是3万 打了两张4万", f"{B} 自摸 翻3m 打44m"),
        (f"{B} 自摸 捉鸡牌：3万 闲家", f"{B} 自摸 翻3m 不是庄"),
        (f"{B} 自摸 捉鸡4万", f"{B} 自摸"),
        ("234万567万88筒345条 上家点杠9筒 胡对家的3条", "234567m 88p 45s 直杠9p 胡3s from across"),
        ("234萬567萬88筒345條 碰9筒 自摸 沒打雞 我坐莊", f"{B} 自摸 没打鸡 坐庄"),
        ("234万567万88筒345条678条 天胡", "234567m 88p 345678s heavenly"),
        ("234万567万88筒345条678条 硬报 自摸", "234567m 88p 345678s zimo hard declaration"),
        (f"{B} 自摸 连庄两次", f"{B} 自摸"),
        (f"{B} 自摸 有个冲锋鸡", f"{B} 自摸 打了冲锋鸡"),
        (f"{B13} 我放炮了", B13),
        (f"{B13} 自摸的六条", f"{B13} 自摸6条"),
        (f"{B13} 胡的是6条，上家打的", f"{B13} win 6s from left"),
        (f"{B13} 不是自摸 胡6条", f"{B13} 吃胡6条"),
        (f"{C13} self-draw 5p, I'm the dealer", f"{C13} 自摸5p 坐庄"),
        (f"{C13} won on 5p from the dealer", f"{C13} 胡庄家的5p"),
        (
            "I have 123m 456m 11s 46p, kong 9p, won on the replacement tile 5p",
            "123456m 11s 46p 杠9p 杠上花5p",
        ),
        (f"{C} self drawn", f"{C} 自摸"),
        (f"{C13} win 5p off left, indicator 3m", f"{C13} 胡上家的5p 翻3m"),
        ("1 2 3 chars, 4 5 6 chars, 7 8 9 dots, 2 2 bamboo, 4 6 dots, waiting on 5 dots", f"{C13} 卡5p"),
        (f"{C13} ready, discarded the charging chicken", f"{C13} 冲锋鸡"),
        (f"{C13} tsumo 5p not dealer flipped 9s", f"{C13} 自摸5p 闲家 翻9s"),
        (f"{C13}, robbed a kong of 5p", f"{C13} 抢杠5p"),
        (f"{C13} someone else won, I discarded 1s", f"{C13} 打1s"),
        (f"{C13}, dealer's discard 5p", f"{C13} 庄家点炮5p"),
        (f"{C13} win 5p by self-draw", f"{C13} 自摸5p"),
        ("3 chickens 456m 789p 22s 456p zimo", "111s 456m 789p 22s 456p 自摸"),
    ],
)
def test_a_hand_is_read_as_its_clean_form_is(typed, clean):
    assert tapped(typed) == tapped(clean)
    said = [
        (each.dealer, each.giver, each.discarded, each.charges) for each in map(read_hand, (typed, clean))
    ]
    assert said[0] == said[1]


def test_a_typed_indicator_is_the_option():
    assert tapped(f"{A13} 翻9条") == tapped(A13, indicator="9s") != tapped(A13)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        (f"{B} 自摸 上家打了冲锋鸡", "what “上家” goes with"),
        (f"{C13} dealer discarded 5p", "what “dealer” goes with"),
        ("234万567万88筒45条 吃789筒 胡6条", "“吃” is not a tile, or a word"),
        (f"{C13} Bob threw 5p", "“Bob” is not a tile, or a word"),
    ],
)
def test_what_is_about_someone_else_or_unknown_is_refused_by_name(typed, named):
    with pytest.raises(Refusal) as refused:
        tapped(typed)
    assert named in refusal_text(refused.value)
