"""The words that may stand beside a hand's tiles, such as 自摸, 上家放炮 or "I'm the dealer".

Each saves a question. Whatever is left unsaid is asked, so a word that could mean two things is passed over,
and never guessed at.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.present.parsing.tokens import Lexicon, Meanings, words
from bot.present.zhuoji.calculator.refusals import Mistyped
from bot.present.zhuoji.notation import ANY_KONG, MEANINGS, Word
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Way
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, MeldKind


class Remark(Enum):
    FILLER = auto()  # it tells nothing that the tiles or a question will not
    UNSURE = auto()  # likewise, with the tile after it
    PERSON = auto()  # another player, in no phrase that is known
    FROM = auto()  # whose tile the win or the meld before it took
    DEALER = auto()  # who dealt; none for the bare word, which may begin a sentence about someone else
    LOST = auto()  # someone else won
    DRAWN = auto()
    WAIT = auto()  # whether the hand holds the tile too, as in 单吊
    INDICATOR = auto()
    DISCARDED = auto()
    NO_DISCARDS = auto()
    CHARGE = auto()  # its face, if the word says
    DUTY = auto()
    DECLARED = auto()


class Who(Enum):
    ME = auto()
    NEXT = auto()  # 下家
    ACROSS = auto()  # 对家
    PREVIOUS = auto()  # 上家
    DEALER = auto()
    OTHER = auto()  # anyone but me


class Won(NamedTuple):
    """What a word for winning says."""

    ways: tuple[Way, ...]
    giver: Who | None = None
    dealer: Who | None = None
    is_untouched: bool = False


ANY_WAY = tuple(Way)

_DRAWN = (Way.SELF_DRAW, Way.REPLACEMENT)
_CLAIMED = (Way.DISCARD, Way.HOT_DISCARD, Way.ROBBED_KONG)
_IN_CHINESE = {
    Who.NEXT: "下家",
    Who.ACROSS: "对家 對家 对门 對門",
    Who.PREVIOUS: "上家",
    Who.DEALER: "庄家 莊家 庄 莊",
    Who.OTHER: "别人 別人 人家",
}
_IN_ENGLISH = {
    Who.NEXT: "right the_right my_right",
    Who.ACROSS: "across opposite",
    Who.PREVIOUS: "left the_left my_left",
    Who.DEALER: "dealer the_dealer",
    Who.OTHER: "someone someone_else",
}
_DEALS = "是庄 是莊 是庄家 是莊家 坐庄 坐莊 当庄 當莊 做庄 做莊 的庄 的莊 庄 莊 连庄 連莊"


def _phrases(kind: Enum, value: object, spellings: str) -> Meanings:
    """Give one meaning to some spellings, in which _ stands for a space."""
    return {each.replace("_", " "): meaning for each, meaning in words(kind, value, spellings).items()}


def _about(who: Who) -> Meanings:
    """Return the phrases that are known about another player."""

    def said(kind: Enum, value: object, chinese: str, english: str = "") -> Meanings:
        pairs = ((_IN_CHINESE[who], chinese), (_IN_ENGLISH[who], english))
        filled = (
            form.format(name) for names, forms in pairs for name in names.split() for form in forms.split()
        )
        return _phrases(kind, value, " ".join(filled))

    gives = "{}放炮 {}点炮 {}點炮 {}放的炮 {}点的炮 {}點的炮 {}放铳 {}放銃 {}放槍"
    known = {
        **said(Word.WIN, Won((Way.DISCARD,), who), gives, "{}'s_discard {}’s_discard {}_dealt_in"),
        **said(Remark.FROM, who, "{}的 {}打的 {}放的 {}点的 {}點的", "from_{} off_{}"),
        **said(Word.MELD, (MeldKind.DIRECT_KONG,), "{}点杠 {}點槓 {}点豆 {}點豆 {}放杠 {}放槓"),
        **said(Remark.FILLER, None, "{}报叫 {}報叫 {}硬报 {}硬報 {}软报 {}軟報", "{}_declared"),
    }
    if who is Who.DEALER:  # who may be the hand's own player
        return known
    deals = " ".join(f"{{}}{each}" for each in _DEALS.split()) + " 庄家是{} 莊家是{}"
    return {
        **known,
        **said(Remark.PERSON, None, "{}", "{}"),
        **said(Remark.DEALER, who, deals, "{}_is_dealer {}_is_the_dealer {}_deals dealer_is_{}"),
        **said(Remark.LOST, None, "{}胡 {}糊 {}自摸", "{}_won {}_wins"),
    }


_MEANINGS: Meanings = {
    **MEANINGS,
    **{phrase: meaning for who in _IN_CHINESE for phrase, meaning in _about(who).items()},
    **words(Word.TILE, CHICKEN, "鸡 雞 chicken chickens"),
    **words(Word.MELD, (MeldKind.PUNG,), "punged ponged"),
    **words(Word.MELD, ANY_KONG, "konged 开杠 開槓"),
    **_phrases(Word.MELD, (MeldKind.CONCEALED_KONG,), "hidden_kong closed_kong"),
    **_phrases(Word.MELD, (MeldKind.DIRECT_KONG, MeldKind.ADDED_KONG), "open_kong exposed_kong"),
    **_phrases(
        Word.WIN, Won(ANY_WAY), "胡 糊 胡牌 糊牌 和了 和牌 win wins won winning winning_tile hu mahjong"
    ),
    **_phrases(Word.WIN, Won((Way.SELF_DRAW,)), "自摸 self-draw self_draw self-drawn self_drawn zimo tsumo"),
    **_phrases(Word.WIN, Won(_DRAWN), "摸 摸到 drew"),
    **_phrases(Word.WIN, Won(_CLAIMED), "吃胡 食糊 不是自摸 not_self-draw not_self-drawn"),
    **_phrases(
        Word.WIN,
        Won((Way.DISCARD,)),
        "点炮 點炮 放炮 接炮 捉炮 炮胡 放铳 放銃 放槍 on_discard on_a_discard by_discard off_a_discard ron",
    ),
    **_phrases(
        Word.WIN,
        Won((Way.REPLACEMENT,)),
        "杠上花 槓上花 杠上开花 槓上開花 杠开 槓開 杠花 槓花 kong_replacement replacement replacement_tile",
    ),
    **_phrases(Word.WIN, Won((Way.HOT_DISCARD,)), "热炮 熱炮 杠上炮 槓上炮 杠后炮 槓後炮 hot_discard"),
    **_phrases(
        Word.WIN,
        Won((Way.ROBBED_KONG,)),
        "抢杠 搶槓 robbed_kong robbed_a_kong robbed_the_kong robbing_a_kong robbing_the_kong",
    ),
    **_phrases(Word.WIN, Won(_DRAWN[:1], dealer=Who.ME, is_untouched=True), "天胡 heavenly"),
    **_phrases(Word.WIN, Won(ANY_WAY, dealer=Who.OTHER, is_untouched=True), "地胡 earthly"),
    **_phrases(Remark.DEALER, None, "庄 莊 庄家 莊家 dealer"),
    **_phrases(
        Remark.DEALER,
        Who.ME,
        " ".join(f"我{each}" for each in _DEALS.split())
        + " 坐庄 坐莊 当庄 當莊 做庄 做莊 庄家是我 莊家是我 as_dealer as_the_dealer i_dealt"
        + "".join(f" {am}_dealer {am}_the_dealer" for am in ("i_am", "i'm", "i’m", "im", "i_was")),
    ),
    **_phrases(
        Remark.DEALER,
        Who.OTHER,
        "闲家 閒家 闲 閒 不是庄 不是莊 不是庄家 不是莊家 非庄 非莊 not_dealer not_the_dealer non-dealer",
    ),
    **_phrases(Remark.LOST, None, "我放炮 我点炮 我點炮 我放的炮 我点的炮 我點的炮 没胡 沒胡 i_dealt_in"),
    **_phrases(Remark.DRAWN, None, "流局 黄庄 黃莊 荒庄 荒莊 黄牌 黃牌 drawn_hand nobody_won"),
    **_phrases(Remark.WAIT, True, "单吊 單吊 单钓 單釣 吊 钓 釣 single_wait"),
    **_phrases(Remark.WAIT, False, "卡 夹 夾 嵌 边 邊 听 聽 叫 听牌 聽牌 叫嘴 叫牌 ready wait waiting"),
    **_phrases(
        Remark.INDICATOR,
        None,
        "翻 翻到 翻出 翻开 翻開 翻牌 捉鸡牌 捉雞牌 翻鸡牌 翻雞牌 indicator flip flipped turned_up",
    ),
    **_phrases(Remark.UNSURE, None, "翻鸡 翻雞 捉鸡 捉雞"),  # the indicator, or the chicken that it makes
    **_phrases(Remark.DISCARDED, None, "打 打出 打掉 弃牌 棄牌 discarded discards threw"),
    **_phrases(
        Remark.NO_DISCARDS,
        None,
        "没打鸡 沒打雞 没打过鸡 沒打過雞 没有打鸡 沒有打雞"
        " no_discards no_chickens_discarded discarded_no_chickens",
    ),
    **_phrases(
        Remark.CHARGE,
        None,
        " ".join(
            one + name for one in ("", "个", "一个", "一只", "一张", "1个") for name in ("冲锋鸡", "冲锋")
        )
        + "".join(f" {one}衝鋒雞" for one in ("", "個", "一個", "一隻", "一張", "1個"))
        + " 冲锋金鸡 衝鋒金雞 沖鋒雞 charging charging_chicken",
    ),
    **_phrases(Remark.CHARGE, BLACK_CHICKEN, "冲锋乌骨鸡 衝鋒烏骨雞 冲锋乌鸡 衝鋒烏雞"),
    **_phrases(Remark.DUTY, None, "责任鸡 責任雞 duty duty_chicken"),
    **_phrases(Remark.DECLARED, Declaration.HARD, "硬报 硬報 hard_declaration"),
    **_phrases(Remark.DECLARED, Declaration.SOFT, "软报 軟報 soft_declaration"),
    **_phrases(
        Remark.FILLER,
        None,
        "我 了 啦 的 是 有 过 過 还 還 又 然后 然後 最后 最後 手上 手里 手裡 手牌"
        " 算 怎么算 怎麼算 多少 多少分 几分 幾分"
        " 怎么算? 怎麼算? 多少? 多少分? 几分? 幾分?"
        " 报叫 報叫 杀报 殺報 原缺 连庄 連莊 估卖 估賣 金鸡 金雞"
        " 没叫 沒叫 未叫 没叫嘴 沒叫嘴 没听 沒聽 没听牌 沒聽牌"
        " 平胡 清一色 大对子 大對子 碰碰胡 七对 七對 小七对 小七對 龙七对 龍七對 清七对 清七對 清大对 清大對"
        " i i'm i’m am my have had is was a an the and with on by of for then hand declared not_ready"
        " seven_pairs all_pungs one_suit"
        + "".join(f" 估卖{count} 估賣{count}" for count in "012")
        + "".join(f" {count}连庄 {count}連莊 连庄{count}次 連莊{count}次" for count in "23456二两兩三四五六"),
    ),
}

HAND_WORDS = Lexicon(_MEANINGS, Mistyped.UNKNOWN_WORD)
