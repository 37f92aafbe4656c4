"""The private pages on which a hand is entered, a question at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.present.i18n import _
from bot.present.scorepad.buttons import Answer, AskForPoints
from bot.present.scorepad.refusals import PAD_REASONS
from bot.present.scorepad.words import PadScene, Prominence
from bot.present.screen import MOST_ROWS, Button, Control, Menu, Screen, Style, Tone
from bot.present.text import phone
from bot.present.text.markup import dotted, lines, quoted, unmarked
from bot.present.text.names import shown_name
from bot.scorepad import course
from bot.scorepad.questions import Question, Special
from rules.errors import Refusal
from rules.game import Seat


def entry_screen(
    scene: PadScene, entry: Answer, question: Question[Any], now: float, refusal: Refusal | None = None
) -> Screen:
    """Lay out the question after the entry's answers. `refusal` says why the last tap was no answer."""
    pad, names, number = scene.pad, scene.names, course.number_of(scene.pad, entry.slot)
    said = quoted(*scene.words.said(question.facts, names).splitlines())
    problem = refusal or question.lacks
    warning = _why_not(scene, problem) if problem else ""
    last_row = [
        Button(_("‹ Back"), replace(entry, answers=entry.answers[:-1]))
        if entry.answers
        else points_button(entry)
    ]
    blocks = [said]
    if question.is_last:
        outcome = course.scorer_of(pad).price(question.facts)
        blocks = [scene.words.headline(question.facts, outcome, names), said, scene.by_seat(outcome.scores)]
        twin = course.just_entered(pad, outcome.scores, now) if entry.is_new else None
        if twin and not warning:
            line = _("{name} has just entered the same points as hand {number}. Is this another hand?")
            warning = line.format(name=shown_name(twin.entered_by.name), number=number - 1)
        label, style = (_("Save as another"), Style.DANGER) if twin else (_("Save the hand"), Style.SUCCESS)
        last_row += [Button(_("Start again"), replace(entry, answers=""))] * (not entry.is_new)
        last_row.append(
            Button(label, _after(entry, question, Special.SAVE), style, is_enabled=not question.lacks)
        )
    streak = course.streak_after(pad.hands[: number - 1], entry.dealer)
    screen = Screen(
        dotted("" if entry.is_new else _("Correcting"), hand_title(scene, number, entry.dealer, streak)),
        (*blocks, lines(warning and f"⚠️ {warning}", scene.words.prompt(question, names))),
        tone=Tone.YOUR_MOVE,
        groups=controls(scene, entry, question, last_row),
    )
    # The first block only repeats: what the last page will list, or on that page its winners.
    return phone.fitted(screen, phone.PANEL_HEIGHT, lambda: screen._replace(blocks=screen.blocks[1:]))


def controls(
    scene: PadScene, entry: Answer, question: Question[Any], last_row: Sequence[Button]
) -> tuple[Control, ...]:
    """Lay out a question's choices. Those for which a phone has no row join the rare ones in the menu."""
    offered = choice_buttons(scene, entry, question)
    below: tuple[Control, ...] = (
        *_other_dealers(scene, entry),
        *phone.button_rows((*last_row, *offered[Prominence.LAST])),
    )
    room = MOST_ROWS - len(below)
    rows, rare = (
        [*phone.button_rows(offered[Prominence.FIRST]), *phone.button_rows(offered[Prominence.SECOND])],
        offered[Prominence.RARE],
    )
    if len(rows) + bool(rare) > room:
        rows = list(phone.button_rows(offered[Prominence.FIRST] + offered[Prominence.SECOND]))
    while len(rows) + bool(rare) > room:
        rare = rows.pop().buttons + rare
    menus = [Menu(_("Something else…"), rare)] if rare else []
    return (*rows, *menus, *below)


def choice_buttons(
    scene: PadScene, entry: Answer, question: Question[Any]
) -> dict[Prominence, tuple[Button, ...]]:
    """Return the buttons for a question's choices, other than Save, by where they are offered."""
    offered, names = dict.fromkeys(Prominence, tuple[Button, ...]()), scene.names
    for choice in question.choices[question.is_last :]:
        label, prominence = scene.words.offer(question, choice, names)
        style = Style.PRIMARY if prominence is Prominence.FIRST and not question.is_last else Style.PLAIN
        offered[prominence] += (Button(unmarked(label), _after(entry, question, choice), style),)
    return offered


def points_button(entry: Answer) -> Button:
    return Button(_("Type points…"), AskForPoints(entry.pad_id, entry.is_new, entry.hand, entry.dealer))


def hand_title(scene: PadScene, number: int, dealer: Seat, streak: int) -> str:
    """Name a hand, with its dealer if that matters."""
    title = _("Hand {number}").format(number=number)
    if not course.scorer_of(scene.pad).needs_dealer:
        return title
    line = _("dealer {name}, {count} in a row") if streak > 1 else _("dealer {name}")
    return dotted(title, line.format(name=scene.names[dealer], count=streak))


def _after(entry: Answer, question: Question[Any], choice: object) -> Answer:
    return replace(entry, answers=entry.answers + question.mark(choice))


def _other_dealers(scene: PadScene, entry: Answer) -> list[Menu]:
    """Let a correction begin with who dealt."""
    if entry.is_new or entry.answers or not course.scorer_of(scene.pad).needs_dealer:
        return []
    others = (
        Button(unmarked(name), replace(entry, dealer=seat))
        for seat, name in enumerate(scene.names)
        if seat != entry.dealer
    )
    return [Menu(_("Someone else dealt…"), tuple(others))]


def _why_not(scene: PadScene, refusal: Refusal) -> str:
    seat, piece = refusal.facts.get("seat"), refusal.facts.get("piece")
    name = scene.names[seat] if isinstance(seat, int) else ""
    tile = scene.words.piece(piece) if isinstance(piece, int) else ""
    return _(PAD_REASONS[refusal.reason]).format(name=name, tile=tile)
