"""The pages about finished hands: bills, replays, reviews and the list of them."""

import random
from functools import cache

from bot import coach
from bot.games import GAMES
from bot.present.hands.bill import bill_screen
from bot.present.hands.bill_items import BillItems
from bot.present.hands.buttons import ShowHistory
from bot.present.hands.finished import REASON_LENGTH, FinishedHand
from bot.present.hands.history import LISTED, Recall, history_screen
from bot.present.hands.replay import replay_screen
from bot.present.hands.review import Review, review_screen
from bot.present.table.display import Display
from bot.present.text.names import shown_names
from bot.replays import Replayed, replayed
from rules.game import Json, Outcome
from rules.record import write_record
from storage.models import Result
from storage.scores.models import PastHand, Void
from tools.sample_pages import LONG_NAMES, Pages
from tools.sample_scenes import NOW, option_sets, played

_VOID = Void(LONG_NAMES[0], "贵" * REASON_LENGTH, NOW)
_DAY = 24 * 60 * 60


def pages(has_pictures: bool) -> Pages:
    dice, display, past = random.Random(0), Display(has_pictures), []
    for game, entry in GAMES.items():
        for hand_played, outcome, review in _hands(game):
            people, last = dice.choices(LONG_NAMES, k=outcome.seats), hand_played.states[-1]
            void = dice.choice((None, None, _VOID))
            hand = FinishedHand("k7m2xq4p", 64, entry.presenter, shown_names(people, is_short=True), 0, void)
            view, options = entry.rules.view(last, None), hand_played.record.setup["options"]
            yield f"{game} bill", bill_screen(hand, view, outcome, has_pictures=has_pictures)
            items = BillItems(
                hand, outcome, entry.rulebook, options, entry.presenter.summary(view, hand.names)
            )
            for page in items.pages():
                yield f"{game} bill's items", page
            for kind in dict.fromkeys(payment.kind for payment in outcome.payments):
                yield f"{game} bill's rule", items.rule_screen(kind)
            steps = len(hand_played.record.moves)
            for step in (0, dice.randrange(steps), steps - 1, steps):
                yield f"{game} replay", replay_screen(hand, hand_played.moment(step), ShowHistory(), display)
            for at in range(max(1, len(review.mistakes))):
                yield f"{game} review", review_screen(hand, review, at, display)
            results = tuple(
                Result(seat, points, seat in outcome.winners, False, entry.rules.figures(last, outcome, seat))
                for seat, points in enumerate(outcome.scores)
            )
            past.append(
                PastHand(hand.id, game, NOW - dice.uniform(0, 9 * _DAY), tuple(people), results, void)
            )
    presenters = {game: entry.presenter for game, entry in GAMES.items()}
    for at in range(len(past) - LISTED):
        recall, listing = (
            Recall(presenters, NOW, dice.choice(("", "Asia/Shanghai"))),
            ShowHistory(2, 1, past[at].game),
        )
        yield "history", history_screen(past[at : at + LISTED + 1], listing, recall, 1, is_own=False)


def finished(game: str, options: Json, number: int) -> tuple[Replayed, Outcome]:
    """Return a hand that `sample_scenes.played` plays, as a record's reader has it."""
    *_, table = played(game, options, number, LONG_NAMES, "en-US")
    hand = table.hand and replayed(write_record(game, table.hand.setup, table.hand.moves))
    if not isinstance(hand, Replayed) or hand.outcome is None:
        raise ValueError("a sample hand did not finish")
    return hand, hand.outcome


@cache
def _hands(game: str) -> list[tuple[Replayed, Outcome, Review]]:
    """Play two hands under each set of options, with some random moves for a review to find."""
    hands = (finished(game, options, 2 * at + 1) for at, options in enumerate(option_sets(game) * 2))
    return [(hand, outcome, coach.review(hand, 0, ())) for hand, outcome in hands]
