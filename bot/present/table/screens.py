"""A scene as a screen: the board for the room, the panel for a player, and the settlement for both."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.markup import bold, dotted, large, lines, quoted, signed, unmarked, using_icons
from bot.present.names import names_of, seat_sign
from bot.present.options import GameOptions
from bot.present.pages import bill
from bot.present.picture import Picture
from bot.present.presenter import AnyPresenter
from bot.present.screen import Action, Button, Group, Page, Screen, Style, Tone
from bot.present.table import interruptions
from bot.present.table.controls import confirmation, controls
from bot.present.table.fairness import small_print
from bot.present.table.lobby import lobby
from bot.present.table.scores import placings
from bot.scene import Scene
from rules.game import Move, Outcome, Seat
from storage.models import Closing, Status, hand_id

_RECENT_EVENTS = 3


class Display(NamedTuple):
    """What the reader's screen can do."""

    has_pictures: bool = False
    has_buttons: bool = True


def table_screen(
    scene: Scene, presenter: AnyPresenter, options: GameOptions, display: Display, tapped: Move | None = None
) -> Screen:
    """Draw a scene as a lobby, a board, a panel or a settlement."""
    return _TableScreen(scene, presenter, options.summary(scene.terms.options), display).screen(tapped)


class _TableScreen:
    def __init__(self, scene: Scene, presenter: AnyPresenter, rules: str, display: Display) -> None:
        self._scene = scene
        self._presenter = presenter
        self._rules = rules
        self._display = display
        self._names = names_of(scene)

    def screen(self, tapped: Move | None = None) -> Screen:
        """With `tapped`, a panel asks whether that move is really meant."""
        scene = self._scene
        if not scene.hand:
            return lobby(scene, self._presenter, self._rules)
        hand = _("Hand {number}/{hands}").format(number=scene.hand, hands=scene.terms.hands)
        title = dotted(_(self._presenter.title), hand)
        if scene.closed_for is Closing.DAMAGED and not scene.outcome:
            return interruptions.set_aside(title)
        screen = self._settlement(title, scene.outcome) if scene.outcome else self._in_play(title)
        if scene.ballots:
            screen = screen._replace(blocks=(*screen.blocks, interruptions.ballots(scene)))
        if tapped and (asking := confirmation(scene, self._presenter, tapped)):
            screen = screen._replace(status=bold(asking[0]), groups=(asking[1],))
        return screen._replace(picture=self._picture())

    def _in_play(self, title: str) -> Screen:
        scene, presenter, names = self._scene, self._presenter, self._names
        is_board = scene.seat is None
        is_pictured = self._display.has_pictures
        blocks = [
            presenter.summary(scene.view, names),
            self._seats(range(len(names)), is_pictured=is_board and is_pictured),
            lines(*presenter.events(scene.view, names)[-_RECENT_EVENTS:]),
        ]
        if not is_board:
            hand = presenter.hand(scene.view)
            blocks.append(
                lines(hand and (bold if is_pictured else large)(hand), presenter.notes(scene.view, names))
            )
        status, timed = self._status()
        return Screen(
            title,
            tuple(filter(None, blocks)),
            status=status,
            deadline=scene.deadline if timed else None,
            small_print=small_print(scene.proof) if is_board or scene.place.is_private else "",
            footer=dotted(self._rules, "" if is_board else presenter.legend()),
            tone=Tone.YOUR_MOVE if scene.is_asked else Tone.CALM,
            groups=controls(scene, presenter),
        )

    def _settlement(self, title: str, outcome: Outcome) -> Screen:
        scene, names = self._scene, self._names
        seats = sorted(range(len(names)), key=lambda seat: -outcome.scores[seat])
        blocks = [
            self._seats(seats, is_pictured=self._display.has_pictures),
            self._presenter.summary(scene.view, names),
        ]
        if not self._display.has_buttons:
            blocks += bill.bill(outcome, self._presenter, names)
        is_over = scene.status is Status.CLOSED
        if is_over or scene.hand > 1:
            blocks.append(lines(bold(_("Final scores") if is_over else _("Scores so far")), placings(scene)))
        buttons = [Button(_("Who paid what"), Page(bill.PAGE, str(scene.hand)), Style.PRIMARY)]
        if is_over:
            status = self._ending()
            if scene.closed_for is not Closing.CHANNEL_LOST:
                buttons.append(Button(_("Rematch"), Action.REMATCH, Style.SUCCESS))
        elif scene.is_paused:
            status = interruptions.paused_status(scene)
            buttons.append(interruptions.resume_button())
        else:
            status = _("{name} deals next.").format(name=names[outcome.next_dealer])
        return Screen(
            title,
            tuple(blocks),
            status=status,
            deadline=scene.deadline,
            small_print=small_print(scene.proof),
            footer=_("Hand {id}").format(id=hand_id(scene.table_id, scene.hand)),
            tone=Tone.RESULT,
            groups=(Group(tuple(buttons)),),
        )

    def _ending(self) -> str:
        scene = self._scene
        if scene.closed_for:
            return _(interruptions.CLOSINGS[scene.closed_for])
        return _("The match is over.") if scene.hand == scene.terms.hands else _("The match was ended early.")

    def _seats(self, seats: Iterable[Seat], *, is_pictured: bool) -> str:
        texts = [self._seat(seat, is_pictured=is_pictured) for seat in seats]
        return ("\n\n" if any("\n" in text for text in texts) else "\n").join(texts)

    def _seat(self, seat: Seat, *, is_pictured: bool) -> str:
        scene, chair = self._scene, self._scene.chairs[seat]
        badges, rows = self._presenter.seat(scene.view, seat, self._names)
        name = bold(self._names[seat])
        name = seat_sign(seat) + " " + (_("{name} (you)").format(name=name) if seat == scene.seat else name)
        if scene.outcome:
            heading = dotted(f"{name} {bold(signed(scene.outcome.scores[seat]))}", *badges)
        else:
            away = _("left") if chair.gone else _("autoplay 托管") if chair.auto else ""
            heading = dotted(f"{name} {signed(chair.score)}", *badges, away) + (
                " 👈" if seat == scene.turn else ""
            )
        return heading if is_pictured else lines(heading, quoted(*rows))

    def _status(self) -> tuple[str, bool]:
        """The last line, and whether a countdown belongs after it."""
        scene, own = self._scene, self._scene.own_chair
        if own and own.gone:
            return _("You are no longer at this table. Your hand is being finished, and it counts."), False
        if scene.is_paused:
            return interruptions.paused_status(scene), True
        if own and own.auto:
            return bold(_("Autoplay (托管) is playing for you.")), False
        if scene.is_asked:
            return bold(self._presenter.question(scene.view, self._names)), True
        if scene.turn is None:
            return self._presenter.waiting_text(scene.view, self._names), True
        chair = scene.chairs[scene.turn]
        return _("{name} to play.").format(name=self._names[scene.turn]), bool(
            chair.person and not chair.auto
        )

    def _picture(self) -> Picture | None:
        """Its alt text is what the plain screen would have said."""
        scene, presenter = self._scene, self._presenter
        if not self._display.has_pictures:
            return None
        if scene.seat is not None and not scene.outcome:
            return presenter.picture(
                scene.view, _("Your hand: {pieces}").format(pieces=presenter.hand(scene.view))
            )
        with using_icons({}):
            seats = (
                dotted(name, *presenter.seat(scene.view, seat, self._names).lines)
                for seat, name in enumerate(self._names)
            )
            return presenter.picture(scene.view, unmarked(lines(*seats)))
