"""Evenings that are typed or picked, and guests who are renamed, merged and handed to a member."""

from collections.abc import Mapping

from simcord.backend.models import Message

from storage.evenings.models import GUEST, Player
from tools.standin.buttons import ids_with
from tools.standin.households.household import Attempt, Household


class Evenings(Household):
    async def go_round(self) -> None:
        await self._type_and_undo()
        for guest in ("Aunt", "Auntie"):
            await self._pick(guest)
        await self._make_guests_one()
        await self._hand_over()

    def _audit(self) -> Mapping[str, tuple[object, object]]:
        evenings, picked = f"evenings WHERE {self._here}", self.done["pick an evening"]
        won = sum(range(1, picked + 1))
        totals = self._bot.sql(
            f"SELECT user_id, sum(points) FROM evening_totals JOIN {evenings} AND id = evening_id"
            " AND confirmed_by AND undone_by IS NULL GROUP BY user_id"
        )
        return {
            "evenings": (self._count(evenings), picked + self.done["type an evening"]),
            "undone evenings": (self._count(f"{evenings} AND undone_by"), self.done["undo an evening"]),
            "evenings' totals": (
                dict(totals),
                {self._manager: -2 * won, self._second: won, self._third: won},
            ),
            "guests on offer": (self._count(f"guest_offers WHERE {self._here}"), 0),
        }

    async def _type_and_undo(self) -> None:
        attempt = self._typing(self._manager, "record add", totals=f"me +5 <@{self._second}> -5")
        await self._enter("type an evening", attempt)
        attempt = self._typing(self._manager, "record undo", "Undo this evening")
        undone = f"evenings WHERE {self._here} AND undone_by"
        await self._insist("undo an evening", attempt, undone, self.done["undo an evening"] + 1)

    async def _pick(self, guest: str) -> None:
        """Choose two members and a guest. Each evening has other points, so that none is another's twin."""
        me, points = self._manager, self.done["pick an evening"] + 1

        async def attempt() -> Message:
            page = await self._guild.slash(me, "record add")
            for picker in ids_with(page, ":party:members "):
                page = await self._answer_to(self._guild.pick(me, page, picker, me, self._second), page)
                page = await self._press(
                    me,
                    page,
                    f"{picker.replace(':members', ':add')} {guest}",
                    f"{picker.replace('party:members', 'sheet:points')} 0 {-2 * points} +{points} +{points}",
                )
            return page

        await self._enter("pick an evening", attempt)

    async def _enter(self, what: str, attempt: Attempt) -> None:
        waiting = f"evenings WHERE {self._here} AND confirmed_by IS NULL"
        await self._insist(what, attempt, waiting)
        ((evening_id,),) = self._bot.sql(f"SELECT id FROM {waiting}")
        confirming = self._pressing_card(self._second, f":evening:confirm {evening_id}")
        await self._insist(
            "confirm an evening", confirming, f"evenings WHERE id = {evening_id} AND confirmed_by"
        )

    async def _make_guests_one(self) -> None:
        attempt = self._about_guests(f"rename {_mark('Aunt')} Granny")
        await self._insist("rename a guest", attempt, self._lines_of("Granny"))
        attempt = self._about_guests(f"askmerge {_mark('Auntie')} {_mark('Granny')}", "Merge")
        await self._insist("merge guests", attempt, self._lines_of("Granny"), count=2)

    async def _hand_over(self) -> None:
        attempt = self._about_guests(f"offer {_mark('Granny')} {self._third}")
        await self._insist("offer a guest", attempt, f"guest_offers WHERE {self._here}")
        attempt = self._answering(self._third, ":guests:asktake ", "Make them mine")
        await self._insist("take a guest", attempt, self._lines_of("Granny"), count=0)

    def _about_guests(self, spelled: str, *then: str) -> Attempt:
        return self._typing(self._manager, "record guests", f"pz:none:guests:{spelled}", *then)

    def _lines_of(self, guest: str) -> str:
        return (
            f"evening_totals JOIN evenings ON id = evening_id WHERE {self._here} AND guest_name = '{guest}'"
        )


def _mark(guest: str) -> int:
    return Player(GUEST, guest, guest.lower()).mark
