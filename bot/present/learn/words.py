"""A lesson's texts in the reader's language, with the pieces that they name in braces."""

import re
from collections.abc import Callable, Mapping, Sequence

from bot.lessons.lesson import Lesson
from bot.present.i18n import _
from bot.present.jiaoer.card_text import faces
from bot.present.zhuoji.tile_text import icon_run
from rules.jiaoer.cards import parse_cards
from rules.zhuoji.tiles import parse_tile

_BRACED = re.compile(r"{(.*?)}")
_PIECES: Mapping[str, Callable[[Sequence[str]], str]] = {
    "zhuoji": lambda names: icon_run(tuple(map(parse_tile, names))),
    "jiaoer": lambda names: faces(parse_cards(tuple(names))),
}


def pieces(lesson: Lesson, names: Sequence[str]) -> str:
    return _PIECES[lesson.game](names)


def worded(lesson: Lesson, text: str, **facts: str) -> str:
    """Translate a text, and fill in each `{fact}` and each run of pieces such as `{1m 2m 3m}`."""

    def filled(found: re.Match[str]) -> str:
        return facts[found[1]] if found[1] in facts else pieces(lesson, found[1].split())

    return _BRACED.sub(filled, _(text) if has_words(text) else text)


def has_words(text: str) -> bool:
    """Return whether there is anything to translate, as there is not in a piece or a number."""
    return any(map(str.isalpha, _BRACED.sub("", text)))


def only_piece(text: str) -> str | None:
    """Return the name of the piece that is the whole of a text, if one is."""
    return found[1] if (found := re.fullmatch(r"{(\w+)}", text)) else None
