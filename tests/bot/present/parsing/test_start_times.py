from contextlib import suppress
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.present.i18n import in_language
from bot.present.parsing.start_times import read_start
from bot.present.text.refusals import explain
from bot.present.times.suggestions import likely, offer, understood
from bot.reasons import StartReason
from rules.errors import Refusal

SHANGHAI, NEW_YORK = ZoneInfo("Asia/Shanghai"), ZoneInfo("America/New_York")
WEDNESDAY, FRIDAY = "2026-12-23 15:00+08:00", "2027-01-15 16:00+08:00"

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
    "2026-12-27 00:00": "周六晚上12点|Sat 24:00",
    "2026-12-24 01:00": "tonight 1am|今晚凌晨1点",
    "2026-12-23 15:30": "in 30 minutes|半小时后|in half an hour|三十分鐘後|in 30m",
    "2026-12-23 16:30": "一个半小时后|in 1.5 hours|in 1h30m|in an hour and 30 minutes|1小时30分钟以后",
}
ASKED = {
    "12-26 08:00, 12-26 20:00": "Sat 8|周六8点",
    "12-23 20:00, 12-24 08:00": "8:00",
    "12-24 12:00, 12-25 00:00": "明天十二点",
    "12-26 20:00, 01-02 20:00": "next Sat 8pm",
    "12-26 00:00, 12-27 00:00": "Sat midnight|Sat 12am",
    "01-02 20:00, 02-01 20:00": "1/2 20:00",
    "12-26 20:00, 12-26 21:00?": "周六晚上|Sat night",
}
REFUSED = {
    StartReason.NO_TIME: "|at",
    StartReason.TOO_FAR: "Feb 29 8pm|in 9999 hours|in 9999 weeks",
    StartReason.EVERY_WEEK: "每周六20点|every Sat 8pm",
    StartReason.DAYS_DIFFER: "Fri Dec 31 8pm|12月31日周六20点|明天周六20点|下周六 12月26日 20:00",
    StartReason.PAST: "today 2pm|今天15:00|这周一20点|Dec 23 9am|2025-01-02 20:00|in 0 minutes",
    StartReason.HAS_ZONE: "Sat 8pm EST|北京时间周六20点|20:00 UTC+8|2027-01-02T20:00Z"
    "|8pm Beijing time|8pm Asia/Tokyo",
    StartReason.NO_SUCH_TIME: "25:00|20:60|20am|上午20点|Sat morning 8pm",
    StartReason.NO_SUCH_DATE: "Feb 30 8pm|13月1日20点|2027-02-29 20:00|13/13 8pm|0000-01-01 20:00"
    "|9999-12-31 24:00",
    StartReason.TWICE: "Sat Sun 8pm|8-10pm|20:00 21:00|20-22点",
    StartReason.WAIT_AND_TIME: "tomorrow in 30 minutes",
    StartReason.UNKNOWN_WORDS: "last Sat 8pm|Sat 8pm?|in -5 minutes|2027",
}
ON_FRIDAY = {
    "01-23 20:00": "1.23 晚上8点|[[moment 1800705600]]",
    "01-16 20:00": "这周周六晚上8点|周六晚上8点左右",
    "02-06 20:00": "下月6号晚上8点|2月6日（六）晚上8点|2/6 8pm",
    "01-18 20:00": "三天后晚上8点",
    "01-15 17:00": "in one hour",
    "01-15 16:15": "+15 minutes",
    "01-15 20:00": "today 8",
    "01-17 17:00": "day after tomorrow 5pm",
    "01-23 10:00": "2027-01-23T10:00",
    "01-16 14:14, 02-14 14:00, 02-14 15:00?": "2.14下午",
    "01-16 01:23, 01-23 10:00, 01-23 14:00, 01-23 15:00, 01-23 20:00, 01-23 21:00?": "01.23",
    "01-17 10:00, 01-17 14:00, 01-17 15:00, 01-17 20:00, 01-17 21:00?": "in 2 days",
}
FURTHER = {  # on Friday too
    "01-15 20:00": "tonight @ 8|8 tonight|8pm today|eight tonight|今天晚上八点|今晚20点"
    "|今晚 8：00|晚八点|今夜8點|今儿晚上8点|8 p.m. tonight|tonite 8ish",
    "01-15 19:45": "quarter to eight tonight|今晚差一刻八点|7:45PM|今晚7点3刻",
    "01-16 20:30": "tmr 8:30pm|Saturday evening 8.30|sat 830pm|half past eight tomorrow night"
    "|明晚8点30|明天晚上八点半钟|聽日晚上8點半|週六晚間8:30"
    "|星期六，晚上8:30|這個禮拜六晚上八點半|明天20:30吧",
    "01-17 14:00": "Sunday 2pm please|this Sun. at 2 PM|周天下午两点|礼拜日下午2点整"
    "|後天下午兩點|星期天 14时|2pm on the 17th",
    "01-22 20:00": "next week Friday 8pm|Friday next week at 8pm|下礼拜五晚上8点"
    "|下個星期五 20:00|一周后晚上八点|22 Jan 8pm|Fri 22nd 8pm|1月22 晚8点"
    "|22/1/2027 20:00|2027/1/22 20:00|1-22 20:00|January 22, 2027 at 8:00 PM",
    "01-15 16:45": "in 45 mins|45分钟之后|in forty-five minutes|三刻钟后|過45分鐘",
    "01-15 18:00": "in 2h|2 hours from now|两个钟头以后|兩個鐘後",
    "01-15 17:30": "in an hour and a half|in 90min|1.5小时后",
    "02-01 20:00": "下个月1号晚上8点|二月一日晚八時|the 1st of next month 8pm",
    "01-16 20:00, 01-17 20:00": "this weekend 8pm|周末晚上八点",
    "01-16 09:00, 01-16 21:00": "tomorrow at 9|明天九點",
    "01-17 15:00, 01-24 15:00": "next Sunday 3pm",
    "01-17 14:00, 01-17 15:00?": "Sunday afternoon",
    "01-20 10:00, 01-20 14:00, 01-20 15:00, 01-20 20:00, 01-20 21:00?": "下週三",
    "02-03 20:00, 03-02 20:00": "3/2 8pm",
}
UNREAD = (
    "after dinner|大年初二晚上8点|周六8点到10点|Sat or Sun 8pm"
    "|昨天晚上8点|上周六20点|not before 8pm|周六8点前|8pm till late"
    "|正月十五晚上8点|a week today 8pm|in a couple of hours|first of February 8pm"
)
MOVED = {  # on Friday, from Saturday the 23rd at 20:00
    "01-23 21:00": "9pm|晚上9点|+1 hour|推迟一小时|1 hour later|23号晚上9点",
    "01-23 19:30": "提前半小时|30 minutes earlier",
    "01-15 17:00": "in 1 hour|一小时后",
    "01-15 21:00": "tonight 9",
    "01-24 20:00": "+1 day|24号|Jan 24",
    "01-30 20:00": "+1 week|推迟一周",
    "01-23 00:30, 01-24 00:30": "00:30",
    "01-16 21:00, 01-23 21:00": "Sat 9pm|周六晚上9点",
}


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def cases(table):
    return [(typed, key) for key, texts in table.items() for typed in texts.split("|")]


def meanings(typed, now, old=None):
    """Each start that the text can mean in Shanghai. A question about the time of day ends with a mark."""
    starts, lacks_time = read_start(typed, moment(now), SHANGHAI, old and moment(old))
    listed = ", ".join(f"{datetime.fromtimestamp(at, SHANGHAI):%m-%d %H:%M}" for at in starts)
    return listed + "?" * lacks_time


def refusal_of(typed, now=WEDNESDAY, zone=SHANGHAI):
    with pytest.raises(Refusal) as caught:
        read_start(typed, moment(now), zone)
    return caught.value


@pytest.mark.parametrize(("typed", "start"), cases(READ))
def test_a_start_is_read(typed, start):
    assert read_start(typed, moment(WEDNESDAY), SHANGHAI).start == moment(start + "+08:00")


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
        ("Satruday 8pm 以前", "“Satruday 以前”"),
        ("today 2pm", "now 2026-12-23 15:00"),
        ("8pm PST", "Asia/Shanghai"),
    ],
)
def test_a_refusal_names_its_cause(typed, words):
    assert words in explain(refusal_of(typed), [])


def test_a_chinese_week_ends_on_sunday_and_an_english_one_may_start_on_it():
    sunday = "2026-12-27 10:00+08:00"
    assert read_start("下周六 20:00", moment(sunday), SHANGHAI).start == moment("2027-01-02 20:00+08:00")
    assert meanings("next Sat 8pm", sunday) == "01-02 20:00, 01-09 20:00"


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
    assert read_start(typed, moment(now), NEW_YORK).start == moment(start)


def test_a_time_that_is_skipped_is_refused_and_one_that_is_repeated_is_asked_about():
    skipped = refusal_of("Sun 2:30am", "2027-03-13 20:00-05:00", NEW_YORK)
    assert "go forward on 2027-03-14, so there is no 02:30" in explain(skipped, [])
    first, second = understood("Sun 1:30am", moment("2027-11-06 20:00-04:00"), NEW_YORK, None)
    assert first == (
        "Sun Nov 7, 1:30 am · before the clocks go back",
        f"[[moment {moment('2027-11-07 01:30-04:00'):.0f}]]",
    )
    assert second == (
        "Sun Nov 7, 1:30 am · after the clocks go back",
        f"[[moment {moment('2027-11-07 01:30-05:00'):.0f}]]",
    )


def test_any_mix_of_words_is_a_later_moment_or_a_refusal():
    dice, now = Random(1), moment(WEDNESDAY)
    texts = [typed for typed, _ in cases(READ) + cases(REFUSED) if typed]
    for _ in range(1000):
        one, other = dice.sample(texts, 2)
        typed = one[: dice.randint(0, len(one))] + other[dice.randrange(len(other)) :]
        with suppress(Refusal):
            assert min(read_start(typed, now, SHANGHAI, dice.choice([None, now + 9e5])).starts) > now


@pytest.mark.parametrize(
    ("table", "now", "old"),
    [
        (ASKED, WEDNESDAY, None),
        (ON_FRIDAY, FRIDAY, None),
        (FURTHER, FRIDAY, None),
        (MOVED, FRIDAY, "2027-01-23 20:00+08:00"),
    ],
)
def test_the_words_have_exactly_these_meanings(table, now, old):
    assert [(typed, meanings(typed, now, old)) for typed, _ in cases(table)] == cases(table)


def test_in_the_small_hours_tomorrow_may_be_after_a_sleep():
    assert meanings("明晚8点", "2027-01-16 00:30+08:00") == "01-16 20:00, 01-17 20:00"
    assert meanings("tonight 1am", "2027-01-16 00:30+08:00") == "01-16 01:00"


@pytest.mark.parametrize("language", ["en", "zh-CN", "zh-TW"])
def test_a_suggestion_means_the_same_whether_its_label_or_its_value_is_sent(language):
    now = moment(FRIDAY)
    with in_language(language):
        offers = [offer(now + hours * 3600 + 60, SHANGHAI, "note") for hours in range(7 * 24, 8 * 24)]
        new, moves = likely(now, SHANGHAI, None), likely(now, SHANGHAI, now + 8 * 86400)
    assert (len(new), len(moves)) == (8, 5)
    for label, text in (*offers, *new, *moves):
        assert read_start(label, now, SHANGHAI).starts == read_start(text, now, None).starts


def test_words_that_are_only_partly_understood_are_refused():
    reasons = {refusal_of(typed, FRIDAY).reason for typed in UNREAD.split("|")}
    assert reasons == {StartReason.UNKNOWN_WORDS, StartReason.DAYS_DIFFER}
