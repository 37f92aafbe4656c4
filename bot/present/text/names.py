"""Players' names as screens show them: escaped, shortened, and different from each other."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate, takewhile
from typing import TypeAlias

from bot.present.i18n import _, cached_by_language
from bot.present.parsing.matching import squeezed
from bot.present.text.markup import NAME_LENGTH, clipped, graphemes, inert, visible
from bot.present.text.phone import width_in_ems
from bot.scene import Scene
from rules.game import Seat

_SHORT_EMS = 5.5  # Chinese characters, or about ten letters
_LIST_EMS = 9  # which leaves room on a line for a place and two scores
_MOST_SEATS = 4
_ID_DIGITS = 4

_Fits: TypeAlias = Callable[[str], bool]


def names_of(scene: Scene) -> list[str]:
    return shown_names(sitter.player and sitter.player.name for sitter in scene.seats)


def short_names(scene: Scene) -> list[str]:
    """Return names that are narrow enough for several to share a line on a phone."""
    return list(_seat_names(tuple(each.player and each.player.name for each in scene.seats), _fits_short))


def shown_names(names: Iterable[str | None], *, is_short: bool = False) -> list[str]:
    """Make each seat's name safe to show. A computer player, which has none, is named by its seat.

    So is anyone who could be taken for another: 阿明(1) and 阿明(3).
    """
    return list(_seat_names(tuple(names), _fits_short if is_short else _fits_long))


def names_by_user(names: Mapping[int, str], *, is_narrow: bool = False) -> dict[int, str]:
    """Make names safe to show where there are no seats. Namesakes get the last digits of their ids."""
    tags = tuple(str(user_id)[-_ID_DIGITS:] for user_id in names)
    fits = _fits_list if is_narrow else _fits_long
    shown = _told_apart(tuple(map(_readable, names.values())), tags, _computer_names(), fits)
    return dict(zip(names, shown, strict=True))


def shown_name(name: str) -> str:
    """Make a name safe to show by itself."""
    return inert(_readable(name))


def numbered_names(names: Iterable[str]) -> list[str]:
    """Put before each name the number that stands for its seat in pictures."""
    return [seat_sign(seat) + name for seat, name in enumerate(names)]


def seat_sign(seat: Seat) -> str:
    """Return the circled number that stands for a player in pictures."""
    return chr(ord("①") + seat)


def _fits_short(text: str) -> bool:
    return text == _("Former player") or (width_in_ems(text) <= _SHORT_EMS and _fits_long(text))


def _fits_list(text: str) -> bool:
    return width_in_ems(text) <= _LIST_EMS and _fits_long(text)


def _fits_long(text: str) -> bool:
    return len(text) <= NAME_LENGTH


def _readable(name: str) -> str:
    """Return what can be seen of a name. Only someone who has deleted their data has an empty one."""
    return (visible(name) or _("No name")) if name else _("Former player")


def _computer_name(seat: Seat) -> str:
    return _("Computer {number}").format(number=seat + 1)


def _computer_names() -> tuple[str, ...]:
    return _("Computer"), *map(_computer_name, range(_MOST_SEATS))


@cached_by_language(1024)  # every screen of a table asks for the same names
def _seat_names(names: tuple[str | None, ...], fits: _Fits) -> tuple[str, ...]:
    people = {str(seat + 1): _readable(name) for seat, name in enumerate(names) if name is not None}
    shown = iter(_told_apart(tuple(people.values()), tuple(people), _computer_names(), fits))
    return tuple(_computer_name(seat) if name is None else next(shown) for seat, name in enumerate(names))


def _told_apart(
    names: tuple[str, ...], tags: tuple[str, ...], reserved: tuple[str, ...], fits: _Fits
) -> tuple[str, ...]:
    """Shorten and escape names. One that looks like another, or like a reserved one, gets its tag."""
    cut = {name: clipped(name, fits) for name in names}
    parts = [_telling_part(name, cut, fits) for name in names]
    taken = set(map(squeezed, reserved))
    tagged = {at for at, name in enumerate(names) if squeezed(name) in taken}
    while True:  # a name with its tag may be what a third person is called
        shown = [
            clipped(part, fits, ending=f"({tags[at]})" if at in tagged else "")
            for at, part in enumerate(parts)
        ]
        looks = list(map(squeezed, shown))
        alike = {at for at, look in enumerate(looks) if looks.count(look) > 1}
        if alike <= tagged:
            return tuple(map(inert, shown))
        tagged |= alike


def _telling_part(name: str, cut: Mapping[str, str], fits: _Fits) -> str:
    """Return a name, or its end if shortening it would leave only a beginning that another name shares.

    `cut` has every name, with what shortening leaves of it.
    """
    rivals = [each for each, left in cut.items() if each != name and left == cut[name]]
    if not rivals:
        return name
    rival = max(rivals, key=lambda each: len(_shared_beginning(name, each)))
    shared = _shared_beginning(name, rival)
    whole_words = re.sub(r"\w+$", "", "".join(shared))
    for beginning in filter(None, (whole_words, *accumulate(shared))):
        own, other = ("…" + each.removeprefix(beginning).lstrip() for each in (name, rival))
        if clipped(own, fits) != clipped(other, fits):
            return own
    return name


def _shared_beginning(one: str, other: str) -> list[str]:
    pairs = zip(graphemes(one), graphemes(other), strict=False)
    return [grapheme for grapheme, _same in takewhile(lambda pair: pair[0] == pair[1], pairs)]
