import pytest

from tests.support.hands import CLAIMS, QUIET, setup
from tests.support.messages import alt_of, moves_of, refusal, text_of

# Seat 2 waits on 5m with a plain hand, and has discarded by the time that seat 3 lets one go.
NO_PERMIT = setup(
    "147m 258p 369s 19p 15s",
    "28m 369p 147s 19m 28s 3s",
    "46m 123p 456p 789s 22s",
    "1579m 28p 369s 37p 47s",
    draws="3m 8m 9p 7m 2m",
)


@pytest.fixture
async def table(room):
    await room.start()
    await room.rig(QUIET)
    return room


@pytest.mark.parametrize(
    ("seat", "command", "options", "cause"),
    [
        (0, "discard", {"tile": "9m"}, "You do not hold 9 chars"),
        (0, "discard", {"tile": "@everyone"}, "“@\u200beveryone” is not a tile"),
        (0, "discard", {"tile": "5"}, "could be 5 chars or 5 dots or 5 bamboo"),
        (0, "win", {}, "not complete"),
        (0, "pass", {}, "cannot pass in your own turn"),
        (0, "pung", {}, "no discard for you to claim"),
        (0, "kong", {}, "You have no kong"),
        (0, "kong", {"tile": "1m"}, "need all four"),
        (0, "declare", {"tile": "1m"}, "must be ready"),
        (1, "discard", {"tile": "2m"}, "not your turn"),
    ],
)
async def test_a_bad_move_is_refused_privately_and_changes_nothing(table, seat, command, options, cause):
    before = table.dump(), text_of(table.board), alt_of(table.board)
    assert cause in refusal(await table.slash(table.people[seat], command, **options))
    assert (table.dump(), text_of(table.board), alt_of(table.board)) == before


async def test_a_win_without_a_permit_is_explained(room):
    await room.start()
    await room.rig(NO_PERMIT)
    await room.play("2 pass", "0 discard 3m", "1 discard 8m", "2 discard 9p", "3 discard 5m")
    assert "needs a permit (通行证)" in refusal(await room.slash(room.people[2], "win"))
    assert "needs a permit" in text_of(room.panel(room.people[2]))


async def test_autocomplete_offers_legal_moves_only(table):
    east, south, *_ = table.people

    async def offered(person, command, typed):
        return [
            choice["value"] for choice in await person.autocomplete(table.channel, command, "tile", typed)
        ]

    buttons = [words.split()[1] for words in moves_of(table.panel(east))]
    assert sorted(await offered(east, "discard", "")) == sorted(buttons)
    assert await offered(east, "discard", "1") == ["1m", "1p", "1s"]
    assert await offered(east, "discard", "万") == ["1m", "4m", "5m", "7m"]
    assert await offered(east, "kong", "") == await offered(east, "declare", "") == []
    assert await offered(south, "discard", "") == await offered(table.newcomer("Guest"), "discard", "") == []
    (choice,) = await east.user.autocomplete("discard", "tile", "七万")
    await east.user.slash("discard", tile=choice["name"])
    assert table.moves() == ["0 discard 7m"]


async def test_old_and_foreign_buttons_change_nothing(table):
    east, south, *_ = table.people
    old = moves_of(table.panel(east))
    await table.play("0 discard 1m", "1 discard 2m", "2 discard 3m", "3 discard 4m")
    before = table.dump()
    assert "already been made" in refusal(await table.press(east.user, table.panel(east), old["discard 7m"]))
    fresh = moves_of(table.panel(east))["discard 7m"]
    assert "another player" in refusal(await table.press(south.user, table.panel(south), fresh))
    assert "earlier hand" in refusal(
        await table.press(east.user, table.panel(east), fresh.replace(":1:0:", ":0:0:"))
    )
    assert "out of date" in refusal(await table.press(east.user, table.panel(east), "pz:nonsense"))
    assert table.dump() == before
    await table.end()
    assert "has closed" in refusal(await table.press(east.user, table.panel(east), fresh))


async def test_a_double_click_moves_once(table):
    east = table.people[0]
    panel, moves = table.panel(east), moves_of(table.panel(east))
    _, second = await table.press_at_once(
        (east, panel, moves["discard 1m"]), (east, panel, moves["discard 4m"])
    )
    assert "already been made" in refusal(second)
    assert table.moves() == ["0 discard 1m"]


async def test_simultaneous_claims_all_count_and_wins_beat_a_kong(room):
    await room.start()
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass", "0 discard 5m")
    answers = zip(room.people[1:], ("kong", "win", "win"), strict=True)
    await room.press_at_once(
        *((who, room.panel(who), moves_of(room.panel(who))[verb]) for who, verb in answers)
    )
    assert "**West and North win on East's discard" in text_of(room.board)
    assert alt_of(room.board).count("+ 5 chars") == 2
    assert "kong" not in text_of(room.board)
    assert "Melds" not in alt_of(room.board)


async def test_nothing_public_shows_who_may_claim(room):
    await room.start()
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass", "0 discard 5m")
    assert "East's 5 chars is on the table" in text_of(room.board)
    assert "to play" not in text_of(room.board)

    def seen():
        messages = room.board, room.panel(room.people[0])
        return [(text_of(each), alt_of(each), room.picture_of(each), each.components) for each in messages]

    bystanders = seen()
    await room.wait(3)
    await room.play("2 pass", "1 kong")
    assert seen() == bystanders


async def test_a_kong_is_claimed_with_or_without_its_tile(room):
    await room.start()
    await room.rig(CLAIMS)
    await room.play("2 pass", "3 pass", "0 discard 5m", "2 pass", "3 pass")
    (choice,) = await room.people[1].autocomplete(room.channel, "kong", "tile", "")
    await room.slash(room.people[1], "kong", tile=choice["value"])
    assert room.moves()[-1] == "1 kong"


async def test_a_hand_shows_on_its_owners_panel_alone(table):
    hands = [
        alt_of(table.panel(person)).splitlines()[0].removeprefix("Your hand: ") for person in table.people
    ]
    assert hands[:2] == [
        "1 4 7 chars, 1 2 5 8 9 dots, 1 3 5 6 9 bamboo + 5 chars",
        "1 2 5 8 9 chars, 3 6 9 dots, 1 2 4 7 8 bamboo",
    ]
    for seat, person in enumerate(table.people):
        shown = text_of(table.panel(person)) + alt_of(table.panel(person))
        assert [hand in shown for hand in hands] == [other == seat for other in range(4)]
    assert not any(hand in text_of(table.board) + alt_of(table.board) for hand in hands)


async def test_more_moves_than_buttons_fold_into_a_menu(room):
    await room.start()
    await room.rig(
        setup(
            "123456789m 234p 5s",
            "258m 369p 147s 19m 28s",
            "369m 147p 258s 28m 39s",
            "147m 258p 369s 37p 47s",
            draws="5s",
        )
    )
    assert len(moves_of(room.panel(room.people[0]))) == 13 + 13 + 1
    assert room.panel(room.people[0]).components[-1]["components"][0]["custom_id"].endswith(":win")
    await room.play("0 declare 9m")
    assert "declared 软报" in text_of(room.board)
