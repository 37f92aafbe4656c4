"""The database's troubles, as an operator should hear of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.output import Failure
from bot.present.i18n import _
from storage.errors import ForeignDatabase, NewerDatabase, StorageError


@contextmanager
def explaining_storage(path: Path) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise Failure(_("{path} belongs to a newer Paizhuo. Upgrade to open it.").format(path=path)) from None
    except ForeignDatabase:
        raise Failure(
            _("{path} is another program's database. Check PAIZHUO_DB.").format(path=path)
        ) from None
    except StorageError as error:
        raise Failure(
            _("Cannot use the database {path}: {reason}.").format(path=path, reason=error)
        ) from None
