"""What has happened and been said at a table since the reader's last decision, in few lines."""

from collections.abc import Iterable, Sequence

from bot.present.art.animations import animated
from bot.present.i18n import N_, _
from bot.present.presenter import Names, News
from bot.present.text.markup import dotted, lines, spaced
from bot.present.text.names import seat_sign
from bot.present.text.phone import lines_taken
from bot.scene import Phrase, Scene

PHRASES = {
    Phrase.HURRY: N_("Hurry"),
    Phrase.NICE: N_("Nice!"),
    Phrase.SORRY: N_("Sorry"),
    Phrase.THANKS: N_("Thanks"),
}

_MOST_LINES = 2
_MOST_ANIMATIONS = 5  # large ones, on one line


def recent(news: Sequence[News], *, is_pictured: bool) -> str:
    """Tell the news in two lines if it can be done. No announcement is ever left out.

    When it is too long, plain moves are left to the picture, if there is one, and then words are shortened.
    """
    news = [each for each in news if each.text]
    essential = [each for each in news if not (is_pictured and each.is_routine)]
    for told in (news, essential):
        text = _packed(spaced(animated(each.animation), each.text) for each in told)
        if lines_taken(text) <= _MOST_LINES:
            return text
    return _packed(each.brief for each in essential)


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


def _packed(items: Iterable[str]) -> str:
    """Join items into lines, so that none is broken across two."""
    rows: list[str] = []
    for item in filter(None, items):
        if rows and lines_taken(dotted(rows[-1], item)) == 1:
            rows[-1] = dotted(rows[-1], item)
        else:
            rows.append(item)
    return lines(*rows)
