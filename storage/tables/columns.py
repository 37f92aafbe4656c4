"""A table and a seat as SQL columns, and back.

A new column takes a migration, a field in `models`, a line in each function of a pair here, and a place in
tests/storage/test_personal_data.py.
"""

import sqlite3

from rules.shortcuts import Shortcut
from storage import members
from storage.columns import of_terms, place_from, terms_from
from storage.models import Closing, Level, Origin, OriginKind, Seed
from storage.statements import Columns
from storage.tables.models import (
    Adjourned,
    BetweenHands,
    Casual,
    Closed,
    Door,
    InHand,
    Lobby,
    Paused,
    Phase,
    Presence,
    SeatRow,
    TableRow,
)

# Conditions on a row of `tables`.
IS_LIVE = "owner IS NOT 'daily'"  # see `Policy.is_live`
HOLDS_SEATS = f"status IN ('lobby', 'playing') AND {IS_LIVE}"


def of_table(table: TableRow) -> Columns:
    return {
        "id": table.id,
        **table.place._asdict(),
        **of_terms(table.terms),
        "hints": table.terms.hints,
        "counter": table.terms.counter,
        "host_id": table.host_id,
        "next_seed": bytes(table.next_seed),
        **of_phase(table.phase),
        "allows_latecomers": table.door.allows_latecomers,
        "casual": table.casual,
        "room": table.room,
        "timezone": table.timezone,
        "rematch_of": table.rematch_of,
        "owner": table.origin and table.origin.kind,
        "owner_key": table.origin and table.origin.key,
    }


def table_from(row: sqlite3.Row, seats: tuple[SeatRow, ...], *, is_settled: bool) -> TableRow:
    """Build a table without its lists of people. `is_settled` says that its latest hand is over."""
    return TableRow(
        id=row["id"],
        place=place_from(row),
        terms=terms_from(row)._replace(hints=bool(row["hints"]), counter=bool(row["counter"])),
        host_id=row["host_id"],
        seats=seats,
        next_seed=Seed(row["next_seed"]),
        phase=_phase_from(row, is_settled=is_settled),
        door=Door(allows_latecomers=bool(row["allows_latecomers"])),
        casual=row["casual"] and Casual(row["casual"]),
        room=row["room"],
        timezone=row["timezone"],
        rematch_of=row["rematch_of"],
        origin=row["owner"] and Origin(OriginKind(row["owner"]), row["owner_key"]),
    )


def of_phase(phase: Phase) -> Columns:
    blank = {"paused": False, "adjourned_until": 0, "call_ends_at": 0, "closed_at": None, "closed_for": None}
    match phase:
        case Lobby():
            return {**blank, "status": "lobby"}
        case InHand() | BetweenHands() | Paused():
            return {**blank, "status": "playing", "paused": isinstance(phase, Paused)}
        case Adjourned(until, call_ends_at):
            return {**blank, "status": "adjourned", "adjourned_until": until, "call_ends_at": call_ends_at}
        case Closed(at, why):
            return {**blank, "status": "closed", "closed_at": at, "closed_for": why}


def _phase_from(row: sqlite3.Row, *, is_settled: bool) -> Phase:
    match row["status"]:
        case "lobby":
            return Lobby()
        case "playing":
            return Paused() if row["paused"] else BetweenHands() if is_settled else InHand()
        case "adjourned":
            return Adjourned(row["adjourned_until"], row["call_ends_at"])
        case "closed":
            return Closed(row["closed_at"], row["closed_for"] and Closing(row["closed_for"]))
    raise ValueError("no such status")


def of_seat(seat: SeatRow) -> Columns:
    return {
        "user_id": seat.user_id,
        "level": seat.level,
        "presence": seat.presence,
        "shown": seat.shown,
        "shortcuts": " ".join(sorted(seat.shortcuts)),
        "joined_at_hand": seat.joined_at_hand,
        "held_since": seat.held_since,
        "stopped": seat.has_stopped,
        "bank": seat.bank,
        "acted": seat.has_acted,
        "helped": seat.was_helped,
    }


def seat_from(row: sqlite3.Row) -> SeatRow:
    return SeatRow(
        person=None if row["user_id"] is None else members.person_from(row),
        level=Level(row["level"]),
        presence=Presence(row["presence"]),
        shown=Presence(row["shown"]),
        shortcuts=frozenset(map(Shortcut, row["shortcuts"].split())),
        joined_at_hand=row["joined_at_hand"],
        held_since=row["held_since"],
        has_stopped=bool(row["stopped"]),
        bank=row["bank"],
        has_acted=bool(row["acted"]),
        was_helped=bool(row["helped"]),
    )
