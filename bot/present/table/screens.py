"""Laying a scene out as a screen: a lobby, the board or a player's panel."""

from bot.present.art.picture import Picture
from bot.present.art.picture_layout import ANY_ROOM, MatchFacts
from bot.present.i18n import _, reads_numerals
from bot.present.options import GameOptions
from bot.present.presenter import AnyPresenter
from bot.present.screen import Keypad, Screen, Tone
from bot.present.table import interruptions, news, passing_ahead, seeds, status
from bot.present.table.alt_text import described
from bot.present.table.controls import confirmation, more_menu, play_controls
from bot.present.table.display import Chances, Choosing, Confirming, Display, Hinting, MoreMenu
from bot.present.table.hinted import hinted_keypad
from bot.present.table.hints import hint_lines
from bot.present.table.lobby import lobby
from bot.present.table.scores import match_scores
from bot.present.table.settlement import settlement
from bot.present.text import phone
from bot.present.text.figures import LOST_SIGN, WON_SIGN, hand_progress
from bot.present.text.markup import (
    bold,
    channel_link,
    dotted,
    large,
    lines,
    quoted,
    signed,
    unmarked,
)
from bot.present.text.names import numbered_names, seat_sign
from bot.scene import Scene, Showing
from rules.game import Seat
from storage.models import Closing


def table_screen(scene: Scene, presenter: AnyPresenter, options: GameOptions, display: Display) -> Screen:
    """Lay a scene out so that it fits one phone screen."""
    is_listed = not scene.hand or display.is_terminal or isinstance(display.overlay, MoreMenu)
    rules = options.summary(scene.terms.options, is_brief=not is_listed)
    if not scene.hand:
        return lobby(scene, presenter, rules)
    if scene.showing is Showing.CARD:
        return match_scores(scene, presenter, rules, display)
    if scene.own_seat and scene.own_seat.held_since:
        return interruptions.sitting_out(scene, _(presenter.title))
    if scene.closed_for is Closing.DAMAGED and not scene.outcome:  # it may be too damaged to draw
        return interruptions.set_aside(_(presenter.title))
    table = _Table(scene, presenter, rules, display)
    screen = table.screen(is_brief=False)
    if display.is_terminal:
        return screen
    is_board = scene.seat is None and not scene.outcome
    height = (phone.BOARD_HEIGHT if is_board else phone.PANEL_HEIGHT) - display.reserved
    fitted = phone.fitted(screen, height, briefer=lambda: table.briefer(screen, height))
    return table.with_small_win(fitted) if scene.outcome and not fitted.animations else fitted


class _Table:
    """The parts of a table's screen, once a hand has been dealt."""

    def __init__(self, scene: Scene, presenter: AnyPresenter, rules: str, display: Display) -> None:
        self._scene = scene
        self._presenter = presenter
        self._rules = rules
        self._display = display
        self._names = display.names(scene)
        self._numbered = numbered_names(self._names)
        self._news = presenter.news(scene.view, self._numbered, scene.own.made_for_them if scene.own else ())
        self._keypad = self._keys() if scene.own and not scene.outcome else None
        self._picture = self._drawn() if display.has_pictures and not scene.outcome else None

    @property
    def title(self) -> str:
        hand = hand_progress(self._scene.hand, self._scene.terms.hands)
        return dotted(_(self._presenter.title), hand)

    def screen(self, *, is_brief: bool) -> Screen:
        """Build the screen. `is_brief` says the same in fewer lines."""
        scene, overlay = self._scene, self._display.overlay
        if scene.outcome:
            screen = settlement(
                scene, self._presenter, self._display, title=self.title, latest=self._news, is_brief=is_brief
            )
        else:
            screen = self._in_play(is_brief)._replace(picture=self._picture)
        screen = screen._replace(
            blocks=tuple(filter(None, (*screen.blocks, interruptions.ballots(scene)))),
            is_compact=True,
            animations=news.animations(self._news),
        )
        if isinstance(overlay, MoreMenu):
            own_hand = "" if scene.outcome or self._picture else self._presenter.hand(scene.view)
            states = status.shortcut_states(scene, self._presenter)
            return screen._replace(
                blocks=(self._heading(), own_hand and bold(own_hand), states, interruptions.ballots(scene)),
                footer=self._rules,
                picture=self._picture,
                groups=more_menu(scene, self._presenter),
            )
        if isinstance(overlay, Confirming) and (asking := confirmation(scene, self._presenter, overlay.move)):
            return screen._replace(status=bold(asking.question), groups=(asking.answers,))
        return screen

    def briefer(self, screen: Screen, height: int) -> Screen:
        """Draw the table again for the room that it has, and if that is not enough use fewer lines too.

        A hand in play with no picture to shrink has only its footer left to lose.
        """
        if self._picture and phone.height_of(screen := self._redrawn(screen, height)) <= height:
            return screen
        screen = self._redrawn(self.screen(is_brief=True), height)
        is_too_tall = not (self._picture or self._scene.outcome) and phone.height_of(screen) > height
        return screen._replace(footer="") if is_too_tall else screen

    def with_small_win(self, screen: Screen) -> Screen:
        """Animate a settlement's headline, for when there is no room to do it large."""
        icon = news.animations([each for each in self._news if each.animation and not each.text][-1:])
        headline, *rest = screen.blocks
        if not (icon and headline.startswith((WON_SIGN, LOST_SIGN))):
            return screen
        return screen._replace(blocks=(icon + headline[1:], *rest))

    def _redrawn(self, screen: Screen, height: int) -> Screen:
        if self._picture and (drawn := self._layout(phone.picture_room(screen, height))):
            return screen._replace(
                picture=drawn._replace(alt=self._picture.alt, portraits=self._picture.portraits)
            )
        return screen

    def _in_play(self, is_brief: bool) -> Screen:
        scene, presenter, view, overlay = (
            self._scene,
            self._presenter,
            self._scene.view,
            self._display.overlay,
        )
        own_hand = "" if scene.seat is None or self._picture else presenter.hand(view)
        own_hand = own_hand and (bold if is_brief else large)(own_hand)
        if isinstance(overlay, Hinting):
            blocks = [
                own_hand,
                hint_lines(presenter, view, self._numbered, overlay.advice, is_brief=is_brief),
            ]
        else:
            summary = "" if self._picture else presenter.summary(view, self._names)
            blocks = [
                self._heading(),
                summary.partition("\n")[0] if is_brief else summary,
                "" if self._picture else self._seats(is_brief),
                news.recent(self._news, is_pictured=self._picture is not None, is_brief=is_brief),
                news.phrases(scene, self._numbered),
                own_hand,
                "" if scene.seat is None else presenter.notes(view, self._names),
                presenter.counter(view) if own_hand and scene.terms.counter else "",
            ]
        if self._display.is_terminal:
            footer = lines(seeds.in_full(scene.proof), dotted(self._rules, presenter.legend()))
        elif scene.seat is None:
            footer = dotted(self._roster(), self._rules)
        else:  # a player is shown the rules until their first move, and later finds them under ⋯
            footer = dotted(self._roster(), "" if scene.prompt and scene.prompt.number else self._rules)
            footer = lines((gloss := self._gloss()) and f"ℹ️ {gloss}", footer)  # or it would seem a seat's
        is_playing = scene.own_seat and not (scene.own_seat.presence.is_auto or scene.is_paused)
        ahead = presenter.passes_ahead(view) if is_playing else None
        return Screen(
            self.title,
            tuple(blocks),
            status=lines(
                status.in_play(scene, presenter, self._numbered, has_clock=not self._display.is_terminal),
                passing_ahead.note(scene, ahead, is_open=isinstance(overlay, Chances))
                if ahead and not scene.is_asked
                else "",
            ),
            footer=footer,
            tone=Tone.YOUR_MOVE if scene.is_asked and not scene.is_automatic else Tone.CALM,
            groups=play_controls(scene, self._keypad, ahead, overlay),
        )

    def _keys(self) -> Keypad:
        view, overlay = self._scene.view, self._display.overlay
        if isinstance(overlay, Hinting) and overlay.advice:
            return hinted_keypad(self._presenter, view, overlay.advice[0].move)
        return self._presenter.keypad(view, overlay.choice if isinstance(overlay, Choosing) else "")

    def _gloss(self) -> str:
        """Explain a term to someone who has numbered tiles, in a first hand or wherever hints are allowed."""
        scene = self._scene
        is_new = reads_numerals(scene.locale, scene.preferences.numerals) and (
            scene.hand == 1 or scene.terms.hints
        )
        if not (self._keypad and is_new and self._display.overlay is None):
            return ""
        is_counted = scene.terms.counter and self._picture is not None
        return (self._keypad.counter_gloss() if is_counted else "") or self._keypad.gloss()

    def _heading(self) -> str:
        """Name the game and the hand. On a panel, that is also a link to the table's channel."""
        place = self._scene.place
        if self._display.is_terminal:
            return ""
        if self._scene.seat is None or place.is_private:
            return self.title
        return channel_link(place.guild_id, place.channel_id, f"{self.title} ›")

    def _roster(self) -> str:
        """Name the picture's seats: for a player the others, from left to right, unless all are computers."""
        scene, count = self._scene, len(self._scene.seats)
        seats = range(count) if scene.seat is None else [(scene.seat - at) % count for at in range(1, count)]
        roster = dotted(*(self._numbered[seat] + status.absence(scene, seat, " ({})") for seat in seats))
        return unmarked(roster) if self._picture and any(scene.seats[seat].player for seat in seats) else ""

    def _seat_name(self, seat: Seat) -> str:
        return f"{seat_sign(seat)} {bold(self._names[seat])}"

    def _seats(self, is_brief: bool) -> str:
        scene, texts = self._scene, []
        for seat in range(len(scene.seats)):
            name = self._seat_name(seat)
            name = _("{name} (you)").format(name=name) if seat == scene.seat else name
            badges = self._presenter.seat(scene.view, seat, self._names, is_brief=is_brief).badges
            heading = dotted(
                _("{name}: {points}").format(name=name, points=signed(scene.seats[seat].score)),
                *badges,
                status.absence(scene, seat, "{}"),
            )
            heading += " 👈" * (seat == scene.turn)
            texts.append((dotted if is_brief else lines)(heading, self._seat_lines(seat, is_brief)))
        return lines(*texts)

    def _seat_lines(self, seat: Seat, is_brief: bool) -> str:
        rows = self._presenter.seat(self._scene.view, seat, self._names, is_brief=is_brief).lines
        return dotted(*rows) if is_brief else quoted(*rows)

    def _layout(self, room: int = ANY_ROOM) -> Picture | None:
        scene, presenter = self._scene, self._presenter
        match = MatchFacts(
            tuple(sitter.score for sitter in scene.seats),
            f"{scene.hand}/{scene.terms.hands}",
            scene.terms.counter,
            self._keypad.raised if self._keypad else frozenset(),
            is_cramped=self._display.reserved > 0,
            room=room,
        )
        is_alone = isinstance(self._display.overlay, Hinting | MoreMenu)
        return (presenter.hand_picture if is_alone else presenter.table_picture)(scene.view, match)

    def _drawn(self) -> Picture | None:
        """Draw the table, with what a screen without pictures would have said as its alt text."""
        scene, presenter, view = self._scene, self._presenter, self._scene.view
        if (picture := self._layout()) is None:
            return None

        def opening() -> str:
            own = "" if scene.seat is None else presenter.hand(view)
            return lines(
                own and _("Your hand: {pieces}").format(pieces=own), presenter.summary(view, self._names)
            )

        picture = described(picture, presenter, view, self._names, opening)
        return picture._replace(portraits=self._display.portraits_at(scene))
