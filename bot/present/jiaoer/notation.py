"""The notation of cards: its words, and its grammar, which `parsing` carries out.

    play  = { cards | cards WITH cards | cards THROUGH cards | FORM }    555带33  10到A  顺子34567
    cards = alike | COUNT alike | alike COUNT | alike TIMES              对3  三个5  5炸  K×3
    alike = card { card }                                                333
    card  = RANK | SUIT RANK | RANK SUIT | CARD                          勾  ♥2  2h  🂲

Separators and brackets may come between any two words, and matter only where a word could go with either
neighbour. A dash between the only two cards is THROUGH, since two different cards are no play.
"""

from enum import Enum, auto

from bot.present.i18n import LANGUAGES, _, in_language
from bot.present.jiaoer.card_text import RANK_SIGNS
from bot.present.jiaoer.vocabulary import FORMS
from bot.present.parsing.tokens import SIGNS, Lexicon, Meanings, Sign, words
from rules.jiaoer.cards import BIG_JOKER, LITTLE_JOKER, RANK_NAMES
from rules.jiaoer.plays import Form
from rules.jiaoer.reasons import Reason


class Word(Enum):
    RANK = auto()
    SUIT = auto()
    CARD = auto()  # a rank and a suit
    WITH = auto()
    FORM = auto()  # which the cards must then have
    BOTH_JOKERS = auto()


ANY_JOKER = BIG_JOKER + 1  # the rank of a 王 that is not called big or little

_NICKNAMES = {
    **dict(zip("3456789", "三四五六七八九", strict=True)),
    "T": "十 0 ⑩ 🔟",
    "J": "勾 钩 鉤 丁",
    "Q": "圈 皮蛋",
    "K": "凯 凱 老k",
    "A": "尖 尖儿 尖兒",
    "2": "二",
    "LJ": "小鬼",
    "BJ": "大鬼",
}
_RANKS: Meanings = {
    sign: (Word.RANK, rank)
    for rank, name in enumerate(RANK_NAMES)
    for sign in (name, RANK_SIGNS[rank], *_NICKNAMES[name].split())
}
_UNICODE_CARDS: Meanings = {
    chr(ord(ace) + at): (Word.CARD, (RANK_NAMES.index(name), suit))
    for suit, ace in enumerate("🂡🂱🃁🃑")
    for at, name in enumerate("A23456789TJCQK")
    if name in RANK_NAMES[:LITTLE_JOKER]  # C is the knight of a tarot deck
}


def _form_labels() -> Meanings:
    """Return what an autocomplete's label ends with, in every language."""
    labels: Meanings = {}
    for language in LANGUAGES:
        with in_language(language):
            labels |= {f"({_(name)})": (Word.FORM, form) for form, name in FORMS.items()}
    return labels


_MEANINGS: Meanings = {
    **SIGNS,
    **_RANKS,
    **_UNICODE_CARDS,
    **_form_labels(),
    **words(Word.RANK, ANY_JOKER, "王 鬼 joker 🃏"),
    **{f"{word} joker": (Word.RANK, LITTLE_JOKER) for word in ("black", "little", "small")},
    **{f"{word} joker": (Word.RANK, BIG_JOKER) for word in ("red", "big")},
    **words(Word.BOTH_JOKERS, None, "王炸 火箭 大小王 大小鬼 rocket"),
    **words(Word.SUIT, 0, "s ♠ ♤ spade spades 黑桃"),
    **words(Word.SUIT, 1, "h ♥ ♡ ❤ heart hearts 红桃 紅桃 红心 紅心"),
    **words(Word.SUIT, 2, "d ♦ ♢ diamond diamonds 方块 方塊 方片"),
    **words(Word.SUIT, 3, "c ♣ ♧ club clubs 梅花 草花"),
    **words(Word.WITH, None, "带 帶 with"),
    **words(Sign.COUNT, 1, "单 單 单张 單張"),
    **words(Sign.COUNT, 4, "炸 炸弹 炸彈 bomb"),
    **words(Word.FORM, Form.STRAIGHT, "顺 順 顺子 順子 straight"),
    **words(Word.FORM, Form.PAIR_RUN, "连对 連對"),
    **words(Word.FORM, Form.TRIPLE_RUN, "飞机 飛機"),
}

CARD_WORDS = Lexicon(_MEANINGS, Reason.NOT_A_CARD)
SUIT_WORDS = Lexicon(_MEANINGS, Reason.NOT_A_SUIT)
