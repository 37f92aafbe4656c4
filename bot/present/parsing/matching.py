"""Comparing what someone typed with a name, whatever its case, width, punctuation or language."""

import unicodedata
from collections.abc import Callable

import regex

from bot.present.i18n import LANGUAGES, in_language

_IGNORED = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")
_WORD = regex.compile(r"[\p{L}\p{N}]+")
_ENGLISH_THEN_CHINESE = regex.compile(r"(\P{Han}+) (\p{Han}+)")


def folded(text: str) -> str:
    """Put text in lower case and half width."""
    return unicodedata.normalize("NFKC", text).casefold()


def squeezed(text: str) -> str:
    """Fold text, and take out its spaces and whatever cannot be seen."""
    return _IGNORED.sub("", folded(text))


def words_of(text: str) -> str:
    """Fold text, and keep only its words, one space apart."""
    return " ".join(_WORD.findall(folded(text)))


def in_every_language(write: Callable[[], str]) -> list[str]:
    """Return what `write` gives in each language."""
    texts = []
    for language in LANGUAGES:
        with in_language(language):
            texts.append(write())
    return texts


def is_named(typed: str, name: Callable[[], str]) -> bool:
    """Return whether a name was typed, in any language. Either half of one such as "Wilds 癞子" will do."""
    spellings = in_every_language(name)
    halves = [half for each in spellings for found in _ENGLISH_THEN_CHINESE.findall(each) for half in found]
    return squeezed(typed) in map(squeezed, (*spellings, *halves))
