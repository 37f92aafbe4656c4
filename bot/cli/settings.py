"""Loads the operator's settings from the environment, or else from `.env` in the current folder.

A setting that cannot be used stops the command with one line that gives the cause. That includes a misspelt
PAIZHUO_ name, and a new path that looks garbled, either of which would quietly start an empty database.
A path looks garbled if it has quotes, an unexpanded variable, an invisible character, or letters such as é,
which is how Chinese saved as GBK can read. One that exists is always accepted.
"""

import locale
import os
import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import yarl
from pydantic import Field, PositiveInt, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.cli import env_file
from bot.cli.output import Failure
from bot.cli.paths import is_there
from bot.host.registry import MOST_TABLES
from bot.present.i18n import _
from storage.backups.shelf import Shelf

_SCHEMES = {"discord_api_base": ("http", "https"), "discord_gateway_url": ("ws", "wss")}
_PROXY_VARIABLES = {"HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"}
# Quotes that were not read as quotes, and variables that nothing has expanded.
_LEFT_IN_PATH = re.compile(r"""^["'“‘「]|["'”’」]$|\$\w+|%\w+%""")
# UTF-8's letters of two bytes. Chinese in GBK or Big5 reads as those whenever it is valid UTF-8 by chance.
_MISREAD_CHINESE = re.compile("[\u0080-\u07ff]")


class Settings(BaseSettings):
    """The validated settings. Get them from `load_settings`, which also reads `.env`."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    discord_token: SecretStr | None = None
    paizhuo_db: Path = Path("paizhuo.db")
    paizhuo_backups: Path | None = None
    paizhuo_language: str | None = None
    paizhuo_max_tables: PositiveInt = MOST_TABLES
    paizhuo_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    paizhuo_metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    paizhuo_metrics_host: str = "127.0.0.1"
    discord_api_base: str | None = None
    discord_gateway_url: str | None = None

    @property
    def shelf(self) -> Shelf:
        """The database's backups."""
        return Shelf(self.paizhuo_db, self.paizhuo_backups)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # `load_settings` passes the values in `.env` as arguments. The environment overrides them.
        return env_settings, init_settings

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, token: str | None) -> str | None:
        """Strip the quotes, spaces and `Bot ` prefix that people paste with a token."""
        words = (token or "").strip().strip("\"'“”‘’").split()
        if words and words[0].lower() == "bot":
            del words[0]
        if len(words) > 1 or not all(word.isascii() and word.isprintable() for word in words):
            raise ValueError(_("a token is one word of ASCII. Copy it again"))
        return words[0] if words else None

    @field_validator("paizhuo_log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.strip().upper()

    @field_validator("paizhuo_db", "paizhuo_backups")
    @classmethod
    def _meant_path(cls, path: Path | None, info: ValidationInfo) -> Path | None:
        """Expand `~`, and refuse a garbled path, at which a second database or folder would be made."""
        if path is None:
            return None
        try:
            os.fsencode(path)
            path = path.expanduser()
            if info.field_name == "paizhuo_db" and path.is_dir():
                raise ValueError(_("it is a folder. Name a file in it, such as paizhuo.db"))
            if info.field_name == "paizhuo_backups" and path.is_file():
                raise ValueError(_("it is a file. Name a folder"))
            if is_there(path):
                return path
        except UnicodeError:
            raise ValueError(_("this system's locale cannot spell it. Set LC_ALL=C.UTF-8")) from None
        except RuntimeError:
            raise ValueError(_("the home folder after ~ is unknown. Write the path in full")) from None
        except OSError as error:
            raise ValueError(error.strerror) from None
        if any(unicodedata.category(char) in ("Cc", "Cf") for char in str(path)):
            raise ValueError(
                _("it has an invisible character. Inside quotes a backslash makes one, so write / instead")
            )
        if left := _LEFT_IN_PATH.search(str(path)):
            raise ValueError(_("{text} would be part of the name. Write the plain path").format(text=left[0]))
        for new in (each for each in (path, *path.parents) if not os.path.lexists(each)):
            if _MISREAD_CHINESE.search(new.name):
                line = _("“{name}” may be Chinese that was not saved as UTF-8. If it is right, make it first")
                raise ValueError(line.format(name=new.name))
        return path

    @field_validator(*_SCHEMES)
    @classmethod
    def _full_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        schemes = _SCHEMES[info.field_name or ""]
        if url and not (yarl.URL(url).scheme in schemes and yarl.URL(url).host):
            raise ValueError(_("give a full URL that starts with {0}:// or {1}://").format(*schemes))
        return url

    # Defined last so that it runs first: pydantic runs "before" validators in reverse order.
    @field_validator("*", mode="before")
    @classmethod
    def _decoded(cls, value: object) -> object:
        """Refuse a value in which `env_file.read` had to replace bytes."""
        if isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value:
            raise ValueError(_("its value has bytes that are not UTF-8. Save .env as UTF-8"))
        return value


def load_settings(**given: Any) -> Settings:
    """Return the settings, taking each from the environment, else from `given`, else from `.env`.

    Raises `Failure` with one line that names the first bad setting.
    """
    try:
        return Settings(**_settings_in_file() | given)
    except ValidationError as error:
        # The message leaves the value out, because it may be the token.
        first = error.errors()[0]
        raise Failure(
            f"{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}."
        ) from None


def terminal_language() -> str:
    """Return the terminal's language: PAIZHUO_LANGUAGE, else the system's, else English.

    It never raises, because even `--help` and the message about a bad setting need a language.
    """
    saved = None
    with suppress(Failure):
        saved = _settings_in_file().get("paizhuo_language")
    system = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(
        filter(None, (os.environ.get("PAIZHUO_LANGUAGE"), saved, *system, locale.getlocale()[0])), "en"
    )


def unknown_settings() -> dict[str, str]:
    """Map each variable that looks like a misspelt setting to the nearest real name."""
    given = {name.upper() for name in (*env_file.read(), *os.environ)}
    return {name: meant for name in sorted(given) if (meant := _meant_by(name))}


def export_proxy_variables() -> None:
    """Copy the proxy variables from `.env` to the environment, where libraries look, unless it has them.

    A fault in the file is left for `load_settings` to report.
    """
    present = {name.upper() for name in os.environ}
    with suppress(Failure):
        for name, value in env_file.read().items():
            if value and name.upper() in _PROXY_VARIABLES - present:
                os.environ[name.upper()] = value


def _meant_by(name: str) -> str | None:
    """Return the setting that `name` is a misspelling of, if any."""
    known = [field.upper() for field in Settings.model_fields]
    near = get_close_matches(name, known, 1, 0.7 if name.startswith("PAIZHUO") else 0.8)
    return near[0] if near and name not in known else None


def _settings_in_file() -> dict[str, Any]:
    """Return the non-empty settings in `.env`, by field name.

    Raises `Failure` if one is set only under a misspelt name, since its default would silently be used.
    """
    given = {name.upper(): value.strip() for name, value in env_file.read().items() if value.strip()}
    for name in given:
        meant = _meant_by(name) or ""
        # A name that starts with DISCORD may be another program's.
        if meant.startswith("PAIZHUO") and meant not in given and not os.environ.get(meant):
            raise Failure(_("{name} is no setting. Is it {meant}?").format(name=name, meant=meant))
    return {name.lower(): value for name, value in given.items() if name.lower() in Settings.model_fields}
