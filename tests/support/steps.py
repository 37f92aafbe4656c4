"""Tables as plain values, for the pure steps. User 1 hosts, and user n has seat n - 1."""

import pytest

from bot.host.table.steps import hostless, match, moderation, seating
from bot.moderation import Actor
from rules.errors import Refusal
from storage.models import Level, Origin, OriginKind, Person, Place, Terms
from tests.support.hands import JIAOER, seed

NOW = 1_800_000_000
DEALING = match.Dealing(lambda: seed(2), NOW)


def person(user):
    return Person(user, f"P{user}", "en")


def lobby(people=4, hands=4, game=JIAOER):
    table = seating.opened(game, Place(1, 1, "en"), Terms(game.name, {}, hands, "normal"), person(1), seed(1))
    for user in range(2, people + 1):
        table = seating.join(table, person(user))
    return table


def hostless_lobby(*users, kind=OriginKind.QUEUE):
    return hostless.opened(lobby(1), Origin(kind, "1"), list(map(person, users)), Level.NORMAL, {})


def dealt(people=4, level=Level.NORMAL, **terms):
    return match.deal(seating.with_computers(lobby(people, **terms), level), DEALING)


def computer(table, seat):
    return match.autoplay(table, seat), match.Mover.MACHINE


def moved(table, mover=match.Mover.MACHINE, now=NOW):
    seat = table.waiting.seats[0]
    return match.move(table, table.prompt(seat), match.autoplay(table, seat), mover, now)


def finished(table, mover=match.Mover.MACHINE):
    while not table.outcome:
        table = moved(table, mover)
    return table


def with_presence(table, presence, *users):
    for user in users:
        table = table.with_seat(user - 1, table.row.seats[user - 1].with_presence(presence))
    return table


def moderated(table, user, action, target=None, now=NOW, *, is_moderator=False):
    """What a request comes to, and the table after it."""
    request = moderation.Request(Actor(user, is_moderator), action, target)
    result = moderation.consequence(table, request, now)
    return result, moderation.apply(table, request, result, computer, now)


def refusal(step, *arguments, **named):
    """The reason and the facts with which a step is refused."""
    with pytest.raises(Refusal) as raised:
        step(*arguments, **named)
    return raised.value.reason, raised.value.facts
