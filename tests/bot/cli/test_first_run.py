import asyncio
import os
import stat
import sys
from pathlib import Path

import pytest

from bot.chat.gateway.invite import PERMISSIONS
from bot.cli.env_file import save_token
from bot.cli.settings import load_settings
from tools.standin.process import until
from tools.standin.server import TOKEN


@pytest.mark.skipif(os.name == "nt", reason="it needs a pseudo-terminal")
async def test_a_first_run_takes_the_token_unseen_saves_it_privately_and_starts(discord, bot):
    import termios

    keyboard, terminal = os.openpty()
    screen = bytearray()
    asyncio.get_running_loop().add_reader(keyboard, lambda: screen.extend(os.read(keyboard, 4096)))
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *("-m", "bot.cli"),
        env=os.environ | bot.settings | {"DISCORD_TOKEN": ""},
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
    )
    try:
        for tries, typed in enumerate(("not mine", "mistaken", f' "Bot {TOKEN}"'), 1):
            await until(
                lambda tries=tries: screen.count(b"Paste the token") == tries and screen.endswith(b" ")
            )
            # What is typed before the echo is off gets thrown away.
            await until(lambda: not termios.tcgetattr(terminal)[3] & termios.ECHO)
            os.write(keyboard, f"{typed}\n".encode())
        await until(lambda: discord.gateway.logins)
    finally:
        process.kill()
        await process.wait()
        asyncio.get_running_loop().remove_reader(keyboard)
        os.close(keyboard)
        os.close(terminal)
    said = screen.decode()
    assert "one word of ASCII" in said
    assert "does not know that token" in said
    assert f"client_id={discord.backend.application_id}" in said
    assert f"permissions={PERMISSIONS.value}" in said
    assert not any(secret in said for secret in (TOKEN, "mistaken"))
    assert load_settings().discord_token.get_secret_value() == TOKEN
    assert stat.S_IMODE(os.lstat(".env").st_mode) == 0o600


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("old", ["DISCORD_TOKEN=\r\n# 牌桌\r\nPAIZHUO_DB=my.db", "# 牌桌\nPAIZHUO_DB=my.db"])
def test_saving_a_token_keeps_the_rest_of_the_file(encoding, old):
    Path(".env").write_bytes(old.encode(encoding))
    save_token("abc.def")
    settings, text = load_settings(), Path(".env").read_text(encoding)
    assert (settings.discord_token.get_secret_value(), settings.paizhuo_db) == ("abc.def", Path("my.db"))
    assert (text.count("DISCORD_TOKEN"), text.count("# 牌桌")) == (1, 1)


@pytest.mark.skipif(os.name == "nt", reason="it needs file modes and symbolic links")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk"])
def test_saving_a_token_follows_a_link_and_makes_the_file_private(encoding):
    real = Path("real.env")
    real.write_bytes("# 牌桌\nDISCORD_TOKEN=\nOTHER='a b'\n".encode(encoding))
    real.chmod(0o644)
    Path(".env").symlink_to(real)
    save_token("abc.def")
    assert real.read_bytes() == "# 牌桌\nDISCORD_TOKEN=abc.def\nOTHER='a b'\n".encode(encoding)
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
