"""The real process, against a stand-in for Discord on loopback."""

import asyncio
import json
import os
from pathlib import Path

from bot.present.text import signed
from tests.support.loopback import TOKEN, Loopback, until
from tests.support.room import moves_of


async def click_on(discord, people, most=1000):
    """Take any win, or else the last button, until the match is over. Gives the moves acknowledged."""

    def next_click():
        if "match is over" in discord.messages(discord.channel.id)[0].embeds[0]["description"]:
            return "over"
        for seat, user in enumerate(people):
            for panel in [
                each for each in discord.messages(discord.backend.get_dm_channel(user.id).id) if each.embeds
            ][-1:]:
                if moves := moves_of(panel):
                    words = "win" if "win" in moves else list(moves)[-1]
                    return f"{seat} {words}", user, panel, moves[words]
        return None

    made = []
    while len(made) < most and (click := await until(next_click)) != "over":
        answer = await discord.click(*click[1:])
        if discord.backend.get_message(answer.channel_id, answer.message_id).embeds:  # a refusal has none
            made.append(click[0])
    return made


async def test_a_hand_is_played_through_a_kill_and_its_scores_outlive_the_process(tmp_path, paizhuo):
    async with Loopback() as discord:
        people = [discord.newcomer(name) for name in ("East", "South", "West", "North")]
        process = await discord.connected(tmp_path)
        await discord.slash(people[0], "table open", game="zhuoji", hands=1, pace="relaxed")
        for user in people[1:]:
            await discord.slash(user, "table join")
        await discord.slash(people[0], "table start")
        made = await click_on(discord, people, most=3)

        process.kill()
        await process.wait()
        process = await discord.connected(tmp_path)
        made += await click_on(discord, people)

        process.terminate()
        assert await process.wait() == 0 or os.name == "nt"
        await discord.connected(tmp_path)
        leaders = (await discord.slash(people[0], "leaderboard")).embeds[0]["description"]

    await asyncio.to_thread(assert_stored, paizhuo, made, people, leaders)


def assert_stored(paizhuo, made, people, leaders):
    record = paizhuo("export").stdout
    assert json.loads(record)["moves"] == made
    Path("hand.json").write_text(record)
    scores = json.loads(paizhuo("replay", "hand.json", "--json").stdout)["scores"]
    for user, points in zip(people, scores, strict=True):
        assert f"{user.name} **{signed(points)}** · 1 hand" in leaders
    log = Path("log").read_text("utf-8")
    assert not any(word in log for word in (TOKEN, "ERROR", "Traceback")), log


async def test_a_bad_token_gets_one_clear_line(tmp_path):
    async with Loopback() as discord:
        assert await (await discord.launch(tmp_path, token="wrong")).wait() == 1
    log = (tmp_path / "log").read_text("utf-8")
    assert "Discord refused DISCORD_TOKEN" in log.splitlines()[-1]
    assert "Traceback" not in log
