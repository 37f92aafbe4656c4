"""The coach never prefers a move whose figures look worse without a word of why."""

import re
from collections import Counter

from bot import coach
from bot.games import GAMES
from bot.present.hands.review import Mistake
from tests.support.screens import NAMES
from tools.sample_scenes import played


def reasons(game, options, number):
    """Yield what a review would say of the best move and of another, for every faulty move in a hand."""
    entry = GAMES[game]
    for table in list(played(game, options, number, NAMES, "en-US"))[:-1]:
        view = table.view(table.waiting.seats[0])
        best, *others = entry.adviser(view)
        for made in others:
            if Mistake(0, view, made, best).cost >= coach.LEAST_COST:
                yield (
                    entry.presenter.why(view, best, NAMES, over=made),
                    entry.presenter.why(view, made, NAMES),
                )


def figure(pattern, text):
    found = re.search(pattern, text)
    return float(found[1].replace("−", "-")) if found else 0


def zhuoji_drawbacks(better, made):
    """Yield each figure that is worse for the better move, with the words that must answer for it."""
    slowness = [
        (figure(r"(\d+) good draws? to be", each), -figure(r"(\d+) unseen", each)) for each in (better, made)
    ]
    if "unseen" in better and "unseen" in made and slowness[0] > slowness[1]:
        yield "slower", "makes up for a slower hand|later draws and pungs"
    if figure(r"(\d+)% risk", better) > figure(r"(\d+)% risk", made) > 0:
        yield "riskier", "makes up for .*the greater risk|size of the rivals' wins"
    if 0 < figure(r"pattern worth (\d+)", better) < figure(r"pattern worth (\d+)", made):
        yield "smaller", "makes up for .*a smaller pattern"


def jiaoer_drawbacks(better, made):
    if 0 < figure(r"wins about (\d+)% of the time(?!,)", better) < figure(r"wins about (\d+)%", made):
        yield "less likely", "points, against"
    if "leaves" in made and "/" in made and better.count("/") > made.count("/"):
        yield "more plays left", "time, against|wins however"
    if "breaks up" in better and re.search("leaves|keeps|saves", made):
        yield "breaks up", "^your side wins.*against.*worth the price: .*breaks up"


def test_zhuoji_answers_for_a_slower_hand_and_a_greater_risk():
    seen = Counter()
    for options, number in (({}, 3), ({"wild": True}, 3), ({"wild": True}, 5)):
        for better, made in reasons("zhuoji", options, number):
            for name, answer in zhuoji_drawbacks(better, made):
                assert re.search(answer, better), (better, made)
                seen[name] += 1
                seen["after passing up a win"] += "passes up" in better
    assert {"slower", "riskier", "after passing up a win"} <= set(+seen)


def test_jiao_er_gives_the_figure_that_decides():
    seen = Counter()
    for number in range(1, 24, 2):
        for better, made in reasons("jiaoer", {}, number):
            for name, answer in jiaoer_drawbacks(better, made):
                assert re.search(answer, better), (better, made)
                seen[name] += 1
            if found := re.search(r"([−\d.]+)(?:% of the time| points), against \+?([−\d.]+)", better):
                more, less = (float(each.replace("−", "-")) for each in found.groups())
                assert more > less
                assert ("every choice loses" in better) == (more < 0)
            if "takes over" in better:
                assert re.search("worth the price: .*takes over.*your partner wins too", better)
    assert set(seen) == {"less likely", "more plays left", "breaks up"}
