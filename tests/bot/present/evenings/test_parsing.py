import pytest

from bot.chat.render import from_discord
from bot.games import refusal_text
from bot.present.evenings.names import likeness
from bot.present.evenings.parsing import read_sheet
from bot.present.text.markup import unmarked
from rules.errors import Refusal

ME = 7


def read(text):
    return read_sheet(from_discord(text), ME).lines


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
        ("Ann 赢-12 Bo +12", "“赢-12”"),
        ("Ann +5 -5", "“-5” has no name"),
        ("老张+5 老張-5", "老張 is there twice"),
        ("我赢18，其他三家各输6", "who is meant by “其他三家”"),
        ("我+12 老张-12 哈哈哈", "no points for 哈哈哈"),
        ("我赢了老张12分", "“我赢了老张”"),
        ("Ann 25 pts, Bob -25 pts gg", "no points for gg"),
        ("Ann beat Bob by 12", "this has 1"),
        ("Ann +12 (dealer), Bob -12", "no points for dealer"),
        ("Ann +1.5 Bo -1.5", "“+1.5”"),
        ("Ann +1,000 Bo -1,000", "“+1,000”"),
        ("Ann +1万 Bo -1", "“+1万”"),
        ("Ann 12输 Bo -12", "“输 Bo”"),
        ("Ann 12- Bo 12", "add up to +24"),
        ("Ann 1² Bo -1", "“² Bo”"),
        ("Ann +5 Bo -5 Cy", "no points for Cy"),
        ("Ann, Bo +5 Cy -5", "no points for Ann"),
        ("<@55> Bo +5 Cy -5", "no points for [[user 55]]"),
        ("<@55> <@56> +5 Cy -5", "no points for [[user 55]]"),
        ("<@&55> +5 Bo -5", "is not a member"),
        ("<#55> +5 Bo -5", "cannot be a guest's name"),
        ("??? +5 Bo -5", "cannot be a guest's name"),
        ("x" * 33 + " +5 Bo -5", "at most 20 characters"),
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


SHEETS = {
    "我赢30分老张输30分": "me 30,老张 -30",
    "我赢50块 老张输50": "me 50,老张 -50",
    "me +12, Ann -4 and Bob -8": "me 12,Ann -4,Bob -8",
    "今晚战绩：我+12 老张-12": "me 12,老张 -12",
    "我净赢6 小李净输6": "me 6,小李 -6",
    "🥇Ann +12 🥈Bob -12": "Ann 12,Bob -12",
    "我+12 小红平 老张-12": "me 12,小红 0,老张 -12",
    "me +12, Ann -12, total 0": "me 12,Ann -12",
    "Ann(+45) Bob(-45)": "Ann 45,Bob -45",
    "我赢了120块，老张输了120块": "me 120,老张 -120",
    "1. Ann +12 2. Bob -12": "Ann 12,Bob -12",
    "I Won 12, Bob Lost 12": "me 12,Bob -12",
    "我加8 小李减8": "me 8,小李 -8",
    "1月15日 我+20 妈妈-5 爸爸-15": "me 20,妈妈 -5,爸爸 -15",
    "昨晚：我赢了三十，二姨输了十八，舅舅输十二": "me 30,二姨 -18,舅舅 -12",
    "老王 +35；小陈 -10；阿强 -25；": "老王 35,小陈 -10,阿强 -25",
    "我赢12 老张、小李各输6": "me 12,老张 -6,小李 -6",
    "我贏了40，阿嬤輸25，小美輸15": "me 40,阿嬤 -25,小美 -15",
    "戰績 阿偉+10 阿華+5 我-15": "阿偉 10,阿華 5,me -15",
    "第一名 我 +30 第二名 老李 0 第三名 小王 -30": "me 30,老李 0,小王 -30",
    "1、我 +9 2、外婆 -4 3、外公 -5": "me 9,外婆 -4,外公 -5",
    "我+12分，老张-12分。": "me 12,老张 -12",
    "我：+12 老张：-12": "me 12,老张 -12",
    "【我】+7 【大姐】-7": "me 7,大姐 -7",
    "我赢一百二 老张输一百二": "me 120,老张 -120",
    "老张不输不赢 我赢5 小李输5": "老张 0,me 5,小李 -5",
    "我+5 建平-5": "me 5,建平 -5",
    "阿胜+8 小正-8": "阿胜 8,小正 -8",
    "我赚了20元 元宝亏了20元": "me 20,元宝 -20",
    "我+12👍 老张-12😭": "me 12,老张 -12",
    "我 12 老张 -12 台费 0": "me 12,老张 -12,台费 0",
    "我+30 老张-20 台费-10": "me 30,老张 -20,台费 -10",
    "我正15 老王负15": "me 15,老王 -15",
    "<@55>赢了8<@56>输了8": "55 8,56 -8",
    "今天我赢了16，老婆输了16": "me 16,老婆 -16",
    "我输了8块钱，儿子赢了8块钱": "me -8,儿子 8",
    "me up 20, Dad down 15, Mum down 5": "me 20,Dad -15,Mum -5",
    "Tonight's scores: Ann 30, Bob -10, Cy -20": "Ann 30,Bob -10,Cy -20",
    "Friday night mahjong: me +4 / Jo -4": "me 4,Jo -4",
    "Ann: 12 | Bob: -7 | me: -5": "Ann 12,Bob -7,me -5",
    "+12 Ann, -12 Bob": "Ann 12,Bob -12",
    "I'm up 9 and Sam is down 9": "me 9,Sam -9",
    "Ann won $15, Bob lost $15": "Ann 15,Bob -15",
    "Ann +10, Bob and Cy -5 each": "Ann 10,Bob -5,Cy -5",
    "Ann +6, Bob even, me -6": "Ann 6,Bob 0,me -6",
    "#1 Ann +3 #2 Bob -3": "Ann 3,Bob -3",
    "1st Ann +8, 2nd me 0, 3rd Bob -8": "Ann 8,me 0,Bob -8",
    "player123 +5 xX_Tom_Xx -5": "player123 5,xX_Tom_Xx -5",
    "- Ann +2 - Bob -2": "Ann 2,Bob -2",
    "@Ann +5 @Bob -5": "Ann 5,Bob -5",
    "Mary-Jane +3, O’Neil -3": "Mary-Jane 3,O’Neil -3",
    "12/30 me +3 Ann -3": "me 3,Ann -3",
    "小红：平 我：赢两百零五 老张：输205": "小红 0,me 205,老张 -205",
    "Ann 输-12 Bo +12": "Ann -12,Bo 12",
}


def test_a_sheet_gives_the_people_meant_and_no_stray_word():
    found = {
        text: ",".join(f"{'me' if who == ME else who} {points}" for who, points in read(text))
        for text in SHEETS
    }
    assert found == SHEETS


def test_a_heading_that_names_a_day_is_noticed():
    dated = [text[:5] for text in SHEETS if read_sheet(from_discord(text), ME).names_a_day]
    assert dated == ["1月15日", "昨晚：我赢", "Frida", "12/30"]


def test_spellings_of_one_name_are_alike():
    names = ("老张", "老張", "老 张", "O'Neil", "O’Neil", "ｏneil", "老章", "👵", "👴")
    assert list(map(likeness, names)) == ["老张"] * 3 + ["oneil"] * 3 + ["老章", "👵", "👴"]
