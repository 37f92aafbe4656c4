"""A scorepad that is opened, filled in, corrected, and closed into an evening."""

from collections.abc import Mapping

from simcord.backend.models import Message

from tools.standin.buttons import ids_with
from tools.standin.households.household import Attempt, Household

_DRAWN = ("Drawn 流局", "Not ready")  # the keeper is not ready, and pays for the guest's pattern
_PLAIN, _PAIRS = "Plain hand 平胡", "Seven pairs 七对"
_PAID = 10  # for seven pairs


class Scorepad(Household):
    async def go_round(self) -> None:
        pads = f"scorepads WHERE {self._here}"
        hands = f"scorepad_hands WHERE pad_id IN (SELECT id FROM {pads})"
        await self._insist("open a pad", self._open, pads)
        await self._insist("say who deals", self._tapping("Granny"), f"{pads} AND said_dealer = 1")
        await self._insist("enter a hand", self._tapping(*_DRAWN, _PLAIN, "Save the hand"), hands)
        attempt = self._tapping("Bills", "Correct", "‹ Back", _PAIRS, "Save the hand")
        await self._insist("correct a hand", attempt, f"{hands} AND is_corrected")
        await self._insist("enter a hand", self._tapping(*_DRAWN, _PLAIN, "Save the hand"), hands, count=2)
        await self._insist("undo a hand", self._tapping("Bills", "Undo…", "Undo this hand"), hands)
        await self._insist("close a pad", self._tapping("Close…", "Close and record"), pads, count=0)
        waiting = f"evenings WHERE {self._here} AND confirmed_by IS NULL"
        for (evening_id,) in self._bot.sql(f"SELECT id FROM {waiting}"):
            confirming = self._pressing_card(self._second, f":evening:confirm {evening_id}")
            await self._insist("confirm a pad", confirming, waiting, count=0)

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        recorded = self._bot.sql(
            f"SELECT points, count(*) FROM evening_totals JOIN evenings ON id = evening_id WHERE {self._here}"
            " AND guest_name = 'Granny' AND confirmed_by GROUP BY points"
        )
        return {
            "pads' evenings, by points": (dict(recorded), {_PAID: self.done["close a pad"]}),
            "open pads": (self._count(f"scorepads WHERE {self._here}"), 0),
        }

    async def _open(self) -> Message:
        page = await self._guild.slash(self._manager, "scorepad", room="two")
        for asking in ids_with(page, ":party:ask "):
            adding = f"{asking.replace(':ask', ':add')} Granny"
            page = await self._press(self._manager, page, adding, "Open the scorepad")
        return page

    def _tapping(self, *labels: str) -> Attempt:
        return self._typing(self._manager, "scorepad", *labels)
