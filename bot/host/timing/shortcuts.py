"""What a player has decided before being asked: shortcuts such as auto-win, and passes made ahead."""

from dataclasses import replace

from bot.host.computer_players import HostedGame
from bot.host.table.state import Table
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import PASS, Move
from rules.shortcuts import Shortcut
from storage.tables.models import Paused, Presence


def switch(table: Table, user_id: int, shortcut: Shortcut, on: bool) -> Table:
    seat = table.seat_of(user_id)
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    row = table.row.seats[seat]
    shortcuts = row.shortcuts | {shortcut} if on else row.shortcuts - {shortcut}
    return table.with_seat(seat, row._replace(shortcuts=shortcuts, has_acted=True))


def pass_ahead(table: Table, user_id: int, hand: int, word: str, on: bool) -> Table:
    """Pass before being asked, or take that back. It is not stored, so after a restart they are asked."""
    seat = table.seat_of(user_id)
    row = table.row.seats[seat]
    table.require_hand(hand)
    if row.held_since:
        raise Refusal(TableReason.SITTING_OUT)
    if isinstance(table.phase, Paused):
        raise Refusal(TableReason.PAUSED)
    if word not in table.game.passes_ahead(table.view(seat)):
        raise Refusal(TableReason.CHANCE_GONE)
    marked = table.ahead.get(seat, frozenset())
    table = replace(table, ahead={**table.ahead, seat: marked | {word} if on else marked - {word}})
    # A sign of life, which others see only with the seat's next move.
    return table.with_seat(seat, row._replace(presence=Presence.PLAYING, has_acted=True))


def without_lapsed_passes(table: Table) -> Table:
    """Forget each pass that was made ahead, once its chance has gone."""
    ahead = {
        seat: standing
        for seat, marked in table.ahead.items()
        if (standing := marked.intersection(table.game.passes_ahead(table.view(seat))))
    }
    return table if ahead == table.ahead else replace(table, ahead=ahead)


def with_automatic_moves(table: Table, game: HostedGame) -> Table:
    """Note which of the open decisions will be made without their player, and how."""
    moves = {}
    for seat in () if isinstance(table.phase, Paused) else table.waiting.seats:
        row = table.row.seats[seat]
        if row.player is None or row.presence.is_auto:
            continue
        if table.has_passed_ahead(seat):
            moves[seat] = Move(seat, PASS)
        elif move := game.automatic_move(table.view(seat), table.shortcuts(seat)):
            moves[seat] = move
    return table if moves == table.automatic else replace(table, automatic=moves)
