"""Finding the game that a command's options or a button's id name."""

from bot.games import GAMES
from bot.present.options import ROOM
from bot.reasons import TableReason
from rules.errors import Refusal


def known_game(game: str) -> str:
    """Return the game in a button's id. Raises `Refusal` if the bot no longer has it."""
    if game not in GAMES:
        raise Refusal(TableReason.OLD_BUTTON)
    return game


def one_or_all_games(game: str) -> list[str]:
    """Return the game that an optional filter names, or else every game."""
    return [game] if game in GAMES else list(GAMES)


def game_with_room(*rooms: str) -> str:
    """Return the first game that has one of these rooms, or "" if none has."""
    return next((name for name, entry in GAMES.items() if entry.rules.rooms.keys() & rooms), "")


def require_room_of(game: str, room: str) -> None:
    """Raise `Refusal`, listing the game's own rooms, if this one is another game's."""
    GAMES[game].options.changed({}, ROOM, room)
