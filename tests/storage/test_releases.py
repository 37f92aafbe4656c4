"""What each release stored and sent, as `tests/frozen` holds it, goes on working."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.games import GAMES
from bot.host.host import Host
from bot.present.table.buttons import Play
from bot.replays import replayed, verified
from storage.club import events, queues
from storage.database import Database
from storage.scores.models import Period
from storage.settings import named_rules
from storage.tables.journal import Journal
from storage.tables.records import finished_records
from tests.support.clock import StillClock
from tests.support.messages import payload_in
from tests.support.scores import board
from tools.freeze_release import CLUB, FOLDER, GUILD, MEMBERS, MOVES_IN, play

RELEASES = sorted(path.stem for path in FOLDER.glob("*.sqlite"))


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
async def database(release, tmp_path):
    shutil.copy(FOLDER / f"{release}.sqlite", tmp_path / "db")
    database = await Database.open(tmp_path / "db")
    yield database
    await database.close()


@pytest.fixture
async def host(database, release):
    with closing(
        sqlite3.connect(f"{(FOLDER / f'{release}.sqlite').as_uri()}?immutable=1", uri=True)
    ) as frozen:
        ((released_at,),) = frozen.execute("SELECT max(finished_at) FROM hands")
    host = Host(GAMES, Journal(database, "discord"), StillClock(released_at))
    await host.restore()
    return host


def lines_of(release, suffix):
    return (FOLDER / f"{release}.{suffix}").read_text("utf-8").splitlines()


async def test_its_hands_play_on(database, host, release):
    for game, users in (("zhuoji", range(1, 5)), ("jiaoer", range(5, 9))):
        table_id = host.tables.table_of(users[0])
        assert len((await Journal(database, "discord").load(table_id)).hand.moves) == MOVES_IN
        await play(host, table_id, users)
        lines = (await board(database, guild_id=GUILD, game=game, period=Period.ALL)).lines
        assert [(line.hands, line.rating.matches) for line in lines] == [(3, 3)] * 4
    are_sound = [verified(replayed(each)).is_sound for each in finished_records(database.path)]
    assert are_sound == [True] * (len(lines_of(release, "records.jsonl")) + 2)


async def test_its_records_verify_and_are_exported_unchanged(database, release):
    records = list(map(json.loads, lines_of(release, "records.jsonl")))
    assert all(verified(replayed(each)).is_sound for each in records)
    assert list(finished_records(database.path)) == records


async def test_its_buttons_are_understood_and_those_of_moves_still_make_them(host, release):
    last = {}
    for user, custom_id in (line.split(" ", 1) for line in lines_of(release, "buttons.txt")):
        click = payload_in(custom_id)
        assert click or (release, custom_id[-5:]) == ("0.1.0", ":skip")
        if isinstance(click, Play):
            scene = host.tables.scene(click.table_id, int(user))
            assert GAMES[scene.terms.game].is_legal(scene.view, click.move)
            last[click.table_id] = int(user), click
    assert len(last) == len(GAMES)
    for user, click in last.values():
        await host.play.move(click.table_id, user, click.prompt, click.move)
        assert host.tables.scene(click.table_id, user).prompt != click.prompt


@pytest.mark.parametrize("release", RELEASES[1:])
async def test_its_club_is_whole(database, host):
    (adjourned,) = host.adjourning.adjourned_of(MEMBERS[0], CLUB)
    for user in MEMBERS:
        await host.adjourning.take_up(adjourned.table_id, user, 99, ())
    assert host.tables.scene(host.tables.table_in(99)).hand == 2
    assert [each.name for each in await named_rules.available(database, 1, CLUB)] == ["我家"]
    assert [each.person.id for each in (await events.load(database, "frozen")).entrants] == list(MEMBERS)
    assert [queue.has(MEMBERS[0]) for queue in await queues.load(database)] == [True]
    assert await database.read("SELECT confirmed_by FROM evenings") == [(MEMBERS[1],)]
