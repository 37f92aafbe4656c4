"""The list of past hands, each under what a person remembers of it: when, who won, and how."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton, format_timedelta

from bot.present.hands.buttons import ReplayStep, ShowHistory
from bot.present.hands.finished import void_text
from bot.present.i18n import _, babel_locale
from bot.present.paging import page_buttons
from bot.present.presenter import AnyPresenter
from bot.present.screen import Button, Group, Screen, Style
from bot.present.text import phone
from bot.present.text.markup import (
    bold,
    dotted,
    lines,
    signed,
    signed_total,
    spaced,
    unmarked,
    user_mention,
)
from bot.present.text.names import shown_names
from storage.scores.models import PastHand

LISTED = phone.ROW_OF_BUTTONS

_LABEL_LENGTH = 100  # of a choice, in Discord
_WEEK = 7  # days


class Recall(NamedTuple):
    """Describes past hands for one reader: when each was played, and who won it how."""

    presenters: Mapping[str, AnyPresenter]  # by game
    now: float
    zone: str  # the reader's or the server's, or empty if neither has one

    def when(self, at: float) -> str:
        """Name the day and time as a person would. With no zone to go by, say how long ago it was."""
        locale = babel_locale()
        if not self.zone:
            ago = -timedelta(seconds=max(60, self.now - at))
            return format_timedelta(ago, granularity="minute", add_direction=True, locale=locale)
        then, now = (datetime.fromtimestamp(each, ZoneInfo(self.zone)) for each in (at, self.now))
        days = (now.date() - then.date()).days
        if days == 0:
            return _("Today {time}").format(time=f"{then:%H:%M}")
        if 0 < days < _WEEK:
            return f"{format_skeleton('E', then, locale=locale)} {then:%H:%M}"
        return format_skeleton("MMMd" if then.year == now.year else "yMMMd", then, locale=locale)

    def how(self, hand: PastHand) -> str:
        return self.presenters[hand.game].recalled(hand.results, shown_names(hand.names, is_short=True))

    def label(self, hand: PastHand) -> str:
        """Name a hand in plain text, as a command offers it."""
        won = max((each.points for each in hand.results if each.won), default=0)
        how = spaced(self.how(hand), signed(won) if won else "")
        number = _("Hand {number}").format(number=hand.id.partition("-")[2])
        return unmarked(spaced("🚫" * bool(hand.void), dotted(self.when(hand.at), how, number)))[
            :_LABEL_LENGTH
        ]


def history_screen(
    hands: Sequence[PastHand], listing: ShowHistory, recall: Recall, reader: int, *, is_own: bool
) -> Screen:
    """Lay out a page of past hands. `hands` has one extra if there is a later page.

    `is_own` says that only the reader's hands can be listed here, as in a DM.
    """
    shown = hands[:LISTED]
    replays = (Button(str(at), ReplayStep.of(each.id, 0, listing)) for at, each in enumerate(shown, 1))
    is_anothers = listing.player not in (0, reader)
    screen = Screen(
        _("Past hands"),
        (dotted(bold(_("Past hands")), user_mention(listing.player) if is_anothers else ""),),
        status="" if shown else _nothing(listing),
        footer=_("Tap a number to replay or review that hand.") if shown else "",
        groups=(
            Group(tuple(replays)),
            _filters(listing, recall.presenters, reader, is_own=is_own),
            page_buttons(
                listing.page, is_last=len(hands) <= LISTED, to=lambda page: replace(listing, page=page)
            ),
        ),
        is_compact=True,
    )
    # A crowded page leaves to the replay first why a hand is void, and then the scores, from the foot up.
    layouts = [(False, LISTED), *((True, scored) for scored in range(LISTED, -1, -1))]
    for is_brief, scored in layouts:
        entries = (
            _entry(at, each, recall, is_brief=is_brief, has_scores=at <= scored)
            for at, each in enumerate(shown, 1)
        )
        page = screen._replace(blocks=(*screen.blocks, *entries))
        if phone.height_of(page) <= phone.PANEL_HEIGHT:
            break
    return page


def _entry(number: int, hand: PastHand, recall: Recall, *, is_brief: bool, has_scores: bool) -> str:
    names = shown_names(hand.names, is_short=True)
    scores = (spaced(name, signed_total(each.points)) for name, each in zip(names, hand.results, strict=True))
    casual = "" if any(each.ranked for each in hand.results) else _("not ranked")
    void = _("🚫 Voided") if is_brief and hand.void else ""
    return lines(
        dotted(f"{number}\ufe0f\u20e3 {recall.when(hand.at)}", bold(recall.how(hand)), void),
        phone.packed((*scores, casual)) if has_scores else "",
        "" if is_brief else void_text(hand.void),
    )


def _nothing(listing: ShowHistory) -> str:
    if listing.game or listing.is_won:
        return _("No hand fits these filters.")
    if listing.player:
        return _("{user} has not finished a hand here yet.").format(user=user_mention(listing.player))
    return _("No hand has been finished yet.")


def _filters(
    listing: ShowHistory, presenters: Mapping[str, AnyPresenter], reader: int, *, is_own: bool
) -> Group:
    """Return the switches, each lit while it narrows the list. The game's goes round the games in turn."""
    first, games = replace(listing, page=0), ["", *presenters, ""]

    def switch(label: str, is_on: object, leads_to: ShowHistory) -> Button:
        return Button(label, leads_to, Style.PRIMARY if is_on else Style.PLAIN)

    is_mine = listing.player == reader
    mine = replace(first, player=0, is_won=False) if is_mine else replace(first, player=reader)
    wins = replace(first, player=listing.player or reader, is_won=not listing.is_won)
    game = _(presenters[listing.game].title) if listing.game else _("All games")
    return Group(
        (
            *([] if is_own else [switch(_("Mine"), is_mine, mine)]),
            switch(_("Won"), listing.is_won, wins),
            switch(f"{game} ⇄", listing.game, replace(first, game=games[games.index(listing.game) + 1])),
        )
    )
