"""Play a match twice, with the tiles that one seat never sees swapped about.

The second time, the other seats also work their private switches. Every request and picture that this seat
or the room can see, and every log line, must be the same both times.
"""

import json
import logging
import random
import re
from collections import defaultdict
from functools import cache
from itertools import accumulate

import pytest

from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.table.display import MoreMenu
from rules.record import parse_move
from rules.shortcuts import Shortcut
from storage.database import Database
from tests.support.hands import CALLS, CLAIMS, QUIET, random_hand
from tests.support.hosted import HostedTable
from tests.support.messages import alt_of, buttons_of
from tests.support.screens import ICONS, in_plain_mode, rendered, tables_of
from tests.support.secret_customs import BEFORE_WIN, NO_SECRETS, SECRETS, WHOLE_HAND

WATCHER = 3


def shown(game, setup, moves):
    """What the watcher knows by the rules alone, step by step, without asking a view that is under test."""
    for state in accumulate(moves, game.play, initial=game.start(setup)):
        own = state.players[WATCHER].hand if game.name == "zhuoji" else state.hands[WATCHER]
        yield state.events, own, game.waiting(state), game.legal_moves(state, WATCHER)


def twin(game, setup, moves):
    """The same hand to the watcher, from as different a deal as chance can find."""
    key, dice = "wall" if "wall" in setup else "deck", random.Random(0)
    pieces, known = setup[key].split(), list(shown(game, setup, moves))
    for _ in range(250):
        swapped, (one, other) = pieces.copy(), dice.sample(range(len(pieces)), 2)
        swapped[one], swapped[other] = swapped[other], swapped[one]
        try:
            steps = zip(shown(game, {**setup, key: " ".join(swapped)}, moves), known, strict=True)
            pieces = swapped if all(new == old for new, old in steps) else pieces
        except Exception:  # a move has become illegal
            continue
    return {**setup, key: " ".join(pieces)}


@cache
def hands(name):
    """Two hands' deals, twins and moves. A twin holds until the last move, which shows everything.

    One of Zhuoji's is played under 估卖, and its twin differs in a 原缺 and a 憨包豆.
    """
    game = GAMES[name].rules
    found = [(SECRETS, NO_SECRETS, list(map(parse_move, WHOLE_HAND)))] if name == "zhuoji" else []
    for number in range(100):
        setup, moves, states = random_hand(game, {}, number, GAMES[name].computer)
        is_open = any(any(getattr(game.view(state, None), "face_up", ())) for state in states[:-1])
        if 20 < len(moves) < 45 and not is_open:
            other = twin(game, setup, moves[:-1])
            key = "wall" if "wall" in setup else "deck"
            assert sum(a != b for a, b in zip(setup[key].split(), other[key].split(), strict=True)) >= 4
            found.append((setup, other, moves))
        if len(found) == 2:
            return found
    raise AssertionError("no fitting hands")


async def play(room, caplog, name, deals, which):
    """All that was sent, by who could see it, with what differs by chance made the same."""
    seen, watcher = defaultdict(list), room.people[WATCHER]
    await room.start(game=name, hands=2, hints=True)
    room.sql("UPDATE tables SET counter = 1")
    ((table_id,),) = room.sql("SELECT id FROM tables WHERE status != 'closed'")
    began = room.clock.now()

    def plain(text):
        text = re.sub(r"<t:(\d+)", lambda found: f"<t:{int(found[1]) - round(began)}", text)
        return re.sub(rf"{table_id}|\d{{17,}}|[0-9a-f]{{25,64}}", "_", text)

    def look(audience, message):
        seen["pictures", audience].append((alt_of(message), room.picture_of(message)))

    def record(*secrets):
        """Take in what has been sent since the last time, in which these seeds must not be."""
        for request in room.env.http_requests:
            body = json.dumps(request.json)
            assert not any(seed.hex() in body for seed in secrets)
            seen[room.audience(request)].append(plain(f"{request.method} {request.path} {body}"))
        assert not any(seed.hex() in caplog.text for seed in secrets)
        room.env.http_requests.clear()
        look("room", room.messages(room.channel)[-1])
        look(watcher.id, room.messages(watcher.user.dm_channel)[-1])

    async def press(person, action):
        await room.press(person.user, room.panel(person), f"pz:{table_id}:{action}")

    async def work_switches():
        """In one twin, somebody who is not being asked turns every shortcut, and a pass ahead, on and off."""
        if which:
            person = next(each for each in room.people if each is not watcher and each not in room.asked())
            for action in ("on", "off"):
                for shortcut in GAMES[name].presenter.shortcuts:
                    await press(person, f"do:{action}:{shortcut}")
                for word in list(GAMES[name].rules.passes_ahead(room.view(person)))[:1]:
                    await press(person, f"ahead:{action}:{room.scene().hand}:{word}")
                await press(person, "more")

    for person in room.people:  # or a forced pass would be made before the move that is written down
        await press(person, "do:off:pass")

    for *setups, (*moves, last) in deals:
        await room.rig(setups[which])
        room.env.http_requests.clear()
        caplog.clear()
        ((seed, next_seed),) = room.sql(
            "SELECT seed, next_seed FROM hands JOIN tables ON tables.id = table_id WHERE finished_at IS NULL"
        )
        has_had_hint = False
        for index, move in enumerate(moves):
            if index == 5:
                room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503)
                look(watcher.id, (await room.slash(watcher, "hand")).response)
            if index == 10:
                await room.restart()
            if index == 12:
                await press(room.people[0], "do:say:hurry")
                await room.click(watcher.user, await room.more(watcher), "Seed")
            if index == 15:  # a move that the disk refuses, and one out of turn
                room.sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'full'); END")
                await room.move(move)
                room.sql("DROP TRIGGER full")
                await room.slash(watcher, "win" if name == "zhuoji" else "dragon")
            if index > 10 and not has_had_hint and "💡" in buttons_of(room.panel(watcher)):
                await press(watcher, "hint")
                has_had_hint = True
            if index == 18:
                await work_switches()
            record(seed, next_seed)
            await room.move(move)
            await room.wait(3)
        record(seed, next_seed)
        assert has_had_hint
        ours = (each for each in caplog.records if each.name.startswith(("bot", "storage")))
        # The owner is told of a failed save only the first time.
        seen["log"] += [plain(each.getMessage()) for each in ours if each.name != "bot.chat.owner"]

        await room.rig(setups[0])
        await work_switches()
        room.env.http_requests.clear()
        await room.move(last)
        record(next_seed)  # the settlement, and at the end the match's card
        await room.wait(15)
    assert not room.is_open
    return seen


@pytest.mark.logs_errors
@pytest.mark.parametrize("name", GAMES)
async def test_nothing_sent_or_logged_depends_on_what_its_reader_may_not_know(room, caplog, name):
    caplog.set_level(logging.DEBUG, "bot")
    deals = hands(name)
    runs = [await play(room, caplog, name, deals, which) for which in (0, 1)]
    watcher = room.people[WATCHER]
    for audience in ("room", watcher.id, "log"):
        assert len(runs[0][audience]) >= 4
        assert sorted(runs[0][audience]) == sorted(runs[1][audience])
    for audience in ("room", watcher.id):
        assert len(set(runs[0]["pictures", audience])) > 20
        assert runs[0]["pictures", audience] == runs[1]["pictures", audience]
        assert "Final scores" in runs[0][audience][-1]
    assert any(runs[0][person.id] != runs[1][person.id] for person in room.people[:WATCHER])


def screens(table, seat):
    scene = scene_of(table, seat)
    if seat is None:
        return [rendered(scene, icons=ICONS), rendered(scene, pictures=False)]
    return [rendered(scene, icons=ICONS, overlay=each) for each in (None, MoreMenu())] + [
        rendered(in_plain_mode(scene))
    ]


@pytest.mark.parametrize(("name", "hand"), [("zhuoji", 0), ("zhuoji", 1), ("jiaoer", 0)])
def test_nor_does_a_screen_with_animations_in_plain_text_or_with_its_menu_open(name, hand):
    setup, other, moves = hands(name)[hand]
    twins = list(zip(tables_of(name, setup, moves[:-1]), tables_of(name, other, moves[:-1]), strict=True))
    for one, two in twins[::2]:
        assert all(screens(one, seat) == screens(two, seat) for seat in (None, WATCHER))
    assert any(screens(one, seat) != screens(two, seat) for one, two in twins for seat in range(WATCHER))


def test_the_twins_under_the_customs_differ_in_a_dealt_void_and_a_late_kong():
    one, two = (tables_of("zhuoji", deal, BEFORE_WIN)[-1].state.players[1] for deal in (SECRETS, NO_SECRETS))
    assert (one.dealt_void, len(one.late_kongs)) == (True, 1)
    assert (two.dealt_void, len(two.late_kongs)) == (False, 0)


def test_until_all_wagers_are_in_no_screen_depends_on_any_tile_or_wager():
    reversed_wall = {**SECRETS, "wall": " ".join(SECRETS["wall"].split()[::-1])}
    one, two = (
        tables_of("zhuoji", deal, [f"{seat} wager {points}" for seat in range(4)])
        for deal, points in ((SECRETS, 0), (reversed_wall, 2))
    )
    for seat in (None, 0, 1, 2, 3):
        is_same = [screens(one[made], seat) == screens(two[made], seat) for made in (0, 3, 4)]
        assert is_same == [True, True, False]


def others_screens(table, seat):
    """The board and the other seats' panels, with their clocks."""
    scenes = (table.scene(user) for user in (None, 1, 2, 3, 4) if user != seat + 1)
    return [rendered(scene._replace(table=scene.table._replace(id="same")), icons=ICONS) for scene in scenes]


@pytest.fixture
async def two_tables(database, tmp_path):
    second = await Database.open(tmp_path / "second.db")
    yield HostedTable(database), HostedTable(second)
    await second.close()


DEALT_READY = ("2 pass", "3 pass")
CALLED = ("0 call h", "1 pass", "2 pass", "3 pass")


@pytest.mark.parametrize(
    ("shortcut", "setup", "before", "move"),
    [
        (Shortcut.DISCARD_DRAWN, QUIET, ("0 discard 5m",), "1 discard 6p"),
        (Shortcut.AUTO_PASS, CALLS, (*CALLED, "0 play Ks Kh Kd"), "1 pass"),
    ],
    ids=lambda value: value if isinstance(value, Shortcut) else "",
)
async def test_a_shortcuts_move_looks_to_the_others_like_one_made_by_hand(
    two_tables, shortcut, setup, before, move
):
    (automatic, manual), seat = two_tables, int(move[0])
    for table in two_tables:
        await table.start(setup, game="zhuoji" if "wall" in setup else "jiaoer")
        await table.host.play.set_shortcut(table.id, seat + 1, shortcut, table is automatic)
        await table.play(*before)
    assert others_screens(automatic, seat) == others_screens(manual, seat)

    made = await manual.moves()
    await automatic.clock.tick()
    await manual.clock.advance(automatic.clock.now() - manual.clock.now())
    assert (await automatic.moves(), await manual.moves()) == ([*made, move], made)
    await manual.play(move)
    assert others_screens(automatic, seat) == others_screens(manual, seat)


async def test_a_time_bank_does_not_show_who_was_asked_in_secret(two_tables):
    """Seat 1 lets a claim run out, with a full bank at one table and an empty one at the other."""
    for table, bank in zip(two_tables, (30, 0), strict=True):
        await table.start(CLAIMS)
        await table.database.write(("UPDATE seats SET bank = ? WHERE seat = 1", (bank,)))
        await table.restart()
        await table.play(*DEALT_READY, "0 discard 5m", "2 pass", "3 pass")
    full, empty = two_tables
    assert (full.scene(2).own.bank, empty.scene(2).own.bank) == (30, 0)
    for seconds in (19, 2):
        for table in two_tables:
            await table.clock.advance(seconds)
        assert others_screens(full, 1) == others_screens(empty, 1)
    assert (await full.moves())[-1] == "1 pass"
