"""Telling which person a typed name means.

Case, spaces, punctuation and the common Traditional characters do not matter, so 老张 and 老張 are
one guest. `parsing.matching` has its own table of characters, since its misspellings would make
two people one.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher

import regex

from bot.present.parsing.matching import squeezed
from storage.evenings.models import Player

ONESELF = ("me", "i", "myself", "我", "自己", "我自己", "本人")

# Each Traditional character that is common in names, and then the Simplified one. A name that differs in any
# other is asked about.
_VARIANTS = (
    "張张 陳陈 劉刘 楊杨 黃黄 趙赵 吳吴 孫孙 馬马 羅罗 鄭郑 謝谢 韓韩 馮冯 鄧邓 許许 蕭萧 蔣蒋 葉叶 蘇苏 "
    "呂吕 盧卢 鍾钟 鐘钟 譚谭 陸陆 範范 賈贾 韋韦 鄒邹 閆闫 閻阎 龍龙 賀贺 顧顾 龔龚 萬万 錢钱 嚴严 湯汤 "
    "喬乔 賴赖 龐庞 蘭兰 顏颜 溫温 魯鲁 聶聂 莊庄 畢毕 關关 紀纪 歐欧 陽阳 齊齐 費费 鮑鲍 藍蓝 饒饶 連连 "
    "簡简 塗涂 欒栾 駱骆 談谈 樂乐 媽妈 爺爷 嬸婶 兒儿 姪侄 嬤嬷 孃娘 師师 總总 闆板 長长 親亲 學学 醫医 "
    "婦妇 們们 頭头 貓猫 豬猪 魚鱼 雞鸡 寶宝 貝贝 華华 國国 偉伟 強强 軍军 傑杰 濤涛 麗丽 紅红 鳳凤 豔艳 "
    "艷艳 靜静 瑩莹 穎颖 曉晓 雲云 東东 輝辉 剛刚 飛飞 鵬鹏 濱滨 賓宾 凱凯 銘铭 鋒锋 鋼钢 鐵铁 義义 禮礼 "
    "誠诚 興兴 榮荣 貴贵 發发 財财 順顺 慶庆 勝胜 進进 遠远 達达 書书 詩诗 語语 夢梦 愛爱 歡欢 瓊琼 蓮莲 "
    "萊莱 嬌娇 倫伦 維维 綺绮 純纯 潔洁 澤泽 漢汉 廣广 寧宁 聰聪 賢贤 權权 樹树 楓枫 嵐岚 瑋玮 瑤瑶 軒轩 "
    "鴻鸿 錦锦 麥麦 亞亚 來来 雙双 圓圆 邁迈 熱热 風风 開开 門门 閔闵 衛卫 藝艺 嫻娴 "
)
_SIMPLIFIED = str.maketrans({each[0]: each[1] for each in _VARIANTS.split()})
_NO_LETTER = regex.compile(r"[^\p{L}\p{N}\p{M}]|[ʼ\ufe0f]")
_ALIKE = 0.5  # as 老张 and 张叔 are


def likeness(name: str) -> str:
    """Return what every spelling of a name has in common, whatever its script, case and punctuation."""
    key = squeezed(name)
    return (_NO_LETTER.sub("", key) or key).translate(_SIMPLIFIED)


def named(name: str, people: Iterable[Player]) -> list[Player]:
    """Return those who have this name. If several guests differ only in spelling, the exact one will do."""
    alike = [each for each in people if likeness(each.name) == likeness(name)]
    exact = [each for each in alike if each.guest_key == squeezed(name)]
    return exact if exact and all(each.guest_key for each in alike) else alike


def by_resemblance(name: str, people: Iterable[Player]) -> list[Player]:
    """Put first those whose names resemble this one. The rest keep their order."""
    return sorted(people, key=lambda each: -resemblance(name, each.name))


def resemblance(name: str, other: str) -> float:
    """Return from 0, for names that are not alike, to 1. One name within the other is alike."""
    one, two = likeness(name), likeness(other)
    ratio = SequenceMatcher(None, one, two).ratio()
    if one and two and (one in two or two in one) and not min(one, two, key=len)[:3].isascii():
        return max(ratio, _ALIKE)
    is_prefix = bool(one and two) and (one.startswith(two) or two.startswith(one))
    return max(ratio, _ALIKE) if is_prefix else ratio if ratio >= _ALIKE else 0
