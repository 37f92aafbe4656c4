"""Worked hands from a second, model-written implementation of the rules."""

import pytest

from bot.games import rules_by_name
from rules.record import parse_record
from tests.support.hands import JIAOER, cases


@pytest.mark.parametrize("case", cases("jiaoer"))
def test_every_legal_move_and_score_agrees(case):
    states, expect = list(parse_record(case, rules_by_name()).states()), case["expect"]
    for state, legal in zip(states, expect["legal"], strict=True):
        assert sorted(str(JIAOER.listed(move)) for move in JIAOER.legal_moves(state, state.turn)) == sorted(
            legal
        )
    outcome = JIAOER.outcome(states[-1])
    assert (list(outcome.scores), outcome.next_dealer) == (expect["scores"], expect["next_dealer"])
