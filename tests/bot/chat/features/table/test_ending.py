"""Ending a match early, leaving it and going idle: nobody decides another's hand, and stopping never pays."""

import pytest

from storage.models import Level
from tests.support.hands import JIAOER, QUIET, deck, seed
from tests.support.messages import buttons_of, moves_of, refusal, text_of

UNBEATABLE = deck("Ts Js Jh Jd Jc Ks Kh As Ah Ac 2s 2d 2c BJ")  # the dealer's hand
CALLED = ("0 call h", "1 pass", "2 pass", "3 pass")


def places(room):
    return [
        name for (name,) in room.sql("SELECT name FROM placings JOIN members USING (user_id) ORDER BY place")
    ]


@pytest.fixture
async def wudi(room):
    """South has bid 无敌 with a hand that nobody can beat."""
    await room.start(game="jiaoer")
    await room.rig(UNBEATABLE | {"dealer": 1})
    await room.play("1 wudi", "2 pass", "3 pass", "0 pass")
    return room


@pytest.fixture
async def east_leads(room):
    """Between the first two hands of a match of two people, with East ahead."""
    await room.start(people=2, game="jiaoer")
    await room.rig(UNBEATABLE)
    await room.play("0 wudi")
    await room.finish_hand(level=Level.HARD)
    assert room.sql("SELECT points FROM ledger WHERE seat < 2") == [(21,), (-7,)]
    return room


async def test_the_hosts_end_lets_the_hand_be_played_out(wudi):
    answer = (await wudi.slash(wudi.people[0], "table end")).response
    assert "you are placed last" in text_of(answer)
    assert "East has made this the last hand" in text_of(wudi.panel(wudi.people[1]))
    await wudi.restart()
    await wudi.finish_hand(level=Level.HARD)
    assert not wudi.is_open
    assert wudi.sql("SELECT points, ranked FROM ledger WHERE seat = 1") == [(21, 1)]
    assert places(wudi)[::3] == ["South", "East"]


async def test_a_kick_asks_first_and_the_strongest_computer_wins_the_hand_for_its_owner(wudi):
    east, south, *_ = wudi.people
    before, question = wudi.dump(), (await wudi.slash(east, "table kick", player=south)).response
    assert "you will be placed last" in text_of(question)
    assert wudi.dump() == before
    remove = buttons_of(question)["Remove"]
    await wudi.press(east, question, remove)
    assert "has no seat" in refusal(await wudi.press(east, question, remove))
    await wudi.finish_hand()
    assert wudi.sql("SELECT user_id, points, ranked FROM ledger WHERE seat = 1") == [(south.id, 21, 1)]
    await wudi.end()
    assert places(wudi)[::3] == ["South", "East"]


async def test_when_all_agree_it_ends_at_once_and_nobody_is_blamed(wudi):
    east, south, *others = wudi.people
    await wudi.slash(east, "table end")
    for person in others:
        await wudi.slash(person, "table end")
    assert "To end now: 3 of 4" in text_of(wudi.board)
    await wudi.click(south.user, await wudi.more(south), "Agree to end")
    assert wudi.sql("SELECT points, ranked FROM ledger WHERE seat = 1") == [(21, 1)]
    assert wudi.sql("SELECT sum(stopped), status FROM seats, tables") == [(0, "closed")]


async def test_the_host_can_take_it_back_and_an_agreement_lapses_with_its_hand(wudi):
    east, south, *_ = wudi.people
    await wudi.slash(south, "table end")
    await wudi.click(east, (await wudi.slash(east, "table end")).response, "Play on instead")
    assert "last hand" not in text_of(wudi.board)
    await wudi.finish_hand()
    assert wudi.is_open
    assert "To end now" not in text_of(wudi.board)


async def test_a_moderator_stops_it_after_confirming_and_that_hand_is_unranked(wudi):
    moderator = wudi.moderator()
    question = (await wudi.slash(moderator, "table end")).response
    assert wudi.is_open
    assert "Only the host" in refusal(await wudi.click(wudi.newcomer("Guest"), question, "Stop it"))
    await wudi.click(moderator, question, "Stop it")
    assert "A moderator stopped the match" in text_of(wudi.board)
    assert wudi.sql("SELECT count(*), sum(ranked) FROM ledger") == [(4, 0)]
    assert places(wudi) == []


async def test_a_moderator_who_plays_cannot_stop_it_even_after_leaving(room):
    room.people[1] = moderator = room.moderator()
    await room.start()
    assert "when this hand ends" in text_of((await room.slash(moderator, "table end")).response)
    await room.slash(moderator, "table leave")
    assert "Only the host" in refusal(await room.slash(moderator, "table end"))
    assert "last hand" not in text_of(room.board)


@pytest.mark.parametrize(("label", "first"), [("End it alone", "South"), ("Ask the others", "East")])
async def test_a_host_who_is_ahead_keeps_first_place_only_by_agreement(east_leads, label, first):
    room, (east, south, *_) = east_leads, east_leads.people
    await room.click(east, (await room.slash(east, "table end")).response, label)
    await room.slash(south, "table end")
    assert not room.is_open
    assert places(room)[0] == first
    assert ("🥇 ①East" in text_of(room.card_in(room.channel))) == (first == "East")


async def test_a_confirmation_does_no_more_than_it_said(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji")
    await room.slash(south, "table join")
    question = (await room.slash(east, "table kick", player=south)).response
    for command in ("addbot", "addbot", "start"):
        await room.slash(east, f"table {command}")
    await room.click(east, question, "Remove")
    assert "you will be placed last" in text_of(question)
    assert room.sql("SELECT count(*) FROM seats WHERE presence = 'kicked'") == [(0,)]


async def test_a_leaver_keeps_their_points_and_is_rated_last_even_of_two(east_leads):
    room, (east, south, *_) = east_leads, east_leads.people
    assert "placed last, unless" in refusal(await room.slash(east, "table leave"))
    assert f"<@{south.id}> You are now the host" in text_of(room.messages(room.channel)[-1])
    sent = len(room.messages(east.user.dm_channel))
    await room.click(south, room.board, "Next hand")
    await room.restart()
    await room.finish_hand()
    ((computers,),) = room.sql("SELECT points FROM ledger WHERE seat = 0 AND user_id IS NULL")
    scores = text_of((await room.slash(south, "score")).response)
    assert f"①East **+21** · stopped, so last · 🤖{computers:+d}".replace("-", "−") in scores
    assert "Computer 1" not in scores
    await room.slash(south, "table leave")
    assert places(room) == ["South", "East"]
    assert room.sql("SELECT rating > 1500 FROM ratings WHERE user_id = ?", south.id) == [(1,)]
    assert len(room.messages(east.user.dm_channel)) == sent


async def test_a_leaver_who_is_back_before_the_deal_loses_nothing(east_leads):
    for command in ("table leave", "table join"):
        await east_leads.slash(east_leads.people[0], command)
    await east_leads.end()
    assert places(east_leads) == ["East", "South"]


@pytest.mark.parametrize("command", ["table leave", "auto"])
async def test_a_partner_who_stops_is_played_properly_and_gains_nothing_by_it(room, command):
    await room.start(game="jiaoer", hands=1)
    # Seat 2 holds the called 2, and its side loses if it passes all hand.
    await room.rig(JIAOER.deal({}, seed(65), None) | {"dealer": 0, "first_hand": False})
    await room.play(*CALLED)
    await room.slash(room.people[2], command)
    await room.finish_hand()
    assert any(move.startswith("2 play") for move in room.moves())
    assert room.sql("SELECT points, ranked FROM ledger ORDER BY seat") == [(2, 1), (-2, 1), (2, 0), (-2, 1)]
    assert "Won by autoplay, so not ranked: ③" in text_of(room.board)


async def test_a_computer_holds_the_seat_of_someone_who_timed_out_all_hand_until_they_are_back(room):
    south = room.people[1]
    await room.start(people=2, game="jiaoer", pace="fast")
    for _hand in range(2):
        await room.finish_hand(without=south)
        await room.wait(10)
        await room.delivered()
    notices = [each for each in room.messages(south.user.dm_channel) if "holding your seat" in text_of(each)]
    assert len(notices) == 1
    assert not moves_of((await room.slash(south, "hand")).response)
    for command in ("pass", "hint"):
        assert "playing this hand in your place" in refusal(await room.slash(south, command))
    await room.restart()
    await room.click(south.user, notices[0], "I'm back")
    assert "dealt the next hand" in text_of(notices[0])
    await room.finish_hand()
    await room.wait(10)
    await room.end()
    assert room.sql("SELECT user_id FROM ledger WHERE seat = 1") == [
        (south.id,),
        (None,),
        (None,),
        (south.id,),
    ]
    assert places(room) == ["East", "South"]


async def test_with_only_absent_people_left_it_ends_at_once(room):
    east, south, *_ = room.people
    await room.start(people=2, pace="fast")
    await room.rig(QUIET)
    await room.time_out(south)
    assert refusal(await room.slash(east, "table end")) == "The table is closed."
    assert room.sql("SELECT sum(stopped) FROM seats") == [(0,)]


@pytest.mark.parametrize("command", ["table end", "table leave", "table kick"])
async def test_nobody_overtakes_a_leader_by_ending_while_they_are_cut_off(east_leads, command):
    room, (east, south, *_) = east_leads, east_leads.people
    for each in ("table leave", "table join"):  # so that South is the host
        await room.slash(east, each)
    await room.tick()
    await room.time_out(east)
    if command == "table kick":
        await room.click(south, (await room.slash(south, command, player=east)).response, "Remove")
        command = "table end"
    await room.slash(south, command)
    assert places(room) == ["East", "South"]


async def test_the_last_person_to_end_is_not_left_to_plain_autoplay(room):
    east, south, *_ = room.people
    await room.start(people=2, game="jiaoer")
    await room.rig(UNBEATABLE)
    await room.play("0 wudi")
    await room.slash(south, "table leave")
    await room.slash(east, "table end")
    assert room.sql("SELECT points, ranked FROM ledger WHERE seat = 0") == [(21, 0)]


async def test_one_timeout_does_not_cost_the_next_hand(room):
    east = room.people[0]
    await room.start(people=3, game="jiaoer")
    await room.rig(deck("", "Ts Js Jh Jd Jc Ks Kh As Ah Ac 2s 2d 2c BJ") | {"dealer": 0})
    await room.wait(76)  # East's turn and time bank
    await room.play("1 wudi")
    await room.finish_hand(without=east, level=Level.HARD)
    assert room.sql("SELECT presence, acted FROM seats WHERE seat = 0") == [("timed out", 0)]
    await room.tick()
    assert room.sql("SELECT sum(held_since), sum(stopped) FROM seats") == [(0, 0)]


async def test_someone_who_is_about_to_sit_out_is_warned_of_the_cost(room):
    south = room.people[1]
    await room.start(people=2, game="jiaoer", pace="fast")
    await room.time_out(south)
    assert "or be placed last" in text_of(room.panel(south))
    await room.finish_hand(without=south)
    assert "or be placed last" in text_of(room.panel(south))
    assert "or be placed last" not in text_of(room.board)


async def test_a_host_cannot_close_the_table_by_using_up_the_pauses(east_leads):
    room, (east, south, *_) = east_leads, east_leads.people
    for command in ["pause", "resume"] * 9 + ["pause"]:
        await room.slash(east, f"table {command}")
    assert "Play goes on" in text_of(room.board)
    assert "Only the host" in refusal(await room.slash(south, "table kick", player=east))
    await room.wait(181)
    assert not room.scene().is_paused
    assert "pause" in refusal(await room.slash(east, "table pause"))
    assert not room.scene().is_paused


async def test_a_host_who_leaves_a_whole_hand_to_autoplay_cannot_keep_the_others(east_leads):
    room, (east, south, *_) = east_leads, east_leads.people
    await room.slash(east, "auto")
    await room.tick()
    await room.slash(south, "table end")
    assert room.is_open
    await room.finish_hand()
    assert room.sql("SELECT sum(stopped), status FROM seats, tables") == [(0, "closed")]


async def test_a_lobbys_buttons_do_nothing_to_the_match_that_follows(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="jiaoer")
    await room.slash(south, "table join")
    lobby, question = room.board, (await room.slash(east, "table end")).response
    leave = buttons_of(lobby)["Leave"]
    for command in ("addbot", "addbot", "start"):
        await room.slash(east, f"table {command}")
    assert "has lapsed" in refusal(await room.click(east, question, "Close it"))
    assert "out of date" in refusal(await room.press(south, lobby, leave))
    assert room.sql("SELECT presence FROM seats UNION SELECT motion FROM votes") == [("playing",)]


async def test_someone_removed_from_the_server_is_not_dealt_another_hand(room):
    east, south, *_ = room.people
    await room.start(people=2, game="jiaoer")
    await room.slash(south, "auto")
    room.guild.remove_member(south)
    await room.finish_hand()
    await room.click(east, room.board, "Next hand")
    await room.end()
    assert room.sql("SELECT user_id FROM ledger WHERE seat = 1") == [(south.id,), (None,)]


async def test_someone_removed_from_the_server_is_not_dealt_a_first_hand(room):
    east, south, *_ = room.people
    await room.slash(east, "table open", game="zhuoji", room="two")
    await room.slash(south, "table join")
    room.guild.remove_member(south)
    assert "no longer in this server" in refusal(await room.click(east, room.board, "Start"))
    assert "Waiting for 1 more" in text_of(room.board)


@pytest.mark.parametrize("command", ["table end", "table pause"])
async def test_a_moderator_in_practice_means_their_practice(room, command):
    moderator = room.moderator()
    await room.start()
    await room.slash(moderator, "practice", game="zhuoji")
    assert (await room.slash(moderator, "score")).response.ephemeral
    await room.slash(moderator, command)
    changed = "SELECT guild_id FROM tables WHERE paused OR status = 'closed'"
    assert room.sql(changed) == [(0,)]


async def test_joining_from_practice_names_the_true_cause(room):
    east, south, *_ = room.people
    await room.slash(east, "practice", game="zhuoji")
    assert "no table in this channel" in refusal(await room.slash(east, "table join"))
    await room.slash(south, "table open", game="zhuoji")
    assert "in a practice game" in refusal(await room.slash(east, "table join"))


async def test_someone_who_sat_out_the_last_hand_can_replay_their_own_from_the_card_in_their_dm(room):
    south = room.people[1]
    await room.start(people=2, game="jiaoer", pace="fast", hands=2)
    await room.finish_hand(without=south)
    await room.wait(10)
    assert room.scene().seats[room.scene().seats_of([south.id])[0]].held_since == 2
    await room.finish_hand()
    result = await room.click(south.user, room.card_in(south.user.dm_channel), "Replay")
    assert (result.followups or [result.response])[-1].embeds
