"""A match's points as a grid, with a row for each hand and a column for each seat: in words, or drawn."""

from collections.abc import Sequence

from bot.present.art.picture import AVATAR, WIDTH, Avatar, Box, Colour, Label, Picture, Placed
from bot.present.art.picture_layout import EDGE, centred, points, shifted, tag
from bot.present.i18n import han_or
from bot.present.table.display import Display
from bot.present.text.markup import bold, lines, signed, spaced
from bot.present.text.names import seat_sign
from bot.scene import Scene
from rules.game import Seat
from storage.models import Result

_ONE_COLUMN = 8  # hands; a longer match's grid is folded into two


def is_own_score(scene: Scene, seat: int, hand: Sequence[Result]) -> bool:
    """Return whether a seat's points in a hand are its own, and not a computer's in its person's place."""
    return hand[seat].user_id is not None or scene.seats[seat].person is None


def scores_text(scene: Scene, hand: Sequence[Result]) -> str:
    return spaced(
        *(
            seat_sign(seat) + ("" if is_own_score(scene, seat, hand) else "🤖") + signed(each.points)
            for seat, each in enumerate(hand)
        )
    )


def grid_text(scene: Scene) -> str:
    return lines(
        *(
            spaced(bold(str(number)), scores_text(scene, hand))
            for number, hand in enumerate(scene.history, start=1)
        )
    )


def grid_picture(scene: Scene, winners: Sequence[Seat], display: Display) -> Picture:
    """Draw each seat's total, with the `winners` lit, above the grid."""
    scores, hands = [sitter.score for sitter in scene.seats], len(scene.history)
    items: list[Placed] = []
    for seat, (x, width) in enumerate(_columns(WIDTH - 2 * EDGE, len(scores))):
        has_won, middle = seat in winners, EDGE + x + width // 2
        items.append(
            Placed(EDGE + x + 2, EDGE, Box(width - 4, 150, outline=Colour.GOLD if has_won else None))
        )
        items.append(Placed(middle - AVATAR // 2, EDGE + 8, Avatar(seat, has_won)))
        items.append(centred(points(scores[seat], 52 if abs(scores[seat]) < 1000 else 34), middle, EDGE + 64))
        if has_won:
            items.append(centred(tag(han_or("大赢家", "Winner"), Colour.RED), middle, EDGE + 118))
    if hands <= _ONE_COLUMN:
        grid, height = _grid(scene, range(hands), WIDTH - 2 * EDGE, 40), 40 * hands
    else:
        half, width = -(-hands // 2), WIDTH // 2 - EDGE - 3
        grid = _grid(scene, range(half), width, 26) + shifted(
            _grid(scene, range(half, hands), width, 26), width + 6, 0
        )
        height = 26 * half
    portraits = display.portraits_at(scene)
    return Picture(
        168 + height + EDGE, (*items, *shifted(grid, EDGE, 168)), grid_text(scene).replace("*", ""), portraits
    )


def _columns(width: int, seats: int) -> list[tuple[int, int]]:
    """Return the left edge and width of each seat's column, after a narrow one for the hand's number."""
    each = (width - width // 11) // seats
    return [(width - each * (seats - seat), each) for seat in range(seats)]


def _grid(scene: Scene, hands: range, width: int, step: int) -> list[Placed]:
    items = []
    for at, index in enumerate(hands):
        y, ground = at * step, Colour.SHADE if at % 2 else Colour.NIGHT
        items.append(Placed(0, y, Box(width, step - 2, ground)))
        number = Label(str(index + 1), step * 2 // 3, Colour.IVORY, ground)
        items.append(centred(number, width // 20, y + step // 7))
        hand = scene.history[index]
        for seat, (x, column) in enumerate(_columns(width, len(scene.seats))):
            label = points(hand[seat].points, step - 4, ground)
            if not is_own_score(scene, seat, hand):  # dimmed, since it is no part of the total above it
                label = label._replace(ink=Colour.JADE)
            items.append(centred(label, x + column // 2, y))
    return items
