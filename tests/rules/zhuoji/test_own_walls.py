"""Own walls (复式), beyond the worked hands: every size of table, the empty wall, and what a view tells."""

import pytest

from bot.games import GAMES
from rules.errors import Illegal
from rules.record import parse_move
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BY_NAME
from tests.support.hands import CLAIMS, QUIET, ZHUOJI, played, seed


def with_walls(setup):
    return played({**setup, "options": {"own_walls": True, "declaring": False}})


def emptied(state, seat):
    return state.but(walls=(*state.walls[:seat], (), *state.walls[seat + 1 :]))


@pytest.mark.parametrize(
    ("options", "from_next_seat"),
    [
        ({}, [14, 14, 13, 13]),
        ({"players": 3}, [23, 22, 22]),
        ({"players": 2}, [40, 40]),
        ({"players": 3, "suits": 2}, [11, 10, 10]),
        ({"players": 2, "suits": 2}, [22, 22]),
    ],
)
def test_the_tiles_after_the_indicator_go_round_from_the_seat_after_the_dealer(options, from_next_seat):
    setup = ZHUOJI.deal({**options, "own_walls": True}, seed(3), None)
    state, seats = ZHUOJI.start(setup), len(from_next_seat)
    indicator, *rest = (BY_NAME[name] for name in setup["wall"].split()[13 * seats + 1 :])
    order = [(state.dealer + 1 + step) % seats for step in range(seats)]
    assert state.wall == (indicator,)
    assert [state.walls[order[at % seats]][at // seats] for at in range(len(rest))] == rest
    view = ZHUOJI.view(state, None)
    assert ([view.walls[seat] for seat in order], view.wall) == (from_next_seat, len(rest))
    assert ZHUOJI.is_whole(state)
    assert not ZHUOJI.is_whole(emptied(state, 0))


def test_a_seat_whose_wall_is_empty_may_pung_and_win_but_not_kong():
    state = ZHUOJI.play(emptied(emptied(with_walls(CLAIMS), 1), 3), parse_move("0 discard 5m"))
    assert [str(move) for move in state.legal if move.verb != "pass"] == ["1 pung", "2 win", "3 win"]
    with pytest.raises(Illegal) as refused:
        ZHUOJI.play(state, parse_move("1 kong"))
    assert refused.value.reason is Reason.KONG_EMPTY_WALL


def test_the_hand_is_drawn_only_when_the_seat_that_is_due_to_draw_has_nothing_left():
    state = ZHUOJI.play(emptied(with_walls(QUIET), 2), parse_move("0 discard 5m"))
    assert ZHUOJI.outcome(state) is None
    state = ZHUOJI.play(state, parse_move("1 discard 4p"))
    assert ZHUOJI.outcome(state).winners == ()
    assert ZHUOJI.view(state, None).showdown.chickens.indicator is None


@pytest.mark.parametrize("viewer", [None, 0, 1])
def test_a_view_tells_only_how_long_each_wall_is(viewer):
    state = with_walls(QUIET)
    others = state.but(wall=(26,), walls=tuple((0,) * len(wall) for wall in state.walls))
    assert ZHUOJI.view(others, viewer) == ZHUOJI.view(state, viewer)


@pytest.mark.parametrize(("viewer", "counts"), [(None, "13/14/14/13"), (0, "**13**/14/14/13")])
def test_the_summary_counts_each_wall(viewer, counts):
    summary = GAMES["zhuoji"].presenter.summary(ZHUOJI.view(with_walls(QUIET), viewer), "ABCD")
    assert summary == f"Walls: {counts}"
