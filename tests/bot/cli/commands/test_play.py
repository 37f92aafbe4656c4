import asyncio
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from bot.present.text.markup import signed
from storage import database_file
from storage.lock import sole_use
from tests.support.scores import played
from tools.freeze_release import FOLDER


def exported(paizhuo):
    return [json.loads(line) for line in paizhuo("export").stdout.splitlines()]


def test_a_match_by_computers_is_stored_and_its_export_replays(paizhuo):
    assert exported(paizhuo) == []
    shown = paizhuo("play", "zhuoji", "--hands", "3", "--auto").stdout
    records = exported(paizhuo)
    assert [record["id"][-2:] for record in records] == ["-1", "-2", "-3"]
    Path("hands.jsonl").write_text("\n".join(map(json.dumps, records)))
    reports = [json.loads(line) for line in paizhuo("replay", "hands.jsonl", "--json").stdout.splitlines()]
    assert [report["next_dealer"] for report in reports[:2]] == [record["dealer"] for record in records[1:]]
    total = sum(report["scores"][0] for report in reports)
    assert f"Player {signed(total)} " in shown.split("Final scores")[1]


def test_a_person_is_corrected_may_quit_and_resumes_the_same_hand(paizhuo):
    first = paizhuo("play", "zhuoji", "--hands", "1", typed="banana\nhelp\nquit\n").stdout
    assert "“banana” is not a tile" in first
    assert "Discard a tile (打)" in first
    assert "The match is saved" in first
    choices = re.search("Type one of: (.*)", first)[1]

    second = paizhuo("play", "zhuoji", typed=f"{choices.split(' · ')[0]}\n" + "auto\n").stdout
    assert "Resuming" in second
    assert choices in second
    assert "The match is over" in second
    (record,) = exported(paizhuo)
    assert f"0 {'discard ' if choices[0].isdigit() else ''}{choices.split(' · ')[0]}" in record["moves"]


def test_a_hint_is_given_and_the_question_asked_again(paizhuo):
    shown = paizhuo("play", "jiaoer", typed="hint\nquit\n").stdout
    assert "⭐ best" in shown
    first, second = re.findall("Type one of: (.*)", shown)
    assert first == second


def test_end_closes_the_table(paizhuo):
    assert "ended early" in paizhuo("play", "zhuoji", typed="end\n").stdout
    assert "Resuming" not in paizhuo("play", "zhuoji", typed="").stdout


def test_an_unknown_game_or_a_damaged_database_gets_one_line(paizhuo):
    assert "no game “poker”" in paizhuo("play", "poker").stderr
    Path("paizhuo.db").write_text("not a database" * 20)
    for command in (["play", "zhuoji"], ["export"]):
        result = paizhuo(*command)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert "paizhuo.db" in result.stderr


def test_house_rules_are_chosen_by_room_and_option(paizhuo):
    paizhuo(
        "play",
        "zhuoji",
        "--auto",
        "--hands",
        "1",
        "--room",
        "two",
        "--option",
        "hard_win=5",
        "--option",
        "wild",
    )
    paizhuo("play", "jiaoer", "--auto", "--hands", "1", "--option", "stakes=1,2,3,4,5,6")
    assert [record["options"] for record in exported(paizhuo)] == [
        {"players": 2, "void_suit": True, "wild": True, "hard_win": 5},
        {"stakes": [1, 2, 3, 4, 5, 6]},
    ]
    assert "too few tiles" in paizhuo("play", "zhuoji", "--option", "suits=2").stderr


def test_the_terminal_speaks_the_chosen_language():
    Path(".env").write_text("PAIZHUO_LANGUAGE=zh-TW")
    command = [sys.executable, "-m", "bot.cli", "play", "jiaoer"]
    shown = subprocess.check_output(command, input="幫助\n叫 紅桃\n退出\n".encode()).decode()
    assert "從小到大" in shown
    assert "先不打了，留到下次" in shown
    assert "· 提示 · 幫助" in " ".join(shown.split())  # the line may wrap anywhere
    assert "這一場已儲存" in shown


def test_an_export_is_in_order_and_may_be_cut_short(paizhuo):
    paizhuo("play", "jiaoer", "--hands", "5", "--auto")
    assert [record["id"][-1] for record in exported(paizhuo)] == list("12345")

    command = [sys.executable, "-u", "-m", "bot.cli", "export"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()


def test_a_wager_is_asked_before_any_tile_is_shown_and_its_hand_verifies(paizhuo):
    options = ("--option", "wagers=true", "--option", "weekday_chicken=true")
    shown = paizhuo("play", "zhuoji", "--hands", "1", *options, typed="3\nhint\n2\nauto\n").stdout
    before, after = shown.split("Wagers 估卖: Player +2", 1)
    assert "“3” is not a wager" in before
    assert "Your hand: still face down" in before
    assert not re.search(r"\d \d (chars|dots|bamboo)", before)
    assert re.search(r"\d \d (chars|dots|bamboo)", after)
    (record,) = exported(paizhuo)
    assert "0 wager 2" in record["moves"]
    assert f"星期鸡 ({record['weekday']})" in before
    Path("hand.json").write_text(json.dumps(record))
    assert "✓" in paizhuo("verify", "hand.json").stdout


def test_a_code_gives_the_game_and_its_options(paizhuo):
    paizhuo("play", "--code", "pz 2112 345h 45y8", typed="end\n")
    paizhuo("play", "zhuoji", "--code", "PZ-19Z7-2", "--option", "burn", typed="end\n")
    assert [(record["game"], record["options"]) for record in exported(paizhuo)] == [
        ("jiaoer", {"stakes": [1, 2, 3, 4, 5, 20]}),
        ("zhuoji", {"players": 3, "void_suit": True, "burn": True}),
    ]
    for arguments, cause in (
        (("--code", "PZ-19Z7-3"), "has a mistake"),
        (("jiaoer", "--code", "PZ-19Z7-2"), "are for Zhuoji"),
        (("--room", "wild", "--code", "PZ-19Z7-2"), "one or the other"),
    ):
        result = paizhuo("play", *arguments)
        assert result.exit_code == 1
        assert cause in result.stderr


async def test_it_plays_beside_a_running_bot_without_writing_to_its_file(database, paizhuo):
    await played(database, {1: 1, 2: -1})
    before = [each.read_bytes() for each in database_file.files_of(database.path)[:2]]
    with sole_use(database.path):
        result = await asyncio.to_thread(paizhuo, "play", "jiaoer", "--auto", "--hands", "1")
    assert result.exit_code == 0
    assert [each.read_bytes() for each in database_file.files_of(database.path)[:2]] == before


def test_a_match_that_the_last_release_stored_resumes_once_and_every_hand_is_exported_once(paizhuo):
    shutil.copy(FOLDER / "0.2.0.terminal.sqlite3", "paizhuo.db")
    before = exported(paizhuo)
    shown = paizhuo("play", "zhuoji", typed="auto\n").stdout
    assert "Resuming" in shown
    *earlier, last = exported(paizhuo)
    assert (earlier, last["id"]) == (before, before[-1]["id"].replace("-1", "-2"))
    assert f"Player {signed(before[-1]['scores'][0] + last['scores'][0])} " in shown.split("Final scores")[1]
    assert "Resuming" not in paizhuo("play", "zhuoji", typed="").stdout
