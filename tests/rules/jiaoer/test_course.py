import pytest

from rules.errors import BadRecord, Refusal
from rules.jiaoer.reasons import Reason
from rules.record import parse_move
from tests.support.hands import CALLS, JIAOER, played

PASSES = ("0 pass", "1 pass", "2 pass", "3 pass")
CALLED = ("0 call h", *PASSES[1:])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["0 play 3s"], Reason.STILL_BIDDING),
        (["0 call x"], Reason.NOT_A_SUIT),
        (["0 dragon"], Reason.NO_DRAGON),
        (["0 call h", "1 call s"], Reason.BID_TOO_LOW),
        ([*PASSES, "0 pass"], Reason.MUST_BID),
        ([*CALLED, "0 bao"], Reason.BIDDING_OVER),
        ([*CALLED, "0 pass"], Reason.MUST_LEAD),
        ([*CALLED, "0 play"], Reason.NEEDS_CARDS),
        ([*CALLED, "0 play 3x"], Reason.NOT_A_CARD),
        ([*CALLED, "0 play 3d"], Reason.NOT_IN_HAND),
        ([*CALLED, "0 play 3s 3s"], Reason.NOT_IN_HAND),
        ([*CALLED, "0 play 3s 4s"], Reason.NOT_A_FORM),
        ([*CALLED, "0 play 3s", "1 play 5h 5d"], Reason.WRONG_FORM),
        ([*CALLED, "0 play 3s 4s 5s", "1 play 4d 5h 6h 7h"], Reason.WRONG_LENGTH),
        ([*CALLED, "0 play 3s", "1 play 3d"], Reason.NOT_HIGHER),
    ],
)
def test_an_illegal_move_names_its_rule(moves, reason):
    with pytest.raises(Refusal) as refused:
        JIAOER.play(played(CALLS, *moves[:-1], game=JIAOER), parse_move(moves[-1]))
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("moves", "expected"),
    [([], "0 pass"), (PASSES, "0 call h"), (CALLED, "0 play 3s"), ([*CALLED, "0 play 3s"], "1 pass")],
)
def test_autoplay(moves, expected):
    state = played(CALLS, *moves, game=JIAOER)
    assert str(JIAOER.autoplay(JIAOER.view(state, state.turn))) == expected


def test_only_the_holder_knows_the_sides_until_the_two_falls():
    state = played(CALLS, *CALLED, "0 play 3s", "1 pass", game=JIAOER)
    assert [JIAOER.view(state, seat).partners() for seat in range(4)] == [set(), set(), {0}, set()]
    state = JIAOER.play(state, parse_move("2 play 2h"))
    assert [JIAOER.view(state, seat).partners() for seat in range(4)] == [{2}, {3}, {0}, {1}]


@pytest.mark.parametrize(
    "stakes", [[1, 2, 3], [0, 3, 4, 5, 7, 10], [2.0, 3, 4, 5, 7, 10], [True] * 6, "2 3 4 5 7 10"]
)
def test_stakes_are_six_positive_whole_numbers(stakes):
    with pytest.raises(BadRecord):
        JIAOER.seats({"stakes": stakes})
