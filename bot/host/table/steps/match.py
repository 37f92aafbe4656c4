"""The course of a match: deals, moves, autoplay and the end. Each step gives a new table or refuses."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from bot.host.table.presence import TIMEOUTS_TO_AUTOPLAY, is_absent, is_last_hand, will_sit_out
from bot.host.table.state import Table
from bot.host.table.steps import adjournment, latecomers
from bot.host.timing.decision_times import Decision, DecisionKind, remembered
from bot.reasons import TableReason
from bot.scene import IDLE_SECONDS, Prompt
from rules.errors import Refusal
from rules.game import Move, Outcome, Seat
from storage.models import Closing, HandRow, Result, SeatRow, Seed, Shortcut, Status

_FOR_ONE_HAND = frozenset({Shortcut.NO_CLAIMS, Shortcut.DISCARD_DRAWN})


class Mover(Enum):
    PERSON = auto()
    TIMEOUT = auto()
    SHORTCUT = auto()  # counts as neither a timeout nor a sign of life
    MACHINE = auto()  # a computer player, or autoplay that has taken over
    HELPER = auto()  # the strongest computer player, choosing for someone who has stopped


Computer: TypeAlias = Callable[[Table, Seat], tuple[Move, Mover]]


class Dealing(NamedTuple):
    """What a deal takes from outside the table."""

    new_seed: Callable[[], bytes]  # for the deal after it
    now: float


def deal(table: Table, dealing: Dealing) -> Table:
    """Deal the next hand, unless the last who objected to adjourning has gone since the settlement."""
    if adjournment.is_due(table):
        return adjournment.adjourned(table, dealing.now)
    table, seed = latecomers.seated(table), table.row.next_seed
    weekday = datetime.fromtimestamp(dealing.now, ZoneInfo(table.row.timezone)).isoweekday()
    setup = table.game.deal(table.row.terms.options, seed, table.state, weekday)
    bank = 0 if table.row.place.is_private else table.pace.bank
    hand = HandRow(table.hand_number + 1, seed, setup)
    table = table.with_row(
        status=Status.PLAYING,
        seats=tuple(_for_new_hand(seat, hand.number, bank) for seat in table.row.seats),
        next_seed=Seed(dealing.new_seed()),
        casual=table.casual,
        invited=(),
    )
    state = table.game.start(setup)
    return replace(table, hand=hand, state=state, idle_left=IDLE_SECONDS)


def ready(table: Table, user_id: int, hand: int, dealing: Dealing) -> Table:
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
    table = table.with_seat(seat, table.row.seats[seat]._replace(is_ready=True, timeouts=0, has_acted=True))
    return deal(table, dealing) if is_everyone_ready(table) else table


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
    if mover is Mover.PERSON and table.row.seats[move.seat].held_since:
        raise Refusal(TableReason.SITTING_OUT)
    if prompt != table.prompt(move.seat):
        raise Refusal(TableReason.OLD_PROMPT)
    if table.row.paused:
        raise Refusal(TableReason.PAUSED)
    state = table.game.play(table.state, move)

    seat = table.row.seats[move.seat]
    if mover is Mover.PERSON:
        seat = seat._replace(timeouts=0, auto=False, has_acted=True)
    elif mover is Mover.HELPER:
        seat = seat._replace(was_helped=True)
    elif mover is Mover.TIMEOUT:
        seat = seat._replace(timeouts=seat.timeouts + 1, auto=seat.timeouts + 1 >= TIMEOUTS_TO_AUTOPLAY)
    if not table.waiting.secret:
        seat = seat._replace(shown_auto=seat.auto)
    if table.is_on_bank and table.deadline:
        seat = seat._replace(bank=0 if mover is Mover.TIMEOUT else max(0, table.deadline - now))
    # Someone who beats their own shortcut to a move is only timed when quick, which would skew the rest.
    is_timed = mover is Mover.PERSON and move.seat not in table.automatic
    decisions = _decisions_after(table, move, now) if is_timed else table.decisions

    automatic = table.hand.automatic | (set() if mover is Mover.PERSON else {len(table.hand.moves)})
    hand = replace(table.hand, moves=(*table.hand.moves, str(move)), automatic=automatic)
    table = table.with_seat(move.seat, seat)
    table = replace(table, hand=hand, state=state, decisions=decisions, is_on_bank=False)
    return _settled(table, hand, table.outcome, now) if table.outcome else table


def set_auto(table: Table, user_id: int, on: bool) -> Table:
    seat = table.seat_of(user_id)
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    row = table.row.seats[seat]._replace(auto=on, shown_auto=on, timeouts=0, has_acted=True)
    return table.with_seat(seat, row)


def autoplay(table: Table, seat: Seat) -> Move:
    return table.game.autoplay(table.game.view(table.state, seat))


def end(table: Table, computer: Computer, now: float, why: Closing | None = None) -> Table:
    """Close the table, once computer players have finished a hand in play."""
    seats = tuple(seat._replace(adjourn_by=0) for seat in table.row.seats)
    table = table.without_false_wait().with_row(seats=seats, paused=False, closed_for=why)
    while table.waiting.seats:
        seat = table.waiting.seats[0]
        table = move(table, table.prompt(seat), *computer(table, seat), now)
    return table.with_row(closed_for=why) if table.row.status is Status.CLOSED else table.closed(now, why)


def end_by(table: Table, user_id: int, computer: Computer, now: float) -> Table:
    """Close the table at a player's wish. If they are the last one there, a computer's win is unranked."""
    if table.is_in_hand and not table.others_playing(user_id):
        table = set_auto(table, user_id, on=True)
    return end(table, computer, now)


def _for_new_hand(seat: SeatRow, number: int, bank: float) -> SeatRow:
    """Reset what lasts for one hand, and give a computer the chair of someone who has left or done nothing.

    Nobody waits out a time bank for someone who has just timed out.
    """
    if will_sit_out(seat):
        seat = seat._replace(
            held_since=seat.held_since or number,
            has_stopped=seat.has_stopped or not seat.kicked,
            timeouts=TIMEOUTS_TO_AUTOPLAY,
            auto=True,
            shown_auto=True,
        )
    else:
        seat = seat._replace(held_since=0)
    return seat._replace(
        vote=None,
        adjourn_by=seat.adjourn_by if seat.adjourn_by >= number else 0,
        is_ready=False,
        has_acted=False,
        was_helped=False,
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
        table.with_row(seats=seats),
        history=(*table.history, results),
        hand=replace(hand, results=results),
        idle_left=IDLE_SECONDS,
    )
    if is_last_hand(seats) or hand.number >= table.row.terms.hands:
        return table.closed(now)
    # An old agreement must not let someone end the match free of cost once they are ahead.
    table = table.with_row(seats=tuple(seat._replace(ending=None) for seat in seats))
    if adjournment.is_due(table):
        return adjournment.adjourned(table, now)
    if table.row.is_in_event:  # a pause would keep the other tables waiting
        return _closed_if_deserted(table, now)
    # Autoplay must not lose hand after hand for people who have gone, or whom Discord has cut off.
    return table.with_row(paused=all(map(is_absent, table.row.seats)))


def _closed_if_deserted(table: Table, now: float) -> Table:
    seats = table.row.seats
    if not all(will_sit_out(seat) for seat in seats if seat.person):
        return table
    stopped = tuple(seat._replace(has_stopped=seat.person is not None) for seat in seats)
    return table.with_row(seats=stopped).closed(now, Closing.IDLE)


def _results(table: Table, outcome: Outcome) -> tuple[Result, ...]:
    """Return what a finished hand puts in the ledger, by seat.

    One person among computers is practising. A win that a computer has helped with is not the person's own,
    though a loss is, so stopping can never be better than playing.
    """
    is_ranked = table.has_company and not table.casual and table.row.closed_for is not Closing.STOPPED
    return tuple(
        Result(
            seat.player and seat.player.id,
            points,
            won=index in outcome.winners,
            ranked=is_ranked and seat.player is not None and not (seat.was_helped and points > 0),
            figures=table.game.figures(table.state, outcome, index),
            is_helped_win=seat.was_helped and points > 0,
        )
        for index, (seat, points) in enumerate(zip(table.row.seats, outcome.scores, strict=True))
    )
