import pytest

from bot.policy import AWAY_SECONDS, IDLE_SECONDS
from tests.support.hands import CLAIMS, QUIET, setup
from tests.support.messages import buttons_of, moves_of, refusal, text_of


@pytest.fixture
async def table(room):
    await room.start(hands=2)
    await room.rig(QUIET)
    return room


async def test_a_pause_stops_moves_and_clocks_through_a_restart_and_gives_them_back(table):
    east = table.people[0]
    button = moves_of(table.panel(east))["discard 1m"]
    await table.wait(40)
    await table.slash(east, "table pause")
    assert "Paused" in text_of(table.board)
    assert list(buttons_of(table.panel(east))) == ["Resume"]
    assert "is paused" in refusal(await table.press(east.user, table.panel(east), button))
    await table.restart()
    await table.wait(600)
    await table.click(east.user, table.panel(east), "Resume")
    await table.wait(44)
    assert table.moves() == []
    await table.press(east.user, table.panel(east), button)
    assert table.moves() == ["0 discard 1m"]


async def test_a_pause_that_nobody_ends_closes_the_table_and_its_hand_counts(table):
    await table.slash(table.people[0], "table pause")
    await table.wait(IDLE_SECONDS)
    assert "Nobody came back" in text_of(table.board)
    assert table.sql("SELECT count(*), sum(points) FROM ledger") == [(4, 0)]


async def test_orders_that_make_no_sense_are_refused_and_change_nothing(table):
    east, south, *_ = table.people
    guest, before = table.newcomer("Guest"), table.dump()
    for who, command, options, cause in [
        (east, "resume", {}, "not paused"),
        (east, "kick", {"player": guest}, "has no seat"),
        (guest, "pause", {}, "Only the host"),
        (south, "kick", {"player": east}, "Only the host"),
        (guest, "end", {}, "Only the host"),
    ]:
        assert cause in refusal(await table.slash(who, f"table {command}", **options))
    assert table.dump() == before


async def test_a_moderator_pauses_resumes_and_kicks_the_host(table):
    moderator, (east, south, *_) = table.moderator(), table.people
    await table.slash(moderator, "table pause")
    await table.slash(moderator, "table resume")
    await table.confirm(moderator, "table kick", player=east)
    await table.restart()
    assert table.sql("SELECT host_id, paused FROM tables") == [(south.id, 0)]
    assert "You were removed" in refusal(await table.slash(east, "table join"))


async def test_a_kicked_seat_is_played_properly_and_scored_for_its_owner(room):
    east, south, *_ = room.people
    await room.start(hands=2)
    others = "147m 258p 369s 19p 15s", "369m 147p 258s 28m 39s", "147m 258p 369s 37p 47s"
    await room.rig(setup(others[0], "234m 567m 456p 66s 7s 1p", *others[1:], draws="9m 8s"))
    await room.confirm(east, "table kick", player=south)
    await room.play("0 discard 9m")
    await room.wait(2)
    assert room.moves()[-1].endswith(" 1p"), "autoplay would have thrown the 8条 that it drew"
    await room.end()
    assert room.sql("SELECT user_id FROM ledger WHERE seat = 1") == [(south.id,)]


async def test_someone_kicked_from_a_lobby_stays_out(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="jiaoer")
    await room.slash(south, "table join")
    await room.confirm(east, "table kick", player=south)
    assert "South" not in text_of(room.board)
    await room.restart()
    assert "You were removed" in refusal(await room.slash(south, "table join"))


async def test_with_the_host_timed_out_most_of_the_others_can_make_this_the_last_hand(table):
    east, south, west, _ = table.people
    await table.time_out(east)
    for _again in range(2):
        assert "as soon as the others agree" in refusal(await table.slash(south, "table end"))
    await table.restart()
    assert "To end now: 1 of 3" in text_of(table.panel(west))
    await table.slash(west, "table end")
    await table.finish_hand(without=east)
    assert "ended early" in text_of(table.board)
    assert table.sql("SELECT seat FROM seats WHERE stopped") == []


async def test_one_player_alone_cannot_vote_another_out(room):
    east, south, west, _ = room.people
    await room.start(people=3)
    await room.time_out(east)
    await room.slash(west, "auto")
    assert "1 of the 2 needed" in refusal(await room.slash(south, "table kick", player=west))
    assert "To remove West" in text_of(room.board)


async def test_choosing_autoplay_is_not_absence(room):
    east, south, *_ = room.people
    await room.start(people=2)
    await room.slash(east, "auto")
    assert "Only the host" in refusal(await room.slash(south, "table kick", player=east))
    assert "as soon as the others agree" in refusal(await room.slash(south, "table end"))
    assert room.is_open


async def test_a_guests_resume_asks_the_host_by_name_and_most_guests_are_enough(table):
    east, south, west, north = table.people
    await table.slash(east, "table pause")
    await table.slash(east, "table leave")
    assert "Host: South" in text_of(table.panel(west))
    assert f"It takes the host, <@{south.id}>, or 2 votes" in refusal(
        await table.click(west, table.board, "Resume")
    )
    await table.click(north.user, table.panel(north), "Resume")
    assert "Paused" not in text_of(table.board)


async def test_a_lobby_whose_host_has_vanished_gets_a_new_one(room):
    east, south, west, north = room.people
    await room.slash(east, "table open", game="zhuoji")
    for person in (south, west, north):
        await room.slash(person, "table join")
    await room.wait(AWAY_SECONDS)
    await room.slash(south, "table kick", player=east)
    await room.confirm(west, "table kick", player=east)
    assert "**South** · host" in text_of(room.board)


async def test_closing_a_lobby_with_others_in_it_asks_first(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(south, "table join")
    question = (await room.slash(east, "table end")).response
    assert room.is_open
    await room.click(east, question, "Close it")
    assert not room.is_open


async def test_a_timeout_on_a_claim_does_not_show_by_letting_a_vote_start(room):
    east, south, *_ = room.people
    await room.start()
    await room.rig(CLAIMS)
    await room.restart(lambda: room.sql("UPDATE seats SET presence = 'away' WHERE seat = 0"))
    assert "Only the host" in refusal(await room.slash(south, "table kick", player=east))
    assert "You have asked for a pause" in refusal(await room.slash(south, "table pause"))
    await room.slash(south, "table end")
    assert "To end now: 1 of 4" in text_of(room.board)


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_deserted_table_finishes_its_hand_and_deals_no_more(room, comes_back):
    south = room.people[1]
    await room.start(people=2, game="jiaoer", hands=8)
    while "Nobody seems to be here" not in text_of(room.board):
        await room.tick()
    (hands,) = room.sql("SELECT count(*), count(finished_at) FROM hands")
    if comes_back:
        await room.click(south.user, room.panel(south), "Resume")
        await room.wait(15)
        assert f"Hand {hands[0] + 1}/8" in text_of(room.board)
        assert "Autoplay" in buttons_of(await room.more(south))
    else:
        await room.wait(IDLE_SECONDS)
        assert not room.is_open
        assert room.sql("SELECT count(*), count(finished_at) FROM hands") == [hands] == [(1, 1)]


async def test_at_a_table_of_two_the_guest_alone_outvotes_a_vanished_host(room):
    east, south, *_ = room.people
    await room.start(people=2)
    await room.slash(east, "table pause")
    assert "press again then" in refusal(await room.slash(south, "table resume"))
    await room.wait(AWAY_SECONDS)
    assert "goes on" in refusal(await room.slash(south, "table resume"))


@pytest.mark.parametrize(("seconds", "pauses"), [(1, 10), (290, 6)])
async def test_a_host_cannot_hold_a_hand_by_pausing_again_and_again(table, seconds, pauses):
    east = table.people[0]
    for _ in range(pauses):
        assert "is paused" in refusal(await table.slash(east, "table pause"))
        await table.wait(seconds)
        await table.slash(east, "table resume")
    assert "all the pauses" in refusal(await table.slash(east, "table pause"))


async def test_leaving_and_coming_back_dodges_no_kick(table):
    east, south, west, north = table.people
    await table.time_out(east)
    await table.slash(south, "table kick", player=north)
    await table.slash(north, "table leave")
    await table.confirm(west, "table kick", player=north)
    assert "You were removed" in refusal(await table.slash(north, "table join"))
