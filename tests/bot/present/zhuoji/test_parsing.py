import random
import unicodedata

import pytest

from bot.games import refusal_text
from bot.present.zhuoji.calculator.reading import TypedHand, TypedMeld, read_hand
from bot.present.zhuoji.parsing import candidates, read_suit, read_tile
from rules.errors import Ambiguous, Refusal, Unreadable
from rules.zhuoji.facts import Way
from rules.zhuoji.tiles import BLACK_CHICKEN, CHICKEN, WILD, MeldKind, rank_of, suit_of
from tests.support.hands import tiles
from tests.support.typed_text import FOREIGN, SEPARATORS, full_width, inserted, is_linear

HELD = tiles("15m 57p 1s")
PUNG, DIRECT, CONCEALED, ADDED = MeldKind
KONG = (DIRECT, ADDED, CONCEALED)


def refusal(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return refusal_text(refused.value)


@pytest.mark.parametrize(
    ("clean", "forms"),
    [
        ("5m", ["5m", "5M", "m5", " 5 m ", "5万", "五萬", "伍万", "5w", "5 wan", "５万", "⑤万", "🀋"]),
        ("5m", ["5万 (5m)", "5m，", "5m\u3000", "（5万）", "一张5万", "5️⃣万"]),
        ("7p", ["7筒", "七饼", "7餅", "7 tong", "7"]),
        ("1s", ["1条", "一條", "1索", "幺鸡", "幺雞", "1 tiao", "么条"]),
        ("8p", ["乌骨鸡"]),
        ("1p", ["癞子", "赖子", "癞1筒"]),
    ],
)
def test_each_form_gives_the_clean_tile(clean, forms):
    assert {read_tile(form, HELD) for form in forms} == set(tiles(clean))


@pytest.mark.parametrize(
    ("text", "choices"),
    [("5t", "5 dots or 5 bamboo"), ("5", "5 chars or 5 dots"), ("9", "9 chars or 9 dots or 9 bamboo")],
)
def test_what_is_ambiguous_names_the_choices(text, choices):
    with pytest.raises(Ambiguous) as refused:
        read_tile(text, HELD)
    assert refused.value.facts["choices"] == choices


@pytest.mark.parametrize(
    "text", ["", ",", "m", "0m", "10m", "55m", "5m 6m", "5z", "东", "1.5m", "5万 (6万)", "2癞子", "碰5万"]
)
def test_what_is_not_one_tile_is_unreadable(text):
    with pytest.raises(Unreadable):
        read_tile(text, HELD)


def test_a_kong_may_name_all_its_tiles():
    assert (read_tile("5555万", HELD, copies=4),) == tiles("5m")


def test_suits():
    assert {read_suit(text) for text in ("s", "条", "條子", "缺条", "定缺 条", "Bamboo")} == {2}
    assert "Say which suit" in refusal(read_suit, "")
    assert "“5条” is not a suit" in refusal(read_suit, "5条")


@pytest.mark.parametrize(
    ("text", "fits"), [("5", "5m 5p 5s"), ("5t", "5p 5s"), ("条", "123456789s"), ("幺鸡", "1s"), ("5z", "")]
)
def test_text_that_is_only_begun_has_candidates(text, fits):
    assert tuple(candidates(text)) == tiles(fits)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("33条 2癞子 59条", "11p 3359s"),
        ("3幺鸡 456万", "456m 111s"),
        ("3幺鸡456万", "456m 111s"),
        ("一万两万三万", "123m"),
        ("么二三条 赖子", "1p 123s"),
        ("🀇🀈🀉 🀙🀡 🀐🀘", "123m 19p 19s"),
        ("123万；456筒/789条-11万", "11123m 456p 789s"),
        ("1,2,3万 m4 5 6", "123456m"),
        ("m123 456p p78 9s", "123m 45678p 9s"),
        ("m 123 p 456", "123m 456p"),
        ("56癞万 5 癞子 7条", "56m 11p 57s"),
        ("m12癞子45 癞子 67p", "1245m 1167p"),
        ("三个5万两张6筒 癞子两个 9条×3", "555m 1166p 999s"),
        ("123万对5筒", "123m 55p"),
        ("1到9万 1-2-3筒", "123456789m 123p"),
    ],
)
def test_concealed_tiles(text, clean):
    assert tuple(read_hand(text).tiles) == tiles(clean)


@pytest.mark.parametrize(
    ("kinds", "forms"),
    [
        (
            (PUNG,),
            ["碰777筒", "(777p)", "[777p]", "碰7筒", "777筒碰", "777筒 (碰)", "碰 7筒7筒7筒", "（碰🀟🀟🀟）"],
        ),
        ((CONCEALED,), ["暗杠7777筒", "暗槓 7筒", "闷豆【7777筒】", "concealed kong 7p"]),
        ((DIRECT, ADDED), ["明杠7筒"]),
        (KONG, ["杠7777筒", "(7777p)"]),
    ],
)
def test_melds(kinds, forms):
    expected = TypedHand(list(tiles("555m")), [TypedMeld(*tiles("7p"), kinds)])
    assert [form for form in forms if read_hand(f"555万 {form}") != expected] == []
    assert [form for form in forms if read_hand("555万", form) != expected] == []


@pytest.mark.parametrize("form", ["(6s)", "胡6条", "胡 6条", "6条胡", "（胡6条）", "win 6s"])
def test_the_winning_tile(form):
    assert read_hand(f"5条 {form}") == TypedHand(list(tiles("5s")), winning=tiles("6s")[0], ways=tuple(Way))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("123m 东东 4z", "“东东 z” is not a tile"),
        ("12\u200b3m", "“U+200B” is not a tile"),
        ("5™", "“™” is not a tile"),
        ("123m 456", "“456” is not a tile"),
        ("5癞子 59条", "“5” is not a tile"),
        ("123t", "could be 1 2 3 dots or 1 2 3 bamboo"),
        ("1-9万", "could be 1 chars, 9 chars or 1 2 3 4 5 6 7 8 9 chars"),
        ("2癞4万", "could be 癞×2 or a 2 of the suit"),
        ("m12 34 56p", "“34” could be 3 4 chars or 3 4 dots"),
        ("5万 3张 6筒", "could be 5 chars×3 or 6 dots×3"),
        ("三个456万", "what “三个” goes with"),
        ("123万 到 5筒", "what “到” goes with"),
        ("碰", "what “碰” goes with"),
        ("3333条 暗杠 4444条 直杠", "what “直杠” goes with"),
        ("碰77筒", "“碰77筒” is not a meld"),
        ("暗杠777筒", "is not a meld"),
        ("(123m)", "“(123m)” is none of those"),
        ("(777p", "The bracket “(” has no partner"),
        ("((777p))", "The bracket “(”"),
        ("胡69条", "“69条” is more than one tile"),
        ("胡6条 (9s)", "“(9s)” is one too many"),
    ],
)
def test_what_cannot_be_read_is_named(text, answer):
    assert answer in refusal(read_hand, text)


RANKS = ("123456789", "一二三四五六七八九", "壹贰叁肆伍陆柒捌玖", "么两三四五六七八九")
SUITS = (["m", "W", "万", "萬", "wan"], ["p", "筒", "饼", "餅", "tong"], ["s", "条", "條", "索", "tiao"])
NICKNAMES = {CHICKEN: ["幺鸡", "么雞"], BLACK_CHICKEN: ["乌骨鸡"], WILD: ["癞子", "賴子"]}
MELDS = {
    (PUNG,): ["碰"],
    (CONCEALED,): ["暗杠", "悶豆"],
    (ADDED,): ["补杠"],
    (DIRECT,): ["点豆"],
    KONG: ["槓"],
}


def spelt(rng, group):
    """Tiles of one suit, in a random style."""
    tile, signs, suit = group[0], rng.choice(RANKS), rng.choice(SUITS[suit_of(group[0])])
    ranks = [signs[rank_of(each) - 1] for each in group]
    numbers = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    kind = ("CHARACTERS", "CIRCLES", "BAMBOOS")[suit_of(tile)]
    styles = [
        "".join(ranks) + suit,
        suit + "".join(ranks),
        "".join(rank + suit for rank in ranks),
        "".join(unicodedata.lookup(f"MAHJONG TILE {numbers[rank_of(each) - 1]} OF {kind}") for each in group),
    ]
    if len(set(group)) == 1:
        one, count = rng.choice(NICKNAMES.get(tile, [ranks[0] + suit])), len(group)
        styles += [f"{count}个{one}", f"{one}×{count}", f"{one}{'一两三四'[count - 1]}張"]
        styles += [f"{count}{one}"] * (tile in NICKNAMES)
    return rng.choice(styles)


def written_hand(rng):
    """A random hand, and one way to write it."""
    hand, parts = TypedHand(), []
    for _ in range(rng.randint(0, 4)):
        meld = TypedMeld(rng.randrange(27), rng.choice(list(MELDS)))
        word, text = rng.choice(MELDS[meld.kinds]), spelt(rng, [meld.tile] * (3 + (PUNG not in meld.kinds)))
        styles = [word + text, f"{word} {text}", text + word, f"[{word}{text}]"]
        parts.append(rng.choice(styles + [f"({text})", f"【{text}】"] * (meld.kinds in ((PUNG,), KONG))))
        hand.melds.append(meld)
    while left := 13 - 3 * len(hand.melds) - len(hand.tiles):
        suit, size = rng.randrange(3), rng.randint(1, min(4, left))
        ranks = rng.choices(range(9), k=size) if rng.random() < 0.5 else [rng.randrange(9)] * size
        group = [9 * suit + rank for rank in ranks]
        parts.append(spelt(rng, group))
        hand.tiles += group
    if rng.random() < 0.5:
        hand.winning, is_self_drawn = rng.randrange(27), rng.random() < 0.3
        hand.ways = (Way.SELF_DRAW,) if is_self_drawn else tuple(Way)
        styles = ["自摸{}", "{}自摸"] if is_self_drawn else ["胡{}", "({})"]
        parts.append(rng.choice(styles).format(spelt(rng, [hand.winning])))
    rng.shuffle(parts)
    text = "".join(part + rng.choice(SEPARATORS) for part in parts)
    hand.tiles.sort()
    hand.melds.sort()
    hand.has_wilds = "子" in text
    return hand, full_width(text) if rng.random() < 0.2 else text


def test_any_hand_in_any_mix_of_styles_reads_back_as_itself():
    for seed in range(1500):
        hand, text = written_hand(random.Random(seed))
        read = read_hand(text)
        read.melds.sort()
        assert read == hand, text


def test_a_foreign_character_anywhere_is_refused_and_named():
    for seed in range(25):
        rng = random.Random(seed)
        for foreign, text in inserted(rng, written_hand(rng)[1]):
            with pytest.raises(Unreadable) as refused:
                read_hand(text)
            assert FOREIGN[foreign] in refused.value.facts["text"], text


@pytest.mark.parametrize("unit", ["1", "1m", "1 ", "(", "(777p)", "碰7p", "z东", "2个1m", "5癞"])
def test_long_text_takes_linear_time_and_gets_a_short_refusal(unit):
    def answer(text):
        return refusal(read_hand, text + " 2 3t")

    assert is_linear(answer, unit)
    assert len(answer(unit * 1100)) < 250
