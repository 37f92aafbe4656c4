"""Four people who use, in turn, every feature that stores something, on a bot that keeps being killed."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress

from simcord.backend.models import Message

from tools.standin.buttons import button, ids_with
from tools.standin.crowd import Party
from tools.standin.process import Bot, until

ANSWER_SECONDS = 3.5

_CODE = "PZ-19Z7-2"
_ZONES = ("Asia/Shanghai", "America/Los_Angeles")
# Answers that rightly leave nothing stored: a question from before a restart, or a fault of Discord's.
# "…" is what a private "thinking" becomes, when the answer that it put off turns out to be public.
_TRY_AGAIN = re.compile("^…$|has lapsed|try again|please wait|did not take", re.IGNORECASE)

Attempt = Callable[[], Awaitable[Message]]


class Household:
    """Repeats each request until it is stored. One that is answered and not stored goes in `lost`."""

    def __init__(self, party: Party, bot: Bot) -> None:
        self.party = party
        self.done: Counter[str] = Counter()
        self.lost: list[str] = []
        self._bot, self._guild = bot, party.guild
        self._here = f"guild_id = {party.guild.guild_id}"
        self._manager, self._second, self._third, self._last = party.guild.people
        party.guild.appoint_manager()

    async def go_round(self) -> None:
        await self._choose_settings()
        await self._save_rules()
        await self._record_an_evening()
        await self._keep_a_scorepad()
        await self._queue()
        await self._invite_and_call()
        await self._plan_a_table()
        await self._practise()
        await self._play_a_match()
        await self._correct_the_scores()
        await self._delete_data()

    def doubled(self) -> Iterator[str]:
        """Yield whatever is stored more or less often than it was done."""
        for what, rows in {
            "confirm": "evenings WHERE confirmed_by IS NOT NULL AND",
            "undo": "evenings WHERE undone_by IS NOT NULL AND",
            "void": "(SELECT DISTINCT hand_id, guild_id FROM ledger WHERE sign = -1) WHERE",
            "season": "seasons WHERE",
            "plan": "planned_tables WHERE",
            "rematch": "tables WHERE rematch_of IS NOT NULL AND",
            "delete": "members WHERE user_id < 0 AND",
        }.items():
            if (stored := self._count(f"{rows} {self._here}")) != self.done[what]:
                yield f"{what}: done {self.done[what]} times, and stored {stored}"
        # Each pad has the same totals, so only the first is recorded.
        recorded = (
            f"evening_totals JOIN evenings ON id = evening_id WHERE {self._here} AND guest_name = 'Granny'"
        )
        if (stored := self._count(recorded)) != bool(self.done["pad close"]) or self._count(
            f"{recorded} AND points != 1"
        ):
            yield f"pad close: done {self.done['pad close']} times, and stored {stored} or wrongly"

    async def _choose_settings(self) -> None:
        for user_id in self._guild.people:
            attempt = self._typing(user_id, "settings", then="pz:none:page:settings:auto_pass off")
            await self._insist("setting", attempt, f"preferences WHERE user_id = {user_id}")
        zone = _ZONES[self.done["time zone"] % 2]
        attempt = self._typing(self._manager, "admin defaults", timezone=zone)
        await self._insist("time zone", attempt, f"servers WHERE {self._here} AND timezone = '{zone}'")

    async def _save_rules(self) -> None:
        user_id = self._second
        saved = f"named_rules WHERE user_id = {user_id}"
        await self._insist("save", self._typing(user_id, "houserules save", name="Home", code=_CODE), saved)
        attempt = self._typing(user_id, "houserules delete", then="Delete", name="Home")
        await self._insist("unsave", attempt, saved, count=0)

    async def _record_an_evening(self) -> None:
        async def enter_and_confirm() -> Message:
            card = await self._guild.slash(self._manager, "record add", totals=f"me +5 <@{self._second}> -5")
            for same in ids_with(card, ":sheet:same "):  # an earlier attempt has entered it
                wanted = f"pz:none:page:evening:confirm {same.split()[-1]}"
                shown = self._guild.messages(self._guild.channel_id)
                card = next((each for each in shown if ids_with(each, wanted)), card)
            return await self._press(self._second, card, "Confirm")

        live = f"evenings WHERE {self._here} AND confirmed_by IS NOT NULL AND undone_by IS NULL"
        await self._insist("confirm", enter_and_confirm, live)
        attempt = self._typing(self._manager, "record undo", then="Undo this evening")
        await self._insist("undo", attempt, live, count=0)

    async def _keep_a_scorepad(self) -> None:
        """Open a pad for two, enter two hands and undo one, and close it into an evening."""
        keeper, pads = self._manager, f"scorepads WHERE {self._here}"
        hands = f"scorepad_hands WHERE pad_id IN (SELECT id FROM {pads})"

        async def open_pad() -> Message:
            page = await self._guild.slash(keeper, "scorepad", room="two")
            for party in ids_with(page, ":party:ask "):
                page = await self._press(keeper, page, f"{party.replace(':ask', ':add')} Granny")
            return await self._press(keeper, page, "Open the scorepad")

        def tapping(*labels: str) -> Attempt:
            async def attempt() -> Message:
                message = await self._guild.slash(keeper, "scorepad")
                for label in labels:
                    message = await self._press(keeper, message, label)
                return message

            return attempt

        await self._insist("pad", open_pad, pads)
        await self._insist("dealer", tapping("Granny"), f"{pads} AND (said_dealer = 1 OR revision)")
        for count, pattern in enumerate(("Plain hand 平胡", "Seven pairs 七对"), start=1):
            await self._insist(
                "pad hand", tapping("Drawn 流局", "Not ready", pattern, "Save the hand"), hands, count
            )
        await self._insist("pad undo", tapping("Bills", "Undo…", "Undo this hand"), hands)
        closing = "Close without recording" if self.done["pad close"] else "Close and record"
        await self._insist("pad close", tapping("Close…", closing), pads, count=0)

    async def _queue(self) -> None:
        queued = f"queued WHERE user_id = {self._third}"
        await self._insist("queue", self._typing(self._third, "queue join", game="zhuoji"), queued)
        await self._insist("unqueue", self._typing(self._third, "queue leave"), queued, count=0)

    async def _invite_and_call(self) -> None:
        """Open a lobby, invite someone who says no and then comes, and have the last seat called for."""
        host, asked, free = self._manager, self._second, self._last
        attempt = self._typing(free, "queue join", then="Call me: 1 h", game="zhuoji", room="two")
        await self._insist("on call", attempt, f"queued WHERE user_id = {free} AND is_on_call")
        lobby = f"tables WHERE {self._here} AND status = 'lobby'"
        await self._insist("lobby", self._typing(host, "table open", game="zhuoji", room="three"), lobby)
        ((table_id,),) = self._bot.sql(f"SELECT id FROM {lobby}")
        at_it = f"WHERE table_id = '{table_id}' AND user_id ="

        async def pick() -> Message:
            board = await self._guild.slash(host, "table show")
            return await self._guild.answer(self._guild.pick(host, board, f"pz:{table_id}:invite", asked))

        await self._insist("invite", pick, f"invitations {at_it} {asked}")
        await self._insist(
            "can't", self._answering(asked, f"pz:{table_id}:decline"), f"votes {at_it} {asked}"
        )
        await self._insist("come after all", self._typing(asked, "table join"), f"seats {at_it} {asked}")
        await self._insist(
            "answer a call", self._answering(free, f"pz:{table_id}:accept"), f"seats {at_it} {free}"
        )
        for user_id in (free, asked, host):
            await self._insist(
                "leave", self._typing(user_id, "table leave"), f"seats {at_it} {user_id}", count=0
            )

    def _answering(self, user_id: int, custom_id: str) -> Attempt:
        """Return an attempt at waiting to be mentioned, and pressing a button of that message."""

        def mentions() -> list[Message]:
            messages = self._guild.messages(self._guild.channel_id)
            return [
                each
                for each in messages
                if f"<@{user_id}>" in each.content and custom_id in str(each.components)
            ]

        async def attempt() -> Message:
            await until(lambda: bool(mentions()))
            mention = mentions()[-1]
            record = self._guild.press(user_id, mention, custom_id)
            await until(lambda: record.message_id not in (None, mention.id))
            return await self._guild.answer(record)

        return attempt

    async def _plan_a_table(self) -> None:
        """Plan a table, take a seat, and call it off. Then bring another forward, and play it."""
        proposer = self._second
        live = f"planned_tables WHERE {self._here} AND stage NOT IN ('finished', 'cancelled')"

        async def planned() -> str:
            attempt = self._typing(proposer, "table plan", then="Plan it", game="jiaoer", start="in 2 hours")
            await self._insist("plan", attempt, live)
            return str(self._bot.sql(f"SELECT id FROM {live}")[0][0])

        def pressing(user_id: int, spelled: str) -> Attempt:
            return self._typing(user_id, "table plans", then=f"pz:none:plan:{spelled}")

        plan_id = await planned()
        seated = f"attendees WHERE plan_id = '{plan_id}' AND user_id = {self._third}"
        await self._insist("take a seat", pressing(self._third, f"join:{plan_id}"), seated)
        await self._insist("call off", pressing(proposer, f"over:{plan_id}"), live, count=0)
        plan_id = await planned()

        async def move() -> Message:
            return await pressing(proposer, f"moved:{plan_id} {time.time() + ANSWER_SECONDS + 1:.0f}")()

        await self._insist("move", move, f"{live} AND changed_by")
        table = f"tables WHERE owner = 'plan' AND owner_key = '{plan_id}'"
        await self._wait_until(table)
        ((table_id,),) = self._bot.sql(f"SELECT id FROM {table}")
        attempt = self._answering(proposer, f"pz:{table_id}:accept")
        await self._insist("ready", attempt, f"{table} AND status = 'playing'")
        await self._insist("quit", self._typing(proposer, "table leave"), f"{table} AND status = 'closed'")
        await self._wait_until(f"planned_tables WHERE id = '{plan_id}' AND stage = 'finished'")

    async def _practise(self) -> None:
        playing = f"tables WHERE channel_id = {self._second} AND status != 'closed'"
        await self._insist("practice", self._typing(self._second, "practice", game="zhuoji"), playing)
        await self._insist("quit", self._typing(self._second, "table leave"), playing, count=0)

    async def _play_a_match(self) -> None:
        """Play three hands, with an adjournment and a latecomer, and then ask for a rematch."""
        host, open_table = self._manager, f"tables WHERE {self._here} AND status != 'closed'"
        attempt = self._typing(host, "table open", game="jiaoer", hands=3, pace="fast")
        await self._insist("open", attempt, open_table)
        ((table_id,),) = self._bot.sql(f"SELECT id FROM {open_table}")
        table, seats = f"tables WHERE id = '{table_id}' AND", f"seats WHERE table_id = '{table_id}'"
        for user_id in (self._second, self._third):
            await self._insist(
                "join", self._typing(user_id, "table join"), f"{seats} AND user_id = {user_id}"
            )
        await self._insist("computer", self._typing(host, "table addbot"), seats, count=4)
        await self._insist("latecomers", self._typing(host, "table latecomers"), f"{table} allows_latecomers")
        votes = f"votes WHERE table_id = '{table_id}'"
        await self._insist("start", self._typing(host, "table start"), f"{table} status = 'playing'")
        for user_id in self._guild.people[:3]:
            agreed = f"{votes} AND user_id = {user_id} AND motion = 'adjourn'"
            await self._insist("adjourn", self._typing(user_id, "table adjourn"), agreed)
        await self._play_until(f"{table} status = 'adjourned'")
        for user_id in self._guild.people[:3]:
            is_on = f"EXISTS (SELECT 1 FROM {table} status = 'playing')"
            back = (
                f"{seats} AND user_id = {user_id} AND ({is_on} OR user_id IN (SELECT user_id FROM {votes}))"
            )
            await self._insist("take up", self._typing(user_id, "table list", then="Take up"), back)
        late = "(SELECT user_id, table_id FROM latecomers UNION SELECT user_id, table_id FROM seats)"
        waiting = f"{late} WHERE table_id = '{table_id}' AND user_id = {self._last}"
        await self._insist("come late", self._typing(self._last, "table join"), waiting)
        await self._play_until(f"{table} status = 'closed'")
        await self._insist("rematch", lambda: self._press_board(f"pz:{table_id}:rematch"), open_table)
        await self._insist("end", self._typing(host, "table end"), open_table, count=0)

    async def _correct_the_scores(self) -> None:
        ((hand_id, name),) = self._bot.sql(
            "SELECT hands.id, table_id || '-' || number FROM hands JOIN ledger ON hand_id = hands.id"
            f" WHERE {self._here} AND ranked ORDER BY hands.id DESC LIMIT 1"
        )
        attempt = self._typing(self._manager, "admin void", then="Void it", hand=name, reason="a mistake")
        await self._insist("void", attempt, f"voids WHERE hand_id = {hand_id}")
        season = self.done["season"] + 1
        attempt = self._typing(self._manager, "admin season", then=f"Close season {season}")
        await self._insist("season", attempt, f"seasons WHERE {self._here} AND number = {season}")

    async def _delete_data(self) -> None:
        attempt = self._typing(self._third, "mydata delete", then="Delete my data")
        await self._insist(
            "delete", attempt, f"members WHERE user_id = {self._third} AND name != ''", count=0
        )

    async def _insist(self, what: str, attempt: Attempt, rows: str, count: int = 1) -> None:
        """Repeat an attempt until there are so many of these `rows`."""
        while self._count(rows) != count:
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    answer = await attempt()
                if self._count(rows) != count:
                    self.lost += [f"{what}: {answer.content}"] * (not _TRY_AGAIN.search(answer.content))
                    await asyncio.sleep(1)
        self.done[what] += 1

    def _typing(self, user_id: int, command: str, then: str = "", **options: str | int) -> Attempt:
        """Return an attempt at a command. `then` is the label or id of a button to press on its answer."""

        async def attempt() -> Message:
            answer = await self._guild.slash(user_id, command, **options)
            return await self._press(user_id, answer, then) if then else answer

        return attempt

    async def _press(self, user_id: int, message: Message, name: str) -> Message:
        custom_id = name if name.startswith("pz:") else button(message, name)
        if custom_id is None:
            return message
        before, record = message.edited_timestamp, self._guild.press(user_id, message, custom_id)
        # An acknowledgement says nothing yet. The answer is a new message, or an edit of this one.
        await until(lambda: record.message_id not in (None, message.id) or message.edited_timestamp != before)
        return await self._guild.answer(record) if record.message_id else message

    async def _press_board(self, custom_id: str) -> Message:
        """Press a button of the board and return the reply. An edit is no answer: play edits it too."""
        board = self._guild.screens()[-1]
        record = self._guild.press(self._manager, board, custom_id)
        await until(lambda: record.message_id not in (None, board.id))
        return await self._guild.answer(record)

    async def _play_until(self, rows: str) -> None:
        while not self._count(rows):
            with suppress(TimeoutError):
                await asyncio.wait_for(self.party.play(0.05, ANSWER_SECONDS / 2), 2)
            await asyncio.sleep(0.05)

    async def _wait_until(self, rows: str) -> None:
        while not self._count(rows):  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    def _count(self, rows: str) -> int:
        return int(self._bot.sql(f"SELECT count(*) FROM {rows}")[0][0])
