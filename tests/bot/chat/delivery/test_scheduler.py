import asyncio

from bot.chat.delivery.rate_limit import GlobalRateLimiter
from bot.chat.delivery.scheduler import Lane, Scheduler
from bot.chat.delivery.urgency import Urgency
from tests.support.clock import StillClock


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
    assert sent == [(Urgency.PROMPT, 99), (Urgency.NEWS, 47), (Urgency.BOARD, 44), (Urgency.ONLOOKER, 14)]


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
