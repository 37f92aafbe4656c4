"""What has happened and been said at a table since the reader's last decision, in few lines."""

from collections.abc import Callable, Sequence

from bot.present.art.animations import animated
from bot.present.i18n import N_, _
from bot.present.presenter import Names, News
from bot.present.text.markup import spaced
from bot.present.text.names import seat_sign
from bot.present.text.phone import lines_taken, packed
from bot.scene import Phrase, Scene

PHRASES = {
    Phrase.HURRY: N_("Hurry"),
    Phrase.NICE: N_("Nice!"),
    Phrase.SORRY: N_("Sorry"),
    Phrase.THANKS: N_("Thanks"),
}

_MOST_LINES = 2
_ROUND = 4  # moves
_MOST_ANIMATIONS = 5  # large ones, on one line


def recent(news: Sequence[News], *, is_pictured: bool, is_brief: bool = False) -> str:
    """Tell the news in two lines, or in one if it has to be brief above a picture.

    No announcement is ever left out. To save room, plain moves are shortened first. Then the oldest of them
    go: all if a picture shows them, and otherwise all but the last round. Announcements are shortened last.
    If that is still too long for a brief screen, only half of the round is told.
    """
    news = [each for each in news if each.text]
    plain = [at for at, each in enumerate(news) if each.is_routine]
    fewest = 0 if is_pictured else min(_ROUND, len(plain))

    def fits(text: str) -> bool:
        return lines_taken(text) <= (1 if is_brief and is_pictured else _MOST_LINES)

    def told(count: int, *, shortens: Callable[[News], bool]) -> str:
        dropped = plain[: len(plain) - count]
        kept = (each for at, each in enumerate(news) if at not in dropped)
        return packed(each.brief if shortens(each) else _with_icon(each) for each in kept)

    if len(plain) <= _ROUND and fits(text := told(len(plain), shortens=lambda each: False)):
        return text
    for count in range(min(len(plain), 2 * _ROUND), fewest - 1, -1):
        if fits(text := told(count, shortens=lambda each: each.is_routine)):
            return text
    text = told(fewest, shortens=lambda each: True)
    return told(fewest // 2, shortens=lambda each: True) if is_brief and not fits(text) else text


def animations(news: Sequence[News]) -> str:
    """Return the latest announcements' animated emojis, to be shown large."""
    return "".join([animated(each.animation) for each in news if each.animation][-_MOST_ANIMATIONS:])


def phrases(scene: Scene, names: Names) -> str:
    """Show what has just been said. When several have spoken, their seats' numbers stand for their names."""
    said = {seat: _(PHRASES[sitter.phrase]) for seat, sitter in enumerate(scene.seats) if sitter.phrase}
    if len(said) > 1:
        return spaced("💬", *(seat_sign(seat) + text for seat, text in said.items()))
    return spaced(
        *(_("💬 {name}: {phrase}").format(name=names[seat], phrase=text) for seat, text in said.items())
    )


def _with_icon(news: News) -> str:
    icon = animated(news.animation)
    return news.text if icon in news.text else spaced(icon, news.text)
