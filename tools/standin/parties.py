"""The kinds of table in a load test, and the mix of them that a busy evening has."""

from contextlib import suppress

from simcord.backend.models import Interaction, Message

from tools.standin.buttons import Choice, button, choices, ids_with
from tools.standin.crowd import Party
from tools.standin.people import is_match_card
from tools.standin.process import until

_HINTS, _LEADERBOARDS, _PASSES_AHEAD = 0.1, 0.1, 0.2  # of a curious party's decisions
_DMS_CLOSED = 50007
_ANSWER_SECONDS = 3


class Plain(Party):
    """Four people, who are as likely to press a kind of play as any play that is shown beside it."""

    async def _decide(self, user_id: int, panel: Message, offered: list[Choice]) -> None:
        kinds, shown = ids_with(panel, ":choose:"), panel.components
        if not any(each.wins for each in offered) and self._dice.randrange(len(kinds) + len(offered)) < len(
            kinds
        ):
            self.guild.press(user_id, panel, self._dice.choice(kinds))
            with suppress(TimeoutError):
                await until(lambda: panel.components != shown, _ANSWER_SECONDS)
        await super()._decide(user_id, panel, choices(panel.components) or offered)


class Curious(Plain):
    """Asks for hints, looks at the leaderboard, and passes ahead."""

    async def begin(self, **terms: str | int) -> None:
        await super().begin(hints=True, **terms)

    async def _decide(self, user_id: int, panel: Message, offered: list[Choice]) -> None:
        if self._dice.random() < _LEADERBOARDS:
            self.guild.type(user_id, "leaderboard")
        if self._dice.random() < _HINTS:
            await self.guild.answer(self.guild.press(user_id, panel, f"pz:{offered[0].prompt.table_id}:hint"))
        if self._dice.random() < _PASSES_AHEAD:
            await self._pass_ahead(self._dice.choice(self.guild.people))
        await super()._decide(user_id, panel, offered)

    async def _pass_ahead(self, user_id: int) -> None:
        """Pass on a play or a pair, or else open the row of pairs. Someone who is being asked has neither."""
        panel = self.panel(user_id)
        if panel and (buttons := ids_with(panel, ":ahead:on:") or ids_with(panel, ":chances")):
            await self.guild.answer(self.guild.press(user_id, panel, buttons[0]))


class WithComputers(Plain):
    """Two people and two hard computers."""

    async def begin(self, **terms: str | int) -> None:
        del self.guild.people[2:]
        await super().begin(**terms)


class Practising(Curious):
    """One person, in private, against hard computers."""

    _finished_with = 0  # the last settlement's message

    @property
    def is_over(self) -> bool:
        panel = self.panel(self.guild.people[0])
        return panel is not None and is_match_card(panel)

    async def begin(self, **terms: str | int) -> None:
        del self.guild.people[1:]
        await self.guild.slash(self.guild.people[0], "practice", game=self.game, level="hard")

    def note_screen(self, answers: Interaction | None) -> None:
        super().note_screen(answers)
        panel = self.panel(self.guild.people[0])
        if panel and (next_hand := button(panel, "Next hand")) and panel.id != self._finished_with:
            self._finished_with = panel.id
            self.guild.press(self.guild.people[0], panel, next_hand)


class WithClosedDms(Plain):
    """Four people, of whom one cannot be sent a DM and plays on a private panel in the channel."""

    _private: Message | None = None

    async def begin(self, **terms: str | int) -> None:
        user_id = self.guild.people[-1]
        self._discord.quirks.closed_dms[user_id] = _DMS_CLOSED
        await super().begin(**terms)
        self._private = await self.guild.slash(user_id, "hand")

    def panel(self, user_id: int) -> Message | None:
        return self._private if user_id == self.guild.people[-1] else super().panel(user_id)


EVENING = (*[Plain] * 3, Curious, WithComputers, Plain, Curious, WithClosedDms, Plain, Practising)
