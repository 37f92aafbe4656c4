"""Reading a tile, a suit, a wager or a whole hand as people type them. `notation` has the grammar."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.present.i18n import N_
from bot.present.parsing.tokens import Sign, Token, Typo, ambiguous, folded, joined, stray
from bot.present.zhuoji.notation import ANY_KONG, SUIT_WORDS, TILE_WORDS, WAGER_PATTERNS, Word
from bot.present.zhuoji.runs import with_tiles
from bot.present.zhuoji.tile_text import face, suit_sign
from rules.errors import Refusal, Unreadable
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import NAMES, MeldKind, Suit, Tile, rank_of, suit_of

_TILES = (Sign.PIECES, Word.BRACKETED)


class Misread(Enum):
    NOT_ONE_TILE = auto()
    NOT_A_MELD = auto()
    BRACKETED = auto()
    SAID_TWICE = auto()
    NEEDS_WAGER = auto()


REASONS: dict[Enum, str] = {
    Misread.NOT_ONE_TILE: N_("“{text}” is more than one tile. Name just one."),
    Misread.NOT_A_MELD: N_("“{text}” is not a meld: a pung is three alike, and a kong is four."),
    Misread.BRACKETED: N_("Brackets hold a pung, a kong or the winning tile, and “{text}” is none of those."),
    Misread.SAID_TWICE: N_("“{text}” is one too many: a hand has one winning tile, and one void suit."),
    Misread.NEEDS_WAGER: N_("Say how much you wager (估卖): 0, 1 or 2."),
}


class TypedMeld(NamedTuple):
    tile: Tile
    kinds: tuple[MeldKind, ...]  # more than one for a kong whose kind was not given


@dataclass
class TypedHand:
    tiles: list[Tile] = field(default_factory=list)  # concealed, without the winning tile
    melds: list[TypedMeld] = field(default_factory=list)
    winning: Tile | None = None
    is_self_drawn: bool = False
    void: Suit | None = None
    has_wilds: bool = False  # whether any tile was called a wild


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
    return _suit(tokens[0])


def read_wager(text: str) -> str:
    if not text.strip():
        raise Unreadable(Misread.NEEDS_WAGER)
    if (wager := wager_in(text)) is None:
        raise Unreadable(Reason.NOT_A_WAGER, text=text)
    return wager


def wager_in(text: str) -> str | None:
    """Return the wager that the text names, as a move writes it, or None if it names none."""
    plain = folded(text).strip()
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


def read_hand(text: str, melds: str = "") -> TypedHand:
    """Read a hand, however many tiles it has. The tiles in `melds` are melded without saying so."""
    hand = TypedHand()
    hand.tiles = sorted(_read_field(text, hand))
    hand.melds += _melds_of(_read_field(melds, hand), None, melds)
    return hand


def _read_field(text: str, hand: TypedHand) -> list[Tile]:
    """Add the text's melds, winning tile and void suit to the hand, and return its other tiles."""
    tokens = TILE_WORDS.tokens(text)
    hand.has_wilds |= any(token.kind is Word.WILD for token in tokens)
    waiting = _with_brackets_joined(with_tiles(tokens))[::-1]
    loose: list[Token] = []
    recent: list[Token] = []  # the tiles since the last word
    while waiting:
        token = waiting.pop()
        if token.kind in _TILES:
            recent.append(token)
            continue
        if token.kind in (Word.MELD, Word.WIN):
            _add(hand, token, _named_by(token, recent, waiting))
        elif token.kind is not Word.VOID:
            raise stray(token)
        elif hand.void is None:
            hand.void = _suit(token)
        else:
            raise Unreadable(Misread.SAID_TWICE, text=token.text)
        loose += recent
        recent = []
    loose += recent
    for token in loose:
        if token.kind is Word.BRACKETED:
            _add(hand, None, token)
    return [tile for token in loose if token.kind is Sign.PIECES for tile in token.value]


def _with_brackets_joined(tokens: Sequence[Token]) -> list[Token]:
    """Make one token of the tiles in each pair of brackets. A word among them applies to them all."""
    done: list[Token] = []
    start = 0
    for at, token in enumerate(tokens):
        if token.kind is Sign.OPEN:
            start = len(done)
        done.append(token._replace(gap=" ") if at and tokens[at - 1].kind is Sign.CLOSE else token)
        if token.kind is not Sign.CLOSE:
            continue
        group, done[start:] = done[start:], []
        words = [each for each in group[1:-1] if each.kind is not Sign.PIECES]
        tiles = tuple(tile for each in group if each.kind is Sign.PIECES for tile in each.value)
        if len(words) > 1:  # (碰777筒 杠3条)
            done += (
                each._replace(kind=Word.BRACKETED) if each.kind in _TILES else each for each in group[1:-1]
            )
        elif words and not tiles:  # 777筒 (碰)
            done.append(words[0]._replace(gap=""))
        else:
            done += (word._replace(gap=" ") for word in words)
            done.append(joined(Word.BRACKETED, tiles, group))
    return done


def _named_by(word: Token, before: list[Token], after: list[Token]) -> Token:
    """Take the tiles that 碰, 杠 or 胡 names from the end of one of the stacks on either side of it.

    They follow it, unless none do or it touches only those before it.
    """
    has_next = bool(after) and after[-1].kind in _TILES
    is_suffix = not has_next or (bool(before) and not word.gap and bool(after[-1].gap))
    side = before if is_suffix else after
    if not side:
        raise stray(word)
    if word.kind is Word.MELD:  # 碰7筒7筒7筒
        size = _size(word.value)
        if [each.value for each in side[-size:]] == [side[-1].value[:1]] * size:
            alike = [side.pop() for _ in range(size)]
            return joined(Sign.PIECES, alike[0].value * size, alike)
    return side.pop()


def _add(hand: TypedHand, word: Token | None, tiles: Token) -> None:
    """Add tiles that a word names, or that are only in brackets, as melds or as the winning tile."""
    if word and word.kind is Word.MELD:
        named = tiles.value * _size(word.value) if len(tiles.value) == 1 else tiles.value
        hand.melds += _melds_of(named, word.value, word.text + tiles.text)
    elif len(tiles.value) == 1:
        if hand.winning is not None:
            raise Unreadable(Misread.SAID_TWICE, text=tiles.text)
        hand.winning, hand.is_self_drawn = tiles.value[0], bool(word and word.value)
    elif word:
        raise Unreadable(Misread.NOT_ONE_TILE, text=tiles.text)
    elif tiles.value and set(Counter(tiles.value).values()) <= {3, 4}:
        hand.melds += _melds_of(tiles.value, None, tiles.text)
    else:
        raise Unreadable(Misread.BRACKETED, text=tiles.text)


def _melds_of(tiles: Sequence[Tile], kinds: tuple[MeldKind, ...] | None, text: str) -> list[TypedMeld]:
    """Sort tiles into melds of these kinds, or else of the kinds that their numbers allow."""
    melds = []
    for tile, copies in Counter(tiles).items():
        meld = TypedMeld(tile, kinds or ((MeldKind.PUNG,) if copies == 3 else ANY_KONG))
        if copies != _size(meld.kinds):
            raise Unreadable(Misread.NOT_A_MELD, text=text)
        melds.append(meld)
    if kinds and not melds:
        raise Unreadable(Misread.NOT_A_MELD, text=text)
    return melds


def _size(kinds: tuple[MeldKind, ...]) -> int:
    return 3 if MeldKind.PUNG in kinds else 4


def _suit(token: Token) -> Suit:
    suits: tuple[Suit, ...] = token.value
    if len(suits) > 1:
        raise ambiguous([token], *map(suit_sign, suits))
    return suits[0]
