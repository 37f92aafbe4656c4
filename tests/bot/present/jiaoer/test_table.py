"""What Jiao Er's table shows: the seats, the called 2 and its fall."""

import pytest

from bot.chat.render import render_scene
from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.art.picture import WIDTH, Avatar, Box, Colour, Disc, Label, Piece, Pile
from bot.present.art.picture_layout import MatchFacts
from bot.present.art.sprites import width_of
from bot.present.i18n import in_language
from bot.present.jiaoer.card_text import faces, piece_name
from bot.present.jiaoer.pictures.pieces import side_tag
from bot.present.table.display import Display
from bot.present.text import phone
from rules.jiaoer.cards import parse_cards
from rules.jiaoer.events import Played
from tests.support.hands import CALLS, JIAOER, played
from tests.support.screens import ICONS, in_plain_mode, played_hands, rendered, tables_of, viewers, words_of

PRESENTER = GAMES["jiaoer"].presenter
MATCH = MatchFacts((-128, 128, -128, 128), has_counter=True)
CALLED = ("0 call h", "1 pass", "2 pass", "3 pass")  # seat 2 holds it
FALLEN = (*CALLED, "0 play 3s", "1 play 4d", "2 play 2h")


def view_after(*moves, seat=None):
    return JIAOER.view(played(CALLS, *moves, game=JIAOER), seat)


def sprites(picture, kind):
    return [each.sprite for each in picture.items if isinstance(each.sprite, kind)]


def has_banner(picture):
    return Colour.RED in [box.fill for box in sprites(picture, Box)]


def sides(view):
    return [tag and tag.text for tag in (side_tag(view, seat, 28) for seat in range(4))]


def test_every_card_that_has_been_played_is_on_the_table_and_no_other_but_the_readers():
    for table in (table for hand in played_hands("jiaoer")[:3] for table in hand[:-1:2]):
        for viewer in (None, table.waiting.seats[0]):
            view = JIAOER.view(table.state, viewer)
            picture = PRESENTER.table_picture(view, MATCH)
            public = [card for each in view.events if isinstance(each, Played) for card in each.cards]
            known = {*public, *(view.own.hand if view.own else ()), view.called}
            known |= {card for hand in view.face_up for card in hand or ()}
            pieces = sprites(picture, Piece)
            assert {each.name for each in pieces} == {piece_name(card) for card in known - {None}}
            assert all(each.width * 270 / WIDTH >= 16 for each in pieces)
            assert all(0 <= x <= WIDTH - width_of(sprite) for x, _, sprite in picture.items)
            backs = [size for seat, size in enumerate(view.sizes) if seat != viewer and size]
            assert sorted(len(pile.places) for pile in sprites(picture, Pile)) == sorted(backs)


def test_a_seats_plays_lie_in_front_of_it_and_the_play_to_beat_has_its_number():
    moves = (*CALLED, "0 play 3s 3h", "1 play 5h 5d", "2 pass", "3 play Td Tc", "0 play Ks Kh", "1 pass")
    picture = PRESENTER.table_picture(view_after(*moves), MATCH)
    at = {sprite.seat: x for x, _, sprite in picture.items if isinstance(sprite, Avatar)}
    cards = {sprite.name: x for x, _, sprite in picture.items if isinstance(sprite, Piece)}
    assert at[3] <= cards["card:Td"] < at[2] < at[1] <= cards["card:5h"]
    assert [disc.seat for disc in sprites(picture, Disc)] == [0]
    assert [label.text for label in sprites(picture, Label)].count("Pass") == 1
    scene = scene_of(tables_of("jiaoer", CALLS, moves)[-1], 3)
    assert "Played: 33 / KK" in words_of(rendered(in_plain_mode(scene)))


def test_a_side_is_shown_only_to_those_who_know_it():
    assert sides(view_after(*CALLED)) == sides(view_after(*CALLED, seat=0)) == ["Caller", None, None, None]
    assert sides(view_after(*CALLED, seat=1)) == ["Caller", "Defender", None, None]
    everyones = ["Caller", "Defender", "Partner", "Defender"]
    assert sides(view_after(*CALLED, seat=2)) == sides(view_after(*FALLEN)) == everyones
    hidden = ("0 call s", *CALLED[1:])
    assert sides(view_after(*hidden, seat=0))[0] == "Alone"
    for seat in (None, 1, 3):
        shown = [PRESENTER.table_picture(view_after(*each, seat=seat), MATCH) for each in (hidden, CALLED)]
        assert sprites(shown[0], Label) == sprites(shown[1], Label)


def test_a_hint_keeps_the_called_2_in_sight():
    picture = PRESENTER.hand_picture(view_after(*CALLED, seat=1), MATCH)
    assert [each.name for each in sprites(picture, Piece) if each.is_masked] == ["card:2h"]


@pytest.mark.parametrize(
    ("moves", "animation", "words"),
    [
        (FALLEN, "partner_en", "**♥2!** ③West is ①East's **partner**"),
        (("0 call s", *CALLED[1:], "0 play 2s"), "alone_en", "**♠2!** ①East is **alone** against three"),
    ],
)
def test_the_fall_is_pictured_told_and_animated_for_everyone(moves, animation, words):
    *_, before, table = tables_of("jiaoer", CALLS, moves)
    for viewer in viewers(table):
        shown = rendered(scene_of(table, viewer), icons=ICONS)
        assert has_banner(shown.screen.picture)
        assert f"{ICONS[animation]} {words}" in words_of(shown)
        assert words[2:5] in words_of(rendered(scene_of(table, viewer), pictures=False))
        assert not has_banner(rendered(scene_of(before, viewer)).screen.picture)


def test_the_fall_outlasts_any_number_of_moves_until_the_reader_plays():
    moves = (
        *FALLEN,
        "3 play BJ",
        "0 pass",
        "1 pass",
        "2 pass",
        "3 play Td Tc",
        "0 pass",
        "1 pass",
        "2 play As Ah",
    )
    everyone = ("3 pass", "0 pass", "1 pass", "2 play 4c", "3 pass", "0 play 5s", "1 play 6h")

    def shown(*moves):
        views = {seat: view_after(*moves, seat=seat) for seat in (None, 0, 1, 2, 3)}
        told = {seat for seat, view in views.items() if "partner" in str(PRESENTER.news(view, "ABCD"))}
        assert told == {
            seat for seat, view in views.items() if has_banner(PRESENTER.table_picture(view, MATCH))
        }
        return told

    assert shown(*moves) == {None, 0, 1}
    assert shown(*moves, *everyone) == set()


def test_english_pictures_and_buttons_have_no_chinese_and_its_jokers_can_be_typed():
    view = view_after(*FALLEN, seat=3)
    assert PRESENTER.keypad(view).moves[0].label == "Red Joker"
    assert (
        PRESENTER.read(view, "play", "Red Joker").args
        == PRESENTER.read(view, "play", "big joker").args
        == ("BJ",)
    )
    assert all(
        label.text.isascii() or label.text[0] == "−"
        for label in sprites(PRESENTER.table_picture(view, MATCH), Label)
    )
    with in_language("zh-TW"):
        assert PRESENTER.keypad(view).moves[0].label == "大王"


def test_a_crowded_panel_gives_up_felt_and_keeps_its_cards_their_size():
    lead = scene_of(tables_of("jiaoer", CALLS, CALLED)[-1], 0)
    usual, private = (
        render_scene(lead, ICONS, Display(has_pictures=True, reserved=each)).screen.picture
        for each in (0, phone.EPHEMERAL_PIXELS)
    )
    assert private.margin == usual.margin == 0
    assert private.height < PRESENTER.table_picture(lead.view, MATCH).height
    assert {each.name for each in sprites(private, Piece)} == {
        piece_name(card) for card in (*lead.view.mine.hand, lead.view.called)
    }


def test_a_newcomer_is_told_what_beats_the_play_and_a_regular_is_not():
    scene = scene_of(tables_of("jiaoer", CALLS, (*CALLED, "0 play 3s 4s 5s"))[-1], 1)
    assert "Straight: beat it" in rendered(scene).screen.footer
    later = scene._replace(
        table=scene.table._replace(terms=scene.terms._replace(hints=False)),
        deal=scene.deal._replace(number=2),
    )
    assert "Straight" not in rendered(later).screen.footer


def test_a_pass_that_was_made_for_the_reader_names_what_they_could_not_beat():
    def told(view, *automatic):
        return [
            each.brief if each.is_routine else each.text for each in PRESENTER.news(view, "ABCD", automatic)
        ]

    view = view_after(*FALLEN, "3 play BJ", "0 pass", "1 pass", "2 pass", "3 play Td Tc", seat=0)
    assert told(view, "pass")[-2:] == ["Auto-pass: you couldn't beat ④'s **Red Joker**", "④ leads **10 10**"]
    assert "Auto-pass" not in str(told(view))
    timed_out = view_after(*CALLED, "0 play 3s", "1 pass", seat=1)
    assert told(timed_out, "pass")[-2:] == ["① leads **3**", "② passes"]


def test_the_counter_is_labelled_in_english_and_explained_only_where_it_is_shown():
    scene = scene_of(tables_of("jiaoer", CALLS, (*CALLED, "0 play 3s"))[-1], 0)
    for counter in (True, False):
        terms = scene.terms._replace(counter=counter)
        screen = rendered(scene._replace(table=scene.table._replace(terms=terms))).screen
        assert ("have not seen" in screen.footer) == counter
        assert ("Unseen" in [each.text for each in sprites(screen.picture, Label)]) == counter


def test_a_forced_pass_names_the_cards_even_in_brief():
    view = view_after(*FALLEN, "3 play BJ", "0 pass", "1 pass", "2 pass", "3 play Td Tc", seat=0)
    assert PRESENTER.news(view, "ABCD", ["pass"])[-2].brief == "You couldn't beat **Red Joker**"


@pytest.mark.parametrize(
    ("cards", "text"),
    [("3s 3h Ts Th Td", "10 10 10 33"), ("3s 3h 3d Ks Kh", "333 KK"), ("3s Ks Kh Kd Kc", "KKKK 3")],
)
def test_the_cards_that_decide_a_play_are_written_first(cards, text):
    assert faces(parse_cards(tuple(cards.split()))) == text
