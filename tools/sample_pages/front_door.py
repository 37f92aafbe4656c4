"""Each page of /help, for a stranger, a learner and a player of each game, and the pages beside it."""

from bot.games import GAMES
from bot.present.i18n import _, current_language
from bot.present.pages.help import HelpPage, Whereabouts, hello_screen, help_screen
from bot.present.table.practice import replacing_question
from tools.sample_pages import LONG_NAMES, Pages
from tools.sample_pages.lessons import every_page
from tools.sample_scenes import played, scene_of


def pages(has_pictures: bool) -> Pages:
    presenters = {name: entry.presenter for name, entry in GAMES.items()}
    readers = [Whereabouts(), Whereabouts(is_in_server=False, lesson=next(every_page("jiaoer")))]
    for game in GAMES:
        table = next(played(game, {}, 0, LONG_NAMES, current_language()))
        readers += (Whereabouts(scene=scene_of(table, seat), is_channel_free=False) for seat in (0, None))
    yield "hello", hello_screen()
    yield (
        "new practice",
        replacing_question("t", 1, *(_(GAMES[game].presenter.title) for game in ("zhuoji", "jiaoer"))),
    )
    yield from (("front card", help_screen(HelpPage.FRONT, where, presenters)) for where in readers)
    behind = (help_screen(page, where, presenters) for page in list(HelpPage)[1:] for where in readers)
    yield from (("pages behind it", screen) for screen in dict.fromkeys(behind))
