"""A server's settings, saved rules and lesson bookmarks. Any layer may import it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from rules.game import Json
from storage.models import CHINA, HouseRules

MOST_NAMED_RULES = 12  # for a person, and for a server: together they fit one of Discord's menus
HOUSE_RULES = "house"  # among the rooms that a server ranks: exactly its own default options


class Server(NamedTuple):
    """A server's settings."""

    language: str | None = None  # None means a Community's own, or else that of whoever opens a table
    timezone: str = "UTC"
    options: Mapping[str, Json] = {}  # by game
    channels: tuple[int, ...] = ()  # where tables may open; empty means anywhere
    ranked: Mapping[str, list[str]] = {}  # by game: rooms or `HOUSE_RULES`; none means all rules
    has_timezone: bool = False  # a manager has confirmed it

    @property
    def weekday_zone(self) -> str:
        """The time zone that says which day it is, for the weekday chicken (星期鸡) and the daily deal."""
        return self.timezone if self.has_timezone else CHINA


class NamedRules(NamedTuple):
    """House rules that have been saved under a name."""

    id: int
    name: str
    rules: HouseRules
    is_shared: bool  # they are a server's, and not a person's


class Bookmark(NamedTuple):
    """Where a person is in one game's lessons."""

    lesson: str  # its key
    step: int
    finished: frozenset[str] = frozenset()  # the keys of lessons


class SettingsReason(Enum):
    """Why a setting is refused, or why a server's settings refuse a request."""

    NO_SUCH_ZONE = auto()
    WHICH_ZONE = auto()
    PART_HOUR_ZONE = auto()
    WHICH_GAME = auto()
    WHICH_OPTION = auto()
    CHANNEL_NOT_ALLOWED = auto()
    CHANNEL_NOT_LISTED = auto()
    TOO_MANY_CHANNELS = auto()
    RULES_NOT_LISTED = auto()
    TOO_MANY_NAMED_RULES = auto()
