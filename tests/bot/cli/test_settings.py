import re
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
    assert set(re.findall(r"(\w+)=", EXAMPLE)) == {name.upper() for name in Settings.model_fields}
    Path(".env").write_text(EXAMPLE, "utf-8")
    result = paizhuo()
    assert result.exit_code == 1
    assert "Reset Token" in result.stderr
    assert "paizhuo play zhuoji" in result.stderr
