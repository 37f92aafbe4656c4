"""The coach's reasons are the ones that decide."""

import pytest

from bot.games import GAMES
from bot.players.zhuoji.factors import Comparison
from bot.players.zhuoji.learned.estimates import estimate
from bot.players.zhuoji.learned.networks import trained
from rules.zhuoji.events import Declaration
from rules.zhuoji.options import ROOMS
from tests.support.hands import ZHUOJI, random_hand, tiles
from tests.support.zhuoji_positions import position

ENTRY = GAMES["zhuoji"]


def reasons(view):
    return {each.move.words: ENTRY.presenter.why(view, each, "ABCD") for each in ENTRY.adviser(view)}


def test_a_win_that_is_second_best_says_that_the_plan_is_to_throw_a_wild():
    why = reasons(position("234m 678m 345p 88p 45s 1p", 40, hidden="36s 1p", wild=True))
    assert why["win"] == "wins now, but the plan is to throw a wild first: it then earns 28, not 6"
    assert why["discard 1p"].startswith("passes up the win to throw a wild first; ready on")
    assert why["discard 2m"].startswith("passes up the win; ")


@pytest.mark.parametrize(("flip", "thrown", "earns"), [("up", "", 28), ("up", "1p", 18), ("both", "", 22)])
def test_only_the_first_thrown_wild_is_said_to_earn_the_bonus(flip, thrown, earns):
    view = position("234m 678m 345p 88p 49s 1p", 40, wild=True, flip=flip)
    view = view._replace(sides=(view.sides[0]._replace(river=tiles(thrown)), *view.sides[1:]))
    assert f"earns {earns} from each" in reasons(view)["discard 1p"]


@pytest.mark.parametrize("wall", [0, 3])
def test_it_counts_no_tiles_for_a_seat_that_will_not_draw_again(wall):
    why = reasons(position("234m 45688p 144567s", wall, hidden="1s"))
    assert "ready on 8 dots, 4 bamboo; you have no draw left" in why["discard 1s"]
    assert "not ready; you have no draw left" in why["discard 2m"]
    assert not any("unseen" in each or "draw it" in each for each in why.values())
    assert ("first 1 bamboo discarded earns 3" in why["discard 1s"]) == (wall > 0)


@pytest.mark.parametrize(
    ("held", "wall", "move", "reason"),
    [
        ("234m 678m 345p 88p 457s", 30, "discard 4s", "less likely to win"),
        ("234m 678m 345p 88p 457s", 20, "discard 7m", "less likely to end ready"),
        ("234m 45688p 144567s", 0, "discard 2m", "worse if the wall runs out"),
        ("123456789p 2p 55p 78m", 40, "discard 2p", "settles for a smaller win"),
        ("234m 678m 345p 88p 15s 9m", 45, "discard 9m", "scores less in chickens and kongs"),
    ],
)
def test_a_worse_move_first_says_what_sets_it_behind(held, wall, move, reason):
    assert reasons(position(held, wall, hidden="1369s 1234p"))[move].startswith(reason)


def test_between_equal_hands_the_risk_decides():
    view = position("234m 678m 345p 88p 5s 9s 9m", 12, hidden="5s", thrown="999s")
    declared = [side._replace(declared=Declaration.HARD) for side in view.sides[1:]]
    assert reasons(view._replace(sides=(view.sides[0], *declared)))["discard 5s"].startswith("riskier")


@pytest.mark.parametrize("room", ["classic", "wild", "two"])
def test_hints_are_in_order_and_their_factors_add_up_to_their_differences(room):
    _, moves, states = random_hand(ZHUOJI, ROOMS[room], 5, ENTRY.computer)
    for state, move in list(zip(states, moves, strict=False))[::-3]:
        view = ZHUOJI.view(state, move.seat)
        advice = ENTRY.adviser(view)
        assert sorted(each.move for each in advice) == sorted(view.mine.legal)
        assert [each.worth for each in advice] == sorted((each.worth for each in advice), reverse=True)
        assert [each.noise > 0 for each in advice] == [each is not advice[0] for each in advice]
        found = estimate(trained(), [view])
        if not found.choices.own.is_win.any():
            parts = Comparison(trained(), view, found).parts(0, -1)
            assert sum(parts.values()) == pytest.approx(found.worth[0] - found.worth[-1], abs=1e-3)
