"""The table waits only for a person who is deciding, and a pass can be made before it is asked for."""

import pytest

from bot.games import GAMES
from bot.reasons import TableReason
from rules.shortcuts import Shortcut
from tests.support.hands import CALLS, CLAIMS, QUIET, setup
from tests.support.hosted import refused

CALLED = ("0 call h", "1 pass", "2 pass", "3 pass")


def pair_deal(last="77p 258m 149p 1456s 9s", draws="7p 4s"):
    """The dealer is about to throw 7筒."""
    return setup(
        "147m 258p 369s 19m 19p", "123m 456m 789m 12p 3s 9s", "234m 678m 345p 12s 78s", last, draws=draws
    )


async def pass_ahead(table, user, word=None, on=True):
    scene = table.scene(user)
    (word,) = [word] if word else GAMES[scene.terms.game].rules.passes_ahead(scene.view)
    await table.host.play.pass_ahead(table.id, user, scene.hand, word, on)


@pytest.mark.parametrize("game", GAMES)
async def test_alone_every_move_leads_straight_to_the_next_decision(table, game):
    await table.start(people=1, game=game, pace="practice", private=True)
    began, decisions = table.clock.now(), 0
    while not (scene := table.scene(1)).outcome:
        assert (scene.is_asked, scene.is_automatic) == (True, False)
        await table.play(str(GAMES[game].computer(scene.view)))
        decisions += 1
    assert table.clock.now() == began
    assert len(await table.moves()) > 3 * decisions > 0


async def test_alone_on_autoplay_there_is_time_to_come_back(table):
    await table.start(QUIET, people=1)
    await table.host.play.set_auto(table.id, 1, on=True)
    await table.clock.advance(1)
    assert (table.scene().turn, table.scene().outcome) == (0, None)
    assert 4 <= len(await table.moves()) < 10


async def test_beside_people_a_computer_takes_a_beat_to_play_and_none_to_pass(table):
    await table.start(people=2, game="jiaoer")
    waits = {"play": set(), "pass": set()}
    while not table.scene().outcome:
        before, began = len(await table.moves()), table.clock.now()
        asked = [each for each in table.asked() if not each.is_automatic]
        await (table.play(str(GAMES["jiaoer"].computer(asked[0].view))) if asked else table.clock.tick())
        for at, move in enumerate((await table.moves())[before:]):
            if move[0] in "23":
                waits.get(move.split()[1], set()).add(0 if at else round(table.clock.now() - began, 3))
    assert waits == {"play": {1}, "pass": {0}}


@pytest.mark.parametrize("how", ["ahead", "no claims", "autoplay"])
async def test_a_claim_that_is_already_declined_takes_no_time_and_leaves_no_trace(table, how):
    seen = []
    for pair in ("77p", "68p"):
        await table.start(pair_deal(f"{pair} 258m 149p 1456s 9s"))
        if how == "no claims":
            await table.host.play.set_shortcut(table.id, 4, Shortcut.NO_CLAIMS, on=True)
        elif how == "autoplay":
            await table.host.play.set_auto(table.id, 4, on=True)
        elif pair == "77p":
            await pass_ahead(table, 4, "7px2")
        await table.play("0 discard 7p")
        seen.append(
            [
                (each.deal, each.seats, each.own, each.countdown[1:])
                for each in map(table.scene, (None, 1, 2, 3))
            ]
        )
        assert ((await table.moves())[-1], table.scene().turn) == (
            "3 pass" if pair == "77p" else "0 discard 7p",
            1,
        )
        await table.database.write(
            ("UPDATE tables SET status = 'closed'", ()), ("UPDATE hands SET finished_at = 1", ())
        )
        await table.restart()
    assert seen[0] == seen[1]


async def test_declining_a_pair_is_secret_can_be_withdrawn_and_holds_for_no_other(table):
    await table.start(pair_deal("77p 22m 58m 49p 1456s 9s"))
    others = [table.scene(user) for user in (None, 1, 2, 3)]
    for word, on in (("2mx2", True), ("7px2", True), ("7px2", False)):
        await pass_ahead(table, 4, word, on)
    assert [table.scene(user) for user in (None, 1, 2, 3)] == others
    assert await refused(pass_ahead(table, 4, "5mx2")) is TableReason.CHANCE_GONE
    await table.play("0 discard 7p")
    assert [each.seat for each in table.asked()] == [3]


async def test_declining_a_pair_never_passes_a_win(table):
    await table.start(pair_deal("77p 99s 666s 888p 444s"))
    await table.play("3 pass")
    await pass_ahead(table, 4, "7px2")
    await table.play("0 discard 7p")
    assert "win" in [move.verb for move in table.asked()[0].view.mine.legal]


async def test_declining_ends_when_the_pair_changes(table):
    await table.start(pair_deal(draws="4s 6s 8s 7p"))
    await pass_ahead(table, 4, "7px2")
    await table.play("0 discard 4s", "1 discard 6s")
    assert table.scene(4).own.ahead == {"7px2"}
    await table.play("2 discard 8s")
    assert table.scene(4).own.ahead == set()


async def without_auto_pass(table):
    await table.start(CALLS, game="jiaoer")
    for user in range(1, 5):
        await table.host.play.set_shortcut(table.id, user, Shortcut.AUTO_PASS, on=False)


async def test_passes_made_ahead_are_secret_until_their_turn_and_are_the_persons_own(table, database):
    await without_auto_pass(table)
    await table.play(*CALLED, "0 play 3s")
    others = [table.scene(user) for user in (None, 1, 2)]
    await pass_ahead(table, 4)
    await pass_ahead(table, 3)
    assert [table.scene(user) for user in (None, 1, 2)] == others
    await table.play("1 pass")
    assert ((await table.moves())[-3:], table.scene().turn, table.left) == (
        ["1 pass", "2 pass", "3 pass"],
        0,
        45,
    )
    assert await database.read("SELECT sum(is_automatic) FROM moves") == [(0,)]


async def test_a_pass_made_ahead_can_be_withdrawn_and_lapses_if_another_play_comes_first(table):
    await without_auto_pass(table)
    await table.play(*CALLED, "0 play 3s")
    (word,) = GAMES["jiaoer"].rules.passes_ahead(table.scene(3).view)
    await pass_ahead(table, 3)
    await pass_ahead(table, 3, on=False)
    await pass_ahead(table, 4)
    await table.play("1 pass", "2 play 4c")
    assert (table.scene().turn, table.scene(4).own.ahead) == (3, set())
    assert await refused(pass_ahead(table, 4, word)) is TableReason.CHANCE_GONE
    assert await refused(pass_ahead(table, 3, word)) is TableReason.CHANCE_GONE


async def test_a_bid_can_be_passed_ahead_but_not_the_one_that_must_be_made(table):
    await without_auto_pass(table)
    for user in (2, 3, 4):
        await pass_ahead(table, user)
    await table.play("0 pass")
    assert (len(await table.moves()), table.scene().turn) == (4, 0)
    assert await refused(pass_ahead(table, 1, "none")) is TableReason.CHANCE_GONE


async def test_nobody_passes_ahead_on_a_play_that_they_could_beat_to_win(table):
    await without_auto_pass(table)
    await table.play("0 wudi", "1 pass", "2 pass", "3 pass", "0 play Ks Kh Kd")
    offered = [GAMES["jiaoer"].rules.passes_ahead(table.scene(user).view) for user in (3, 4)]
    assert list(map(len, offered)) == [1, 0]  # the last seat has a bomb


@pytest.mark.parametrize("is_early", [True, False])
async def test_auto_pass_copies_whether_the_person_passes_ahead(table, is_early):
    """The third seat chooses to pass on two singles, and then has to on three kings."""
    await table.start(CALLS, game="jiaoer")
    await table.play(*CALLED)
    for card in ("3s", "3h"):
        await table.play(f"0 play {card}")
        if is_early:
            await pass_ahead(table, 3)
        await table.clock.advance(4)
        await table.play("1 pass")
        assert table.scene().turn == 2  # until it is a habit, a pass made ahead waits as auto-pass would have
        await (table.clock.tick() if is_early else table.play("2 pass"))
        await table.play("3 pass")
    await table.play("0 play Ks Kh Kd")
    await table.clock.tick()
    assert table.scene().turn == (3 if is_early else 2)


async def test_an_instant_move_takes_nothing_from_its_seats_time_bank(table):
    await table.start(CLAIMS)
    await table.host.play.set_shortcut(table.id, 2, Shortcut.NO_CLAIMS, on=True)
    await table.play("2 pass", "3 pass")
    await table.clock.advance(60)
    await table.play("0 discard 5m")
    assert [table.scene(user).own.bank for user in (1, 2)] == [15, 30]
