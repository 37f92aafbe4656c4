import re

import pytest

from bot.cli.table_input import Command, help_rows, prompt_for, read_line
from bot.games import GAMES, refusal_text
from bot.present.i18n import LANGUAGES, in_language
from rules.errors import Refusal
from tests.support.hands import CALLS, CLAIMS, JIAOER, ZHUOJI, played, random_hand

UNDECLARED = ("2 pass", "3 pass")
BIDS = ("0 bao", "1 pass", "2 pass", "3 pass")
MOMENTS = {
    "turn": ("zhuoji", ZHUOJI.view(played(CLAIMS, *UNDECLARED), 0)),
    "claim": ("zhuoji", ZHUOJI.view(played(CLAIMS, *UNDECLARED, "0 discard 5m"), 1)),
    "win": ("zhuoji", ZHUOJI.view(played(CLAIMS, *UNDECLARED, "0 discard 5m"), 3)),
    "wager": ("zhuoji", ZHUOJI.view(played({**CLAIMS, "options": {"wagers": True, "declaring": False}}), 0)),
    "bid": ("jiaoer", JIAOER.view(played(CALLS, game=JIAOER), 0)),
    "follow": ("jiaoer", JIAOER.view(played(CALLS, *BIDS, "0 play 3s 3h", game=JIAOER), 1)),
}


def read(moment, line):
    game, view = MOMENTS[moment]
    try:
        meant = read_line(line, GAMES[game].presenter, view)
    except Refusal as refusal:
        return refusal_text(refusal)
    return meant if isinstance(meant, Command) else meant.words


@pytest.mark.parametrize(
    ("moment", "meant", "lines"),
    [
        ("turn", Command.HELP, ["帮助", "幫助", "？", "/help", ""]),
        ("turn", Command.AUTO, ["托管", "託管", "AUTO"]),
        ("turn", Command.QUIT, ["退出", "退出。", "ｑｕｉｔ", "exit"]),
        ("turn", Command.HINT, ["提示"]),
        ("turn", Command.END, ["散桌"]),
        ("turn", "discard 5m", ["打5万", "打 五萬", "出5m", "5万", "discard 5m", "discard5m"]),
        ("turn", "discard 7p", ["打7", "7"]),
        ("claim", "pung", ["碰", "碰5", "碰555万", "碰！"]),
        ("claim", "kong", ["杠", "槓5萬", "明杠"]),
        ("claim", "pass", ["过", "不要", "pass"]),
        ("win", "win", ["胡", "胡了", "胡5万"]),
        ("win", "pass", ["不胡"]),
        ("bid", "call h", ["叫红桃", "叫 ♥2", "叫二红桃", "call h"]),
        ("bid", "bao", ["包", "叫包"]),
        ("bid", "pass", ["不叫", "不要"]),
        ("follow", "play 5h 5d", ["对5", "出55", "打一对五", "出牌 5 5"]),
        ("follow", "pass", ["不要", "不出", "要不起", "過"]),
    ],
)
def test_each_line_has_its_meaning(moment, meant, lines):
    assert {line: read(moment, line) for line in lines} == dict.fromkeys(lines, meant)


@pytest.mark.parametrize(
    ("moment", "line", "answer"),
    [
        ("turn", "打5", "could be 5 chars or 5 bamboo"),
        ("turn", "退出5万", "“退出5万” is not a move"),
        ("turn", "ending", "“ending” is not a tile"),
        ("turn", "不碰", "“不碰” is not a move"),
        ("claim", "不碰", "could be Kong 5 chars or Pass"),
        ("claim", "碰6万", "is not a move"),
        ("bid", "叫", "Say which suit"),
    ],
)
def test_no_part_of_a_line_is_dropped_or_guessed(moment, line, answer):
    assert answer in read(moment, line)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "options"), [("zhuoji", {"void_suit": True, "wagers": True}), ("jiaoer", {})]
)
def test_every_choice_in_a_prompt_can_be_typed_and_is_in_the_readers_language(language, game, options):
    rules, presenter = GAMES[game].rules, GAMES[game].presenter
    with in_language(language):
        states = random_hand(rules, options, 1)[2]
        texts = help_rows(presenter, rules.view(states[0], 0))
        for state in states[:-1:5]:
            view = rules.view(state, rules.waiting(state).seats[0])
            texts.append(prompt_for(presenter, view))
            *moves, hint, help_word = re.split(": |：", texts[-1], maxsplit=1)[1].split(" · ")
            assert [read_line(word, presenter, view) for word in (hint, help_word)] == ["hint", "help"]
            meant = [read_line(move, presenter, view) for move in moves if move != "…"]
            assert len(set(meant)) == len(meant) > 0
            assert set(meant) <= set(view.mine.legal)
    assert language == "en" or not re.search("[a-z]", "".join(texts))


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        *(
            (line, "wager 2")
            for line in ("2", "wager 2", "/wager +2", "bet 2", "估卖2分", "卖两分", "估賣 ２")
        ),
        *((line, "is not a wager") for line in ("3", "-1", "1.5", "12", "1 2", "5m", "wager x")),
        ("wager", "Say how much you wager"),
        *((line, "Nobody sees a tile until") for line in ("discard 5m", "打9万", "discard 5", "kong")),
    ],
)
def test_a_wager_is_read_exactly_and_nothing_else_is_read_before_it(line, answer):
    assert answer in read("wager", line)


def test_help_lists_only_the_moves_of_this_table():
    def verbs(moment):
        return {row.split()[0] for row in help_rows(GAMES["zhuoji"].presenter, MOMENTS[moment][1])}

    assert (verbs("wager") - verbs("turn"), verbs("turn") - verbs("wager")) == ({"wager"}, {"declare"})
