from pathlib import Path

import pytest

from bot.games import GAMES
from bot.present.art.picture import Piece
from bot.present.i18n import LANGUAGES, _, in_language
from bot.present.jiaoer.vocabulary import FORMS
from bot.present.parsing.matching import in_every_language
from bot.present.text import phone
from tools.sample_scenes import MANY_CUSTOMS


def found(typed, language="en", game="zhuoji", **chosen):
    with in_language(language):
        answer = GAMES[game].rulebook.look_up(typed, chosen)
    return answer and answer.screen


@pytest.mark.parametrize("typed", ["七对", "七對", "seven pairs", " Seven-Pairs？", "seven pairs 七对"])
def test_a_term_finds_its_rule_first_in_the_readers_language(typed):
    assert found(typed, pattern_values="low").blocks[0].startswith("Seven pairs 七对, with no melds, is 7;")
    assert "七對" in found(typed, "zh-TW").blocks[0]


def test_a_rule_that_is_not_in_play_is_found_and_marked():
    assert found("乌骨鸡").blocks[0].startswith("**Not in play here** · With black chickens (乌骨鸡)")
    assert found("乌骨鸡", black_chicken=True).blocks[0].startswith("With black chickens (乌骨鸡)")


@pytest.mark.parametrize("typed", ["chess", "omb", "？", "七对 chess", "{tiles} ("])
def test_what_no_rule_has_finds_nothing(typed):
    assert found(typed, game="jiaoer") is None


@pytest.mark.parametrize("game", GAMES)
def test_every_name_on_a_bill_or_a_panel_finds_something(game):
    presenter = GAMES[game].presenter
    names = [*presenter.item_names.values(), *presenter.rooms.values()]
    names += FORMS.values() if game == "jiaoer" else ()
    names += (words.name for words in presenter.options.values())
    spellings = {
        each.format(tiles="") for name in names for each in in_every_language(lambda name=name: _(name))
    }
    assert [each for each in spellings if each and not found(each, game=game)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "typed"), [("zhuoji", ""), ("zhuoji", "鸡"), ("jiaoer", "2")])
def test_every_suggestion_leads_to_what_it_shows(game, typed, language):
    rulebook = GAMES[game].rulebook
    with in_language(language):
        for offered in rulebook.suggest(typed, {})[0]:
            screen = rulebook.look_up(offered, {}).screen
            assert len(offered) <= 100
            assert offered[:6] in " ".join((screen.title, *screen.blocks)).replace("*", "").replace(
                "\n>", " ·"
            )


def test_names_and_questions_find_their_rules():
    missed = []
    for line in (
        (Path(__file__).parents[3] / "cases" / "rule_questions.txt").read_text("utf-8").splitlines()[2:]
    ):
        game, typed, place, words = line.split(" | ")
        blocks = screen.blocks if (screen := found(typed, game=game)) else ()
        if words not in " ".join(blocks[:1] if place == "first" else blocks).replace("**", ""):
            missed.append(typed)
    assert missed == []


@pytest.mark.parametrize(
    ("typed", "chosen", "first"),
    [
        ("通行证", {"permit": False}, "**No permits"),
        ("庄分", {"win_bonus": "three"}, "**Three 通三"),
        ("冲锋鸡怎么算", {"charge": 2}, "**Double charge"),
        ("抢杠加几分", {}, "Add 1 for a robbed kong"),
    ],
)
def test_what_holds_at_this_table_comes_first(typed, chosen, first):
    assert found(typed, **chosen).blocks[0].startswith(first)


def test_a_name_with_two_meanings_shows_both():
    assert [each[:12] for each in found("过水").blocks] == ["**Pung 碰:** ", "**Missed win"]


@pytest.mark.parametrize("typed", ["贴鸡", "thirteen orphans", "的", "what is it?"])
def test_one_common_character_or_a_question_about_nothing_finds_nothing(typed):
    assert found(typed) is None


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize(("game", "chosen"), [("zhuoji", {}), ("zhuoji", MANY_CUSTOMS), ("jiaoer", {})])
def test_pages_fit_a_phone_and_lose_no_rule(game, chosen, language):
    book = GAMES[game].rulebook
    with in_language(language):
        assert len(book.pages("basics", chosen)) == 1
        for key, topic in book.topics.items():
            pages = book.pages(key, chosen)
            text = "\n".join(block for page in pages for block in page.blocks)
            assert [rule for rule in book.paragraphs(topic, chosen) if text.count(rule) != 1] == []
            assert max(map(phone.height_of, pages)) <= phone.PANEL_HEIGHT, key
            assert book.look_up(f"{key} 99", chosen).screen == pages[-1]


@pytest.mark.parametrize(("chosen", "count"), [({}, 27), ({"players": 2, "suits": 2}, 18)])
def test_the_basics_chart_the_tiles_that_this_table_uses(chosen, count):
    items = found("basics", **chosen).picture.items
    assert len({each.sprite.name for each in items if isinstance(each.sprite, Piece)}) == count
