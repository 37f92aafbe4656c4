import pytest

from bot.present.zhuoji.parsing import read_tile
from rules.errors import Ambiguous, Unreadable
from tests.support.hands import tiles

HELD = tiles("15m 57p 1s")


@pytest.mark.parametrize(
    ("clean", "forms"),
    [
        (
            "5m",
            [
                "5m",
                "5M",
                "m5",
                " 5 m ",
                "5万",
                "五萬",
                "伍万",
                "5w",
                "5 wan",
                "５万",
                "5万 (5m)",
                "5m，",
                "5m\u3000",
            ],
        ),
        ("7p", ["7筒", "七饼", "7餅", "7 tong", "7"]),
        ("1s", ["1条", "一條", "1索", "幺鸡", "幺雞", "1 tiao"]),
        ("8p", ["乌骨鸡"]),
        ("1p", ["癞子"]),
    ],
)
def test_each_form_gives_the_clean_tile(clean, forms):
    assert {read_tile(form, HELD) for form in forms} == set(tiles(clean))


@pytest.mark.parametrize(
    ("text", "choices"), [("5t", "5筒 or 5条"), ("5", "5万 or 5筒"), ("9", "9万 or 9筒 or 9条")]
)
def test_what_is_ambiguous_names_the_choices(text, choices):
    with pytest.raises(Ambiguous) as refused:
        read_tile(text, HELD)
    assert refused.value.facts["choices"] == choices


@pytest.mark.parametrize("text", ["", ",", "m", "0m", "10m", "55m", "5m 6m", "5z", "东", "1.5m"])
def test_what_is_no_tile_is_unreadable(text):
    with pytest.raises(Unreadable):
        read_tile(text, HELD)
