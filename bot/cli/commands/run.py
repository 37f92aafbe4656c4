"""`paizhuo run`: building the application and serving it on Discord."""

import asyncio
import logging
import signal
import sys
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot.app import App
from bot.chat import undocumented
from bot.chat.client import Paizhuo
from bot.chat.gateway import connect
from bot.cli.database_errors import explaining_storage
from bot.cli.monitoring import monitored
from bot.cli.output import Failure
from bot.cli.restart_backoff import STEADY_SECONDS, Starts
from bot.cli.runtime_tuning import new_loop, tune
from bot.cli.settings import Settings
from storage.lock import sole_use

log = logging.getLogger(__name__)


def run_bot(settings: Settings, token: str) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # The setting applies to our own loggers alone: at DEBUG, discord.py would log every hand that is sent.
    logging.getLogger("bot").setLevel(settings.paizhuo_log_level)
    undocumented.point_at(settings.discord_api_base, settings.discord_gateway_url)
    # A container's first process ignores SIGTERM by default. The event loop takes this over later.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    path = settings.paizhuo_db
    with explaining_storage(path, settings.shelf):
        try:
            with sole_use(path):
                starts = Starts(path)
                if starts.delay:
                    log.warning(
                        "The last starts failed, so this one waits %d s. To skip that, delete %s.",
                        starts.delay,
                        starts.path,
                    )
                    time.sleep(starts.delay)
                starts.begin()
                with asyncio.Runner(loop_factory=new_loop) as runner:
                    runner.run(_serve(settings, token, starts))
                starts.went_well()
        except connect.Unreachable as error:
            raise Failure(str(error)) from None


async def _serve(settings: Settings, token: str, starts: Starts) -> None:
    async def on_steady() -> None:
        starts.went_well()

    def on_login() -> None:
        starts.logged_in()
        app.clock.call_later(STEADY_SECONDS, on_steady)

    tune()
    app = await App.open(
        settings.paizhuo_db, settings.paizhuo_backups, most_tables=settings.paizhuo_max_tables
    )
    try:
        # Avatars come from Discord's own CDN, which an operator who has named another API does not want.
        client = Paizhuo(app, may_fetch_avatars=settings.discord_api_base is None)
        async with monitored(client.metrics, settings.paizhuo_metrics_host, settings.paizhuo_metrics_port):
            await _until_stopped(connect.serve(client, token, on_login))
    finally:
        await app.close()


async def _until_stopped(serving: Coroutine[Any, Any, None]) -> None:
    """Run the bot until SIGTERM or Ctrl-C cancels it."""
    task = asyncio.create_task(serving)
    with suppress(NotImplementedError):  # Windows has only Ctrl-C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with suppress(asyncio.CancelledError):
        await task
