import pytest

from bot.chat.render import from_discord
from bot.games import refusal_text
from bot.present.evenings.parsing import read_totals
from bot.present.text.markup import unmarked
from rules.errors import Refusal

ME = 7


def read(text):
    return [(each.user_id or each.name, each.points) for each in read_totals(from_discord(text), ME)]


@pytest.mark.parametrize(
    "text",
    [
        "me +12, <@55> -4, 外婆 -8",
        "Me 12 <@!55> −4 外婆 –8",
        "我赢12<@55>输4外婆输8",
        "我 贏了 12分；<@55> 輸 4 點、外婆：負8。",
        "我＋１２　<@55>－４，外婆　－８",
        "I won 12 points\n<@55> lost 4 pts\n外婆=-8.",
        "我12，<@55>-4，外婆-8",
    ],
)
def test_totals_are_read_as_people_type_them(text):
    assert read(text) == [(ME, 12), (55, -4), ("外婆", -8)]


def test_a_guests_name_is_kept_as_it_was_typed():
    text = "Mary-Jane O'Neil +3 Ji Won -1 万姐-2 Ｔｏｍ 0 三姨 -0 👵 0"
    names = ["Mary-Jane O'Neil", "Ji Won", "万姐", "Ｔｏｍ", "三姨", "👵"]
    assert read(text) == list(zip(names, (3, -1, -2, 0, 0, 0), strict=True))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ann +12 Bo -8", "add up to +4, and must add up to 0: 12 won, and 8 lost"),
        ("Ann 1 Bo -8", "add up to −7"),
        ("Ann - 12 Bo +12", "“- 12”"),
        ("Ann 输-12 Bo +12", "“输-12”"),
        ("Ann +1.5 Bo -1.5", "“+1.5”"),
        ("Ann +1,000 Bo -1,000", "“+1,000”"),
        ("Ann +1万 Bo -1", "“+1万”"),
        ("Ann 12输 Bo -12", "“输 Bo”"),
        ("Ann 12- Bo -12", "“- Bo”"),
        ("外婆赢十二 Bo -1 Cy 1", "“外婆赢十二 Bo”"),
        ("Ann 1² Bo -1", "“² Bo”"),
        ("+12 Ann -12 Bo", "“+12” has no name"),
        ("Tom2 +5 Bo -5", "“+5” has no name"),
        ("Ann +5 Bo -5 Cy", "no points for Cy"),
        ("Ann, Bo +5 Cy -5", "no points for Ann"),
        ("<@55> Bo +5 Cy -5", "no points for [[user 55]]"),
        ("<@55> <@56> +5 Cy -5", "no points for [[user 55]]"),
        ("@Ann +5 Bo -5", "“@Ann” is not a member"),
        ("<@&55> +5 Bo -5", "is not a member"),
        ("<#55> +5 Bo -5", "cannot be a guest's name"),
        ("??? +5 Bo -5", "cannot be a guest's name"),
        ("x" * 21 + " +5 Bo -5", "at most 20 characters"),
        ("Ann +100000 Bo -100000", "at most 99999"),
        ("Tom +5 ＴＯＭ -5", "ＴＯＭ is there twice"),
        ("me +5 <@7> -5", "[[user 7]] is there twice"),
        ("me 0", "this has 1"),
        (" 0 ".join("abcdefghjklmn") + " 0", "from 2 to 12 players, and this has 13"),
    ],
)
def test_what_is_unclear_is_refused_by_name(text, words):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert words in unmarked(refusal_text(refused.value))
