"""Writing a start in a person's own zone, where Discord cannot, and offering the likely ones."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.clock.clock import MINUTE
from bot.present.i18n import N_, _, current_language
from bot.present.parsing.matching import squeezed
from bot.present.parsing.start_times import NOTE, read_start
from bot.present.parsing.time_zones import zone_name
from bot.present.presenter import Suggestion
from bot.present.text.markup import moment
from bot.reasons import StartReason
from rules.errors import Refusal

# Each is read as if it had been typed, in whatever language.
_SOON = (
    *(N_("in 30 minutes"), N_("in 1 hour"), N_("tonight 8pm"), N_("tonight 9pm")),
    *(N_("tomorrow 2pm"), N_("tomorrow 8pm")),
)
_WEEKEND = (N_("Fri 8pm"), N_("Sat 2pm"), N_("Sat 8pm"), N_("Sun 2pm"), N_("Sun 8pm"))
_LIKELY_MOVES = (N_("+15 minutes"), N_("+30 minutes"), N_("+1 hour"), N_("+1 day"), N_("+1 week"))
_CHINESE_PERIODS = {0: "凌晨", 6: "上午", 12: "中午", 13: "下午", 18: "晚上"}  # by their first hour


def written(at: float, zone: ZoneInfo) -> str:
    """Write a start with its weekday and its part of the day, so that it has one meaning."""
    start, language = datetime.fromtimestamp(at, zone), current_language()
    clock = f"{start.hour % 12 or 12}:{start:%M}" if start.hour else f"00:{start:%M}"
    if language == "en":
        return f"{format_date(start, 'EEE MMM d', 'en')}, {clock} {'am' if start.hour < 12 else 'pm'}"
    period = _CHINESE_PERIODS[max(hour for hour in _CHINESE_PERIODS if hour <= start.hour)]
    return f"{format_date(start, 'M月d日 EEE', language.replace('-', '_'))} {period}{clock}"


def offer(at: float, zone: ZoneInfo, note: str = "") -> Suggestion:
    """Offer one start. In the hour that comes twice when the clocks go back, its label says which."""
    start = datetime.fromtimestamp(at, zone)
    if start.replace(fold=0).utcoffset() != start.replace(fold=1).utcoffset():
        note = _("after the clocks go back") if start.fold else _("before the clocks go back")
    return Suggestion(NOTE.join(filter(None, (written(at, zone), note))), moment(at))


def understood(typed: str, now: float, zone: ZoneInfo | None, old: float | None) -> list[Suggestion]:
    """Offer each start that the text can mean. Raises `Refusal` if there is none."""
    if zone:
        return [offer(at, zone, zone_name(zone.key)) for at in read_start(typed, now, zone, old).starts]
    try:
        minutes = round((read_start(typed, now, None, old).starts[0] - now) / MINUTE)
        note = _("in {hours} h {minutes} min").format(hours=minutes // 60, minutes=minutes % 60)
    except Refusal as refusal:
        if refusal.reason is not StartReason.NO_ZONE:
            raise
        note = _("I will ask for your time zone")
    return [Suggestion(f"{typed.strip()}{NOTE}{note}", typed)]


def likely(now: float, zone: ZoneInfo | None, old: float | None, typed: str = "") -> list[Suggestion]:
    """Offer the starts that most people want, or those of them whose words contain what has been typed."""
    phrases = [
        each
        for each in map(_, _LIKELY_MOVES if old else _SOON + _WEEKEND)
        if squeezed(typed) in squeezed(each)
    ]
    if zone is None:
        return [Suggestion(each, each) for each in phrases]
    starts: dict[float, str] = {}
    for phrase in phrases:
        with suppress(Refusal):  # it has passed
            starts.setdefault(read_start(phrase, now, zone, old).starts[-1], phrase)
    weekend = set(map(_, _WEEKEND))  # whose labels say the same already
    return [offer(at, zone, "" if phrase in weekend else phrase) for at, phrase in sorted(starts.items())]
