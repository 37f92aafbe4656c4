"""A table's picture in words, for screen readers."""

from collections.abc import Callable

from bot.present.art.picture import Picture
from bot.present.presenter import AnyPresenter, Names
from bot.present.text.markup import dotted, lines, unmarked, using_icons
from rules.game import SeatView


def described(
    picture: Picture, presenter: AnyPresenter, view: SeatView, names: Names, opening: Callable[[], str]
) -> Picture:
    """Give a picture, as its alt text, an `opening` and what a screen without it would say of each seat.

    The opening is written here because alt text cannot show icons.
    """
    with using_icons({}):
        seats = (presenter.seat(view, seat, names) for seat in range(len(names)))
        rows = (dotted(name, *text.badges, *text.lines) for name, text in zip(names, seats, strict=True))
        return picture._replace(alt=unmarked(lines(opening(), *rows)))
