"""An evening that is being entered, and the questions about it. Nothing is stored until all are answered."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.present.evenings.names import by_resemblance, resemblance
from bot.present.evenings.parsing import guest_called
from bot.present.evenings.players import AskForTotals, player_label, player_name
from bot.present.i18n import _, ngettext
from bot.present.payload import Confirmation, Line, Payload
from bot.present.question import question
from bot.present.screen import MOST_IN_MENU, Button, Control, Group, Menu, Picker, Screen, Style, Tone
from bot.present.text import phone
from bot.present.text.markup import bold, date, inert, lines, signed, unmarked
from storage.evenings.models import MOST_IN_FORM, Evening, Player, Total

_MOST_SUGGESTED = 2
_DAYS_IN_BUTTONS = 3


class SheetLine(NamedTuple):
    typed: str  # the name
    points: int | None
    player: Player | None = None  # once it is known who is meant
    alike: tuple[Player, ...] = ()  # members whose names resemble it


class Sheet(NamedTuple):
    """An evening so far, kept as a draft. The evening takes its id, so it cannot be entered twice."""

    id: int
    lines: tuple[SheetLine, ...]
    days_ago: int | None  # none while that is in doubt

    @property
    def players(self) -> list[Player]:
        return [each.player for each in self.lines if each.player]

    @property
    def totals(self) -> list[Total]:
        return [each.player.scoring(each.points or 0) for each in self.lines if each.player]

    def with_line(self, at: int, line: SheetLine) -> Self:
        return self._replace(lines=(*self.lines[:at], line, *self.lines[at + 1 :]))


class AtSheet(Payload):
    sheet_id: int


class AtLine(AtSheet):
    line: int


class ChoosePlayer(AtLine, spelled="sheet:is {sheet_id} {line} {mark}"):
    mark: int


class PickPlayer(AtLine, spelled="sheet:member {sheet_id} {line}"): ...


class AskForName(AtLine, spelled="sheet:askname {sheet_id} {line}"): ...


class NameNewGuest(AtLine, spelled="sheet:guest {sheet_id} {line}[ {name}]"):
    name: Line = ""  # or else as it was typed in the sheet


class SendTotals(AtLine, spelled="sheet:points {sheet_id} {line}[ {text}]"):
    text: Line = ""


class ChooseDay(AtSheet, spelled="sheet:day {sheet_id} {days_ago}"):
    days_ago: int


class EnterAnother(AtSheet, Confirmation, spelled="sheet:another {sheet_id}"): ...


class DropSheet(AtSheet, Confirmation, spelled="sheet:same {sheet_id} {evening_id}"):
    evening_id: int


def who_question(sheet: Sheet, at: int, known: Sequence[Player]) -> Screen:
    """Ask whom a name means: someone like it, any member, a `known` guest, or a new one."""
    line, taken = sheet.lines[at], {each.mark for each in sheet.players}
    others = by_resemblance(line.typed, (each for each in (*line.alike, *known) if each.mark not in taken))
    likely = [each for each in others if each in line.alike or resemblance(line.typed, each.name)]
    suggested = likely[:_MOST_SUGGESTED]
    guests = [each for each in others if each.guest_key and each not in suggested][:MOST_IN_MENU]

    def button(player: Player, style: Style = Style.PLAIN) -> Button:
        return Button(player_label(player), ChoosePlayer(sheet.id, at, player.mark), style)

    new = [Button(_("Another name…"), AskForName(sheet.id, at))]
    guest = guest_called(line.typed)
    if guest and guest.mark not in (each.mark for each in known):
        label = _("New guest: {name}").format(name=unmarked(inert(guest.name)))
        new.insert(0, Button(label, NameNewGuest(sheet.id, at)))
    controls: list[Control] = [Group(tuple(button(each, Style.PRIMARY) for each in suggested))]
    controls.append(Picker(_("A member of this server"), PickPlayer(sheet.id, at)))
    if guests:
        controls.append(Menu(_("Guests who have played before"), tuple(map(button, guests))))
    asked = bold(_("Who is “{name}”?").format(name=inert(line.typed)))
    why = _("Anyone who is not in this server is a guest.")
    return _page(sheet, lines(asked, why), (*controls, Group(tuple(new))))


def points_page(sheet: Sheet) -> Screen:
    """Offer the forms for the points, while some are missing or they do not add up."""
    off, count = sum(each.points or 0 for each in sheet.lines), len(sheet.lines)
    is_whole = all(each.points is not None for each in sheet.lines)
    buttons = []
    for start in range(0, count, MOST_IN_FORM):
        label = _("Players {first}–{last}…").format(first=start + 1, last=min(start + MOST_IN_FORM, count))
        style = Style.PRIMARY if is_whole or sheet.lines[start].points is None else Style.PLAIN
        label = label if count > MOST_IN_FORM else _("Correct the points…")
        buttons.append(Button(label, AskForTotals(sheet.id, start), style))
    wrong = _("These add up to **{off}**, and must add up to 0. Put a minus before each loss.")
    note = wrong.format(off=signed(off)) if is_whole else bold(_("Now enter the other players' points."))
    return _page(sheet, note, tuple(phone.button_rows(buttons)))


def day_question(sheet: Sheet) -> Screen:
    def button(days: int) -> Button:
        label = ngettext("{count} day ago", "{count} days ago", days).format(count=days)
        return Button((_("Today"), _("Yesterday"), label)[min(days, 2)], ChooseDay(sheet.id, days))

    earlier = Menu(_("Earlier"), tuple(button(_DAYS_IN_BUTTONS + each) for each in range(MOST_IN_MENU)))
    recent = Group(tuple(map(button, range(_DAYS_IN_BUTTONS))))
    return _page(sheet, bold(_("When was it played?")), (recent, earlier))


def twin_question(sheet: Sheet, twin: Evening) -> Screen:
    """Ask whether this is the same evening as its `twin`, a recorded one with much the same totals."""
    same = Button(_("The same one"), DropSheet(sheet.id, twin.id), Style.PRIMARY)
    blocks = (_lines(sheet), lines(twin_note(twin), bold(_("Is this the same evening, or another?"))))
    return question(
        _("Record an evening"),
        blocks,
        _("Another evening"),
        EnterAnother(sheet.id),
        instead=(same,),
        is_harmless=True,
    )


def twin_note(twin: Evening) -> str:
    """Say that an evening seems to be there already, and nothing more: its channel may be a private one."""
    if twin.confirmed_by:
        return _("An evening with these points is recorded already, for {date}.").format(
            date=date(twin.played_at)
        )
    return _("An evening with these points is waiting to be confirmed, for {date}.").format(
        date=date(twin.played_at)
    )


def _page(sheet: Sheet, asked: str, controls: tuple[Control, ...]) -> Screen:
    page = Screen(
        _("Record an evening"),
        (_lines(sheet), asked),
        footer=_("Nothing is recorded yet."),
        tone=Tone.YOUR_MOVE,
        groups=controls,
    )
    return page if phone.fits_as_page(page) else page._replace(blocks=(asked,))


def _lines(sheet: Sheet) -> str:
    rows = [
        f"{player_name(each.player) if each.player else '❓' + inert(each.typed)}"
        f" {'…' if each.points is None else bold(signed(each.points))}"
        for each in sheet.lines
    ]
    return lines(*rows) if len(rows) <= MOST_IN_FORM else phone.packed(rows)
