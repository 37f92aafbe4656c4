"""An operator's settings, from the environment or `.env`."""

import io
import locale
import os
import re
import tempfile
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import yarl
from dotenv import dotenv_values
from pydantic import Field, PositiveInt, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.cli.encoding import as_text, encoding_of
from bot.cli.output import Failure
from bot.host.host import MOST_TABLES
from bot.present.i18n import _

ENV_FILE = Path(".env")

_SCHEMES = {"discord_api_base": ("http", "https"), "discord_gateway_url": ("ws", "wss")}


class Settings(BaseSettings):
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
        # The file's values come in as arguments, and the environment overrides them.
        return env_settings, init_settings

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, token: str | None) -> str | None:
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
    def _at_home(cls, path: Path) -> Path:
        os.fsencode(path)  # raises, on a system whose file names cannot hold it
        return path.expanduser()

    @field_validator(*_SCHEMES)
    @classmethod
    def _full_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        schemes = _SCHEMES[info.field_name or ""]
        if url and not (yarl.URL(url).scheme in schemes and yarl.URL(url).host):
            raise ValueError(_("give a full URL that starts with {0}:// or {1}://").format(*schemes))
        return url


def load_settings(**given: Any) -> Settings:
    try:
        return Settings(**_saved() | given)
    except ValidationError as error:
        # Never the value itself, which may be the token.
        first = error.errors()[0]
        raise Failure(
            f"{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}."
        ) from None


def save_token(token: str) -> None:
    """Into `.env`, for its owner's eyes alone. The rest of the file stays as it was."""
    path = ENV_FILE.resolve()
    try:
        old = path.read_bytes() if path.exists() else b""
        encoding = encoding_of(old[:4]).removesuffix("-sig")
        text, found = re.subn(
            r"(?im)^(\ufeff?)[ \t]*(export +)?DISCORD_TOKEN[ \t]*=[^\r\n]*",
            lambda line: f"{line[1]}DISCORD_TOKEN={token}",
            old.decode(encoding, "surrogateescape"),
        )
        if not found:
            text += "\n" * (text[-1:] not in ("", "\n")) + f"DISCORD_TOKEN={token}\n"
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".env.", delete=False) as file:
            file.write(text.encode(encoding, "surrogateescape"))
        Path(file.name).replace(path)
    except (OSError, UnicodeError) as error:
        raise Failure(_("Cannot write {path}: {reason}.").format(path=path, reason=error)) from None


def terminal_language() -> str:
    """Wanted before any other setting, and by commands that need no other, so it never fails."""
    saved = None
    with suppress(Failure):
        saved = _saved().get("paizhuo_language")
    system = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(
        filter(None, (os.environ.get("PAIZHUO_LANGUAGE"), saved, *system, locale.getlocale()[0])), "en"
    )


def unknown_settings() -> dict[str, str]:
    """Names that look like misspelt settings, each with the nearest real one."""
    known = [name.upper() for name in Settings.model_fields]
    given = {name.upper() for name in (*_in_file(), *os.environ)} - set(known)
    return {name: near[0] for name in sorted(given) if (near := get_close_matches(name, known, 1, 0.8))}


def _saved() -> dict[str, Any]:
    given = {key.lower(): value.strip() for key, value in _in_file().items() if value}
    return {key: value for key, value in given.items() if key in Settings.model_fields}


def _in_file() -> dict[str, str | None]:
    if not ENV_FILE.is_file():
        return {}
    try:
        with ENV_FILE.open("rb") as file:
            text = as_text(file).read()
    except OSError as error:
        raise Failure(
            _("Cannot read {path}: {reason}.").format(path=ENV_FILE, reason=error.strerror)
        ) from None
    return dotenv_values(stream=io.StringIO(text))
