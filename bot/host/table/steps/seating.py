"""Who sits where, and who is in charge. Each step gives a new table or refuses."""

import secrets
from collections.abc import Callable

from bot.host.table.presence import is_playing
from bot.host.table.proposals import HOSTS_MOTIONS
from bot.host.table.state import Table
from bot.host.table.steps import latecomers, match
from bot.moderation import Actor
from bot.policy import MOST_HANDS
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import AnyGame, Seat
from storage.models import Level, Person, Place, Seed, Terms
from storage.tables.models import Motion, Presence, Proposal, SeatRow, TableRow, Vote

_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # without look-alikes such as 0 and o


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def opened(game: AnyGame, place: Place, terms: Terms, host: Person, seed: bytes) -> Table:
    _require_length(terms)
    game.seats(terms.options)
    return Table(game, TableRow(new_id(), place, terms, host.id, (SeatRow(host),), Seed(seed)))


def join(table: Table, person: Person) -> Table:
    """Seat a person in a lobby, or in a match give them back their seat or keep a computer's for them."""
    seats, occupants = table.row.seats, [seat.user_id for seat in table.row.seats]
    if person.id in table.people:
        raise Refusal(TableReason.ALREADY_SEATED)
    if table.has_barred(person.id):
        raise Refusal(TableReason.KICKED)
    if person.id in occupants:
        seat = occupants.index(person.id)
        back = seats[seat].with_presence(Presence.PLAYING)._replace(person=person, has_acted=True)
        return table.with_seat(seat, back)
    if table.hand:
        return latecomers.join(table, person)
    if not (table.policy.has_host or table.has_invited(person.id)):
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
    if table.hand and is_last and not table.policy.is_played_out:
        return match.end_by(table, user_id, computer, now)
    return _without(table, seat, Presence.LEFT, computer, now)


def kick(table: Table, seat: Seat, computer: match.Computer, now: float) -> Table:
    """Take a person from the table for good. They are placed last only if they had stopped already."""
    row, door = table.row.seats[seat], table.row.door
    if table.hand:
        table = table.with_seat(seat, row._replace(has_stopped=row.has_stopped or row.presence.is_gone))
    elif row.person:
        table = table.with_door(door._replace(barred=door.barred | {row.person.id}))
        table = table.turning_away([row.person])
    return _without(table, seat, Presence.KICKED, computer, now)


def not_turned_away(table: Table, user_id: int) -> Table:
    """Keep someone who has closed a lobby from being told that it has closed."""
    others = tuple(each for each in table.row.door.turned_away if each.id != user_id)
    return table.with_door(table.row.door._replace(turned_away=others))


def add_computer(table: Table, actor: Actor, level: Level) -> Table:
    require_host(table, actor)
    table.require_lobby()
    if len(table.row.seats) == table.capacity:
        raise Refusal(TableReason.TABLE_FULL)
    return table.with_seat(len(table.row.seats), SeatRow(None, level=level))


def allow_latecomers(table: Table, actor: Actor, on: bool) -> Table:
    require_host(table, actor)
    return latecomers.allow(table, on)


def set_terms(table: Table, actor: Actor, change: Callable[[Terms], Terms]) -> Table:
    """Change the terms of the match. If the table shrinks, computer players leave, and never people."""
    require_host(table, actor)
    table.require_lobby(TableReason.OPTIONS_FIXED)
    table = table.with_row(table.row._replace(terms=change(table.row.terms)))
    _require_length(table.row.terms)
    if len(table.people) > table.capacity:
        raise Refusal(TableReason.TOO_MANY_SEATED, seated=len(table.people), needed=table.capacity)
    seats = list(table.row.seats)
    while len(seats) > table.capacity:
        seats.remove(next(seat for seat in seats if seat.person is None))
    return table.with_seats(seats).without_votes(*HOSTS_MOTIONS)


def with_person(table: Table, user_id: int, change: Callable[[Person], Person]) -> Table:
    """Change the name or the preferences of someone who is seated, or waits for the next deal."""
    if not table.has_latecomer(user_id):
        return table.with_own_seat(
            user_id, lambda seat: seat._replace(person=seat.person and change(seat.person))
        )
    door = table.row.door
    waiting = tuple(change(each) if each.id == user_id else each for each in door.latecomers)
    return table.with_door(door._replace(latecomers=waiting))


def start(table: Table, actor: Actor, dealing: match.Dealing) -> Table:
    require_host(table, actor)
    table.require_lobby()
    if not table.policy.is_public:  # its options may have added seats, which nobody else can take
        table = with_computers(table, table.row.seats[-1].level)
    if len(table.row.seats) < table.capacity:
        raise Refusal(TableReason.EMPTY_SEATS, seated=len(table.row.seats), needed=table.capacity)
    return match.deal(table, dealing)


def with_computers(table: Table, level: Level = Level.NORMAL) -> Table:
    """Give every empty seat to a computer player."""
    computers = (SeatRow(None, level=level),) * (table.capacity - len(table.row.seats))
    return table.with_seats(table.row.seats + computers)


def is_in_charge(table: Table, actor: Actor) -> bool:
    """Return whether the actor is the host or a moderator.

    A moderator has no more say than any player in a match that they have left, or at a table with no host.
    """
    seats = [seat for seat in table.row.seats if seat.user_id == actor.user_id]
    is_player = bool(seats) or table.has_invited(actor.user_id)
    is_involved = any(seat.presence.is_gone for seat in seats) if table.policy.has_host else is_player
    return actor.user_id == table.row.host_id or (actor.is_moderator and not is_involved)


def acts_as_host(table: Table, actor: Actor) -> bool:
    return table.policy.has_host and is_in_charge(table, actor)


def host_only(table: Table) -> Refusal:
    """Return the refusal for someone who asks for what only a host may do."""
    if table.policy.has_host:
        return Refusal(TableReason.HOST_ONLY, user=table.row.host_id)
    return Refusal(TableReason.NO_HOST)


def require_host(table: Table, actor: Actor) -> None:
    if not acts_as_host(table, actor):
        raise host_only(table)


def _without(table: Table, seat: Seat, presence: Presence, computer: match.Computer, now: float) -> Table:
    """Take a person from their seat. In a match it keeps their name, and a hand in play stays theirs."""
    seats, user_id = table.row.seats, table.row.seats[seat].user_id or 0
    is_host = user_id == table.row.host_id
    table = table.without_votes_of(user_id)
    if is_host or not table.hand:  # the host or the seats change
        table = table.without_votes(*HOSTS_MOTIONS)
    if table.hand:
        table = table.with_seat(seat, seats[seat].with_presence(presence))
    else:
        table = table.with_seats(seats[:seat] + seats[seat + 1 :])
    if table.has_invited(user_id):
        table = table.with_vote(Proposal(Motion.DEAL), user_id, Vote.NO)
        if not table.policy.has_host:  # its countdown deals it or closes it
            return table
    if not table.people or table.ballot(Motion.END).is_carried:
        return match.end(table, computer, now)
    playing = (each.person.id for each in table.row.seats if each.person and is_playing(each))
    return table.with_host(next(playing, table.people[0])) if is_host else table


def _require_length(terms: Terms) -> None:
    if not 1 <= terms.hands <= MOST_HANDS:
        raise Refusal(TableReason.BAD_LENGTH, most=MOST_HANDS)
