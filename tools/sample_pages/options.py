"""Every page of a table's options."""

from bot.games import GAMES
from bot.present.pages.table_options import TableOptions
from storage.models import Terms
from tools.sample_pages import Pages
from tools.sample_scenes import option_sets


def pages(has_pictures: bool) -> Pages:
    for game, entry in GAMES.items():
        book = TableOptions(entry.options, entry.presenter)
        for options in option_sets(game):
            for key in book.names():
                yield game, book.page("t", Terms(game, options, 64, "relaxed"), key, is_editable=True)
