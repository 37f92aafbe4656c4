"""Whoever was promised something at a table is told how it ended, and its screens give one account."""

import re

import pytest

from bot.policy import SECOND_THOUGHT_SECONDS
from rules.shortcuts import Shortcut
from storage.models import Level, Origin, OriginKind, Person, Place, Terms
from tests.support.hands import QUIET
from tests.support.messages import buttons_of, text_of


def mentions_of(room, person):
    return [each.content for each in room.messages(room.channel) if f"<@{person.id}>" in each.content]


async def test_a_request_for_a_pause_names_who_asks_and_has_an_agree_button(room):
    east, south, west, _north = room.people
    await room.start()
    await room.rig(QUIET)
    before = list(buttons_of(room.panel(east)))
    await room.slash(south, "table pause")
    assert "Pause? Asked by South (1/2)" in text_of(room.panel(east))
    assert list(buttons_of(room.panel(east))) == ["Agree to pause", *before]
    assert ["Agree to pause" in buttons_of(room.panel(each)) for each in (south, west)] == [False, True]
    assert mentions_of(room, east) == [f"<@{east.id}> South would like a pause."]
    await room.click(east.user, room.panel(east), "Agree to pause")
    assert room.scene().is_paused
    assert not any("Agree to pause" in buttons_of(room.panel(each)) for each in room.people)
    assert mentions_of(room, east) == []
    await room.slash(west, "table resume")
    await room.click(east, room.messages(room.channel)[-1], "Resume")
    assert (room.scene().is_paused, mentions_of(room, east)) == (False, [])


@pytest.mark.parametrize(
    ("command", "options", "why"),
    [
        ("table adjourn", {}, "The match was adjourned"),
        ("table end", {}, "The match ended"),
        ("table latecomers", {"allow": False}, "The host stopped taking latecomers"),
    ],
)
async def test_a_latecomer_who_will_not_be_dealt_in_is_told_once_and_it_stays(room, command, options, why):
    east, south = room.people[:2]
    await room.start(1, "jiaoer")
    await room.finish_hand()
    await room.slash(east, "table latecomers")
    await room.slash(south, "table join")
    await room.slash(east, command, **options)
    (told,) = mentions_of(room, south)
    assert why in told
    for _ in range(2):
        await room.restart()
        await room.wait(15)
        assert mentions_of(room, south) == [told]


async def test_a_latecomer_who_waits_again_in_the_same_hand_is_told_again(room):
    east, south = room.people[:2]
    await room.start(1, "jiaoer")
    for _ in range(2):
        await room.slash(east, "table latecomers")
        await room.slash(south, "table join")
        assert mentions_of(room, south) == []
        await room.slash(east, "table latecomers", allow=False)
        assert len(mentions_of(room, south)) == 1
        await room.restart()


@pytest.mark.parametrize(("hands", "told"), [(2, "a computer plays it out"), (3, "dealt the next hand")])
async def test_someone_who_joins_again_is_promised_a_hand_only_if_one_is_left(room, hands, told):
    south = room.people[1]
    await room.start(2, "jiaoer", hands=hands)
    await room.slash(south, "table leave")
    await room.finish_hand()
    await room.click(room.people[0].user, room.panel(room.people[0]), "Next hand")
    assert told in text_of((await room.slash(south, "table join")).response)


async def test_whoever_loses_a_seat_in_a_lobby_is_told_unless_it_was_their_own_doing(room):
    east, south, west, _north = room.people
    await room.slash(east, "table open", game="zhuoji")
    for guest in (south, west):
        await room.slash(guest, "table join")
    await room.confirm(east, "table kick", player=south)
    await room.confirm(east, "table end")
    (removed,), (closed,) = mentions_of(room, south), mentions_of(room, west)
    assert ("You were removed" in removed, "closed before its first deal" in closed) == (True, True)
    assert mentions_of(room, east) == []


async def test_someone_who_is_back_in_the_last_hand_is_told_the_truth_and_asked_to_the_rematch(room):
    east, south = room.people[:2]
    await room.start(2, "jiaoer", hands=2)
    await room.finish_hand(without=south)
    await room.click(east.user, room.panel(east), "Next hand")
    held = room.messages(south.user.dm_channel)[-1]
    assert "This is the last hand" in text_of(held)
    await room.click(south.user, held, "I'm back")
    told = text_of(room.messages(south.user.dm_channel)[-1])
    assert ("If there is a rematch, you will be asked" in told, "next hand" in told) == (True, False)
    await room.finish_hand()
    settlement, card = room.board, text_of(room.card_in(room.channel))
    own, by_computer = re.search(
        r"\*\*(\S+)\*\* \((🤖\S+)\)", text_of(settlement).partition("Totals")[2]
    ).groups()
    assert re.search(rf"②South \*\*{re.escape(own)}\*\* · stopped, so last · {re.escape(by_computer)}", card)
    await room.click(east, room.card_in(room.channel), "Rematch")
    assert [each.id for each in room.scene().awaited] == [south.id]


async def test_ready_still_works_after_no_thanks_while_the_seat_is_empty(room):
    east, south = room.people[:2]
    people = [Person(each.id, "name", "en-US") for each in (east, south)]
    place, terms = Place(room.guild.id, room.channel.id, "en-US"), Terms("jiaoer", {}, 1, "fast")
    await room.app.host.lobbies.open_hostless(place, terms, Origin(OriginKind.QUEUE, "q"), people, Level.EASY)
    await room.delivered()
    await room.click(east, room.board, "Ready")
    answer = await room.click(south, room.board, "No, thanks")
    assert "unless you press **Ready**" in text_of(answer.response)
    await room.wait(SECOND_THOUGHT_SECONDS - 1)
    await room.click(south, room.board, "Ready")
    assert (room.scene().hand, len(room.scene().seats_of([east.id, south.id]))) == (1, 2)


async def test_a_shortcut_that_is_turned_on_in_a_settlement_holds_for_the_coming_hand(room):
    east, host = room.people[0], room.app.host
    await room.start(1)
    table_id = room.scene().table_id
    await host.play.set_shortcut(table_id, east.id, Shortcut.NO_CLAIMS, on=True)
    await room.finish_hand()
    await room.click(east.user, await room.more(east), "Auto-drop")
    await room.click(east.user, room.panel(east), "Next hand")
    scene = host.tables.scene(table_id, east.id)
    assert (scene.hand, scene.shortcuts) == (2, {Shortcut.DISCARD_DRAWN, Shortcut.AUTO_PASS})
