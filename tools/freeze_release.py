"""Save this release's sample database, records, buttons and public surface, for later versions' tests.

python -m tools.freeze_release
"""

import asyncio
import itertools
import json
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path

from simcord.components import walk_components

from bot.chat.render import render_scene
from bot.clock.clock import SteppedClock
from bot.games import GAMES
from bot.host.host import Host
from bot.moderation import Actor
from bot.present.table.display import Display
from bot.simulation.invariants import seed_for
from storage.backups.copying import back_up
from storage.club import events, queues
from storage.club.models import Entrant, Event, Programme, Queue, Waiter
from storage.database import Database
from storage.evenings import entries
from storage.evenings.models import Asker, Total
from storage.models import HouseRules, Owner, Person, Place, Preferences, Terms
from storage.scores import ledger, ratings
from storage.settings import named_rules, preferences, servers
from storage.tables.journal import Journal
from storage.tables.records import finished_records
from tools.surface import surface

FOLDER = Path(__file__).parent.parent / "tests" / "frozen"
GUILD, CLUB = 1000, 1001  # the second server has what 0.1.0 did not store
MEMBERS = range(11, 15)  # of the club
MOVES_IN = 12  # of the hands that are left in progress


def person(user_id: int) -> Person:
    return Person(user_id, f"玩家{user_id}", "zh-CN")


async def seat(host: Host, place: Place, terms: Terms, users: range) -> str:
    first, *others = map(person, users)
    table_id = await host.lobbies.open(place, terms, first)
    for other in others:
        await host.seating.join(table_id, other)
    await host.lobbies.start(table_id, Actor(first.id))
    return table_id


async def play(host: Host, table_id: str, users: range, moves: int = 1000) -> None:
    """So many moves, or to the end of a match of one hand."""
    for _ in range(moves):
        if host.tables.table_of(users[0]) != table_id:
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
    return FOLDER / f"{version('paizhuo')}.{suffix}"


def save(suffix: str, lines: Iterable[str]) -> None:
    frozen(suffix).write_text("".join(f"{line}\n" for line in lines), "utf-8")


async def main() -> None:
    if frozen("sqlite").exists():
        sys.exit(f"{frozen('sqlite')} exists. Raise the version in pyproject.toml, and install again.")
    numbers = itertools.count()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "paizhuo.db"
        database = await Database.open(path)
        try:
            journal = Journal(database, "discord")
            host = Host(GAMES, journal, SteppedClock(), lambda: seed_for(0, next(numbers)))
            await fill_club(database, host)
            await fill(database, host)
            records = [json.dumps(each) for each in finished_records(path)]
        finally:
            await database.close()
        back_up(path, frozen("sqlite"))
    save("records.jsonl", records)
    save("buttons.txt", buttons(host))
    save("surface.txt", sorted(surface()))


if __name__ == "__main__":
    asyncio.run(main())
