"""Finding a rulebook's topics and rules by what someone typed, in any of the languages."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.parsing.matching import in_every_language, words_of
from bot.present.presenter import Topic
from bot.present.text.markup import clipped, unmarked

_OPENING_LENGTH = 80
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_PLACEHOLDER = re.compile(r"{\w+}")
_BETWEEN_TERMS = re.compile(r"(?<![a-z0-9]) | (?![a-z0-9])")  # any space that is not inside an English phrase


class Passage(NamedTuple):
    """A rule, an option or a room."""

    topic: Topic
    write: Callable[[], str]  # in the current language
    names: tuple[str, ...] = ()  # untranslated
    is_in_play: bool = True
    option: str | None = None  # the key of the one that it describes, or that puts it in play

    @property
    def opening(self) -> str:
        """Its first words, as plain text."""
        text = unmarked(self.write()).replace("\n> ", " · ")
        return clipped(text, lambda text: len(text) <= _OPENING_LENGTH)


def topics_named(topics: Iterable[Topic], typed: str) -> list[Topic]:
    """Return the topic whose key or title was typed, or else those whose titles have the text."""
    names = [(topic, [topic.key, *in_every_language(partial(_, topic.title))]) for topic in topics]
    exact = [topic for topic, each in names if words_of(typed) in map(words_of, each)]
    terms = _terms(typed)
    return exact or [topic for topic, each in names if not typed.strip() or _has(each, terms)]


def passages_with(passages: Iterable[Passage], typed: str) -> list[Passage]:
    """Return the passages that have the text. Rules that it heads or names come before those that use it."""
    terms, named, others = _terms(typed), [], []
    for passage in passages:
        texts = in_every_language(passage.write)
        names = [
            _PLACEHOLDER.sub("", each)
            for name in passage.names
            for each in in_every_language(partial(_, name))
        ]
        headings = [heading for text in texts for heading in _BOLD.findall(text)]
        if passage.topic.rules and _has([*names, *headings], terms):
            named.append(passage)
        elif _has([*names, *texts], terms):
            others.append(passage)
    return sorted(named, key=lambda each: not each.is_in_play) + others


def _terms(typed: str) -> list[re.Pattern[str]]:
    """Return a pattern for each term. An English one begins a word, and may be typed as a plural."""
    terms = (re.sub("(?<=[a-z]{3})s$", "", term) for term in _BETWEEN_TERMS.split(words_of(typed)))
    return [re.compile("(?<![a-z])" * term[0].isascii() + re.escape(term)) for term in terms if term]


def _has(texts: Iterable[str], terms: list[re.Pattern[str]]) -> bool:
    words = "\n".join(map(_rulebook_words, texts))
    return bool(terms) and all(term.search(words) for term in terms)


_rulebook_words = lru_cache(1024)(words_of)  # an autocomplete searches the same texts at every key
