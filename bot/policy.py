"""The kinds of table and what differs between them, and how long things may take at one."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from storage.models import Origin, OriginKind, Place


class Pace(NamedTuple):
    """How long things may take, in seconds."""

    turn: float
    claim: float
    computer: float  # before a computer player or autoplay plays beside people, so that they can follow
    between_hands: float
    nudge: float
    bank: float  # each seat's spare time for a hand


PACES = {
    "fast": Pace(turn=20, claim=10, computer=1, between_hands=10, nudge=6, bank=15),
    "normal": Pace(turn=45, claim=20, computer=1, between_hands=15, nudge=10, bank=30),
    "relaxed": Pace(turn=120, claim=60, computer=1.5, between_hands=30, nudge=20, bank=60),
    "practice": Pace(turn=600, claim=600, computer=1, between_hands=45, nudge=120, bank=0),
}
DEFAULT_PACE = "normal"
PRACTICE_PACE = "practice"
DEFAULT_HANDS = PRACTICE_HANDS = 4
MOST_HANDS = 64
IDLE_SECONDS = 1800  # before a lobby, a paused table or practice between hands closes
RESERVE_SECONDS = 300  # that a planned table waits for someone, before it asks a reserve instead
SECOND_THOUGHT_SECONDS = 15  # that it still waits once they have all answered, if one has said no
AWAY_SECONDS = 300  # that a lobby or a pause must stand before the other players can outvote the host
ADJOURNED_DAYS = 7  # whole days, so that the time runs out at an hour when its players were awake
CALL_SECONDS = 1800  # that a call back to an adjourned match stands
MOST_INVITED = 8  # people picked in one lobby
MOST_ADJOURNED = 3  # matches of one person in one server


@dataclass(frozen=True, eq=False, kw_only=True)
class Policy:
    """What differs between the kinds of table. The defaults are those of one that a person opens."""

    has_host: bool = True  # without one, it seats only the invited, and deals when they are ready
    is_public: bool = True  # it has a board, and so its timing must give nothing away
    keeps_time: bool = True  # it has time banks, and deals the next hand without being asked
    takes_latecomers: bool = True
    can_adjourn: bool = True
    offers_rematch: bool = True
    is_played_out: bool = False  # others wait for it: nobody ends it alone, and it never pauses by itself
    is_live: bool = True  # it holds its seats, and has clocks and autoplay. A daily deal's has none
    ready_seconds: int = 180  # that it waits for its players, if it has no host


HOSTED = Policy()
PRACTICE = Policy(is_public=False, keeps_time=False, takes_latecomers=False, can_adjourn=False)
QUEUE = Policy(has_host=False, takes_latecomers=False)
PLANNED = replace(QUEUE, ready_seconds=600)  # its players were told long before, and may be a little late
EVENT = Policy(
    has_host=False, takes_latecomers=False, can_adjourn=False, offers_rematch=False, is_played_out=True
)
DAILY = replace(PRACTICE, has_host=False, offers_rematch=False, is_live=False)

_BY_ORIGIN = {
    OriginKind.QUEUE: QUEUE,
    OriginKind.EVENT: EVENT,
    OriginKind.DAILY: DAILY,
    OriginKind.PLAN: PLANNED,
}


def policy_of(place: Place, origin: Origin | None) -> Policy:
    """Return the policy of a table in this place. It follows from what is stored, and so is not stored."""
    if origin:
        return _BY_ORIGIN[origin.kind]
    return PRACTICE if place.is_private else HOSTED
