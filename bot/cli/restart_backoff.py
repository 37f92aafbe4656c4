"""Slowing a bot that keeps failing: Discord resets a token that logs in 1,000 times in a day."""

import json
from contextlib import suppress
from pathlib import Path

STEADY_SECONDS = 120  # a run this long cannot repeat 1,000 times a day
LONGEST_SECONDS = 300

# How many in a row cost no wait: starts that never logged in, and runs that ended abruptly.
_FREE = {"failed": 2, "short": 5}


class Starts:
    """The count lives in a file beside the database, since the database may be what fails."""

    def __init__(self, database: Path) -> None:
        self.path = Path(f"{database}.starts")
        self._counts = dict.fromkeys(_FREE, 0)
        with suppress(OSError, ValueError, LookupError, TypeError, OverflowError):
            saved = json.loads(self.path.read_bytes())
            self._counts = {kind: int(saved[kind]) for kind in _FREE}

    @property
    def delay(self) -> int:
        excess = max(self._counts[kind] - free for kind, free in _FREE.items())
        return 0 if excess < 0 else min(LONGEST_SECONDS, 2 << min(excess, 16))

    def begin(self) -> None:
        self._save(failed=self._counts["failed"] + 1)

    def logged_in(self) -> None:
        self._save(failed=0, short=self._counts["short"] + 1)

    def went_well(self) -> None:
        self._counts = dict.fromkeys(_FREE, 0)
        with suppress(OSError):
            self.path.unlink(missing_ok=True)

    def _save(self, **counts: int) -> None:
        self._counts |= counts
        with suppress(OSError):  # a full disk must not stop the start
            self.path.write_text(json.dumps(self._counts))
