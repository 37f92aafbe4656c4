"""A table's last line: what it is waiting for, how long that may take, and which shortcuts are on."""

from typing import NamedTuple

from bot.present.i18n import N_, _
from bot.present.presenter import AnyPresenter, Names
from bot.present.table import interruptions
from bot.present.text.markup import bold, countdown, dotted, lines, spaced
from bot.present.text.names import seat_sign
from bot.present.text.phone import lines_taken
from bot.scene import Scene, Showing
from rules.game import Seat
from rules.shortcuts import Shortcut
from storage.tables.models import Motion


class ShortcutWords(NamedTuple):
    name: str
    effect: str


SHORTCUTS = {
    Shortcut.AUTO_WIN: ShortcutWords(N_("Auto-win"), N_("takes any win")),
    Shortcut.NO_CLAIMS: ShortcutWords(N_("No claims"), N_("skips pung and kong")),
    Shortcut.DISCARD_DRAWN: ShortcutWords(N_("Auto-drop"), N_("discards each draw")),
    Shortcut.AUTO_PASS: ShortcutWords(N_("Auto-pass"), N_("when you cannot beat")),
}


def in_play(scene: Scene, presenter: AnyPresenter, names: Names, *, has_clock: bool) -> str:
    own, clock = scene.own_seat, _clock(scene) if has_clock and scene.policy.keeps_time else ""
    if own and own.presence.is_gone:
        return _("You are no longer at this table. Your hand is being finished, and it counts.")
    if scene.is_paused:
        return spaced(interruptions.paused_status(scene), _countdown(scene))
    if own and own.presence.is_auto:
        unranked = (
            _("If it wins this hand, the win is not ranked.") if scene.own and scene.own.was_helped else ""
        )
        return lines(bold(_("Autoplay (托管) is playing for you.")), _warning_if_away(scene) or unranked)
    if scene.own and (move := scene.own.automatic):
        return _("⏩ Playing for you: {move}").format(move=bold(presenter.label(scene.view, move)))
    if scene.is_asked:
        return _timed(bold(presenter.question(scene.view, names)), clock)
    if scene.turn is None:
        waiting = _timed(presenter.waiting_text(scene.view, names), clock)
    else:
        sitter = scene.seats[scene.turn]
        is_timed = sitter.player and not sitter.presence.is_auto
        waiting = _timed(presenter.turn_text(scene.view, names[scene.turn]), clock if is_timed else "")
    # Passing when nothing else is legal is the default, and needs no reminder.
    switched_on = (_(SHORTCUTS[each].name) for each in presenter.shortcuts if each in reminded_of(scene))
    return lines(waiting, dotted(*(f"✓ {name}" for name in switched_on)))


def between_hands(scene: Scene, next_dealer: str, *, has_clock: bool) -> str:
    if not scene.is_open:
        return interruptions.ending(scene)
    if scene.showing is Showing.PAST:
        return ""
    if scene.is_paused:
        return spaced(interruptions.paused_status(scene), _countdown(scene))
    is_timed = has_clock and scene.policy.keeps_time
    ready = "".join(map(seat_sign, scene.seats_of(scene.ballot(Motion.NEXT_HAND).ayes)))
    return lines(
        _timed(next_dealer, _clock(scene) if is_timed else ""),
        _warning_if_away(scene) or (ready and _("✓ Ready: {seats}").format(seats=ready)),
    )


def _warning_if_away(scene: Scene) -> str:
    is_at_risk = (
        scene.own and scene.own.will_sit_out and scene.hand < scene.terms.hands and scene.policy.is_public
    )
    is_seated = scene.own_seat and not scene.own_seat.presence.is_gone
    return _("⚠️ Be back by the next deal, or be placed last.") if is_at_risk and is_seated else ""


def shortcut_states(scene: Scene, presenter: AnyPresenter) -> str:
    """Say what each of the game's shortcuts does, and whether it is on."""
    return lines(
        *(
            spaced(
                "✅" if each in scene.shortcuts else "⬜",
                bold(_(SHORTCUTS[each].name)),
                _(SHORTCUTS[each].effect),
            )
            for each in presenter.shortcuts
        )
    )


def reminded_of(scene: Scene) -> frozenset[Shortcut]:
    """Return the reader's shortcuts that give up a choice."""
    return scene.shortcuts - {Shortcut.AUTO_PASS}


def absence(scene: Scene, seat: Seat, template: str) -> str:
    """Say in `template` that a seat's player has left or is on autoplay, if so."""
    sitter = scene.seats[seat]
    word = _("left") if sitter.presence.is_gone else _("autoplay 托管") if sitter.presence.is_auto else ""
    return template.format(word) if word and sitter.player else ""


def _timed(text: str, clock: str) -> str:
    """Put a clock after a text, or under it if a phone would break the clock in two."""
    return spaced(text, clock) if lines_taken(spaced(text, clock)) == 1 else lines(text, clock)


def _clock(scene: Scene) -> str:
    """Give the time once. A phone that shows the countdown standing still shows the time allowed."""
    if not scene.deadline:
        return ""
    if scene.countdown.is_bank:
        return _("⏳time bank ends {countdown}").format(countdown=_countdown(scene))
    has_bank = scene.own and scene.own.bank >= 1 and scene.turn == scene.seat
    bank = _("+{seconds} s").format(seconds=round(scene.own.bank)) if scene.own and has_bank else ""
    return spaced(f"⏳{_countdown(scene)}", bank)


def _countdown(scene: Scene) -> str:
    return countdown(scene.deadline) if scene.deadline else ""
