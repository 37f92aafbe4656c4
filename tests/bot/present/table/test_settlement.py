"""A settlement explains itself, and a match's card adds it all up."""

import re
from functools import cache

import pytest

from bot.games import GAMES
from bot.host.table.scenes import scene_of
from bot.present.art.picture import Avatar, Label, Piece
from bot.present.i18n import in_language
from bot.present.table.display import Display
from bot.present.table.screens import table_screen
from bot.present.table.seeds import seed_screen
from bot.present.text.markup import signed
from bot.present.zhuoji.pictures.pieces import MELD_TILE
from bot.present.zhuoji.vocabulary import PARTS
from rules.zhuoji.events import Happening
from rules.zhuoji.facts import final_hand
from tests.support.screens import (
    NAMES,
    in_plain_mode,
    played_hands,
    random_options,
    rendered,
    words_of,
    worked_hands,
)
from tools import sample_scenes as samples
from tools.sample_scenes import match_card, played

MANNERS = {
    Happening.SELF_DRAW: "by self-draw",
    Happening.WIN: "'s discard",
    Happening.ROBBED_KONG: "by robbing",
}


@cache
def settlements():
    """The last table of many Zhuoji hands, with the lines of its board."""
    hands = [tables for _, tables in worked_hands("zhuoji")] + played_hands("zhuoji")
    hands += [list(played("zhuoji", random_options(number), number, NAMES, "en-US")) for number in range(20)]
    ended = (hand[-1] for hand in hands if hand[-1].outcome)
    return [(table, words_of(rendered(scene_of(table, None))).splitlines()) for table in ended]


def line_of(lines, seat):
    (line,) = (line for line in lines if line.startswith(f"{'①②③④'[seat]}{NAMES[seat]} "))
    return line.replace("−", "-").replace("±", "").replace("\xa0", " ")


def amount(line, heading):
    found = re.search(heading + r" ?([+-]\d+)", line)
    return int(found[1]) if found else 0


def test_each_seats_line_splits_its_total_into_win_chickens_wilds_and_kongs():
    split_three_ways = with_wilds = 0
    for table, lines in settlements():
        for seat, total in enumerate(table.outcome.scores):
            line, figures = line_of(lines, seat), table.game.figures(table.state, table.outcome, seat)
            win, chickens, wilds, kongs = (amount(line, each) for each in ("win", "🐔", "wilds", "kongs"))
            for_wilds = tuple(each for each in table.outcome.payments if "wild" in each.kind)
            assert wilds == table.outcome._replace(payments=for_wilds).scores[seat]
            with_wilds += bool(wilds)
            assert int(re.search(r"\*\*([+-]?\d+)", line)[1]) == total
            assert (
                win
                + chickens
                + wilds
                + kongs
                + sum(amount(line, each) for each in ("void", "tiles", "ready"))
                == total
            )
            assert chickens + wilds == figures.get("chickens caught", 0) - figures.get("chickens paid", 0)
            assert not kongs or any(meld.is_kong for each in table.state.players for meld in each.hand.melds)
            assert win > 0 or seat not in table.outcome.winners or "missed-win" in "".join(lines)
            split_three_ways += all((win, chickens, kongs))
    assert min(split_three_ways, with_wilds) > 10


def test_gold_chickens_and_fines_for_chickens_are_named_beside_their_owners():
    named = set()
    for table, lines in settlements():
        for seat in range(table.capacity):
            line, payments = line_of(lines, seat), table.outcome.payments
            fines = [each for each in payments if (each.kind, each.payer) == ("unready chickens", seat)]
            caught = [each for each in payments if (each.kind, each.payee) == ("chickens", seat)]
            assert ("fined" in line) == bool(fines)
            if any("gold" in part.kind for each in fines + caught for part in each.parts):
                assert "gold" in line
            if not any("gold" in part.kind for each in payments for part in each.parts):
                assert "gold" not in line
            named.update(re.findall("fined|gold", line))
    assert len(named) == 2


def test_the_first_line_says_who_won_how_and_with_what():
    manners = set()
    for table, (first, *_) in settlements():
        view, winners = scene_of(table, None).view, table.outcome.winners
        if not winners:
            assert "Nobody won" in first
            continue
        manner = view.events[-1].what
        manners.add((manner, len(winners) > 1))
        assert MANNERS[manner] in first
        for winner in winners:
            pattern = PARTS[final_hand(table.state, winner).reading().kind]
            assert re.search(f"{NAMES[winner]}.* wins? .*: .*{pattern}", first)
        givers = [name for name in NAMES if f"{name}'s" in first]
        assert givers == ([] if manner is Happening.SELF_DRAW else [NAMES[view.events[-1].other]])
    assert len(manners) >= 4


def test_a_jiao_er_settlement_starts_with_the_winners_and_the_fate_of_the_contract():
    for case, (*_, table) in worked_hands("jiaoer"):
        first = words_of(rendered(scene_of(table, None))).splitlines()[0]
        assert [name in first for name in NAMES] == [points > 0 for points in case["expect"]["scores"]]
        is_made = case["expect"]["scores"][scene_of(table, None).view.bid.seat] > 0
        assert ("won with the bid" if is_made else "won against the bid") in first


def test_a_settlement_keeps_its_seed_behind_a_button():
    for game in GAMES:
        table = played_hands(game)[0][-1]
        for viewer in (None, 0):
            text = words_of(rendered(scene_of(table, viewer)))
            assert not re.search(f"[0-9a-f]{{20}}|{table.row.id}", text)
        page = seed_screen(scene_of(table))
        assert scene_of(table).proof.next_commitment in page.small_print
        assert f"{table.row.id}-3" in page.title


def test_a_settlement_lists_the_seats_in_its_pictures_order_and_then_the_totals_by_name():
    scene = samples.scene_of(played_hands("zhuoji")[0][-1], None, scores=(0, -7, 12, -5))
    screen = rendered(scene).screen
    avatars = sorted((y, each.seat) for _x, y, each in screen.picture.items if isinstance(each, Avatar))
    assert ["①②③④"[seat] for _y, seat in avatars] == [each[0] for each in screen.blocks[1:5]]
    totals = re.findall(r"(\w+) \*\*(\S+)\*\*", "".join(screen.blocks[5:]))
    assert totals == [("West", "+12"), ("East", "±0"), ("North", "−5"), ("South", "−7")]


def test_a_self_draw_is_named_once_and_an_english_picture_has_no_chinese():
    table = next(table for table, (first, *_) in settlements() if "self-draw" in first)
    with in_language("zh-CN"):
        screen = table_screen(
            scene_of(table), GAMES["zhuoji"].presenter, GAMES["zhuoji"].options, Display(True)
        )
    assert "".join((*screen.blocks, screen.footer, *signs_in(screen.picture))).count("自摸") == 1
    for table, _lines in settlements():
        picture = GAMES["zhuoji"].presenter.settlement_picture(table.view(None), table.outcome)
        assert not re.search("[\u4e00-\u9fff]", "".join(signs_in(picture)))
        assert all(each.width >= MELD_TILE for _x, _y, each in picture.items if isinstance(each, Piece))


def signs_in(picture):
    return [getattr(each, "text", "") + getattr(each, "badge", "") for _x, _y, each in picture.items]


def four_seat_endings(count):
    return [table for table, _ in settlements() if table.capacity == 4][:count]


def test_a_matchs_card_has_every_hands_scores_in_its_picture_and_in_plain_text():
    for count in (1, 4, 13, 33):
        endings = four_seat_endings(count)
        card = match_card(endings, 0)
        picture, plain = rendered(card).screen.picture, words_of(rendered(in_plain_mode(card)))
        labels = " ".join(sprite.text for _, _, sprite in picture.items if isinstance(sprite, Label))
        assert len(endings) == count
        for number, table in enumerate(endings, start=1):
            scores = list(map(signed, table.outcome.scores))
            row = " ".join(sign + score for sign, score in zip("①②③④", scores, strict=True))
            assert " ".join((str(number), *scores)) in labels
            assert f"**{number}** {row}" in plain
            assert f"{number} {row}" in picture.alt


def test_a_matchs_awards_go_to_those_who_earned_them():
    endings = four_seat_endings(8)
    points, deal_ins, chickens = [0] * 4, [0] * 4, [0] * 4
    for table in endings:
        last = scene_of(table, None).view.events[-1]
        for seat in range(4):
            points[seat] += table.outcome.scores[seat]
            deal_ins[seat] += last.what in MANNERS and last.other == seat
            chickens[seat] += table.game.figures(table.state, table.outcome, seat).get("chickens caught", 0)
    text = words_of(rendered(match_card(endings, None)))
    for title, counts in (("大赢家", points), ("最佳炮手", deal_ins), ("Most chickens", chickens)):
        (line,) = (line for line in text.splitlines() if title in line)
        assert [name in line for name in NAMES] == [count == max(counts) for count in counts]
        assert re.findall(r"\d+", line) == [str(max(counts))]


def test_a_match_in_which_nobody_scored_gives_no_awards():
    (drawn, *_) = (table for table, _ in settlements() if not table.outcome.payments)
    text = words_of(rendered(match_card([drawn], None)))
    assert not re.search("大赢家|最佳炮手|Most chickens", text)


def test_a_latecomer_who_outscores_everyone_is_not_a_second_winner():
    scene = match_card([played_hands("jiaoer")[0][-1]], None)
    late, first, *others = (
        seat._replace(score=score) for seat, score in zip(scene.seats, (9, 3, -5, -7), strict=True)
    )
    text = words_of(rendered(scene._replace(seats=(late._replace(joined_at_hand=2), first, *others))))
    assert re.findall(r"(?:🥇 ②|大赢家\*\*: )(\w+)", text) == ["South", "South"]


@pytest.mark.parametrize("game", GAMES)
def test_winners_are_joined_by_and_and_nobody_is_cheered_on_their_own_loss(game):
    won = [hand[-1] for hand in played_hands(game) if hand[-1].outcome.winners]
    assert won
    for table in won:
        winners = table.outcome.winners
        for viewer in (None, *range(table.capacity)):
            headline = GAMES[game].presenter.headline(scene_of(table, viewer).view, table.outcome, NAMES)
            assert ("🎉" in headline) == (viewer is None or viewer in winners)
            assert (f" and {NAMES[winners[-1]]} " in headline) == (len(winners) > 1)
