import aiohttp
import pytest

from bot.chat.gateway.request_timeout import with_timeout
from tools.standin.people import FakeGuild
from tools.standin.server import TOKEN, StandIn


async def post(discord, file=b""):
    form = aiohttp.FormData({"payload_json": '{"content": "hello"}'})
    form.add_field("files[0]", file, filename="ledger.csv")
    url = f"http://{discord.address}/api/v10/channels/{FakeGuild(discord.backend).channel_id}/messages"
    async with (
        aiohttp.ClientSession(trace_configs=[with_timeout(aiohttp.TraceConfig(), 0.75)]) as session,
        session.post(url, data=form, headers={"Authorization": f"Bot {TOKEN}"}) as response,
    ):
        return await response.json()


async def test_an_export_on_a_slow_line_gets_the_time_that_it_needs():
    async with StandIn() as discord:
        discord.upload_rate = 8_000_000 / 3  # so that it takes four times what an answer may
        sent = await post(discord, bytes(8_000_000))
    assert sent["attachments"][0]["size"] == 8_000_000


async def test_a_small_request_that_is_not_answered_is_given_up():
    async with StandIn(latency=4) as discord:
        with pytest.raises(TimeoutError):
            await post(discord)
