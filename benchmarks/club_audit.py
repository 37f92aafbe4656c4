"""The checks on a club night. They use none of the club's code, and each is shown a mistake to find."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

ROUNDS, SEATS = 3, 4
FINAL = ROUNDS + 1

_PODIUM_LINE = re.compile(r"^(\S+) (P\d+) \*\*(\S+)\*\*$", re.MULTILINE)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Table(NamedTuple):
    id: str
    round: int
    number: int
    thread: int
    is_played_out: bool


class Entry(NamedTuple):
    """A row of the ledger."""

    table: str
    hand: int
    user: int | None
    points: int
    won: int
    ranked: int


class Night(NamedTuple):
    """What is left afterwards, in the database and on Discord."""

    names: dict[int, str]
    hands: int  # in a round
    tables: list[Table]
    seats: list[tuple[str, int]]  # the table and the user, as in the next two
    moved: set[tuple[str, int]]
    pinged: set[tuple[str, int]]
    ledger: list[Entry]
    threads: list[tuple[int, str]]
    messages: list[str]  # in the event's channel, after the bot's hello
    spreadsheet: list[dict[str, str]]
    lost_moves: int
    global_429s: int
    late_answers: int

    def at_tables(self, round_number: int) -> list[list[int]]:
        tables = (each.id for each in self.tables if each.round == round_number)
        return [sorted(user for at, user in self.seats if at == table) for table in tables]

    def seated(self, round_number: int) -> list[int]:
        return sorted(user for table in self.at_tables(round_number) for user in table)

    def entries(self, user: int, round_number: int) -> list[Entry]:
        tables = {each.id for each in self.tables if each.round == round_number}
        return [each for each in self.ledger if each.user == user and each.table in tables]

    def score(self, user: int, round_number: int) -> tuple[int, int]:
        """Return a round's points and wins, without a win that autoplay made in a ranked hand."""
        ranked = {each[:2] for each in self.ledger if each.ranked}
        own = [each for each in self.entries(user, round_number) if each.ranked or each[:2] not in ranked]
        return sum(each.points for each in own), sum(each.won for each in own)

    def merit(self, user: int) -> tuple[int, int, int]:
        """Return the points, the wins and the best round before the final, which is the stated order."""
        points, wins = zip(*(self.score(user, each) for each in range(1, FINAL)), strict=True)
        return sum(points), sum(wins), max(points)

    def places(self) -> dict[int, int]:
        finalists = self.seated(FINAL)
        order = {
            user: (user in finalists, self.score(user, FINAL)[0], self.merit(user)) for user in self.names
        }
        return {user: 1 + sum(other > own for other in order.values()) for user, own in order.items()}

    @property
    def repeats(self) -> int:
        tables = (table for each in range(1, FINAL) for table in self.at_tables(each))
        met = Counter(pair for table in tables for pair in combinations(table, 2))
        return met.total() - len(met)


def tables_for(people: int) -> int:
    return -(-people // SEATS)


def _is_seated_once(night: Night) -> bool:
    return all(night.seated(each) == sorted(night.names) for each in range(1, FINAL))


def _has_every_table(night: Night) -> bool:
    numbers = range(1, tables_for(len(night.names)) + 1)
    due = [(each, number) for each in range(1, FINAL) for number in numbers] + [(FINAL, 1)]
    played = sorted((each.round, each.number) for each in night.tables)
    return played == due and all(each.is_played_out for each in night.tables)


def _has_one_thread_each(night: Night) -> bool:
    due = (
        (each.thread, "Final" if each.round == FINAL else f"Round {each.round}, table {each.number}")
        for each in night.tables
    )
    return sorted(due) == sorted((thread, name.split(" · ")[0]) for thread, name in night.threads)


def _is_paid_once(night: Night) -> bool:
    due = {(table.id, hand + 1): SEATS for table in night.tables for hand in range(night.hands)}
    totals = (sum(each.points for each in night.ledger if each[:2] == hand) for hand in due)
    return Counter(each[:2] for each in night.ledger) == due and not any(totals)


def _has_everyone_played(night: Night) -> bool:
    """A hand can end before a seat's first turn, so moves are asked of each table and of each person."""
    counts = Counter((each.table, each.user) for each in night.ledger if each.user)
    return (
        counts == dict.fromkeys(night.seats, night.hands)
        and {table for table, _ in night.moved} == {each.id for each in night.tables}
        and {user for _, user in night.moved} == set(night.names)
    )


def _has_best_finalists(night: Night) -> bool:
    best = sorted(map(night.merit, night.names))[-SEATS:]
    return sorted(map(night.merit, night.seated(FINAL))) == best


def _is_spreadsheet_right(night: Night) -> bool:
    places, finalists = night.places(), night.seated(FINAL)

    def row(user: int) -> dict[str, str]:
        points, wins, _ = night.merit(user)
        cells = {
            "place": places[user],
            "name": night.names[user],
            "final": night.score(user, FINAL)[0] if user in finalists else "",
            "rounds missed": 0,
            "points": points,
            "wins": wins,
            "hands": ROUNDS * night.hands,
            **{f"round {each}": night.score(user, each)[0] for each in range(1, FINAL)},
        }
        return {key: str(value) for key, value in cells.items()}

    due = {name: row(user) for user, name in night.names.items()}
    return [int(each["place"]) for each in night.spreadsheet] == sorted(places.values()) and due == {
        each["name"]: {key: cell for key, cell in each.items() if key != "user"} for each in night.spreadsheet
    }


def _is_podium_right(night: Night) -> bool:
    """The last card lists the finalists in the order of their places, with their points in the final."""
    places = night.places()
    finalists = sorted(night.seated(FINAL), key=places.__getitem__)
    due = [
        (_MEDALS.get(places[user], f"#{places[user]}"), night.names[user], night.score(user, FINAL)[0])
        for user in finalists
    ]
    lines = _PODIUM_LINE.findall(night.messages[0].replace("−", "-").replace("±", ""))
    shown = [(badge, name, int(points)) for badge, name, points in lines]
    return sorted(shown) == sorted(due) and [each[0] for each in shown] == [each[0] for each in due]


def _with_worst_in_final(night: Night) -> Night:
    final = next(each.id for each in night.tables if each.round == FINAL)
    out = (final, night.seated(FINAL)[0])
    worst = min(night.names, key=night.merit)
    return night._replace(seats=[(final, worst) if each == out else each for each in night.seats])


def _with_winner_a_point_up(night: Night) -> Night:
    places = night.places()
    won = night.entries(min(places, key=places.__getitem__), FINAL)[0]
    changed = won._replace(points=won.points + 1, ranked=1)
    return night._replace(ledger=[changed if each == won else each for each in night.ledger])


def _with_table_again(night: Night) -> Night:
    return night._replace(tables=[*night.tables, night.tables[0]])


class Check(NamedTuple):
    passes: Callable[[Night], bool]
    spoil: Callable[[Night], Night]  # plants a mistake that it must find


CHECKS = {
    "everyone has one seat in each round": Check(
        _is_seated_once, lambda night: night._replace(seats=[*night.seats, night.seats[0]])
    ),
    "each table is played once": Check(_has_every_table, _with_table_again),
    "each table has one thread": Check(
        _has_one_thread_each, lambda night: night._replace(threads=[*night.threads, (0, "Final")])
    ),
    "the podium and the word of who won are all that is left in the channel": Check(
        lambda night: len(night.messages) == 2 and " is over. " in night.messages[1],
        lambda night: night._replace(messages=night.messages * 2),
    ),
    "everyone is pinged at each of their tables": Check(
        lambda night: set(night.seats) == night.pinged,
        lambda night: night._replace(pinged=night.pinged - {night.seats[0]}),
    ),
    "everyone plays each of their hands": Check(
        _has_everyone_played,
        lambda night: night._replace(ledger=[each._replace(user=None) for each in night.ledger]),
    ),
    "each hand is paid once": Check(_is_paid_once, lambda night: night._replace(ledger=night.ledger * 2)),
    "the CSV equals the ledger": Check(_is_spreadsheet_right, _with_winner_a_point_up),
    "the podium equals the ledger": Check(_is_podium_right, _with_winner_a_point_up),
    "the finalists are the best four": Check(_has_best_finalists, _with_worst_in_final),
    "no two people meet twice before the final": Check(lambda night: not night.repeats, _with_table_again),
    "no acknowledged move is lost": Check(
        lambda night: not night.lost_moves, lambda night: night._replace(lost_moves=1)
    ),
    "there is no global 429": Check(
        lambda night: not night.global_429s, lambda night: night._replace(global_429s=1)
    ),
    "every press is answered within 3 s": Check(
        lambda night: not night.late_answers, lambda night: night._replace(late_answers=1)
    ),
}


def problems(night: Night) -> Iterator[str]:
    for name, check in CHECKS.items():
        if not check.passes(night):
            yield f"not so: {name}"
        elif check.passes(check.spoil(night)):
            yield f"missed its planted mistake: {name}"
