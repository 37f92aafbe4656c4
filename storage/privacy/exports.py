"""Exports a server's scores as CSV, and all that is stored about a person as JSON."""

import csv
import io
import json
import sqlite3
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from storage.chat import pings
from storage.club.models import EventStanding
from storage.daily.days import TABLE_OF_DEAL
from storage.database import Database
from storage.privacy.readers import SEES_EVENING, SEES_HAND, Reader
from storage.scores.periods import zone_of

_LEDGER = (
    "hand",
    "time",
    "game",
    "season",
    "entry",
    "seat",
    "user",
    "name",
    "points",
    "won",
    "ranked",
    "voided by",
    "reason",
)
_STANDINGS = ("game", "period", "rank", "user", "name", "points", "hands", "wins", "rating now")
_EVENINGS = ("evening", "date", "season", "user", "name", "points", "entered by", "confirmed by", "undone by")

_PRIVATE = "private"  # marks a sum of what the reader may not see
_HAND = "table_id || '-' || number AS hand"
_OWN_SERVERS = "guild_id IN (SELECT guild_id FROM members WHERE user_id = :user) AND user_id = :user"
_PERSONAL = {
    "names": "SELECT guild_id, name, locale FROM members WHERE user_id = :user",
    "settings": "SELECT chosen FROM preferences WHERE user_id = :user",
    "lessons": "SELECT game, lesson, step, finished FROM bookmarks WHERE user_id = :user",
    "decision_times": "SELECT times FROM decision_times WHERE user_id = :user",
    "saved_rules": "SELECT name, game, options FROM named_rules WHERE user_id = :user",
    "tables": "SELECT id, guild_id, channel_id, game, status, closed_at, closed_for,"
    " host_id = :user AS is_host"
    " FROM tables WHERE host_id = :user OR id IN (SELECT table_id FROM seats WHERE user_id = :user)",
    "seats": "SELECT table_id, seat, presence, shortcuts, joined_at_hand, held_since, stopped, bank, acted,"
    " helped FROM seats WHERE user_id = :user",
    "votes": "SELECT table_id, motion, target, vote FROM votes WHERE user_id = :user",
    "latecomers": "SELECT table_id, position, is_turned_away FROM latecomers WHERE user_id = :user",
    "invitations": "SELECT table_id, was_host FROM invitations WHERE user_id = :user",
    "invitations_sent": "SELECT table_id, batch FROM invitations WHERE asked_by = :user",
    "entrants_added_or_moved": "SELECT event_id FROM entrants WHERE asked_by = :user",
    "mentions": "SELECT topic, is_invitation, at, sender = :sender AS is_by_you FROM pings"
    " WHERE user_id = :user OR sender = :sender",
    "barred": "SELECT table_id FROM barred WHERE user_id = :user",
    "results": f"SELECT {_HAND}, guild_id, game, at, seat, points, won, ranked, sign < 0 AS is_void, figures"
    " FROM ledger JOIN hands ON hands.id = hand_id WHERE user_id = :user ORDER BY ledger.id",
    "standings": "SELECT guild_id, game, period, room, points, hands, wins FROM standings"
    f" WHERE {_OWN_SERVERS}",
    "figures": f"SELECT guild_id, game, name, count FROM figures WHERE {_OWN_SERVERS}",
    "ratings": f"SELECT guild_id, game, rating, matches FROM ratings WHERE {_OWN_SERVERS}",
    "placings": "SELECT (SELECT table_id FROM matches WHERE id = match_id) AS table_id, guild_id, game,"
    f" place, mu AS rating, sigma FROM placings WHERE {_OWN_SERVERS} ORDER BY match_id",
    "voids": f"SELECT {_HAND}, voided_at, reason, user_id = :user AS is_by_you FROM voids"
    " JOIN hands ON hands.id = hand_id"
    " WHERE user_id = :user OR hand_id IN (SELECT hand_id FROM ledger WHERE user_id = :user)",
    "queues": "SELECT guild_id, channel_id, game, options, expires_at, would_fill, is_on_call FROM queued"
    " WHERE user_id = :user",
    "events": "SELECT event_id, guild_id, name, checked_in, is_dropped, place FROM entrants"
    " JOIN events ON id = event_id WHERE user_id = :user",
    "event_tables": "SELECT event_id, round, number FROM draws WHERE user_id = :user",
    "events_organised": "SELECT id, guild_id, name, starts_at FROM events WHERE organiser_id = :user",
    "planned_tables": "SELECT id, guild_id, channel_id, game, starts_at, number AS place_in_line,"
    " was_reserve, was_moved, was_reminded, proposer_id = :user AS is_proposed_by_you,"
    " changed_by = :user AS is_changed_by_you"
    " FROM planned_tables LEFT JOIN attendees ON plan_id = id AND user_id = :user"
    " WHERE :user IN (user_id, proposer_id, changed_by)",
    "evenings": "SELECT id AS evening_id, guild_id, played_at, entered_at, season, points,"
    " confirmed_by NOT NULL AS is_confirmed, undone_by NOT NULL AS is_undone,"
    " entered_by = :user AS is_entered_by_you, confirmed_by IS :user AS is_confirmed_by_you,"
    " undone_by IS :user AS is_undone_by_you"
    " FROM evenings LEFT JOIN evening_totals ON evening_id = id AND user_id = :user"
    " WHERE :user IN (user_id, entered_by, confirmed_by, undone_by) ORDER BY played_at",
    "scorepads": "SELECT id AS pad_id, guild_id, channel_id, game, options, changed_at, seat,"
    " opened_by = :user AS is_opened_by_you, undone_by IS :user AS is_last_undone_by_you"
    " FROM scorepads LEFT JOIN scorepad_players ON pad_id = id AND user_id = :user"
    " WHERE :user IN (user_id, opened_by, undone_by)",
    "scorepad_hands": "SELECT hand.pad_id, number, entered_at, facts,"
    " entered_by = :user AS is_entered_by_you,"
    " json_extract(points, '$[' || seat || ']') AS points FROM scorepad_hands hand"
    " LEFT JOIN scorepad_players own ON own.pad_id = hand.pad_id AND user_id = :user"
    " WHERE :user IN (user_id, entered_by) ORDER BY hand.pad_id, number",
    "daily_deals": "SELECT guild_id, game, date, is_shared,"
    " (SELECT group_concat(tables.id, ' ') FROM daily_deals"
    f"  JOIN tables ON {TABLE_OF_DEAL} WHERE daily_deals.day_id = daily_days.id) AS tables"
    " FROM daily_attempts JOIN daily_days ON daily_days.id = day_id WHERE user_id = :user ORDER BY date",
    "guest_requests": "SELECT guild_id, channel_id, asked_at, asked_by = :user AS is_by_you,"
    " iif(user_id = :user, guest_name, NULL) AS said_to_be_you FROM guest_offers"
    " WHERE :user IN (user_id, asked_by)",
    # The players who are being chosen for an evening or a scorepad are other people.
    "drafts": "SELECT guild_id, kind, iif(kind IN ('Party', 'Sheet'), NULL, body) AS body, saved_at"
    " FROM drafts WHERE user_id = :user",
    "dm": "SELECT channel_id FROM direct_channels WHERE user_id = :user",
    "messages": "SELECT kind, subject, role, channel_id, message_id, posted_at FROM messages"
    " WHERE user_id = :user",
}


async def spreadsheets(database: Database, reader: Reader, most_bytes: int) -> dict[str, bytes]:
    """Return a server's standings, its ledger and any evenings as CSV files, by file name.

    Hands and evenings that the reader may not see are summed for each person, so that the totals still agree.
    A long file is split into parts. Each part ends with the row that takes it past `most_bytes`.
    """

    def query(connection: sqlite3.Connection) -> dict[str, bytes]:
        files, sheets = {}, [("standings", _STANDINGS, _standings), ("ledger", _LEDGER, _ledger)]
        if any(_evenings(connection, reader)):
            sheets.append(("evenings", _EVENINGS, _evenings))
        for name, heading, rows in sheets:
            for number, part in enumerate(_parts(heading, rows(connection, reader), most_bytes), 1):
                files[f"{name}.csv" if number == 1 else f"{name}-{number}.csv"] = part
        return files

    return await database.report(query, is_slow=True)


def event_spreadsheet(lines: Sequence[EventStanding], *, with_ids: bool) -> bytes:
    """Return an event's standings as a CSV file. Without ids, it holds only what the standings show."""
    rounds = (f"round {number + 1}" for number in range(len(lines[0].by_round) if lines else 0))
    heading = ("place", "user", "name", "final", "rounds missed", "points", "wins", "hands", *rounds)
    rows = (
        (
            "dropped" if line.is_dropped else line.place,
            _user(line.person.id) if with_ids else "",
            as_text(line.person.name),
            *(line.final, line.missed, line.points, line.wins, line.hands, *line.by_round),
        )
        for line in lines
    )
    return next(_parts(heading, rows, sys.maxsize))


async def personal(database: Database, user_id: int) -> bytes:
    """Return what is stored about a person as JSON. It holds no one else's id or name."""

    def query(connection: sqlite3.Connection) -> bytes:
        data: dict[str, object] = {"user_id": str(user_id)}
        for name, sql in _PERSONAL.items():
            rows = map(dict, connection.execute(sql, {"user": user_id, "sender": pings.fingerprint(user_id)}))
            data[name] = [{key: _as_json(key, value) for key, value in row.items()} for row in rows]
        return json.dumps(data, ensure_ascii=False, indent=1).encode()

    return await database.report(query, is_slow=True)


def as_text(text: str | None) -> str:
    """Escape text for a CSV cell, so that a spreadsheet does not read it as a formula or a number."""
    text = "".join(" " if unicodedata.category(char) == "Cc" else char for char in text or "")
    # Where the list separator is a semicolon, Excel starts a cell after one, quoted or not.
    return ";".join(f"'{part}" if _is_formula_or_number(part) else part for part in text.split(";"))


def _is_formula_or_number(text: str) -> bool:
    """Return whether a spreadsheet would read the text as a formula or a number."""
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(tuple("=+-@0123456789"))


def _as_json(key: str, value: Any) -> object:
    if key in ("chosen", "figures", "options"):
        return json.loads(value or "{}")
    return str(value) if key.endswith("_id") else value  # many readers round a number as long as an id


def _user(user_id: int | None) -> str:
    """Format a user id as text, since Excel keeps only 15 digits of a number."""
    return "computer" if user_id is None else "deleted" if user_id < 0 else f"id{user_id}"


def _ledger(connection: sqlite3.Connection, reader: Reader) -> Iterator[Sequence[object]]:
    zone = zone_of(connection, reader.guild_id or 0)
    for row in connection.execute(
        f"SELECT {_HAND}, coalesce(voided_at, at), game, season, sign, seat,"
        " ledger.user_id, members.name, points, won, ranked, voider.name, reason"
        " FROM ledger JOIN hands ON hands.id = ledger.hand_id LEFT JOIN members USING (guild_id, user_id)"
        " LEFT JOIN voids ON voids.hand_id = hands.id AND sign < 0"
        " LEFT JOIN members voider ON voider.guild_id = ledger.guild_id AND voider.user_id = voids.user_id"
        f" WHERE ledger.guild_id = :guild AND {SEES_HAND} ORDER BY at, ledger.id",
        reader.parameters,
    ):
        hand, at, game, season, sign, seat, user_id, name, points, won, ranked, voided_by, reason = row
        yield (
            hand,
            f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M:%S}",
            game,
            season,
            "result" if sign > 0 else "void",
            seat + 1,
            _user(user_id),
            as_text(name),
            points,
            won,
            ranked,
            as_text(voided_by),
            as_text(reason),
        )
    for game, season, user_id, name, points, won, ranked in connection.execute(
        "SELECT game, season, user_id, name, sum(points), sum(won), ranked"
        " FROM ledger JOIN hands ON hands.id = ledger.hand_id LEFT JOIN members USING (guild_id, user_id)"
        f" WHERE ledger.guild_id = :guild AND NOT {SEES_HAND} GROUP BY game, season, user_id, ranked",
        reader.parameters,
    ):
        yield "", "", game, season, _PRIVATE, "", _user(user_id), as_text(name), points, won, ranked, "", ""


def _standings(connection: sqlite3.Connection, reader: Reader) -> Iterator[Sequence[object]]:
    for game, period, rank, user_id, name, points, hands, wins, rating in connection.execute(
        "SELECT game, period, rank() OVER (PARTITION BY game, period ORDER BY points DESC) AS position,"
        " user_id, name, points, hands, wins, rating"
        " FROM standings JOIN members USING (guild_id, user_id)"
        " LEFT JOIN ratings USING (guild_id, game, user_id)"
        " WHERE guild_id = ? AND room = '' ORDER BY game, period, position, user_id",
        (reader.guild_id,),
    ):
        yield game, period, rank, _user(user_id), as_text(name), points, hands, wins, rating


def _evenings(connection: sqlite3.Connection, reader: Reader) -> Iterator[Sequence[object]]:
    zone = zone_of(connection, reader.guild_id or 0)
    name_of = "(SELECT name FROM members WHERE guild_id = :guild AND user_id = {})".format
    for number, at, season, user_id, name, points, *people in connection.execute(
        "SELECT dense_rank() OVER (ORDER BY played_at, id) AS number, played_at, season, user_id,"
        f" coalesce({name_of('own.user_id')}, guest_name), points,"
        f" {name_of('entered_by')}, {name_of('confirmed_by')}, {name_of('undone_by')}"
        " FROM evenings JOIN evening_totals own ON evening_id = id"
        f" WHERE guild_id = :guild AND confirmed_by AND {SEES_EVENING} ORDER BY number, points DESC",
        reader.parameters,
    ):
        day, user = datetime.fromtimestamp(at, zone).date(), _user(user_id) if user_id else "guest"
        # Someone deleted has an empty name, which under "undone by" would say that the evening stands.
        acted = (as_text("deleted" if each == "" else each) for each in people)
        yield number, day, season, user, as_text(name), points, *acted
    for season, user_id, name, points in connection.execute(
        f"SELECT season, user_id, coalesce({name_of('own.user_id')}, guest_name), sum(points)"
        " FROM evenings JOIN evening_totals own ON evening_id = id"
        f" WHERE guild_id = :guild AND confirmed_by AND undone_by IS NULL AND NOT {SEES_EVENING}"
        " GROUP BY season, user_id, guest_key",
        reader.parameters,
    ):
        yield _PRIVATE, "", season, _user(user_id) if user_id else "guest", as_text(name), points, "", "", ""


def _parts(heading: Sequence[str], rows: Iterable[Sequence[object]], most_bytes: int) -> Iterator[bytes]:
    remaining, is_first = iter(rows), True
    while (first := next(remaining, None)) or is_first:
        buffer, is_first = io.BytesIO(), False
        # Without the byte-order mark, Excel takes the file to be in the system's code page.
        text = io.TextIOWrapper(buffer, "utf-8-sig", newline="", write_through=True)
        writer = csv.writer(text)
        writer.writerows(filter(None, (heading, first)))
        while buffer.tell() < most_bytes and (row := next(remaining, None)):
            writer.writerow(row)
        yield buffer.getvalue()
