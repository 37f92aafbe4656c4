"""Switching a seat's shortcuts, such as auto-win, and finding the moves that they make for its player."""

from dataclasses import replace

from bot.host.computer_players import HostedGame
from bot.host.table.state import Table
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.shortcuts import Shortcut
from storage.tables.models import Paused


def switch(table: Table, user_id: int, shortcut: Shortcut, on: bool) -> Table:
    seat = table.seat_of(user_id)
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    row = table.row.seats[seat]
    shortcuts = row.shortcuts | {shortcut} if on else row.shortcuts - {shortcut}
    return table.with_seat(seat, row._replace(shortcuts=shortcuts, has_acted=True))


def with_automatic_moves(table: Table, game: HostedGame) -> Table:
    """Note which of the open decisions will be made by their owner's shortcuts, and how."""
    moves = {}
    for seat in () if isinstance(table.phase, Paused) else table.waiting.seats:
        row = table.row.seats[seat]
        if row.player is None or row.presence.is_auto:
            continue
        if move := game.automatic_move(table.view(seat), table.shortcuts(seat)):
            moves[seat] = move
    return table if moves == table.automatic else replace(table, automatic=moves)
