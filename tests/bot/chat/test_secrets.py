"""Play a match twice, with the tiles that one seat never sees swapped about.

Every request that this seat or the room can see, and every log line, must be the same both times.
"""

import json
import logging
import random
import re
from collections import defaultdict
from itertools import accumulate

import pytest

from bot.games import GAMES
from tests.support.hands import random_hand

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


def hands(name):
    """Two hands' deals, twins and moves. A twin holds until the last move, which shows everything."""
    game, found = GAMES[name].rules, []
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
    backend, seen = room.env.backend, defaultdict(list)
    await room.start(game=name, hands=2)
    ((table_id,),) = room.sql("SELECT id FROM tables WHERE status != 'closed'")
    began = room.clock.now()

    def plain(text):
        text = re.sub(r"<t:(\d+)", lambda found: f"<t:{int(found[1]) - round(began)}", text)
        return re.sub(rf"{table_id}|\d{{17,}}|[0-9a-f]{{25,64}}", "_", text)

    for *setups, (*moves, last) in deals:
        await room.rig(setups[which])
        room.env.http_requests.clear()
        caplog.clear()
        pictures = set(backend.cdn._blobs)
        for index, move in enumerate(moves):
            if index == 5:
                room.env.inject_error("PATCH", f"/channels/{room.channel.id}/messages/*", status=503)
                await room.slash(room.people[WATCHER], "hand")
            if index == 10:
                await room.restart()
            if index == 15:  # a move that the disk refuses, and one out of turn
                room.sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'full'); END")
                await room.move(move)
                room.sql("DROP TRIGGER full")
                await room.slash(room.people[WATCHER], "win" if name == "zhuoji" else "dragon")
            await room.move(move)
            await room.wait(3)

        ((seed,),) = room.sql("SELECT seed FROM hands WHERE finished_at IS NULL ORDER BY id DESC LIMIT 1")
        for request in room.env.http_requests:
            assert seed.hex() not in json.dumps(request.json)
            seen[room.audience(request)].append(
                plain(f"{request.method} {request.path} {json.dumps(request.json)}")
            )
        for url in sorted(set(backend.cdn._blobs) - pictures):
            seen["pictures", int(url.split("/")[-3])].append(backend.cdn.get(url))
        assert seed.hex() not in caplog.text
        seen["log"] += [
            plain(each.getMessage()) for each in caplog.records if each.name.startswith(("bot", "storage"))
        ]

        await room.rig(setups[0])
        await room.move(last)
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
    for audience in ("room", watcher.id, "log", ("pictures", watcher.user.dm_channel.id)):
        assert len(runs[0][audience]) >= 4
        assert sorted(runs[0][audience]) == sorted(runs[1][audience])
    assert any(runs[0][person.id] != runs[1][person.id] for person in room.people[:WATCHER])
