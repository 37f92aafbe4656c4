import hashlib
import logging
import re

import pytest

from bot.games import GAMES
from tests.support.messages import refusal, text_of


async def shown(room, label):
    page = (await room.click(room.newcomer("Guest"), room.board, "Seed")).response
    return re.search(f"{label}: ([0-9a-f]{{64}})", text_of(page))[1]


@pytest.mark.parametrize("game", GAMES)
async def test_each_deal_is_committed_to_beforehand_and_its_seed_kept_until_the_end(room, game, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await room.slash(room.people[0], "table open", game=game, hands=2)
    for person in room.people[1:]:
        await room.slash(person, "table join")
    promised = await shown(room, "Next deal's SHA-256")
    await room.restart()
    await room.slash(room.people[0], "table start")
    for is_last in (False, True):
        assert await shown(room, "This deal's SHA-256") == promised
        if is_last:  # one hand's messages are enough to search
            await room.finish_hand()
        while asked := room.asked():
            sent = str([request.json for request in room.env.http_requests[-12:]]) + caplog.text
            secrets = room.sql(
                "SELECT seed FROM hands WHERE finished_at IS NULL UNION SELECT next_seed FROM tables"
            )
            assert not any(seed.hex() in sent for (seed,) in secrets)
            await room.play(str(room.advice(asked[0])))
        assert hashlib.sha256(bytes.fromhex(await shown(room, "Seed"))).hexdigest() == promised
        assert promised in text_of((await room.slash(room.people[1], "verify")).response)
        if not is_last:
            promised = await shown(room, "Next deal's SHA-256")
            await room.wait(15)


async def test_a_live_hand_or_another_servers_is_never_verified(room):
    east = room.people[0]
    await room.start(people=2)
    hand = f"{room.bot.services.host.tables.table_of(east.id)}-1"
    assert "no such finished hand" in refusal(await room.slash(east, "verify", hand=hand))
    await room.end()
    elsewhere = room.env.create_guild("Elsewhere")
    channel, member = elsewhere.create_text_channel("games"), elsewhere.add_member(east.user)
    assert "no such finished hand" in refusal(await member.slash(channel, "verify", hand=hand))
    assert "no such finished hand" in refusal(await room.people[3].user.slash("verify", hand=hand))
    assert [choice["value"] for choice in await east.user.autocomplete("verify", "hand", "")] == [hand]
    assert "✓" in text_of((await east.user.slash("verify", hand=hand.upper())).response)


async def test_a_ledger_that_was_tampered_with_is_exposed(room):
    await room.start()
    await room.end()
    room.sql("UPDATE ledger SET points = 99 WHERE seat = 0")
    assert "✗ The record's scores are \\[99, " in text_of(
        (await room.slash(room.people[0], "verify")).response
    )
