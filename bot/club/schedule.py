"""When the reminder and the start of an event or a planned table are due, and when they are missed."""

from enum import Enum, auto

from bot.clock.clock import DAY, HOUR, MINUTE
from bot.club_scene import CHECK_IN_SECONDS, MOST_DAYS_AHEAD
from bot.reasons import StartReason
from rules.errors import Refusal
from storage.club.models import Stage

TIME_BACK_SECONDS = 10 * MINUTE  # that a start or a round has at least, after an outage

_ON_TIME_SECONDS = 5 * MINUTE  # after which a start is put off, since people may have stopped waiting
_MISSED_SECONDS = HOUR  # after which it is cancelled


class Due(Enum):
    NOTHING = auto()
    REMINDER = auto()
    START = auto()
    PUT_OFF = auto()  # the bot was down at the start, or until it, so people need notice
    MISSED = auto()


def due(stage: Stage, starts_at: float, now: float) -> Due:
    """Return what is due for something that has yet to start."""
    late = now - starts_at
    if late > _MISSED_SECONDS:
        return Due.MISSED
    if late > _ON_TIME_SECONDS or (late >= 0 and stage is Stage.SIGN_UP):
        return Due.PUT_OFF
    if late >= 0:
        return Due.START
    return Due.REMINDER if late >= -CHECK_IN_SECONDS else Due.NOTHING


def next_due(stage: Stage, starts_at: float) -> float:
    return starts_at - CHECK_IN_SECONDS * (stage is Stage.SIGN_UP)


def stage_before(starts_at: float, now: float) -> Stage:
    """Return the stage of something that has just been moved to this start."""
    return Stage.CHECK_IN if starts_at - now <= CHECK_IN_SECONDS else Stage.SIGN_UP


def patience(starts_at: float, now: float) -> float:
    """Return the `patience` to give `Clock.doubt` about a start. Cancelling a missed one needs the most."""
    late = now - starts_at
    return DAY if late > _MISSED_SECONDS else MINUTE if late >= 0 else 0


def require_soon(starts_at: float, now: float) -> None:
    if not now < starts_at <= now + MOST_DAYS_AHEAD * DAY:
        raise Refusal(StartReason.TOO_FAR, most=MOST_DAYS_AHEAD)
