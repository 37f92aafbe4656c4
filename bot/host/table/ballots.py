"""Counting the votes at a table."""

from collections import Counter

from bot.host.table.presence import is_playing
from bot.scene import Ballot, Moderation, Motion
from storage.models import TableRow


def majority_of_guests(row: TableRow) -> int:
    """Return the votes that carry a motion while the host is away: most of those who play or have voted."""
    guests = (seat for seat in row.seats if seat.user_id != row.host_id)
    return sum(bool(seat.vote) or is_playing(seat) for seat in guests) // 2 + 1


def open_ballots(row: TableRow) -> tuple[Ballot, ...]:
    """Return the open votes. While the host is there, no guest pauses or resumes the table alone."""
    seats, needed = row.seats, majority_of_guests(row)
    has_host = any(seat.user_id == row.host_id and is_playing(seat) for seat in seats)
    ballots = [
        Ballot(motion, count, max(needed, 2), is_request=True)
        if motion.action in (Moderation.PAUSE, Moderation.RESUME) and has_host
        else Ballot(motion, count, needed)
        for motion, count in Counter(Motion.parse(seat.vote) for seat in seats if seat.vote).items()
    ]
    if agreed := sum(seat.ending is not None for seat in seats):
        everyone = sum(seat.ending is not None or is_playing(seat) for seat in seats)
        ballots.append(Ballot(Motion(Moderation.AGREE_TO_END), agreed, everyone))
    return tuple(ballots)
