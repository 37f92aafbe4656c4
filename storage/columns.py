"""The values that several SQL tables store in columns of the same names."""

import json
import sqlite3

from storage.models import Place, Terms
from storage.statements import Columns


def place_from(row: sqlite3.Row) -> Place:
    return Place(row["guild_id"], row["channel_id"], row["locale"])


def of_terms(terms: Terms) -> Columns:
    """Return a match's terms, without the two that only a lobby can turn on: hints and the counter."""
    return {
        "game": terms.game,
        "options": json.dumps(terms.options),
        "hands": terms.hands,
        "pace": terms.pace,
    }


def terms_from(row: sqlite3.Row) -> Terms:
    return Terms(row["game"], json.loads(row["options"]), row["hands"], row["pace"])
