"""The notation of tiles: its words, and its grammar, which `runs` and the calculator carry out.

    hand    = { tiles | meld | winning | VOID }
    meld    = MELD tiles | tiles MELD | "(" tiles ")"       碰777筒  暗杠3条  [777p]
    winning = WIN tiles | tiles WIN | "(" tiles ")"         胡6条  6条自摸  (6s)
    tiles   = run | COUNT run | run COUNT | run TIMES       三个5万  5万三张  5m×3
    run     = ranks SUIT | SUIT ranks | [RANK] TILE         123m  m123  幺鸡  2癞子  🀇
    ranks   = { RANK | RANK THROUGH RANK | a wild }         1 2 3  1到9  56癞

Separators may come between any two words, and matter only where a word could go with either neighbour.
"""

import re
from enum import Enum, auto

from bot.present.parsing.tokens import SIGNS, Lexicon, Meanings, words
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BLACK_CHICKEN, BY_NAME, CHICKEN, WILD, MeldKind


class Word(Enum):
    RANK = auto()  # 1 to 9
    SUIT = auto()  # the suits that it may mean
    TILE = auto()
    WILD = auto()  # a tile too, which also says that wilds are in play
    MELD = auto()  # the kinds of meld that it may mean
    WIN = auto()  # what it says of the win. Its words are the calculator's
    VOID = auto()  # as for SUIT
    BRACKETED = auto()  # the tiles in a pair of brackets, which the parser has joined


ANY_KONG = (MeldKind.DIRECT_KONG, MeldKind.ADDED_KONG, MeldKind.CONCEALED_KONG)

_RANKS: Meanings = {
    sign: (Word.RANK, rank)
    for signs in ("123456789", "一二三四五六七八九", "壹贰叁肆伍陆柒捌玖", "幺貳參肆伍陸", "么两", "么兩叄")
    for rank, sign in enumerate(signs, start=1)
}
_SUITS: Meanings = {
    **words(Word.SUIT, (0,), "m w wan man ch char chars character characters 万 萬 万子 萬子 万字 萬字"),
    **words(Word.SUIT, (1,), "p b tong bing pin do dot dots 筒 饼 餅 筒子 饼子 餅子"),
    **words(Word.SUIT, (2,), "s tiao suo sou ba bam bamboo bamboos 条 條 索 条子 條子 索子"),
    **words(Word.SUIT, (1, 2), "t"),  # tong or tiao
}
_UNICODE_TILES: Meanings = {
    chr(ord(first) + rank - 1): (Word.TILE, BY_NAME[f"{rank}{suit}"])
    for first, suit in zip("🀇🀙🀐", "mps", strict=True)
    for rank in range(1, 10)
}
MEANINGS: Meanings = {
    **SIGNS,
    **_RANKS,
    **_SUITS,
    **_UNICODE_TILES,
    **words(Word.TILE, CHICKEN, "幺鸡 幺雞 么鸡 么雞 妖鸡 妖雞 小鸡 小雞 yaoji"),
    **words(Word.TILE, BLACK_CHICKEN, "乌骨鸡 烏骨雞 乌鸡 烏雞 wuguji"),
    # 癞1筒 is how a panel writes one wild.
    **words(Word.WILD, WILD, "癞子 癩子 赖子 賴子 癞 癩 赖 賴 癞1筒 癩1筒 laizi wild 🀪"),
    **words(Word.MELD, (MeldKind.PUNG,), "碰 pung pong peng"),
    **words(Word.MELD, ANY_KONG, "杠 槓 豆 kong gang"),
    **words(Word.MELD, (MeldKind.DIRECT_KONG, MeldKind.ADDED_KONG), "明杠 明槓 明豆"),
    **words(Word.MELD, (MeldKind.DIRECT_KONG,), "直杠 直槓 点杠 點槓 点豆 點豆"),
    **words(Word.MELD, (MeldKind.ADDED_KONG,), "补杠 補槓 加杠 加槓 碰杠 碰槓 爬坡豆 转弯豆 轉彎豆"),
    **words(Word.MELD, (MeldKind.CONCEALED_KONG,), "暗杠 暗槓 闷杠 悶槓 闷豆 悶豆"),
    **{f"{kind} kong": (Word.MELD, (MeldKind(f"{kind} kong"),)) for kind in ("direct", "added", "concealed")},
    **{
        void + sign: (Word.VOID, suits)
        for void in ("缺", "缺 ", "定缺", "定缺 ", "void ")
        for sign, (_, suits) in _SUITS.items()
    },
}

TILE_WORDS = Lexicon(MEANINGS, Reason.NOT_A_TILE)
SUIT_WORDS = Lexicon(MEANINGS, Reason.NOT_A_SUIT)

# A wager is no `Lexicon`, whose separators would let -1 pass for 1. These match text that has been `folded`.
WAGER_PATTERNS = {
    numerals[0]: re.compile(rf"(wager|估?[卖賣])?\s*\+?[{numerals}][\ufe0f\u20e3]*\s*(分|points?)?[.。!]*")
    for numerals in ("0零〇", "1一壹", "2二两兩贰貳")
}
