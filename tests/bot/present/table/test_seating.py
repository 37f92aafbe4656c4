"""Who is where in the picture of a table. Only which way things lie is asserted, and never how far."""

from collections import Counter

import pytest

from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.art.picture import Avatar, Disc, Label, Piece
from bot.present.art.picture_layout import MatchFacts
from bot.present.i18n import in_language
from rules.jiaoer.cards import DECK
from rules.jiaoer.events import Played
from rules.zhuoji.events import Happening, Phase
from rules.zhuoji.tiles import NAMES
from tests.support.hands import CALLS
from tests.support.screens import (
    all_hands,
    in_plain_mode,
    played_hands,
    rendered,
    tables_of,
    viewers,
    words_of,
)

# Where each seat is, counting from the reader in the order of play: 下家 is on the right.
PLACES = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (1, 0), (-1, 0)),
    4: ((0, 1), (1, 0), (0, -1), (-1, 0)),
}


def items_of(table, viewer):
    presenter = GAMES[table.row.terms.game].presenter
    return presenter.table_picture(table.game.view(table.state, viewer), MatchFacts()).items


def place_of(table, viewer, seat):
    return PLACES[table.capacity][(seat - (viewer or 0)) % table.capacity]


def tags_by_seat(items):
    """A plate's tags are drawn straight after its avatar."""
    tags, seat = {}, None
    for _, _, sprite in items:
        if isinstance(sprite, Avatar):
            tags.setdefault(seat := sprite.seat, [])
        elif isinstance(sprite, Label) and sprite.is_tag and sprite.text != "听":
            tags[seat].append(sprite.text)
    return tags


@pytest.mark.parametrize("game", GAMES)
def test_the_reader_sits_at_the_foot_with_the_next_player_on_the_right(game):
    for table, *_ in played_hands(game):
        for viewer in viewers(table):
            items = rendered(scene_of(table, viewer)).screen.picture.items
            at = {
                place_of(table, viewer, sprite.seat): (x, y)
                for x, y, sprite in items
                if isinstance(sprite, Avatar)
            }
            assert len(at) == table.capacity
            assert max(at, key=lambda place: at[place][1]) == (0, 1)
            across = [place for place in sorted(at, key=at.get) if place != (0, 1)]
            assert across == sorted(across)
            if (0, -1) in at:
                assert at[0, -1][1] == min(y for _, y in at.values())


def test_each_meld_and_offer_has_its_givers_number_beside_it_for_every_viewer():
    givers = set()
    for *_, table, _ in all_hands("zhuoji"):
        for viewer in viewers(table):
            view, items = table.game.view(table.state, viewer), items_of(table, viewer)
            gifts = [meld for side in view.sides for meld in side.melds if meld.giver is not None]
            if view.phase is Phase.CLAIM and viewer in table.waiting.seats:
                gifts.append(view.offer)
            drawn = [
                (items[at - 1].sprite.name, sprite.seat)
                for at, (_, _, sprite) in enumerate(items)
                if isinstance(sprite, Disc)
            ]
            assert sorted(drawn) == sorted((NAMES[gift.tile], gift.giver) for gift in gifts)
            givers.update(seat for _, seat in drawn)
    assert len(givers) == 4


def test_each_plate_carries_its_own_seats_marks():
    seen = set()
    for *_, table, _ in all_hands("zhuoji"):
        view, expected = scene_of(table, None).view, {}
        for seat, side in enumerate(view.sides):
            marks = ["庄"] * (seat == view.dealer) + ["报"] * bool(side.declared)
            marks += [] if side.void is None else ["缺" + "万筒条"[side.void]]
            for sign, tiles in (("冲", side.charges), ("责", side.duties)):
                marks += [sign + "8" * (NAMES[tile] == "8p") for tile in tiles]
            expected[seat] = sorted(marks)
            seen.update(marks)
        for viewer in viewers(table):
            with in_language("zh-CN"):
                tags = tags_by_seat(items_of(table, viewer))
            assert {seat: sorted(marks) for seat, marks in tags.items()} == expected
    assert seen >= {"庄", "冲", "冲8", "责", "责8", "缺万", "报"}


def test_the_picture_counts_the_wall_and_rings_the_last_discard_until_it_is_taken():
    taken = 0
    for table in (table for hand in played_hands("zhuoji")[:3] for table in hand[:-1]):
        view, sprites = scene_of(table, None).view, [each.sprite for each in items_of(table, None)]
        assert str(view.wall) in [each.text for each in sprites if isinstance(each, Label)]
        last = []
        for event in view.events:
            if event.what is Happening.DISCARD:
                last = [NAMES[event.tile]]
            elif event.what in (Happening.PUNG, Happening.DIRECT_KONG):
                last, taken = [], taken + 1
        assert [each.name for each in sprites if isinstance(each, Piece) and each.is_ringed] == last
    assert taken


def test_the_counter_counts_the_cards_in_other_hands_and_only_where_the_table_has_it():
    table = tables_of("jiaoer", CALLS, ("0 call h", "1 pass", "2 pass", "3 pass", "0 play 3s 3h"))[-1]
    scene = scene_of(table, 3)
    unseen = "Unseen: 3×2 4×4 5×4 6×4 7×4 8×4 10×2 J×2 Q×2 K×4 A×2 2×4 Black Joker×1"
    assert unseen in words_of(rendered(in_plain_mode(scene)))

    def labels(scene):
        items = rendered(scene).screen.picture.items
        return Counter(sprite.text for _, _, sprite in items if isinstance(sprite, Label))

    without = scene._replace(table=scene.table._replace(terms=scene.terms._replace(counter=False)))
    assert "Unseen" not in words_of(rendered(in_plain_mode(without)))
    assert (labels(scene) - labels(without))["4"] == 7 + 1  # seven whole ranks, and the rank of 4


def test_the_counter_agrees_with_the_hidden_hands_all_through_a_hand():
    presenter = GAMES["jiaoer"].presenter
    for table in (table for hand in all_hands("jiaoer") for table in hand[:-1:5]):
        view = scene_of(table, 0).view
        played = sum(len(event.cards) for event in view.events if isinstance(event, Played))
        face_up = sum(len(hand or ()) for hand in view.face_up[1:])
        counts = [int(each[0]) for each in presenter.counter(view).split("×")[1:]]
        assert sum(counts) == len(DECK) - len(view.mine.hand) - played - face_up
