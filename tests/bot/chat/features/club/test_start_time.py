"""A typed time is read in the person's own zone. It is Friday, 16:00 in Shanghai."""

import pytest

from tests.support.club import Club
from tests.support.messages import buttons_of, refusal, text_of

PLAN = {"name": "Cup", "game": "jiaoer", "start": "周六 20:00"}
SATURDAY_IN_SHANGHAI = 1_800_000_000 + 28 * 3600
WEEK = 7 * 86400


@pytest.fixture
def organiser(room):
    return Club(room).organiser


async def suggested(room, person, command, typed):
    return {
        each["name"]: each["value"]
        for each in await person.autocomplete(room.channel, command, "start", typed)
    }


async def test_the_zone_is_asked_for_once_and_is_kept_in_the_settings(room, organiser):
    assert await suggested(room, organiser, "event create", "Sat 8") == {
        "Sat 8 · I will ask for your time zone": "Sat 8"
    }
    page = (await room.slash(organiser, "event create", **PLAN | {"start": "周六8点"})).response
    form = await room.click(organiser, page, "Another place…")
    assert "I know no time zone" in refusal(await organiser.submit_modal(form, {"value": "Narnia"}))
    await organiser.submit_modal(await room.click(organiser, page, "Another place…"), {"value": "贵阳"})
    assert list(buttons_of(page)) == ["Sat Jan 16, 8:00 am", "Sat Jan 16, 8:00 pm", "Type a time…"]
    await room.click(organiser, page, "Sat Jan 16, 8:00 pm")
    await room.click(organiser, page, "Announce it")
    assert room.sql("SELECT starts_at, timezone FROM events") == [(SATURDAY_IN_SHANGHAI, "Asia/Shanghai")]
    assert room.sql("SELECT * FROM servers") == []
    settings = (await room.slash(organiser, "settings")).response
    await room.click(organiser, settings, "🕐 Time zone")
    await room.click(organiser, settings, "Tokyo · 17:00")
    assert "Time zone: Asia/Tokyo" in text_of(settings)
    page = (await room.slash(organiser, "event create", **PLAN)).response
    assert f"<t:{SATURDAY_IN_SHANGHAI - 3600}:" in text_of(page)


async def test_what_is_understood_shows_as_it_is_typed_and_a_postponement_keeps_its_day(room, organiser):
    await room.live_in(organiser, "Asia/Shanghai")
    assert "Fri Jan 15, 8:00 pm · tonight 8pm" in await suggested(room, organiser, "event create", "")
    assert len(await suggested(room, organiser, "event create", "tomo")) == 2
    assert "Sat Jan 23, 8:00 pm" in str(await suggested(room, organiser, "event create", "<t:1800705600:F>"))
    assert next(iter(await suggested(room, organiser, "event create", "Feb 30"))).startswith(
        "⚠️ There is no date"
    )
    [start] = (await suggested(room, organiser, "event create", "1.23 晚上8点")).values()
    await room.confirm(organiser, "event create", **PLAN | {"start": start})
    [label] = await suggested(room, organiser, "event postpone", "9pm")
    assert label == "Sat Jan 23, 9:00 pm · Asia/Shanghai"
    old = SATURDAY_IN_SHANGHAI + WEEK
    page = (await room.slash(organiser, "event postpone", start="9pm")).response
    assert f"From: <t:{old}:F>\nTo: **<t:{old + 3600}:F>**" in text_of(page)


async def test_a_wait_needs_no_zone_until_it_repeats_or_is_moved_to_a_time(room, organiser):
    assert "UTC" not in text_of(
        await room.confirm(organiser, "event create", **PLAN | {"start": "in 1 hour"})
    )
    for command, options in (
        ("event postpone", {"start": "Sat 8pm"}),
        ("event create", PLAN | {"start": "in 1 hour", "weekly": True}),
    ):
        assert "Which time zone?" in text_of((await room.slash(organiser, command, **options)).response)


async def test_an_answer_goes_on_with_its_own_question_or_with_none(room, organiser):
    old, new = [
        (await room.slash(organiser, "event create", **PLAN | {"name": each})).response for each in "AB"
    ]
    answer = buttons_of(new)["Beijing · 16:00"]
    refusal(await room.click(organiser, old, "Beijing · 16:00"))
    await room.press(organiser, new, answer)
    assert "Announce B?" in text_of(new)
    refusal(await room.press(organiser, new, answer))


@pytest.mark.parametrize(("start", "cause"), [("someday", "someday"), ("Sat 8pm EST", "I will ask")])
async def test_what_no_zone_would_mend_is_refused_without_asking(room, organiser, start, cause):
    assert cause in refusal(await room.slash(organiser, "event create", **PLAN | {"start": start}))
