"""Making a hostless lobby wait for exactly those who should be there."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from bot.host.host import Host
from storage.models import Person
from storage.tables.models import invitations_of


def invited_to(host: Host, table_id: str) -> list[Person]:
    """Return everyone whom an open table has asked, whatever they have answered: nobody, once it is dealt."""
    return [each.person for each in invitations_of(host.tables.scene(table_id).phase)]


async def invite_exactly(
    host: Host, table_id: str, people: Sequence[Person], dropped_by: Mapping[int, int] | None = None
) -> None:
    """Have a lobby ask these people, in place of any others. Raises `Refusal` if it deals meanwhile.

    `dropped_by` maps a person to the organiser who has taken them out.
    """
    asked, wanted = [each.id for each in invited_to(host, table_id)], [each.id for each in people]
    going = (user_id for user_id in asked if user_id not in wanted)
    coming = (each for each in people if each.id not in asked)
    for user_id, substitute in zip_longest(going, coming):
        if user_id:
            await host.lobbies.withdraw(table_id, user_id, substitute, (dropped_by or {}).get(user_id, 0))
        else:
            await host.lobbies.ask_too(table_id, substitute)
