"""Every column that identifies a person must be covered by `/mydata delete` and `/mydata export`.

When a migration adds a column, list it in `PERSONAL` or in `OTHER`. Every column has to be listed, since a
name such as `invited_by` or `nickname` would slip past any pattern. If it is personal, make `filled` put the
person into it, and extend id_columns.py, erasure.py and exports.py in storage/privacy.
"""

import json

import pytest

from storage.chat import drafts, messages, pings
from storage.chat.models import Ping
from storage.club import events, queues
from storage.club.models import Entrant, Event, Programme, Queue, Waiter
from storage.models import HouseRules, Owner, Place, Preferences, Terms
from storage.planned import plans
from storage.planned.models import Attendee, PlannedTable
from storage.privacy import erasure, exports
from storage.scores import ledger, ratings
from storage.settings import bookmarks, named_rules, preferences
from storage.settings.models import Bookmark
from tests.support.scores import GUILD, person, played

USER = 987654321987654321
NAME = person(USER).name
DM_CHANNEL = 876543219876543219
REASON = "their connection dropped"
RULES_NAME = "at grandma's"

# Each column that can identify a person, with the value that identifies `USER` in it.
PERSONAL = {
    "attendees.user_id": USER,
    "barred.user_id": USER,
    "bookmarks.user_id": USER,
    "votes.user_id": USER,
    "daily_attempts.user_id": USER,
    "decision_times.user_id": USER,
    "direct_channels.user_id": USER,
    "direct_channels.channel_id": DM_CHANNEL,
    "drafts.user_id": USER,
    "drafts.body": REASON,
    "draws.user_id": USER,
    "entrants.user_id": USER,
    "entrants.asked_by": USER,
    "events.organiser_id": USER,
    "evening_totals.user_id": USER,
    "evenings.confirmed_by": USER,
    "evenings.entered_by": USER,
    "evenings.undone_by": USER,
    "figures.user_id": USER,
    "guest_offers.asked_by": USER,
    "guest_offers.user_id": USER,
    "invitations.user_id": USER,
    "invitations.asked_by": USER,
    "latecomers.user_id": USER,
    "ledger.user_id": USER,
    "members.user_id": USER,
    "members.name": NAME,
    "messages.user_id": USER,
    "messages.channel_id": DM_CHANNEL,
    "named_rules.user_id": USER,
    "named_rules.name": RULES_NAME,  # free text, such as a family's name
    "pings.user_id": USER,
    "placings.user_id": USER,
    "planned_tables.changed_by": USER,
    "planned_tables.proposer_id": USER,
    "preferences.user_id": USER,
    "queued.user_id": USER,
    "ratings.user_id": USER,
    "scorepad_hands.entered_by": USER,
    "scorepad_players.user_id": USER,
    "scorepads.opened_by": USER,
    "scorepads.undone_by": USER,
    "seats.user_id": USER,
    "standings.user_id": USER,
    "tables.host_id": USER,
    "tables.channel_id": USER,  # private practice has its player's id in place of a channel's
    "voids.user_id": USER,
    "voids.reason": REASON,  # free text, which may name someone
}

# The columns that identify nobody, by table.
OTHER = {
    "attendees": "plan_id number was_reserve was_moved was_reminded",
    "barred": "table_id",
    "daily_attempts": "id day_id recency is_shared",
    "daily_days": "id guild_id date game options ends_at closes_at",
    "daily_deals": "day_id number coach_points seed coach_moves",
    "daily_posts": "guild_id channel_id locale game since",
    "bookmarks": "id game lesson step finished",
    "decision_times": "times",
    "deletions": "id",
    "departures": "guild_id waited is_begun",
    "drafts": "kind id guild_id saved_at",
    "draws": "event_id round number",
    "entrants": "event_id number checked_in is_dropped place",
    "erasures": "user_id guild_id alias",  # empty, except while a deletion is under way
    "events": "id guild_id channel_id locale name game options hands pace seats rounds minutes has_final"
    " is_weekly timezone first_at planned_at starts_at stage ends_at stopped_for unplayed_weeks was_moved",
    "evening_totals": "evening_id guest_key guest_name points closed_line",  # a guest has no account
    "evenings": "id guild_id channel_id locale played_at entered_at season undone_season",
    "figures": "guild_id game name count",
    "fingerprints": "fingerprint",  # of a deletion. It holds no id
    "greetings": "guild_id",
    "guest_offers": "id guild_id channel_id locale guest_key guest_name asked_at",
    "hands": "id table_id number seed setup finished_at channel_id",
    "invitations": "table_id was_host batch",
    "latecomers": "table_id position is_turned_away",
    "ledger": "id hand_id seat points won ranked sign guild_id game at season figures helped penalty",
    "matches": "id table_id guild_id game",
    "members": "guild_id locale last_season",
    "messages": "message_id kind subject role guild_id occasion posted_at stage",
    "moves": "hand_id number move is_automatic",
    "named_rules": "id guild_id game options",
    "pings": "sender topic is_invitation is_sent at",  # a sender is a fingerprint, which lapses in a day
    "placings": "guild_id game match_id place mu sigma matches",
    "planned_tables": "id guild_id channel_id locale game options hands pace seats is_weekly timezone"
    " first_at planned_at starts_at stage ended_at stopped_for unplayed_weeks",
    "preferences": "chosen",
    "queued": "queue_id guild_id channel_id locale game options seats number expires_at would_fill"
    " is_on_call",
    "ratings": "guild_id game rating matches merit",
    "emoji_checks": "application_id digest",
    "registrations": "application_id digest refusal",
    "rerating": "guild_id game match_id",
    "scorepad_hands": "pad_id number id entered_at is_corrected facts answers weekday dealer is_dealer_said"
    " streak points next_dealer",
    "scorepad_players": "pad_id seat guest_key guest_name",
    "scorepads": "id guild_id channel_id locale game options changed_at revision said_dealer undone_hand",
    "seasons": "guild_id number closed_at",
    "seats": "table_id seat level presence shown shortcuts joined_at_hand held_since"
    " stopped bank acted helped",
    "servers": "guild_id language timezone options channels ranked has_timezone",
    "standings": "guild_id game period room points hands wins",
    "tables": "id venue guild_id locale game options hands pace status closed_at next_seed hints paused"
    " closed_for counter casual room rematch_of timezone owner owner_key"
    " allows_latecomers adjourned_until call_ends_at",
    "threads": "id guild_id parent_id",
    "voids": "hand_id voided_at",
    "votes": "table_id motion target vote",
}
IMPERSONAL = {f"{table}.{column}" for table, columns in OTHER.items() for column in columns.split()}


@pytest.fixture
async def filled(database):
    """A database in which `USER` has hosted, played, voided a hand, practised and been sent a DM."""
    table_id, _ = await played(database, {USER: 2, 1: -2})
    await played(database, {USER: 1, None: -1}, guild_id=0)
    await ledger.void(database, GUILD, await played(database, {1: 1, 2: -1}), person(USER), REASON, 0)
    await ratings.catch_up(database)
    panel = messages.Key(messages.Subject("table", table_id), "hand 1", USER)
    await messages.remember(
        database, panel, messages.Posted(5, GUILD, DM_CHANNEL, "", 0, messages.Stage.LIVE)
    )
    await messages.remember_direct_channel(database, USER, DM_CHANNEL)
    await named_rules.add(database, Owner(USER), RULES_NAME, HouseRules("zhuoji", {}), key=str)
    await drafts.save(database, drafts.Key(USER, "VoidDraft", "1", GUILD), REASON, 0)
    await bookmarks.move(database, USER, "zhuoji", Bookmark("tiles", 1))
    await pings.count(database, "a topic", [Ping(USER, 1), Ping(1, USER)], 0)
    await preferences.save(database, USER, Preferences(language="en"))
    await database.write(
        ("INSERT INTO invitations VALUES (?, ?, 0, 0, 0)", (table_id, USER)),
        ("INSERT INTO invitations VALUES (?, 1, 0, ?, 1)", (table_id, USER)),
        ("INSERT INTO latecomers VALUES (?, ?, 0, 0)", (table_id, USER)),
        ("INSERT INTO votes VALUES (?, 'end', -1, ?, 'yes')", (table_id, USER)),
        ("INSERT INTO decision_times VALUES (?, '[]')", (USER,)),
        ("INSERT INTO daily_days VALUES (1, ?, '2027-01-15', 'zhuoji', '{}', 0, 0)", (GUILD,)),
        ("INSERT INTO daily_attempts (day_id, user_id) VALUES (1, ?)", (USER,)),
        (
            "INSERT INTO scorepads VALUES (1, ?, 1, 'en', 'zhuoji', '{}', ?, 0, 2, 0, 2, ?)",
            (GUILD, USER, USER),
        ),
        ("INSERT INTO scorepad_players VALUES (1, 0, ?, '', '')", (USER,)),
        ("INSERT INTO scorepad_hands VALUES (1, 1, 1, ?, 0, 0, '', '', 1, 0, 1, 1, '[2, -2]', 0)", (USER,)),
        ("INSERT INTO barred VALUES (?, ?)", (table_id, USER)),
        ("INSERT INTO evenings VALUES (1, ?, 0, 0, ?, ?, 1, ?, 1, 1, 'en')", (GUILD, USER, USER, USER)),
        ("INSERT INTO evening_totals VALUES (1, ?, '', '', 0, NULL)", (USER,)),
        ("INSERT INTO guest_offers VALUES (1, ?, 1, 'en', 'a', 'A', ?, 1, 0)", (GUILD, USER)),
        ("INSERT INTO guest_offers VALUES (2, ?, 1, 'en', 'b', 'B', 1, ?, 0)", (GUILD, USER)),
    )
    place, who = Place(GUILD, 1, "en"), person(USER)
    programme = Programme("Cup", Terms("zhuoji", {}, 1, "fast"), 4, 1, 30, False, False, "UTC", 0)
    await database.write(
        *events.statements(
            None,
            Event(
                "cup",
                place,
                USER,
                programme,
                0,
                0,
                entrants=(Entrant(who), Entrant(person(1), asked_by=USER)),
                draws=(((USER,),),),
            ),
        ),
        *plans.statements(
            None,
            PlannedTable(
                "p", place, who, programme.terms, 4, False, attendees=(Attendee(who),), changed_by=USER
            ),
        ),
        *queues.statements(Queue("queue", place, "zhuoji", {}, 4, (Waiter(who, 0),))),
    )
    return database


async def all_columns(database):
    rows = await database.read(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_xinfo(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
    )
    return {f"{table}.{column}" for table, column in rows}


async def holds(database, column, *values):
    """Whether any of the values is in the column, even inside a longer text such as JSON."""
    table, name = column.split(".")
    cells = await database.read(f"SELECT {name} FROM {table}")
    return any(str(value) in str(cell) for (cell,) in cells for value in values)


async def is_exported(database, column, value):
    """Whether the person's export changes when their value in this one column becomes someone else's."""
    table, name = column.split(".")
    swap = f"UPDATE {table} SET {name} = ? WHERE {name} = ?"
    before = await exports.personal(database, USER)
    await database.write((swap, (424242, value)))
    after = await exports.personal(database, USER)
    await database.write((swap, (value, 424242)))
    return after != before


async def gaps(database, personal=PERSONAL, impersonal=IMPERSONAL):
    """Export and erase `USER`, and describe each column that is not covered."""
    columns, identifiers = await all_columns(database), set(personal.values())
    found = {f"{column} is not classified" for column in columns - impersonal - personal.keys()}
    found |= {f"{column} does not exist" for column in (impersonal | personal.keys()) - columns}
    for column in columns & impersonal:
        if await holds(database, column, *identifiers):
            found.add(f"{column} is personal")
    for column in columns & personal.keys():
        if not await holds(database, column, personal[column]):
            found.add(f"{column} is not filled by the test")
        elif not await is_exported(database, column, personal[column]):
            found.add(f"{column} is not exported")
    await erasure.erase_person(database, USER)
    for column in columns & {*personal, "erasures.user_id"}:
        if await holds(database, column, *identifiers):
            found.add(f"{column} is not erased")
    return found


async def test_every_column_that_identifies_a_person_is_erased_and_exported(filled):
    assert await gaps(filled) == set()


@pytest.mark.parametrize(
    ("column", "change"),
    [
        ("badges.user_id", f"CREATE TABLE badges AS SELECT {USER} AS user_id"),
        ("tables.owner_id", f"ALTER TABLE tables ADD COLUMN owner_id INTEGER DEFAULT {USER}"),
        ("seats.invited_by", f"ALTER TABLE seats ADD COLUMN invited_by INTEGER DEFAULT {USER}"),
    ],
)
@pytest.mark.parametrize(
    ("listed_as", "complaints"),
    [
        ("nothing", ["is not classified"]),
        ("impersonal", ["is personal"]),
        ("personal", ["is not erased", "is not exported"]),
    ],
)
async def test_a_new_personal_column_is_caught_however_it_is_listed(
    filled, column, change, listed_as, complaints
):
    await filled.write((change, ()))
    personal = PERSONAL | ({column: USER} if listed_as == "personal" else {})
    impersonal = IMPERSONAL | ({column} if listed_as == "impersonal" else set())
    assert await gaps(filled, personal, impersonal) == {f"{column} {each}" for each in complaints}


async def test_a_personal_column_that_the_test_leaves_empty_is_caught(filled):
    await filled.write(("CREATE TABLE badges (user_id INTEGER)", ()))
    found = await gaps(filled, PERSONAL | {"badges.user_id": USER})
    assert found == {"badges.user_id is not filled by the test"}


async def test_the_export_has_a_persons_own_seats_figures_and_ratings(filled):
    data = json.loads(await exports.personal(filled, USER))
    assert [(each["seat"], each["presence"]) for each in data["seats"]] == [(0, "playing")] * 2
    assert data["figures"] == [{"guild_id": str(GUILD), "game": "zhuoji", "name": "bombs", "count": 2}]
    (rating,) = data["ratings"]
    assert (rating["rating"], rating["matches"]) == (round(data["placings"][0]["rating"]), 1)
