"""Makes every connection to Discord, through the operator's proxy and with the system's certificates."""

import ssl
import sys
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore
from aiohttp.connector import Connection
from yarl import URL

from bot.chat.undocumented import send_through
from bot.present.i18n import _


class UnusableProxy(aiohttp.ClientError):
    """A proxy variable holds something other than an HTTP proxy's address."""


class Connector(aiohttp.TCPConnector):
    """Chooses a proxy for each address.

    discord.py's own `proxy` is one for all, so NO_PROXY could not exempt the API and not the gateway.
    """

    def __init__(self) -> None:
        # On Linux the default is the system's store already, and truststore would spend 50 ms on loading it
        # again for each connection.
        trust = True if sys.platform == "linux" else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        super().__init__(limit=0, ssl=trust)
        self._proxy_for = cache(proxy_for)  # on Windows and macOS it asks the system

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if proxy := self._proxy_for(req.url.origin()):
            send_through(proxy, req)
        return await super().connect(req, *args, **kwargs)


def proxy_for(origin: URL) -> URL | None:
    """Return the proxy that the standard variables name for an address. Raises `UnusableProxy`."""
    proxies = getproxies()
    address = proxies.get("https" if origin.scheme in ("https", "wss") else "http") or proxies.get("all")
    if not address or proxy_bypass(origin.host_port_subcomponent or ""):
        return None
    with suppress(ValueError):
        proxy = URL(address if "://" in address else f"http://{address}")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
            return proxy
    raise UnusableProxy(_("its address must be like http://127.0.0.1:7890, and SOCKS is not supported"))
