"""Who sits where, and who is in charge. Each step gives a new table or refuses."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from bot.host.table.presence import is_end_agreed, is_playing
from bot.host.table.state import Table
from bot.host.table.steps import latecomers, match
from bot.reasons import TableReason
from bot.scene import MOST_HANDS
from rules.errors import Refusal
from rules.game import AnyGame, Seat
from storage.models import Level, Person, Place, Preferences, SeatRow, Seed, Status, TableRow, Terms

_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # without look-alikes such as 0 and o


class Actor(NamedTuple):
    user_id: int
    is_moderator: bool = False


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def opened(
    game: AnyGame, place: Place, terms: Terms, host: Person, seed: bytes, rematch_of: str | None = None
) -> Table:
    _require_length(terms)
    game.seats(terms.options)
    row = TableRow(new_id(), place, terms, host.id, (SeatRow(host),), Seed(seed), rematch_of=rematch_of)
    return Table(game, row)


def join(table: Table, person: Person) -> Table:
    """Seat a person in a lobby, or in a match give them back their chair or keep a computer's for them."""
    seats, occupants = table.row.seats, [seat.user_id for seat in table.row.seats]
    if person.id in table.people:
        raise Refusal(TableReason.ALREADY_SEATED)
    if person.id in table.row.barred or any(seat.kicked and seat.user_id == person.id for seat in seats):
        raise Refusal(TableReason.KICKED)
    if person.id in occupants:
        seat = occupants.index(person.id)
        table = table.with_seat(seat, seats[seat]._replace(person=person, gone=False))
        return match.set_auto(table, person.id, on=False)
    if table.hand:
        return latecomers.join(table, person)
    if table.row.owner and not table.has_invited(person.id):
        raise Refusal(TableReason.RESERVED)
    if len(occupants) < table.capacity:
        return table.with_seat(len(occupants), SeatRow(person))
    if None not in occupants:
        raise Refusal(TableReason.TABLE_FULL)
    return table.with_seat(occupants.index(None), SeatRow(person))


def leave(table: Table, user_id: int, computer: match.Computer, now: float) -> Table:
    """Take a person from the table. If nobody else is still playing the match, that ends it."""
    if table.has_latecomer(user_id):
        return latecomers.leave(table, user_id)
    seat = table.seat_of(user_id)
    is_last = is_playing(table.row.seats[seat]) and not table.others_playing(user_id)
    if table.hand and is_last and not table.row.is_in_event:
        return match.end_by(table, user_id, computer, now)
    return _without(table, seat, computer, now)


def kick(table: Table, seat: Seat, computer: match.Computer, now: float) -> Table:
    """Take a person from the table for good. They are placed last only if they had stopped already."""
    row = table.row.seats[seat]
    if table.hand:
        has_stopped = row.has_stopped or row.gone
        table = table.with_seat(seat, row._replace(kicked=True, has_stopped=has_stopped))
    elif row.person:
        table = table.with_row(barred=table.row.barred | {row.person.id})
    return _without(table, seat, computer, now)


def add_computer(table: Table, actor: Actor, level: Level) -> Table:
    require_host(table, actor)
    _require_lobby(table)
    if len(table.row.seats) == table.capacity:
        raise Refusal(TableReason.TABLE_FULL)
    return table.with_seat(len(table.row.seats), SeatRow(None, level=level))


def allow_latecomers(table: Table, actor: Actor, on: bool) -> Table:
    require_host(table, actor)
    return latecomers.allow(table, on)


def set_terms(table: Table, actor: Actor, change: Callable[[Terms], Terms]) -> Table:
    """Change the terms of the match. If the table shrinks, computer players leave, and never people."""
    require_host(table, actor)
    if table.row.status is not Status.LOBBY:
        raise Refusal(TableReason.OPTIONS_FIXED)
    table = table.with_row(terms=change(table.row.terms))
    _require_length(table.row.terms)
    if len(table.people) > table.capacity:
        raise Refusal(TableReason.TOO_MANY_SEATED, seated=len(table.people), needed=table.capacity)
    seats = list(table.row.seats)
    while len(seats) > table.capacity:
        seats.remove(next(seat for seat in seats if seat.person is None))
    return table.with_row(seats=tuple(seats)).without_votes()


def set_preferences(table: Table, user_id: int, chosen: Preferences) -> Table:
    if table.has_latecomer(user_id):
        waiting = table.row.latecomers
        return table.with_row(
            latecomers=tuple(
                each._replace(preferences=chosen) if each.id == user_id else each for each in waiting
            )
        )
    seat = table.seat_of(user_id)
    row = table.row.seats[seat]
    return table.with_seat(seat, row._replace(person=row.person and row.person._replace(preferences=chosen)))


def rename(table: Table, user_id: int, name: str) -> Table:
    seat = table.seat_of(user_id)
    row = table.row.seats[seat]
    return table.with_seat(seat, row._replace(person=row.person and row.person._replace(name=name)))


def start(table: Table, actor: Actor, dealing: match.Dealing) -> Table:
    require_host(table, actor)
    _require_lobby(table)
    if table.row.place.is_private:  # its options may have added seats, which nobody else can take
        table = with_computers(table, table.row.seats[-1].level)
    if len(table.row.seats) < table.capacity:
        raise Refusal(TableReason.EMPTY_SEATS, seated=len(table.row.seats), needed=table.capacity)
    return match.deal(table, dealing)


def with_computers(table: Table, level: Level = Level.NORMAL) -> Table:
    """Give every empty seat to a computer player."""
    computers = (SeatRow(None, level=level),) * (table.capacity - len(table.row.seats))
    return table.with_row(seats=table.row.seats + computers)


def is_in_charge(table: Table, actor: Actor) -> bool:
    """Return whether the actor is the host or a moderator.

    A moderator has no more say than any player in a match that they have left, or at a table with no host.
    """
    seats = [seat for seat in table.row.seats if seat.user_id == actor.user_id]
    is_player = bool(seats) or table.has_invited(actor.user_id)
    is_involved = is_player if table.row.owner else any(seat.gone for seat in seats)
    return actor.user_id == table.row.host_id or (actor.is_moderator and not is_involved)


def host_only(table: Table) -> Refusal:
    if table.row.owner:
        return Refusal(TableReason.NO_HOST)
    return Refusal(TableReason.HOST_ONLY, user=table.row.host_id)


def require_host(table: Table, actor: Actor) -> None:
    if table.row.owner or not is_in_charge(table, actor):
        raise host_only(table)


def _without(table: Table, seat: Seat, computer: match.Computer, now: float) -> Table:
    """Empty a lobby's seat. In a match the chair keeps its person's name, and a hand in play stays theirs."""
    is_host = table.row.seats[seat].user_id == table.row.host_id
    if is_host or not table.hand:  # the host or the seats change
        table = table.without_votes()
    seats = table.row.seats
    if table.hand:
        gone = seats[seat]._replace(
            gone=True, auto=True, shown_auto=True, vote=None, ending=None, adjourn_by=0
        )
        table = table.with_seat(seat, gone)
    else:
        table = table.with_row(seats=seats[:seat] + seats[seat + 1 :])
    if table.row.owner and table.row.invited:
        return table
    if not table.people or is_end_agreed(table.row.seats):
        return match.end(table, computer, now)
    if not is_host:
        return table
    playing = (each.person.id for each in table.row.seats if each.person and is_playing(each))
    return table.with_row(host_id=next(playing, table.people[0]))


def _require_length(terms: Terms) -> None:
    if not 1 <= terms.hands <= MOST_HANDS:
        raise Refusal(TableReason.BAD_LENGTH, most=MOST_HANDS)


def _require_lobby(table: Table) -> None:
    if table.row.status is not Status.LOBBY:
        raise Refusal(TableReason.ALREADY_STARTED)
