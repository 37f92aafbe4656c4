import asyncio

from bot.chat.dispatch import Dispatcher, Lane, Urgency
from bot.chat.gate import Gate
from tests.support.clock import StillClock


async def turns():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_as_the_limit_frees_prompts_go_first_and_onlookers_last():
    gate, sent = Gate(), []
    dispatcher = Dispatcher(StillClock(), gate)
    gate.taken = 100
    for urgency in reversed(Urgency):

        async def send(urgency=urgency):
            sent.append((urgency, gate.taken))

        dispatcher.add(send, Lane(urgency, is_limited=True))
    while gate.taken:
        await turns()
        gate.taken -= 1
        gate.on_room()
    assert sent == [(Urgency.PROMPT, 99), (Urgency.NEWS, 39), (Urgency.BOARD, 19), (Urgency.ONLOOKER, 14)]


async def test_an_edit_by_token_ignores_the_limit_and_a_message_queues_once():
    gate, sent = Gate(), []
    dispatcher = Dispatcher(StillClock(), gate)
    gate.taken = 100

    async def send():
        sent.append(1)

    dispatcher.add(send, Lane(Urgency.ONLOOKER, is_limited=True))
    await turns()
    assert sent == []
    for _ in range(3):
        dispatcher.add(send, Lane(Urgency.ONLOOKER, is_limited=False))
    await turns()
    assert sent == [1]
    assert dispatcher.is_idle


async def test_sends_that_have_stalled_hold_up_no_prompt():
    clock, sent, never = StillClock(), [], asyncio.Event()
    dispatcher = Dispatcher(clock, Gate())
    for _ in range(100):
        dispatcher.add(lambda: never.wait(), Lane(Urgency.PROMPT, is_limited=True))

    async def send():
        sent.append(1)

    dispatcher.add(send, Lane(Urgency.PROMPT, is_limited=True))
    await turns()
    assert sent == []
    await clock.advance(1, turns)
    assert sent == [1]
    never.set()
