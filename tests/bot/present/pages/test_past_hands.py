"""What a replay and a review show of a Zhuoji hand."""

from collections import Counter

from bot.games import GAMES
from bot.present.art.picture import WIDTH, Piece
from bot.present.pages.coaching import Mistake, review_screen
from bot.present.pages.history import Moment, ShowHistory, replay_screen
from bot.present.zhuoji.tile_text import run, suit_sign
from rules.zhuoji.tiles import NAMES, MeldKind
from tests.support.screens import NAMES as PEOPLE
from tests.support.screens import worked_hands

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
        picture = replay_screen("t-1", moment, PRESENTER, PEOPLE[: len(views)], None, ShowHistory()).picture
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
    block = review_screen(PRESENTER, "t-1", PEOPLE, 1, [Mistake(1, view, advice, advice)]).blocks[1]
    assert f"Melds: {run(view.mine.hand.melds[0].tiles)}" in block
    assert f"void in {suit_sign(1)}" in block
