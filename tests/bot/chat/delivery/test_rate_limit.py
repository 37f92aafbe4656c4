import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from discord.http import Route

from bot.chat.delivery.rate_limit import GlobalRateLimiter
from tests.support.clock import StillClock


async def test_a_request_that_is_cancelled_while_it_waits_takes_no_slot():
    limiter = GlobalRateLimiter(StillClock(), slots=2)
    requests = [asyncio.create_task(limiter.acquire()) for _ in range(4)]
    await asyncio.sleep(0)
    for each in requests[2:]:
        each.cancel()
    await asyncio.wait(requests)
    assert limiter.taken == 2


async def test_during_a_ban_requests_to_the_api_wait_and_others_do_not(monkeypatch, caplog):
    limiter, arrived = GlobalRateLimiter(clock := StillClock()), []

    async def answer(request):
        arrived.append(request.path)
        return web.Response(status=429 if request.path == "/api/1" else 200, headers={"Retry-After": "30"})

    async with (
        RawTestServer(answer) as server,
        aiohttp.ClientSession(trace_configs=[limiter.trace()]) as session,
    ):
        monkeypatch.setattr(Route, "BASE", str(server.make_url("/api")))
        await session.get(server.make_url("/api/1"))
        waiting = asyncio.create_task(session.get(server.make_url("/api/2")))
        await session.get(server.make_url("/avatar"))
        await clock.advance(29)
        await asyncio.wait([waiting], timeout=0.05)
        assert (arrived, limiter.is_banned) == (["/api/1", "/avatar"], True)
        await clock.advance(1)
        assert (await waiting).status == 200
    assert "banned this address for 30 s" in caplog.text
