"""A crowded event, from its announcement to its podium. Its scores are made up."""

from random import Random

from bot.club.events import course, entries
from bot.club.events.standings import scene_of
from bot.club_scene import CHECK_IN_SECONDS, MOST_ENTRANTS
from bot.games import game_words
from bot.present.club.event import event_screen
from bot.present.club.event_pages import creation_question, list_screen
from bot.present.club.watching import tables_screen
from bot.present.screen import Screen
from storage.club.models import Event, EventTable, Programme, Progress, SeatScore, Stage
from storage.models import Person, Place, Terms
from tools.sample_pages import Pages
from tools.sample_scenes import NOW

_NAMES = ("{}号楼最爱打麻将的二姨妈和她的朋友", "Wolfgang {} Maximilian Wembley", "阿明{}")
_PROGRAMME = Programme(
    name="贵阳同乡会二〇二七年新春捉鸡麻将大奖赛",
    terms=Terms("zhuoji", {}, 4, "normal"),
    seats=4,
    rounds=2,
    minutes=58,
    has_final=True,
    is_weekly=True,
    timezone="Asia/Shanghai",
    first_at=NOW + CHECK_IN_SECONDS,
)


def pages(has_pictures: bool) -> Pages:
    yield from event_screens().items()


def event_screens() -> dict[str, Screen]:
    """Return the main screens of a full event, from its announcement to its podium."""
    words, dice = game_words(_PROGRAMME.terms.game, _PROGRAMME.terms.options), Random(0)
    event = course.planned(Place(1, 1, "en"), 1, _PROGRAMME, NOW)
    progress: Progress = {}
    screens = {"question": creation_question(event, words)}
    for stage in (Stage.SIGN_UP, Stage.CHECK_IN):
        event = event._replace(stage=stage)
        for user_id in range(1, MOST_ENTRANTS + 1):
            event = entries.enter(event, Person(user_id, _NAMES[user_id % len(_NAMES)].format(user_id), "en"))
        screens[stage] = event_screen(scene_of(event, progress), words)
    while (
        event := course.advanced(event, progress, event.starts_at, dice, has_given_up=False)
    ).stage is Stage.PLAYING:
        tables = _tables(event, dice)
        screens[f"round {event.round}"] = event_screen(scene_of(event, progress | tables), words)
        screens[f"tables of round {event.round}"] = tables_screen(scene_of(event, progress | tables), 1)
        progress |= {key: table._replace(is_closed=True) for key, table in tables.items()}
    scene = scene_of(event, progress)
    last = scene.standings[-1].person.id
    return screens | {"podium": event_screen(scene, words), "standings": list_screen(scene, 0, last)}


def _tables(event: Event, dice: Random) -> Progress:
    """Return the latest round's tables, in their last hand."""
    hands = _PROGRAMME.terms.hands

    def table(number: int, users: tuple[int, ...]) -> EventTable:
        points = [dice.randint(-60, 60) for _ in users[1:]]
        scores = (SeatScore(each, hands, int(each > 0), False, False) for each in (-sum(points), *points))
        return EventTable(
            str(number), number, hands, hands, False, None, dict(zip(users, scores, strict=True))
        )

    return {(event.round, number): table(number, users) for number, users in enumerate(event.draws[-1], 1)}
