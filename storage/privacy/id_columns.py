"""Where a person's id or a server's can be found, for deleting it and for doing so again in a backup."""

# The SQL tables whose rows belong to their `user_id`, and are deleted whole.
OWN_ROWS = (
    "preferences",
    "bookmarks",
    "decision_times",
    "direct_channels",
    "invitations",
    "barred",
    "latecomers",
    "votes",
    "messages",
    "named_rules",
    "queued",
    "attendees",
    "drafts",
    "pings",
    "guest_offers",
    "daily_attempts",
)
# The SQL tables whose `asked_by` says who has caused a mention.
ASKED = ("invitations", "entrants")

# Each (table, column) that can be the only trace of a person. Whoever has a seat, a result, a void or a part
# in an evening is also in `members`.
OF_PEOPLE = (
    *((table, "user_id") for table in ("members", *OWN_ROWS)),
    *((table, "asked_by") for table in ASKED),
    ("planned_tables", "changed_by"),
)

# The same for a server.
OF_SERVERS = tuple(
    (table, "guild_id")
    for table in ("members", "servers", "greetings", "named_rules", "threads", "daily_days", "daily_posts")
)
