"""Reading a whole hand as people type it, with what they say of how it was played."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bot.present.parsing.tokens import Sign, Token, joined, stray
from bot.present.zhuoji.calculator.refusals import Mistyped
from bot.present.zhuoji.calculator.remarks import ANY_WAY, HAND_WORDS, Remark, Who, Won
from bot.present.zhuoji.notation import ANY_KONG, Word
from bot.present.zhuoji.parsing import Misread, read_tile, suit_in
from bot.present.zhuoji.runs import with_tiles
from rules.errors import Unreadable
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Way
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, MeldKind, Suit, Tile

T = TypeVar("T")

_TILES = (Sign.PIECES, Word.BRACKETED)
# 鸡 alone is 幺鸡, unless it is a remark about chickens of any kind.
_ANY_CHICKEN = re.compile(r"(?<![幺么妖小乌烏骨])[鸡雞]|chicken", re.IGNORECASE)
_PLAINER = {Way.REPLACEMENT: Way.SELF_DRAW, Way.HOT_DISCARD: Way.DISCARD, Way.ROBBED_KONG: Way.DISCARD}


class TypedMeld(NamedTuple):
    tile: Tile
    kinds: tuple[MeldKind, ...]  # more than one for a kong whose kind was not given


@dataclass
class TypedHand:
    tiles: list[Tile] = field(default_factory=list)  # concealed, without the winning tile
    melds: list[TypedMeld] = field(default_factory=list)
    winning: Tile | None = None
    ways: tuple[Way, ...] = ()  # in which it may have won, if it is said to have
    void: Suit | None = None
    has_wilds: bool = False  # whether any tile was called a wild
    waits: list[Tile] = field(default_factory=list)
    giver: Who | None = None
    dealer: Who | None = None
    indicator: Tile | None = None
    discarded: list[Tile] = field(default_factory=list)
    has_no_discards: bool = False  # that are chickens
    charges: list[Tile | None] = field(default_factory=list)  # none for one whose face is not given
    has_duty: bool = False  # taken if the hand has melded a chicken, and otherwise given
    declared: Declaration | None = None
    is_untouched: bool = False
    has_lost: bool = False
    is_drawn: bool = False

    @property
    def size(self) -> int:
        return len(self.tiles) + 3 * len(self.melds) + (self.winning is not None)


def read_hand(text: str, melds: str = "", indicator: str = "") -> TypedHand:
    """Read a hand, however many tiles it has. The tiles in `melds` are melded without saying so."""
    hand = TypedHand(indicator=read_tile(indicator, ()) if indicator.strip() else None)
    reader = _Reader(text, hand)
    loose = reader.read()
    melded = [tile for token in _Reader(melds, hand).read() for tile in token.value]
    hand.melds += _melds_of(melded, None, melds)
    hand.tiles = [tile for token in loose if not _ANY_CHICKEN.search(token.text) for tile in token.value]
    chickens = [tile for token in loose if _ANY_CHICKEN.search(token.text) for tile in token.value]
    if hand.size < 13 or (hand.size + len(chickens) == 14 and CHICKEN not in hand.tiles):
        hand.tiles += chickens  # or else 三只鸡 only counts those of a hand that is whole without them
    if reader.paired is not None and len(hand.tiles) + 3 * len(hand.melds) == 12:
        hand.tiles.append(reader.paired)
    if reader.before_win is not None and hand.winning is None and hand.size == 15:
        hand.tiles.remove(reader.before_win)  # it says which of the 14 came last
        hand.winning = reader.before_win
    hand.tiles.sort()
    return hand


class _Reader:
    """Adds what one text says to a hand."""

    def __init__(self, text: str, hand: TypedHand) -> None:
        tokens = _without_filler(HAND_WORDS.tokens(text))
        hand.has_wilds |= any(token.kind is Word.WILD for token in tokens)
        self._hand = hand
        self._waiting = _with_brackets_joined(with_tiles(tokens))[::-1]
        self._loose: list[Token] = []
        self._recent: list[Token] = []  # the tiles since the last word
        self._last_word: Token | None = None
        self.paired: Tile | None = None  # of a single wait, which may not have been typed among the tiles
        self.before_win: Tile | None = None  # a lone tile before a word for winning that stands apart

    def read(self) -> list[Token]:
        """Return the tiles that no word names."""
        while self._waiting:
            token = self._waiting.pop()
            if token.kind in _TILES:
                self._recent.append(token)
                continue
            self._take(token)
            self._loose += self._recent
            self._recent, self._last_word = [], token
        self._loose += self._recent
        for token in self._loose:
            if token.kind is Word.BRACKETED:
                self._bracketed(token)
        return [token for token in self._loose if token.kind is Sign.PIECES]

    def _take(self, word: Token) -> None:
        hand = self._hand
        match word.kind:
            case Word.MELD:
                self._meld(word)
            case Word.WIN:
                self._win(word)
            case Word.VOID if hand.void is None:
                hand.void = suit_in(word)
            case Word.VOID:
                raise Unreadable(Mistyped.SAID_TWICE, text=word.text)
            case Remark.FROM if self._last_word and self._last_word.kind in (Word.WIN, Word.MELD):
                if self._last_word.kind is Word.WIN:
                    self._note_giver(word, word.value)
            case Remark.DEALER:
                self._dealer(word)
            case Remark.WAIT:
                named = self._next_tiles() if self._follows_tiles else None
                hand.waits += named.value if named else ()
                self.paired = named.value[0] if named and word.value else self.paired
            case Remark.INDICATOR:
                hand.indicator = _agreed(hand.indicator, self._one_tile_after(word), word)
            case _:
                self._take_remark(word)

    def _take_remark(self, word: Token) -> None:
        hand = self._hand
        match word.kind:
            case Remark.DISCARDED:
                self._discards(word)
            case Remark.CHARGE:
                named = self._chicken_beside(word)
                hand.charges.append(word.value if named is None else named)
            case Remark.DUTY:
                self._chicken_beside(word)
                hand.has_duty = True
            case Remark.NO_DISCARDS:
                hand.has_no_discards = True
            case Remark.DECLARED:
                hand.declared = _agreed(hand.declared, word.value, word)
            case Remark.DRAWN:
                hand.is_drawn = True
            case Remark.LOST | Remark.UNSURE:
                hand.has_lost |= word.kind is Remark.LOST
                if self._follows_tiles:
                    self._next_tiles()
            case _:
                raise stray(word)
        if (hand.ways and (hand.has_lost or hand.is_drawn)) or (
            hand.has_no_discards and (hand.charges or CHICKEN in hand.discarded)
        ):
            raise Unreadable(Mistyped.CONTRADICTS, text=word.text)

    @property
    def _follows_tiles(self) -> bool:
        return bool(self._loose or self._recent)

    def _comes(self, *kinds: object) -> bool:
        return bool(self._waiting) and self._waiting[-1].kind in kinds

    def _next_tiles(self) -> Token | None:
        return self._waiting.pop() if self._comes(*_TILES) else None

    def _one_tile_after(self, word: Token) -> Tile:
        if (tiles := self._next_tiles()) is None:
            raise stray(word)
        return _one(tiles)

    def _side_of(self, word: Token) -> list[Token]:
        """Return the list that ends in a word's tiles: those after it, unless it touches only others."""
        if not self._comes(*_TILES) or (self._recent and not word.gap and self._waiting[-1].gap):
            return self._recent
        return self._waiting

    def _meld(self, word: Token) -> None:
        if self._comes(Remark.FROM):  # 碰上家的7筒
            self._waiting.pop()
        if self._comes(Remark.DUTY) and not self._waiting[-1].gap and (word.gap or not self._recent):
            self._hand.has_duty = True  # 碰了责任鸡
            self._waiting[-1] = self._waiting[-1]._replace(kind=Sign.PIECES, value=(CHICKEN,))
        if not (side := self._side_of(word)):
            raise stray(word)
        size = _size(word.value)
        is_spelt_out = [each.value for each in side[-size:]] == [side[-1].value[:1]] * size  # 碰7筒7筒7筒
        taken = [side.pop() for _ in range(size if is_spelt_out else 1)]
        tiles = taken[0].value * size if len(taken[0].value) == 1 else taken[0].value
        self._hand.melds += _melds_of(tiles, word.value, word.text + "".join(each.text for each in taken))

    def _win(self, word: Token) -> None:
        """Note how the hand won, and its winning tile if one stands beside the word."""
        self._note_win(word, word.value)
        if self._comes(Remark.FROM):  # 胡庄家的5筒
            self._note_giver(word, self._waiting.pop().value)
        if not (side := self._side_of(word)):
            return
        tiles, is_after = side[-1], side is self._waiting
        if len(tiles.value) > 1:
            if _ANY_CHICKEN.search(tiles.text):
                return
            if is_after and (self._follows_tiles or not any(each.kind in _TILES for each in side[:-1])):
                _one(tiles)
        elif is_after or not word.gap or tiles.kind is Word.BRACKETED:
            self._note_winning(side.pop())
        else:
            self.before_win = tiles.value[0]

    def _note_win(self, word: Token, won: Won) -> None:
        hand, earlier = self._hand, self._hand.ways or ANY_WAY
        # 自摸 and 杠上花 agree, and the second says more.
        hand.ways = tuple(way for way in won.ways if way in earlier) or tuple(
            way
            for one, other in ((earlier, won.ways), (won.ways, earlier))
            for way in one
            if _PLAINER.get(way) in other
        )
        if not hand.ways or hand.has_lost or hand.is_drawn:
            raise Unreadable(Mistyped.CONTRADICTS, text=word.text)
        hand.giver = _same_person(hand.giver, won.giver, word)
        hand.dealer = _same_person(hand.dealer, won.dealer, word)
        hand.is_untouched |= won.is_untouched

    def _note_giver(self, word: Token, giver: Who) -> None:
        self._note_win(word, Won(tuple(way for way in Way if not way.is_self_drawn), giver))

    def _note_winning(self, tiles: Token) -> None:
        if self._hand.winning not in (None, tiles.value[0]):
            raise Unreadable(Mistyped.SAID_TWICE, text=tiles.text)
        self._hand.winning = tiles.value[0]

    def _bracketed(self, tiles: Token) -> None:
        if len(tiles.value) == 1:
            self._note_win(tiles, Won(ANY_WAY))
            self._note_winning(tiles)
        elif tiles.value and set(Counter(tiles.value).values()) <= {3, 4}:
            self._hand.melds += _melds_of(tiles.value, None, tiles.text)
        else:
            raise Unreadable(Mistyped.BRACKETED, text=tiles.text)

    def _dealer(self, word: Token) -> None:
        """Note who dealt. A bare 庄 is the hand's own player, unless it may be about another."""
        if word.value is None and self._waiting:
            after = self._waiting[-1]
            if after.kind is Word.WIN and not any(way.is_self_drawn for way in after.value.ways):
                return
            is_sentence = after.gap == (" " if word.text.isascii() else "")
            if is_sentence and after.kind in (Remark.DISCARDED, Remark.CHARGE, Remark.DUTY, Word.MELD):
                raise stray(word)
        self._hand.dealer = _same_person(self._hand.dealer, word.value or Who.ME, word)

    def _discards(self, word: Token) -> None:
        """Take all the tiles that follow, or only the first if the hand's own have yet to come."""
        if not self._comes(*_TILES, Remark.CHARGE, Remark.DUTY):
            raise stray(word)
        while tiles := self._next_tiles():
            self._hand.discarded += () if _ANY_CHICKEN.search(tiles.text) else tiles.value
            if not self._follows_tiles:
                return

    def _chicken_beside(self, word: Token) -> Tile | None:
        """Take the tile of 冲锋鸡1条 or 1条冲锋鸡."""
        faces, after, before = ((CHICKEN,), (BLACK_CHICKEN,)), self._waiting[-1:], self._recent[-1:]
        if after and after[0].kind in _TILES and after[0].value in faces and self._follows_tiles:
            return _one(self._waiting.pop())
        if before and before[0].value in faces and before[0].gap and not word.gap:
            return _one(self._recent.pop())
        return None


def _without_filler(tokens: Sequence[Token]) -> list[Token]:
    kept, gap = [], ""
    for token in tokens:
        gap += token.gap
        if token.kind is not Remark.FILLER:
            kept.append(token._replace(gap=gap))
            gap = ""
    return kept


def _one(tiles: Token) -> Tile:
    if len(tiles.value) != 1:
        raise Unreadable(Misread.NOT_ONE_TILE, text=tiles.text)
    tile: Tile = tiles.value[0]
    return tile


def _agreed(earlier: T | None, said: T, word: Token) -> T:
    if earlier not in (None, said):
        raise Unreadable(Mistyped.CONTRADICTS, text=word.text)
    return said


def _same_person(earlier: Who | None, said: Who | None, word: Token) -> Who | None:
    """Return the more exact of two ways to name someone."""
    if said is None or (said is Who.OTHER and earlier not in (None, Who.ME)):
        return earlier
    return said if earlier is Who.OTHER and said is not Who.ME else _agreed(earlier, said, word)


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


def _melds_of(tiles: Sequence[Tile], kinds: tuple[MeldKind, ...] | None, text: str) -> list[TypedMeld]:
    """Sort tiles into melds of these kinds, or else of the kinds that their numbers allow."""
    melds = []
    for tile, copies in Counter(tiles).items():
        meld = TypedMeld(tile, kinds or ((MeldKind.PUNG,) if copies == 3 else ANY_KONG))
        if copies != _size(meld.kinds):
            raise Unreadable(Mistyped.NOT_A_MELD, text=text)
        melds.append(meld)
    if kinds and not melds:
        raise Unreadable(Mistyped.NOT_A_MELD, text=text)
    return melds


def _size(kinds: tuple[MeldKind, ...]) -> int:
    return 3 if MeldKind.PUNG in kinds else 4
