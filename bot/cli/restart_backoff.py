"""Delays the start of a bot that keeps failing, since Discord resets a token after 1,000 logins a day.

After two starts in a row that never log in, or five runs that end abruptly within two minutes, a start waits
2 s, doubling up to five minutes. Deleting the `.starts` file beside the database skips the wait.
"""

import json
from contextlib import suppress
from pathlib import Path

STEADY_SECONDS = 120  # a run this long counts as a success, since it cannot repeat 1,000 times a day
LONGEST_SECONDS = 300

# The delay begins after this many in a row. A "failed" start never logged in; a "short" run ended abruptly.
_FREE = {"failed": 2, "short": 5}


class Starts:
    """Counts bad starts in a row.

    The counts are in a file beside the database, because the database may be what fails.
    """

    def __init__(self, database: Path) -> None:
        self.path = Path(f"{database}.starts")
        self._counts = dict.fromkeys(_FREE, 0)
        with suppress(OSError, ValueError, LookupError, TypeError, OverflowError):
            saved = json.loads(self.path.read_bytes())
            self._counts = {kind: int(saved[kind]) for kind in _FREE}

    @property
    def delay(self) -> int:
        """Seconds to wait before this start: 0 at first, then 2, doubling up to `LONGEST_SECONDS`."""
        excess = max(self._counts[kind] - free for kind, free in _FREE.items())
        return 0 if excess < 0 else min(LONGEST_SECONDS, 2 << min(excess, 16))

    def begin(self) -> None:
        """Count this start as failed, until `logged_in` says otherwise."""
        self._save(failed=self._counts["failed"] + 1)

    def logged_in(self) -> None:
        """Count this run as short, until `went_well` says otherwise."""
        self._save(failed=0, short=self._counts["short"] + 1)

    def went_well(self) -> None:
        """Clear the counts, after a clean exit or a run of `STEADY_SECONDS`."""
        self._counts = dict.fromkeys(_FREE, 0)
        with suppress(OSError):
            self.path.unlink(missing_ok=True)

    def _save(self, **counts: int) -> None:
        self._counts |= counts
        with suppress(OSError):  # a full disk must not stop the start
            self.path.write_text(json.dumps(self._counts))
