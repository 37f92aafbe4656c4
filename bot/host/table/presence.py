"""Who is still playing, and who has stopped. Choosing autoplay is not absence."""

from collections.abc import Sequence

from storage.models import Ending, SeatRow

TIMEOUTS_TO_AUTOPLAY = 2


def is_absent(seat: SeatRow) -> bool:
    """Return whether the seat has no person, or one who has left or keeps timing out."""
    return seat.person is None or seat.gone or seat.timeouts >= TIMEOUTS_TO_AUTOPLAY


def is_playing(seat: SeatRow) -> bool:
    """Return whether somebody is there, as far as others may know. A timeout on a claim is a secret."""
    return seat.person is not None and not (is_absent(seat) and seat.shown_auto)


def will_sit_out(seat: SeatRow) -> bool:
    """Return whether the seat's person has left, or has done nothing but time out since the deal."""
    return seat.gone or (seat.timeouts >= TIMEOUTS_TO_AUTOPLAY and not seat.has_acted)


def is_end_agreed(seats: Sequence[SeatRow]) -> bool:
    """Return whether everyone who is playing has asked to end, as when the last to object has gone."""
    playing = [seat for seat in seats if is_playing(seat)]
    return bool(playing) and all(seat.ending for seat in playing)


def is_adjournment_agreed(seats: Sequence[SeatRow]) -> bool:
    """Return whether somebody has asked to adjourn, and everyone who is playing agrees."""
    return any(seat.adjourn_by for seat in seats) and all(
        seat.adjourn_by for seat in seats if is_playing(seat)
    )


def is_awaited(seat: SeatRow) -> bool:
    """Return whether an adjourned match waits for the seat's person, who has neither left nor sat out."""
    return seat.person is not None and not seat.gone and not (seat.held_since and will_sit_out(seat))


def is_last_hand(seats: Sequence[SeatRow]) -> bool:
    """Return whether the players have made a finished hand the last.

    Someone who has left all of it to autoplay is not waited for, or they could keep the others for hours.
    """
    attentive = [seat for seat in seats if seat.has_acted or not seat.auto or seat.ending]
    return is_end_agreed(attentive) or any(seat.ending is Ending.INSISTS for seat in seats)


def with_stoppers(seats: Sequence[SeatRow], *, is_cut_short: bool) -> tuple[SeatRow, ...]:
    """Mark those who are placed last as a match closes.

    They are whoever has left, and whoever has cut it short against most of the table. Being absent is not
    enough, or a rival could end the match during someone's bad connection and so put them last.
    """
    playing = [seat for seat in seats if is_playing(seat)]
    is_agreed = 2 * sum(seat.ending is not None for seat in playing) > len(playing)

    def has_stopped(seat: SeatRow) -> bool:
        if seat.person is None or seat.kicked or seat.has_stopped:
            return seat.has_stopped
        return seat.gone or (is_cut_short and seat.ending is Ending.INSISTS and not is_agreed)

    return tuple(seat._replace(has_stopped=has_stopped(seat)) for seat in seats)
