"""A Zhuoji hand's latest events, as the short items that a board or a panel tells."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bot.present.art.animations import animated
from bot.present.i18n import N_, _, han, han_or
from bot.present.presenter import Names, News
from bot.present.text.markup import bold, spaced
from bot.present.text.names import seat_sign
from bot.present.zhuoji.customs_text import wagers_line
from bot.present.zhuoji.tile_text import icons
from bot.present.zhuoji.vocabulary import EVENTS
from rules.zhuoji.events import Event, Happening, Phase
from rules.zhuoji.view import View

# Each announcement's words, its sign for where there is no room for them, and its animation.
_ANNOUNCEMENTS = {
    Happening.PUNG: (N_("pung"), "碰", "pung"),
    Happening.DIRECT_KONG: (N_("kong"), "杠", "kong"),
    Happening.CONCEALED_KONG: (N_("concealed kong"), "暗杠", "kong"),
    Happening.ADDED_KONG: (N_("added kong"), "杠", "kong"),
    Happening.HARD_DECLARATION: (N_("declared 硬报"), "硬报", ""),
    Happening.SOFT_DECLARATION: (N_("declared 软报"), "软报", ""),
    Happening.CHARGING_CHICKEN: (N_("charging chicken"), "冲", "charging_chicken"),
    Happening.DUTY_CHICKEN: (N_("duty chicken"), "责", "duty_chicken"),
    Happening.WILD_CHICKEN: (N_("wild chicken"), "癞", "wild_chicken"),
}


def news(view: View, names: Names, automatic: Sequence[str] = ()) -> list[News]:
    """Return what has happened since the viewer last chose a discard. A spectator gets the last round."""
    discards = [at for at, event in enumerate(view.events) if event.what is Happening.DISCARD]
    if view.own:
        own = [at for at in discards if view.events[at].seat == view.own.seat]
        earlier = own[: max(0, len(own) - automatic.count("discard"))]
    else:
        earlier = discards[: 1 - len(view.sides)]
    told = [_item(event, names) for event in _untold(view, view.events[earlier[-1] + 1 if earlier else 0 :])]
    wagers = wagers_line(view, [seat_sign(seat) for seat in range(len(view.sides))])
    return [News(wagers, "", is_routine=True), *told] if wagers and not view.events else told


def _untold(view: View, events: Sequence[Event]) -> Iterator[Event]:
    """Leave out a discard that its chicken's announcement tells, and the one on offer, as the status does."""
    for event, after in zip_longest(events, events[1:]):
        if after is None:
            is_told = view.phase is Phase.CLAIM and view.offer is not None and not view.offer.kong
        else:
            is_told = after.what in (Happening.CHARGING_CHICKEN, Happening.WILD_CHICKEN)
        if not (is_told and event.what is Happening.DISCARD):
            yield event


def _item(event: Event, names: Names) -> News:
    name, number = names[event.seat], seat_sign(event.seat)
    tile = "" if event.tile is None else icons(event.tile)
    if event.what is Happening.DISCARD:
        return News(_(EVENTS[event.what]).format(name=name, tile=tile), number + tile, is_routine=True)
    if event.what not in _ANNOUNCEMENTS:  # a win, which the settlement's first line tells
        return News("", "", "self_draw" if event.what is Happening.SELF_DRAW else "win")
    words, sign, animation = _ANNOUNCEMENTS[event.what]
    icon = animated(animation)
    said = icon if icon and _(words) == han(sign) else bold(_(words))  # the icon may be the very word
    return News(spaced(name, said, tile), number + (icon or han_or(sign, f"{_(words)} ")) + tile, animation)
