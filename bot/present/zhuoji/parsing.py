"""Reading tiles as people type them."""

import re
from collections.abc import Collection

from bot.present.i18n import _
from bot.present.markup import as_typed
from bot.present.zhuoji.tile_text import face, suit_sign
from rules.errors import Ambiguous, Unreadable
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, WILD, Suit, Tile, Tiles, rank_of, suit_of

_RANKS = {
    sign: rank
    for signs in ("123456789", "一二三四五六七八九", "壹贰叁肆伍陆柒捌玖", "幺貳參肆伍陸柒捌玖")
    for rank, sign in enumerate(signs, start=1)
}
_SUITS = {
    **dict.fromkeys(("m", "w", "wan", "man", "characters", "万", "萬"), (0,)),
    **dict.fromkeys(("p", "b", "tong", "bing", "pin", "dots", "筒", "饼", "餅"), (1,)),
    **dict.fromkeys(("s", "tiao", "suo", "sou", "bamboo", "条", "條", "索"), (2,)),
    "t": (1, 2),  # tong or tiao
}
_NICKNAMES = {
    **dict.fromkeys(("幺鸡", "幺雞", "么雞", "么鸡", "小鸡", "小雞", "yaoji"), CHICKEN),
    **dict.fromkeys(("乌骨鸡", "烏骨雞", "wuguji"), BLACK_CHICKEN),
    **dict.fromkeys(("癞子", "癩子", "癞", "癩", "laizi"), WILD),
}
_SIGN = re.compile("|".join(sorted(_RANKS | _SUITS | _NICKNAMES, key=len, reverse=True)))


def read_tile(text: str, held: Collection[Tile]) -> Tile:
    """Read one tile. A rank alone is enough when only one tile of it is held."""
    word = _clean(text)
    fits = candidates(text)
    if not fits or not word or word in _SUITS:
        raise Unreadable(Reason.NOT_A_TILE, text=text)
    if word in _RANKS:
        fits = [tile for tile in fits if tile in held] or fits
    if len(fits) > 1:
        raise Ambiguous(Reason.WHICH_TILE, text=text, choices=_(" or ").join(map(face, fits)))
    return fits[0]


def read_tiles(text: str) -> Tiles:
    """Read any number of tiles: `123m 55p`, `一二三万`, `m123`, `1万,2万`."""
    try:
        return _read_run(text)
    except Unreadable:
        words = re.split(r"[\s,、]+", as_typed(text).strip())
        if len(words) == 1:
            raise
    # Some words may put the suit first, and some last.
    return tuple(sorted(tile for word in words for tile in _read_run(word)))


def _read_run(text: str) -> Tiles:
    cleaned = _clean(text)
    signs = _SIGN.findall(cleaned)
    if "".join(signs) != cleaned:
        raise Unreadable(Reason.NOT_A_TILE, text=_SIGN.sub("", cleaned))
    tiles = [_NICKNAMES[sign] for sign in signs if sign in _NICKNAMES]
    signs = [sign for sign in signs if sign not in _NICKNAMES]
    ranks: list[str] = []
    for sign in reversed(signs) if signs and signs[0] in _SUITS else signs:
        if sign in _RANKS:
            ranks.append(sign)
        else:
            tiles += (read_tile(rank + sign, ()) for rank in ranks or [""])
            ranks = []
    if ranks:
        raise Unreadable(Reason.NOT_A_TILE, text="".join(ranks))
    return tuple(sorted(tiles))


def read_suit(text: str) -> Suit:
    suits = _SUITS.get(_clean(text).removeprefix("缺"), ())
    if not suits:
        raise Unreadable(Reason.NOT_A_SUIT, text=text)
    if len(suits) > 1:
        raise Ambiguous(Reason.WHICH_TILE, text=text, choices=_(" or ").join(map(suit_sign, suits)))
    return suits[0]


def candidates(text: str) -> list[Tile]:
    """Return every tile that the text, whole or begun, could name."""
    word = _clean(text)
    if word in _NICKNAMES:
        return [_NICKNAMES[word]]
    rank, suit = None, word
    if word[:1] in _RANKS:
        rank, suit = _RANKS[word[0]], word[1:]
    elif word[-1:] in _RANKS:
        rank, suit = _RANKS[word[-1]], word[:-1]
    suits = _SUITS.get(suit, ()) if suit else (0, 1, 2)
    return [tile for tile in range(27) if suit_of(tile) in suits and rank in (None, rank_of(tile))]


def _clean(text: str) -> str:
    return re.sub(r"[\s,、。.+]", "", as_typed(text))
