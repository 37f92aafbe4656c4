"""Worked hands from a second, model-written implementation of the rules."""

from collections import Counter

import pytest

from bot.games import rules_by_name
from rules.record import parse_record
from tests.support.hands import ZHUOJI, cases


def as_we_itemise(payments):
    """The worked hands list each share of 抢杠包三家 apart, and rename 原缺 where there are wilds."""
    wins = Counter()
    for payer, payee, kind, points in payments:
        if kind == "win":
            wins[payer, payee] += points
        else:
            yield [payer, payee, kind.removesuffix(" with wilds"), points]
    yield from ([*seats, "win", points] for seats, points in wins.items())


@pytest.mark.parametrize("case", cases("zhuoji") + cases("zhuoji-customs") + cases("zhuoji-own-walls"))
def test_every_legal_move_and_payment_agrees(case):
    states, expect = list(parse_record(case, rules_by_name()).states()), case["expect"]
    assert [sorted(map(str, state.legal)) for state in states] == [sorted(legal) for legal in expect["legal"]]
    outcome = ZHUOJI.outcome(states[-1])
    assert list(outcome.scores) == expect["scores"]
    assert outcome.next_dealer == expect["next_dealer"]
    payments = [[each.payer, each.payee, each.kind, each.points] for each in outcome.payments]
    assert sorted(payments) == sorted(as_we_itemise(expect["payments"]))
