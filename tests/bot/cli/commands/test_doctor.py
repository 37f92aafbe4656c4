import asyncio
import os
from datetime import date
from pathlib import Path

import pytest

from tools.standin.people import FakeGuild
from tools.standin.process import until


async def doctor(bot, **settings):
    before = len(bot.log)
    code = await (await bot.launch("doctor", **settings)).wait()
    return code, bot.log[before:]


async def test_it_follows_an_installation_from_a_bad_token_to_a_running_bot(discord, bot):
    code, said = await doctor(bot, DISCORD_TOKEN="wrong")
    assert (code, said.count("✗")) == (1, 1)
    assert "Reset the token" in said

    discord.quirks.guilds_without_bot.add(FakeGuild(discord.backend).guild_id)
    discord.quirks.install_scopes = {context: ["applications.commands"] for context in "01"}
    discord.quirks.add_entry_point()
    code, said = await doctor(bot)
    assert (code, said.count("✗")) == (1, 3)
    assert "The bot is in no server" in said
    assert "adds its commands without the bot" in said
    assert f"client_id={discord.backend.application_id}" in said
    assert "/table" in said
    assert "The bot is not running" in said
    assert not await asyncio.to_thread(bot.database.exists)

    FakeGuild(discord.backend)
    discord.quirks.install_scopes["0"].append("bot")
    discord.quirks.refused_command = "event"
    await bot.start()
    await until(lambda: "is backed up" in bot.log)
    code, said = await doctor(bot)
    assert (code, said.count("✗"), "Starting the bot" in said) == (1, 1, False)
    assert bot.log.count("code 50035, in /event.description") == 2  # in the bot's log too
    assert "is too long" not in bot.log

    discord.quirks.refused_command = ""
    await bot.kill()
    await bot.start()
    code, said = await doctor(bot)
    assert (code, said.count("✓"), discord.gateway.logins) == (0, 6, 2)
    assert "The bot is running" in said
    assert f"The last backup was made at {date.today()}" in said


@pytest.mark.parametrize(
    ("env", "mend"),
    [
        ("", "Run `paizhuo` at a terminal"),
        ("PAIZHUO_MAX_TABLES=many", "PAIZHUO_MAX_TABLES"),
        ("DISCORD_TOKN=abc", "Is it DISCORD_TOKEN?"),
        ("PAIZHUO_DB=.env", "paizhuo restore"),
        ("PAIZHUO_DB=.env/paizhuo.db", "cannot be written"),
        *[("", "chmod 600 .env")] * (os.name == "posix"),
    ],
)
def test_it_says_how_to_mend_each_fault(paizhuo, env, mend):
    Path(".env").write_text(env + "\n" * 200)
    Path(".env").chmod(0o644)
    result = paizhuo("doctor")
    assert result.exit_code == 1
    assert any(line.startswith("✗") and mend in line for line in result.stdout.splitlines())
