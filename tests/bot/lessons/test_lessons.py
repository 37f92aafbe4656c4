"""The lessons' files, each of which must be playable under the real rules and say only what is so."""

import re
import textwrap
import tomllib

import pytest

from bot import lessons
from bot.games import GAMES
from bot.lessons.courses import COURSES, find_page, where_to_go_on
from bot.lessons.lesson import Lesson, Page
from bot.lessons.scenes import scene_at
from bot.present.i18n import LANGUAGES, in_language
from bot.present.learn.step import step_screen
from bot.present.table.display import Display
from bot.present.text import phone
from storage.models import Person
from storage.settings.models import Bookmark
from tools.sample_pages.lessons import every_page, replies

LEARNER = Person(1, "小明", "en")
SCENES = [(page, scene_at(GAMES[game].rules, page, LEARNER)) for game in COURSES for page in every_page(game)]


def test_each_step_has_a_right_move_and_a_reason_against_every_other():
    for page, scene in SCENES:
        step, rules = page.step, GAMES[page.lesson.game].rules
        if step.uses_keypad:
            said = {step.objection(rules.listed(move).words) for move in scene.view.mine.legal}
            assert said == {"", *step.wrong.values()}, (page.lesson.key, page.at)


def test_the_scores_are_those_that_the_lessons_explain():
    scores = {page.lesson.key: scene.outcome.scores for page, scene in SCENES if scene.outcome}
    assert {key: scores[key] for key in ("permit", "chickens", "settlement", "partner", "alone")} == {
        "permit": (10, -3, -4, -3),
        "chickens": (12, 2, -7, -7),
        "settlement": (8, -6, 3, -5),
        "partner": (2, -2, 2, -2),
        "alone": (12, -4, -4, -4),
    }


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("display", [Display(has_pictures=True), Display(reserved=phone.EPHEMERAL_PIXELS)])
def test_all_that_a_step_can_say_is_in_the_readers_language_and_fits_a_phone(language, display):
    for page, scene in SCENES:
        entry = GAMES[page.lesson.game]
        for reply in replies(page, scene):
            with in_language(language):
                screen = step_screen(page, scene, entry.presenter, entry.options, reply, display)
            text = " ".join((*screen.blocks, screen.status, screen.footer))
            assert not re.search("[{}]" if language == "en" else "[{}]|[a-z]{3}", text), text
            assert phone.height_of(screen) <= phone.PANEL_HEIGHT - display.reserved, text


@pytest.mark.parametrize(
    ("bookmark", "expected"),
    [
        (None, ("plays", 0)),
        (Bookmark("partner", 2), ("partner", 2)),
        (Bookmark("calling", 3, frozenset({"calling", "partner"})), ("alone", 0)),
        (Bookmark("alone", 5, frozenset({"alone", "plays"})), ("beating", 0)),
        (Bookmark("withdrawn", 1, frozenset({"plays"})), ("beating", 0)),
        (Bookmark("calling", 3, frozenset(each.key for each in COURSES["jiaoer"].lessons)), None),
    ],
)
def test_a_person_goes_on_where_they_stopped_or_with_a_lesson_that_is_left(bookmark, expected):
    assert where_to_go_on(COURSES["jiaoer"], bookmark) == (expected and find_page("jiaoer", *expected))


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ({"ask": "Tap"}, "exactly one of"),
        ({"ask": "Which?", "answers": {"1": "", "2": ""}}, "exactly one answer"),
        ({"show": "table"}, "Extra inputs"),
        ({"after": ["0 play 3 3 3"]}, "the hand is over before '0 play 3 3 3'"),
    ],
)
def test_a_mistake_in_a_lessons_file_is_named(step, complaint):
    def first_scene():
        steps = [{"say": "", **step}, {"say": ""}]
        position = {"hands": {0: "3 4 5 6 7 8 9 T J Q K A 2 2"}}
        lesson = Lesson(game="jiaoer", key="new", title="New", position=position, steps=steps)
        return scene_at(GAMES["jiaoer"].rules, Page(COURSES["jiaoer"], lesson, 0), LEARNER)

    with pytest.raises(ValueError, match=complaint):
        first_scene()


def test_the_example_that_a_lesson_is_written_from_can_be_played():
    example = re.search(r"\n( +title = .*?)\n\n(?=\S)", lessons.__doc__, re.DOTALL)[1]
    lesson = Lesson(game="zhuoji", key="new", **tomllib.loads(textwrap.dedent(example)))
    first, last = (
        scene_at(GAMES["zhuoji"].rules, Page(COURSES["zhuoji"], lesson, at), LEARNER) for at in (0, 1)
    )
    step = lesson.steps[0]
    assert {step.objection(move.words) for move in first.view.mine.legal} == {"", *step.wrong.values()}
    assert last.view.mine.hand.minus(last.view.mine.drawn).is_ready()
