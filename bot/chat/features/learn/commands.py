"""/learn, and the buttons of its lessons. They hold no table and no seat, so anyone can take one anywhere."""

from functools import partial

from discord import app_commands

from bot.chat.features.table.practice import practice
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import person, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.panels import show_panel
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.games import GAMES, code_for, game_titles
from bot.lessons.courses import COURSES, find_page, where_to_go_on
from bot.lessons.lesson import LEARNER, Course, Page
from bot.lessons.scenes import scene_at
from bot.present.i18n import N_, _
from bot.present.learn import buttons
from bot.present.learn.course import choice_screen, course_screen, practice_offer
from bot.present.learn.step import Reply, step_screen
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.record import parse_move
from storage.models import HouseRules, Level
from storage.settings import bookmarks
from storage.settings.models import Bookmark


@slash_command(N_("Learn a game by playing short lessons"))
@app_commands.describe(game=translated(N_("The one that you were learning, unless you say")))
async def learn(interaction: Interaction, game: str = "") -> None:
    marks = await bookmarks.load(services(interaction).database, interaction.user.id)
    course = COURSES.get(game or next(iter(marks), ""))
    if course is None:
        note = _("{game} has no lessons yet.").format(game=game_titles()[game]) if game in GAMES else ""
        await show_panel(interaction, choice_screen(_by_title()), note=note)
    elif page := where_to_go_on(course, marks.get(course.game)):
        await _turn_to(interaction, page, Reply())
    elif game:
        await _show_course(interaction, course)
    else:  # the course that they took last is finished
        await show_panel(interaction, choice_screen(_by_title()))


@on_press(buttons.Learn)
async def on_learn(interaction: Interaction, press: buttons.Learn) -> None:
    await learn.handler(interaction, press.game)


@on_press(buttons.ShowCourse)
async def on_show_course(interaction: Interaction, press: buttons.ShowCourse) -> None:
    await _show_course(interaction, _course(press.game))


@on_press(buttons.ShowStep)
async def on_show_step(interaction: Interaction, press: buttons.ShowStep) -> None:
    await _turn_to(interaction, _page(press), Reply(choice=press.choice))


@on_press(buttons.AnswerStep)
async def on_answer_step(interaction: Interaction, press: buttons.AnswerStep) -> None:
    page = _page(press)
    reply = _judged(interaction, page, press.words)
    if reply.objection:
        await _show_step(interaction, page, reply)
    else:
        await _turn_to(interaction, page._replace(at=page.at + 1), Reply(was_right=True))


@on_press(buttons.OfferPractice)
async def on_offer_practice(interaction: Interaction, press: buttons.OfferPractice) -> None:
    course = _course(press.game)
    seats = GAMES[course.game].rules.seats
    await show_panel(interaction, practice_offer(course, seats({}), seats(course.gentler or {})))


@on_press(buttons.PractiseWithCoach)
async def on_practise_with_coach(interaction: Interaction, press: buttons.PractiseWithCoach) -> None:
    course = _course(press.game)
    code = code_for(HouseRules(course.game, course.gentler)) if press.is_gentler and course.gentler else ""
    await practice.handler(interaction, course.game, level=Level.EASY.value, saved=code)


def _judged(interaction: Interaction, page: Page, words: str) -> Reply:
    """Find the objection to an answer, if any. Raises `Refusal` if the step offers no such answer."""
    step, entry = page.step, GAMES[page.lesson.game]
    reasons = {str(at): reason for at, reason in enumerate(step.answers.values())}
    if words in reasons:
        return Reply(objection=reasons[words])
    move = parse_move(f"{LEARNER} {words}")
    if step.uses_keypad and entry.is_legal(scene_at(entry.rules, page, person(interaction)).view, move):
        return Reply(objection=step.objection(entry.rules.listed(move).words), tapped=move)
    raise Refusal(TableReason.OLD_BUTTON)


async def _turn_to(interaction: Interaction, page: Page, reply: Reply) -> None:
    """Move the sender's bookmark to a step, and show it. A lesson is finished when its last step is seen."""
    key = page.lesson.key
    mark = Bookmark(key, page.at, frozenset([key] if page.is_last else []))
    await bookmarks.move(services(interaction).database, interaction.user.id, page.lesson.game, mark)
    await _show_step(interaction, page, reply)


async def _show_step(interaction: Interaction, page: Page, reply: Reply) -> None:
    entry = GAMES[page.lesson.game]
    scene = scene_at(entry.rules, page, person(interaction))
    lay_out = partial(step_screen, page, scene, entry.presenter, entry.options, reply)
    await show_panel(interaction, lay_out)


async def _show_course(interaction: Interaction, course: Course) -> None:
    mark = (await bookmarks.load(services(interaction).database, interaction.user.id)).get(course.game)
    finished, next_up = mark.finished if mark else (), where_to_go_on(course, mark)
    await show_panel(interaction, course_screen(game_titles()[course.game], _by_title(), finished, next_up))


def _page(press: buttons.ShowStep | buttons.AnswerStep) -> Page:
    if page := find_page(press.game, press.lesson, press.at):
        return page
    raise Refusal(TableReason.OLD_BUTTON)


def _course(game: str) -> Course:
    if game not in COURSES:
        raise Refusal(TableReason.OLD_BUTTON)
    return COURSES[game]


def _by_title() -> dict[str, Course]:
    return {title: COURSES[game] for game, title in game_titles().items() if game in COURSES}
