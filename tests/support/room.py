"""A server with the unmodified bot in it, through SimCord. SimCord's workarounds are here."""

import asyncio
import hashlib
import io
import json
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext

import discord
import simcord
from PIL import Image
from simcord import interactions
from simcord.actors import _component_interaction
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.components import walk_components
from simcord.http import router
from simcord.http.routes.application import application_info
from simcord.results import InteractionResult, ResponseMessage

from bot.app import App
from bot.chat.client import Paizhuo
from bot.chat.emojis import emoji_names
from bot.games import GAMES
from bot.present.art.emojis import emoji_file
from bot.present.table.buttons import Play
from rules.record import parse_move
from storage.models import Level, Preferences
from storage.settings import preferences
from tests.support.clock import StillClock, seeds
from tests.support.hosted import UNPLAYED
from tests.support.messages import buttons_of, is_match_card, moves_of, pickers_of, shows_a_table
from tests.support.simcord_speed import edits_held

LONG_QUERY = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 3e6) SELECT max(i) FROM n"


def speak_as(monkeypatch, locale, **more):
    """From now on, every client is set to this language. `more` is added to each interaction too."""
    original = interactions.base_payload

    def localised(*args, **kwargs):
        record, payload = original(*args, **kwargs)
        return record, {**payload, "locale": locale, **more}

    monkeypatch.setattr(interactions, "base_payload", localised)


def own_application(monkeypatch, user):
    """From the next start, the application is this user's. SimCord gives it to the bot itself."""

    def application(context):
        owner = serializers.user_payload(context.backend.get_user(user.id))
        return application_info(context) | {"owner": owner}

    routes = [
        (path, application if each is application_info else each) for path, each in router._ROUTES["GET"]
    ]
    monkeypatch.setitem(router._ROUTES, "GET", routes)


class _PatientEnv(simcord.Env):
    async def _settle_internal(self, *, timeout=None, **rest):  # noqa: ASYNC109
        """Give a start as long as anything else. SimCord gives it 5 s, which a busy machine can miss."""
        await super()._settle_internal(**rest)


class Room:
    def __init__(self, path, new_seed=None):
        self.path = path
        self.clock = StillClock()
        self.seeds = new_seed or seeds()

    async def build(self, **settings):
        usual = {"clock": self.clock, "new_seed": self.seeds, "dice": random.Random(0), "false_waits": 0}
        self.app = await App.open(self.path, **usual | settings)
        self.bot = Paizhuo(self.app)
        return self.bot

    async def stop(self):
        await self.bot.stop_hosting()
        await self.app.close()

    async def furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("mahjong")
        self.people = [self.newcomer(name) for name in ("East", "South", "West", "North")]
        await env.settle()

    async def allow_emojis(self):
        for name in emoji_names():  # now, since drawing them could use up the time that a start is given
            emoji_file(name)
        self.env.backend.faults.clear()
        await self.restart()

    def newcomer(self, name, **member):
        return self.guild.add_member(self.env.create_user(name), **member)

    async def restart(self, meanwhile=None, *, knows_time=False, clock_ahead=0, **settings):
        """A bot that `knows_time` has been told it, as Discord would and SimCord does not."""
        await self.stop()
        if meanwhile:
            meanwhile()
        self.clock = StillClock(self.clock.time + 300)
        self.clock.set_system_time(clock_ahead)
        if knows_time:
            self.clock.hear_true_time()
        await self.env.restart_bot(await self.build(**settings))

    async def thread(self):
        await self.bot.get_channel(self.channel.id).create_thread(
            name="side", type=discord.ChannelType.public_thread
        )
        await self.env.settle()
        return self.channel.threads[-1]

    async def deny(self, channel, target_id, **permissions):
        """Take permissions in a channel from a member, who may be the bot."""
        denied = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite(
            channel.id, Overwrite(target_id=target_id, type=1, allow=0, deny=denied)
        )
        await self.env.settle()

    async def gateway(self, event):
        """SimCord's connection never drops, so raise the event that discord.py would."""
        self.bot.dispatch(event, 0)
        await self.env.settle()

    @contextmanager
    def slow_machine(self):
        """Hold up reads with a long query, and writes by taking the only worker thread."""
        done, loop = threading.Event(), asyncio.get_running_loop()
        self.clock.call_soon(lambda: self.app.database.read(LONG_QUERY))
        loop.set_default_executor(ThreadPoolExecutor(1))
        loop.run_in_executor(None, done.wait)
        try:
            yield
        finally:
            done.set()

    async def wait(self, seconds):
        await self.clock.advance(seconds, self._settle_timers)

    async def skip(self, seconds):
        """Like `wait`, but each timer that comes due runs once, at the end. For weeks of hourly upkeep."""
        self.clock.time += seconds
        await self.wait(0)

    async def tick(self):
        await self.clock.tick()
        await self._settle_timers()

    async def _settle_timers(self):
        """Give a send the turns that it takes: SimCord's own wait misses work that a test's timer starts."""
        for _ in range(8):
            await asyncio.sleep(0)
        await self.env.settle()

    async def slash(self, person, command, **options):
        return await person.slash(self.channel, command, **options)

    async def start(self, people=4, game="zhuoji", **terms):
        host, *guests = self.people[:people]
        await self.slash(host, "table open", game=game, **terms)
        for guest in guests:
            await self.slash(guest, "table join")
        while "Add computer" in buttons_of(self.board):
            await self.slash(host, "table addbot")
        await self.slash(host, "table start")

    async def end(self):
        """Close the channel's table at once, by everyone's agreement."""
        for person in (*self.people[::-1], *self.people):  # twice, so that the host is last, whoever it is
            if self.is_open and self.bot.services.host.tables.table_of(person.id):
                await self.slash(person, "table end")
        assert not self.is_open

    async def finish_hand(self, without=None, level=Level.NORMAL):
        """Play on until the hand is over, as a computer player would. `without` never moves."""
        with nullcontext() if without else edits_held():  # nobody times out on a prompt that is held
            while self.is_open and not self.scene().outcome:
                await self._step(without, level)
        await self.delivered()

    async def time_out(self, person):
        """Play on until autoplay has visibly taken over from someone who never moves."""
        while not any(each.presence.is_auto and each.user_id == person.id for each in self.scene().seats):
            await self._step(person, Level.NORMAL)
        await self.delivered()

    async def _step(self, without, level):
        """Make one move, straight through the host since a click takes far longer, or else wait for one."""
        host, table_id = self.app.host, self.scene().table_id
        for person in self.people:
            if person is not without and host.tables.table_of(person.id) == table_id:
                scene = host.tables.scene(table_id, person.id)
                if scene.is_asked and not scene.own_seat.presence.is_auto:
                    move = GAMES[scene.terms.game].players[level](scene.view)
                    return await host.play.move(table_id, person.id, scene.prompt, move)
        return await self.clock.tick()

    async def delivered(self):
        """Wait for every message. SimCord's own wait misses work that a call to the host has started."""
        while not self.bot.reconciler.is_idle:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        await self.env.settle()

    def scene(self):
        host = self.bot.services.host
        return host.tables.scene(host.tables.table_in(self.channel.id))

    async def confirm(self, person, command, **options):
        """Use a command that asks first, and press the question's last button. Returns the question."""
        question = (await self.slash(person, command, **options)).response
        assert question.ephemeral
        await self.click(person, question, list(buttons_of(question))[-1])
        return question

    async def help_page(self, person, *labels):
        """The text of the page of /help that these buttons lead to, each given by its label or its id."""
        card = (await self.slash(person, "help")).response
        for label in labels:
            await self.press(person, card, buttons_of(card).get(label, label))
        return card.embeds[0].description

    async def live_in(self, person, zone):
        await preferences.save(self.app.database, person.id, Preferences(timezone=zone))

    def moderator(self, **permissions):
        role = self.guild.create_role(
            "mod", permissions=discord.Permissions(manage_messages=True, **permissions)
        )
        return self.newcomer("Moderator", roles=[role])

    async def rig(self, setup):
        """Put a chosen deal in place of the one just dealt."""

        def replace_deal():
            self.sql("UPDATE hands SET setup = ? WHERE finished_at IS NULL", json.dumps(setup))
            self.sql(UNPLAYED)

        await self.restart(replace_deal)

    async def play(self, *moves):
        """Moves as a record writes them, each by one click in a DM."""
        for move in moves:
            seat, words = move.split(" ", 1)
            person = self.people[int(seat)]
            panel = self.panel(person)
            if words in moves_of(panel):
                await self.press(person.user, panel, moves_of(panel)[words])
            else:
                await self.move(parse_move(move))
            for label in (label for label in buttons_of(panel) if label.startswith("Yes: ")):
                await self.click(person.user, panel, label)

    async def move(self, move):
        """Any move by one click, with or without a button for it."""
        person, host = self.people[move.seat], self.bot.services.host
        scene = host.tables.scene(host.tables.table_of(person.id), person.id)
        await self.press(
            person.user,
            self.panel(person),
            str(Play.of(scene.table_id, scene.prompt, move, is_confirmed=True)),
        )

    def audience(self, request):
        """Who can see what a request says: one user's id, or "room"."""
        backend, (_, kind, key, *rest) = self.env.backend, request.path.split("/")
        if kind == "channels":
            return next(iter(backend.get_channel(int(key)).recipient_ids), "room")
        if kind not in ("interactions", "webhooks"):
            return None
        record = backend.interactions[backend.interaction_tokens[rest[0]]]
        return record.user_id if record.ephemeral or record.guild_id is None else "room"

    async def press(self, actor, message, custom_id):
        """A click, whether or not the button is still there: a phone's screen can lag."""
        stored = self.env.backend.get_message(message.channel_id, message.id)
        result = await _component_interaction(actor, stored, self._click(stored, custom_id))
        assert result.acknowledged
        return result

    async def click(self, actor, message, label):
        return await self.press(actor, message, buttons_of(message)[label])

    async def pick(self, actor, message, *people, title=None):
        """Choose members in the message's picker, or in the one with this title."""
        pickers = pickers_of(message)
        [picker] = [pickers[title]] if title else pickers.values()
        result = await actor.select(message, people, custom_id=picker["custom_id"])
        assert result.acknowledged
        return result

    async def press_at_once(self, *clicks):
        """Clicks that all arrive before the bot has handled any."""
        backend, records = self.env.backend, []
        for person, message, custom_id in clicks:
            stored = backend.get_message(message.channel_id, message.id)
            record, payload = interactions.base_payload(
                backend,
                type=3,
                channel_id=stored.channel_id,
                guild_id=backend.get_channel(stored.channel_id).guild_id,
                user_id=person.id,
                data=self._click(stored, custom_id),
            )
            record.source_message_id = stored.id
            backend.emit(
                "INTERACTION_CREATE", {**payload, "message": serializers.message_payload(backend, stored)}
            )
            records.append(record)
        await self.env.settle()
        assert all(record.responded for record in records)
        return [InteractionResult(self.env, record) for record in records]

    def close_dms(self, person, code=50007):
        path = f"/channels/{person.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=code, times=None)

    def messages(self, channel):
        """What the bot has posted there for all to see."""
        stored = self.env.backend.messages.get(channel.id, {}).values()
        me = self.env.backend.bot_user.id
        return [
            ResponseMessage(self.env, each)
            for each in stored
            if each.author_id == me and not each.is_ephemeral
        ]

    def pings(self, person):
        """How often the bot has notified someone: by a mention that Discord acts on, or by a DM."""
        posts = (each for each in self.env.http_requests if each.method == "POST" and each.json)
        return sum(
            each.path == f"/channels/{person.user.dm_channel.id}/messages"
            or person.id in map(int, each.json.get("allowed_mentions", {}).get("users", ()))
            for each in posts
        )

    def board_in(self, channel):
        """The newest lobby, board, panel or settlement there."""
        return [each for each in self.messages(channel) if shows_a_table(each)][-1]

    def card_in(self, channel):
        [card] = filter(is_match_card, self.messages(channel))
        return card

    @property
    def board(self):
        return self.board_in(self.channel)

    def panel(self, person):
        return self.board_in(person.user.dm_channel)

    async def more(self, person):
        """Their DM panel, with ⋯ opened."""
        await self.click(person.user, self.panel(person), "⋯")
        return self.panel(person)

    def file_of(self, message):
        return self.env.backend.cdn.get(message.attachments[0].url)

    def picture_of(self, message):
        """A digest of its pixels and palette, since ISA-L does not always write them as the same bytes."""
        if not message.attachments:
            return None
        image = Image.open(io.BytesIO(self.file_of(message)))
        return image.size, hashlib.sha256(image.tobytes() + bytes(image.getpalette())).hexdigest()

    def asked(self):
        return [
            person
            for person in self.people
            if self.messages(person.user.dm_channel) and moves_of(self.panel(person))
        ]

    def view(self, person):
        host = self.bot.services.host
        return host.tables.scene(host.tables.table_of(person.id), person.id).view

    def advice(self, person):
        host = self.bot.services.host
        scene = host.tables.scene(host.tables.table_of(person.id), person.id)
        return GAMES[scene.terms.game].computer(scene.view)

    @property
    def is_open(self):
        return self.bot.services.host.tables.table_in(self.channel.id) is not None

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.path)) as connection:
            return list(connection.iterdump())

    def moves(self):
        return [move for (move,) in self.sql("SELECT move FROM moves ORDER BY hand_id, number")]

    def _click(self, stored, custom_id):
        for item in walk_components(stored.components):
            if any(option["value"] == custom_id for option in item.get("options", ())):
                return {"custom_id": item["custom_id"], "component_type": 3, "values": [custom_id]}
        return {"custom_id": custom_id, "component_type": 2}


@asynccontextmanager
async def furnished(path):
    """A room with a channel and four people. Leaving it fails if any interaction went unanswered."""
    room = Room(path)
    env = _PatientEnv(await room.build(), settle_timeout=20)
    env.room = room
    # With its emojis refused the bot writes tiles as text, which tests can read.
    env.inject_error("GET", "/applications/*/emojis", status=403, times=None)
    await env.start()
    await room.furnish(env)
    try:
        yield room
    finally:
        await room.stop()
        await env.shutdown()
    env.raise_errors()
    assert all(interaction.responded for interaction in env.backend.interactions.values())
