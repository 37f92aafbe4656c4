"""A crowded planned table, a server's full list of them, and the questions about a start."""

from zoneinfo import ZoneInfo

from bot.clock.clock import DAY
from bot.club_scene import MOST_PLANS, MOST_RESERVES, PlanScene
from bot.games import game_titles, game_words
from bot.present.planned.card import plan_screen
from bot.present.planned.pages import call_off_question, move_question, plans_screen, proposal_question
from bot.present.times import suggestions
from bot.present.times.questions import start_question, zone_question
from storage.models import Person, Place, Terms
from storage.planned.models import Attendee, PlannedTable
from tools.sample_pages import LONG_NAMES, Pages

_START, _ZONE = 1_800_100_800, "America/Argentina/Buenos_Aires"


def pages(has_pictures: bool) -> Pages:
    names = (LONG_NAMES * 2)[: 4 + MOST_RESERVES]
    people = [Person(number, name, "en") for number, name in enumerate(names, 1)]
    terms, times = Terms("zhuoji", {}, 16, "relaxed"), (_START, _START, _START + 8 * DAY)
    plan = PlannedTable("sample", Place(1, 1, "en"), people[1], terms, 4, True, _ZONE, *times)
    plan, words = plan._replace(attendees=tuple(map(Attendee, people))), game_words("zhuoji", {})
    yield "planned table", plan_screen(PlanScene(plan), words)
    yield (
        "planned tables",
        plans_screen([plan._replace(id=f"p{each}") for each in range(MOST_PLANS)], game_titles(), reader=1),
    )
    yield "planning question", proposal_question(plan, words)
    yield "planning question", move_question(plan, _START + 15 * DAY, _ZONE)
    yield "planning question", call_off_question(plan)
    starts = suggestions.understood("Sat 8", _START, ZoneInfo(_ZONE), None)
    yield "time question", start_question(1, "W" * 40, starts, _ZONE)
    yield "time question", zone_question(1, _START)
