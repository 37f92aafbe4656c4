"""The course of a match: deals, moves, autoplay and the end. Each step gives a new table or refuses."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import TypeAlias

from bot.host.decision_times import Decision, DecisionKind, remembered
from bot.host.table import Table
from bot.reasons import TableReason
from bot.scene import IDLE_SECONDS, Prompt
from rules.errors import Refusal
from rules.game import Move, Outcome, Seat
from storage.models import Closing, HandRow, Result, SeatRow, Seed, Shortcut, Status

Computer: TypeAlias = Callable[[Table, Seat], Move]

TIMEOUTS_TO_AUTOPLAY = 2

_FOR_ONE_HAND = frozenset({Shortcut.NO_CLAIMS, Shortcut.DISCARD_DRAWN})


class Mover(Enum):
    PERSON = auto()
    TIMEOUT = auto()
    SHORTCUT = auto()  # counts as neither a timeout nor a sign of life
    MACHINE = auto()  # a computer player, or autoplay that has taken over


def deal(table: Table, next_seed: bytes) -> Table:
    seed = table.row.next_seed
    setup = table.game.deal(table.row.terms.options, seed, table.state)
    bank = 0 if table.row.place.is_private else table.pace.bank
    seats = tuple(_for_new_hand(seat, bank) for seat in table.row.seats)
    table = table.with_row(status=Status.PLAYING, seats=seats, next_seed=Seed(next_seed))
    hand = HandRow(table.hand_number + 1, seed, setup)
    state = table.game.start(setup)
    return replace(table, hand=hand, state=state, idle_left=IDLE_SECONDS, asked_to_pause=frozenset())


def ready(table: Table, user_id: int, hand: int, new_seed: Callable[[], bytes]) -> Table:
    """Mark a person as ready for the hand after `hand`, and deal it if nobody else is waited for."""
    seat = table.seat_of(user_id)
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    if hand != table.hand.number:
        raise Refusal(TableReason.OLD_HAND)
    if not table.outcome:
        raise Refusal(TableReason.HAND_IN_PLAY)
    if table.row.paused:
        raise Refusal(TableReason.PAUSED)
    if table.row.seats[seat].is_ready:
        raise Refusal(TableReason.ALREADY_READY)
    if is_absent(table.row.seats[seat]):  # they are back
        table = set_auto(table, user_id, on=False)
    table = table.with_seat(seat, table.row.seats[seat]._replace(is_ready=True, timeouts=0))
    return deal(table, new_seed()) if is_everyone_ready(table) else table


def is_everyone_ready(table: Table) -> bool:
    """Return whether somebody has asked for the next hand, and only seats that play themselves have not."""
    present = [seat for seat in table.row.seats if seat.person and not seat.gone]
    return any(seat.is_ready for seat in present) and all(seat.is_ready or seat.auto for seat in present)


def move(table: Table, prompt: Prompt, move: Move, mover: Mover, now: float) -> Table:
    """Play a move, and settle the hand if that ends it. Every move comes here, whoever makes it."""
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    if prompt.hand != table.hand.number:
        raise Refusal(TableReason.OLD_HAND)
    if prompt != table.prompt(move.seat):
        raise Refusal(TableReason.OLD_PROMPT)
    if table.row.paused:
        raise Refusal(TableReason.PAUSED)
    state = table.game.play(table.state, move)

    seat = table.row.seats[move.seat]
    if mover is Mover.PERSON:
        seat = seat._replace(timeouts=0, auto=False)
    elif mover is Mover.TIMEOUT:
        seat = seat._replace(timeouts=seat.timeouts + 1, auto=seat.timeouts + 1 >= TIMEOUTS_TO_AUTOPLAY)
    if not table.waiting.secret:
        seat = seat._replace(shown_auto=seat.auto)
    if table.is_on_bank and table.deadline:
        seat = seat._replace(bank=0 if mover is Mover.TIMEOUT else max(0, table.deadline - now))
    # Someone who beats their own shortcut to a move is only timed when quick, which would skew the rest.
    is_timed = mover is Mover.PERSON and move.seat not in table.automatic
    decisions = _decisions_after(table, move, now) if is_timed else table.decisions

    hand = replace(table.hand, moves=(*table.hand.moves, str(move)))
    table = table.with_seat(move.seat, seat)
    table = replace(table, hand=hand, state=state, decisions=decisions, is_on_bank=False)
    return _settled(table, hand, table.outcome, now) if table.outcome else table


def set_auto(table: Table, user_id: int, on: bool) -> Table:
    seat = table.seat_of(user_id)
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    return table.with_seat(seat, table.row.seats[seat]._replace(auto=on, shown_auto=on, timeouts=0))


def autoplay(table: Table, seat: Seat) -> Move:
    return table.game.autoplay(table.game.view(table.state, seat))


def end(
    table: Table, computer: Computer, enders: Container[int | None], now: float, why: Closing | None = None
) -> Table:
    """Close the table, once a hand in play has been played out and scored.

    Whoever ends it gets autoplay and the others a computer player, so ending neither dodges a loss
    nor forces a win.
    """
    table = table.with_row(paused=False)
    while table.waiting.seats:
        seat = table.waiting.seats[0]
        row = table.row.seats[seat]
        is_own_choice = (row.auto and not row.kicked) or row.user_id in enders
        chosen = (autoplay if is_own_choice else computer)(table, seat)
        table = move(table, table.prompt(seat), chosen, Mover.MACHINE, now)
    return table.closed(now, why)


def is_absent(seat: SeatRow) -> bool:
    """Return whether nobody is playing the seat. Someone who chose autoplay is not absent."""
    return seat.person is None or seat.gone or seat.timeouts >= TIMEOUTS_TO_AUTOPLAY


def _for_new_hand(seat: SeatRow, bank: float) -> SeatRow:
    """Reset what lasts for one hand. Nobody waits out a time bank for someone who has just timed out."""
    if seat.gone:
        return SeatRow(None)
    return seat._replace(
        vote=None,
        is_ready=False,
        shortcuts=seat.shortcuts - _FOR_ONE_HAND,
        bank=bank if seat.person and not seat.timeouts else 0,
    )


def _decisions_after(table: Table, move: Move, now: float) -> Mapping[Seat, tuple[Decision, ...]]:
    decision = Decision(DecisionKind(move.verb, table.waiting.secret), table.seconds_taken(now))
    return {**table.decisions, move.seat: remembered(table.decisions.get(move.seat, ()), decision)}


def _settled(table: Table, hand: HandRow, outcome: Outcome, now: float) -> Table:
    results = _results(table, outcome)
    # With the hand over, a timeout on a claim gives nothing away.
    seats = tuple(seat._replace(shown_auto=seat.auto) for seat in table.row.seats)
    table = replace(
        table.with_row(seats=seats).with_history((*table.history, results)),
        hand=replace(hand, results=results),
        idle_left=IDLE_SECONDS,
    )
    if hand.number >= table.row.terms.hands:
        return table.closed(now)
    # Autoplay must not lose hand after hand for people who have gone, or whom Discord has cut off.
    return table.with_row(paused=all(map(is_absent, table.row.seats)))


def _results(table: Table, outcome: Outcome) -> tuple[Result, ...]:
    """Return what a finished hand puts in the ledger, by seat."""
    users = [seat.user_id for seat in table.row.seats]
    # One person among computers is practising, which must not move the leaderboard.
    in_company = sum(user is not None for user in users) > 1
    return tuple(
        Result(
            user,
            points,
            won=seat in outcome.winners,
            ranked=in_company and user is not None,
            figures=table.game.figures(table.state, outcome, seat),
        )
        for seat, (user, points) in enumerate(zip(users, outcome.scores, strict=True))
    )
