from contextlib import suppress
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.present.i18n import in_language
from bot.present.parsing.start_times import read_start
from bot.present.text.refusals import explain
from bot.reasons import StartReason
from rules.errors import Refusal

SHANGHAI, NEW_YORK = ZoneInfo("Asia/Shanghai"), ZoneInfo("America/New_York")
WEDNESDAY = "2026-12-23 15:00+08:00"

READ = {
    "2026-12-26 20:00": "周六 20:00|星期六晚8点|Sat 8pm|周六２０：００|这周六晚上八点整"
    "|this Saturday, 8 PM|8pm on Sat|周六晚上8点开始|12-26 20:00|26号晚上8点钟"
    "|Saturday night at 8pm|sat 8 in the evening|周6 20点|12月26日（周六）20:00|Sat Dec 26th 20.00",
    "2026-12-26 20:30": "週六晚上8點半|saturday at 8:30 p.m.|禮拜六晚上八點三十分|周六20点30|Sat 8.30pm",
    "2026-12-26 08:00": "Sat 08:00|Sat 8am|周六早上八点|Saturday morning 8 o'clock",
    "2026-12-26 00:30": "Sat 00:30|Sat 12:30am|周六凌晨12点半",
    "2026-12-27 15:00": "礼拜天下午三点|周日15时|Sun 3pm",
    "2027-01-02 20:00": "下周六 20:00|下个星期六晚上8点|2027-01-02 20:00|2027-01-02T20:00:00|2027年1月2日20点"
    "|Jan 2 8pm|2nd of January 2027, 8pm|next Saturday Jan 2 8pm",
    "2026-12-23 20:00": "今晚八点|tonight 8|tonight at 8pm|20:00|8pm|Wed 20:00|this evening at 8|今天 20:00",
    "2026-12-23 20:05": "晚上八点零五|20点05|晚上8点5分",
    "2026-12-24 19:30": "明天 19:30|明晚七点半|tomorrow 7:30pm",
    "2026-12-24 12:00": "tomorrow noon|明天中午|明天中午12点|12pm|noon",
    "2026-12-24 15:00": "15:00",
    "2026-12-25 13:15": "后天中午一点一刻|後天下午1:15",
    "2026-12-28 20:00": "next Monday 8pm|下周一20点",
    "2026-12-30 14:00": "Wed 2pm|next Wed 2pm",
    "2026-12-31 20:00": "12月31日 20点|Dec 31 8pm|31 Dec 20:00|12/31 8pm|31/12 8pm|晚上八点 十二月三十一号",
    "2028-02-29 20:00": "Feb 29 8pm",
    "2026-12-23 15:30": "in 30 minutes|半小时后|in half an hour|三十分鐘後|in 30m",
    "2026-12-23 16:30": "一个半小时后|in 1.5 hours|in 1h30m|in an hour and 30 minutes|1小时30分钟以后",
}
REFUSED = {
    StartReason.MORNING_OR_EVENING: "Sat 8|周六8点|8:00|Sat 10:30|明天十二点",
    StartReason.TWO_DATES: "1/2|1/2 20:00|next Saturday|next Sat 8pm",
    StartReason.DAYS_DIFFER: "Fri Dec 31 8pm|12月31日周六20点|明天周六20点|下周六 12月26日 20:00",
    StartReason.NO_TIME: "|Sat|明天|周六晚上|Dec 31|Sat 20|Sat 08",
    StartReason.PAST: "today 2pm|今天15:00|这周一20点|Dec 23 9am|2025-01-02 20:00|in 0 minutes",
    StartReason.HAS_ZONE: "Sat 8pm EST|北京时间周六20点|20:00 UTC+8|2027-01-02T20:00Z"
    "|8pm Beijing time|8pm Asia/Tokyo",
    StartReason.MIDNIGHT: "Sat midnight|周六晚上12点|Sat 24:00|tonight 1am|Sat 12am",
    StartReason.NO_SUCH_TIME: "25:00|20:60|20am|上午20点|Sat morning 8pm",
    StartReason.NO_SUCH_DATE: "Feb 30 8pm|13月1日20点|2027-02-29 20:00|13/13 8pm|0000-01-01 20:00",
    StartReason.TWICE: "Sat Sun 8pm|8-10pm|20:00 21:00",
    StartReason.WAIT_AND_TIME: "tomorrow in 30 minutes",
    StartReason.UNKNOWN_WORDS: "last Sat 8pm|每周六20点|Sat 8pm?|in -5 minutes|Sat 2000",
}


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def cases(table):
    return [(typed, key) for key, texts in table.items() for typed in texts.split("|")]


def refusal_of(typed, now=WEDNESDAY, zone=SHANGHAI):
    with pytest.raises(Refusal) as caught:
        read_start(typed, moment(now), zone)
    return caught.value


@pytest.mark.parametrize(("typed", "start"), cases(READ))
def test_a_start_is_read(typed, start):
    assert read_start(typed, moment(WEDNESDAY), SHANGHAI) == moment(start + "+08:00")


@pytest.mark.parametrize(("typed", "reason"), cases(REFUSED))
def test_nothing_is_guessed(typed, reason):
    refusal = refusal_of(typed)
    assert refusal.reason is reason
    with in_language("zh-TW"):
        chinese = explain(refusal, [])
    assert chinese != explain(refusal, [])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Satruday 8pm 左右", "“Satruday 左右”"),
        ("next Saturday 8pm", "2026-12-26 or 2027-01-02"),
        ("周六8点半", "8:30am or 8:30pm"),
        ("today 2pm", "now 2026-12-23 15:00"),
        ("8pm PST", "Asia/Shanghai"),
    ],
)
def test_a_refusal_names_its_cause(typed, words):
    assert words in explain(refusal_of(typed), [])


def test_a_chinese_week_ends_on_sunday_and_an_english_one_may_start_on_it():
    sunday = "2026-12-27 10:00+08:00"
    assert read_start("下周六 20:00", moment(sunday), SHANGHAI) == moment("2027-01-02 20:00+08:00")
    assert refusal_of("next Sat 8pm", sunday).reason is StartReason.TWO_DATES


@pytest.mark.parametrize(
    ("typed", "now", "start"),
    [
        ("tonight 11", "2026-12-24 03:00Z", "2026-12-23 23:00-05:00"),
        ("tomorrow 8pm", "2027-03-13 20:00-05:00", "2027-03-14 20:00-04:00"),
        ("Sun 3am", "2027-03-13 20:00-05:00", "2027-03-14 03:00-04:00"),
        ("in 24 hours", "2027-03-13 20:00-05:00", "2027-03-14 21:00-04:00"),
        ("02:30", "2027-03-14 12:00-04:00", "2027-03-15 02:30-04:00"),
        ("Sun 2am", "2027-11-06 20:00-04:00", "2027-11-07 02:00-05:00"),
        ("in 30 minutes", "2027-11-07 01:45-04:00", "2027-11-07 01:15-05:00"),
    ],
)
def test_days_and_daylight_saving_are_the_zones(typed, now, start):
    assert read_start(typed, moment(now), NEW_YORK) == moment(start)


@pytest.mark.parametrize(
    ("typed", "now", "words"),
    [
        ("Sun 2:30am", "2027-03-13 20:00-05:00", "go forward on 2027-03-14, so there is no 02:30"),
        ("Sun 1:30am", "2027-11-06 20:00-04:00", "go back on 2027-11-07, so 01:30 comes twice"),
        ("01:30", "2027-11-07 01:45-04:00", "comes twice"),
    ],
)
def test_a_time_that_is_skipped_or_repeated_is_refused(typed, now, words):
    assert words in explain(refusal_of(typed, now, NEW_YORK), [])


def test_any_mix_of_words_is_a_later_moment_or_a_refusal():
    dice, now = Random(1), moment(WEDNESDAY)
    texts = [typed for typed, _ in cases(READ) + cases(REFUSED) if typed]
    for _ in range(2000):
        one, other = dice.sample(texts, 2)
        typed = one[: dice.randint(0, len(one))] + other[dice.randrange(len(other)) :]
        with suppress(Refusal):
            assert read_start(typed, now, SHANGHAI) > now
