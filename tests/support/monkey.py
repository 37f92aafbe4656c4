"""Several people who use every command and button at random, and the checks that must hold afterwards."""

import random
from collections import Counter

import discord
from simcord.components import walk_components
from simcord.results import ResponseMessage

from storage.tables.columns import HOLDS_SEATS, IS_LIVE
from tests.support.evenings import enter_evening
from tests.support.messages import buttons_of, payload_in, pickers_of
from tests.support.truth import dead_buttons, untrue_messages
from tools.audits import DEALT_OTHERWISE, wrong_sums

WORDS = (
    "5m",
    "3",
    "对3",
    "h",
    "123m 456p 789s 2255s",
    "stakes",
    "9999 9 9 9 9 9",
    "七对",
    "北京",
    "**@x",
    "on",
)
NAMES = ("我家", "我家", "Home", "ｈome", "**@x", "癞子场")
# Three players, five customs, other stakes, and a mistyped code.
CODES = ("PZ-19Z7-2", "PZ-1JZG-GGG0-ZEF", "PZ-2112-345H-45Y8", "PZ-19Z7-3")
STARTS = ("in 2 minutes", "半小时后", "周六 20:00", "Sat 8")
# What somebody does to be dealt in.
CONSENTING = {
    "/table open",
    "/table join",
    "/practice",
    "OpenTable",
    "Practise",
    "PractiseWithCoach",
    "Join",
    "JoinLate",
    "Rematch",
    "Accept",
}
SEATED_TWICE = (
    "SELECT user_id FROM (SELECT user_id FROM latecomers WHERE NOT is_turned_away"
    " UNION ALL SELECT user_id FROM seats"
    f" JOIN tables ON id = table_id WHERE {HOLDS_SEATS} AND user_id"
    " AND presence NOT IN ('left', 'kicked'))"
    " GROUP BY user_id HAVING count(*) > 1"
)
UNDER_WAY = (
    "SELECT id FROM events WHERE stage IN ('checkin', 'playing') UNION SELECT queue_id FROM queued"
    " UNION SELECT id FROM planned_tables WHERE stage IN ('checkin', 'playing')"
)
ADJOURNED = "SELECT id FROM tables WHERE status = 'adjourned'"


class Monkey:
    def __init__(self, room, seed):
        self.room, self.dice = room, random.Random(seed)
        self.people = [*room.people, room.newcomer("Fifth"), room.moderator(manage_guild=True)]
        self.channels = [room.channel, room.guild.create_text_channel("second")]
        self.commands = [
            each for each in room.bot.tree.walk_commands() if isinstance(each, discord.app_commands.Command)
        ]
        self.used = Counter()  # by command, kind of button and mishap
        self.joined = set()  # each user and table
        self._private = {person.id: [] for person in self.people}  # the ephemeral messages that each has had
        self._unused = []
        self._daily_game = ("zhuoji", "jiaoer")[seed % 2]  # since dealing a day takes a second

    async def run(self, steps, looks_every=1):
        """Take the steps, wait for every table to close, and return what is wrong.

        After every so many steps, it looks at whether each message is true.
        """
        await self.room.delivered()
        weights = {
            self._command: 26,
            self._click: 40,
            self._gather: 8,
            self._play: 14,
            self._saved_rules: 4,
            self._front_door: 2,
            self._come_late: 2,
            self._invite: 3,
            self._adjourn: 2,
            self._take_up: 2,
            self._club: 4,
            self._plan: 3,
            self._daily: 3,
            self._wait: 8,
            self._record: 2,
            self._guests: 2,
            self._calc: 1,
            self._scorepad: 3,
            self._delete: 1.5,
            self._close_dms: 1,
            self._restart: 1.5,
        }
        opening = (self._gather,) * 4 + (self._play,) * 6  # so that there are scores to spoil
        chosen, untrue = self.dice.choices(list(weights), list(weights.values()), k=steps), []
        for number, step in enumerate((*opening, *chosen)):
            await step(self.dice.choice(self.people))
            if number % looks_every == 0:
                untrue += await untrue_messages(self.room)
        while self._unused:  # so that every command has come up
            await self._command(self.dice.choice(self.people))
        problems = await self._problems() + list(dict.fromkeys(untrue + await untrue_messages(self.room)))
        return problems + await dead_buttons(self.room, self.people)

    async def _command(self, person):
        """Use a command with random options. Each comes up once before any comes up again."""
        self._unused = self._unused or self.dice.sample(self.commands, len(self.commands))
        command = self._unused.pop()
        if (command.root_parent or command).default_permissions:  # Discord shows it to nobody else
            person = self.people[-1]
        options = {
            each.display_name: self._value(each)
            for each in command.parameters
            if each.required or self.dice.random() < 0.3
        }
        is_in_dm = self.dice.random() < 0.15 and not (command.root_parent or command).guild_only
        await self._slash(
            person, None if is_in_dm else self._channel_of(person), command.qualified_name, **options
        )

    async def _click(self, person):
        """Press any button that the person can see, most often on a recent message."""
        places = (*self.channels, *self._threads[-2:], person.user.dm_channel)
        messages = self.dice.choice([self._private[person.id], *map(self.room.messages, places)])
        messages = [
            each for each in messages if self._exists(each) and (buttons_of(each) or pickers_of(each))
        ]
        if messages:
            message = self.dice.choice(messages[-1:] if self.dice.random() < 0.7 else messages)
            chosen = self.dice.choice([*buttons_of(message).values(), *pickers_of(message)])
            await (self._pick if chosen in pickers_of(message) else self._press)(person, message, chosen)

    async def _gather(self, person):
        """Do the next thing that brings a match nearer, since chance alone would seldom start one."""
        channel, host = self._channel_of(person), self.room.app.host
        table_id = host.tables.table_in(channel.id)
        if table_id is None:
            game, hands = self.dice.choice(("zhuoji", "jiaoer")), self.dice.choice((1, 2, 4))
            await self._slash(person, channel, "table open", game=game, hands=hands, pace="fast")
            for guest in self.dice.sample(self.people, 3):
                await self._slash(guest, channel, "table join")
        elif not (scene := host.tables.scene(table_id)).hand:
            leader = next((each for each in self.people if each.id == scene.table.host_id), person)
            for name in (*["addbot"] * (scene.table.capacity - len(scene.seats)), "start"):
                await self._slash(leader, channel, f"table {name}")
        else:
            name = self.dice.choice(("end", "end", "kick", "leave", "pause", "resume"))
            options = {"player": self.dice.choice(self.people)} if name == "kick" else {}
            await self._answer(person, await self._slash(person, channel, f"table {name}", **options))

    async def _invite(self, person):
        """Open a lobby near someone who is on call, invite others to it, and have some of them answer."""
        room, channel, game = self.room, self._channel_of(person), self.dice.choice(("zhuoji", "jiaoer"))
        free = self.dice.choice(self.people)
        answer = (await self._slash(free, self.channels[0], "queue join", game=game)).response
        for custom_id in [each for each in buttons_of(answer).values() if ":call:" in each][:1]:
            await self._press(free, answer, custom_id)
        await self._slash(person, channel, "table open", game=game)
        for lobby in filter(pickers_of, room.messages(channel)[-1:]):
            title, guests = next(iter(pickers_of(lobby))), self.dice.sample(self.people, 2)
            self._note(person, "Invite", await room.pick(person, lobby, *guests, title=title))
        await room.clock.advance(60, room.clock.idle)
        await room.delivered()
        for guest in self.dice.sample(self.people, 3):
            for notice in [each for each in room.messages(channel) if f"<@{guest.id}>" in each.content][-1:]:
                if ids := list(buttons_of(notice).values()):
                    await self._press(guest, notice, self.dice.choice(ids))

    async def _come_late(self, person):
        """Start a match with computers if the channel is free, and have others come to it."""
        channel = self._channel_of(person)
        if not self.room.app.host.tables.table_in(channel.id):
            await self._slash(person, channel, "table open", game="jiaoer", pace="fast")
            for name in ("addbot", "addbot", "addbot", "start"):
                await self._slash(person, channel, f"table {name}")
        await self._slash(self.people[-1], channel, "table latecomers")
        for guest in self.dice.sample(self.people, 2):
            await self._slash(guest, channel, "table join")

    async def _adjourn(self, person):
        """Have nearly all of a table ask, since it takes them all."""
        host, channel = self.room.app.host, self._channel_of(person)
        for each in self.people:
            if (
                host.tables.table_of(each.id) == (host.tables.table_in(channel.id) or "")
                and self.dice.random() < 0.9
            ):
                await self._slash(each, channel, "table adjourn")

    async def _take_up(self, person):
        channel = self.dice.choice(self.channels)
        for each in self.people:
            if (
                self.room.app.host.adjourning.adjourned_of(each.id, self.room.guild.id)
                and self.dice.random() < 0.9
            ):
                await self._answer(each, await self._slash(each, channel, "table list"))

    async def _club(self, person):
        """Do the next thing that brings a queue's or an event's tables nearer."""
        room, channel, game = self.room, self.channels[0], self.dice.choice(("zhuoji", "jiaoer"))
        if any(room.app.host.tables.awaited_at(each.id) for each in self.people):
            for thread in self._threads:
                await self._all_press(thread, "Ready")
        elif room.bot.services.events.in_server(room.guild.id):
            await self._all_press(channel, "Check in")
            await room.clock.advance(120)
        elif self.dice.random() < 0.6:
            plan = {"name": self.dice.choice(NAMES), "start": "in 2 minutes", "rounds": 2, "hands": 1}
            organiser = self.people[-1]
            await self._answer(
                organiser, await self._slash(organiser, channel, "event create", game=game, **plan)
            )
        else:
            for each in self.dice.sample(self.people, 4):
                await self._answer(each, await self._slash(each, channel, "queue join", game=game))
        await room.clock.idle()
        await room.delivered()

    async def _plan(self, person):
        """Do the next thing that brings a planned table nearer, or press one of its buttons."""
        room, channel = self.room, self.channels[0]
        if not (plans := room.bot.services.plans.in_server(room.guild.id)):
            game, weekly = self.dice.choice(("zhuoji", "jiaoer")), self.dice.random() < 0.3
            page = await self._slash(
                person, channel, "table plan", game=game, start="in 2 minutes", hands=1, weekly=weekly
            )
            await self._follow(person, page.response)
            await room.clock.idle()
            await room.delivered()
            for label in ("Take a seat", "Be a reserve"):
                await self._all_press(channel, label)
        elif any(room.app.host.tables.awaited_at(each.id) for each in self.people):
            for place in (channel, *self._threads):
                await self._all_press(place, self.dice.choice(("Ready", "Ready", "No, thanks")))
        elif self.dice.random() < 0.4:
            owner = next((each for each in self.people if plans[0].is_proposed_by(each.id)), person)
            await self._follow(owner, (await self._slash(owner, channel, "table plans")).response)
        else:
            await room.clock.advance(120, room.clock.idle)
        await room.clock.idle()
        await room.delivered()

    async def _all_press(self, channel, label):
        for person in self.dice.sample(self.people, 5):
            messages = [each for each in self.room.messages(channel) if label in buttons_of(each)]
            for message in messages[-1:]:
                await self._press(person, message, buttons_of(message)[label])

    async def _daily(self, person):
        """Begin or go on with a daily deal, and press on for a while, most often a move or a green button."""
        page = (await self._slash(person, self.channels[0], "daily", game=self._daily_game)).response
        for _ in range(14):
            ids = list(buttons_of(page).values())
            onward = [
                each for each in ids if type(payload_in(each)).__name__ in ("Play", "Choose", "PlayDay")
            ]
            if ids:
                self.room.clock.time += 1  # for the throttle
                await self._press(
                    person, page, self.dice.choice(onward if onward and self.dice.random() < 0.8 else ids)
                )

    async def _saved_rules(self, person):
        """Follow the buttons of saved rules for a while, since they are too deep for chance to reach."""
        channel, name = self._channel_of(person), self.dice.choice(NAMES)
        is_shared = person is self.people[-1]
        await self._slash(
            person, channel, "houserules save", name=name, code=self.dice.choice(CODES), server=is_shared
        )
        command, options = self.dice.choice(
            (
                ("houserules list", {}),
                ("houserules save", {"name": name, "code": self.dice.choice(CODES)}),
                ("table options", {}),
                ("practice", {"game": "zhuoji", "saved": name, "setup": True}),
            )
        )
        page = (await self._slash(person, channel, command, **options)).response
        for _ in range(3):
            if ids := [each for each in buttons_of(page).values() if ":set:" not in each]:
                await self._press(person, page, self.dice.choice(ids))

    async def _front_door(self, person):
        """Follow the buttons of /help or of a lesson for a while."""
        channel, name = (
            self.dice.choice((None, self._channel_of(person))),
            self.dice.choice(("help", "learn")),
        )
        page = (await self._slash(person, channel, name)).response
        for _ in range(4):
            if self._exists(page) and (ids := list(buttons_of(page).values())):
                await self._press(person, page, self.dice.choice(ids))

    async def _play(self, person):
        """Play a stretch straight through the host, so that hands come to an end."""
        host = self.room.app.host
        for _ in range(25):
            seated = [each for each in self.people if each is not person and host.tables.table_of(each.id)]
            scenes = [(each.id, host.tables.scene(host.tables.table_of(each.id), each.id)) for each in seated]
            if asked := [(user_id, scene) for user_id, scene in scenes if scene.is_asked]:
                user_id, scene = self.dice.choice(asked)
                await host.play.move(
                    scene.table_id, user_id, scene.prompt, self.dice.choice(scene.view.mine.legal)
                )
            else:
                await self.room.clock.advance(2)
        await self.room.delivered()

    async def _wait(self, person):
        await self.room.clock.advance(self.dice.choice((1, 5, 20, 60, 400)))
        await self.room.delivered()

    async def _record(self, person):
        """Enter totals that add up, and have the other player press one of the card's buttons."""
        other, points = self.dice.choice(self.people), self.dice.randrange(1, 9)
        totals = f"me +{points} <@{other.id}> 0 外婆 输{points}"
        card = await enter_evening(self.room, person, totals, self.channels[0])
        if buttons := list(buttons_of(card).values()):
            await self._press(person if card.ephemeral else other, card, self.dice.choice(buttons))

    async def _guests(self, person):
        """Follow the questions about an evening, or the pages that change a guest."""
        command, options = self.dice.choice(
            (("add", {}), ("add", {"totals": "昨晚 我+3 婆婆-1 Fif -2"}), ("guests", {}), ("guests", {}))
        )
        await self._follow(
            person, (await self._slash(person, self.channels[0], f"record {command}", **options)).response
        )

    async def _calc(self, person):
        hand = self.dice.choice(
            ("123m 456p 11s 45s 杠9m 胡6s", "159m 159p 2258s 碰幺鸡", "123m 456p 789s 2255s")
        )
        await self._follow(
            person, (await self._slash(person, self.channels[0], "calc", hand=hand)).response, 8
        )

    async def _follow(self, person, page, taps=5):
        """Go on pressing and picking on a private page, at random."""
        for _ in range(taps):
            self.room.clock.time += 1  # for the throttle
            if page and self._exists(page) and (offered := [*buttons_of(page).values(), *pickers_of(page)]):
                chosen = self.dice.choice(offered)
                await (self._pick if chosen in pickers_of(page) else self._press)(person, page, chosen)

    async def _scorepad(self, person):
        """Open a pad unless they have one, and press on from its card, most often an answer."""
        page = (await self._slash(person, self.channels[0], "scorepad")).response
        for _ in range(20):
            self.room.clock.time += 1  # for the throttle
            ids = list(buttons_of(page).values()) if page and self._exists(page) else []
            kinds = ("StartPad", "OpenPad", "SetDealer", "Answer")
            onward = [each for each in ids if type(payload_in(each)).__name__ in kinds]
            if ids and pickers_of(page) and not onward:
                await self._pick(person, page, *pickers_of(page))
            elif ids:
                is_hasty = onward and self.dice.random() < 0.85
                saving = [each for label, each in buttons_of(page).items() if label.startswith("Save")]
                chosen = self.dice.choice(saving or onward[:-1] or onward if is_hasty else ids)
                result = await self._press(person, page, chosen)
                page = next((each for each in (*result.followups, result.response) if each), page)

    async def _delete(self, person):
        await self._answer(person, await self._slash(person, None, "mydata delete"))

    async def _close_dms(self, person):
        self.used["closed DM"] += 1
        path = f"/channels/{person.user.dm_channel.id}/messages"
        self.room.env.inject_error("POST", path, status=403, code=50007, times=self.dice.choice((1, 3, 20)))

    async def _restart(self, person):
        self.used["restart"] += 1
        await self.room.restart(false_waits=0.5)

    async def _answer(self, person, result):
        """Press a button of the response, if it has any."""
        if result.response and (buttons := list(buttons_of(result.response).values())):
            await self._press(person, result.response, self.dice.choice(buttons))

    async def _slash(self, person, channel, name, /, **options):
        result = await (
            person.slash(channel, name, **options) if channel else person.user.slash(name, **options)
        )
        return self._note(person, f"/{name}", result)

    async def _press(self, person, message, custom_id):
        actor = person.user if message.channel_id == person.user.dm_channel.id else person
        kind = type(payload_in(custom_id)).__name__
        assert kind != "NoneType", custom_id
        result = await self.room.press(actor, message, custom_id)
        if result.modal:
            fields = [
                each["custom_id"] for each in walk_components(result.modal["components"]) if each["type"] == 4
            ]
            words = {
                "AskToSaveTable": NAMES,
                "AskToSaveCode": NAMES,
                "AskWhatToLoad": NAMES + CODES,
                "AskForStart": STARTS,
                "AskForTotals": ("0", "0", "0", "+3", "-3"),
                "AskForPoints": ("0", "0", "0", "+3", "-3"),
            }.get(kind, WORDS)
            result = await actor.submit_modal(result, {each: self.dice.choice(words) for each in fields})
        return self._note(person, kind, result)

    async def _pick(self, person, message, title):
        picker = pickers_of(message)[title]
        most = min(picker["max_values"], len(self.people))
        people = self.dice.sample(self.people, self.dice.randint(picker["min_values"], most))
        result = await self.room.pick(person, message, *people, title=title)
        return self._note(person, type(payload_in(picker["custom_id"])).__name__, result)

    def _note(self, person, what, result):
        self.used[what] += 1
        assert not self.room.sql(SEATED_TWICE)
        if what in CONSENTING:
            host = self.room.app.host
            self.joined.add(
                (person.id, host.tables.table_of(person.id) or host.tables.latecomer_at(person.id))
            )
        replies = filter(None, (result.response, *result.followups))
        self._private[person.id] += (each for each in replies if each.ephemeral)
        return result

    @property
    def _threads(self):
        return [thread for channel in self.channels for thread in channel.threads]

    def _exists(self, message: ResponseMessage):
        return message.id in self.room.env.backend.messages.get(message.channel_id, {})

    def _channel_of(self, person):
        """Their table's channel as a rule, and otherwise either."""
        host = self.room.app.host
        own = [
            each
            for each in (*self.channels, *self._threads)
            if host.tables.table_in(each.id) == (host.tables.table_of(person.id) or "")
        ]
        return self.dice.choice(own if own and self.dice.random() < 0.85 else self.channels)

    def _value(self, option):
        if option.choices:
            return self.dice.choice(option.choices).value
        hands = [f"{table}-{number}" for table, number in self.room.sql("SELECT table_id, number FROM hands")]
        words = {
            "hand": hands[-5:],
            "name": NAMES,
            "code": CODES,
            "saved": NAMES + CODES,
            "event": NAMES,
            "start": STARTS,
        }
        return self.dice.choice(
            {
                "string": words.get(option.name) or WORDS,
                "integer": [max(each, option.min_value or 0) for each in (1, 2, 3)],
                "boolean": (True, False),
                "user": self.people,
                "channel": self.channels,
            }[option.type.name]
        )

    async def _problems(self):
        room, problems = self.room, []
        await room.clock.idle()
        for _ in range(48):  # half-hours
            if room.app.host.tables.places or room.sql(UNDER_WAY):
                await room.clock.advance(1800, room.clock.idle)  # an event's next step is a job of its own
        if room.sql(ADJOURNED):
            await room.clock.advance(8 * 86400, room.clock.idle)
        await room.delivered()
        problems += [
            f"stuck: {each}"
            for each in room.sql(f"SELECT id FROM tables WHERE status != 'closed' AND {IS_LIVE}")
        ]
        problems += [f"a daily deal differs: {each}" for each in room.sql(DEALT_OTHERWISE)]
        problems += [f"stuck: {each}" for each in room.sql(UNDER_WAY)]
        problems += [f"still adjourned: {each}" for each in room.sql(ADJOURNED)]
        problems += [
            f"set aside: {each}" for each in room.sql("SELECT id FROM tables WHERE closed_for = 'damaged'")
        ]
        problems += [
            f"unanswered: {each}" for each in room.env.backend.interactions.values() if not each.responded
        ]
        uneven = room.sql("SELECT hand_id FROM ledger GROUP BY hand_id, sign HAVING sum(points)")
        uneven += room.sql("SELECT evening_id FROM evening_totals GROUP BY evening_id HAVING sum(points)")
        uneven += room.sql(
            "SELECT pad_id FROM scorepad_hands, json_each(points) GROUP BY pad_id, number HAVING sum(value)"
        )
        problems += [f"does not sum to zero: {each}" for each in uneven]
        scored = room.sql(
            "SELECT user_id, table_id FROM ledger JOIN hands ON hands.id = hand_id"
            f" JOIN tables ON tables.id = table_id WHERE user_id > 0 AND {IS_LIVE}"
        )
        problems += [f"scored unasked: {each}" for each in set(scored) - self.joined]
        return problems + await wrong_sums(room.app.database, room.clock.now())
