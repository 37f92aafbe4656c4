"""Waiting now and then for a person who has not been asked, so that a wait does not prove that they were.

The game supplies a `Feint`: the question that could have followed, and the chance that each seat would be
asked it, from what everyone can see. A false wait copies only people who could be deciding, for as long as
their own passes take.
"""

from dataclasses import replace

from bot.host.context import HostContext
from bot.host.table.state import FalseWait, Table
from bot.host.timing.decision_times import SECRET_PASS, draw_delay
from rules.game import Feint, SecretState
from rules.record import parse_move

# For each true wait that the room should expect, at a table of people. Kept in that proportion, every wait
# is as likely to be true as any other, which hides the most for the time that it takes.
FALSE_WAITS = 1.8


def feint_after(table: Table, before: Table | None, context: HostContext) -> Feint[SecretState] | None:
    """Return the secret question that could follow the deal or the one move that a step has made."""
    if not (context.false_waits and table.hand and table.is_in_hand and table.has_company):
        return None
    feint, moves = context.game_of(table).feint, table.hand.moves
    if not (before and before.hand and before.hand.number == table.hand.number):
        return feint(table.state, None)
    return feint(before.state, parse_move(moves[-1])) if len(moves) > len(before.hand.moves) else None


def with_false_wait(table: Table, feint: Feint[SecretState], context: HostContext) -> Table:
    """Perhaps show the feint for as long as a person would take to pass. Nothing of it is stored."""
    if not table.is_in_hand or table.waiting.secret or len(table.people) < 2:
        return table
    allowance = table.pace.claim if table.game.waiting(feint.state).quick else table.pace.turn
    # Among fewer people a wait points at one more plainly, and there are fewer waits to begin with.
    rate = context.false_waits * len(table.row.seats) / len(table.people)
    waits = [
        draw_delay(table.decisions.get(seat, ()), SECRET_PASS, allowance, context.dice)
        for seat, chance in feint.chances.items()
        if (row := table.row.seats[seat]).player
        and not row.shown.is_auto
        and context.dice.random() < rate * chance
    ]
    return (
        replace(table, secret=feint.state, false_wait=FalseWait(table.state, max(waits))) if waits else table
    )
