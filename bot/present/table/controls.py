"""The buttons under a board, a panel and a settlement, and the question that some taps get first."""

from typing import NamedTuple

from bot.present.hands.buttons import ReplayHand
from bot.present.i18n import _
from bot.present.presenter import AnyPresenter, PassesAhead
from bot.present.screen import MOST_ROWS, Button, Control, Group, Keypad, Style
from bot.present.table import adjournment, buttons, passing_ahead
from bot.present.table.display import Chances, Hinting, Overlay
from bot.present.table.hinted import is_same_move
from bot.present.table.interruptions import agree_to_pause, resume_button, take_back_button, vote_buttons
from bot.present.table.news import PHRASES
from bot.present.table.status import SHORTCUTS, reminded_of
from bot.present.text.markup import using_icons
from bot.present.text.phone import button_rows, fit_one_row
from bot.scene import Scene
from rules.game import Move
from storage.models import Closing, hand_id
from storage.tables.models import Closed, Presence


class SecondTap(NamedTuple):
    question: str
    answers: Group


def play_controls(
    scene: Scene, keypad: Keypad | None, ahead: PassesAhead | None, overlay: Overlay | None
) -> tuple[Control, ...]:
    """Return the buttons of a hand in play. The last row keeps its places all hand, against mis-taps."""
    own = scene.own_seat
    if own is None or keypad is None:
        may_join = scene.door.allows_latecomers and scene.table.vacancies > 0
        join = [Button(_("Join"), buttons.JoinLate(scene.table_id))] * may_join
        resume = [resume_button(scene.table_id)] * scene.is_paused
        return (
            Group((hand_button(scene.table_id), *resume, seed_button(scene), *join, *_last_replay(scene))),
        )
    if own.presence.is_gone:
        return ()
    if scene.is_paused:
        return (Group((resume_button(scene.table_id), *vote_buttons(scene))),)
    rows = list(keypad.rows)
    calls = (take_back_button(scene.table_id),) if own.presence.is_auto else keypad.calls
    if scene.terms.hints and scene.is_asked:
        toggle = buttons.CloseOverlay if isinstance(overlay, Hinting) else buttons.ShowHint
        hint = Button("💡", toggle(scene.table_id))
        if fit_one_row([*calls, hint, more_button(scene)]) or not rows or not isinstance(rows[-1], Group):
            calls = (*calls, hint)
        else:
            rows[-1] = Group((*rows[-1].buttons, hint))
    is_open = isinstance(overlay, Chances)
    if ahead and not scene.is_asked:
        calls = passing_ahead.in_place_of_pass(scene, ahead, calls, is_open=is_open)
    controls = (*rows, Group((*calls, more_button(scene))))
    if ahead and is_open and _rows_in(controls) < MOST_ROWS:
        controls = (*controls, passing_ahead.row_of_chances(scene, ahead))
    return with_request(scene, controls)


def _last_replay(scene: Scene) -> list[Button]:
    """Return the way from a board to the hand before the one in play."""
    if scene.own or scene.hand < 2:
        return []
    last = scene.hand - 1
    return [Button(_("Replay hand {number}").format(number=last), ReplayHand(hand_id(scene.table_id, last)))]


def more_menu(scene: Scene, presenter: AnyPresenter) -> tuple[Control, ...]:
    """Return what ⋯ opens in place of the panel's buttons: shortcuts, phrases, autoplay and a pause."""
    shortcuts = []
    for shortcut in presenter.shortcuts:
        is_on = shortcut in scene.shortcuts
        switch = buttons.SetShortcut(scene.table_id, shortcut, is_on=not is_on)
        shortcuts.append(Button(_(SHORTCUTS[shortcut].name), switch, Style.SUCCESS if is_on else Style.PLAIN))
    is_auto = scene.own_seat and scene.own_seat.presence.is_auto
    autoplay = Button(_("Autoplay"), buttons.SetAutoplay(scene.table_id, is_on=True))
    others = (seed_button(scene), take_back_button(scene.table_id) if is_auto else autoplay)
    # Back comes last, where a second tap on ⋯ would land.
    back = Button(_("Back"), buttons.CloseOverlay(scene.table_id), Style.PRIMARY)
    if not scene.policy.is_public:
        end = Button(_("End practice"), buttons.EndPractice(scene.table_id))
        return Group(tuple(shortcuts)), Group((end,)), Group((*others, back))
    phrases = (Button(_(text), buttons.Say(scene.table_id, phrase)) for phrase, text in PHRASES.items())
    pause = Button(_("Pause"), buttons.Pause(scene.table_id), is_enabled=not scene.is_paused)
    votes = [Group(voting)] if (voting := vote_buttons(scene)) else []
    return *votes, Group(tuple(shortcuts)), Group(tuple(phrases)), Group((pause, *others, back))


def confirmation(scene: Scene, presenter: AnyPresenter, move: Move) -> SecondTap | None:
    """Return what to ask before this tap counts: if it gives up a win, or if the player wants to be asked."""
    offered = {
        button.does: button for button in presenter.keypad(scene.view).moves if isinstance(button.does, Move)
    }
    wins = [button for button in offered.values() if button.wins]
    # A move from a menu wins if it is a winning button's, or if every button of its verb wins.
    alike = [button for each, button in offered.items() if each.verb == move.verb]
    same = [button for each, button in offered.items() if is_same_move(each, move)]
    if wins and (same or alike) and all(button.wins for button in same or alike):
        return None
    confirmed = buttons.Play.of(scene.table_id, scene.prompt, move, is_confirmed=True)
    with using_icons({}):
        yes = Button(_("Yes: {move}").format(move=presenter.label(scene.view, move)), confirmed)
    yes = yes._replace(icon=next((each.icon for each in same), None))
    back = Button(_("Back"), buttons.CloseOverlay(scene.table_id))
    if wins:
        return SecondTap(_("You can win now. Give that up?"), Group((*wins[:3], yes, back)))
    if scene.preferences.confirm and move.verb in presenter.confirmed_verbs:
        return SecondTap(_("Are you sure?"), Group((yes._replace(style=Style.PRIMARY), back)))
    return None


def hand_button(table_id: str) -> Button:
    return Button(_("My hand"), buttons.ShowHand(table_id), Style.PRIMARY)


def rematch_buttons(scene: Scene) -> list[Button]:
    """Return Rematch or Take up, unless it could only refuse the reader."""
    presence = scene.own_seat.presence if scene.own_seat else Presence.PLAYING
    if scene.adjournment:
        return [] if presence.is_gone else [adjournment.take_up_button(scene)]
    phase = scene.phase
    has_lost_channel = isinstance(phase, Closed) and (
        phase.is_superseded or phase.why is Closing.CHANNEL_LOST
    )
    if has_lost_channel or presence is Presence.KICKED or not scene.policy.offers_rematch:
        return []
    return [Button(_("Rematch"), buttons.Rematch(scene.table_id), Style.SUCCESS)]


def with_request(scene: Scene, controls: tuple[Control, ...]) -> tuple[Control, ...]:
    """Put Agree to pause above a panel's buttons, where it moves none. If there is no room, ⋯ has it."""
    agree = agree_to_pause(scene)
    return (Group(agree), *controls) if agree and _rows_in(controls) < MOST_ROWS else controls


def _rows_in(controls: tuple[Control, ...]) -> int:
    return sum(len(list(button_rows(each.buttons))) if isinstance(each, Group) else 1 for each in controls)


def more_button(scene: Scene) -> Button:
    return Button("⋯", buttons.ShowMore(scene.table_id), Style.PRIMARY if reminded_of(scene) else Style.PLAIN)


def seed_button(scene: Scene) -> Button:
    return Button(_("Seed"), buttons.ShowSeed(scene.table_id, scene.hand))
