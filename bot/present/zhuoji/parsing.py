"""Reading a tile, a suit or a wager as people type them. `notation` has the grammar."""

from collections.abc import Collection
from enum import Enum, auto

from bot.present.i18n import N_
from bot.present.parsing.tokens import Sign, Token, Typo, ambiguous, folded_by_character
from bot.present.zhuoji.notation import SUIT_WORDS, TILE_WORDS, WAGER_PATTERNS, Word
from bot.present.zhuoji.runs import with_tiles
from bot.present.zhuoji.tile_text import face, suit_sign
from rules.errors import Refusal, Unreadable
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import NAMES, Suit, Tile, rank_of, suit_of


class Misread(Enum):
    NOT_ONE_TILE = auto()
    NEEDS_WAGER = auto()


REASONS: dict[Enum, str] = {
    Misread.NOT_ONE_TILE: N_("“{text}” is more than one tile. Name just one."),
    Misread.NEEDS_WAGER: N_("Say how much you wager (估卖): 0, 1 or 2."),
}


def read_tile(text: str, held: Collection[Tile], copies: int = 1) -> Tile:
    """Read one tile, which may be written up to `copies` times. A rank will do if one tile of it is held."""
    tokens = TILE_WORDS.tokens(text)
    if [token.kind for token in tokens] == [Word.RANK]:
        fits = [tile for tile in candidates(text) if tile in held] or candidates(text)
        if len(fits) > 1:
            raise ambiguous(tokens, *map(face, fits))
        return fits[0]
    parts = with_tiles(tokens)
    if [part.kind for part in parts] == [Sign.PIECES, Sign.OPEN, Sign.PIECES, Sign.CLOSE]:
        copies = max(copies, 2)  # an autocomplete's label names its tile twice: 5万 (5m)
    parts = [part for part in parts if part.kind not in (Sign.OPEN, Sign.CLOSE)]
    if not parts or any(part.kind is not Sign.PIECES for part in parts):
        raise Unreadable(Reason.NOT_A_TILE, text=text)
    tiles: list[Tile] = [tile for part in parts for tile in part.value]
    if len(set(tiles)) > 1 or len(tiles) > copies:
        raise Unreadable(Misread.NOT_ONE_TILE, text=text)
    return tiles[0]


def read_suit(text: str) -> Suit:
    tokens = SUIT_WORDS.tokens(text)
    if not tokens:
        raise Unreadable(Typo.NEEDS_SUIT)
    if [token.kind for token in tokens] not in ([Word.SUIT], [Word.VOID]):
        raise Unreadable(Reason.NOT_A_SUIT, text=text)
    return suit_in(tokens[0])


def read_wager(text: str) -> str:
    if not text.strip():
        raise Unreadable(Misread.NEEDS_WAGER)
    if (wager := wager_in(text)) is None:
        raise Unreadable(Reason.NOT_A_WAGER, text=text)
    return wager


def wager_in(text: str) -> str | None:
    """Return the wager that the text names, as a move writes it, or None if it names none."""
    plain = folded_by_character(text).strip()
    return next((wager for wager, pattern in WAGER_PATTERNS.items() if pattern.fullmatch(plain)), None)


def candidates(text: str) -> list[Tile]:
    """Return every tile that the text, whole or begun, could name."""
    try:
        tokens = TILE_WORDS.tokens(text)
        ranks = [token.value for token in tokens if token.kind is Word.RANK]
        suits = [token.value for token in tokens if token.kind in (Word.SUIT, Word.VOID)]
        if len(tokens) > len(ranks[:1] + suits[:1]):
            return [read_tile(text, ())]
    except Refusal:
        return []
    return [
        tile
        for tile in range(len(NAMES))
        if ranks in ([], [rank_of(tile)]) and all(suit_of(tile) in each for each in suits)
    ]


def suit_in(token: Token) -> Suit:
    suits: tuple[Suit, ...] = token.value
    if len(suits) > 1:
        raise ambiguous([token], *map(suit_sign, suits))
    return suits[0]
