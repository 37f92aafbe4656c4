import os
import re
import tomllib
from pathlib import Path

import pytest

from bot.cli.settings import Settings, load_settings

CLEAN = "DISCORD_TOKEN=abc.def\nPAIZHUO_DB=牌桌.db\n"
EXAMPLE = (Path(__file__).parents[3] / ".env.example").read_text("utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("=", " = ").encode(),
        CLEAN.replace("abc.def", '"Bot abc.def "').encode(),
        CLEAN.replace("abc.def", "“abc.def”").encode(),
        f"# mine\nOTHER=1\nexport {CLEAN}DISCORD_API_BASE=\n".encode(),
    ],
)
def test_env_as_people_save_it(saved):
    Path(".env").write_bytes(saved)
    settings = load_settings()
    assert (settings.discord_token.get_secret_value(), settings.paizhuo_db) == ("abc.def", Path("牌桌.db"))


def test_the_environment_overrides_the_file(monkeypatch):
    Path(".env").write_text(CLEAN, "utf-8")
    monkeypatch.setenv("PAIZHUO_DB", "other.db")
    assert load_settings().paizhuo_db == Path("other.db")


@pytest.mark.parametrize(
    "line", ["DISCORD_API_BASE=localhost", "DISCORD_GATEWAY_URL=http://x", "DISCORD_TOKEN=my secret"]
)
def test_a_bad_setting_is_named_in_one_line_without_its_value(paizhuo, line):
    Path(".env").write_text(line)
    result = paizhuo("export")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith(line.split("=")[0])
    assert "secret" not in result.stderr


def test_the_example_documents_every_setting_and_has_no_token(paizhuo):
    settings = {name.upper() for name in Settings.model_fields}
    assert set(re.findall(r"(\w+)=", EXAMPLE)) == settings | {"HTTPS_PROXY", "NO_PROXY"}
    Path(".env").write_text(EXAMPLE, "utf-8")
    result = paizhuo()
    assert result.exit_code == 1
    assert "Reset Token" in result.stderr
    assert "paizhuo play zhuoji" in result.stderr


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_env_in_a_wide_encoding(encoding, mark):
    Path(".env").write_bytes(f"{mark}{CLEAN}".encode(encoding))
    assert load_settings().paizhuo_db == Path("牌桌.db")


@pytest.mark.parametrize("line", ["PAIZHUO_DB=牌桌.db", "DISCORD_TOKEN=“abc.def”"])
def test_a_value_that_did_not_decode_is_refused_and_makes_no_database(paizhuo, line):
    Path(".env").write_bytes(line.encode("gbk"))
    result = paizhuo("play", "--auto", "--hands", "1")
    cause = "its value has bytes that are not UTF-8. Save .env as UTF-8."
    assert (result.exit_code, result.stderr) == (1, f"{line.split('=')[0]}: {cause}\n")
    assert list(Path().iterdir()) == [Path(".env")]


def test_bytes_that_did_not_decode_are_harmless_where_nothing_uses_them(monkeypatch):
    Path(".env").write_bytes(f"# 牌桌\nOTHER=牌桌\nPAIZHUO_MAX_TABLES=7 # 牌桌\n{CLEAN}".encode("gbk"))
    monkeypatch.setenv("PAIZHUO_DB", "other.db")
    settings = load_settings()
    assert (settings.paizhuo_max_tables, settings.paizhuo_db) == (7, Path("other.db"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (r'PAIZHUO_DB="D:\bots\new\x.db"', "PAIZHUO_DB: it has an invisible character"),
        ("PAIZHUO_DB=x.db\u200b", "PAIZHUO_DB: it has an invisible character"),
        ("PAIZHUO_DB=“x.db”", "PAIZHUO_DB: “ would be part of the name"),
        ("PAIZHUO_DB=$HOME/x.db", "PAIZHUO_DB: $HOME would be"),
        ("PAIZHUO_DB=%APPDATA%/x.db", "PAIZHUO_DB: %APPDATA% would be"),
        ("PAIZHUO_DB=${NOT_SET}x.db", "Line 3 of .env uses the variable NOT_SET"),
        ("PAIZHUO_DB=.", "PAIZHUO_DB: it is a folder"),
        ("PAIZHUO_DB＝x.db", "Line 3 of .env is not NAME=value"),
        ("PAIZHUO_DB: x.db", "Line 3 of .env is not"),
        ('PAIZHUO_DB="x.db', "Line 3 of .env is not"),
        ('A="open\nPAIZHUO_DB=x.db\nB="shut"', "Line 4 of .env is not"),
        ('A="open\nPAIZHUO_DB="x.db"', "Line 4 of .env is not"),
        ("PAIZHUO_DB=${LATER}x.db\nLATER=a", "Line 3 of .env uses the variable LATER"),
        ("set PAIZHUO_DB=x.db", "Line 3 of .env is not"),
        ("$env:PAIZHUO_DB=x.db", "Line 3 of .env is not"),
        ("ＰＡＩＺＨＵＯ_DB=x.db", "Line 3 of .env is not"),
        ("DISCORD_TOKEN secret", "Line 3 of .env is not"),
        ("PAIZHUO_DATABASE=x.db", "PAIZHUO_DATABASE is no setting. Is it PAIZHUO_DB?"),
        *[
            ("PAIZHUO_DB=~unknown/x", "PAIZHUO_DB: the home folder after ~ is unknown"),
            ("PAIZHUO_DB=" + "x" * 300, "PAIZHUO_DB: File name too long"),
        ]
        * (os.name == "posix"),
    ],
)
def test_a_line_that_would_be_misread_is_refused_and_makes_no_database(paizhuo, line, cause):
    Path(".env").write_text(f"# mine\n\n{line}\n", "utf-8")
    result = paizhuo("play", "--auto", "--hands", "1")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith(cause)
    assert "secret" not in result.stderr
    assert list(Path().iterdir()) == [Path(".env")]


def test_other_lines_and_an_odd_name_that_is_in_use_are_let_be():
    Path("$x.db").touch()
    lines = "My bot\nDISCORD_API_KEY=1\nPAIZHUO_DB_OLD=y.db\nSTEM=$x\nPAIZHUO_DB=${STEM}.db"
    Path(".env").write_text(lines)
    assert load_settings().paizhuo_db == Path("$x.db")


def test_settings_that_notepad_named_are_pointed_out(paizhuo):
    Path(".env.txt").write_text(CLEAN, "utf-8")
    assert "Rename it to .env" in paizhuo("export").stderr


@pytest.mark.parametrize("line", ["PAIZHUO_DB=目录/paizhuo.db", "PAIZHUO_DB=目录.db", "PAIZHUO_BACKUPS=目录"])
def test_gbk_that_is_valid_utf8_by_chance_makes_nothing_under_a_garbled_name(paizhuo, line):
    Path(".env").write_bytes(line.encode("gbk"))
    result = paizhuo("play", "--auto", "--hands", "1")
    assert (result.exit_code, "may be Chinese that was not saved as UTF-8" in result.stderr) == (1, True)
    assert list(Path().iterdir()) == [Path(".env")]


def test_a_name_with_an_accent_is_used_once_it_exists():
    Path("données").mkdir()
    Path(".env").write_text("PAIZHUO_DB=données/目录/paizhuo.db", "utf-8")
    assert load_settings().paizhuo_db == Path("données/目录/paizhuo.db")


def test_the_version_is_the_packages(paizhuo):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]
    assert paizhuo("--version").stdout == f"Paizhuo {project['version']}\n"
