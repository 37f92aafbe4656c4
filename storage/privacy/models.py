"""The values of exporting and deleting data. Any layer may import it."""

from enum import Enum, auto


class PrivacyReason(Enum):
    """Why data cannot be deleted or sent as a file."""

    STILL_SEATED = auto()
    NOTHING_STORED = auto()
    CANNOT_ATTACH = auto()
