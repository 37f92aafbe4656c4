"""What can go wrong with the database."""


class StorageError(Exception):
    """SQLite refused. A write that raises this has changed nothing."""


class NewerDatabase(StorageError):
    """A later version of Paizhuo has migrated the file."""


class ForeignDatabase(StorageError):
    """The file is some other program's database."""


class InUse(StorageError):
    """A running bot has the file."""
