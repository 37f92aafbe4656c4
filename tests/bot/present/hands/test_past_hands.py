"""What a replay and a review show of a hand, and what history calls it."""

import re
from collections import Counter
from datetime import datetime

import pytest

from bot import coach
from bot.games import GAMES
from bot.present.art.picture import WIDTH, Piece
from bot.present.hands.buttons import ReplayStep, ShowHistory, TurnReview
from bot.present.hands.history import Recall
from bot.present.hands.replay import Moment, replay_screen
from bot.present.hands.review import Mistake, Review, review_screen
from bot.present.i18n import in_language
from bot.present.table.display import Display
from bot.present.zhuoji.tile_text import run, suit_sign
from rules.zhuoji.tiles import NAMES, MeldKind
from storage.models import Result
from tests.support.screens import NAMES as PEOPLE
from tests.support.screens import finished, worked_hands
from tools.sample_pages import hands as samples

PRESENTER = GAMES["zhuoji"].presenter


def views_with_melds():
    for _case, tables in worked_hands("zhuoji"):
        views = [tables[-2].game.view(tables[-2].state, seat) for seat in range(tables[-2].capacity)]
        if any(view.mine.hand.melds for view in views):
            yield views


def test_a_replays_picture_and_its_alt_text_have_every_meld():
    hands = list(views_with_melds())
    assert len(hands) > 10
    for views in hands:
        moment = Moment(0, 9, views[0]._replace(own=None), views, None, None)
        picture = replay_screen(
            finished("zhuoji", PEOPLE[: len(views)]), moment, ShowHistory(), Display(True)
        ).picture
        pieces = [each for each in picture.items if isinstance(each.sprite, Piece)]
        held = Counter(NAMES[tile] for view in views for tile in view.mine.hand.tiles)
        for meld in (meld for view in views for meld in view.mine.hand.melds):
            held[NAMES[meld.tile]] += 1 if meld.kind is MeldKind.CONCEALED_KONG else len(meld.tiles)
            assert run(meld.tiles) in picture.alt
        assert held <= Counter(each.sprite.name for each in pieces)
        assert all(each.x + each.sprite.width <= WIDTH for each in pieces)


def test_a_review_gives_the_hand_with_its_melds_and_void_suit():
    view = next(
        view for views in views_with_melds() for view in views if view.mine.legal and view.mine.hand.melds
    )
    view = view._replace(sides=tuple(side._replace(void=1) for side in view.sides))
    advice = GAMES["zhuoji"].adviser(view)[0]
    block = "".join(
        review_screen(finished("zhuoji"), Review(1, [Mistake(1, view, advice, advice)]), 0, Display()).blocks
    )
    assert f"Melds: {run(view.mine.hand.melds[0].tiles)}" in block
    assert f"void in {suit_sign(1)}" in block


def buttons(screen):
    return {button.label: button.does for group in screen.groups for button in group.buttons}


@pytest.mark.parametrize("game", GAMES)
def test_each_page_of_a_review_leads_to_the_step_of_the_replay_at_which_its_move_is_made(game):
    played, _outcome = samples.finished(game, {}, 3)
    review = max((coach.review(played, seat, ()) for seat in (0, 1)), key=lambda each: len(each.mistakes))
    assert review.mistakes
    for page, mistake in enumerate(review.mistakes):
        screen = review_screen(finished(game), review, page, Display(True))
        link = buttons(screen)["See it in the replay"]
        assert link == ReplayStep("23456789-64", int(re.search(r"Step (\d+)", "".join(screen.blocks))[1]))
        moment = played.moment(link.step)
        assert moment.last == (mistake.made.move, mistake.view)
        replay = replay_screen(finished(game), moment, link.listing, Display(True))
        assert f"Step {link.step}/" in "".join(replay.blocks)
        assert buttons(replay)["Review"] == TurnReview("23456789-64")


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_writes_the_hands_out_only_without_their_picture(game):
    moment = samples.finished(game, {}, 3)[0].moment(9)
    for has_pictures in (True, False):
        screen = replay_screen(finished(game, seat=None), moment, ShowHistory(), Display(has_pictures))
        written = [GAMES[game].presenter.hand(view) in "".join(screen.blocks) for view in moment.views]
        assert written == [not has_pictures] * 4
        assert "Review" not in buttons(screen)


@pytest.mark.parametrize(
    ("then", "zone", "english", "chinese"),
    [
        ("2027-01-15 00:05", "Asia/Shanghai", "Today 00:05", "今天 00:05"),
        ("2027-01-12 20:30", "Asia/Shanghai", "Tue 20:30", "周二 20:30"),
        ("2027-01-08 20:30", "Asia/Shanghai", "Jan 8", "1月8日"),
        ("2026-12-31 20:30", "Asia/Shanghai", "Dec 31, 2026", "2026年12月31日"),
        ("2027-01-12 15:00", "", "3 days ago", "3天前"),
        ("2027-01-15 16:00", "", "1 minute ago", "1分钟前"),
    ],
)
def test_history_says_when_as_a_person_would(then, zone, english, chinese):
    now, at = (datetime.fromisoformat(f"{each}+08:00").timestamp() for each in ("2027-01-15 16:00", then))
    assert Recall({}, now, zone).when(at) == english
    with in_language("zh-CN"):
        assert Recall({}, now, zone).when(at) == chinese


@pytest.mark.parametrize(
    ("game", "winners", "figures", "words"),
    [
        ("zhuoji", "", {}, "流局"),
        ("zhuoji", "A", {"A": ("self-draws", "won with plain")}, "A自摸"),
        ("zhuoji", "B", {"B": ("won with pungs",), "C": ("deal-ins",)}, "C点炮，B胡，大对子"),
        ("zhuoji", "AB", {}, "A、B赢"),  # from before figures were stored
        ("jiaoer", "AC", {"A": ("bid call",)}, "A、C打成叫二"),
        ("jiaoer", "ABC", {"D": ("bid bao",)}, "A、B、C打破包"),
    ],
)
def test_history_says_who_won_and_how(game, winners, figures, words):
    results = [
        Result(1, 0, name in winners, True, dict.fromkeys(figures.get(name, ()), 1)) for name in "ABCD"
    ]
    with in_language("zh-CN"):
        assert GAMES[game].presenter.recalled(results, "ABCD") == words
