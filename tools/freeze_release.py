"""Save this release's sample database, records, buttons and public surface, for later versions' tests.

A release is made like this:

1. Set the version in pyproject.toml, and give it its heading in CHANGELOG.md.
2. Add anything new that it stores to the sample here, and a test of that to tests/storage/test_releases.py.
3. Run `python -m tools.freeze_release`, and then the tests.
4. Commit the four new files in tests/frozen. They are never made again, and its migrations are never edited.

    VERSION.sqlite          a database with a hand of each game in progress, and something of each feature
    VERSION.records.jsonl   its finished hands, as `paizhuo export` prints them
    VERSION.buttons.txt     the ids of the buttons that those hands in progress show
    VERSION.surface.txt     its commands, options, settings and metrics: see tools/surface.py

Every later version must open that database, play on with those buttons, replay those records, and still offer
that surface. `0.2.0.terminal.sqlite3` is that release's database with a terminal match in progress.
"""

import asyncio
import itertools
import json
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from simcord.components import walk_components

from bot.chat.render import render_scene
from bot.clock.clock import SteppedClock
from bot.club.planned import steps as plan_steps
from bot.daily import calendar
from bot.daily.play import DailyPlay
from bot.games import GAMES
from bot.host.host import Host
from bot.moderation import Actor
from bot.present.table.display import Display
from bot.scorepad import course
from bot.scorepad.questions import Question
from bot.simulation.invariants import seed_for
from storage import members
from storage.backups.copying import back_up
from storage.club import events, queues
from storage.club.models import Entrant, Event, Programme, Queue, Stage, Waiter
from storage.daily import posts
from storage.daily.models import DayKey, Post
from storage.database import Database
from storage.evenings import entries
from storage.evenings.models import GUEST, Asker, Member, Player, Total
from storage.models import HouseRules, Level, Owner, Person, Place, Preferences, Terms
from storage.planned import plans
from storage.planned.models import PlannedTable
from storage.scorepads import pads
from storage.scorepads.models import Pad, PadHand
from storage.scores import ledger, ratings
from storage.settings import bookmarks, named_rules, preferences, servers
from storage.settings.models import Bookmark
from storage.tables.journal import Journal
from storage.tables.records import finished_records
from tools.surface import surface

FOLDER = Path(__file__).parent.parent / "tests" / "frozen"
GUILD, CLUB = 1000, 1001  # the second server has what 0.1.0 did not store
MEMBERS = range(11, 15)  # of the club
HOME = 1002  # has what 0.2.0 did not store. Its people are these:
ENTRANTS, FAMILY = range(21, 29), range(31, 35)
INVITER, INVITED, ON_CALL = 41, 42, 43
ZONE = "America/Toronto"  # of the family's first member
GRANNY = Player(GUEST, "奶奶", "奶奶")
BOOKMARK = Bookmark("ready", 1, frozenset(["discard"]))
MOVES_IN = 12  # of the hands that are left in progress


def person(user_id: int) -> Person:
    return Person(user_id, f"玩家{user_id}", "zh-CN")


async def seat(host: Host, place: Place, terms: Terms, users: Sequence[int]) -> str:
    first, *others = map(person, users)
    table_id = await host.lobbies.open(place, terms, first)
    for other in others:
        await host.seating.join(table_id, other)
    await host.lobbies.start(table_id, Actor(first.id))
    return table_id


async def play(host: Host, table_id: str, users: Sequence[int], moves: int = 1000) -> None:
    """So many moves, or to the end of the hand."""
    for _ in range(moves):
        if host.tables.table_of(users[0]) != table_id or host.tables.scene(table_id).outcome:
            return
        user, scene = next(
            (user, scene) for user in users if (scene := host.tables.scene(table_id, user)).is_asked
        )
        assert scene.prompt
        await host.play.move(table_id, user, scene.prompt, GAMES[scene.terms.game].computer(scene.view))


async def fill(database: Database, host: Host) -> None:
    """For each game a match in a closed season, a match since, a voided one, and a hand in progress."""
    await servers.change(
        database,
        GUILD,
        lambda server: server._replace(language="zh-CN", timezone="Asia/Shanghai"),
        time.time(),
    )
    await preferences.save(database, 1, Preferences(language="zh-TW", confirm=True))
    for stage in ("old", "new", "void", "live"):
        for index, game in enumerate(GAMES):
            users, place = range(4 * index + 1, 4 * index + 5), Place(GUILD, 2000 + index, "zh-CN")
            table_id = await seat(host, place, Terms(game, {}, 1, "normal"), users)
            await play(host, table_id, users, *[MOVES_IN] * (stage == "live"))
            if stage == "void":
                await ledger.void(database, GUILD, (table_id, "1"), person(1), "断线", time.time())
        if stage == "old":
            await servers.close_season(database, GUILD, 1, time.time())
    await ratings.catch_up(database)


async def fill_club(database: Database, host: Host) -> None:
    """An adjourned match, saved house rules, a recorded evening, an event to come and a queue."""
    place, terms, now = Place(CLUB, 2100, "zh-CN"), Terms("zhuoji", {"wild": True}, 2, "normal"), time.time()
    first, second, *_ = people = list(map(person, MEMBERS))
    table_id = await seat(host, place, terms, MEMBERS)
    for user in MEMBERS:
        await host.adjourning.adjourn(table_id, user)
    await play(host, table_id, MEMBERS)
    rules = HouseRules(terms.game, terms.options)
    await named_rules.add(database, Owner(guild_id=CLUB), "我家", rules, key=str)
    totals = [Total(first.id, first.name, 5), Total(second.id, second.name, -5)]
    evening = await entries.enter(database, Asker(CLUB, first, now), place, totals)
    await entries.confirm(database, Asker(CLUB, second, now), evening.id)
    start = now + 86400
    programme = Programme("周赛", terms, 4, 3, 40, True, True, "Asia/Shanghai", start)
    event = Event("frozen", place, first.id, programme, start, start, entrants=tuple(map(Entrant, people)))
    queue = Queue("frozen", place, "jiaoer", {}, 4, (Waiter(first, now + 3600),))
    await database.write(*events.statements(None, event), *queues.statements(queue))


async def fill_event(database: Database, host: Host) -> None:
    """An event in the first of its two rounds: one table has finished, and the other is in mid-hand."""
    place, terms, now = Place(HOME, 2200, "zh-CN"), Terms("jiaoer", {}, 1, "normal"), time.time()
    draw = (tuple(ENTRANTS[:4]), tuple(ENTRANTS[4:]))
    event = Event(
        "midway", place, ENTRANTS[0], Programme("月赛", terms, 4, 2, 40, False, False, "", now), now, now
    )
    entrants = tuple(Entrant(person(user), checked_in=0) for user in ENTRANTS)
    event = event._replace(stage=Stage.PLAYING, entrants=entrants, draws=(draw,), ends_at=now + 2400)
    await database.write(*events.statements(None, event))
    for number, (users, moves) in enumerate(zip(draw, (1000, MOVES_IN), strict=True), start=1):
        thread, people = place._replace(channel_id=place.channel_id + number), list(map(person, users))
        await host.lobbies.open_hostless(thread, terms, event.origin(number), people, Level.HARD)
        table_id = host.tables.table_in(thread.channel_id) or ""
        for each in people:
            await host.seating.join(table_id, each)
        await play(host, table_id, users, moves)
    await ratings.catch_up(database)


async def play_daily(daily: DailyPlay, host: Host, key: DayKey, user: int, moves: int = 1000) -> None:
    """So many moves of a person's daily deals, or to the end of their last."""
    while moves and (sitting := await daily.sit(key, person(user))):
        async with daily.picked_up(sitting, user) as look:
            while moves and (scene := look()).is_open:
                assert scene.prompt
                await host.play.move(
                    sitting.table_id, user, scene.prompt, GAMES[key.game].computer(scene.view)
                )
                moves -= 1


async def fill_daily(daily: DailyPlay, database: Database, host: Host) -> None:
    """A day that one person has finished, and that another has put down in mid-hand."""
    key = DayKey(HOME, "zhuoji", (await calendar.today(database, HOME, time.time())).date)
    await play_daily(daily, host, key, FAMILY[0])
    await play_daily(daily, host, key, FAMILY[1], moves=2)
    await posts.save(database, Post(Place(HOME, 2300, "zh-CN"), key.game, key.date))


async def fill_home(database: Database, host: Host) -> None:
    """A weekly table, an invitation, someone on call, a guest's evening and scorepad, and a bookmark."""
    place, now = Place(HOME, 2300, "zh-CN"), time.time()
    first, second, *others = map(person, FAMILY)
    await preferences.save(database, first.id, Preferences(timezone=ZONE))
    await bookmarks.move(database, first.id, "zhuoji", BOOKMARK)

    terms = Terms("zhuoji", GAMES["zhuoji"].rules.rooms["three"], 1, "normal")
    plan = plan_steps.proposed(PlannedTable("", place, first, terms, 3, True), now + 86400, ZONE, now)
    plan = plan._replace(id="weekly")
    await database.write(*plans.statements(None, plan), members.save_statement(HOME, first))
    for each in (second, *others):  # of whom the last is a reserve
        before, plan = plan, plan_steps.joined(plan, each)
        await database.write(*plans.statements(before, plan))

    table_id = await host.lobbies.open(place._replace(channel_id=2400), terms, person(INVITER))
    await host.lobbies.invite(table_id, Actor(INVITER), [person(INVITED)])
    waiter = Waiter(person(ON_CALL), now + 3600, is_on_call=True)
    await database.write(*queues.statements(Queue("called", place, "zhuoji", {}, 4, (waiter,))))

    asker, oneself = Asker(HOME, first, now), Player(first.id, first.name)
    evening = await entries.enter(database, asker, place, [oneself.scoring(-7), GRANNY.scoring(7)])
    await entries.confirm(database, asker._replace(person=second), evening.id)
    rules = HouseRules("zhuoji", GAMES["zhuoji"].rules.rooms["two"])
    pad = await pads.open_pad(
        database, asker, Pad(1, place, rules, (oneself, GRANNY), first.id, now, said_dealer=0)
    )
    for _ in range(2):
        await pads.change(database, asker, pad.id, with_first_choices)


def with_first_choices(pad: Pad) -> Pad:
    """Enter a hand on a scorepad by taking the first answer that each question allows."""
    scorer, slot, answers = course.SCORERS[pad.rules.game], course.coming(pad), ""
    setting = course.setting_for(pad, slot, pad.dealer or 0, weekday=1)
    while isinstance(step := scorer.follow(setting, answers), Question):
        answers += step.mark(step.choices[0])
    keeper = Member(pad.players[0].user_id, pad.players[0].name)
    hand = PadHand(0, keeper, pad.changed_at, facts=scorer.write(step.facts), answers=answers[:-1])
    return course.with_hand(pad, slot, hand._replace(dealer=pad.dealer or 0))


def buttons(host: Host) -> Iterator[str]:
    """Yield a user and a button's id, for each button that the hands in progress show them."""
    for user in range(1, 4 * len(GAMES) + 1):
        table_id = host.tables.table_of(user) or ""
        for scene in (host.tables.scene(table_id), host.tables.scene(table_id, user)):
            rendering = render_scene(scene, {}, Display(has_pictures=True))
            for each in walk_components(rendering.views.build(rendering.screen.groups).to_components()):
                if "label" in each and not each.get("disabled"):
                    yield f"{user} {each['custom_id']}"


def frozen(suffix: str) -> Path:
    project = tomllib.loads((FOLDER.parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
    return FOLDER / f"{project['version']}.{suffix}"


def save(suffix: str, lines: Iterable[str]) -> None:
    frozen(suffix).write_text("".join(f"{line}\n" for line in lines), "utf-8")


async def main() -> None:
    if frozen("sqlite").exists():
        sys.exit(f"{frozen('sqlite')} exists. Raise the version in pyproject.toml.")
    numbers = itertools.count()

    def new_seed() -> bytes:
        return seed_for(0, next(numbers))

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "paizhuo.db"
        database = await Database.open(path)
        try:
            journal = Journal(database, "discord")
            clock = SteppedClock()
            host = Host(GAMES, journal, clock, new_seed)
            await fill_club(database, host)
            await fill(database, host)
            await fill_event(database, host)
            await fill_daily(DailyPlay(host, database, clock, new_seed), database, host)
            await fill_home(database, host)
            records = [json.dumps(each) for each in finished_records(path)]
        finally:
            await database.close()
        back_up(path, frozen("sqlite"))
    save("records.jsonl", records)
    save("buttons.txt", buttons(host))
    save("surface.txt", sorted(surface()))


if __name__ == "__main__":
    asyncio.run(main())
