"""The tips on a newcomer's Zhuoji panel."""

from bot.present.zhuoji.glosses import gloss
from bot.present.zhuoji.tile_text import face
from bot.present.zhuoji.waits import missed_for_permit, notes
from rules.zhuoji.reasons import Reason
from tests.support.screens import all_hands


def test_a_discard_that_lacked_only_a_permit_is_explained_until_the_seat_moves_and_no_other_is():
    told = 0
    for hand in all_hands("zhuoji"):
        denied = {}
        for table in (each for each in hand if not each.outcome):
            for seat in range(table.capacity):
                view = table.view(seat)
                if view.mine.denied_win is Reason.NO_PERMIT:
                    denied.setdefault(seat, set()).update(
                        [each.tile for each in view.events if each.what.name == "DISCARD"][-1:]
                    )
                    assert "permit" in (notes(view) + gloss(view)).lower()
                if (tile := missed_for_permit(view)) is not None:
                    assert tile in denied.get(seat, ())
                    if view.mine.denied_win is None:
                        assert (
                            gloss(view) == f"No permit, so you could not win on the discarded {face(tile)}."
                        )
                        told += 1
    assert told > 3
