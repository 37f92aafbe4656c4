"""Who is still playing, and who has stopped. Choosing autoplay is not absence."""

from storage.tables.models import Presence, SeatRow


def is_absent(seat: SeatRow) -> bool:
    """Return whether the seat has no person, or one who has left or keeps timing out."""
    return seat.person is None or seat.presence.is_absent


def is_playing(seat: SeatRow) -> bool:
    """Return whether the seat's person is there, as far as others may know.

    One who has timed out on a claim still counts until that is shown, since being asked was a secret.
    """
    return seat.person is not None and not (seat.presence.is_absent and seat.shown.is_absent)


def will_sit_out(seat: SeatRow) -> bool:
    """Return whether the seat's person has left, or has done nothing but time out since the deal."""
    return seat.presence.is_gone or (seat.presence is Presence.AWAY and not seat.has_acted)


def is_still_in(seat: SeatRow) -> bool:
    """Return whether the seat has a person who has not left, and is not sitting out."""
    return seat.person is not None and not (seat.presence.is_gone or (seat.held_since and will_sit_out(seat)))


def timed_out(seat: SeatRow) -> SeatRow:
    """Count a timeout. The second in a row puts the seat on autoplay."""
    return seat._replace(
        presence=Presence.AWAY if seat.presence is Presence.TIMED_OUT else Presence.TIMED_OUT
    )
