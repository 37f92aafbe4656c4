"""Finding a rulebook's topics and rules by a name or a question, in any of the languages.

What was typed is split into clues: the names of rules, and then any other words that the rules use.
A rare clue counts for more than a common one, and a rule that it names for more than one that mentions it.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import regex

from bot.present.i18n import _
from bot.present.parsing.matching import in_every_language, names_in, simplified, words_of
from bot.present.presenter import Topic
from bot.present.text.markup import clipped, unmarked

_OPENING_LENGTH = 80
_HEADING = regex.compile(r"\*\*(.+?)\*\*")
_PLACEHOLDER = regex.compile(r"{\w+}")
_UNIT = regex.compile(r"\p{Han}|\d+|[^\W\d\p{Han}]+")  # a Chinese character, a number or a word
_ENDING = regex.compile(r"(?<=[a-z]{3})(?:ing|ed|es|s|e)$")
_DOUBLED_END = regex.compile(r"(?<=([a-z]))\1$")
_HAN = regex.compile(r"\p{Han}")

# The words of a question that say nothing of its subject.
_FILLERS = (
    "a about after allowed am an and any are at be but by can could did do does explain for from get happen "
    "have how i if in is it many may me mean much must my need of on or our please rule s should so someone "
    "still t tell than that the their then there they this to us was we what when where whether which who "
    "why will with work worth would you your "
    "请问 什么 怎么 怎样 咋个 如何 为什么 多少 几分 几 意思 规则 可以 能不能 是不是 有没有 要不要 需要 "
    "时候 之后 以后 别人 到底 才 还 就 都 也 再 又 能 可 要 是 有 算 办 啥 咋 谁 哪 个 我 你 他 们 的 了 "
    "区别 哪个 一起 几只 一只 吗 呢 啊 吧 呀 嘛 和 跟 与 在 给 把 被 后 时"
)

# What a clue counts for, by whether the passage is in play.
_NAMING = {True: 10, False: 7}
_MENTIONING = {True: 4, False: 2}
_NAMING_AN_OPTION = 6  # after the rule that it turns on
_LEAST_SHARE = 0.4  # of the best passage's score, for another to be shown


class Passage(NamedTuple):
    """A rule, an option or a room."""

    topic: Topic
    write: Callable[[], str]  # in the current language
    names: tuple[str, ...] = ()  # untranslated. Its words in bold are names too
    is_in_play: bool = True
    option: str | None = None  # the key of the one that it describes, or that puts it in play

    @property
    def opening(self) -> str:
        """Its first words, as plain text."""
        return clipped(_plain(self.write()), lambda text: len(text) <= _OPENING_LENGTH)


class Fit(NamedTuple):
    """How well a rulebook answers. The greater is the better."""

    share: float = 1  # of what was asked, that its best passage has
    is_named: bool = True


class _Entry(NamedTuple):
    """A passage in every language."""

    names: frozenset[str]  # `_spelled`, as its text is
    text: str
    wordings: tuple[str, ...]  # `_plain`

    def has(self, clue: str) -> bool:
        return clue in self.names or clue in self.text


def topics_named(topics: Iterable[Topic], typed: str, *, is_whole: bool) -> list[Topic]:
    """Return the topic whose key or title was typed or, unless `is_whole`, those whose titles have it."""
    names = [(topic, [topic.key, *in_every_language(partial(_, topic.title))]) for topic in topics]
    spelled = [(topic, list(map(_spelled, each))) for topic, each in names]
    if not (wanted := _spelled(typed)).strip():
        return [] if typed.strip() else [topic for topic, _each in names]
    exact = [topic for topic, each in spelled if wanted in each]
    if exact or is_whole:
        return exact
    return [topic for topic, each in spelled if any(wanted.rstrip() in name for name in each)]


class Index:
    """A rulebook's passages, spelled once for any number of searches."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self.passages = list(passages)
        self._entries = list(map(_entry, self.passages))
        self._names = {name for each in self._entries for name in each.names}
        self._book = "\n".join(each.text for each in self._entries)

    def search(self, typed: str) -> tuple[list[Passage], Fit]:
        """Return the passages that answer, the best first. There are none if too little is understood."""
        passages, entries, names, book = self.passages, self._entries, self._names, self._book
        # Choosing a suggestion types a passage's opening.
        begun = (
            passage
            for passage, entry in zip(passages, entries, strict=True)
            if any(each.startswith(typed.removesuffix("…")) for each in entry.wordings)
        )
        if chosen := [each for each in begun if typed and each.opening == typed]:
            return chosen, Fit()
        clues, asked = _clues(typed, names, book)
        if not clues:
            return [], Fit(0, is_named=False)
        weights = {
            clue: math.log(1 + len(entries) / sum(each.has(clue) for each in entries))
            * (math.sqrt(_size(clue)) if clue in clues else 1)
            for clue in (*clues, *_quotations(typed, book))
        }
        scores = [_score(*each, weights, asked) for each in zip(passages, entries, strict=True)]
        ranked = sorted(range(len(passages)), key=lambda at: -scores[at])
        best = entries[ranked[0]]
        fit = Fit(sum(map(_size, filter(best.has, clues))) / asked, not best.names.isdisjoint(clues))
        is_understood = fit.share > 0.5 or any(map(_is_telling, names.intersection(clues)))
        found = [passages[at] for at in ranked if scores[at] >= _LEAST_SHARE * scores[ranked[0]]]
        return found if is_understood else [], fit


def headings_of(text: str) -> list[str]:
    return _HEADING.findall(text)


def _score(passage: Passage, entry: _Entry, weights: Mapping[str, float], asked: int) -> float:
    """Add up a passage's clues. A name counts in full if it is the whole question, and else for less."""
    is_option, named = not passage.topic.rules, entry.names & weights.keys()
    mentioning = _MENTIONING[(passage.is_in_play or any(map(_is_telling, named))) and not is_option]
    naming = _NAMING_AN_OPTION if is_option else _NAMING[passage.is_in_play]
    return sum(
        weight
        * (mentioning + (clue in named) * (naming - mentioning) * math.sqrt(min(1, _size(clue) / asked)))
        for clue, weight in weights.items()
        if entry.has(clue)
    )


def _is_telling(name: str) -> bool:
    """Return whether a name can match by itself. One character cannot: 鸡 is also in 贴鸡."""
    return not _HAN.fullmatch(name.strip())


def _quotations(typed: str, book: str) -> list[str]:
    """Return the phrases between a text's fillers that the rules have too, whatever names are in them."""
    _filled, rest = _taken([_spelled(typed)], _fillers().__contains__)
    return _taken(rest, lambda each: _size(each) > 1 and each in book)[0]


def _clues(typed: str, names: Collection[str], book: str) -> tuple[list[str], int]:
    """Return the clues in a text, and how many of its words and characters are not fillers."""
    whole = _spelled(typed)
    named, rest = _taken([whole], lambda each: each in names and _is_telling(each))
    _filled, rest = _taken(rest, _fillers().__contains__)
    asked = sum(map(_size, (*named, *rest)))
    phrases, rest = _taken(rest, lambda each: len(_HAN.findall(each)) > 1 and each in book)
    words, rest = _taken(rest, lambda each: _size(each) == 1 and each in book)
    # A word that is still being typed is the beginning of one.
    begun = [each.rstrip() for each in rest if whole.endswith(each) and each.rstrip() in book]
    return list(dict.fromkeys((*named, *phrases, *words, *begun))), asked


def _taken(texts: Iterable[str], is_wanted: Callable[[str], bool]) -> tuple[list[str], list[str]]:
    """Cut the wanted phrases out of spelled texts, the longest first. Returns them, and what is left."""
    taken, left, waiting = [], [], list(texts)
    while waiting:
        text = waiting.pop()
        if phrase := next(filter(is_wanted, _phrases(text.split())), None):
            taken.append(phrase)
            before, _phrase, after = text.partition(phrase)
            waiting += (f" {after}", f"{before} ")
        elif text.strip():
            left.append(text)
    return taken, left


def _phrases(units: Sequence[str], longest: int = 8) -> Iterator[str]:
    for size in range(min(longest, len(units)), 0, -1):
        yield from (f" {' '.join(units[at : at + size])} " for at in range(len(units) - size + 1))


def _size(spelled: str) -> int:
    return len(spelled.split())


def _entry(passage: Passage) -> _Entry:
    names = (each for name in passage.names for each in in_every_language(partial(_, name)))
    return _indexed(tuple(in_every_language(passage.write)), frozenset(names))


@lru_cache(1024)  # most passages read the same at every table
def _indexed(texts: tuple[str, ...], names: Collection[str]) -> _Entry:
    headings = (heading for text in texts for heading in headings_of(text))
    parts = (part for name in (*names, *headings) for part in names_in(_PLACEHOLDER.sub("", name)))
    spelled = frozenset(_spelled(part) for part in parts if regex.search(r"\p{L}", part))
    return _Entry(spelled, "\n".join((*map(_spelled, texts), *spelled)), tuple(map(_plain, texts)))


@lru_cache(1)
def _fillers() -> frozenset[str]:
    return frozenset(map(_spelled, _FILLERS.split()))


def _plain(text: str) -> str:
    return unmarked(text).replace("\n> ", " · ")


@lru_cache(512)
def _spelled(text: str) -> str:
    """Write a text's Simplified characters and the stems of its words, each between two spaces."""
    units = _UNIT.findall(simplified(words_of(text)))
    return f" {' '.join(_DOUBLED_END.sub('', _ENDING.sub('', unit)) for unit in units)} "
