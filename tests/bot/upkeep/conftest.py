from tests.bot.chat.conftest import room, simcord_env  # noqa: F401
