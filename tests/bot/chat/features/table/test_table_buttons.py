"""Next hand, hints, the ⋯ menu, and buttons that are forged or were sent by the first release."""

import hashlib

from tests.support.hands import CALLS, QUIET, setup
from tests.support.messages import buttons_of, moves_of, refusal, text_of

# The dealer wins with the first move.
HEAVENLY = setup(
    "123m 456m 789m 123p 5s",
    "147p 258s 369s 19m 48p",
    "258p 147s 369p 28m 49s",
    "369m 147s 258s 47p 69p",
    draws="5s",
)


async def begin(room, deal, **terms):
    await room.start(**terms)
    await room.rig(deal)
    return f"pz:{room.app.host.tables.table_in(room.channel.id)}"


async def tap(room, person, *labels):
    for label in labels:
        result = await room.click(person.user, room.panel(person), label)
    return result


async def test_next_hand_deals_once_all_have_pressed_it_wherever_they_did(room):
    east, south, west, north = room.people
    await begin(room, HEAVENLY)
    await room.play("0 win")
    board, panel = room.board, room.panel(east)
    next_hand = buttons_of(board)["Next hand"]

    assert "no seat" in refusal(await room.press(room.newcomer("Bystander"), board, next_hand))
    await tap(room, east, "Next hand")
    assert "Next hand" not in buttons_of(panel)
    assert "You are ready" in refusal(await room.press(east.user, panel, next_hand))
    await room.click(south, board, "Next hand")
    private = (await room.slash(west, "hand")).response
    await room.click(west, private, "Next hand")
    assert "Next hand" not in buttons_of(private)
    assert "Ready: ①②③" in text_of(board)
    assert room.board.id == board.id

    private = (await room.slash(north, "hand")).response
    await room.click(north, private, "Next hand")
    for message in (room.board, private, *map(room.panel, room.people)):
        assert "Hand 2/4" in text_of(message)
    assert all("East wins by self-draw" in text_of(settlement) for settlement in (board, panel))
    assert "earlier hand" in refusal(await room.press(south, board, next_hand))
    assert "not over yet" in refusal(await room.press(south, board, next_hand[:-1] + "2"))


async def test_practice_waits_for_next_hand_and_keeps_the_settlement_that_was_pressed(room):
    east = room.people[0]
    await east.user.slash("practice", game="jiaoer")
    await room.rig(CALLS)
    await room.play("0 wudi")
    await room.wait(6)
    await room.play("0 play 3s")
    await room.wait(300)
    settlement = room.panel(east)
    await tap(room, east, "Next hand")
    assert "Hand 2/4" in text_of(room.panel(east))
    assert "won against the bid" in text_of(settlement)
    await room.press(east.user, room.panel(east), f"pz:{room.app.host.tables.table_of(east.id)}:quit")
    assert room.app.host.tables.table_of(east.id) is None


async def test_a_hint_shows_in_the_panel_itself_and_goes_with_the_decision(room):
    east = room.people[0]
    await begin(room, QUIET, people=2, hints=True)
    panel, before = room.panel(east), text_of(room.panel(east))
    moves = moves_of(panel)
    room.env.http_requests.clear()
    await tap(room, east, "💡")
    assert "**Discard " in text_of(panel)
    assert moves_of(panel) == moves
    await tap(room, east, "💡")
    assert text_of(panel) == before
    await tap(room, east, "💡")
    posts = [each for each in room.env.http_requests if each.method == "POST"]
    assert all(each.path.endswith("/callback") and each.json["type"] in (6, 7) for each in posts)

    await room.slash(east, "discard", tile="5m")  # not by the panel, which would be redrawn anyway
    assert "**Discard " not in text_of(panel)
    assert "💡" not in buttons_of(panel)


async def test_the_menu_switches_shortcuts_says_phrases_and_pauses(room):
    east, south, west, _ = room.people
    await begin(room, QUIET)
    await tap(room, south, "⋯", "Auto-drop")
    assert "✓ Auto-drop" in text_of(room.panel(south))
    await tap(room, south, "⋯", "Hurry")
    assert all("South: Hurry" in text_of(each) for each in (room.board, room.panel(east)))
    assert "only just spoken" in refusal(await tap(room, south, "⋯", "Sorry"))

    await tap(room, west, "⋯")
    await room.play("0 discard 5m")
    await room.wait(12)
    assert moves_of(room.panel(west))  # a menu left open gives way to a decision
    assert room.moves() == ["0 discard 5m", "1 discard 6p"]
    assert "Hurry" not in text_of(room.board)
    await tap(room, south, "⋯", "Auto-drop")
    assert "✓" not in text_of(room.panel(south))

    await tap(room, south, "⋯", "Pause")
    assert "Pause? Asked by South (1/2)" in text_of(room.board)
    await tap(room, east, "⋯", "Pause")
    assert "Paused" in text_of(room.board)
    assert not room.asked()
    await tap(room, east, "Resume")
    assert room.asked() == [west]


async def test_forged_buttons_are_refused_and_change_nothing(room):
    east, bystander = room.people[0], room.newcomer("Bystander")
    table = await begin(room, QUIET, people=1)
    before = room.dump(), text_of(room.board)
    for forged in (
        *("do:next:x", "do:next:²", "do:next:", "do:say:i_hold_5m", "do:on:cheat", "do:off:", "do:deal:1"),
        *("page:hands:replay 0", "page:hands:replay 65", "page:hands:settings 2", "page:hands:"),
    ):
        assert "out of date" in refusal(await room.press(east.user, room.panel(east), f"{table}:{forged}"))
    for forged in ("do:next:1", "do:say:hurry", "do:on:win", "do:off:pass", "more", "pause", "hint"):
        assert "no seat" in refusal(await room.press(bystander, room.board, f"{table}:{forged}"))
    for forged in ("seed:2", "seed:0", "seed:-1", "seed:x", "seed:" + "9" * 30, "hands:replay 1"):
        refusal(await room.press(east, room.board, f"{table}:page:{forged}"))
    assert (room.dump(), text_of(room.board)) == before


async def test_a_panels_buttons_are_refused_in_a_lobby(room):
    east = room.people[0]
    await room.slash(east, "table open", game="jiaoer")
    table = f"pz:{room.app.host.tables.table_in(room.channel.id)}"
    for forged in ("do:next:0", "do:on:win", "do:off:pass", "do:say:hurry", "more", "pause"):
        assert "not started" in refusal(await room.press(east, room.board, f"{table}:{forged}"))


async def test_buttons_sent_by_the_first_release_still_work(room):
    east, south = room.people[:2]
    table = await begin(room, CALLS, people=2, game="jiaoer", hints=True)
    panel = room.panel(east)
    for action, is_on in (("auto", True), ("back", False)):
        await room.press(south.user, room.panel(south), f"{table}:{action}")
        assert ("is playing for you" in text_of(room.panel(south))) is is_on
    before = text_of(panel)
    await room.press(east.user, panel, f"{table}:hint")
    assert text_of(panel) != before
    await room.press(east.user, panel, f"{table}:1:0:0:call h")
    await room.press(room.people[1].user, room.panel(room.people[1]), f"{table}:1:1:0:!pass")
    assert room.moves()[:2] == ["0 call h", "1 pass"]


async def test_each_deal_is_committed_to_in_public_and_its_seed_shown_only_afterwards(room):
    east, bystander = room.people[0], room.newcomer("Bystander")

    async def seed_page():
        page = (await room.click(bystander, room.board, "Seed")).response
        assert page.ephemeral
        return text_of(page)

    await room.slash(east, "table open", game="zhuoji")
    lobby, early = room.board, [text_of(room.board), await seed_page()]
    old_button = buttons_of(lobby)["Seed"]
    for _ in range(3):
        await room.slash(east, "table addbot")
    await room.slash(east, "table start")
    await room.rig(HEAVENLY)
    early += [text_of(room.board), await seed_page()]
    await room.play("0 win")
    between = [text_of(room.board), await seed_page()]
    await room.wait(15)
    between += [text_of(room.board), await seed_page()]

    seeds = [seed for (seed,) in room.sql("SELECT seed FROM hands ORDER BY number")]
    for seed, texts in zip(seeds, (early, between), strict=True):
        assert all(hashlib.sha256(seed).hexdigest() in text for text in texts[1::2])
        assert not any(seed.hex() in text for text in texts)
    assert seeds[0].hex() in between[1]
    assert seeds[1].hex() not in text_of((await room.press(east, lobby, old_button)).response)


async def test_a_match_ends_with_one_card_in_each_place_that_replays_and_reviews(room):
    east, south, *_ = room.people
    await begin(room, HEAVENLY, people=2, hands=1)
    await room.play("0 win")
    await room.restart()
    card = room.card_in(room.channel)
    assert all(text_of(room.card_in(each.user.dm_channel)) == text_of(card) for each in (east, south))
    assert "大赢家**: East" in text_of(card)
    assert room.picture_of((await room.slash(south, "score")).response) == room.picture_of(card)

    before = text_of(card)
    for label, title in (("Replay", "Hand "), ("Review", "Review")):
        page = (await room.click(south, card, label)).response
        assert page.ephemeral
        assert title in text_of(page)
    assert text_of(card) == before
    assert "did not play" in refusal(await room.click(room.newcomer("Bystander"), card, "Review"))


async def test_a_card_that_could_not_be_sent_before_a_restart_is_sent_once_after_it(room):
    await begin(room, HEAVENLY, people=1, hands=1)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=503)
    await room.play("0 win")
    assert not any("Final scores" in text_of(each) for each in room.messages(room.channel))
    await room.restart()
    for channel in (room.channel, room.people[0].user.dm_channel):
        assert ["Final scores" in text_of(each) for each in room.messages(channel)] == [False, True]


async def test_score_has_the_grid_so_far_and_asks_which_hand_to_replay(room):
    east = room.people[0]
    await begin(room, HEAVENLY, people=1)
    await room.play("0 win")
    await tap(room, east, "Next hand")
    await room.rig(HEAVENLY)
    await room.play("0 win")
    scores = (await room.slash(east, "score")).response
    first, second = scores.attachments[0].description.splitlines()
    assert (first[:3], second) == ("1 ①", "2" + first[1:])
    assert "大赢家" not in text_of(scores)
    chooser = (await room.click(east, scores, "Replay")).response
    first, second = buttons_of(chooser)
    assert first.startswith("Hand 1 · ①")
    await room.click(east, chooser, second)
    assert f"{room.app.host.tables.table_of(east.id)}-2" in buttons_of(chooser)["Next ›"]
