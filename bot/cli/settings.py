"""Loads the operator's settings from the environment and `.env`, and saves the token."""

import io
import json
import locale
import os
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import yarl
from dotenv import dotenv_values, set_key
from pydantic import Field, PositiveInt, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.cli.output import Failure
from bot.host.host import MOST_TABLES
from bot.present.i18n import _

ENV_FILE = Path(".env")

_SCHEMES = {"discord_api_base": ("http", "https"), "discord_gateway_url": ("ws", "wss")}


class Settings(BaseSettings):
    """The validated settings. Get them from `load_settings`, which also reads `.env`."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    discord_token: SecretStr | None = None
    paizhuo_db: Path = Path("paizhuo.db")
    paizhuo_language: str | None = None
    paizhuo_max_tables: PositiveInt = MOST_TABLES
    paizhuo_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    paizhuo_metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    paizhuo_metrics_host: str = "127.0.0.1"
    discord_api_base: str | None = None
    discord_gateway_url: str | None = None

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

    @field_validator("paizhuo_db")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        os.fsencode(path)  # raises if this system's file names cannot hold these characters
        return path.expanduser()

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
        """Refuse a value in which `_read_env_file` had to replace bytes."""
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


def save_token(token: str) -> None:
    """Set DISCORD_TOKEN in `.env`, keeping the other lines, and make the file private to its owner.

    Raises `Failure` if the file cannot be written.
    """
    path = ENV_FILE.resolve()
    try:
        path.touch(0o600)
        detected = json.detect_encoding(path.read_bytes())
        path.chmod(0o600)  # before the token goes in; `set_key` keeps the mode
        # Latin-1 copies any bytes unchanged, so a comment in GBK survives as well as one in UTF-8.
        encoding = "latin-1" if detected == "utf-8" else detected
        set_key(path, "DISCORD_TOKEN", token, quote_mode="never", encoding=encoding)
    except (OSError, UnicodeError) as error:
        raise Failure(_("Cannot write {path}: {reason}.").format(path=path, reason=error)) from None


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
    known = [name.upper() for name in Settings.model_fields]
    given = {name.upper() for name in (*_read_env_file(), *os.environ)} - set(known)
    return {name: near[0] for name in sorted(given) if (near := get_close_matches(name, known, 1, 0.8))}


def _settings_in_file() -> dict[str, Any]:
    """Return the non-empty settings in `.env`, by field name."""
    given = {key.lower(): value.strip() for key, value in _read_env_file().items() if value}
    return {key: value for key, value in given.items() if key in Settings.model_fields}


def _read_env_file() -> dict[str, str | None]:
    """Return every variable in `.env`. Bytes that do not decode become U+FFFD, harmless in a comment."""
    if not ENV_FILE.is_file():
        return {}
    try:
        data = ENV_FILE.read_bytes()
    except OSError as error:
        raise Failure(
            _("Cannot read {path}: {reason}.").format(path=ENV_FILE, reason=error.strerror)
        ) from None
    text = data.decode(json.detect_encoding(data), "replace")
    return dotenv_values(stream=io.StringIO(text, newline=None))
