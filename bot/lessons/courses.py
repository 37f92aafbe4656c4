"""Reading the courses, and finding where a person is in one. A game's course is the folder of its name."""

import tomllib
from importlib import resources
from importlib.resources.abc import Traversable

from bot.lessons.lesson import Course, Lesson, Page
from storage.settings.models import Bookmark

_COURSE = "course.toml"


def _course(folder: Traversable) -> Course:
    """Read a folder whose lessons are named as in `03-discard.toml`: their place, and then their key."""
    files = {
        file.name: tomllib.loads(file.read_text("utf-8"))
        for file in folder.iterdir()
        if file.name.endswith(".toml")
    }
    head = files.pop(_COURSE)
    lessons = (
        Lesson(game=folder.name, key=name.removesuffix(".toml").partition("-")[2], **files[name])
        for name in sorted(files)
    )
    return Course(game=folder.name, lessons=tuple(lessons), **head)


COURSES = {
    folder.name: _course(folder)
    for folder in resources.files("bot.lessons").iterdir()
    if (folder / _COURSE).is_file()
}


def find_page(game: str, key: str, at: int) -> Page | None:
    """Return a step, or None if a bookmark or a button names one that this version does not have."""
    lesson = COURSES[game].find(key) if game in COURSES else None
    return Page(COURSES[game], lesson, at) if lesson and at < len(lesson.steps) else None


def where_to_go_on(course: Course, bookmark: Bookmark | None) -> Page | None:
    """Return the step that a person stopped at, or else the next lesson that they have yet to finish."""
    last = bookmark and find_page(course.game, bookmark.lesson, bookmark.step)
    if last and not last.is_last:
        return last
    at, finished = last.number if last else 0, bookmark.finished if bookmark else ()
    left = (each for each in (*course.lessons[at:], *course.lessons[:at]) if each.key not in finished)
    return next((Page(course, lesson, 0) for lesson in left), None)
