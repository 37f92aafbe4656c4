from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.present.parsing.time_zones import local_time, read_zone, suggest_zones, zone_name
from rules.errors import Refusal
from storage.settings.models import SettingsReason

NOW = datetime(2026, 1, 15, 20, 30, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("hours", "spellings"),
    [
        (8, ["GMT+8", "UTC+8", "ＧＭＴ＋８", " utc + 08:00 ", "+0800", "东八区", "東8區", "Etc/GMT-8"]),
        (-5, ["GMT-5", "UTC−5", "西五区"]),
        (12, ["东十二区"]),
        (0, ["UTC", "gmt", "GMT+0", "零时区"]),
    ],
)
def test_an_offset_means_what_it_says(hours, spellings):
    for typed in spellings:
        assert ZoneInfo(read_zone(typed, NOW)).utcoffset(None) == timedelta(hours=hours), typed


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        (
            "Asia/Shanghai",
            ["北京", "Beijing", "北京时间", "贵阳市", "汕頭", "shenzhen", "上海", "China", "PRC"],
        ),
        ("Asia/Hong_Kong", ["香港", "hong kong", "Hongkong", "asia/hong_kong"]),
        ("Asia/Taipei", ["台北", "臺北", "台湾"]),
        ("Asia/Kuala_Lumpur", ["吉隆坡", "Malaysia", "槟城"]),
        ("Asia/Kolkata", ["India", "印度"]),
        ("Australia/Adelaide", ["Adelaide", "阿德莱德", "阿得雷德"]),
        ("Australia/Sydney", ["悉尼", "雪梨"]),
        ("America/Los_Angeles", ["洛杉矶", "旧金山", "San Francisco", "US/Pacific"]),
        ("America/Vancouver", ["温哥华", "溫哥華"]),
    ],
)
def test_a_place_is_found_in_any_language(key, spellings):
    assert {typed: read_zone(typed, NOW) for typed in spellings} == dict.fromkeys(spellings, key)


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        (SettingsReason.WHICH_ZONE, ["CST", "est", "IST", "美国", "Australia"]),
        (SettingsReason.PART_HOUR_ZONE, ["UTC+5:30", "GMT+5.5", "+0930", "UTC+5.75"]),
        (SettingsReason.NO_SUCH_ZONE, ["8", "UTC+15", "Atlantis", "../../etc/passwd", "/", " "]),
    ],
)
def test_nothing_is_guessed(reason, spellings):
    for typed in spellings:
        with pytest.raises(Refusal) as refused:
            read_zone(typed, NOW)
        assert refused.value.reason is reason, typed


def test_every_key_reads_as_its_own_time_and_is_shown_without_a_reversed_sign():
    for key in available_timezones() - {"localtime", "Factory", "EST", "MST"}:
        assert local_time(read_zone(key, NOW), NOW) == local_time(key, NOW), key
        assert "GMT" not in zone_name(key)
    assert [zone_name(key) for key in ("Etc/GMT-8", "Etc/GMT+8", "GMT0")] == ["UTC+8", "UTC−8", "UTC"]
    assert local_time("Etc/GMT-8", NOW) == "2026-01-16 04:30"


@pytest.mark.parametrize(
    ("typed", "offered"), [("", "Beijing"), ("贵", "贵阳"), ("vanc", "Vancouver"), ("gmt+8", "UTC+8")]
)
def test_what_is_suggested_can_be_sent(typed, offered):
    names = list(islice(suggest_zones(typed, NOW), 25))
    assert offered in names
    assert {read_zone(name, NOW) for name in names} <= available_timezones()
