"""Who is asking, and whom the names on a sheet mean."""

import asyncio
from contextlib import suppress

import discord

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.interactions.context import person, reader, server_id, services
from bot.chat.membership import joined_server
from bot.chat.services import Interaction
from bot.present.evenings.names import by_resemblance, named, resemblance
from bot.present.evenings.parsing import Written
from bot.present.evenings.sheet import SheetLine
from rules.errors import Refusal
from storage import members
from storage.evenings import guests
from storage.evenings.models import GUEST, Asker, EveningReason, Player

_SEARCH_SECONDS = 2
_MOST_ALIKE = 3


def asker_of(interaction: Interaction) -> Asker:
    return Asker(server_id(interaction), person(interaction), services(interaction).clock.now())


async def known_guests(interaction: Interaction) -> list[Player]:
    return await guests.known(services(interaction).database, reader(interaction))


async def known_members(interaction: Interaction) -> list[Player]:
    """Return the sender, and the members whose names are stored."""
    stored = await members.names(services(interaction).database, server_id(interaction))
    sender = person(interaction)
    return [Player(*each) for each in (stored | {sender.id: sender.name}).items()]


async def identified(interaction: Interaction, written: list[Written]) -> tuple[SheetLine, ...]:
    """Give a player to each line that mentions a member, or has the name of just one known person."""
    guild = joined_server(interaction, server_id(interaction))
    everyone = [*await known_members(interaction), *await known_guests(interaction)]
    return tuple(await asyncio.gather(*(_identified(guild, each, everyone) for each in written)))


async def member_named(guild: discord.Guild, user_id: int) -> Player:
    """Return a member under their present name. Raises `Refusal` unless they are a person in the server."""
    try:
        member = await guild.fetch_member(user_id)
    except SEND_ERRORS as error:
        is_outage = cause_of(error) is Cause.TEMPORARY
        reason = EveningReason.NOT_LOOKED_UP if is_outage else EveningReason.NOT_IN_SERVER
        raise Refusal(reason, user=user_id) from None
    if member.bot:
        raise Refusal(EveningReason.IS_BOT, user=member.id)
    return Player(member.id, member.display_name)


async def _identified(guild: discord.Guild, written: Written, everyone: list[Player]) -> SheetLine:
    name, points = written
    if isinstance(name, int):
        return SheetLine("", points, await member_named(guild, name))
    match named(name, everyone):
        case [player] if player.user_id == GUEST:
            return SheetLine(name, points, player)
        case [player]:
            with suppress(Refusal):  # they have left, and may now be a guest
                if named(name, [current := await member_named(guild, player.user_id)]):
                    return SheetLine(name, points, current)
    alike = {
        each.user_id: each for each in everyone if each.user_id != GUEST and resemblance(name, each.name)
    }
    alike |= {each.user_id: each for each in await _searched(guild, name)}
    return SheetLine(name, points, alike=tuple(by_resemblance(name, alike.values())[:_MOST_ALIKE]))


async def _searched(guild: discord.Guild, name: str) -> list[Player]:
    """Ask Discord for members whose names begin so. They are only suggested: a stranger may share a name."""
    with suppress(TimeoutError, *SEND_ERRORS):
        async with asyncio.timeout(_SEARCH_SECONDS):
            found = await guild.query_members(name, limit=5, cache=False)
        return [Player(each.id, each.display_name) for each in found if not each.bot]
    return []
