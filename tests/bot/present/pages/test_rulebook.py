import pytest

from bot.games import GAMES
from bot.present.i18n import LANGUAGES, _, in_language
from bot.present.jiaoer.vocabulary import FORMS
from bot.present.parsing.matching import in_every_language


def found(typed, language="en", game="zhuoji", **chosen):
    with in_language(language):
        return GAMES[game].rulebook.look_up(typed, chosen)


@pytest.mark.parametrize("typed", ["七对", "七對", "seven pairs", " Seven-Pairs？", "seven pairs 七对"])
def test_a_term_finds_its_rule_first_in_the_readers_language(typed):
    assert found(typed, pattern_values="low").blocks[0].startswith("Seven pairs 七对, with no melds, is 7;")
    assert "七對" in found(typed, "zh-TW").blocks[0]


def test_a_rule_that_is_not_in_play_is_found_and_marked():
    assert found("乌骨鸡").blocks[0].startswith("**Not in play here** · With 乌骨鸡")
    assert found("乌骨鸡", black_chicken=True).blocks[0].startswith("With 乌骨鸡")


@pytest.mark.parametrize("typed", ["chess", "air", "？", "七对 chess", "{tiles} ("])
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
        for offered in rulebook.suggest(typed, {}):
            screen = rulebook.look_up(offered, {})
            assert len(offered) <= 100
            assert offered[:6] in " ".join((screen.title, *screen.blocks)).replace("*", "").replace(
                "\n>", " ·"
            )
