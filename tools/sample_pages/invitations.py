"""A lobby that has invited all whom it may, a queue of people on call, and the settings."""

from itertools import cycle

from bot.games import GAMES, game_words
from bot.host.table.scenes import scene_of
from bot.host.table.steps import invitations, match, seating
from bot.moderation import Actor
from bot.policy import MOST_INVITED
from bot.present.club.queue import queue_card
from bot.present.i18n import current_language
from bot.present.pages.settings import settings_screen
from bot.present.screen import Screen
from bot.present.table.lobby import lobby
from storage.club.models import Queue, Waiter
from storage.models import Person, Place, Preferences, Terms
from tools.sample_pages import LONG_NAMES, Pages
from tools.sample_scenes import NOW, option_sets


def pages(has_pictures: bool) -> Pages:
    for page in (False, True):
        yield (
            "settings",
            settings_screen(
                Preferences(plain=True, confirm=True, timezone="America/Los_Angeles"), is_about_mentions=page
            ),
        )
    place = Place(1, 1, current_language())
    # One short of the most, so that the picker is still there.
    host, *guests = map(Person, range(1, MOST_INVITED + 1), cycle(LONG_NAMES), cycle([place.locale]))
    for game, entry in GAMES.items():
        for options in option_sets(game):
            words = game_words(game, options)
            table = seating.opened(
                entry.rules, place, Terms(game, options, 64, "relaxed", True), host, bytes(32)
            )
            table = invitations.invite(table, Actor(host.id, False), guests)
            for guest in guests[:3]:
                table = invitations.decline(table, guest.id, match.Dealing(bytes, NOW))
            yield "lobby", lobby(scene_of(table), entry.presenter, words.rules)
            waiting = tuple(Waiter(each, NOW, True, True) for each in guests[: table.capacity - 1])
            card = queue_card(Queue("q", place, game, options, table.capacity, waiting), words, "")
            if card and isinstance(card.shows, Screen):
                yield "queue", card.shows
