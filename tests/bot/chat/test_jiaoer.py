import re

import pytest

from tests.support.hands import CALLS
from tests.support.messages import alt_of, buttons_of, refusal, text_of

CALLED = ("0 call h", "1 pass", "2 pass", "3 pass")


@pytest.fixture
async def table(room):
    await room.start(game="jiaoer")
    await room.rig(CALLS)
    return room


async def test_a_bidder_sees_what_each_bid_means_and_which_calls_are_hidden(table):
    panel = table.panel(table.people[0])
    assert "**Yang**, 5 pts: alone, cards face up" in text_of(panel)
    assert "**Your own 2**, 3 pts: secretly alone" in text_of(panel)
    calls = {each["custom_id"][-1]: each["style"] for each in panel.components[0]["components"]}
    assert calls["s"] == calls["d"] != calls["h"] == calls["c"]
    answer = (await table.slash(table.people[0], "call", suit="黑桃")).response
    assert answer.ephemeral
    assert "you are secretly alone" in text_of(answer)


async def test_bao_and_yang_exist_under_their_own_names_and_yang_opens_the_hand(table):
    await table.slash(table.people[0], "包")
    await table.people[1].user.slash("扬")
    assert "must outrank Yang 扬" in refusal(await table.slash(table.people[2], "bao"))
    assert "Joker" not in alt_of(table.board)
    await table.play("2 pass", "3 pass")
    assert "33 4 55 66 77 8 10 J Q Black Joker" in alt_of(table.board)


async def test_the_panel_offers_what_beats_the_table_cheapest_first(table):
    await table.play(*CALLED, "0 play 8s 8h", "1 pass", "2 pass")
    offered = list(buttons_of(table.panel(table.people[3])))
    assert offered == ["99", "10 10", "JJ", "QQ", "AA", "9999", "Don't play", "⋯"]
    assert "To beat: 88 (pair 对), from East" in alt_of(table.board)
    assert alt_of(table.board).count("passed") == 2


async def test_a_play_is_chosen_by_its_kind_and_the_choice_outlasts_an_edit(table):
    east, south = table.people[:2]
    await table.play(*CALLED)
    flat, stale = table.picture_of(table.panel(east)), buttons_of(table.panel(east))["Pairs…"]
    await table.click(east.user, table.panel(east), "3 + 2…")
    offered = buttons_of(table.panel(east))
    assert table.picture_of(table.panel(east)) != flat
    await table.click(south.user, await table.more(south), "Hurry")
    assert ("Hurry" in text_of(table.panel(east)), buttons_of(table.panel(east))) == (True, offered)
    await table.click(east.user, table.panel(east), "KKK ♠2♦2")
    assert "Played: KKK ♠2♦2" in alt_of(table.board)
    assert "already been made" in refusal(await table.press(east.user, table.panel(east), stale))


async def test_typed_plays_are_completed_and_refused_with_their_reason(table):
    south = table.people[1]
    await table.play(*CALLED, "0 play 3s 4s 5s")
    offered = await south.autocomplete(table.channel, "play", "cards", "7")
    assert [choice["value"] for choice in offered] == ["5 6 7", "6 7 8"]
    for cards, cause in (
        ("55", "Wrong form"),
        ("4567", "exactly 3 cards"),
        ("345", "not higher"),
        ("789", "Not in your hand: 9"),
        ("567（东）", "cannot read “东”"),
        ("王炸", "This game has no 王炸"),
        ("3" * 100, "That is 100 cards"),
    ):
        assert cause in refusal(await table.slash(south, "play", cards=cards))
    assert "has no /pung" in refusal(await table.slash(south, "pung"))
    await table.slash(south, "play", cards="10 j q")
    assert table.moves()[-1] == "1 play Ts Js Qs"


async def test_ranks_alone_keep_the_called_two_back_and_the_partner_shows_when_it_falls(table):
    west = table.people[2]
    await table.play(*CALLED, "0 play 3s", "1 pass")
    assert "you are East's partner" in text_of(table.panel(west))
    await table.slash(west, "play", cards="2")
    assert "partner" not in text_of(table.board) + alt_of(table.board)
    await table.play(
        "3 pass",
        "0 pass",
        "1 pass",
        "2 play 4c 5c 6c 7c 8c",
        "3 pass",
        "0 pass",
        "1 pass",
        "2 play Th Jh Qh Kc As 2h",
    )
    assert "East, West against South, North" in alt_of(table.board)
    assert "⚠️ 1 card · partner" in alt_of(table.board)


async def received(room, deck, seats):
    """All that the room and these seats are sent in the first round of a hand, and when."""
    await room.start(game="jiaoer")
    await room.rig({**CALLS, "deck": deck})
    started, table_id = room.clock.now(), room.bot.services.host.tables.table_in(room.channel.id)
    watchers, seen = [room.people[seat] for seat in seats], []
    for move in (*CALLED, "0 play 3s", "1 play 4d", "2 play 5c", "3 play 9s", "0 pass"):
        await room.wait(2)
        await room.play(move)
        messages = [room.board, *map(room.panel, watchers)]
        for person in watchers:
            messages += [(await room.slash(person, command)).response for command in ("score", "dragon")]
            seen.append(await person.autocomplete(room.channel, "play", "cards", ""))
        seen += [
            (text_of(message), message.components, alt_of(message), room.picture_of(message))
            for message in messages
        ]
    await room.end()
    text = re.sub(r"Check\\xa0[0-9a-f]{32}", "", str(seen).replace(table_id, ""))
    return re.sub(r"<t:(\d+)", lambda found: str(int(found[1]) - started), text)


@pytest.mark.parametrize(
    ("other", "seats"), [("2s", (1, 3)), ("Ad", (0, 1))], ids=["hidden bao", "another partner"]
)
async def test_nothing_sent_to_the_others_depends_on_who_holds_the_called_two(room, other, seats):
    swapped = " ".join({"2h": other, other: "2h"}.get(card, card) for card in CALLS["deck"].split())
    assert await received(room, CALLS["deck"], seats) == await received(room, swapped, seats)


async def test_passing_automatically_is_on_until_turned_off(table):
    south = table.people[1]
    on, off = (f"pz:{table.app.host.tables.table_of(south.id)}:do:{word}:pass" for word in ("on", "off"))
    await table.play(*CALLED, "0 play Ks Kh Kd")
    await table.press(south.user, table.panel(south), off)
    await table.restart()
    await table.wait(21)
    assert table.moves()[-1].lower() == "0 play ks kh kd"
    await table.press(south.user, table.panel(south), on)
    await table.wait(20)
    assert table.moves()[-2:] == ["1 pass", "2 pass"]
    await table.play("3 pass", "0 play 3s")
    await table.wait(30)
    assert table.moves()[-1] == "0 play 3s"


WUDI = ("0 wudi", "1 pass", "2 pass", "3 pass")


async def test_ending_the_table_forces_no_win(table):
    await table.play(*WUDI)
    await table.end()
    assert table.sql("SELECT points FROM ledger ORDER BY seat") == [(-21,), (7,), (7,), (7,)]


async def test_against_wudi_every_play_is_a_win_and_a_pass_asks_first(table):
    south = table.people[1]
    await table.play(*WUDI, "0 play 3s")
    panel = table.panel(south)
    await table.click(south.user, panel, "Don't play")
    assert "Give that up?" in text_of(panel)
    await table.click(south.user, panel, "Back")
    await table.click(south.user, panel, "5")
    assert "against the bid “Wudi 无敌”**\nSouth beat it with 5" in text_of(table.board)


async def test_an_autocompletes_label_is_taken_for_its_value(table):
    choices = await table.people[0].autocomplete(table.channel, "call", "suit", "")
    await table.slash(table.people[0], "call", suit=choices[0]["name"])
    assert table.moves() == ["0 call s"]


async def test_the_status_line_says_whether_a_seat_is_to_bid_or_to_play(table):
    assert "①East to bid." in text_of(table.board)
    await table.play(*CALLED)
    assert "①East to play." in text_of(table.board)


async def test_a_spectator_who_presses_my_hand_is_not_told_to_join(table):
    said = refusal(await table.click(table.newcomer("Guest"), table.board, "My hand"))
    assert "which has started" in said
    assert "join" not in said


async def test_with_confirmations_on_a_bid_asks_first_and_so_does_a_play(table):
    east = table.people[0]
    await table.click(east, (await table.slash(east, "settings")).response, "Confirm taps")
    await table.click(east.user, table.panel(east), "Wudi 无敌")
    assert table.moves() == []
    await table.click(east.user, table.panel(east), "Yes: Wudi 无敌")
    await table.play("1 pass", "2 pass", "3 pass")
    panel = table.panel(east)
    await table.click(east.user, panel, "Singles…")
    await table.click(east.user, panel, "8")
    assert "Yes: 8" in buttons_of(table.panel(east))
    assert len(table.moves()) == 4
