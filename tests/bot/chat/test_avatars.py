"""Avatars come from SimCord's fake CDN, or from a server on loopback. Nothing here can reach Discord's."""

import asyncio
import io
import random
import sys
from pathlib import Path

import pytest
from PIL import Image

from bot.present.art import painter
from tools.standin.people import FakeGuild
from tools.standin.process import Bot, until
from tools.standin.server import StandIn

HASH, MAGENTA = "a1b2c3d4" * 4, (255, 0, 255)

# `paizhuo`, with discord.py's CDN moved to loopback. It refuses to start if that has not worked.
WITH_CDN_AT = """
import discord, runpy
discord.Asset.BASE = {0!r}
user = discord.User(state=None, data=dict(id=1, username="u", discriminator="0", avatar="a"))
assert user.avatar.replace(size=64, format="png").url.startswith({0!r})
runpy.run_module("bot.cli", run_name="__main__")
"""


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


PORTRAIT = png(Image.new("RGB", (64, 64), MAGENTA))


def with_a_broken_chunk():
    """Noise needs several chunks, and Pillow reads the later ones only when it wants the pixels."""
    file = png(Image.frombytes("RGB", (160, 160), random.Random(0).randbytes(160 * 160 * 3)))
    return b"\0\0\0\0".join(file.rsplit(b"IDAT", 1))


def serve_avatars(room, monkeypatch, *files):
    """Give the first few people avatars with these files, and return the list of those asked for."""
    backend, fetched, stored = room.env.backend, [], room.env.backend.cdn.get
    by_user = {str(person.id): file for person, file in zip(room.people, files, strict=False)}
    for user_id in by_user:
        backend.get_user(int(user_id)).avatar = HASH

    def get(url):
        if "/avatars/" not in url:
            return stored(url)
        fetched.append(url)
        return by_user[url.split("/")[-2]]

    monkeypatch.setattr(backend.cdn, "get", get)
    return fetched


def shows_portrait(room, message):
    colours = Image.open(io.BytesIO(room.file_of(message))).convert("RGB").getcolors()
    return any(colour == MAGENTA for _, colour in colours)


async def test_an_avatar_is_fetched_once_shown_to_all_and_never_stored(room, monkeypatch):
    east = room.people[0]
    fetched = serve_avatars(room, monkeypatch, PORTRAIT)
    await room.start(people=2, game="jiaoer")
    assert all(shows_portrait(room, each) for each in (room.board, *map(room.panel, room.people[:2])))
    assert len(fetched) == 1

    await room.restart()
    assert not shows_portrait(room, room.board)
    assert not any(HASH.encode() in path.read_bytes() for path in room.path.parent.iterdir())
    await room.slash(east, "score")
    assert shows_portrait(room, (await room.slash(east, "hand")).response)

    room.env.backend.get_user(east.id).avatar = None
    await room.slash(east, "score")
    assert not shows_portrait(room, (await room.slash(east, "hand")).response)


async def test_deleting_ones_data_takes_ones_avatar_from_the_painter(room, monkeypatch):
    east = room.people[0]
    serve_avatars(room, monkeypatch, png(Image.new("RGB", (64, 64), "teal")))  # in no picture that is kept
    await room.start(people=2, game="jiaoer", hands=1)
    await room.end()
    assert painter._portrait.cache_info().currsize
    await room.confirm(east, "mydata delete")
    assert not room.bot.services.avatars.portraits
    assert not painter._portrait.cache_info().currsize
    assert not painter.paint_or_reuse.cache_info().currsize
    assert not painter._kept_band.cache_info().currsize


async def test_nobodys_avatar_is_fetched_until_they_sit_down(room, monkeypatch):
    fetched = serve_avatars(room, monkeypatch, PORTRAIT)
    await room.slash(room.people[1], "table open", game="zhuoji")
    await room.slash(room.people[0], "table show")
    assert not fetched
    await room.slash(room.people[0], "table join")
    assert fetched


async def test_a_missing_or_broken_avatar_leaves_the_seats_number(room, monkeypatch):
    fetched = serve_avatars(room, monkeypatch, None, b"<html>", PORTRAIT[:60], with_a_broken_chunk())
    await room.start(game="jiaoer")
    assert len(fetched) == 4
    picture = room.picture_of(room.board)
    await room.restart()  # which forgets every avatar
    assert room.picture_of(room.board) == picture


@pytest.mark.timeout(90)
async def test_no_avatar_is_fetched_when_the_operator_has_named_another_api(tmp_path):
    fetched = []

    def refuse(_, writer):
        fetched.append(writer)
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as cdn, StandIn() as discord:
        code = WITH_CDN_AT.format(f"http://127.0.0.1:{cdn.sockets[0].getsockname()[1]}")
        guild = FakeGuild(discord.backend)
        discord.backend.get_user(guild.people[0]).avatar = HASH
        async with Bot(discord, tmp_path, (sys.executable, "-c", code)) as bot:
            await bot.start(PYTHONPATH=str(Path(__file__).parents[3]))
            await guild.begin(game="zhuoji")
            await until(lambda: guild.screens(guild.people[0]))
    assert not fetched
