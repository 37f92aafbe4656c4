"""Positions in which any regular knows what to do, and what the coach says about them."""

import pytest

from bot import coach
from bot.games import GAMES
from bot.present.jiaoer.card_text import rank_text
from rules.jiaoer.cards import parse_cards, ranks_of
from storage.models import Level
from tests.support.hands import JIAOER, deck, played

ENTRY = GAMES["jiaoer"]
NAMES = ["East", "South", "West", "North"]
TO_THE_ACE = "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As"


def position(hands, bid, *moves):
    """The view of the seat to move, once seat 0's bid stands and the seats in turn have made the moves."""
    plays = [f"{at % 4} {'pass' if move == '-' else f'play {move}'}" for at, move in enumerate(moves)]
    state = played(deck(*hands), f"0 {bid}", "1 pass", "2 pass", "3 pass", *plays, game=JIAOER)
    return JIAOER.view(state, state.turn)


def written(move):
    return rank_text(ranks_of(parse_cards(move.args))) or "pass"


def reasons(view):
    return {written(each.move): ENTRY.presenter.why(view, each, NAMES) for each in ENTRY.adviser(view)}


ALL_PASS = "-", "-", "-"
BEFORE_LAST_CARD = position(
    (f"{TO_THE_ACE} 3h Th", "", "", "3d 5h 5d 6h 6d 8h 9h Jh Jd Jc Qh Qd Kh"),
    "bao",
    *(TO_THE_ACE, *ALL_PASS, "3h", "-", "-"),
)
FEEDER = "3h 3d 7h 9h Qh Kh Kd BJ 4s 4h 4d 4c 5h 5d"
FROM_FIVE = "5s 6s 7s 8s 9s Ts Js Qs Ks As"
PARTNER_NEXT = position(
    (FEEDER, f"2s 2h {FROM_FIVE} 2d 6h"),
    "call s",
    *("5h 5d", "2s 2h", *ALL_PASS, f"{FROM_FIVE} 2d", "-", "-", "4s 4h 4d 4c", *ALL_PASS),
)
PARTNER_ACROSS = position(
    (FEEDER, "", f"2s 2h {FROM_FIVE} 6h"),
    "call s",
    *("5h 5d", "-", "2s 2h", *ALL_PASS, FROM_FIVE, "-", "4s 4h 4d 4c", *ALL_PASS),
)
LEAD_BEFORE_LAST_CARD = position(
    (f"{TO_THE_ACE} 3h Th", "", "", "3d 5h 5d 6h 6d 8h 9h Jh Jd Jc Qh Qd BJ"),
    "bao",
    *(TO_THE_ACE, *ALL_PASS, "3h", "-", "-", "BJ", *ALL_PASS),
)
OPEN_LAST_CARD = position(
    (f"{TO_THE_ACE} 3h Th", "", "", "3d 5h 5d 6h 6d 8h 9h Jh Jd Jc Qh Qd Kh"),
    "yang",
    *(TO_THE_ACE, *ALL_PASS, "3h", "-", "-"),
)
LAST_TO_SPEAK = position(
    (f"{TO_THE_ACE} 2h 3h", "", "", "3d 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2d LJ"),
    "bao",
    *(TO_THE_ACE, *ALL_PASS, "2h", "-", "-"),
)
# Once the straight has gone, nobody has a bomb.
SURE_WIN = position((f"{TO_THE_ACE} 2s BJ",), "bao", TO_THE_ACE, *ALL_PASS)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize(
    ("view", "sound"),
    [
        (BEFORE_LAST_CARD, {"K"}),
        (PARTNER_NEXT, {"3"}),
        (PARTNER_ACROSS, {"3", "3 3", "K K"}),
        (
            LEAD_BEFORE_LAST_CARD,
            {"5 5 6 6", "J J J Q Q", "5 5", "6 6", "J J J", "Q Q", "5 5 J J J", "6 6 J J J"},
        ),
        (OPEN_LAST_CARD, {"J", "Q", "K"}),
        (LAST_TO_SPEAK, {"Black Joker"}),
        (SURE_WIN, {"Red Joker"}),
    ],
    ids=[
        "before a last card",
        "partner next",
        "partner across",
        "lead to a last card",
        "open last card",
        "last to speak",
        "sure win",
    ],
)
def test_it_makes_a_move_that_a_regular_would(level, view, sound):
    assert written(ENTRY.players[level](view)) in sound


def test_the_coach_names_the_player_with_one_card():
    said = reasons(BEFORE_LAST_CARD)
    assert said["K"].startswith("the hardest card for East to go out on")
    assert said["8"] == "East is next with one card, and may go out"
    assert said["pass"] == "gives East the lead, with one play left"
    said = reasons(PARTNER_NEXT)
    assert said["3"].startswith("the easiest card for South, on your side, to go out on")
    assert said["7"] == "South is on your side with one card, and needs your lowest"


def test_the_coach_says_what_a_play_does_to_the_hand():
    hands = "4s 6s 6h 9s 9h 9d Js Qs Ks As 3s 3h 5d 5c", "5s 7h 8h 9c Th Jh 2s BJ 3d 3c 4h 4d Kh Kd"
    said = reasons(position(hands, "call s", "4s"))
    assert "gets rid of cards that are hard to play" in said["5"]
    assert "breaks up 7 8 9 10 J" in said["9"].replace("\N{NO-BREAK SPACE}", " ")
    assert "takes over from East, who is on your side; shows that you hold the called 2" in said["2"]
    assert said["pass"] == "leaves it to East, who is on your side; gives up a chance to play 5"


def test_the_coach_gives_each_kind_of_call_once():
    view = JIAOER.view(JIAOER.start(deck("3s 3h 4s 6s 6h 7s 9s 9h Ts Qs Qh Ks 4h 2h")), 0)
    hints = coach.hints("jiaoer", view)
    assert len({(each.move.verb, each.why.contract) for each in hints}) == len(hints) == 3
