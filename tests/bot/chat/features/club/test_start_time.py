"""A typed time is read only in a zone that somebody has confirmed. It is Friday, 16:00 in Shanghai."""

import pytest

from tests.support.club import Club
from tests.support.messages import buttons_of, refusal, text_of

PLAN = {"name": "Cup", "game": "jiaoer", "start": "周六 20:00"}
SATURDAY_IN_SHANGHAI = 1_800_000_000 + 28 * 3600


@pytest.fixture
def organiser(room):
    return Club(room).organiser


async def test_a_managers_answer_is_asked_for_once_and_becomes_the_servers(room):
    manager = room.moderator(manage_guild=True)
    page = (await room.slash(manager, "event create", **PLAN)).response
    assert "becomes this server's time zone" in text_of(page)
    await room.click(manager, page, "Beijing · 16:00")
    await room.click(manager, page, "Announce it")
    assert room.sql("SELECT starts_at, timezone FROM events") == [(SATURDAY_IN_SHANGHAI, "Asia/Shanghai")]
    assert list(buttons_of((await room.slash(manager, "event create", **PLAN)).response)) == ["Announce it"]


async def test_an_organisers_answer_is_for_their_event_alone(room, organiser):
    page = (await room.slash(organiser, "event create", **PLAN)).response
    for typed, cause in (("Narnia", "I know no time zone"), ("", "I know no time zone")):
        form = await room.click(organiser, page, "Another place…")
        assert cause in refusal(await organiser.submit_modal(form, {"value": typed or " "}))
    await organiser.submit_modal(await room.click(organiser, page, "Another place…"), {"value": "贵阳"})
    await room.click(organiser, page, "Announce it")
    assert room.sql("SELECT * FROM servers") == []
    await room.confirm(organiser, "event postpone", start="周六 21:00")
    assert room.sql("SELECT starts_at FROM events") == [(SATURDAY_IN_SHANGHAI + 3600,)]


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


@pytest.mark.parametrize(
    ("start", "cause"), [("someday", "someday"), ("Sat 8", "8:00am or 8:00pm"), ("Sat 8pm EST", "I will ask")]
)
async def test_what_no_zone_would_mend_is_refused_without_asking(room, organiser, start, cause):
    assert cause in refusal(await room.slash(organiser, "event create", **PLAN | {"start": start}))
