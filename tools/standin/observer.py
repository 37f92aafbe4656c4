"""Notes when people press and when the bot's messages arrive, and works out how long they waited."""

import time
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from bot.policy import PACES
from tools.standin.buttons import PromptKey, choices, prompt_of
from tools.standin.process import Bot
from tools.standin.server import Exchange, StandIn

_CLAIM_WAIT = "is on the table."  # what a Zhuoji panel says while a discard may be claimed
_CLAIMS = {"pung", "kong", "win"}
_EPHEMERAL = 1 << 6


class Arrival(NamedTuple):
    """The first message that offered a decision."""

    at: float
    has_picture: bool
    is_claim: bool


class Wait(NamedTuple):
    since: float
    seconds: float


class Observer:
    def __init__(self, discord: StandIn) -> None:
        self.asked: dict[int, float] = {}  # when each interaction was sent
        self.answered: dict[int, float] = {}
        self.presses: dict[PromptKey, float] = {}  # of move buttons
        self.prompts: dict[PromptKey, Arrival] = {}
        self.pictures = 0
        self._boards: dict[int, list[float]] = defaultdict(list)  # when each channel's was updated
        self._pressed_on: dict[str, PromptKey] = {}  # by the message's id, until it has moved on
        self._kept_waiting: set[PromptKey] = set()  # discards after which their maker saw a wait for claims
        self._backend = discord.backend
        discord.backend.subscribers.append(self._note_interaction)
        discord.watchers.append(self._note_request)

    def waits(self, bot: Bot) -> Iterator[Wait]:
        """Yield how long each answered prompt took to arrive, after the press or the deal that caused it.

        One that follows a computer's move, a shortcut's or a false wait is meant to wait, so is not timed.
        """
        moves = bot.moves()
        paces = dict(bot.sql("SELECT id, pace FROM tables"))
        by_table: dict[str, list[PromptKey]] = defaultdict(list)
        for prompt in moves:
            earlier = by_table[prompt.table_id]
            if (arrival := self.prompts.get(prompt)) and (cause := self._cause(arrival, earlier, moves)):
                break_seconds = PACES[paces[prompt.table_id]].between_hands * (cause.hand < prompt.hand)
                since = self.presses[cause] + break_seconds
                if arrival.at > since and (arrival.is_claim or cause not in self._kept_waiting):
                    yield Wait(since, arrival.at - since)
            earlier.append(prompt)

    def board_lags(self, bot: Bot, round_trip: float) -> Iterator[Wait]:
        """Yield, for each edit of a board, the age of the oldest press that it adds."""
        channels = dict(bot.sql("SELECT id, channel_id FROM tables WHERE guild_id"))
        shown: set[tuple[int, int]] = set()
        for prompt, pressed in self.presses.items():
            arrival, channel_id = self.prompts.get(prompt), channels.get(prompt.table_id)
            if channel_id and not (arrival and arrival.is_claim):  # an answer to which may not show
                edits = self._boards[channel_id]
                index = bisect(edits, pressed + round_trip)
                if (channel_id, index) not in shown:
                    shown.add((channel_id, index))
                    yield Wait(pressed, (edits[index] if index < len(edits) else time.monotonic()) - pressed)

    def _cause(
        self, arrival: Arrival, earlier: list[PromptKey], moves: Mapping[PromptKey, str]
    ) -> PromptKey | None:
        # Several seats may be asked about one discard, and their answers are not its cause.
        causes = (
            each for each in reversed(earlier) if not (arrival.is_claim and moves[each] in {*_CLAIMS, "pass"})
        )
        cause = next(causes, None)
        return cause if cause in self.presses else None

    def _note_interaction(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            self.asked[int(payload["id"])] = time.monotonic()
            if prompt := prompt_of(payload["data"].get("custom_id", "")):
                self.presses.setdefault(prompt, time.monotonic())
                self._pressed_on[payload["message"]["id"]] = prompt

    def _note_request(self, exchange: Exchange) -> None:
        now, (_, kind, key, *_rest) = time.monotonic(), exchange.path.split("/")
        self.pictures += exchange.uploads
        if kind == "interactions":
            self.answered[int(key)] = now
        if not (message := exchange.message) or not message.get("embeds"):
            return
        offered, pressed = choices(message.get("components", [])), self._pressed_on.get(message["id"])
        if pressed and not (offered and offered[0].prompt == pressed):
            del self._pressed_on[message["id"]]
            if _CLAIM_WAIT in message["embeds"][0].get("description", ""):
                self._kept_waiting.add(pressed)
        if offered:
            words = {each.words for each in offered}
            is_claim = "pass" in words and not words.isdisjoint(_CLAIMS)
            self.prompts.setdefault(offered[0].prompt, Arrival(now, bool(message["attachments"]), is_claim))
        channel_id = int(message["channel_id"])
        if self._backend.channels[channel_id].guild_id and not message["flags"] & _EPHEMERAL:
            self._boards[channel_id].append(now)
