"""The course of a match: deals, moves, autoplay and the end. Each step gives a new table or refuses."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from bot.host.table.presence import is_absent, timed_out, will_sit_out
from bot.host.table.proposals import HOSTS_MOTIONS
from bot.host.table.state import Table
from bot.host.table.steps import adjournment, closing, latecomers
from bot.host.timing.decision_times import FORCED_PASS, OPEN_PASS, Decision, DecisionKind, remembered
from bot.policy import IDLE_SECONDS
from bot.reasons import TableReason
from bot.scene import Prompt
from rules.errors import Refusal
from rules.game import PASS, Move, Outcome, Seat
from rules.shortcuts import Shortcut
from storage.models import Closing, Result, Seed
from storage.tables.models import (
    BetweenHands,
    HandRow,
    InHand,
    Motion,
    Paused,
    Presence,
    Proposal,
    SeatRow,
    Vote,
)

_FOR_ONE_HAND = frozenset({Shortcut.NO_CLAIMS, Shortcut.DISCARD_DRAWN})


class Mover(Enum):
    """Who or what makes a move."""

    PERSON = auto()
    AHEAD = auto()  # a person, who passed before their turn
    TIMEOUT = auto()
    SHORTCUT = auto()  # counts as neither a timeout nor a sign of life
    MACHINE = auto()  # a computer player, or autoplay that has taken over
    HELPER = auto()  # the strongest computer player, choosing for someone who has stopped


Computer: TypeAlias = Callable[[Table, Seat], tuple[Move, Mover]]


class Dealing(NamedTuple):
    """What a deal takes from outside the table."""

    new_seed: Callable[[], bytes]  # for the deal after it
    now: float


def deal(table: Table, dealing: Dealing, weekday: int = 0) -> Table:
    """Deal the next hand, or adjourn instead if everyone who is still playing has agreed to that.

    Unless a `weekday` is given, it is today's in the table's zone.
    """
    if adjournment.is_due(table):
        return closing.adjourned(table, dealing.now)
    table, row = latecomers.seated(table), table.row
    weekday = weekday or datetime.fromtimestamp(dealing.now, ZoneInfo(row.timezone)).isoweekday()
    setup = table.game.deal(row.terms.options, row.next_seed, table.secret, weekday)
    bank = table.pace.bank if table.policy.keeps_time else 0
    hand = HandRow(table.hand_number + 1, row.next_seed, setup)
    table = table.with_row(table.row._replace(next_seed=Seed(dealing.new_seed()), casual=table.casual))
    table = table.with_seats(_for_new_hand(seat, hand.number, bank) for seat in table.row.seats)
    table = replace(table, hand=hand, secret=table.game.start(setup), pause_left=IDLE_SECONDS, ahead={})
    table = table.without_votes(Motion.DEAL, Motion.NEXT_HAND, *HOSTS_MOTIONS).entering(InHand())
    return table.without_votes(Motion.ADJOURN) if table.is_last_hand else table


def ready(table: Table, user_id: int, hand: int, dealing: Dealing) -> Table:
    """Mark a person as ready for the hand after `hand`, and deal it if nobody else is waited for."""
    seat = table.row.seats[table.seat_of(user_id)]
    table.require_hand(hand)
    if not table.outcome:
        raise Refusal(TableReason.HAND_IN_PLAY)
    if isinstance(table.phase, Paused):
        raise Refusal(TableReason.PAUSED)
    if user_id in table.ballot(Motion.NEXT_HAND).ayes:
        raise Refusal(TableReason.ALREADY_READY)
    table = set_auto(table, user_id, on=seat.presence is Presence.AUTOPLAY)  # if away, they are back
    table = table.with_vote(Proposal(Motion.NEXT_HAND), user_id, Vote.YES)
    return deal(table, dealing) if table.ballot(Motion.NEXT_HAND).is_carried else table


def move(table: Table, prompt: Prompt, move: Move, mover: Mover, now: float) -> Table:
    """Play a move, and settle the hand if that ends it. Every move comes here, whoever makes it."""
    table.require_hand(prompt.hand)
    if mover is Mover.PERSON and table.row.seats[move.seat].held_since:
        raise Refusal(TableReason.SITTING_OUT)
    if prompt != table.prompt(move.seat):
        raise Refusal(TableReason.OLD_PROMPT)
    if isinstance(table.phase, Paused):
        raise Refusal(TableReason.PAUSED)
    table = _played(table, move, mover, now)
    return _after_hand(_settled(table, table.outcome, is_stopped=False), now) if table.outcome else table


def set_auto(table: Table, user_id: int, on: bool) -> Table:
    presence = Presence.AUTOPLAY if on else Presence.PLAYING
    table = table.with_own_seat(user_id, lambda seat: seat.with_presence(presence)._replace(has_acted=True))
    if table.hand is None:
        raise Refusal(TableReason.NOT_STARTED)
    return table


def autoplay(table: Table, seat: Seat) -> Move:
    return table.game.autoplay(table.view(seat))


def automatic_move(table: Table, seat: Seat) -> tuple[Move, Mover]:
    """Return the move that a shortcut or a pass made ahead has chosen for a seat, and which of those it is.

    A pass made ahead on a secret question counts as a shortcut's.
    """
    is_own = not table.waiting.secret and table.has_passed_ahead(seat)
    return table.automatic[seat], Mover.AHEAD if is_own else Mover.SHORTCUT


def is_forced(table: Table, seat: Seat) -> bool:
    return len(table.game.legal_moves(table.state, seat)) == 1


def end(table: Table, computer: Computer, now: float, why: Closing | None = None) -> Table:
    """Close the table. At a live one, computer players first finish any hand in play."""
    table = table.without_false_wait()
    while table.waiting.seats and table.policy.is_live:
        table = _played(table, *computer(table, table.waiting.seats[0]), now)
        if table.outcome:
            table = _settled(table, table.outcome, is_stopped=why is Closing.STOPPED)
    return closing.closed(table, now, why)


def end_by(table: Table, user_id: int, computer: Computer, now: float) -> Table:
    """Close the table at a player's wish. If they are the last one there, a computer's win is unranked."""
    if table.is_in_hand and not table.others_playing(user_id):
        table = set_auto(table, user_id, on=True)
    return end(table, computer, now)


def _for_new_hand(seat: SeatRow, number: int, bank: float) -> SeatRow:
    """Reset what lasts for one hand, and give a computer the seat of someone who has left or done nothing.

    Nobody waits out a time bank for someone who has just timed out.
    """
    if will_sit_out(seat):
        has_stopped = seat.has_stopped or seat.presence is not Presence.KICKED
        seat = seat._replace(held_since=seat.held_since or number, has_stopped=has_stopped)
    else:
        seat = seat._replace(held_since=0)
    has_bank = seat.person and seat.presence in (Presence.PLAYING, Presence.AUTOPLAY)
    return seat._replace(has_acted=False, was_helped=False, bank=bank if has_bank else 0)


def _played(table: Table, move: Move, mover: Mover, now: float) -> Table:
    assert table.hand
    state, seat = table.game.play(table.state, move), table.row.seats[move.seat]
    if mover is Mover.PERSON:
        seat = seat._replace(presence=Presence.PLAYING, has_acted=True)
    elif mover is Mover.HELPER:
        seat = seat._replace(was_helped=True)
    elif mover is Mover.TIMEOUT:
        seat = timed_out(seat)
    if not table.waiting.secret:
        seat = seat.with_presence(seat.presence)
    if table.countdown.is_bank:
        seat = seat._replace(bank=0 if mover is Mover.TIMEOUT else max(0, table.countdown.ends_at - now))
    is_own = mover in (Mover.PERSON, Mover.AHEAD)
    automatic = table.hand.automatic | (set() if is_own else {len(table.hand.moves)})
    is_open_pass = move.verb == PASS and not table.waiting.secret
    return replace(
        table.with_seat(move.seat, seat).entering(InHand()),  # the runner gives a shared countdown back
        hand=replace(table.hand, moves=(*table.hand.moves, str(move)), automatic=automatic),
        secret=state,
        since_play=table.since_play + table.seconds_taken(now) if is_open_pass else 0,
        automatic={},
        decisions=_decisions_after(table, move, mover, now),
    )


def _decisions_after(
    table: Table, move: Move, mover: Mover, now: float
) -> Mapping[Seat, tuple[Decision, ...]]:
    """Note how long a person took over a move, for their shortcuts to copy.

    A move that a shortcut was about to make is not timed: only a quick person beats the shortcut to it, so it
    would skew the rest. It counts only towards how often they pass ahead.
    """
    is_chosen_ahead = mover is Mover.AHEAD and not is_forced(table, move.seat)
    is_shortcuts = move.seat in table.automatic and not is_chosen_ahead
    if mover not in (Mover.PERSON, Mover.AHEAD) and not is_shortcuts:
        return table.decisions
    kind, notice = DecisionKind(move.verb, table.waiting.secret), 0.0
    if kind == OPEN_PASS:
        notice = table.notice(move.seat)
    if is_shortcuts and not notice:
        return table.decisions
    seconds = 0 if mover is Mover.AHEAD else max(0.01, table.seconds_taken(now))
    decision = Decision(FORCED_PASS if is_shortcuts else kind, seconds, notice)
    return {**table.decisions, move.seat: remembered(table.decisions.get(move.seat, ()), decision)}


def _settled(table: Table, outcome: Outcome, *, is_stopped: bool) -> Table:
    """Score a finished hand. Timeouts on claims are now shown, since they can give nothing away."""
    assert table.hand
    results = _results(table, outcome, is_ranked=table.has_company and not table.casual and not is_stopped)
    return replace(
        table,
        history=(*table.history, results),
        hand=replace(table.hand, results=results),
        pause_left=IDLE_SECONDS,
    ).with_seats(
        seat.with_presence(seat.presence)._replace(shortcuts=seat.shortcuts - _FOR_ONE_HAND)
        for seat in table.row.seats
    )


def _after_hand(table: Table, now: float) -> Table:
    """Take a settled table to its next phase."""
    if table.is_last_hand or _is_made_last(table):
        return closing.closed(table, now)
    # An old agreement must not let someone end the match free of cost once they are ahead.
    table = table.without_votes(Motion.END).entering(BetweenHands())
    if adjournment.is_due(table):
        return closing.adjourned(table, now)
    seats = table.row.seats
    if not table.policy.is_played_out:
        # Autoplay must not lose hand after hand for people who have gone, or whom Discord has cut off.
        return table.entering(Paused()) if all(map(is_absent, seats)) else table
    if all(will_sit_out(seat) for seat in seats if seat.person):
        table = table.with_seats(seat._replace(has_stopped=seat.person is not None) for seat in seats)
        return closing.closed(table, now, Closing.IDLE)
    return table


def _is_made_last(table: Table) -> bool:
    """Return whether the players have voted to end the match with the hand that has just finished.

    Someone who left that whole hand to autoplay need not agree, or they could keep the others for hours.
    """
    ending = table.ballot(Motion.END)
    attentive = (seat for seat in table.row.seats if seat.has_acted or not seat.presence.is_auto)
    is_agreed = bool(ending.ayes) and not any(seat.user_id in ending.missing for seat in attentive)
    return is_agreed or bool(ending.insisting)


def _results(table: Table, outcome: Outcome, *, is_ranked: bool) -> tuple[Result, ...]:
    """Return what a finished hand puts in the ledger, by seat.

    A win that a computer has helped with is not the person's own, though a loss is, so stopping can never be
    better than playing.
    """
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
