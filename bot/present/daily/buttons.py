"""What the daily deal's buttons carry. Each acts for whoever presses it, so any can be on a public card."""

from datetime import date
from typing import Annotated, TypeAlias

from bot.present.payload import AtTable, Confirmation, Payload
from storage.daily.models import DayKey

IsoDate: TypeAlias = Annotated[str, r"2[0-9]{3}-[0-9]{2}-[0-9]{2}|today"]

TODAY = "today"  # in place of a date, on a message that may be pressed days later


class ShowDaily(Payload, spelled="daily:card[:{guild_id}][ {game}]"):
    guild_id: int = 0  # 0 means the presser's server
    game: str = ""  # empty means every game


class ExplainDaily(Payload, spelled="daily:about:{guild_id}"):
    guild_id: int


class AboutDay(Payload):
    """A payload about one server's deals of one game on one date."""

    guild_id: int
    game: str
    day: IsoDate

    def __post_init__(self) -> None:
        self.key(date.min)

    def key(self, today: date) -> DayKey:
        return DayKey(self.guild_id, self.game, today if self.day == TODAY else date.fromisoformat(self.day))


def day_fields(key: DayKey) -> tuple[int, str, str]:
    """Return a day as the first fields of an `AboutDay`."""
    return key.guild_id, key.game, str(key.date)


class PlayDay(AboutDay, spelled="daily:play:{guild_id} {game} {day}"): ...


class ShowDay(AboutDay, spelled="daily:day:{guild_id} {game} {day}[ {page}]"):
    page: int = 0


class ShowWeek(AboutDay, spelled="daily:week:{guild_id} {game} {day}[ {page}]"):
    page: int = 0


class ShowDeal(AboutDay, spelled="daily:deal:{guild_id} {game} {day} {number}[ {page}]"):
    number: int
    page: int = 0  # from 1, the list of everyone


class Compare(AboutDay, spelled="daily:compare:{guild_id} {game} {day} {number} {rival_id}"):
    number: int
    rival_id: int


class ShareDay(AboutDay, spelled="daily:share:{guild_id} {game} {day}"): ...


class ShowDaySeeds(AboutDay, spelled="daily:seeds:{guild_id} {game} {day}"): ...


class PlayByDm(AtTable, spelled="daily:dm"): ...


class AskToGiveUp(AtTable, spelled="daily:quit"): ...


class GiveUp(AtTable, Confirmation, spelled="daily:giveup"): ...
