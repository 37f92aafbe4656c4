"""Reading a time zone as people type it, and writing one as they would say it.

Names come from the tz database and from CLDR, which name only one city for each zone. To make another city
known, add it to `_PLACES` and translate it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, partial
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.present.i18n import N_, _
from bot.present.parsing.matching import in_every_language, squeezed, words_of
from rules.errors import Refusal
from storage.settings.models import SettingsReason

# Where players live, if the tz database names the zone after another city.
_PLACES = {
    "Asia/Shanghai": (
        *(N_("Beijing"), N_("China"), N_("Guiyang"), N_("Zunyi"), N_("Guizhou"), N_("Shantou")),
        *(N_("Chaozhou"), N_("Jieyang"), N_("Shanwei"), N_("Chaoshan"), N_("Guangzhou"), N_("Shenzhen")),
        *(N_("Dongguan"), N_("Guangdong"), N_("Chengdu"), N_("Chongqing"), N_("Kunming"), N_("Changsha")),
        *(N_("Wuhan"), N_("Hangzhou"), N_("Nanjing"), N_("Xiamen"), N_("Tianjin"), N_("Xi'an")),
    ),
    "Asia/Taipei": (N_("Kaohsiung"), N_("Taichung")),
    "Asia/Kuala_Lumpur": (N_("Penang"), N_("Johor Bahru")),
    "Asia/Tokyo": (N_("Osaka"),),
    "Pacific/Auckland": (N_("New Zealand"),),
    "America/Los_Angeles": (N_("San Francisco"), N_("Seattle")),
    "America/Edmonton": (N_("Calgary"),),
    "America/Chicago": (N_("Houston"), N_("Dallas")),
    "America/New_York": (N_("Boston"), N_("Philadelphia")),
    "America/Toronto": (N_("Montreal"), N_("Ottawa")),
}
_CLDR_LOCALES = ("en", "zh_Hans", "zh_Hant", "zh_Hant_HK")
# The tz database's EST and MST have no summer time, unlike most places that use those abbreviations.
_LEFT_OUT = {"localtime", "Factory", "EST", "MST"}

_OFFSET = re.compile(r"(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d{1,2})(?:[:.]?(?P<part>\d\d)|\.(?P<tenths>\d))?")
_NUMBERED_ZONE = re.compile(
    r"(?P<side>[东東西])(?P<number>\d{1,2}|十[一二]?|[一二三四五六七八九])[时時]?[区區]"
)
_NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_UNIVERSAL = re.compile(r"utc|gmt|[零中][时時][区區]")
_ABBREVIATION = re.compile(r"[a-z]{1,2}[sd]t")
_HOURS = range(-12, 15)
_HALF_YEAR = timedelta(182).total_seconds()


def read_zone(typed: str, now: float) -> str:
    """Return the tz database's key for a city, a country, an offset or a key.

    Raises `Refusal` if there is none, or if the text fits zones whose clocks differ.
    """
    if key := _fixed_zone(typed):
        return key
    keys = _zones_by_name().get(_comparable(typed), [])
    clocks = {(_offset(key, now), _offset(key, now + _HALF_YEAR)) for key in keys}
    if len(clocks) == 1:
        return keys[0]
    is_ambiguous = keys or _ABBREVIATION.fullmatch(squeezed(typed))
    raise Refusal(SettingsReason.WHICH_ZONE if is_ambiguous else SettingsReason.NO_SUCH_ZONE, text=typed)


def suggest_zones(typed: str, now: float) -> Iterator[str]:
    """Yield names that complete what has been typed, each of which `read_zone` accepts."""
    with suppress(Refusal):
        if key := _fixed_zone(typed):
            yield zone_name(key)
            return
    wanted = _comparable(typed)
    places = (_(place) for places in _PLACES.values() for place in places)
    fitting = {_comparable(name): name for name in (*places, *_names()) if wanted in _comparable(name)}
    ranked = sorted(fitting, key=lambda each: (not each.startswith(wanted), len(each))) if wanted else fitting
    for each in ranked:
        with suppress(Refusal):
            if not read_zone(fitting[each], now).startswith("Etc/"):
                yield fitting[each]


def zone_name(key: str) -> str:
    """Name a zone. One of fixed offset is named by that, since its key has the sign the wrong way round."""
    return _offset_text(_offset(key, 0)) if key.startswith(("Etc/", "GMT")) else key.replace("_", " ")


def local_time(key: str, now: float) -> str:
    """Write the date and time in a zone, so that a manager can see whether it is the one that they meant."""
    return f"{datetime.fromtimestamp(now, ZoneInfo(key)):%Y-%m-%d %H:%M}"


def _fixed_zone(typed: str) -> str | None:
    """Return the key for an offset such as GMT+8 or 东八区, or None if the text is not one."""
    word = re.sub("[−–—]", "-", squeezed(typed))
    if found := _OFFSET.fullmatch(word):
        hours = int(found["sign"] + found["hours"])
        if int(found["part"] or found["tenths"] or 0):
            raise Refusal(SettingsReason.PART_HOUR_ZONE, text=typed)
    elif found := _NUMBERED_ZONE.fullmatch(word):
        number = found["number"]
        hours = int(number) if number.isdecimal() else _NUMERALS.index(number) + 1
        hours = -hours if found["side"] == "西" else hours
    else:
        return "UTC" if _UNIVERSAL.fullmatch(word) else None
    if hours not in _HOURS:
        raise Refusal(SettingsReason.NO_SUCH_ZONE, text=typed)
    return f"Etc/GMT{-hours:+d}" if hours else "UTC"


def _offset(key: str, at: float) -> timedelta:
    return datetime.fromtimestamp(at, ZoneInfo(key)).utcoffset() or timedelta()


def _offset_text(offset: timedelta) -> str:
    hours = offset // timedelta(hours=1)
    return f"UTC{hours:+d}".replace("-", "−") if hours else "UTC"


def _comparable(name: str) -> str:
    """Reduce a name to what tells it from others, so that 北京市 and 北京时间 are both 北京."""
    if re.search(r"\d", name):  # a key such as Etc/GMT-8, in which the sign matters
        return squeezed(name)
    return squeezed(
        re.sub("(?<=.)(( standard)? time|(标准)?时间|(標準)?時間|市)$", "", words_of(name))
    ).replace("臺", "台")


@cache
def _zones_by_name() -> dict[str, list[str]]:
    zones = defaultdict[str, set[str]](set)
    for name, keys in _names().items():
        zones[_comparable(name)] |= keys
    return {name: sorted(keys) for name, keys in zones.items()}


@cache
def _names() -> dict[str, set[str]]:
    """Return every name of a zone, with the zones that it may mean. A country may have several."""
    known, aliases = available_timezones() - _LEFT_OUT, get_global("zone_aliases")
    names = defaultdict[str, set[str]](set)
    for key in sorted(known):
        usual = aliases[key] if aliases.get(key) in known else key
        names[key.replace("_", " ")].add(usual)
        if not key.startswith("Etc/"):
            names[key.rpartition("/")[2].replace("_", " ")].add(usual)
    for locale in map(Locale.parse, _CLDR_LOCALES):
        for key in sorted(known & locale.time_zones.keys()):
            if city := locale.time_zones[key].get("city"):
                names[city].add(key)
        for country, keys in get_global("territory_zones").items():
            if country in locale.territories:
                names.setdefault(locale.territories[country], known.intersection(keys))
    for key, places in _PLACES.items():
        for place in places:
            names.update({name: {key} for name in in_every_language(partial(_, place))})
    return dict(names)
