"""Which tables are ranked, and with which others."""

from bot.host.table.state import Table
from rules.game import AnyGame, Json
from rules.options import declared
from storage.settings.models import HOUSE_RULES, Server
from storage.tables.models import Casual


def classified(table: Table, server: Server) -> Table:
    """Return a lobby with its room noted, and marked casual if the server does not rank its options."""
    game, options = table.game, table.row.terms.options
    house_rules, room = server.options.get(game.name, {}), room_of(game, options)
    ranked = server.ranked.get(game.name)
    casual = None
    if _stakes(game, options) != _stakes(game, house_rules):
        casual = Casual.STAKES
    elif ranked and room not in ranked and not (HOUSE_RULES in ranked and options == house_rules):
        casual = Casual.RULES
    return table.with_row(table.row._replace(room=room, casual=casual))


def room_of(game: AnyGame, options: Json) -> str | None:
    """Return the room that has these options, looking only at the options in which rooms differ."""
    keys = {key for preset in game.rooms.values() for key in preset}
    chosen = {key: value for key, value in options.items() if key in keys}
    return next((room for room, preset in game.rooms.items() if preset == chosen), None)


def without_stakes(game: AnyGame, options: Json) -> Json:
    """Return the options with the stakes at their defaults, so that one table's are not the next one's."""
    return {key: value for key, value in options.items() if key not in _stakes(game, options)}


def _stakes(game: AnyGame, options: Json) -> dict[str, list[int]]:
    """Return the options that take any numbers, which are the ones that could inflate a score."""
    return {
        key: list(options.get(key, option.default))
        for key, option in declared(game.options).items()
        if not option.values
    }
