"""gettext, in the language of whoever is being addressed."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

DOMAIN = "paizhuo"
LOCALES = Path(__file__).parent / "locales"

_SOURCE = gettext.NullTranslations()
_language: ContextVar[gettext.NullTranslations] = ContextVar("language", default=_SOURCE)


@cache
def _catalogue(locale: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [locale.replace("-", "_")], fallback=True)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Use a locale such as `zh-CN`. One with no catalogue gets English."""
    token = _language.set(_catalogue(locale))
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _language.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _language.get().ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated where it is used."""
    return message
