"""The moves that take no time: they are committed together with whatever led to them.

A secret question is answered at once by a computer, autoplay or a shortcut, so a wait for one always looks
like a person's. A computer's pass needs no time to follow, and someone who is alone waits for nothing.
"""

from collections.abc import Container

from bot.host.context import HostContext
from bot.host.table.state import Table
from bot.host.table.steps import match
from bot.host.table.steps.match import Mover
from bot.host.timing.decision_times import draw_is_ahead, is_new_habit
from bot.host.timing.shortcuts import with_automatic_moves
from bot.scene import Prompt
from rules.game import PASS, Move, Seat
from rules.shortcuts import Shortcut
from storage.tables.models import InHand


def with_instant_moves(table: Table, before: Table | None, context: HostContext) -> Table:
    """Play every move that needs no wait. At a live table, a hand never ends in the step that deals it."""
    game, now = context.game_of(table), context.clock.now()
    is_new_deal = before is None or before.hand_number != table.hand_number
    asked_before = before.prompts if before else frozenset()
    while isinstance(table.phase, InHand):
        table = with_automatic_moves(table, game)
        answers = (_instant_move(table, seat, asked_before, context) for seat in table.waiting.seats)
        if (answer := next(filter(None, answers), None)) is None:
            break
        move, mover = answer
        after = match.move(table, table.prompt(move.seat), move, mover, now)
        if is_new_deal and after.outcome and table.policy.is_live:
            break
        table = after
    return table


def _instant_move(
    table: Table, seat: Seat, asked_before: Container[Prompt], context: HostContext
) -> tuple[Move, Mover] | None:
    row = table.row.seats[seat]
    if row.player is None or row.presence.is_auto:
        return _computers_move(table, seat, context)
    if seat not in table.automatic:
        return None
    move, mover = match.automatic_move(table, seat)
    if table.waiting.secret or table.is_alone or context.game_of(table).is_evident(table.view(None)):
        return move, mover  # there is no timing to hide, or nobody to hide it from
    if move.verb != PASS:
        return None
    past, notice = table.decisions.get(seat, ()), table.notice(seat)
    if mover is Mover.AHEAD:
        # Until auto-pass has this habit to copy, a pass that took no time would be known for a chosen one.
        would_tell = Shortcut.AUTO_PASS in table.shortcuts(seat) and not match.is_forced(table, seat)
        return None if would_tell and is_new_habit(past, notice) else (move, mover)
    is_new = table.prompt(seat) not in asked_before
    return (move, mover) if is_new and draw_is_ahead(past, notice, context.dice) else None


def _computers_move(table: Table, seat: Seat, context: HostContext) -> tuple[Move, Mover] | None:
    """Return a computer's or autoplay's move, if it needs no wait.

    A lone person on autoplay still has a wait at their own turns, in which they can take the seat back.
    """
    if table.waiting.secret:
        return context.computers.choose(table, seat)
    if table.is_alone:
        return (
            None if table.row.seats[seat].user_id in table.people else context.computers.choose(table, seat)
        )
    if Move(seat, PASS) not in table.game.legal_moves(table.state, seat):
        return None
    move, mover = context.computers.choose(table, seat)
    return (move, mover) if move.verb == PASS else None
