"""A scene as a screen: the board for the room, the panel for a player, and the settlement for both."""

from bot.present.bill import bill
from bot.present.i18n import _
from bot.present.lobby import lobby
from bot.present.names import names_of
from bot.present.options import OptionBook
from bot.present.presenter import AnyPresenter, Names
from bot.present.proof import small_print
from bot.present.scores import placings
from bot.present.screen import Action, Button, Control, Group, Screen, Tone, Weight
from bot.present.text import bold, dotted, lines, quoted, signed
from bot.scene import Scene
from rules.game import Outcome, Seat
from storage.rows import Status

_RECENT_EVENTS = 4


def screen_of(scene: Scene, presenter: AnyPresenter, book: OptionBook) -> Screen:
    rules = book.summary(scene.terms.options)
    if not scene.hand:
        return lobby(scene, presenter, rules)
    names = names_of(scene)
    title = dotted(
        _(presenter.title), _("Hand {number}/{hands}").format(number=scene.hand, hands=scene.terms.hands)
    )
    if scene.outcome:
        return _settlement(scene, scene.outcome, presenter, names, title)

    view = scene.view
    blocks = [presenter.summary(view, names)]
    blocks += (_seat(scene, seat, presenter, names) for seat in range(len(names)))
    blocks.append(lines(*presenter.events(view, names)[-_RECENT_EVENTS:]))
    if scene.seat is not None:
        blocks.append(presenter.own(view, names))
    status, timed = _status(scene, presenter, names)
    return Screen(
        title,
        tuple(filter(None, blocks)),
        status=status,
        deadline=scene.deadline if timed else None,
        footer=lines(rules, presenter.legend() if scene.own_chair else small_print(scene.proof)),
        tone=Tone.YOUR_MOVE if scene.is_asked else Tone.CALM,
        groups=_buttons(scene, presenter),
    )


def hand_button() -> Button:
    return Button(_("My hand"), Action.HAND, Weight.STRONG)


def take_back_button() -> Button:
    return Button(_("I'm back: stop autoplay"), Action.AUTO_OFF, Weight.STRONG)


def _seat(scene: Scene, seat: Seat, presenter: AnyPresenter, names: Names) -> str:
    chair = scene.chairs[seat]
    badges, rows = presenter.seat(scene.view, seat, names)
    name = _("{name} (you)").format(name=bold(names[seat])) if seat == scene.seat else bold(names[seat])
    if scene.outcome:
        return lines(dotted(f"{name} {bold(signed(scene.outcome.scores[seat]))}", *badges), quoted(*rows))
    away = _("left") if chair.gone else _("autoplay 托管") if chair.auto else ""
    marker = "👉 " if seat == scene.turn else ""
    return lines(dotted(f"{marker}{name} {signed(chair.score)}", *badges, away), quoted(*rows))


def _status(scene: Scene, presenter: AnyPresenter, names: Names) -> tuple[str, bool]:
    """The last line, and whether a countdown belongs after it."""
    own = scene.own_chair
    if own and own.gone:
        return _("You have left. Autoplay is finishing this hand for you."), False
    if own and own.auto:
        return bold(_("Autoplay (托管) is playing for you.")), False
    if scene.is_asked:
        return bold(presenter.question(scene.view, names)), True
    if scene.turn is None:
        return presenter.lull(scene.view, names), True
    chair = scene.chairs[scene.turn]
    return _("{name} to play.").format(name=names[scene.turn]), bool(chair.person and not chair.auto)


def _buttons(scene: Scene, presenter: AnyPresenter) -> tuple[Control, ...]:
    own = scene.own_chair
    if own is None:
        return (Group((hand_button(),)),)
    if own.gone:
        return ()
    auto = take_back_button() if own.auto else Button(_("Autoplay 托管"), Action.AUTO_ON)
    switches = [auto]
    if presenter.has_forced_passes and own.person:
        is_on = own.person.preferences.auto_pass
        label = _("✓ Passing for me when I cannot beat") if is_on else _("Pass for me when I cannot beat")
        switches.append(Button(label, Action.AUTO_PASS_OFF if is_on else Action.AUTO_PASS_ON))
    return (*presenter.buttons(scene.view), Group(tuple(switches)))


def _settlement(scene: Scene, outcome: Outcome, presenter: AnyPresenter, names: Names, title: str) -> Screen:
    blocks = [presenter.summary(scene.view, names)]
    blocks += (_seat(scene, seat, presenter, names) for seat in range(len(names)))
    blocks += bill(outcome, presenter, names) or [_("Nobody pays anything.")]
    is_over = scene.status is Status.CLOSED
    blocks.append(lines(bold(_("Final scores") if is_over else _("Scores so far")), placings(scene)))
    if is_over:
        status = (
            _("The match is over.") if scene.hand == scene.terms.hands else _("The match was ended early.")
        )
    else:
        status = _("{name} deals next.").format(name=names[outcome.next_dealer])
    return Screen(
        title,
        tuple(blocks),
        status=status,
        deadline=scene.deadline,
        footer=lines(_("Hand {id}").format(id=f"{scene.table_id}-{scene.hand}"), small_print(scene.proof)),
        tone=Tone.RESULT,
        groups=(Group((Button(_("Rematch"), Action.REMATCH, Weight.BEST),)),) if is_over else (),
    )
