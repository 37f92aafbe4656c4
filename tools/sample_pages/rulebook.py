"""Every page of both rulebooks, and the fullest answers, at a plain table and at one with many customs."""

from bot.games import GAMES
from tools.sample_pages import Pages
from tools.sample_scenes import MANY_CUSTOMS

_ASKED = ("算分", "幺鸡", "win on a discard", "星期鸡", "wild", "kong", "bao", "2", "permit", "own_walls")


def pages(has_pictures: bool) -> Pages:
    for game, entry in GAMES.items():
        book = entry.rulebook
        for chosen in ({}, MANY_CUSTOMS) if game == "zhuoji" else ({},):
            for key, topic in book.topics.items():
                name = f"{game}, the basics" if topic.is_summary else "a topic's page"
                for page in book.pages(key, chosen):
                    yield (
                        name,
                        page
                        if has_pictures or not page.picture
                        else page._replace(picture=None, status=page.picture.alt),
                    )
            answers = (book.look_up(typed, chosen) for typed in _ASKED)
            yield from (("rules found", each.screen) for each in answers if each and each.is_search)
