"""An event from its announcement to its podium, with each mishap that has a stated outcome."""

import csv
import io
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.reasons import ClubReason
from storage.club.models import Stage
from tests.support.club import Club
from tests.support.hosted import refused
from tests.support.messages import buttons_of, refusal, text_of

TWO = {"game": "zhuoji", "room": "two_two_suits"}  # the quickest to play


@pytest.fixture
def club(room):
    return Club(room)


def ledger_points(room, rounds):
    keys = " OR ".join(f"owner_key LIKE '% {each} %'" for each in rounds)
    return dict(
        room.sql(
            "SELECT name, sum(points) FROM ledger JOIN members USING (guild_id, user_id) JOIN hands ON"
            f" hands.id = hand_id JOIN tables ON tables.id = table_id WHERE {keys} GROUP BY name"
        )
    )


async def exported(club):
    file = (await club.room.slash(club.organiser, "event export")).response.attachments[0]
    return list(csv.DictReader(io.StringIO(club.room.env.backend.cdn.get(file.url).decode("utf-8-sig"))))


async def allow_threads(room, is_allowed):
    denied = discord.Permissions(create_public_threads=not is_allowed).value
    room.env.backend.set_overwrite(room.channel.id, Overwrite(room.guild.id, 0, 0, denied))
    await room.env.settle()


async def test_an_evening_runs_itself_through_restarts_and_its_standings_equal_the_ledger(club):
    room = club.room
    await club.announce(rounds=2, final=True, name="=Cup @everyone", **TWO)
    for person in club.people:
        await club.press(person, "Sign up")
    assert "4 signed up" in text_of(club.card)
    await club.wait(45 * 60)
    assert all(f"<@{each.id}>" in club.notice for each in club.people)
    assert "@everyone" not in club.notice
    for person in club.people:
        await club.press(person, "Check in")
    assert not club.notice
    await club.wait(15 * 60)
    for name in ("Round 1 of 2", "Round 2 of 2", "Final"):
        await room.restart()
        assert name in text_of(club.card)
        await club.get_ready()
        await room.restart()
        await club.play()
    assert len(room.channel.threads) == 5
    pairs = room.sql("SELECT min(user_id), max(user_id) FROM draws WHERE round < 3 GROUP BY round, number")
    assert len(set(pairs)) == 4
    rows, final = await exported(club), ledger_points(room, [3])
    assert {row["name"]: int(row["points"]) for row in rows} == ledger_points(room, [1, 2])
    assert {row["name"]: int(row["final"]) for row in rows[:2]} == final
    assert min(int(row["points"]) for row in rows[:2]) >= max(int(row["points"]) for row in rows[2:])
    winner = next(each for each in club.people if each.user.name == rows[0]["name"])
    assert final[winner.user.name] == max(final.values())
    await room.restart()
    (podium,) = [each for each in room.messages(room.channel) if each.embeds]
    assert f"## 👑 {winner.user.name}" in text_of(podium)
    file = (await room.click(winner, podium, "CSV")).followups[0].attachments[0]
    public = csv.DictReader(io.StringIO(room.env.backend.cdn.get(file.url).decode("utf-8-sig")))
    assert list(public) == [row | {"user": ""} for row in rows] != rows
    assert "**Events** 🥇×1" in text_of((await room.slash(winner, "stats")).response)
    assert "Rematch" not in buttons_of(room.card_in(room.channel.threads[-1]))


async def test_only_an_organiser_creates_one_and_only_once_after_seeing_the_time(club):
    room, guest = club.room, club.people[0]
    plan = {"name": "Cup", "game": "zhuoji", "start": "周六 20:00"}
    assert "Manage Events" in refusal(await room.slash(guest, "event create", **plan))
    await room.live_in(club.organiser, "Asia/Shanghai")
    question = (await room.slash(club.organiser, "event create", **plan)).response
    assert "**2027-01-16 20:00** in Asia/Shanghai" in text_of(question)
    assert not room.sql("SELECT * FROM events")
    announce = buttons_of(question)["Announce it"]
    await room.press(club.organiser, question, announce)
    assert "has lapsed" in refusal(await room.press(club.organiser, question, announce))
    for command, options in (
        ("cancel", {}),
        ("drop", {"player": guest}),
        ("add", {"player": guest}),
        ("export", {}),
    ):
        assert "Manage Events" in refusal(await room.slash(guest, f"event {command}", **options))
    far = plan | {"start": "2027-12-01 20:00"}
    assert "next 60 days" in refusal(await room.slash(club.organiser, "event create", **far))
    for _ in range(4):
        await club.announce()
    assert "5 events at once" in refusal(await room.slash(club.organiser, "event create", **plan))
    assert "several events" in refusal(await room.slash(club.organiser, "event cancel"))


async def test_a_no_show_is_replaced_unscored_and_left_out_until_they_check_in_again(club):
    room, (east, south, *_) = club.room, club.people
    await club.begin(rounds=2, **TWO)
    await club.get_ready(without=(east, south))
    await club.wait(180)
    assert f"<@{south.id}>" in club.notice
    await club.press(south, "Check in")
    assert re.findall(r"<@(\d+)>", club.notice) == [str(east.id)]
    await club.play()
    assert room.sql("SELECT count(*) FROM draws WHERE round = 2 AND user_id = ?", east.id) == [(0,)]
    await club.play_round()
    assert [name for name, _ in club.places()][2:] == ["South"]
    assert room.sql("SELECT count(*) FROM seats WHERE user_id = ?", east.id) == [(0,)]


async def test_a_leader_who_leaves_is_placed_below_those_who_stay(room):
    club = Club(room, 2)
    await club.begin(hands=2, **TWO)
    await club.get_ready()
    await club.play(hands=1)
    points = ledger_points(room, [1])
    leader = max(club.people, key=lambda each: points[each.user.name])
    assert points[leader.user.name] > 0
    await room.slash(leader, "table leave")
    await club.play()
    assert club.places()[-1] == (leader.user.name, 2)
    assert "missed 1" in text_of(club.card)


async def test_an_events_table_has_no_host(club):
    room, (east, south, *_) = club.room, club.people
    await club.begin(hands=2)
    thread = club.thread_of(east)
    await room.click(east, room.board_in(thread), "Ready")
    for command in ("end", "start", "addbot"):
        assert "no host" in refusal(await east.slash(thread, f"table {command}"))
    assert "were called to it" in refusal(await club.organiser.slash(thread, "table join"))
    await club.get_ready()
    assert "no host" in refusal(await east.slash(thread, "table kick", player=south))
    assert "1 of the 3 needed" in refusal(await east.slash(thread, "table pause"))
    for person in club.people[:3]:
        await person.slash(thread, "table end")
    assert "last hand" not in text_of(room.board_in(thread))


async def test_when_time_runs_out_the_hand_is_the_last_and_then_computers_finish_it(room):
    club = Club(room, 2)
    await club.begin(hands=8, minutes=15, **TWO)
    await club.get_ready()
    for person in club.people:
        await person.slash(club.thread_of(person), "table pause")
    await club.wait(600)
    assert room.sql("SELECT hands, status FROM tables") == [(1, "playing")]
    await club.wait(300)
    assert room.sql("SELECT closed_for FROM tables") == [("timeup",)]
    assert club.stage is Stage.FINISHED


async def test_a_deleted_thread_costs_its_players_nothing(club):
    await club.begin(**TWO)
    await club.room.bot.get_channel(club.threads[0].id).delete()
    await club.settled()
    await club.play_round()
    assert [row["rounds missed"] for row in await exported(club)] == ["0"] * 4


async def test_a_void_counts_until_the_event_is_over(room):
    club, manager = Club(room, 2), room.moderator(manage_guild=True)
    await club.begin(rounds=2, **TWO)

    async def void(key):
        ((table_id,),) = room.sql("SELECT id FROM tables WHERE owner_key LIKE ?", key)
        await room.confirm(manager, "admin void", hand=f"{table_id}-1", reason="a mistake")
        return await exported(club)

    await club.play_round()
    assert any(ledger_points(room, [1]).values())
    assert [row["points"] for row in await void("% 1 1")] == ["0", "0"]
    await club.play_round()
    before = await exported(club)
    await club.wait(1)
    assert await void("% 2 1") == before


@pytest.mark.parametrize(("seconds", "stage"), [(60, Stage.PLAYING), (620, Stage.CANCELLED)])
async def test_a_lost_permission_is_named_and_waited_for_only_so_long(club, seconds, stage):
    await club.announce(start="in 10 minutes")
    for person in club.people:
        await club.press(person, "Check in")
    await allow_threads(club.room, False)
    assert "Create Public Threads" in refusal(
        await club.room.slash(club.people[0], "queue join", game="zhuoji")
    )
    await club.wait(600)
    assert re.search(f"Create Public Threads.*<@{club.organiser.id}>", club.notice, re.DOTALL)
    await club.wait(seconds)
    await allow_threads(club.room, True)
    await club.wait(10)
    assert (club.stage, len(club.threads)) == (stage, stage is Stage.PLAYING)


async def test_a_thread_whose_table_was_not_saved_is_used_again(club):
    await club.announce(start="in 10 minutes")
    for person in club.people:
        await club.press(person, "Check in")
    channel = club.room.bot.get_channel(club.room.channel.id)
    await channel.create_thread(name="Round 1, table 1 · Cup", type=discord.ChannelType.public_thread)
    await club.wait(600)
    assert len(club.room.channel.threads) == len(club.threads) == 1


@pytest.mark.parametrize(("late", "said"), [(1200, "Check in to be seated"), (7200, "I was offline")])
async def test_a_start_that_was_missed_is_put_off_or_cancelled(club, late, said):
    await club.announce()
    await club.press(club.people[0], "Sign up")
    club.room.clock.time += 3600 + late
    await club.room.restart(knows_time=True)
    assert said in club.notice
    assert not club.threads


async def test_a_weekly_event_keeps_its_local_time_across_summer_time_and_a_postponement(club):
    room = club.room
    await room.live_in(club.organiser, "America/Vancouver")
    await club.announce(start="Mar 6 8pm", weekly=True)
    await room.confirm(club.organiser, "event postpone", start="Mar 7 3pm")
    await club.wait(75 * 86400)
    starts = [at for (at,) in room.sql("SELECT starts_at FROM events ORDER BY starts_at")]
    local = [f"{datetime.fromtimestamp(at, ZoneInfo('America/Vancouver')):%m-%d %H:%M}" for at in starts]
    assert local == ["03-07 15:00", "03-13 20:00", "03-20 20:00", "03-27 20:00"]
    await club.wait(30 * 86400)
    assert room.sql("SELECT count(*), min(stage) FROM events") == [(4, "cancelled")]


async def test_an_organiser_adds_drops_and_cancels_and_nobodys_hand_is_decided(club):
    room, (east, south, west, north) = club.room, club.people
    await club.announce(start="in 10 minutes", hands=4, **TWO)
    for person in club.people:
        await room.slash(club.organiser, "event add", player=person)
    await room.slash(club.organiser, "event drop", player=north)
    assert "has dropped you" in refusal(await club.press(north, "Check in"))
    await club.press(west, "Drop out")
    assert "not signed up" in refusal(await club.press(west, "Drop out"))
    await club.wait(600)
    assert room.sql("SELECT user_id FROM draws") == [(east.id,), (south.id,)]
    await club.get_ready()
    await room.confirm(club.organiser, "event cancel")
    assert "is cancelled" in club.notice
    assert room.sql("SELECT hands, status FROM tables") == [(1, "playing")]
    await club.play()
    assert club.places() == []


async def test_someone_who_deletes_their_data_in_mid_event_stays_deleted(club):
    room, east = club.room, club.people[0]
    await club.begin(rounds=2, **TWO)
    await club.play_round()
    await room.confirm(east, "mydata delete")
    await club.play_round(without=[east])
    assert club.stage is Stage.FINISHED
    assert "Former player" in text_of(club.card)
    assert not [line for line in room.dump() if str(east.id) in line or "East" in line]


async def test_an_event_whose_channel_is_deleted_is_cancelled_with_its_later_weeks(club):
    await club.room.live_in(club.organiser, "Asia/Shanghai")
    await club.announce(weekly=True)
    await club.room.bot.get_channel(club.room.channel.id).delete()
    await club.wait(1)
    assert club.room.sql("SELECT stage, stopped_for FROM events") == [("cancelled", "homeless")]


async def test_a_table_that_everyone_has_deserted_closes_and_holds_nobody_up(room):
    club = Club(room, 2)
    await club.begin(hands=8, minutes=240, pace="fast", **TWO)
    await club.get_ready()
    await room.clock.advance(3600)
    await club.settled()
    assert room.sql("SELECT count(*), closed_for FROM hands, tables") == [(1, "idle")]
    assert club.stage is Stage.FINISHED


async def test_a_weekly_events_export_is_the_week_just_played(club):
    await club.room.live_in(club.organiser, "Asia/Shanghai")
    await club.begin(weekly=True)
    await club.play_round()
    assert club.room.sql("SELECT stage FROM events ORDER BY starts_at") == [("finished",), ("signup",)]
    assert {row["name"] for row in await exported(club)} == {each.user.name for each in club.people}


async def test_an_outage_is_not_taken_to_mean_that_someone_cannot_play(club):
    room, east = club.room, club.people[0]
    await club.announce(start="in 10 minutes", **TWO)
    room.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "Try again" in refusal(await room.slash(club.organiser, "event add", player=east))
    stranger = room.env.create_user("Stranger")
    assert "cannot play" in refusal(await room.slash(club.organiser, "event add", player=stranger))
    assert "is signed up" in text_of((await room.slash(club.organiser, "event add", player=east)).response)


async def test_cancelling_an_event_closes_its_tables_that_have_not_dealt(room):
    club = Club(room, 2)
    await club.begin()
    await room.confirm(club.organiser, "event cancel")
    await club.settled()
    assert (club.threads, room.sql("SELECT closed_for FROM tables")) == ([], [("calledoff",)])


async def test_whoever_an_organiser_drops_from_a_lobby_is_withdrawn_on_the_organisers_account(room):
    club = Club(room, 2)
    waiting, dropped = club.people
    await club.begin()
    await room.slash(club.organiser, "event drop", player=dropped)
    await club.settled()
    tables = room.app.host.tables
    (invitation,) = tables.scene(tables.awaited_at(waiting.id)).phase.invited
    assert (invitation.person.id, invitation.asked_by) == (waiting.id, club.organiser.id)


async def test_an_event_cannot_be_changed_from_another_server_or_once_it_has_gone(club):
    await club.announce()
    events, guild_id = club.room.bot.services.events, club.room.guild.id
    (event,) = events.in_server(guild_id)
    for where, which in ((guild_id + 1, event.id), (guild_id, "gone")):
        assert await refused(events.change(where, which, lambda same: same)) is ClubReason.EVENT_OVER
