"""The scorepad's questions: that they give a dealt hand's bill, and refuse what cannot be."""

import pytest

from bot.games import rules_by_name
from bot.present.scorepad.buttons import LARGEST_ID, Answer
from bot.present.scorepad.games import PAD_WORDS
from bot.scorepad.course import SCORERS
from bot.scorepad.questions import MOST_ANSWERS, Finished, Setting, Special
from bot.simulation.invariants import seed_for
from rules.errors import Refusal
from rules.record import parse_record
from storage.scorepads.models import PadReason
from tests.support.hands import cases
from tests.support.scorepad import NAMES, Dealt, comparable, dealt

SELF_DRAW = ("East", "Self-draw 自摸", "Plain hand 平胡", "South", "Chars", "4 chars")
NO_CHICKENS = ("Nobody", "Nobody else has any")
DOUBLE_WIN = (
    "Several won",
    "North",
    "East + South",
    "North's discard",
    "All pungs 大对子",
    "All pungs 大对子",
)


def after(*labels, game="zhuoji", dealer=0, weekday=1, **options):
    """Return what follows the choices with these labels. "Save" saves."""
    setting, answers = Setting(options, dealer, 1, weekday), ""
    for label in labels:
        question = SCORERS[game].follow(setting, answers)
        offered = {
            "Save" if each is Special.SAVE else PAD_WORDS[game].offer(question, each, NAMES).label: each
            for each in question.choices
        }
        answers += question.mark(offered[label])
    return SCORERS[game].follow(setting, answers)


def scores(*labels, game="zhuoji", **setting):
    finished = after(*labels, "Save", game=game, **setting)
    assert isinstance(finished, Finished)
    return SCORERS[game].price(finished.facts).scores


def gives_every_payment(hand):
    scorer = SCORERS[hand.game]
    stored = scorer.write(hand.enter()[1])
    return comparable(scorer.price(scorer.read(stored, hand.setting))) == comparable(hand.outcome)


@pytest.mark.parametrize(("game", "hands"), [("zhuoji", 30), ("jiaoer", 3)])
def test_an_onlookers_answers_give_every_payment_of_a_dealt_hand(game, hands):
    assert [each for each in range(hands) if not gives_every_payment(dealt(game, seed_for(0, each)))] == []


@pytest.mark.parametrize("name", ["zhuoji", "zhuoji-customs", "jiaoer"])
def test_so_they_do_of_the_worked_hands_which_have_the_rare_items(name):
    for number, case in enumerate(cases(name)):
        *_, state = parse_record(case, rules_by_name()).states()
        setting = Setting(
            case.get("options", {}), state.dealer, case.get("streak", 1), case.get("weekday", 1)
        )
        assert gives_every_payment(Dealt(case["game"], setting, state)), number


def test_a_kong_of_wilds_is_paid_as_wilds_and_as_a_kong():
    start = (*SELF_DRAW[:2], "One suit 清一色", "Nobody", "The wall was empty", "Nobody", "0")
    # From each: 10 + 1 + 1 for the win, 40 for the wilds and 3 for the kong.
    assert scores(*start, "Kong of wilds 癞子杠", "Concealed kong 暗杠", wild=True) == (165, -55, -55, -55)


def test_a_hand_worked_on_paper():
    # East, the dealer, self-draws: 1 + 1 + 1 from each. Its 5万 brings 1 from each, and South's 幺鸡 2.
    # Unready West pays East and South 3 each for its charging chicken. South's kong is 3 from North.
    chickens = ("West", "1", "5 chars", "1 bamboo×2", "0")
    assert scores(*SELF_DRAW, *chickens, "Kong: South", "Kong from North") == (13, 8, -12, -9)


def test_a_tile_that_two_win_on_counts_for_each():
    start = (*DOUBLE_WIN, "Nobody", "The wall was empty")
    assert scores(*start, "1 bamboo", "Nobody", "3", "2") == (13, 8, -5, -16)
    with pytest.raises(Refusal, match="FIFTH_WITH_SHARED"):
        after(*start, "1 bamboo", "Nobody", "3", "3")
    with pytest.raises(Refusal, match="FIFTH_TILE"):
        after(*start, "No", "Nobody", "3", "2")


KONG = ("Kong: East", "Concealed kong 暗杠")
DECLARED = "Someone declared ready 报叫"
HEAVENLY = "A heavenly or earthly win 天胡 地胡"


@pytest.mark.parametrize(
    ("labels", "reason"),
    [
        ((*SELF_DRAW, "West", "3", "1 bamboo×2"), PadReason.FIFTH_TILE),
        (
            (*SELF_DRAW, "It was taken 责任鸡", "West", "North", "3", "1 bamboo×2 + 5 chars"),
            PadReason.FIFTH_TILE,
        ),
        ((*SELF_DRAW[:4], "Bamboo", "1 bamboo", "Nobody", "1 bamboo×4"), PadReason.FIFTH_WITH_INDICATOR),
        ((*SELF_DRAW, *NO_CHICKENS, *KONG * 5), PadReason.FIFTH_KONG),
        (("East", "Kong replacement 杠上花", "Seven pairs 七对"), PadReason.PAIRS_WITH_MELD),
        (("East", "Kong replacement 杠上花", "Earth dragon 地龙"), PadReason.EARTH_DRAGON_WITH_KONG),
        (
            (*SELF_DRAW, *NO_CHICKENS, *KONG, DECLARED, "East", "At the first discard 软报"),
            PadReason.DECLARED_WITH_MELD,
        ),
        ((*SELF_DRAW, *NO_CHICKENS, DECLARED, "West", "On the deal 硬报"), PadReason.DECLARED_UNREADY),
        ((*SELF_DRAW, *NO_CHICKENS, DECLARED, "East", "On the deal 硬报"), PadReason.DEALER_DECLARED_HARD),
        ((*SELF_DRAW, *NO_CHICKENS, *KONG, HEAVENLY), PadReason.NOT_UNTOUCHED),
        (("East", "Kong replacement 杠上花", *SELF_DRAW[2:], *NO_CHICKENS, "Save"), PadReason.NO_KONG),
        (("East", "West's discard", *SELF_DRAW[2:], *NO_CHICKENS, "Save"), PadReason.NO_PERMIT),
    ],
)
def test_what_cannot_be_is_refused_at_that_tap(labels, reason):
    after(*labels[:-1], earth_dragon=True)
    with pytest.raises(Refusal) as refused:
        after(*labels, earth_dragon=True)
    assert refused.value.reason is reason


def test_only_what_the_rules_need_is_asked():
    def rare(**options):
        return len(after(*SELF_DRAW, *NO_CHICKENS, **options).choices)

    assert (rare(declaring=False), rare(), rare(missed_win_penalty=True, dealt_void=True)) == (4, 5, 7)
    assert after(*SELF_DRAW[:4], "Dots", "5 dots", wind_chicken=True, wild=True).is_last
    assert after("West", "Dragon 一条龙", game="jiaoer").is_last


def test_jiao_er_takes_four_taps():
    assert scores("South", "🤝 North", "North", game="jiaoer") == (-2, 2, -2, 2)
    assert scores("South", "Hidden bao 暗包", "East", game="jiaoer") == (3, -9, 3, 3)


@pytest.mark.parametrize("answers", ["z", "0000Z", "00000"])
def test_answers_to_no_such_question_are_refused(answers):
    with pytest.raises(Refusal, match="OLD_ENTRY"):
        SCORERS["jiaoer"].follow(Setting({}), answers)


def test_the_longest_entry_fits_in_a_buttons_id():
    assert len(str(Answer(LARGEST_ID - 1, False, 99_999, 3, 7, "z" * MOST_ANSWERS))) <= 100
