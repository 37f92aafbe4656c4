"""What each person, and the channel, may see of a table. Nothing else leaves the host."""

from itertools import takewhile

from bot.host.table.presence import will_sit_out
from bot.host.table.proposals import open_ballots
from bot.host.table.state import Table
from bot.scene import Deal, Own, Proof, Scene, SeatScene, TableFacts, Update
from rules.chance import commitment
from rules.game import Seat
from rules.record import parse_move
from storage.tables.models import Closed, HandRow, Paused


def update_of(table: Table) -> Update:
    """Return every scene. Someone who has left is sent nothing after the last hand that was theirs."""
    public = _public_scene(table)
    private = {
        seat.person.id: _own_scene(table, public, index)
        for index, seat in enumerate(table.row.seats)
        if seat.person and not (seat.presence.is_gone and seat.held_since) and not seat.person.is_deleted
    }
    return Update(public, private)


def scene_of(table: Table, viewer: Seat | None = None) -> Scene:
    """Return the table as this seat may see it, or with None as the channel may."""
    public = _public_scene(table)
    return public if viewer is None else _own_scene(table, public, viewer)


def _public_scene(table: Table) -> Scene:
    row, phase = table.row, table.phase
    return Scene(
        table=TableFacts(
            id=row.id,
            place=row.place,
            terms=row.terms,
            policy=table.policy,
            host_id=row.host_id,
            origin=row.origin,
            casual=table.casual,
            capacity=table.capacity,
            vacancies=table.vacancies,
        ),
        phase=phase,
        seats=tuple(_seat_scene(table, index) for index in range(len(row.seats))),
        deal=Deal(table.hand.number, table.view(None), table.turn, table.outcome) if table.hand else None,
        own=None,
        ballots=open_ballots(row),
        door=row.door,
        proof=_proof(table),
        history=table.history,
    )


def _own_scene(table: Table, public: Scene, viewer: Seat) -> Scene:
    """Add a seat's secrets. Someone whose seat a computer holds sees no more of the hand than the channel."""
    row, seats, deal = table.row.seats[viewer], list(public.seats), public.deal
    is_dealt = not row.held_since
    seats[viewer] = seats[viewer]._replace(presence=row.presence)
    own = Own(
        seat=viewer,
        prompt=table.prompt(viewer) if is_dealt else None,
        is_asked=is_dealt and viewer in table.waiting.seats and not isinstance(table.phase, Paused),
        automatic=table.automatic.get(viewer),
        ahead=table.ahead.get(viewer, frozenset()),
        made_for_them=_made_for(table.hand, viewer) if table.hand and is_dealt else (),
        bank=row.bank,
        shortcuts=table.shortcuts(viewer),
        was_helped=row.was_helped,
        will_sit_out=is_dealt and will_sit_out(row),
    )
    if deal and is_dealt:
        deal = deal._replace(view=table.view(viewer))
    return public._replace(seats=tuple(seats), deal=deal, own=own)


def _made_for(hand: HandRow, seat: Seat) -> tuple[str, ...]:
    latest = (at for at in reversed(range(len(hand.moves))) if hand.moves[at].startswith(f"{seat} "))
    return tuple(parse_move(hand.moves[at]).verb for at in takewhile(hand.automatic.__contains__, latest))


def _seat_scene(table: Table, index: Seat) -> SeatScene:
    row = table.row.seats[index]
    results = (hand[index] for hand in table.history)
    said = table.said.get(row.person.id) if row.person else None
    return SeatScene(
        person=row.person,
        level=row.level,
        presence=row.presence.in_public if index == table.turn else row.shown,
        score=sum(each.points for each in results if each.user_id or not row.person),
        held_since=row.held_since,
        joined_at_hand=row.joined_at_hand,
        has_stopped=row.has_stopped,
        phrase=said.phrase if said else None,
    )


def _proof(table: Table) -> Proof:
    hand, is_dealing = table.hand, not (isinstance(table.phase, Closed) or table.is_in_hand)
    return Proof(
        commitment(hand.seed) if hand else None,
        hand.seed.hex() if hand and table.outcome else None,
        commitment(table.row.next_seed) if is_dealing else None,
    )
