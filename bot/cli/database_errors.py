"""Turns storage errors into one-line messages for the operator."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.output import Failure
from bot.present.i18n import _
from bot.present.text.markup import spaced
from storage.backups.shelf import Shelf
from storage.errors import (
    DamagedDatabase,
    ForeignDatabase,
    InUse,
    MissingDatabase,
    NewerDatabase,
    StorageError,
    UnwritableFolder,
)


@contextmanager
def explaining_storage(path: Path, shelf: Shelf | None = None) -> Iterator[None]:
    """Re-raise a `StorageError` as a `Failure` that names `path` and the cause.

    If the fault is in the file, the line also names the backup on the `shelf` to restore.
    """
    try:
        yield
    except InUse:
        raise Failure(_("A running Paizhuo is using {path}. Stop it first.").format(path=path)) from None
    except UnwritableFolder as error:
        line = _("Cannot write in the folder {folder}: {reason}.")
        raise Failure(line.format(folder=error.folder, reason=error.reason)) from None
    except StorageError as error:
        raise Failure(
            spaced(_fault(path, error), _way_back(shelf, error) if shelf and _is_in_file(path, error) else "")
        ) from None


def _is_in_file(path: Path, error: StorageError) -> bool:
    """Return whether a restore would help. It costs a day's play, so a mere lock must not suggest it."""
    if type(error) is not StorageError:
        return True
    # A flipped bit in the header can make a file look like another schema's, or read-only.
    return error.code == "SQLITE_ERROR" or (error.code == "SQLITE_READONLY" and os.access(path, os.W_OK))


def _way_back(shelf: Shelf, error: StorageError) -> str:
    """Name the newest sound backup, and the command that restores it."""
    if backup := shelf.newest_sound():
        quoted = f'"{backup}"' if os.name == "nt" else shlex.quote(str(backup))
        line = _("To go back to the newest sound backup, run: {command}")
        return line.format(command=f"paizhuo restore {quoted} --replace")
    if isinstance(error, DamagedDatabase):
        return _("There is no sound backup for `paizhuo restore`. `paizhuo export` prints what it can read.")
    return ""


def _fault(path: Path, error: StorageError) -> str:
    match error:
        case NewerDatabase():
            line = _("{path} belongs to a newer Paizhuo. Upgrade to open it.")
        case ForeignDatabase():
            line = _("{path} is another program's database. Check PAIZHUO_DB.")
        case DamagedDatabase():
            line = _("{path} is damaged, or is no database ({reason}). It has not been changed.")
        case MissingDatabase(trace=trace):
            line = _(
                "The database is missing, but {trace} is left. Put it back, or move its other files away to"
                " start afresh."
            )
            return line.format(trace=trace)
        case _:
            line = _("Cannot use the database {path}: {reason}.")
    return line.format(path=path, reason=" ".join(str(error).split()))
