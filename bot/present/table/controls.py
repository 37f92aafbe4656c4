"""The buttons under a hand in play, and the question that some taps get first."""

from bot.present.i18n import _
from bot.present.presenter import AnyPresenter
from bot.present.screen import Action, Button, Confirmed, Control, Group, Style
from bot.present.table.interruptions import resume_button
from bot.scene import Scene
from rules.game import Move


def controls(scene: Scene, presenter: AnyPresenter) -> tuple[Control, ...]:
    own = scene.own_chair
    if own is None:
        return (Group((hand_button(), resume_button()) if scene.is_paused else (hand_button(),)),)
    if own.gone:
        return ()
    if scene.is_paused:
        return (Group((resume_button(),)),)
    switches = [take_back_button() if own.auto else Button(_("Autoplay 托管"), Action.AUTO_ON)]
    if scene.terms.hints and scene.is_asked:
        switches.insert(0, Button(_("💡 Hint"), Action.HINT))
    if presenter.has_forced_passes:
        is_on = scene.preferences.auto_pass
        label = _("✓ Passing for me when I cannot beat") if is_on else _("Pass for me when I cannot beat")
        switches.append(Button(label, Action.AUTO_PASS_OFF if is_on else Action.AUTO_PASS_ON))
    if scene.place.is_private:
        switches.append(Button(_("End practice"), Action.QUIT))
    return (*presenter.buttons(scene.view), Group(tuple(switches)))


def confirmation(scene: Scene, presenter: AnyPresenter, move: Move) -> tuple[str, Group] | None:
    """What to ask before this tap counts, if anything."""
    groups = (each for each in presenter.buttons(scene.view) if isinstance(each, Group))
    offered = {
        button.does: button for group in groups for button in group.buttons if isinstance(button.does, Move)
    }
    wins = [button for button in offered.values() if button.style is Style.SUCCESS]
    # A move from a menu wins if it is a winning button's, or if every button of its verb wins.
    alike = [button for each, button in offered.items() if each.verb == move.verb]
    same = [button for each, button in offered.items() if _is_same(each, move)]
    if wins and (same or alike) and all(button in wins for button in same or alike):
        return None
    label, back = presenter.label(scene.view, move), Button(_("Back"), Action.CANCEL)
    if wins:
        anyway = Button(_("Yes: {move}").format(move=label), Confirmed(move), Style.DANGER)
        return _("You can win now. Give that up?"), Group((*wins[:3], anyway, back))
    if scene.preferences.confirm and move.verb == presenter.verbs[0].name:
        return _("Are you sure?"), Group(
            (Button(_("Yes: {move}").format(move=label), Confirmed(move), Style.PRIMARY), back)
        )
    return None


def hand_button() -> Button:
    return Button(_("My hand"), Action.HAND, Style.PRIMARY)


def take_back_button() -> Button:
    return Button(_("I'm back: stop autoplay"), Action.AUTO_OFF, Style.PRIMARY)


def _is_same(one: Move, other: Move) -> bool:
    return (one.verb, sorted(one.args)) == (other.verb, sorted(other.args))
