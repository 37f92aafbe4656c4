"""gettext, in the language of whoever is being addressed.

To add a message, wrap it in `_()`, outside any f-string, or in `N_()` if it is translated later. Run `python
-m tools.catalogues`, fill in both `.po` files, and run it again.

The Chinese is model-written, and the Traditional catalogue was converted from the Simplified with OpenCC and
then corrected. No native speaker has reviewed either.
"""

import gettext
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TypeVar, cast

DOMAIN = "paizhuo"
LOCALES = Path(__file__).parent / "locales"
LANGUAGES = {"zh-CN": "简体中文", "zh-TW": "繁體中文", "en": "English"}

_TRADITIONAL = str.maketrans(
    "万条癞冲责庄报软杠鸡余扬无敌龙听点赢伙卖风顺对单张连带弹闲",
    "萬條癩衝責莊報軟槓雞餘揚無敵龍聽點贏夥賣風順對單張連帶彈閒",
)

_FunctionT = TypeVar("_FunctionT", bound=Callable[..., object])

_language = ContextVar("language", default="en")


@lru_cache(64)
def language_of(locale: str) -> str:
    """Return the nearest of `LANGUAGES` to a locale of Discord's or of the system's."""
    if not re.match("zh|chinese", locale, re.IGNORECASE):
        return "en"
    return "zh-TW" if re.search("tw|hk|mo|hant|traditional|taiwan", locale, re.IGNORECASE) else "zh-CN"


def set_language(locale: str) -> None:
    """Use a locale from here on, in this task and those that it starts."""
    _language.set(language_of(locale))


@contextmanager
def in_language(locale: str) -> Iterator[None]:
    token = _language.set(language_of(locale))
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def babel_locale() -> str:
    """Return the current language as Babel spells it, for writing dates."""
    return _language.get().replace("-", "_")


def cached_by_language(size: int) -> Callable[[_FunctionT], _FunctionT]:
    """Like `lru_cache`, for a function of positional arguments whose result also depends on the language."""

    def decorate(function: _FunctionT) -> _FunctionT:
        @lru_cache(size)
        def cached(_in_language: str, *arguments: Hashable) -> object:
            return function(*arguments)

        return cast(_FunctionT, wraps(function)(lambda *arguments: cached(_language.get(), *arguments)))

    return decorate


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [language.replace("-", "_")], fallback=language == "en")


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated where it is used."""
    return message


def command_name(name: str) -> str:
    """Translate a command's or option's name. The catalogues list them with a slash."""
    return _("/" + name).removeprefix("/")


def traditional(signs: str) -> str:
    """Write the signs on tiles and badges in Traditional Chinese."""
    return signs.translate(_TRADITIONAL)


def han(signs: str) -> str:
    """Write the signs on tiles and badges, given in Simplified Chinese, in the reader's script."""
    return traditional(signs) if _language.get() == "zh-TW" else signs


def han_or(signs: str, english: str) -> str:
    """Return these signs in the reader's script, or else the English, for a tag or another short mark.

    Tags are not in the catalogues, since each of their characters has to be in `art.glyphs`.
    """
    return english if _language.get() == "en" else han(signs)


def reads_numerals(locale: str, choice: bool | None = None) -> bool:
    """Return whether someone's tiles have corner numerals. Unless they have chosen, English ones do."""
    return language_of(locale) == "en" if choice is None else choice
