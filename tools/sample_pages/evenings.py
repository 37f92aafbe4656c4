"""The questions about an evening that is being entered, and the pages of guests, with long names."""

from bot.present.evenings import guests, sheet
from bot.present.evenings.players import Party, party_screen
from bot.present.evenings.sheet import Sheet, SheetLine
from storage.evenings.models import GUEST, MOST_PLAYERS, Evening, GuestRecord, Member, Player
from storage.models import Place
from tools.sample_pages import LONG_NAMES, Pages
from tools.sample_scenes import NOW

_GUESTS = tuple(
    Player(GUEST, name[:-1] + letter, name + letter) for letter in "abcdefgh" for name in LONG_NAMES
)


def pages(has_pictures: bool) -> Pages:
    twin = Evening(1, Place(1, 1, "en"), NOW, NOW, (), Member(1, LONG_NAMES[0]), None, None)
    for count in (4, 5, MOST_PLAYERS - 1):
        chosen = _GUESTS[:count]
        yield (
            "choosing players",
            party_screen(Party(1, LONG_NAMES[0], "", 2, MOST_PLAYERS, "", chosen), _GUESTS),
        )
        whole = Sheet(1, tuple(SheetLine(each.name, -1200, each) for each in chosen), None)
        unknown = whole.with_line(0, SheetLine(LONG_NAMES[0], 1200))
        yield "who a name is", sheet.who_question(unknown, 0, _GUESTS)
        for page in (sheet.points_page(whole), sheet.day_question(whole), sheet.twin_question(whole, twin)):
            yield "other questions", page
    one, other = (GuestRecord(each, 120, -1200, True, False) for each in _GUESTS[:2])
    yield "guests", guests.guests_screen(_GUESTS, 0)
    yield "guests", guests.guest_screen(one, _GUESTS, may_change=True)
    yield "guests", guests.merge_question(one, other)
    yield "guests", guests.offer_question(one, 1, is_oneself=True)
