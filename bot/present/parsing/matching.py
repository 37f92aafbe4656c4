"""Comparing what someone typed with a name, whatever its case, width, punctuation or language."""

import unicodedata
from collections.abc import Callable

import regex

from bot.present.i18n import LANGUAGES, in_language

_IGNORED = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")
_WORD = regex.compile(r"[\p{L}\p{N}]+")
_NAME = regex.compile(r"[^\s,，、:：]*\p{Han}[^\s,，、:：]*|(?:(?!\S*\p{Han})[^\s,:]+ ?)+")

# Each Traditional character, or usual misspelling, and then the Simplified one. Only the rulebooks' are here.
_VARIANTS = (
    "並并 佔占 併并 來来 個个 們们 優优 兩两 別别 則则 剛刚 務务 勝胜 區区 卻却 問问 喫吃 單单 嗎吗 報报 "
    "場场 塊块 壓压 夥伙 寫写 寬宽 將将 對对 屬属 嶺岭 帶带 幹干 幾几 張张 彈弹 彎弯 後后 從从 復复 悶闷 "
    "扛杠 採采 揚扬 換换 搖摇 搶抢 擲掷 擺摆 敵敌 數数 於于 時时 會会 東东 條条 棄弃 槓杠 標标 樣样 機机 "
    "檔档 殺杀 沒没 沖冲 湊凑 準准 滿满 為为 烏乌 無无 熱热 燒烧 爲为 牆墙 獨独 獲获 當当 癩癞 發发 砲炮 "
    "碼码 種种 糊胡 約约 紅红 組组 結结 給给 經经 績绩 聽听 與与 莊庄 華华 萬万 著着 蘆芦 處处 衝冲 裏里 "
    "補补 裡里 製制 複复 覆复 見见 規规 計计 託托 設设 註注 該该 誰谁 請请 證证 變变 豬猪 財财 責责 貴贵 "
    "買买 賠赔 賣卖 賴癞 贏赢 赖癞 軟软 較较 輪轮 輸输 轉转 辦办 這这 連连 進进 遊游 過过 遠远 選选 還还 "
    "邊边 釣吊 鉤钩 銀银 銃铳 鋒锋 鋼钢 錢钱 錯错 钓吊 門门 開开 閒闲 間间 關关 陽阳 隊队 隨随 隻只 雙双 "
    "雞鸡 響响 頂顶 項项 順顺 須须 頭头 顆颗 風风 飄飘 飛飞 餅饼 餘余 馬马 鷄鸡 麼么 黃黄 點点 龍龙 "
)
_SIMPLIFIED = str.maketrans({each[0]: each[1] for each in _VARIANTS.split()})


def folded(text: str) -> str:
    """Put text in lower case and half width."""
    return unicodedata.normalize("NFKC", text).casefold()


def squeezed(text: str) -> str:
    """Fold text, and take out its spaces and whatever cannot be seen."""
    return _IGNORED.sub("", folded(text))


def words_of(text: str) -> str:
    """Fold text, and keep only its words, one space apart."""
    return " ".join(_WORD.findall(folded(text)))


def simplified(text: str) -> str:
    """Spell the games' words in one way, so that 癩子, 赖子 and 癞子 are alike."""
    return text.translate(_SIMPLIFIED)


def names_in(text: str) -> list[str]:
    """Split a text at its commas, and round its Chinese words: "Wilds 癞子 百搭, joker" has four names."""
    return [name.strip() for name in _NAME.findall(text)]


def in_every_language(write: Callable[[], str]) -> list[str]:
    """Return what `write` gives in each language."""
    texts = []
    for language in LANGUAGES:
        with in_language(language):
            texts.append(write())
    return texts


def is_named(typed: str, name: Callable[[], str]) -> bool:
    """Return whether a name was typed, in any language. Either half of one such as "Wilds 癞子" will do."""
    spellings = in_every_language(name)
    halves = (half for each in spellings for half in names_in(each))
    return simplified(squeezed(typed)) in (simplified(squeezed(each)) for each in (*spellings, *halves))
