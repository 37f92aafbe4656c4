import random

import pytest

from bot.present.i18n import LANGUAGES, in_language
from bot.present.parsing.matching import squeezed
from bot.present.text.markup import NAME_LENGTH, unmarked
from bot.present.text.names import names_by_user, names_of, short_names, shown_names
from bot.present.text.phone import width_in_ems
from tests.support.hands import cases
from tests.support.scenes import scenes_of

CLUB = "Riverside Mahjong Club | "
COOK = "👩‍🍳"
SCENE = next(scenes_of(cases("jiaoer")[0]))


def seated(*names):
    sitter = SCENE.seats[0]
    return SCENE._replace(
        seats=tuple(sitter._replace(person=name and sitter.player._replace(name=name)) for name in names)
    )


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["阿明", "阿芳", "阿明", None], ["阿明(1)", "阿芳", "阿明(3)", "Computer 4"]),
        (["Ann", "ＡＮＮ\u200b"], ["Ann(1)", "ＡＮＮ(2)"]),
        (["阿明", "阿明", "阿明(1)"], ["阿明(1)", "阿明(2)", "阿明(1)(3)"]),
        ([CLUB + each for each in ("Amy", "Ann", "Bo", "Di")], ["…Amy", "…Ann", "…Bo", "…Di"]),
        ([CLUB + each for each in ("Amy", "Ann", "Amy")], ["…Amy(1)", "…Ann", "…Amy(3)"]),
        (["\u3164", "Bo"], ["No name", "Bo"]),
        (["\u2800 \uffa0", "\u0301"], ["No name(1)", "No name(2)"]),
        (["Computer 2", None], ["Computer 2(1)", "Computer 2"]),
        (["Bo", "computer 3"], ["Bo", "computer 3(2)"]),
        (["", "Bo", ""], ["Former player(1)", "Bo", "Former player(3)"]),
        ([COOK, COOK * 8, "🇨🇳" * 12], [COOK, COOK * 6 + "…", "🇨🇳" * 9 + "…"]),
    ],
)
def test_names_are_distinct_visible_and_whole(names, shown):
    assert shown_names(names) == shown


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ([CLUB + "Amy", CLUB + "Ann"], ["…Amy", "…Ann"]),
        (["贵阳麻将俱乐部的阿明", "贵阳麻将俱乐部的阿芳"], ["…部的阿明", "…部的阿芳"]),
        (["贵阳麻将俱乐部"] * 2, ["贵阳麻…(1)", "贵阳麻…(2)"]),
        (["ab" + COOK * 3, "Bo"], [f"ab{COOK}…", "Bo"]),
    ],
)
def test_short_names_keep_what_tells_them_apart(names, shown):
    assert short_names(seated(*names)) == shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_four_names_differ_and_fit(language):
    dice = random.Random(0)
    parts = [
        CLUB,
        "阿明",
        "a",
        "W",
        " ",
        "\u3164",
        COOK,
        "(1)",
        "(2)",
        "…",
        "Computer ",
        "电脑",
        "電腦",
        "2",
        "*",
    ]
    for _ in range(300):
        names = ["".join(dice.choices(parts, k=dice.randrange(4)))[:32] or None for _seat in range(4)]
        with in_language(language):
            long, short = (list(map(unmarked, write(seated(*names)))) for write in (names_of, short_names))
        assert len(set(map(squeezed, long))) == len(set(map(squeezed, short))) == 4, names
        assert max(map(len, long)) <= NAME_LENGTH
        assert all(width_in_ems(shown) <= 5.5 for shown, name in zip(short, names, strict=True) if name)


def test_without_seats_namesakes_get_the_ends_of_their_ids():
    names = {10**17 + 1234: "阿明", 10**17 + 5678: "阿明", 10**17: "阿芳"}
    assert list(names_by_user(names).values()) == ["阿明(1234)", "阿明(5678)", "阿芳"]
