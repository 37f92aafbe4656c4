"""`paizhuo run`, once there is a token."""

import asyncio
import logging
import signal
import sys
import time

from bot.chat import connect
from bot.chat.client import Paizhuo
from bot.cli.database_errors import explaining_storage
from bot.cli.monitoring import monitored
from bot.cli.output import Failure
from bot.cli.restart_backoff import STEADY_SECONDS, Starts
from bot.cli.runtime_tuning import tune
from bot.cli.settings import Settings
from storage.lock import sole_use

log = logging.getLogger(__name__)


def run_bot(settings: Settings, token: str) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only our own: at DEBUG, discord.py would log every hand that is sent.
    logging.getLogger("bot").setLevel(settings.paizhuo_log_level)
    connect.point_at(settings.discord_api_base, settings.discord_gateway_url)
    # Until the event loop takes it over. As a container's first process, the default is to ignore it.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    path = settings.paizhuo_db
    with explaining_storage(path):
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
                asyncio.run(_serve(settings, token, starts))
                starts.went_well()
        except connect.Unreachable as error:
            raise Failure(str(error)) from None


async def _serve(settings: Settings, token: str, starts: Starts) -> None:
    def on_login() -> None:
        starts.logged_in()
        asyncio.get_running_loop().call_later(STEADY_SECONDS, starts.went_well)

    tune(asyncio.get_running_loop())
    client = Paizhuo(settings.paizhuo_db, most_tables=settings.paizhuo_max_tables)
    async with monitored(client.vitals, settings.paizhuo_metrics_host, settings.paizhuo_metrics_port):
        await connect.serve(client, token, on_login)
