"""Tables that are not simply four people playing by DM, and the mix of them that a busy evening has."""

from simcord.backend.models import Interaction, Message

from tools.standin.buttons import Choice, button
from tools.standin.crowd import Party
from tools.standin.people import is_match_card

_HINTS, _LEADERBOARDS = 0.1, 0.1  # of a curious party's decisions
_DMS_CLOSED = 50007


class Curious(Party):
    """Asks for hints, and looks at the leaderboard."""

    async def begin(self, **terms: str | int) -> None:
        await super().begin(hints=True, **terms)

    async def _decide(self, user_id: int, panel: Message, offered: list[Choice]) -> None:
        if self._dice.random() < _LEADERBOARDS:
            self.guild.type(user_id, "leaderboard")
        if self._dice.random() < _HINTS:
            await self.guild.answer(self.guild.press(user_id, panel, f"pz:{offered[0].prompt.table_id}:hint"))
        await super()._decide(user_id, panel, offered)


class WithComputers(Party):
    """Two people and two hard computers."""

    async def begin(self, **terms: str | int) -> None:
        del self.guild.people[2:]
        await super().begin(**terms)


class Practising(Curious):
    """One person, in private, against hard computers."""

    _finished_with = 0  # the last settlement's message

    @property
    def is_over(self) -> bool:
        panel = self._panel(self.guild.people[0])
        return panel is not None and is_match_card(panel)

    async def begin(self, **terms: str | int) -> None:
        del self.guild.people[1:]
        await self.guild.slash(self.guild.people[0], "practice", game=self.game, level="hard")

    def note_screen(self, answers: Interaction | None) -> None:
        super().note_screen(answers)
        panel = self._panel(self.guild.people[0])
        if panel and (next_hand := button(panel, "Next hand")) and panel.id != self._finished_with:
            self._finished_with = panel.id
            self.guild.press(self.guild.people[0], panel, next_hand)


class WithClosedDms(Party):
    """Four people, of whom one cannot be sent a DM and plays on a private panel in the channel."""

    _private: Message | None = None

    async def begin(self, **terms: str | int) -> None:
        user_id = self.guild.people[-1]
        self._discord.quirks.closed_dms[user_id] = _DMS_CLOSED
        await super().begin(**terms)
        self._private = await self.guild.slash(user_id, "hand")

    def _panel(self, user_id: int) -> Message | None:
        return self._private if user_id == self.guild.people[-1] else super()._panel(user_id)


EVENING = (*[Party] * 3, Curious, WithComputers, Party, Curious, WithClosedDms, Party, Practising)
