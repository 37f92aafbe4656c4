"""A scorepad's standing card, and the private pages that open it, change its dealer and close it."""

from collections.abc import Mapping, Sequence

from bot.present.evenings.players import player_name
from bot.present.evenings.sheet import twin_note
from bot.present.hands.bill import who_pays_whom
from bot.present.i18n import _, ngettext
from bot.present.question import question
from bot.present.scorepad import buttons
from bot.present.scorepad.entry import choice_buttons, hand_title, points_button
from bot.present.scorepad.words import PadScene, Prominence
from bot.present.screen import MOST_IN_MENU, Button, Control, Group, Menu, Screen, Style, Tone
from bot.present.text.markup import bold, lines, quoted, unmarked
from bot.present.text.names import shown_name
from bot.present.text.phone import packed
from bot.scorepad import course
from storage.evenings.models import Evening, Member
from storage.scorepads.models import IDLE_DAYS, MOST_HANDS


def rules_screen(games: Mapping[str, str], others: Mapping[str, str]) -> Screen:
    """Ask what a new pad's table plays. Each mapping has codes of rules, by their names."""

    def offered(codes: Mapping[str, str], style: Style) -> tuple[Button, ...]:
        return tuple(Button(name, buttons.StartPad(code), style) for name, code in codes.items())

    about = _("Playing with real tiles or cards? Tap in how each hand ended, and I work out who pays whom.")
    menu = Menu(_("Another room, or saved rules…"), offered(others, Style.PLAIN)[:MOST_IN_MENU])
    return Screen(
        _("Scorepad"), (about,), _("Which game?"), groups=(Group(offered(games, Style.PRIMARY)), menu)
    )


def card(scene: PadScene) -> Screen:
    """Lay out the latest change and the totals, above the first question about the coming hand."""
    pad = scene.pad
    asked, rows = _coming_hand(scene)
    has_dealer = course.scorer_of(pad).needs_dealer and pad.dealer is not None
    last_row = (
        *[Button(_("Bills"), buttons.ShowPadHand(pad.id))] * bool(pad.hands),
        *[Button(_("Dealer…"), buttons.AskWhoDeals(pad.id))] * has_dealer,
        Button(_("Close…"), buttons.AskToClosePad(pad.id)),
    )
    welcome = _("When a hand ends, any member at the table taps it in. Only they see the questions.")
    return Screen(
        scene.title,
        (_latest(scene) or welcome, _totals(scene), asked),
        footer=scene.rules,
        groups=(*rows, Group(last_row)),
    )


def closed_card(scene: PadScene, by: Member, *, is_recorded: bool) -> Screen:
    note = (
        _("Closed by {name}. Its totals went to /record.")
        if is_recorded
        else _("Closed by {name}, and not recorded.")
    )
    return _last_card(scene, note.format(name=shown_name(by.name)))


def lapsed_card(scene: PadScene) -> Screen:
    note = _("Nobody used it for {days} days, so it has closed. Its totals can be entered with /record add.")
    return _last_card(scene, note.format(days=IDLE_DAYS))


def dealer_screen(scene: PadScene) -> Screen:
    return Screen(scene.title, (_who_deals(scene),), groups=(_dealers(scene),))


def close_question(scene: PadScene, twin: Evening | None = None) -> Screen:
    pad = scene.pad
    discard = Button(_("Close without recording"), buttons.ClosePad(pad.id, is_recorded=False))
    if not pad.can_be_recorded:
        why = _("A player has deleted their data, so these totals cannot be recorded.")
        blocks = (_totals(scene), why if pad.hands else _("This scorepad has no hand yet."))
        return question(
            _("Close the scorepad?"), blocks, discard.label, buttons.ClosePad(pad.id, is_recorded=False)
        )
    note = _("These totals go to /record, where a second person confirms them. The hands are not kept.")
    return question(
        _("Close the scorepad?"),
        (_totals(scene), note, bold(twin_note(twin)) if twin else ""),
        _("Close and record"),
        buttons.ClosePad(pad.id, is_recorded=True),
        instead=(discard,),
        is_harmless=True,
    )


def _coming_hand(scene: PadScene) -> tuple[str, Sequence[Control]]:
    pad, slot = scene.pad, course.coming(scene.pad)
    if slot.hand > MOST_HANDS:
        return _("A scorepad holds {most} hands. Close this one, and open another.").format(
            most=MOST_HANDS
        ), ()
    if course.is_dealer_due(pad):
        return _who_deals(scene), (_dealers(scene),)
    setting = course.setting_for(pad, slot, course.dealer_of(pad, slot), weekday=1)
    first = next(course.scorer_of(pad).interview(setting))
    entry = buttons.Answer(pad.id, *slot, setting.dealer)
    offered = choice_buttons(scene, entry, first)
    rows = Group(offered[Prominence.FIRST]), Group((*offered[Prominence.SECOND], points_button(entry)))
    title = hand_title(scene, slot.hand, setting.dealer, setting.streak)
    if pad.dealer is not None and not course.scorer_of(pad).needs_dealer:
        title = lines(_(scene.presenter.next_dealer).format(name=scene.names[pad.dealer]), title)
    return lines(title, scene.words.prompt(first, scene.names)), rows


def _who_deals(scene: PadScene) -> str:
    return bold(_("Who deals hand {number}?").format(number=course.coming(scene.pad).hand))


def _dealers(scene: PadScene) -> Group:
    pad, number = scene.pad, course.coming(scene.pad).hand
    names = enumerate(scene.names)
    return Group(
        tuple(
            Button(unmarked(name), buttons.SetDealer(pad.id, number, seat), Style.PRIMARY)
            for seat, name in names
        )
    )


def _latest(scene: PadScene) -> str:
    """Tell the hand that was entered, corrected or undone last."""
    pad, names = scene.pad, scene.names
    if pad.undoing:
        return _("{name} undid hand {number}.").format(
            name=shown_name(pad.undoing.by.name), number=pad.undoing.number
        )
    if not pad.hands:
        return ""
    hand = max(pad.hands, key=lambda each: each.id)
    line = (
        _("Hand {number}, corrected by {name}")
        if hand.is_corrected
        else _("Hand {number}, entered by {name}")
    )
    by = line.format(number=pad.hands.index(hand) + 1, name=shown_name(hand.entered_by.name))
    if not hand.facts:
        return lines(by, quoted(*scene.by_seat(hand.points).splitlines()))
    facts = course.facts_of(pad, hand)
    outcome = course.scorer_of(pad).price(facts)
    return lines(
        by, scene.words.headline(facts, outcome, names), quoted(*who_pays_whom(outcome, names).splitlines())
    )


def _totals(scene: PadScene) -> str:
    pad, count = scene.pad, len(scene.pad.hands)
    if not count:
        return packed(map(player_name, pad.players))
    heading = ngettext("Totals after {count} hand", "Totals after {count} hands", count).format(count=count)
    return lines(bold(heading), scene.by_seat(pad.scores))


def _last_card(scene: PadScene, note: str) -> Screen:
    return Screen(scene.title, (_totals(scene), note), footer=scene.rules, tone=Tone.CLOSED)
