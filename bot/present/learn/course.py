"""The pages around the lessons: the choice of a game, its list of lessons, and the practice at its end."""

from collections.abc import Collection, Mapping

from bot.lessons.lesson import Course, Page
from bot.present.i18n import _, ngettext
from bot.present.learn.buttons import Learn, OfferPractice, PractiseWithCoach, ShowCourse, ShowStep
from bot.present.screen import Button, Group, Menu, Screen, Style, Tone
from bot.present.text.markup import bold, dotted, lines, spaced


def choice_screen(courses: Mapping[str, Course]) -> Screen:
    """Ask which game to learn. `courses` are by their games' titles."""
    buttons = (Button(title, Learn(course.game), Style.PRIMARY) for title, course in courses.items())
    return Screen(
        _("Which game would you like to learn?"),
        tuple(lines(bold(title), _(course.about)) for title, course in courses.items()),
        groups=(Group(tuple(buttons)),),
    )


def course_screen(
    title: str, courses: Mapping[str, Course], finished: Collection[str], next_up: Page | None
) -> Screen:
    """List the lessons of the course with this `title`, any of which can be taken again."""
    course = courses[title]
    firsts = {_lesson_name(page): page for page in (Page(course, lesson, 0) for lesson in course.lessons)}
    rows = (spaced("✅" if page.lesson.key in finished else "⬜", name) for name, page in firsts.items())
    menu = Menu(
        _("Choose a lesson…"), tuple(Button(name, ShowStep.of(page)) for name, page in firsts.items())
    )
    practise = Button(
        _("Play a real hand ›"), OfferPractice(course.game), Style.PLAIN if next_up else Style.SUCCESS
    )
    is_begun = finished or next_up != Page(course, course.lessons[0], 0)
    go_on = (
        [Button(_("Go on") if is_begun else _("Start"), ShowStep.of(next_up), Style.SUCCESS)]
        if next_up
        else []
    )
    others = (
        Button(_("Learn {game}").format(game=name), ShowCourse(each.game))
        for name, each in courses.items()
        if name != title
    )
    return Screen(
        _("Learn {game}").format(game=title),
        (lines(*rows),),
        groups=(Group((*go_on, practise)), menu, Group(tuple(others))),
    )


def practice_offer(course: Course, seats: int, gentler_seats: int) -> Screen:
    """Lead from the lessons to a practice. `gentler_seats` play under the course's gentler options."""
    full = Button(_against(seats), PractiseWithCoach(course.game, is_gentler=False))
    if course.gentler is None:
        buttons, advice = [full._replace(style=Style.SUCCESS)], ""
    else:
        gentler = PractiseWithCoach(course.game, is_gentler=True)
        buttons = [Button(_against(gentler_seats), gentler, Style.SUCCESS), full]
        advice = _("Start at the smaller table: the rules are the same, and a win comes sooner.")
    return Screen(
        _("Your first real hand"),
        (
            _("The deal is random, the computers play their easiest, and nothing counts for the rankings."),
            _("Take your time. When you are unsure, **tap 💡**: the coach says what to do, and why."),
            advice,
        ),
        tone=Tone.YOUR_MOVE,
        groups=(Group((*buttons, Button("⋯", ShowCourse(course.game)))),),
    )


def _against(seats: int) -> str:
    label = ngettext("Play {count} computer", "Play {count} computers", seats - 1)
    return label.format(count=seats - 1)


def _lesson_name(page: Page) -> str:
    return dotted(str(page.number), _(page.lesson.title))
