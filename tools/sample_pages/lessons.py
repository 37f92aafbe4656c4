"""Every step of every lesson, as it opens and with each of its objections, and the pages round them."""

from collections.abc import Iterator

from bot.games import GAMES
from bot.lessons.courses import COURSES
from bot.lessons.lesson import Page
from bot.lessons.scenes import scene_at
from bot.present.i18n import _, current_language
from bot.present.learn.course import choice_screen, course_screen, practice_offer
from bot.present.learn.step import Reply, step_screen
from bot.present.screen import Narrow
from bot.present.table.display import Display
from bot.scene import Scene
from storage.models import Person
from tools.sample_pages import LONG_NAMES, Pages


def every_page(game: str) -> Iterator[Page]:
    course = COURSES[game]
    return (Page(course, lesson, at) for lesson in course.lessons for at in range(len(lesson.steps)))


def replies(page: Page, scene: Scene) -> list[Reply]:
    """Return each thing that a step can say: its own words, each objection, and each narrower keypad."""
    step, entry = page.step, GAMES[page.lesson.game]
    found = [Reply(was_right=True), *(Reply(objection=reason) for reason in step.answers.values() if reason)]
    if step.uses_keypad:
        wrong = {step.objection(entry.rules.listed(move).words): move for move in scene.view.mine.legal}
        found += (Reply(objection=reason, tapped=move) for reason, move in wrong.items() if reason)
        keys = (button.does for button in entry.presenter.keypad(scene.view).moves)
        found += (Reply(choice=each.choice) for each in keys if isinstance(each, Narrow))
    return found


def pages(has_pictures: bool) -> Pages:
    learner = Person(1, LONG_NAMES[0], current_language())
    courses = {_(GAMES[game].presenter.title): course for game, course in COURSES.items()}
    yield "choice of lessons", choice_screen(courses)
    for title, course in courses.items():
        entry = GAMES[course.game]
        yield "list of lessons", course_screen(title, courses, (), next(every_page(course.game)))
        yield "first real hand", practice_offer(course, 4, 2)
        for page in every_page(course.game):
            scene = scene_at(entry.rules, page, learner)
            for reply in replies(page, scene):
                screen = step_screen(
                    page, scene, entry.presenter, entry.options, reply, Display(has_pictures)
                )
                yield f"{course.game} lesson", screen
