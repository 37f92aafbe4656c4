"""A keypad while a hint is open: the best move's button is the only one that is lit."""

from collections.abc import Iterator

from bot.present.presenter import AnyPresenter
from bot.present.screen import Button, Control, Group, Keypad, Menu, Narrow, Style
from bot.present.text.markup import has_icon
from rules.game import Move, SeatView


def hinted_keypad(presenter: AnyPresenter, view: SeatView, move: Move) -> Keypad:
    """Return the page of buttons that has the move, with its button lit and its pieces raised."""
    keypad = next(
        (each for each in _pages(presenter, view) if _button_of(each, move)), presenter.keypad(view)
    )
    lit = _button_of(keypad, move)

    def styled(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
        return tuple(_starred(each) if each is lit else each._replace(style=Style.PLAIN) for each in buttons)

    def shown(row: Control) -> Control:
        """A menu's option cannot be lit, so it takes the menu's place as a button."""
        if isinstance(row, Menu) and lit and lit in row.buttons:
            return Group(styled((lit,)))
        return Group(styled(row.buttons)) if isinstance(row, Group) else row

    raised = frozenset(piece for piece in presenter.pieces if piece.rpartition(":")[2] in move.args)
    return keypad._replace(rows=tuple(map(shown, keypad.rows)), calls=styled(keypad.calls), raised=raised)


def is_same_move(one: Move, other: Move) -> bool:
    return (one.verb, sorted(one.args)) == (other.verb, sorted(other.args))


def _starred(button: Button) -> Button:
    """Light a button. A tile's also gets the hint's star, since blue alone means just drawn."""
    if button.is_icon_enough and button.icon and has_icon(button.icon):
        button = button._replace(label="⭐", is_icon_enough=False)
    return button._replace(style=Style.PRIMARY)


def _pages(presenter: AnyPresenter, view: SeatView) -> Iterator[Keypad]:
    """Yield the first page of buttons, and then each that a tap leads to, the nearest first."""
    choices = [""]
    for choice in choices:
        yield (keypad := presenter.keypad(view, choice))
        narrows = (each.does.choice for each in keypad.moves if isinstance(each.does, Narrow))
        choices += [each for each in narrows if each not in choices]


def _button_of(keypad: Keypad, move: Move) -> Button | None:
    """Return the move's button. Of like tiles it is the last, which may be the one just drawn."""
    rows = (row.buttons for row in keypad.rows if isinstance(row, Group | Menu))
    buttons = (*(button for row in rows for button in row), *keypad.calls)
    alike = (
        each for each in reversed(buttons) if isinstance(each.does, Move) and is_same_move(each.does, move)
    )
    return next(alike, None)
