import pytest

from bot.present.jiaoer.parsing import read_cards, read_suit
from rules.errors import Ambiguous, Illegal, Unreadable
from tests.support.hands import cards

HAND = cards("3s 3h 4s 4h 8s 8h Ts Js Qs Ks Kh Kd 2s 2h LJ BJ")
(CALLED,) = cards("2s")


@pytest.mark.parametrize(
    ("clean", "forms"),
    [
        (
            "3s 3h 4s 4h",
            [
                "33 44",
                "3344",
                "3,3,4,4",
                "３３\u3000４４",
                "3、3、4、4",
                "三三四四",
                "3 3 4 4 (pair run 连对)",
            ],
        ),
        ("Ts Js Qs", ["10 J Q", "tjq", "10JQ", "♠10 ♠J ♠Q", "TsJsQs"]),
        ("8s 8h Ks Kh Kd", ["kkk88", "88 KKK"]),
        ("LJ", ["小王", "lj", "小鬼"]),
        ("BJ", ["大王", "BJ"]),
        ("2h", ["2", "♥2", "♥️2", "2♥", "红桃2", "紅心2", "红桃 2", "2h", "H2"]),
        ("2s", ["2s", "黑桃2"]),
        ("2s 2h", ["22", "2 2h", "♠2♥2", "2♠2♥", "2红桃2"]),
    ],
)
def test_each_form_gives_the_clean_cards_and_keeps_the_called_two_back(clean, forms):
    assert {read_cards(form, HAND, CALLED) for form in forms} == {cards(clean)}


@pytest.mark.parametrize(
    ("text", "error"),
    [
        *((text, Unreadable) for text in ("", "1", "11", "x", "h", "♥小王", "3hh", "h3h")),
        *((text, Ambiguous) for text in ("王", "3♥4")),
        *((text, Illegal) for text in ("333", "3d", "9", "3s 3s")),
    ],
)
def test_what_cannot_be_read_is_never_guessed(text, error):
    with pytest.raises(error):
        read_cards(text, HAND, CALLED)


def test_suits():
    assert {read_suit(text) for text in ("h", "Hearts", "♥", "红桃", "♥2", "红桃二", "2h")} == {1}
