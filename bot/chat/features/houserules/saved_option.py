"""Which rules a command means: those in its `saved` option (a name or a code), its `room`, or a default."""

from discord.app_commands import Choice

from bot.chat.interactions.context import load_server, server_id, services
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import nearest_scene
from bot.chat.services import Interaction
from bot.games import GAMES, code_for, is_allowed, options_for, rules_in_code
from bot.present.i18n import N_
from bot.present.options import ROOM
from bot.present.parsing import rule_names
from bot.present.parsing.matching import squeezed
from bot.present.parsing.rule_codes import is_code
from bot.reasons import NamedRulesReason
from rules.errors import Refusal
from rules.game import Json
from storage.models import HouseRules
from storage.settings import named_rules
from storage.settings.models import NamedRules

SAVED = translated(N_("Saved rules: their name, or a code"))


async def available_rules(interaction: Interaction, game: str | None = None) -> list[NamedRules]:
    """Return the sender's saved rules and their server's, for one game or for all."""
    database = services(interaction).database
    available = await named_rules.available(database, interaction.user.id, interaction.guild_id)
    return [each for each in available if not game or each.rules.game == game]


async def suggest_saved(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Offer saved rules, for the command's `game` if one has been chosen."""
    return await suggest_for_game(interaction, typed, interaction.namespace.game)


async def suggest_for_game(interaction: Interaction, typed: str, game: str | None) -> list[Choice[str]]:
    """Offer the names that fit what has been typed, or else the code that it is.

    Each value is its label, since a phone may send either.
    """
    if is_code(typed):
        labels = [code_for(rules_in_code(typed))]
    else:
        available = await available_rules(interaction, game)
        labels = [each for each in map(rule_names.label, available) if squeezed(typed) in squeezed(each)]
    return [Choice(name=each, value=each) for each in labels]


async def rules_named(interaction: Interaction, typed: str) -> HouseRules:
    """Return the playable rules that a name or a code stands for. Raises `Refusal`."""
    if is_code(typed):
        return rules_in_code(typed)
    return playable(rule_names.find(await available_rules(interaction), typed))


def playable(saved: NamedRules) -> HouseRules:
    """Return saved rules. Raises `Refusal` if this version does not allow them."""
    if not is_allowed(saved.rules):
        raise Refusal(NamedRulesReason.NO_LONGER_ALLOWED, text=saved.name)
    return saved.rules


async def chosen_options(interaction: Interaction, game: str, room: str, saved: str) -> Json | None:
    """Return the options that a command's `room` or `saved` asks for, or None if it has neither."""
    if room and saved:
        raise Refusal(NamedRulesReason.ROOM_TOO)
    if saved:
        return options_for(game, await rules_named(interaction, saved))
    return GAMES[game].options.changed({}, ROOM, room) if room else None


async def options_or_default(interaction: Interaction, game: str, room: str, saved: str) -> Json:
    """Return `chosen_options`, or else the server's default. Raises `Refusal` for the default in a DM."""
    chosen = await chosen_options(interaction, game, room, saved)
    if chosen is not None:
        return chosen
    server_id(interaction)
    return (await load_server(interaction)).options.get(game, {})


async def options_nearby(interaction: Interaction, game: str) -> Json:
    """Return the options of the sender's table or the channel's, if it has this game, or the server's."""
    scene = nearest_scene(interaction)
    if scene and scene.terms.game == game:
        return scene.terms.options
    return (await load_server(interaction)).options.get(game, {})
