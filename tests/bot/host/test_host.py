import asyncio
from dataclasses import replace

import pytest

from bot.games import GAMES
from bot.host.front_end import NoFrontEnd
from bot.host.host import Host
from bot.moderation import Actor, Moderation
from bot.policy import IDLE_SECONDS
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Level, Person, Place, Terms
from storage.tables.journal import Journal
from tests.support.clock import StillClock, seeds

TERMS = Terms("zhuoji", {}, 1, "normal")


def person(number):
    return Person(number, f"P{number}", "en-US")


def place(channel):
    return Place(1, channel, "en-US")


class Venue(NoFrontEnd):
    def __init__(self, database, games=GAMES, new_seed=None):
        self.clock, self.updates = StillClock(), []
        self.host = Host(games, Journal(database, "test"), self.clock, new_seed or seeds())
        self.host.attach(self)

    def publish(self, update):
        self.updates.append(update)

    async def start(self, people, channel=1):
        table_id = await self.host.lobbies.open(place(channel), TERMS, person(people[0]))
        for number in people[1:]:
            await self.host.seating.join(table_id, person(number))
        for _ in range(4 - len(people)):
            await self.host.lobbies.add_computer(table_id, Actor(people[0]))
        await self.host.lobbies.start(table_id, Actor(people[0]))
        return table_id


def reasons(results):
    return [result.reason if isinstance(result, Refusal) else None for result in results]


async def test_racing_for_a_channel_or_a_second_seat_has_one_winner(database):
    host = Venue(database).host
    opened = await asyncio.gather(
        *(host.lobbies.open(place(1), TERMS, person(n)) for n in (1, 2)), return_exceptions=True
    )
    assert reasons(opened) == [None, TableReason.CHANNEL_BUSY]
    tables = [opened[0], await host.lobbies.open(place(2), TERMS, person(2))]
    joined = await asyncio.gather(
        *(host.seating.join(table, person(3)) for table in tables), return_exceptions=True
    )
    assert reasons(joined) == [None, TableReason.SEATED_ELSEWHERE]


@pytest.mark.parametrize("yields", [0, 1, 2, 3])
async def test_a_click_against_its_own_timeout_moves_once(database, yields):
    venue = Venue(database)
    table_id = await venue.start([1, 2, 3, 4])
    user, scene = next(item for item in venue.updates[-1].private.items() if item[1].is_asked)
    timeout = asyncio.create_task(venue.clock.tick())
    for _ in range(yields):
        await asyncio.sleep(0)
    click = venue.host.play.move(table_id, user, scene.prompt, scene.view.mine.legal[0])
    refused = reasons(await asyncio.gather(click, timeout, return_exceptions=True))[0]
    assert await database.read("SELECT count(*) FROM moves") == [(1,)]
    assert await database.read("SELECT count(*) FROM seats WHERE presence = 'timed out'") == [
        (int(refused is TableReason.OLD_PROMPT),)
    ]


async def test_a_host_restored_after_any_move_shows_the_same_scenes(database):
    venue = Venue(database)
    await venue.start([1, 2])
    while (last := venue.updates[-1]).public.is_open:
        restored = Venue(database)
        await restored.host.restore()
        restored.host.start_clocks()
        for user, scene in last.private.items():
            # A restart starts the turn's own clock again, even if the time bank was running.
            again = restored.updates[0].private[user]
            assert again.countdown.seconds == (45 if scene.countdown.is_bank else scene.countdown.seconds)
            assert again == scene._replace(phase=replace(scene.phase, countdown=again.countdown))
        await venue.clock.tick()
    assert len(venue.updates) > 20


@pytest.mark.logs_errors
async def test_a_table_that_cannot_be_restored_does_not_stop_the_others(database):
    venue = Venue(database)
    broken, sound = await venue.start([1]), await venue.start([2], channel=2)
    await database.write(("UPDATE hands SET setup = '{}' WHERE table_id = ?", (broken,)))
    host = Venue(database).host
    await host.restore()
    assert (host.tables.table_of(1), host.tables.table_of(2)) == (None, sound)
    assert await host.lobbies.open(place(1), TERMS, person(1)) != broken


@pytest.mark.logs_errors
async def test_a_computer_player_that_fails_falls_back_on_autoplay(database):
    venue = Venue(
        database, {"zhuoji": GAMES["zhuoji"]._replace(players=dict.fromkeys(Level, lambda view: 1 / 0))}
    )
    await venue.start([1])
    while venue.clock.next_due():
        await venue.clock.tick()
    assert venue.updates[-1].public.outcome


@pytest.mark.parametrize("level", Level)
async def test_a_computer_seat_keeps_its_level_through_a_restart(database, level):
    asked = []
    entry = GAMES["zhuoji"]
    players = {
        each: lambda view, each=each: asked.append(each) or entry.rules.autoplay(view) for each in Level
    }
    games = {"zhuoji": entry._replace(players=players)}
    await Venue(database, games).host.lobbies.open_alone(place(1), TERMS, person(1), level)
    venue = Venue(database, games)
    await venue.host.restore()
    venue.host.start_clocks()
    while len(asked) < 3:
        await venue.clock.tick()
    assert set(asked) == {level}


async def test_computers_keep_their_level_when_many_tables_need_them(database):
    asked = []
    entry = GAMES["jiaoer"]
    players = {
        each: lambda view, each=each: asked.append(each) or entry.rules.autoplay(view) for each in Level
    }
    venue = Venue(database, {"jiaoer": entry._replace(players=players)})
    for number in range(1, 30):
        await venue.host.lobbies.open_alone(
            place(number), TERMS._replace(game="jiaoer"), person(number), Level.HARD
        )
    assert len(asked) > 29
    assert set(asked) == {Level.HARD}


@pytest.mark.logs_errors
async def test_a_table_whose_clock_meets_a_fault_is_set_aside_with_its_hands_kept(database):
    seeds = iter([bytes(32)] * 2)
    venue = Venue(database, new_seed=lambda: next(seeds))
    table_id = await venue.host.lobbies.open_alone(place(1), TERMS._replace(hands=2), person(1))
    await venue.host.play.set_auto(table_id, 1, True)
    while venue.clock.next_due():
        await venue.clock.tick()
    assert await database.read("SELECT status, closed_for FROM tables") == [("closed", "damaged")]
    assert await database.read("SELECT count(*) FROM ledger") == [(4,)]


@pytest.mark.parametrize("yields", [0, 1, 2, 3])
async def test_a_pause_against_a_timeout_leaves_no_clock_running(database, yields):
    venue = Venue(database)
    table_id = await venue.start([1, 2, 3, 4])
    timeout = asyncio.create_task(venue.clock.tick())
    for _ in range(yields):
        await asyncio.sleep(0)
    await asyncio.gather(venue.host.moderating.moderate(table_id, Actor(1), Moderation.PAUSE), timeout)
    made = await database.read("SELECT count(*) FROM moves")
    await venue.clock.advance(IDLE_SECONDS - 1)
    assert await database.read("SELECT count(*) FROM moves") == made <= [(1,)]


async def test_a_double_start_deals_once_and_a_double_end_pays_once(database):
    host = Venue(database).host
    table_id = await host.lobbies.open(place(1), TERMS, person(1))
    for _ in range(3):
        await host.lobbies.add_computer(table_id, Actor(1))
    for act, second in (
        (host.lobbies.start, TableReason.ALREADY_STARTED),
        (host.moderating.end, TableReason.TABLE_CLOSED),
    ):
        twice = await asyncio.gather(act(table_id, Actor(1)), act(table_id, Actor(1)), return_exceptions=True)
        assert reasons(twice) == [None, second]
    assert await database.read("SELECT count(DISTINCT hand_id), count(*) FROM ledger") == [(1, 4)]
