"""Announcements reach every reader, with their animations."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from bot.chat.render import render_scene
from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.table.display import Display
from bot.present.zhuoji.tile_text import face
from rules.jiaoer.contracts import Bid
from rules.jiaoer.events import Played, Revealed
from rules.jiaoer.plays import Form
from rules.zhuoji.events import Event, Happening
from rules.zhuoji.tiles import NAMES
from tests.support.screens import ICONS, all_hands, in_plain_mode, played_hands, rendered, viewers, words_of

# Each Zhuoji announcement in words or as a sign.
SAID = {
    Happening.PUNG: "pung|碰",
    Happening.DIRECT_KONG: "kong|杠",
    Happening.CONCEALED_KONG: "concealed kong|暗杠",
    Happening.ADDED_KONG: "added kong|杠",
    Happening.HARD_DECLARATION: "硬报",
    Happening.SOFT_DECLARATION: "软报",
    Happening.CHARGING_CHICKEN: "charging chicken|冲",
    Happening.DUTY_CHICKEN: "duty chicken|责",
    Happening.WILD_CHICKEN: "wild chicken|癞",
}
ANIMATED = {
    Happening.PUNG: "pung",
    Happening.DIRECT_KONG: "kong",
    Happening.CONCEALED_KONG: "kong",
    Happening.ADDED_KONG: "kong",
    Happening.CHARGING_CHICKEN: "charging_chicken",
    Happening.DUTY_CHICKEN: "duty_chicken",
    Happening.WILD_CHICKEN: "wild_chicken",
    Happening.WIN: "win",
    Happening.ROBBED_KONG: "win",
    Happening.SELF_DRAW: "self_draw",
}
TEN = (*dict.fromkeys(ANIMATED.values()), "bomb", "bao", "yang")


def animation_of(event):
    if isinstance(event, Event):
        return ANIMATED.get(event.what)
    if isinstance(event, Bid):
        return event.verb if event.verb in ("bao", "yang") else None
    return "bomb" if isinstance(event, Played) and event.play.form is Form.BOMB else None


def pattern_of(event):
    """What must follow a seat's number for its announcement to count as told, or None for a plain move."""
    if isinstance(event, Event):
        if event.what not in SAID:
            return None
        name = "" if event.tile is None else NAMES[event.tile]
        return f"({SAID[event.what]})[* ]*" + (name and face(event.tile))
    if isinstance(event, Bid):
        return "bids|[Cc]all|Bao|Yang|Wudi|Dragon"
    if isinstance(event, Revealed):
        return r"is (\S+ ?\d?'s )?\W*(partner|alone)"
    return r"bombs|(\w+).?\2.?\2|Joker" if animation_of(event) else None


def unseen_by_each_reader(hand):
    """Each table at which a seat next looks at its panel, with the others' events since it last had to.

    A forced pass is made for the player, who need not be looking.
    """
    looked = defaultdict(int)
    for table in hand:
        events = scene_of(table, None).view.events
        for seat in range(table.capacity) if table.outcome else table.waiting.seats:
            if [move.verb for move in table.game.legal_moves(table.state, seat)] != ["pass"]:
                yield table, seat, [event for event in events[looked[seat] :] if event.seat != seat]
                looked[seat] = len(events)


@pytest.mark.parametrize("game", GAMES)
def test_every_announcement_since_a_readers_last_decision_is_on_their_next_panel(game):
    told, hands = 0, all_hands(game)[::2]
    for table, seat, events in (each for hand in hands for each in unseen_by_each_reader(hand)):
        if not (events := list(filter(pattern_of, events))):
            continue
        scene = scene_of(table, seat)
        text = words_of(rendered(in_plain_mode(scene) if told % 3 == 0 else scene))
        for event in events:
            assert re.search(f"{'①②③④'[event.seat]}[^①②③④·\n]*({pattern_of(event)})", text), (event, text)
        told += 1
    assert told > 50


@cache
def moments():
    """By animation, the tables just after its event. Those that end a hand come first."""
    found = defaultdict(list)
    for before, after in (pair for game in GAMES for hand in all_hands(game) for pair in pairwise(hand)):
        for event in scene_of(after, None).view.events[len(scene_of(before, None).view.events) :]:
            found[animation_of(event)].append(after)
    return {name: sorted(found[name], key=lambda table: not table.outcome) for name in TEN}


@pytest.mark.parametrize("name", TEN)
def test_an_event_is_animated_on_the_board_and_every_panel_but_not_in_plain_mode(name):
    tables = moments()[name]
    assert tables
    for table in (*tables[:2], tables[-1]):
        for viewer in viewers(table):
            text = words_of(rendered(scene_of(table, viewer), icons=ICONS))
            assert ICONS[f"{name}_en"] in text, (viewer, text)
        assert "<:" not in words_of(rendered(in_plain_mode(scene_of(table, 0)), icons=ICONS))


def test_a_bomb_that_ends_the_hand_is_animated_on_a_board_with_no_room_to_spare():
    scene = scene_of(moments()["bomb"][0], None)
    assert scene.outcome
    screen = render_scene(scene, ICONS, Display(has_pictures=True, reserved=300)).screen
    assert ICONS["bomb_en"] in screen.animations + "".join(screen.blocks)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_animated_that_has_not_happened(game):
    for hand in all_hands(game)[:10]:
        for table in (hand[0], hand[len(hand) // 2], hand[-1]):
            text = words_of(rendered(scene_of(table, 1), icons=ICONS))
            happened = set(map(animation_of, scene_of(table, None).view.events))
            assert {name for name in TEN if ICONS[f"{name}_en"] in text} <= happened


@pytest.mark.parametrize("game", GAMES)
def test_announcements_stay_through_automatic_moves_until_the_person_decides(game):
    def announcements(table, seat, automatic):
        scene = scene_of(replace(table, hand=replace(table.hand, automatic=frozenset(automatic))), seat)
        news = GAMES[game].presenter.news(scene.view, "ABCD", scene.own.made_for_them)
        return [each.text for each in news if not each.is_routine and "Auto-pass" not in each.text]

    kept = 0
    for *_, table, _settled in played_hands(game):
        moves = table.hand.moves
        for seat in range(table.capacity):
            own = [at for at, move in enumerate(moves) if move.startswith(f"{seat} ")]
            decided, unseen = announcements(table, seat, ()), announcements(table, seat, own)
            assert unseen[len(unseen) - len(decided) :] == decided == announcements(table, seat, own[:-1])
            kept += len(unseen) > len(decided)
    assert kept > 4
