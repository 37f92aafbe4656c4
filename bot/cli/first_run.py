"""Guides a first run: asks for the bot's token, checks and saves it, and prints the invite link."""

import asyncio
import sys

import typer

from bot.chat import undocumented
from bot.chat.gateway import connect
from bot.chat.gateway.app_info import examine
from bot.chat.gateway.invite import invite_link
from bot.cli.env_file import ENV_FILE, save_token
from bot.cli.output import Failure
from bot.cli.settings import Settings, load_settings
from bot.present.i18n import _


def ask_for_token(settings: Settings) -> str | None:
    """Prompt until Discord accepts a token, then save and return it. Return None if the operator skips.

    Raises `Failure`, with instructions, when there is no terminal to prompt at.
    """
    typer.echo(
        _(
            "Paizhuo needs a Discord bot token, and DISCORD_TOKEN is not set.\n"
            "\n"
            "  1. Open https://discord.com/developers/applications and press New Application.\n"
            "  2. Give it a name. Players will see it.\n"
            "  3. On its Bot page, press Reset Token and copy the token. Leave the intents off.\n"
        ),
        err=True,
    )
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Failure(
            _(
                "Run this at a terminal to paste it, or put DISCORD_TOKEN=your-token in a file named .env.\n"
                "To try a table without Discord, run: paizhuo play zhuoji"
            )
        )
    undocumented.point_at(settings.discord_api_base, settings.discord_gateway_url)
    while typed := typer.prompt(
        _("Paste the token (it stays hidden), or press Enter to skip"),
        "",
        hide_input=True,
        show_default=False,
    ).strip():
        try:
            return _check_and_save(typed)
        except connect.TokenRefused:
            typer.echo(_("Discord does not know that token. It is not the client secret or the public key."))
        except (Failure, connect.Unreachable) as error:
            typer.echo(error)
    return None


def _check_and_save(typed: str) -> str:
    """Check a pasted token with Discord, save it, print the invite link, and return the cleaned token."""
    secret = load_settings(discord_token=typed).discord_token
    token = secret.get_secret_value() if secret else ""
    with connect.explaining_discord():
        application = asyncio.run(examine(token))
    save_token(token)
    typer.echo(
        _(
            "\nThe token of {name} is saved in {path}.\n"
            "\n"
            "  4. Open this link, and choose your server:\n"
            "     {link}\n"
            "  5. In a channel there, type /table open.\n"
            "\n"
            "The bot is starting. It runs until you press Ctrl-C.\n"
        ).format(name=application.name, path=ENV_FILE.resolve(), link=invite_link(application.id))
    )
    return token
