"""Pages that list, show, load and ask about saved rules. Their buttons hold ids and codes, never names."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.pages.rulebook import ShowRules
from bot.present.parsing.rule_names import label, shown
from bot.present.payload import AtTable, Confirmation, Line, Payload
from bot.present.question import question
from bot.present.screen import Button, Control, Group, Menu, Picker, Screen, Style
from bot.present.table.buttons import ShowOptions
from bot.present.text.markup import bold, dotted, inert, lines
from bot.present.text.phone import PANEL_HEIGHT, height_of
from storage.settings.models import MOST_NAMED_RULES, NamedRules


class ShowSaved(Payload, spelled="page:saved:{rules_id}"):
    rules_id: int


class CopyCode(Payload, spelled="page:code:{code}"):
    code: str


class AskToSaveTable(AtTable, spelled="page:askname:"): ...


class AskToSaveCode(Payload, spelled="page:askname:{code}"):
    code: str


class SaveRules(Payload, spelled="page:save:{code} {name}"):
    code: str
    name: Line = ""


class ReplaceSaved(Confirmation, spelled="page:replacesaved:{rules_id} {code}"):
    rules_id: int
    code: str


class AskToDeleteSaved(Payload, spelled="page:askdelete:{rules_id}"):
    rules_id: int


class DeleteSaved(Confirmation, spelled="page:deletesaved:{rules_id}"):
    rules_id: int


class OfferSaved(AtTable, spelled="page:offersaved:"): ...


class LoadSaved(AtTable, spelled="page:load:{rules_id}"):
    rules_id: int


class AskWhatToLoad(AtTable, spelled="page:askcode:"): ...


class LoadTyped(AtTable, spelled="page:loadtyped:{name_or_code}"):
    name_or_code: Line = ""


class Described(NamedTuple):
    """Rules in words, and their code. Rules that are no longer allowed have no code."""

    summary: str
    code: str = ""


def table_buttons(table_id: str, *, is_editable: bool) -> tuple[Button, ...]:
    """Return the buttons for the first page of a table's options. Anyone may keep a copy of its rules."""
    save, load = Button(_("Save…"), AskToSaveTable(table_id)), Button(_("Load…"), OfferSaved(table_id))
    return (save, load) if is_editable else (save,)


def list_screen(available: Sequence[NamedRules], titles: Mapping[str, str]) -> Screen:
    """List a person's rules and their server's. `titles` has each game's title, by its name.

    If the list is too long for a phone, only the menu has the names.
    """
    blocks, headings = [], []
    for heading, is_shared in ((_("Mine"), False), (_("This server's"), True)):
        rows = [
            dotted(inert(each.name), titles.get(each.rules.game, ""))
            for each in available
            if each.is_shared == is_shared
        ]
        if rows:
            headings.append(dotted(bold(heading), f"{len(rows)}/{MOST_NAMED_RULES}"))
            blocks.append(lines(headings[-1], *rows))
    screen = Screen(
        _("Saved rules"),
        tuple(blocks) or (_how_to_save(),),
        groups=_menu(_("Look at…"), available, ShowSaved),
    )
    return screen if height_of(screen) <= PANEL_HEIGHT else screen._replace(blocks=tuple(headings))


def offer_screen(table_id: str, available: Sequence[NamedRules]) -> Screen:
    """Offer rules for a lobby to load."""
    others = Group(
        (Button(_("Type a code…"), AskWhatToLoad(table_id)), Button(_("Back"), ShowOptions(table_id)))
    )
    return Screen(
        _("Saved rules"),
        (_("The rules that you choose replace this table's.") if available else _how_to_save(),),
        groups=(*_menu(_("Load…"), available, partial(LoadSaved, table_id)), others),
    )


def saved_screen(saved: NamedRules, rules: Described, *, may_delete: bool, is_new: bool = False) -> Screen:
    delete = Button(_("Delete…"), AskToDeleteSaved(saved.id))
    buttons = (*_code_buttons(rules.code), *[delete] * may_delete)
    usage = _("Choose it in /table open, /practice, /rules or /calc. Its code works in any server.")
    return Screen(
        _("Saved") if is_new else _("Saved rules"),
        (lines(shown(saved), _with_code(rules)), usage if rules.code else ""),
        groups=(Group(buttons),) if buttons else (),
    )


def code_screen(rules: Described) -> Screen:
    save = Button(_("Save…"), AskToSaveCode(rules.code), Style.PRIMARY)
    return Screen(
        _("The rules in this code"), (_with_code(rules),), groups=(Group((save, *_code_buttons(rules.code))),)
    )


def replace_question(saved: NamedRules, old: Described, new: Described) -> Screen:
    """Ask before replacing. If both sets are too long for a phone, the old one is given by its code."""
    full, brief = (
        question(
            _("Replace these saved rules?"),
            (
                shown(saved),
                lines(bold(_("Now")), _with_code(now)),
                lines(bold(_("After replacing")), new.summary),
                _warning(saved),
            ),
            _("Replace"),
            ReplaceSaved(saved.id, new.code),
            instead=[_keep_button(saved)],
        )
        for now in (old, old._replace(summary=""))
    )
    return full if height_of(full) <= PANEL_HEIGHT else brief


def delete_question(saved: NamedRules, rules: Described) -> Screen:
    return question(
        _("Delete these saved rules?"),
        (lines(shown(saved), _with_code(rules)), _warning(saved)),
        _("Delete"),
        DeleteSaved(saved.id),
        instead=[_keep_button(saved)],
    )


def rulebook_under(code: str, screen: Screen) -> Screen:
    """Put a code in place of the game in a rulebook's buttons, so that its other pages keep those rules."""

    def under_code(button: Button) -> Button:
        does = button.does
        return button._replace(does=ShowRules(code, does.topic)) if isinstance(does, ShowRules) else button

    rows = (each for each in screen.groups if not isinstance(each, Picker))
    groups = (each._replace(buttons=tuple(map(under_code, each.buttons))) for each in rows)
    return screen._replace(groups=tuple(groups))


def _how_to_save() -> str:
    return _(
        "Nothing is saved yet. Press **Save…** in a table's options, or give /houserules save a name "
        "and a friend's code."
    )


def _with_code(rules: Described) -> str:
    return lines(rules.summary, _("Code: {code}").format(code=rules.code) if rules.code else "")


def _warning(saved: NamedRules) -> str:
    return _("This changes them for everyone in the server. Open tables stay as they are.") * saved.is_shared


def _code_buttons(code: str) -> tuple[Button, ...]:
    if not code:
        return ()
    return (Button(_("Copy code"), CopyCode(code)), Button(_("Rulebook"), ShowRules(code, "basics")))


def _keep_button(saved: NamedRules) -> Button:
    return Button(_("Keep them"), ShowSaved(saved.id))


def _menu(title: str, available: Sequence[NamedRules], to: Callable[[int], Payload]) -> tuple[Control, ...]:
    buttons = tuple(Button(label(each), to(each.id)) for each in available)
    return (Menu(title, buttons),) if buttons else ()
