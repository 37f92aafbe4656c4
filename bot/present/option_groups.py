"""The groups of the options pages. Each is a subclass of `OptionWords`, which its options use."""

from bot.present.i18n import N_
from bot.present.presenter import OptionWords


class TableOption(OptionWords):
    """The words of an option about the seats, or what they play with."""


class ChickenOption(OptionWords):
    """The words of an option about which tiles are chickens."""


class ScoringOption(OptionWords):
    """The words of an option about what is paid."""


# Each group's title, in the order of the pages.
GROUPS: dict[type[OptionWords], str] = {
    TableOption: N_("Seats and tiles"),
    ChickenOption: N_("Chicken tiles"),
    ScoringOption: N_("Points and fines"),
    OptionWords: N_("Other rules"),
}
