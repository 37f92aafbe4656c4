"""Pages that list, show, load and ask about saved rules. Their buttons hold ids and codes, never names."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.pages import rulebook
from bot.present.parsing.rule_names import label, shown
from bot.present.screen import Action, Button, Control, Group, Menu, Page, Screen, Style, Tone
from bot.present.text.markup import bold, dotted, inert, lines
from bot.present.text.phone import PANEL_HEIGHT, height_of
from storage.models import MOST_NAMED_RULES, NamedRules

SHOW = "saved"  # an id
COPY_CODE = "code"  # a code
ASK_NAME = "askname"  # a code, or nothing for the table's rules
SAVE = "save"  # a code, and the name typed in the form
REPLACE = "replacesaved"  # an id and a code
ASK_TO_DELETE = "askdelete"  # an id
DELETE = "deletesaved"  # an id
OFFER = "offersaved"
ASK_CODE = "askcode"
LOAD = "load"  # an id
LOAD_TYPED = "loadtyped"  # the name or code typed in the form


class Described(NamedTuple):
    """Rules in words, and their code. Rules that are no longer allowed have no code."""

    summary: str
    code: str = ""


def table_buttons(*, is_editable: bool) -> tuple[Button, ...]:
    """Return the buttons for the first page of a table's options. Anyone may keep a copy of its rules."""
    save, load = Button(_("Save…"), Page(ASK_NAME, "")), Button(_("Load…"), Page(OFFER, ""))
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
        groups=_menu(_("Look at…"), available, SHOW),
    )
    return screen if height_of(screen) <= PANEL_HEIGHT else screen._replace(blocks=tuple(headings))


def offer_screen(available: Sequence[NamedRules]) -> Screen:
    """Offer rules for a lobby to load."""
    others = Group((Button(_("Type a code…"), Page(ASK_CODE, "")), Button(_("Back"), Action.OPTIONS)))
    return Screen(
        _("Saved rules"),
        (_("The rules that you choose replace this table's.") if available else _how_to_save(),),
        groups=(*_menu(_("Load…"), available, LOAD), others),
    )


def saved_screen(saved: NamedRules, rules: Described, *, may_delete: bool, is_new: bool = False) -> Screen:
    delete = Button(_("Delete…"), Page(ASK_TO_DELETE, str(saved.id)))
    buttons = (*_code_buttons(rules.code), *[delete] * may_delete)
    usage = _("Choose it in /table open, /practice, /rules or /calc. Its code works in any server.")
    return Screen(
        _("Saved") if is_new else _("Saved rules"),
        (lines(shown(saved), _with_code(rules)), usage if rules.code else ""),
        groups=(Group(buttons),) if buttons else (),
    )


def code_screen(rules: Described) -> Screen:
    save = Button(_("Save…"), Page(ASK_NAME, rules.code), Style.PRIMARY)
    return Screen(
        _("The rules in this code"), (_with_code(rules),), groups=(Group((save, *_code_buttons(rules.code))),)
    )


def replace_question(saved: NamedRules, old: Described, new: Described) -> Screen:
    """Ask before replacing. If both sets are too long for a phone, the old one is given by its code."""
    replace = Button(_("Replace"), Page(REPLACE, f"{saved.id} {new.code}"), Style.DANGER)
    full, brief = (
        Screen(
            _("Replace these saved rules?"),
            (
                shown(saved),
                lines(bold(_("Now")), _with_code(now)),
                lines(bold(_("After replacing")), new.summary),
                _warning(saved),
            ),
            tone=Tone.RESULT,
            groups=(Group((replace, _keep_button(saved))),),
        )
        for now in (old, old._replace(summary=""))
    )
    return full if height_of(full) <= PANEL_HEIGHT else brief


def delete_question(saved: NamedRules, rules: Described) -> Screen:
    delete = Button(_("Delete"), Page(DELETE, str(saved.id)), Style.DANGER)
    return Screen(
        _("Delete these saved rules?"),
        (lines(shown(saved), _with_code(rules)), _warning(saved)),
        tone=Tone.RESULT,
        groups=(Group((delete, _keep_button(saved))),),
    )


def rulebook_under(code: str, screen: Screen) -> Screen:
    """Put a code in place of the game in a rulebook's buttons, so that its other pages keep those rules."""

    def under_code(button: Button) -> Button:
        if not (isinstance(button.does, Page) and button.does.name == rulebook.PAGE):
            return button
        _game, _space, topic = button.does.argument.partition(" ")
        return button._replace(does=Page(rulebook.PAGE, f"{code} {topic}"))

    return screen._replace(
        groups=tuple(
            each._replace(buttons=tuple(map(under_code, each.buttons)))
            if isinstance(each, Group | Menu)
            else each
            for each in screen.groups
        )
    )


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
    return (
        Button(_("Copy code"), Page(COPY_CODE, code)),
        Button(_("Rulebook"), Page(rulebook.PAGE, f"{code} basics")),
    )


def _keep_button(saved: NamedRules) -> Button:
    return Button(_("Keep them"), Page(SHOW, str(saved.id)))


def _menu(title: str, available: Sequence[NamedRules], page: str) -> tuple[Control, ...]:
    buttons = tuple(Button(label(each), Page(page, str(each.id))) for each in available)
    return (Menu(title, buttons),) if buttons else ()
