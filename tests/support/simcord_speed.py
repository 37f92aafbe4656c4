"""Changes to SimCord that make the tests quicker."""

import asyncio
import copy
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from simcord import components, gateway, results
from simcord.backend import serializers
from simcord.http import router
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter


def _copied(value):
    if type(value) is dict:
        return {key: _copied(each) for key, each in value.items()}
    if type(value) is list:
        return [_copied(each) for each in value]
    return value if isinstance(value, str | int | None) else copy.deepcopy(value)


def copy_quickly():
    """Replace its `deepcopy`, since it copies every message many times."""
    serializers.deepcopy = results.deepcopy = components.deepcopy = _copied
    gateway.copy = router.copy = SimpleNamespace(deepcopy=_copied)


@contextmanager
def edits_held():
    """Answer no edit until the end, as a slow Discord would. The bot then draws only its newest scenes."""
    is_released = asyncio.Event()

    def holding(fake):
        request = fake.request

        async def held(self, route, *arguments, **named):
            if route.method == "PATCH":
                await is_released.wait()
            return await request(self, route, *arguments, **named)

        return patch.object(fake, "request", held)

    with holding(FakeHTTPClient), holding(FakeWebhookAdapter):
        try:
            yield
        finally:
            is_released.set()
