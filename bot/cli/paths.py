"""Looking for a file that someone has named."""

from pathlib import Path


def is_there(path: Path) -> bool:
    """Return whether a path exists, and raise `OSError` if that cannot be told.

    From Python 3.14, `Path.exists` says no instead, which hides a cause such as a folder's permissions.
    """
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return False
    return True
