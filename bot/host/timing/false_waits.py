"""Waiting after some discards that nobody can claim, so that a wait does not prove that somebody can."""

from dataclasses import replace
from random import Random

from bot.host.computer_players import HostedGame
from bot.host.table.state import Table
from bot.host.timing.decision_times import DecisionKind, draw_delay
from rules.record import parse_move

FALSE_WAITS = 1 / 6  # of the discards that could have been claimed, for all that the room knows

_PASS = DecisionKind("pass", is_secret=True)


def with_false_wait(table: Table, before: Table, game: HostedGame, share: float, dice: Random) -> Table:
    """Now and then, show the move that has just been made as waiting for claims. Nothing of it is stored."""
    if not (share and table.hand and before.hand and table.is_in_hand and table.has_company):
        return table
    if not table.policy.is_public or table.hand.moves[:-1] != before.hand.moves or not table.hand.moves:
        return table
    feigned = game.feigned_claim(before.state, parse_move(table.hand.moves[-1]))
    if feigned is None or dice.random() >= share:
        return table
    return replace(table, secret=feigned, after_false_wait=table.state)


def false_wait_seconds(table: Table, dice: Random) -> float:
    """Draw the time that one of the other seats would take to pass."""
    discarder = parse_move(table.hand.moves[-1]).seat if table.hand else None
    seat = dice.choice([each for each in range(len(table.row.seats)) if each != discarder])
    if table.row.seats[seat].player is None or table.row.seats[seat].presence.is_auto:
        return table.pace.computer
    return draw_delay(table.decisions.get(seat, ()), _PASS, table.countdown.seconds, dice)
