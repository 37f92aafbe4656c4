import json

import pytest

from bot.games import GAMES
from bot.lessons.courses import COURSES, find_page
from bot.present.i18n import _, in_language
from bot.present.learn.buttons import AnswerStep, OfferPractice, ShowStep
from rules.record import parse_move
from tests.support.messages import buttons_of, payload_in, refusal, text_of
from tests.support.room import speak_as


def payloads(message, kind):
    return [each for each in map(payload_in, buttons_of(message).values()) if isinstance(each, kind)]


def is_right(answer):
    step = find_page(answer.game, answer.lesson, answer.at).step
    if step.answers:
        return not list(step.answers.values())[int(answer.words)]
    return not step.objection(GAMES[answer.game].rules.listed(parse_move(f"0 {answer.words}")).words)


async def tap(room, person, message, payload):
    room.clock.time += 1  # for the throttle
    return await room.press(person, message, str(payload))


async def take_step(room, person, panel):
    """Tap one wrong button if there is any, and then the right one, wherever the keypad has put it."""
    if wrong := [each for each in payloads(panel, AnswerStep) if not is_right(each)]:
        buttons = buttons_of(panel)
        await tap(room, person, panel, wrong[0])
        assert text_of(panel).startswith("✋")
        assert buttons_of(panel) == buttons
    narrowings = [each for each in payloads(panel, ShowStep) if each.choice]
    while narrowings and not any(map(is_right, payloads(panel, AnswerStep))):
        await tap(room, person, panel, narrowings.pop())
    right = list(filter(is_right, payloads(panel, AnswerStep)))
    await tap(room, person, panel, (right or payloads(panel, ShowStep | OfferPractice))[0])
    assert text_of(panel).startswith("✅") == bool(right)


@pytest.mark.parametrize("language", ["en-US", "zh-CN", "zh-TW"])
async def test_every_lesson_is_played_by_its_buttons(room, monkeypatch, language):
    east = room.people[0]
    speak_as(monkeypatch, language)
    for game, course in COURSES.items():
        panel = (await room.slash(east, "learn", game=game)).response
        assert panel.ephemeral
        for lesson in course.lessons:
            for _step in lesson.steps:
                with in_language(language):
                    assert _(lesson.title) in text_of(panel)
                await take_step(room, east, panel)
        assert "💡" in text_of(panel)
        await room.click(east, panel, "⋯")
        assert text_of(panel).count("✅") == len(course.lessons)
        with in_language(language):
            assert _("Which game would you like to learn?") in text_of(
                (await room.slash(east, "learn")).response
            )
    assert room.sql("SELECT * FROM tables") == []
    assert room.messages(room.channel) == []


async def test_it_remembers_the_step_and_its_buttons_outlast_a_restart(room):
    east, south, *_ = room.people
    choice = (await east.user.slash("learn")).response
    await room.click(east.user, choice, "Zhuoji 捉鸡")
    [panel] = room.messages(east.user.dm_channel)
    await room.restart()
    await take_step(room, east.user, panel)
    assert "Tap an 8" in text_of((await room.slash(east, "learn")).response)
    assert "Which game" in text_of((await room.slash(south, "learn")).response)

    card = (await room.slash(east, "help")).response
    assert "lesson 1 of 8" in text_of(card)
    await room.click(east, card, "Go on learning")
    assert "Tap an 8" in text_of(card)
    before = room.dump()
    for stale in (
        ShowStep("zhuoji", "gone", 0),
        ShowStep("zhuoji", "tiles", 99),
        AnswerStep("zhuoji", "tiles", 0, "win"),
        AnswerStep("zhuoji", "tiles", 3, "0"),
        OfferPractice("chess"),
    ):
        assert "out of date" in refusal(await tap(room, east, card, stale))
    assert room.dump() == before


async def test_it_ends_in_a_practice_with_the_coach_which_a_second_press_leaves_alone(room):
    east = room.people[0]
    panel = (await room.slash(east, "learn", game="zhuoji")).response
    for label in ("⋯", "Play a real hand ›"):
        await room.click(east, panel, label)
    assert "Practice has started" in text_of((await room.click(east, panel, "Play 1 computer")).response)
    assert "still practising" in text_of((await room.click(east, panel, "Play 3 computers")).response)
    [(options, hints)] = room.sql("SELECT options, hints FROM tables")
    assert (json.loads(options), hints) == ({"players": 2}, True)
    assert room.sql("SELECT level FROM seats WHERE user_id IS NULL") == [("easy",)]
