import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.chat.delivery.rate_limit import GlobalRateLimiter
from bot.chat.delivery.scheduler import Lane, Scheduler, Urgency
from tests.support.clock import StillClock
from tools.standin.process import until


async def turns():
    for _ in range(10):
        await asyncio.sleep(0)


async def full_limiter():
    """With every slot taken, and as many requests again waiting for one."""
    limiter = GlobalRateLimiter(clock := StillClock())
    for _ in range(100):
        clock.call_soon(limiter.acquire)
    await turns()
    return limiter


async def test_as_the_limit_frees_prompts_go_first_and_onlookers_last():
    limiter, sent = await full_limiter(), []
    scheduler = Scheduler(StillClock(), limiter)
    for urgency in reversed(Urgency):

        async def send(urgency=urgency):
            sent.append((urgency, limiter.taken))

        scheduler.add(send, Lane(urgency, is_limited=True))
    while limiter.taken:
        await turns()
        await limiter.release()
    assert sent == [(Urgency.PROMPT, 99), (Urgency.NEWS, 49), (Urgency.BOARD, 47), (Urgency.ONLOOKER, 14)]


async def test_an_edit_by_token_ignores_the_limit_and_a_message_queues_once():
    limiter, sent = await full_limiter(), []
    scheduler = Scheduler(StillClock(), limiter)

    async def send():
        sent.append(1)

    scheduler.add(send, Lane(Urgency.ONLOOKER, is_limited=True))
    await turns()
    assert sent == []
    for _ in range(3):
        scheduler.add(send, Lane(Urgency.ONLOOKER, is_limited=False))
    await turns()
    assert sent == [1]
    assert scheduler.is_idle


async def test_sends_that_have_stalled_hold_up_no_prompt():
    clock, sent, never = StillClock(), [], asyncio.Event()
    scheduler = Scheduler(clock, GlobalRateLimiter(clock))
    for _ in range(100):
        scheduler.add(lambda: never.wait(), Lane(Urgency.PROMPT, is_limited=True))

    async def send():
        sent.append(1)

    scheduler.add(send, Lane(Urgency.PROMPT, is_limited=True))
    await turns()
    assert sent == []
    await clock.advance(1, turns)
    assert sent == [1]
    never.set()


async def test_a_send_counts_once_towards_the_limit_while_discord_has_yet_to_answer():
    clock, arrived, answered = StillClock(), [], asyncio.Event()
    limiter = GlobalRateLimiter(clock)
    scheduler = Scheduler(clock, limiter)

    async def answer_slowly(request):
        arrived.append(request)
        await answered.wait()
        return web.Response()

    async with (
        RawTestServer(answer_slowly) as server,
        aiohttp.ClientSession(headers={"Authorization": "Bot"}, trace_configs=[limiter.trace()]) as session,
    ):
        for _ in range(30):
            scheduler.add(lambda: session.get(server.make_url("/")), Lane(Urgency.BOARD, is_limited=True))
        await until(lambda: len(arrived) == 30)
        has_room = scheduler.has_room(Lane(Urgency.BOARD, is_limited=True))
        answered.set()
        await until(lambda: scheduler.is_idle)
    assert (has_room, limiter.taken, limiter.unanswered) == (True, 30, 0)


async def test_a_slot_stays_taken_for_a_whole_second_after_its_answer():
    limiter = GlobalRateLimiter(clock := StillClock(), slots=1)

    async def answer(request):
        return web.Response()

    async with (
        RawTestServer(answer) as server,
        aiohttp.ClientSession(headers={"Authorization": "Bot"}, trace_configs=[limiter.trace()]) as session,
    ):
        await session.get(server.make_url("/"))
    await clock.advance(1)
    assert limiter.taken == 1
    await clock.advance(0.1)
    assert limiter.taken == 0


async def test_a_send_that_is_asked_for_again_keeps_its_place():
    clock, sent = StillClock(), []
    scheduler = Scheduler(clock, GlobalRateLimiter(clock))

    async def first():
        sent.append(1)

    async def second():
        sent.append(2)

    for send in (first, second, first):
        scheduler.add(send, Lane(Urgency.BOARD, is_limited=True))
    await turns()
    assert sent == [1, 2]


async def test_only_so_many_onlookers_panels_are_sent_at_once():
    clock, answered = StillClock(), asyncio.Event()
    scheduler = Scheduler(clock, GlobalRateLimiter(clock))
    for _ in range(100):
        scheduler.add(lambda: answered.wait(), Lane(Urgency.ONLOOKER, is_limited=False))
    await turns()
    assert scheduler.backlog >= 100 - 48
    answered.set()
    await until(lambda: scheduler.is_idle)
