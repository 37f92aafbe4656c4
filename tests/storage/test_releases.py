"""What each release stored and sent, as `tests/frozen` holds it, goes on working."""

import itertools
import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from bot.clock.clock import DAY
from bot.club.calls import Calls
from bot.club.context import ClubContext
from bot.club.events.entries import enter
from bot.club.events.runners import Events
from bot.club.planned.runners import PlannedTables
from bot.club.planned.steps import left
from bot.club.queues import Queues
from bot.daily.play import DailyPlay
from bot.daily.results import DailyResults
from bot.games import GAMES
from bot.host.host import Host
from bot.lessons.courses import COURSES, where_to_go_on
from bot.moderation import Actor
from bot.present.table.buttons import Play
from bot.replays import replayed, verified
from bot.scorepad.course import SCORERS, facts_of
from storage.club import events
from storage.club.models import Stage
from storage.daily import posts
from storage.daily.models import DayKey
from storage.database import Database
from storage.evenings import entries, guests
from storage.evenings.leaderboard import leaders
from storage.evenings.models import Asker
from storage.planned import plans
from storage.scorepads import pads
from storage.scores.models import Period, Ranking
from storage.settings import bookmarks, named_rules, preferences
from storage.tables.journal import Journal
from storage.tables.models import invitations_of
from storage.tables.records import finished_records
from tests.support.clock import StillClock, seeds
from tests.support.messages import payload_in
from tests.support.scores import board
from tools.freeze_release import (
    BOOKMARK,
    CLUB,
    ENTRANTS,
    FAMILY,
    FOLDER,
    GRANNY,
    GUILD,
    HOME,
    INVITED,
    INVITER,
    MEMBERS,
    MOVES_IN,
    ON_CALL,
    ZONE,
    person,
    play,
    play_daily,
    with_first_choices,
)

RELEASES = sorted(path.stem for path in FOLDER.glob("*.sqlite"))


def numbers_of(release):
    return [int(each) for each in release.split(".")[:3]]


def since(first):
    """Run a test on the releases that stored what it is about."""
    return pytest.mark.parametrize(
        "release", [each for each in RELEASES if numbers_of(each) >= numbers_of(first)]
    )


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
async def clock(release):
    """It stands at the time of the freezing."""
    with closing(
        sqlite3.connect(f"{(FOLDER / f'{release}.sqlite').as_uri()}?immutable=1", uri=True)
    ) as frozen:
        ((released_at,),) = frozen.execute("SELECT max(finished_at) FROM hands")
    clock = StillClock(released_at)
    clock.hear_true_time()
    return clock


@pytest.fixture
async def host(database, clock):
    host = Host(GAMES, Journal(database, "discord"), clock, seeds(), dice=Random(0))
    await host.restore()
    yield host
    await clock.stop()


@pytest.fixture
def club(host, database, clock):
    return ClubContext(host, database, clock, Clubhouse(), Random(0))


class Clubhouse:
    """A front end that has a new channel for each table, since the frozen servers are on no Discord."""

    def __init__(self):
        self._channels, self._calls = itertools.count(9000), set()

    def _show_nothing(self, *_):
        pass

    show_event = show_plan = show_queue = tell_lapsed = tell_dropped = tell_last_tables = _show_nothing

    async def former_members(self, place, users):
        return set()

    async def _new_channel(self, stored, *_, **__):
        return stored.place._replace(channel_id=next(self._channels))

    place_for_event = place_for_plan = place_for_queue = _new_channel

    async def can_view(self, place, user_id):
        return True

    def show_calls(self, calls):
        self._calls = {(each.lobby.table_id, each.person.id) for each in calls}

    def standing_calls(self):
        return self._calls


async def started(part, host):
    await part.restore()
    host.start_clocks()
    return part


async def go_to(clock, moment):
    await clock.idle()
    await clock.advance(moment - clock.now(), clock.idle)


async def play_out(host, clock, users):
    """Have people take every seat that they are called to, and play until none of them has one."""
    for _ in range(100):
        await clock.idle()
        if not any(host.tables.awaited_at(user) or host.tables.table_of(user) for user in users):
            return
        for user in users:
            if table_id := host.tables.awaited_at(user):
                await host.seating.join(table_id, person(user))
        for table_id in sorted({host.tables.table_of(user) for user in users} - {None}):
            seated = [user for user in users if host.tables.table_of(user) == table_id]
            if (scene := host.tables.scene(table_id)).outcome:
                for user in seated:
                    await host.play.ready(table_id, user, scene.hand)
            await play(host, table_id, seated)
    pytest.fail("The tables are stuck.")


async def hands_by_place(running, guild_id, event_id):
    """Return how many hands each person played before any final, in an event that has been played out."""
    event, standings, *_ = await running.scene(guild_id, event_id)
    assert (event.stage, event.stopped_for) == (Stage.FINISHED, None)
    assert [event.entrant(each.person.id).place for each in standings] == [each.place for each in standings]
    return [each.hands for each in standings]


async def evening_totals(database, guild_id, clock):
    (page,) = (await leaders(database, guild_id, Ranking(Period.ALL), 0, clock.now())).boards.values()
    return {line.name: line.points for line in page.lines}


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
    assert len(last) == 2  # a hand of each game
    for user, click in last.values():
        await host.play.move(click.table_id, user, click.prompt, click.move)
        assert host.tables.scene(click.table_id, user).prompt != click.prompt


@since("0.2.0")
async def test_its_saved_rules_are_kept(database):
    assert [each.name for each in await named_rules.available(database, 1, CLUB)] == ["我家"]


@since("0.2.0")
async def test_its_adjourned_match_is_played_to_its_end(database, host, clock):
    (adjourned,) = host.adjourning.adjourned_of(MEMBERS[0], CLUB)
    for user in MEMBERS:
        await host.adjourning.take_up(adjourned.table_id, user, 99, ())
    assert host.tables.scene(host.tables.table_in(99)).hand == 2
    await play_out(host, clock, MEMBERS)
    lines = (await board(database, guild_id=CLUB, period=Period.ALL)).lines
    assert [(line.hands, line.rating.matches) for line in lines] == [(2, 1)] * 4


@since("0.2.0")
async def test_its_event_is_played_to_the_podium_and_has_a_next_week(database, host, clock, club):
    running, event = await started(Events(club), host), await events.load(database, "frozen")
    assert [each.person.id for each in event.entrants] == list(MEMBERS)
    await go_to(clock, event.starts_at - 60)
    for user in MEMBERS:
        await running.change(CLUB, event.id, partial(enter, person=person(user)))
    await go_to(clock, event.starts_at)
    await play_out(host, clock, MEMBERS)
    assert await hands_by_place(running, CLUB, event.id) == [6] * 4
    assert [each.starts_at for each in running.in_server(CLUB)] == [pytest.approx(event.starts_at + 7 * DAY)]


@since("0.2.0")
async def test_its_queue_fills_and_deals(host, clock, club):
    queues = await started(Queues(club), host)
    queue = queues.waited_in_by(MEMBERS[0])
    for user in MEMBERS[1:]:
        await queues.join(queue.place, queue.game, queue.options, queue.seats, person(user))
    await clock.idle()
    table_id = host.tables.awaited_at(MEMBERS[0])
    for user in MEMBERS:
        await host.seating.join(table_id, person(user))
    assert (host.tables.scene(table_id).hand, queues.waited_in_by(MEMBERS[0])) == (1, None)


@since("0.2.0")
async def test_its_evening_counts_until_it_is_undone(database, clock):
    assert await evening_totals(database, CLUB, clock) == {"玩家11": 5, "玩家12": -5}
    asker = Asker(CLUB, person(MEMBERS[0]), clock.now())
    await entries.undo(database, asker, (await entries.undoable(database, asker)).id)
    assert await evening_totals(database, CLUB, clock) == {}


@since("0.3.0")
async def test_its_event_in_mid_round_is_played_to_the_podium(host, clock, club):
    running = await started(Events(club), host)
    assert [bool(host.tables.table_of(user)) for user in ENTRANTS] == [False] * 4 + [True] * 4
    await play_out(host, clock, ENTRANTS)
    assert await hands_by_place(running, HOME, "midway") == [2] * 8


@since("0.3.0")
async def test_its_daily_deal_keeps_its_score_and_is_picked_up_in_mid_hand(database, host, clock):
    (done, resting), post = FAMILY[:2], await posts.load(database, HOME)
    key, journal = DayKey(HOME, post.game, post.since), Journal(database, "discord")
    daily, results = DailyPlay(host, database, clock, seeds()), DailyResults(database, journal, clock)
    before = await results.day(key, done)
    assert ([each.user_id for each in before.standings], before.playing) == ([done], 1)
    sitting = await daily.sit(key, person(resting))
    assert sum(move.startswith("0 ") for move in (await journal.load(sitting.table_id)).hand.moves) >= 2
    await play_daily(daily, host, key, resting)
    after = await results.day(key, done)
    assert ({each.user_id for each in after.standings}, after.playing) == ({done, resting}, 0)
    assert after.own == before.own


@since("0.3.0")
async def test_its_weekly_table_opens_with_its_reserve_and_has_a_next_week(database, host, clock, club):
    running = await started(PlannedTables(club), host)
    plan = await running.change(HOME, "weekly", partial(left, user_id=FAMILY[1]))
    await go_to(clock, plan.starts_at)
    await play_out(host, clock, FAMILY)
    assert (await plans.load(database, plan.id)).was_played
    (next_week,) = running.in_server(HOME)
    assert [each.id for each in next_week.seated] == [FAMILY[0], *FAMILY[2:]]
    assert (next_week.timezone, round((next_week.starts_at - plan.starts_at) / DAY)) == (ZONE, 7)


@since("0.3.0")
async def test_its_lobby_seats_the_invited_and_calls_whoever_is_on_call(host, clock, club):
    queues, table_id = Queues(club), host.tables.table_of(INVITER)
    Calls(club, queues, club.front_end)
    await started(queues, host)
    assert [each.person.id for each in invitations_of(host.tables.scene(table_id).phase)] == [INVITED]
    await host.seating.join(table_id, person(INVITED))
    await clock.idle()
    assert club.front_end.standing_calls() == {(table_id, ON_CALL)}
    await host.seating.join(table_id, person(ON_CALL))
    await host.lobbies.start(table_id, Actor(INVITER))
    assert host.tables.scene(table_id).hand == 1


@since("0.3.0")
async def test_its_scorepad_goes_on_and_follows_its_guests_new_name(database, clock):
    asker = Asker(HOME, person(FAMILY[0]), clock.now())
    assert await evening_totals(database, HOME, clock) == {GRANNY.name: 7, "玩家31": -7}
    pad = await pads.find(database, 1)
    priced = [SCORERS[pad.rules.game].price(facts_of(pad, hand)).scores for hand in pad.hands]
    assert (len(priced), all(map(any, priced))) == (2, True)
    assert priced == [hand.points for hand in pad.hands]
    await guests.rename(database, asker, GRANNY, GRANNY._replace(name="外婆", guest_key="外婆"))
    pad = await pads.change(database, asker, pad.id, with_first_choices)
    _pad, evening = await pads.close(database, asker, pad.id, is_recorded=True)
    await entries.confirm(database, asker._replace(person=person(FAMILY[1])), evening.id)
    won = 7 + sum(points[1] for points in (*priced, pad.hands[2].points))
    assert await evening_totals(database, HOME, clock) == {"外婆": won, "玩家31": -won}


@since("0.3.0")
async def test_its_bookmark_leads_to_its_step_and_its_time_zone_is_kept(database):
    bookmark = (await bookmarks.load(database, FAMILY[0]))["zhuoji"]
    page = where_to_go_on(COURSES["zhuoji"], bookmark)
    assert (bookmark, page.lesson.key, page.at) == (BOOKMARK, BOOKMARK.lesson, BOOKMARK.step)
    assert (await preferences.load(database, FAMILY[0])).timezone == ZONE
