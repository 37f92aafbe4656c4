import random

import pytest

from bot.games import GAMES, code_for, rules_in_code
from bot.present.options import as_text
from bot.present.parsing.rule_codes import Numbers, is_code, read_code
from bot.reasons import NamedRulesReason
from bot.simulation.invariants import random_options
from rules.errors import Refusal
from rules.options import LARGEST_NUMBER, declared, parse_options
from rules.zhuoji.reasons import Reason
from storage.models import HouseRules
from tests.support.typed_text import full_width

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
FAMILY = HouseRules("zhuoji", {"flip": "both", "black_chicken": True, "weekday_chicken": True})

# People have these codes. Never change a line.
RELEASED = {
    "PZ-10ZC-D": HouseRules("zhuoji", {}),
    "PZ-19Z7-2": HouseRules("zhuoji", {"players": 3, "void_suit": True}),
    "PZ-1HGG-HR0H-12": FAMILY,
    "PZ-20YS-D": HouseRules("jiaoer", {}),
    "PZ-2112-345H-45Y8": HouseRules("jiaoer", {"stakes": [1, 2, 3, 4, 5, 20]}),
    "PZ-21JQ-GFJQ-GFJQ-GFJQ-GFJQ-GFJQ-GF1S-3": HouseRules("jiaoer", {"stakes": [9999] * 6}),
}
# What each bit has been released to mean, from the lowest. Only add to the end.
ZHUOJI_BITS = (
    "players=3 players=2 suits=2 void_suit=true wild=true hard_win=5 hard_win=10 flip=both black_chicken=true"
    " indicator_chicken=true silver_chicken=true dealer_streak=true missed_win_penalty=true"
    " pattern_values=low kong_values=graded kong_penalty=true burn=true win_bonus=self_draw win_bonus=three"
    " charge=2 weekday_chicken=true wind_chicken=true hand_chickens=true earth_dragon=true wagers=true"
    " late_kong=true rob_pays_all=true dealt_void=true void_penalty=true permit=false declaring=false"
    " duty_reverses=false own_walls=true"
)


def documented_code(*numbers):
    """A code for any numbers, written as docs/commands.md describes it."""
    body = ""
    for *leading, last in (f"{number:X}" for number in numbers):
        body += "".join(DIGITS[16 + int(each, 16)] for each in leading) + last
    value = 0
    for each in body:
        value = value * 32 + DIGITS.index(each)
    check = -value * 32**3 % 32749
    return f"PZ{body}{DIGITS[check >> 10]}{DIGITS[check >> 5 & 31]}{DIGITS[check & 31]}"


def reason_for(code):
    with pytest.raises(Refusal) as refused:
        rules_in_code(code)
    return refused.value.reason


@pytest.mark.parametrize(("code", "rules"), RELEASED.items())
def test_a_released_code_keeps_its_meaning(code, rules):
    assert rules_in_code(code) == rules
    assert code_for(rules) == code


def test_each_released_bit_keeps_its_meaning():
    for bit, meaning in enumerate(ZHUOJI_BITS.split()):
        ((key, value),) = read_code(
            documented_code(1, 1 << bit), {"zhuoji": GAMES["zhuoji"].presenter.code}
        ).options.items()
        assert f"{key}={as_text(value)}" == meaning


def test_a_code_that_spells_out_the_usual_stakes_gives_the_usual_rules():
    assert rules_in_code(documented_code(2, 1, 2, 3, 4, 5, 7, 10)) == HouseRules("jiaoer", {})


def test_no_two_games_share_a_number():
    assert len({entry.presenter.code.number for entry in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_option_has_a_place(game):
    """To mend a failure, add the new value to the end of the game's `CodeLayout`."""
    departures = {
        (key, value)
        for key, option in declared(GAMES[game].rules.options).items()
        for value in option.values or [Numbers(len(option.default))]
        if value != option.default
    }
    assert sorted(GAMES[game].presenter.code.departures, key=str) == sorted(departures, key=str)


@pytest.mark.parametrize("game", GAMES)
def test_any_allowed_options_read_back_as_themselves(game):
    dice, rules = random.Random(0), GAMES[game].rules
    for _ in range(300):
        options = random_options(rules, dice)
        if "stakes" in options:
            options["stakes"][dice.randrange(6)] = dice.randint(1, LARGEST_NUMBER)
        read = rules_in_code(code_for(HouseRules(game, options)))
        assert read.game == game
        assert parse_options(rules.options, read.options) == parse_options(rules.options, options)


@pytest.mark.parametrize(
    "typed",
    [
        "pz-1hgg-hr0h-12",
        "PZ1HGGHR0H12",
        " pz 1hgg\u3000hr0h\n12 ",
        "PZ-lHGG-HROH-I2",
        "“PZ—1HGG–HR0H－12”。",
        "`PZ-1HGG-\u200bHR0H-12`",
        full_width("pz-1hgg-hroh-12"),
    ],
)
def test_a_code_is_read_as_people_copy_it(typed):
    assert rules_in_code(typed) == FAMILY


@pytest.mark.parametrize("code", ["PZ-10ZC-D", "PZ-1HGG-HR0H-12", "PZ-2112-345H-45Y8"])
def test_one_wrong_swapped_missing_or_extra_digit_is_caught(code):
    body, slips = code[2:].replace("-", ""), set()
    for at in range(len(body)):
        before, here, after = body[:at], body[at], body[at + 1 :]
        slips |= {before + each + rest for each in DIGITS for rest in (after, here + after)}
        slips |= {before + after, before + after[:1] + here + after[1:]}
    assert {reason_for(f"PZ{each}") for each in slips - {body}} == {NamedRulesReason.BAD_CODE}


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (documented_code(1, 1 << 60), NamedRulesReason.NEWER_CODE),
        (documented_code(9, 0), NamedRulesReason.NEWER_CODE),
        (documented_code(1, 0b11), NamedRulesReason.BAD_CODE),  # both three players and two
        (documented_code(1, 0, 7), NamedRulesReason.BAD_CODE),
        (documented_code(1, 1 << 5), Reason.HARD_WIN_WITHOUT_WILD),
        ("PZ-00000", NamedRulesReason.BAD_CODE),
        ("PZ" + "0" * 6000, NamedRulesReason.BAD_CODE),
        ("我家", NamedRulesReason.BAD_CODE),
    ],
    ids=lambda each: str(each)[:24],
)
def test_a_code_that_cannot_be_played_says_why(code, reason):
    assert reason_for(code) is reason


@pytest.mark.parametrize("name", ["我家", "pizza", "PZ", "PZ家的玩法", "home"])
def test_a_name_is_not_taken_for_a_code(name):
    assert not is_code(name)
