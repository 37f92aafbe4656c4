"""The words of each refusal about a scorepad."""

from enum import Enum

from bot.present.i18n import N_
from storage.scorepads.models import PadReason

PAD_REASONS: dict[Enum, str] = {
    PadReason.NO_SCOREPAD_FOR_GAME: N_(
        "That game has no scorepad. Enter the evening's totals with /record add."
    ),
    PadReason.ALREADY_KEEPING: N_(
        "You have a scorepad open in this channel. Show it with /scorepad alone,"
        " and close it before you open another."
    ),
    PadReason.CHANNEL_FULL: N_("This channel has {most} scorepads open, which is the limit. Use a thread."),
    PadReason.SERVER_FULL: N_(
        "This server has {most} scorepads open, which is the limit. Have one closed first."
    ),
    PadReason.GONE: N_("That scorepad is closed. Open another with /scorepad."),
    PadReason.NOT_AT_TABLE: N_(
        "Only the members at this table, and whoever opened its scorepad, can change it."
    ),
    PadReason.FULL: N_("A scorepad holds {most} hands. Close this one, and open another."),
    PadReason.NO_HANDS: N_("This scorepad has no hand yet."),
    PadReason.ALREADY_ENTERED: N_("Hand {number} has been entered already, so nothing was added."),
    PadReason.HAND_CHANGED: N_(
        "That hand has just been corrected or undone. Press **Bills** to see how it stands."
    ),
    PadReason.OLD_ENTRY: N_("The scorepad has changed since then. Please start again from its card."),
    PadReason.NO_DEALER: N_("First say who deals, on the scorepad's card."),
    PadReason.TOO_LONG: N_(
        "That is more than one entry can hold. Go back, and type this hand's points instead."
    ),
    PadReason.FIFTH_TILE: N_("That would be a fifth {tile}, and there are only four."),
    PadReason.FIFTH_WITH_INDICATOR: N_("That would be a fifth {tile}, counting the one that was turned up."),
    PadReason.FIFTH_WITH_SHARED: N_(
        "That would be a fifth {tile}, even though the winning tile counts for each winner."
    ),
    PadReason.FIFTH_KONG: N_("{name} has four kongs already, and a hand has no room for a fifth."),
    PadReason.PAIRS_WITH_MELD: N_("{name} won with seven pairs, so cannot have made a pung or a kong."),
    PadReason.EARTH_DRAGON_WITH_KONG: N_(
        "An earth dragon's only meld is a pung, so {name} cannot have a kong."
    ),
    PadReason.DECLARED_WITH_MELD: N_(
        "{name} cannot both have declared ready and have made a pung or a kong."
    ),
    PadReason.DECLARED_UNREADY: N_("{name} was not ready at the end, so cannot have declared."),
    PadReason.DEALER_DECLARED_HARD: N_("{name} is the dealer, who can only declare at the first discard."),
    PadReason.NOT_UNTOUCHED: N_("{name} has discarded or melded, so this is no heavenly or earthly win."),
    PadReason.NO_KONG: N_("This win came straight after a kong of {name}'s. Add that kong."),
    PadReason.NO_PERMIT: N_(
        "A plain hand needs a permit (通行证) to win on a discard. Add {name}'s kong, or whoever declared."
        " If your table needs no permit, its rules can turn that off."
    ),
}
