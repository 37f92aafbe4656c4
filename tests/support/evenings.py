"""Entering an evening through /record."""

from tests.support.messages import buttons_of, payload_in


def button_for(page, kind):
    """Return the id of a page's first button with this kind of payload, or None."""
    ids = buttons_of(page).values()
    return next((each for each in ids if type(payload_in(each)).__name__ == kind), None)


async def enter_evening(room, person, totals, channel=None, **options):
    """Type a sheet, say that each unknown name is a new guest, and return the card or what stopped it."""
    result = await person.slash(channel or room.channel, "record add", totals=totals, **options)
    page = result.response
    while new := button_for(page, "NameNewGuest"):
        room.clock.time += 1  # for the throttle
        result = await room.press(person, page, new)
        if (answer := (result.response, *result.followups)[-1]) and answer.id != page.id:
            return answer
    return page
