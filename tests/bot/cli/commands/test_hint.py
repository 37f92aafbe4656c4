import json
from pathlib import Path

import pytest

from bot.present.i18n import in_language
from rules.record import write_record
from tests.support.hands import CALLS, CLAIMS, cases

OFFERED = write_record("zhuoji", CLAIMS, ["2 pass", "3 pass", "0 discard 5m"])
BIDDING = write_record("jiaoer", CALLS, [])


def saved(*records):
    Path("hands.jsonl").write_text("\n".join(map(json.dumps, records)))
    return "hands.jsonl"


@pytest.mark.parametrize("level", [(), ("--level", "easy"), ("--level", "Normal")])
def test_it_gives_a_move_for_each_seat_that_is_to_act(paizhuo, level):
    finished = next(case for case in cases("zhuoji") if "scores" in case["expect"])
    result = paizhuo("hint", saved(OFFERED, finished, BIDDING), "--json", *level)
    offered, over, bidding = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 0
    assert (offered, over) == ({"moves": ["1 kong", "2 win", "3 win"]}, {"moves": []})
    assert paizhuo("replay", saved({**BIDDING, **bidding})).exit_code == 0
    assert len(bidding["moves"]) == 1


def test_a_person_is_given_reasons(paizhuo):
    told = paizhuo("hint", saved(OFFERED, BIDDING)).stdout
    assert all(text in told for text in ("Seat 1", "draws a tile", "wins now", "gets a partner"))
    assert "Seat 2 · Win 5 chars" in paizhuo("hint", saved(OFFERED), "--level", "easy").stdout


def test_bad_input_is_named(paizhuo):
    result = paizhuo("hint", saved({**OFFERED, "moves": ["0 win"]}, OFFERED), "--json")
    broken, sound = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, broken["error"]["move"], len(sound["moves"])) == (1, 0, 3)
    result = paizhuo("hint", saved(OFFERED), "--level", "expert")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "easy, normal, hard" in result.stderr
    assert len(paizhuo("hint", saved(OFFERED), "--level", "x" * 1100).stderr) < 150


def test_a_level_may_be_named_in_the_terminals_language(paizhuo):
    with in_language("zh-CN"):
        told = paizhuo("hint", saved(OFFERED), "--level", "简单").stdout
        assert told == paizhuo("hint", saved(OFFERED), "--level", "easy").stdout
    assert "胡 5万" in told
