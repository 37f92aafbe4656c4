"""Proxies and certificates. Every address here is on loopback."""

import os
import ssl
import sys

import aiohttp
import pytest
import trustme
from yarl import URL

from bot.chat.gateway.connect import Unreachable, explaining_discord
from bot.chat.gateway.connector import Connector, proxy_for
from tools.standin.people import FakeGuild
from tools.standin.process import Bot
from tools.standin.proxy import Proxy
from tools.standin.server import StandIn


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.port = int(discord.address.split(":")[1])
        yield discord


@pytest.fixture
async def proxy(discord, tmp_path):
    """It wants a password, and makes the stand-in speak TLS, under the authority in ca.pem."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1", "localhost").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    async with Proxy(discord.port, login="me:s@cret", tls=tls) as proxy:
        proxy.url = f"http://me:s%40cret@{proxy.address}"
        yield proxy


async def status_of(url, connector=None):
    with explaining_discord():
        async with aiohttp.ClientSession(connector=connector or Connector()) as session:
            return (await session.get(f"{url}/api/v10/users/@me")).status


async def test_the_bot_and_doctor_reach_the_api_and_the_gateway_through_the_proxy(discord, proxy, tmp_path):
    guild = FakeGuild(discord.backend)
    discord.gateway.url = f"wss://localhost:{discord.port}/gateway"
    (tmp_path / ".env").write_text(f"HTTPS_PROXY={proxy.url}")
    (tmp_path / ".env").chmod(0o600)
    async with Bot(discord, tmp_path) as bot:
        del bot.settings["no_proxy"]
        bot.settings["DISCORD_API_BASE"] = f"https://{discord.address}/api/v10"
        bot.settings["SSL_CERT_FILE"] = str(tmp_path / "ca.pem")
        await bot.start()
        assert (await guild.slash(guild.people[0], "table open", game="zhuoji")).embeds
        assert set(proxy.asked) == {"CONNECT 127.0.0.1", "CONNECT localhost"}
        assert await (await bot.launch("doctor")).wait() == 0, bot.log


@pytest.mark.parametrize(
    ("variables", "url", "chosen"),
    [
        ({"HTTPS_PROXY": "http://localhost:1"}, "wss://127.0.0.1", "http://localhost:1"),
        ({"https_proxy": "localhost:1"}, "https://127.0.0.1", "http://localhost:1"),
        ({"HTTPS_PROXY": "localhost:1"}, "http://127.0.0.1", None),
        ({"HTTP_PROXY": "localhost:1"}, "ws://127.0.0.1", "http://localhost:1"),
        ({"ALL_PROXY": "localhost:1"}, "https://127.0.0.1", "http://localhost:1"),
        (
            {"ALL_PROXY": "socks5://localhost", "HTTPS_PROXY": "localhost:1"},
            "wss://[::1]",
            "http://localhost:1",
        ),
        ({"ALL_PROXY": "localhost:1", "NO_PROXY": "localhost, 127.0.0.1"}, "http://127.0.0.1:80", None),
        ({"ALL_PROXY": "localhost:1", "NO_PROXY": "localhost"}, "wss://127.0.0.1", "http://localhost:1"),
        ({"ALL_PROXY": "localhost:1", "NO_PROXY": "127.0.0.1:8080"}, "ws://127.0.0.1:8080", None),
        ({"ALL_PROXY": "socks5://localhost", "NO_PROXY": "*"}, "https://127.0.0.1", None),
    ],
)
def test_the_standard_variables_choose_the_proxy(monkeypatch, variables, url, chosen):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert proxy_for(URL(url)) == (chosen and URL(chosen))


async def test_plain_http_goes_through_the_proxy_unless_exempt(discord, proxy, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    assert await status_of(f"http://{discord.address}") == 401  # from the stand-in, for want of a token
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert await status_of(f"http://{discord.address}") == 401
    assert proxy.asked == ["GET 127.0.0.1"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("http://me:hidden@{}", "proxy cannot be used .*407"),
        ("socks5://me:hidden@{}", "SOCKS is not supported"),
        ("http://me:hidden@{}x", "must be like"),
        ("http://me:s%40cret@{}", "certificate is not trusted"),
    ],
)
async def test_a_failure_names_its_cause_and_no_password(discord, proxy, monkeypatch, address, cause):
    monkeypatch.setenv("HTTPS_PROXY", address.format(proxy.address))
    with pytest.raises(Unreachable, match=cause) as raised:
        await status_of(f"https://{discord.address}")
    assert "hidden" not in f"{raised.value} {raised.value.__context__}"


@pytest.mark.skipif(sys.platform != "linux", reason="only there does the system's store follow SSL_CERT_FILE")
async def test_on_other_systems_certificates_are_checked_by_truststore(discord, proxy, monkeypatch, tmp_path):
    monkeypatch.setenv("HTTPS_PROXY", proxy.url)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        before, after = Connector(), Connector()
    with pytest.raises(Unreachable, match="not trusted"):
        await status_of(f"https://{discord.address}", before)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))  # too late for aiohttp's own context
    assert await status_of(f"https://{discord.address}", after) == 401
