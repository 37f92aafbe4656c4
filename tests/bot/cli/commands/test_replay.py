import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.hands import cases
from tests.support.secret_customs import SECRETS, WHOLE_HAND

CASE = cases("zhuoji")[0]
CLEAN = json.dumps({key: value for key, value in CASE.items() if key != "expect"})


@pytest.fixture
def replay(paizhuo):
    def run(content, *flags):
        Path("hands.json").write_bytes(content if isinstance(content, bytes) else content.encode())
        result = paizhuo("replay", "hands.json", "--json", *flags)
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        assert result.exit_code == any("error" in report for report in reports)
        return reports

    return run


def changed(**changes):
    return json.dumps({**json.loads(CLEAN), **changes})


def test_a_record_is_scored_and_traced(replay):
    (report,) = replay(CLEAN, "--trace")
    assert (report["over"], report["scores"], report["next_dealer"]) == (True, [-9, -58, 31, 36], 2)
    assert list(map(sorted, report["legal"])) == list(map(sorted, CASE["expect"]["legal"]))
    assert report["payments"][0].items() >= {"payer": 1, "payee": 2, "kind": "win", "points": 32}.items()


def test_a_record_may_stop_in_mid_hand(replay):
    assert replay(changed(moves=CASE["moves"][:4])) == [{"over": False}]


def test_standard_input_is_read():
    command = [sys.executable, "-m", "bot.cli", "replay", "-", "--json"]
    assert json.loads(subprocess.check_output(command, input=CLEAN.encode("utf-16")))["over"]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        f"\r\n\r\n  {CLEAN}  \r\n\r\n",
        json.dumps(json.loads(CLEAN), indent=2).replace("\n", "\r\n"),
        json.dumps({**json.loads(CLEAN), "players": [{"name": "}{"}]}, indent=0),
        changed(
            wall=CASE["wall"].upper().replace(" ", "  "),
            moves=[f" {move.upper()} " for move in CASE["moves"]],
        ),
        changed(name="阿芳", dice="loaded").replace("\\u963f\\u82b3", "阿芳").encode("gbk"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_result(replay, saved):
    assert replay(saved) == replay(CLEAN)


@pytest.mark.parametrize(
    ("record", "move", "cause"),
    [
        (changed(moves=["1 pass", "0 discard 1s"]), 1, "not your turn"),
        (changed(moves=[*CASE["moves"], "0 pass"]), 8, "hand is over"),
        (changed(moves=["pass"]), 0, "not a move"),
        (changed(moves=[3]), None, "“moves” cannot be"),
        (changed(options={"wlid": True}), None, "no option “wlid”"),
        (changed(options={"wild": 1}), None, "Choose from: false, true"),
        (changed(options={"hard_win": 5}), None, "needs wilds"),
        (changed(options=[]), None, "“options” cannot be"),
        (changed(wall=CASE["wall"][3:]), None, "has 3 of 6s"),
        (changed(wall="1z"), None, "“1z” is not a tile"),
        (changed(dealer=4), None, "“dealer” cannot be 4"),
        (changed(dealer=True), None, "“dealer” cannot be true"),
        (changed(format=2), None, "format 2"),
        (changed(game="poker"), None, "no game “poker”"),
        ('{"format": 1}', None, "no “game”"),
        ("[1]", None, "JSON object"),
        ("hello", None, "Line 2 is not JSON"),
        (CLEAN[:100], None, "Line 2 is not JSON"),
        (CLEAN[:-1], None, "Line 2 is not JSON"),
    ],
)
def test_a_bad_record_is_named_and_the_next_is_still_read(replay, record, move, cause):
    first, bad, last = replay(f"{CLEAN}\n{record}\n{CLEAN}\n")
    assert first == last
    assert list(bad) == ["error"]
    assert bad["error"]["move"] == move
    assert cause in bad["error"]["message"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[" * 100_000, "nests at most"), ("x" * 2_000_000, "at most 1,000,000")],
    ids=["deep", "long"],
)
def test_a_monster_is_refused(replay, text, cause):
    assert cause in replay(text)[0]["error"]["message"]


def test_a_missing_or_empty_file_is_named(paizhuo):
    Path("empty").touch()
    for name, cause in (("nowhere", "Cannot read nowhere"), ("empty", "holds no record")):
        result = paizhuo("replay", name)
        assert (result.exit_code, cause in result.stderr) == (1, True)


def test_every_worked_hand_is_told_for_a_person(paizhuo):
    Path("hands.json").write_text("\n".join(map(json.dumps, cases("zhuoji"))))
    result = paizhuo("replay", "hands.json")
    assert result.exit_code == 0
    assert "Kong 直杠! Seat 1 takes 1 bamboo from Seat 0" in result.stdout
    assert "Seat 1 −58" in result.stdout
    assert result.stdout.count("deals next") == 60


def test_jiao_er_plays_are_traced_by_ranks_and_told_for_a_person(paizhuo, replay):
    case = cases("jiaoer")[0]
    (report,) = replay(json.dumps(case), "--trace")
    assert list(map(sorted, report["legal"])) == list(map(sorted, case["expect"]["legal"]))
    assert "Seat 1 plays ♠2♦2♣2 QQ" in paizhuo("replay", "hands.json").stdout


@pytest.mark.parametrize(("key", "value", "move"), [("wall", "五万", None), ("moves", ["1 过"], 0)])
def test_a_value_that_did_not_decode_is_refused_with_its_cause(replay, key, value, move):
    record = json.dumps({**json.loads(CLEAN), key: value}, ensure_ascii=False)
    bad, good = replay(f"{record}\n{CLEAN}".encode("gbk"))
    message = f"“{key}” has bytes that are not UTF-8. Save the file as UTF-8."
    assert bad == {"error": {"move": move, "message": message}}
    assert good["scores"] == [-9, -58, 31, 36]


def test_a_seed_that_did_not_decode_matters_only_to_verify(paizhuo, replay):
    record = json.dumps({**json.loads(CLEAN), "seed": "牌桌"}, ensure_ascii=False)
    assert replay(record.encode("gbk"))[0]["scores"] == [-9, -58, 31, 36]
    result = paizhuo("verify", "hands.json")
    assert (result.exit_code, "“seed” has bytes that are not UTF-8" in result.stdout) == (1, True)


def test_a_hand_with_wagers_is_told_with_its_deal_unless_it_stops_before_they_are_in(paizhuo):
    def told(moves):
        Path("hand.json").write_text(json.dumps({"format": 1, "game": "zhuoji", **SECRETS, "moves": moves}))
        return paizhuo("replay", "hand.json").stdout

    whole, begun = told(WHOLE_HAND), told(WHOLE_HAND[:3])
    assert whole.count("Wagers 估卖: Seat 0 +1, Seat 1 +2, Seat 2 +0, Seat 3 +1") == 1
    for words in (
        "1 5 5 9 chars, 1 1 6 6 6 7 9 9 9 dots",
        "(late 憨包豆)",
        "2 from each player: dealt void 原缺",
    ):
        assert words in whole
    assert "stops here" in begun
    assert "万" not in begun
