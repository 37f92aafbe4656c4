"""Mistakes of wording and markup that the Chinese catalogues must stay free of."""

import re
import unicodedata

import pytest

from tools.catalogues import TRANSLATED, catalogue_of

# Patterns, in both scripts. "碰杠" in quotation marks is the released name of an option of /calc.
RETIRED = (
    "[暗直][杠槓]豆|(?<![“「不])碰[杠槓]|下一局[从從]|胡了.?{other}|叫.?{tiles}|[张張]未[见見]"
    "|[场場]次|桌主|悠[闲閒]|能收分|倒付|值[钱錢]|普通的[点點]炮|就能[赢贏]|^[统統]一|分[级級]"
    "|房[数數]|^三房$|暗友|(?<!和)朋友(?![点按])|[你谁誰]一家|都[过過]|或者[过過]|(?<!申)[请請][过過]"
    "|[结結]局|前[进進]|[后後]退|承[诺諾]|裁定|[请請]等[轮輪]到|存的你的|叫2|[万萬] m"
)
RETIRED_IN_TAIWAN = "髮|里|杠|托管|[復複]盤|水平|命令|幫助|回車|重置"
NAME = "{(?:name|other|user|payers|declarers|defenders)}"
CHINESE = "[\u3000-\u9fff\uff00-\uffef]"


def translations(locale):
    """Every translation but the names of commands and their options, which never change."""
    return [
        message.string[0] if message.pluralizable else message.string
        for message in catalogue_of(locale)
        if message.id and (message.pluralizable or not re.fullmatch(r"/\w+", message.id))
    ]


def bold_renders(text):
    """Whether each `**` can open or close, by CommonMark's rules about what is on either side of it."""
    pieces = f" {text} ".split("**")
    for before, inside, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        for inner, outer in ((inside[0], before[-1]), (inside[-1], after[0])):
            # A brace counts as punctuation, as the name that replaces it may end in some.
            if inner.isspace() or (unicodedata.category(inner)[0] in "PS" and outer.isalnum()):
                return False
    return len(pieces) % 2 == 1


@pytest.mark.parametrize("locale", TRANSLATED)
def test_no_retired_word_is_used(locale):
    retired = f"{RETIRED}|{RETIRED_IN_TAIWAN}" if locale == "zh_TW" else RETIRED
    assert [text for text in translations(locale) if re.search(retired, text)] == []


@pytest.mark.parametrize("locale", TRANSLATED)
def test_no_space_parts_a_name_from_chinese(locale):
    spaced = f"{CHINESE} {NAME}|{NAME} {CHINESE}"
    assert [text for text in translations(locale) if re.search(spaced, text)] == []


@pytest.mark.parametrize("locale", TRANSLATED)
def test_bold_renders(locale):
    assert [text for text in translations(locale) if not bold_renders(text)] == []


@pytest.mark.parametrize("text", ["打三。** 扬**：", "**扬 **：", "**扬：**亮牌", "点**“入座”**", "**扬"])
def test_broken_bold_is_noticed(text):
    assert not bold_renders(text)
