"""The rulebook under the customs: each is there, the rest stays true, and the examples add up."""

import re

import pytest

from bot.games import GAMES
from rules.record import parse_move
from rules.zhuoji.events import Duty
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import Meld, MeldKind
from tests.rules.zhuoji.test_customs import paid, put_off, robbed, with_pung
from tests.support.hands import ZHUOJI, hand, played, setup, tiles

BOOK = GAMES["zhuoji"].rulebook

# Each custom's term, the options that play it, and whether we have made a ruling on it.
CUSTOMS = [
    ("一扣二", {"win_bonus": "self_draw"}, False),
    ("通三", {"win_bonus": "three"}, False),
    ("冲锋鸡倍数", {"charge": 2}, False),
    ("星期鸡", {"weekday_chicken": True}, True),
    ("吹风鸡", {"wind_chicken": True}, True),
    ("手上鸡", {"hand_chickens": True}, False),
    ("地龙", {"earth_dragon": True}, True),
    ("估卖", {"wagers": True}, True),
    ("憨包豆", {"late_kong": True}, False),
    ("抢杠包三家", {"rob_pays_all": True}, True),
    ("原缺", {"dealt_void": True}, True),
    ("查缺", {"void_suit": True, "void_penalty": True}, True),
    ("不要通行证", {"permit": False}, False),
    ("不报叫", {"declaring": False}, False),
    ("责任鸡不反赔", {"duty_reverses": False}, False),
]


def in_play(chosen):
    return [rule for topic in BOOK.topics.values() for rule in BOOK.paragraphs(topic, chosen)]


@pytest.mark.parametrize(("term", "chosen", "has_ruling"), CUSTOMS)
def test_a_custom_has_its_marks_and_an_example_and_is_found_at_any_table(term, chosen, has_ruling):
    (rule,) = (each for each in in_play(chosen) if re.match(rf"\*\*[^*]*{term}", each))
    assert " †\n> Example: " in rule
    assert any(term in each and each.endswith("‡") for each in in_play(chosen)) == has_ruling
    assert rule not in in_play({})
    assert BOOK.look_up(term, chosen).screen.blocks[0] == rule
    assert BOOK.look_up(term, {}).screen.blocks[0] == f"**Not in play here** · {rule}"


@pytest.mark.parametrize(
    ("chosen", "untrue"),
    [
        ({"permit": False}, "you need (a kong|one)|permit is needed"),
        ({"declaring": False}, "declared|in declaring"),
        ({"win_bonus": "self_draw"}, "payer is the dealer"),
        ({"win_bonus": "three"}, "payer is the dealer|1 for a self-draw"),
        ({"charge": 2}, "three times"),
        ({"hand_chickens": True}, "melds and discards"),
        ({"late_kong": True}, "keeps its value"),
        ({"rob_pays_all": True}, "1 for a robbed kong"),
        ({"duty_reverses": False}, "to the giver instead"),
        ({"own_walls": True}, "held back|wall's next tile"),
    ],
)
def test_a_rule_that_a_custom_replaces_is_not_told(chosen, untrue):
    assert any(re.search(untrue, rule) for rule in in_play({}))
    assert [rule for rule in in_play(chosen) if re.search(untrue, rule)] == []


def test_an_option_that_is_given_its_default_changes_nothing():
    assert in_play({"permit": True, "win_bonus": "dealer", "wagers": False}) == in_play({})


def example(term, **chosen):
    """The numbers in a custom's example, leaving out the ranks of tiles."""
    text = BOOK.look_up(term, chosen).screen.blocks[0].partition("Example: ")[2]
    return [int(number) for number in re.findall(r"\d+(?!\d| chars| dots| bamboo)", text)]


PLAIN, PUNGS = "123m 46p 123p 789s 99m", "111m 55p 111p 666s 55m"


def won(dealt=PLAIN, *, is_self_drawn=False, wagers=(), weekday=1, **options):
    """Seat 1 wins on a 5p, too late to be earthly. It draws it, or seat 2 discards it."""
    others = "2678m 369p 247s 9p 38s", "3467m 247p 258s 8p 39s", "2478m 278p 345s 3p 47s"
    draws = "8m 6m 2s 8p 9p " + ("5p" if is_self_drawn else "4m 5p")
    deal = setup(others[0], dealt, *others[1:], draws=draws, declaring=False, wagers=bool(wagers), **options)
    state = played(
        {**deal, "weekday": weekday}, *(f"{seat} wager {each}" for seat, each in enumerate(wagers))
    )
    for turn, tile in enumerate(draws.split()[: -1 if is_self_drawn else None]):
        state = ZHUOJI.play(state, parse_move(f"{turn % 4} discard {tile}"))
    return ZHUOJI.play(state, parse_move("1 win"))


def points(state, kind, payer=2, payee=1):
    return sum(each for *seats, each in paid(state, kind) if seats == [payer, payee])


ONE_CHICKEN = "555m 46p 123s 789s 99m"  # and no other 1


def with_indicator(state, indicator):
    return state._replace(wall=tiles(indicator))


def test_the_examples_of_the_win_bonuses():
    state = won(is_self_drawn=True)
    assert example("庄分") == [points(state, "win", 0), points(state, "win")]

    bonus = {"win_bonus": "self_draw"}
    (each,) = {each for *_, each in paid(won(is_self_drawn=True, **bonus), "win")}
    assert example("一扣二", **bonus) == [points(won(permit=False, **bonus), "win"), each]

    for is_self_drawn in (False, True):
        wins = (
            won(each, is_self_drawn=is_self_drawn, permit=False, win_bonus="three") for each in (PLAIN, PUNGS)
        )
        assert example("通三") == [points(each, "win") for each in wins]


def test_the_examples_of_ways_to_win():
    assert example("不要通行证") == [points(won(permit=False), "win")]

    for values in ("standard", "low"):
        dragon = hand("22p 66p 99p 11s 88s", "5s", earth_dragon=True, pattern_values=values)
        assert dragon.waits() == tiles("5s")
        assert example("地龙", pattern_values=values) == [dragon.best_wait().value]

    state = robbed()
    self_drawn = state._replace(offer=None, winners=(2,), drawn=tiles("5m")[0])
    self_drawn = self_drawn.changed(2, hand=state.players[2].hand.plus(self_drawn.drawn))
    shares = [each for *_, each in paid(self_drawn, "win")]
    assert example("抢杠包三家") == [*shares, points(state, "win", 1, 2)]


def test_the_example_of_wagers():
    plain, wagered = won(is_self_drawn=True), won(is_self_drawn=True, wagers=(0, 2, 1, 0))
    more = [points(wagered, "win", payer) - points(plain, "win", payer) for payer in (2, 3)]
    assert example("估卖") == [2, 1, more[0], 0, more[1]]


def test_the_example_of_a_late_kong():
    at_once = with_pung("5m", "666p 999p 555s 7s", "5m", "7s", "1 kong 5m", "1 win")
    assert example("憨包豆") == [points(at_once, "added kong")]
    assert points(ZHUOJI.play(put_off("5m"), parse_move("1 win")), "added kong") == 0


def test_the_examples_of_chickens():
    def worth(state, indicator):
        return points(with_indicator(state, indicator), "chickens")

    monday = won(ONE_CHICKEN, is_self_drawn=True, weekday_chicken=True)
    assert example("星期鸡") == [worth(monday, "1m"), worth(monday, "9s")]

    charged = won(is_self_drawn=True, charge=2).changed(1, river=tiles("1s"), charges=tiles("1s"))
    assert example("冲锋鸡倍数") == [worth(charged, "4m"), worth(charged, "9s")]

    held = won("123m 46p 123p 456s 99m", is_self_drawn=True, hand_chickens=True)
    assert example("手上鸡") == [worth(held, "3s")] == [worth(held.changed(1, river=tiles("4s")), "3s")]

    windy = won("555m 46p 111s 789s 99m", is_self_drawn=True, wind_chicken=True)
    winner = windy.players[1].hand.minus(tiles("5m")[0], 3)
    windy = windy.changed(1, hand=winner._replace(melds=(Meld(MeldKind.CONCEALED_KONG, tiles("5m")[0]),)))
    assert (worth(windy, "1m"), worth(windy, "5p")) == (3, 0)
    assert example("吹风鸡") == [points(with_indicator(windy, "5p"), "concealed kong")]


@pytest.mark.parametrize(("reverses", "duty"), [(True, 1), (False, 0)])
def test_the_example_of_a_duty_that_is_not_reversed(reverses, duty):
    state = won(is_self_drawn=True, duty_reverses=reverses).changed(1, duties=(Duty(tiles("1s")[0], 2),))
    state = with_indicator(state.changed(2, hand=hand("147m 258p 369s 9p", "1s")), "4m")
    assert example("责任鸡不反赔") == [points(state, "unready chickens")]
    assert points(state, "duty chicken reversed") == duty


def test_the_examples_of_voids():
    dealt = won(is_self_drawn=True).changed(1, dealt_void=True).changed(3, dealt_void=True)
    (each,) = example("原缺")
    assert paid(dealt, "dealt void") == [(0, 1, each), (2, 1, each)]

    rules = {"void_suit": True, "void_penalty": True}
    state = won(is_self_drawn=True).but(options=Options(**rules))
    state = state.changed(2, hand=hand("147m 2589p 133699s", void=0, **rules))
    state = state.changed(3, hand=hand("123p 789p 22s 33s 456s", void=0, **rules))
    assert example("查缺") == [points(state, "void tiles"), points(state, "void tiles", payee=3)]
