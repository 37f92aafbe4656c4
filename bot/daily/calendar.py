"""Which day it is in a server. The day turns at its midnight, or at China's if it has no time zone."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from storage.daily import days
from storage.daily.models import Hours
from storage.database import Database
from storage.settings import servers

ONE_DAY = timedelta(1)


async def today(database: Database, guild_id: int, now: float) -> Hours:
    """Return the day that is running.

    One that has been dealt keeps its hours. So after a change of zone, no date is dealt twice.
    """
    zone = ZoneInfo((await servers.load(database, guild_id)).weekday_zone)
    local = datetime.fromtimestamp(now, zone).date()
    dealt = await days.hours_between(database, guild_id, local - ONE_DAY, local + ONE_DAY)
    if running := next((each for each in dealt if now < each.ends_at), None):
        return running
    day = max([local, *(each.date + ONE_DAY for each in dealt)])
    return Hours(day, _midnight(day + ONE_DAY, zone), _midnight(day + 2 * ONE_DAY, zone))


def monday_of(day: date) -> date:
    return day - day.weekday() * ONE_DAY


def _midnight(day: date, zone: ZoneInfo) -> float:
    return datetime.combine(day, time(), zone).timestamp()
