"""Every kind of id that a release has sent is still read, and written with the same spelling."""

import re
from dataclasses import astuple

import pytest

from bot.chat.features import all_buttons
from bot.present.pages.settings import PREFERENCES, changed, settings_screen
from bot.present.payload import AtTable, Payload
from storage.models import Preferences
from storage.settings import preferences
from tests.support.messages import buttons_of, payload_in, refusal
from tools.freeze_release import FOLDER

CODE = "PZ-1HGG-HR0H-12"
# As 0.2.0 wrote them, after `pz:<table>:`. Add a row for each new kind, and never change one.
SENT = [
    ("join", "Join"),
    ("joinlate", "JoinLate"),
    ("leave", "Leave"),
    ("addbot", "AddComputer"),
    ("hints", "AllowHints", True),
    ("nohints", "AllowHints", False),
    ("options", "ShowOptions"),
    ("start", "Start"),
    ("2:3:14:discard 5m", "Play", 2, 3, 14, "discard 5m", False),
    ("1:0:0:!pass", "Play", 1, 0, 0, "pass", True),
    ("ahead:on:2:5px2", "PassAhead", 2, "5px2", True),
    ("chances", "ShowChances"),
    ("choose:2:7", "Choose", 2, 7, ""),
    ("choose:2:7:pair_run-3", "Choose", 2, 7, "pair_run-3"),
    ("hand", "ShowHand"),
    ("hint", "ShowHint"),
    ("more", "ShowMore"),
    ("cancel", "CloseOverlay"),
    ("auto", "SetAutoplay", True),
    ("back", "SetAutoplay", False),
    *((f"do:on:{each}", "SetShortcut", each, True) for each in ("win", "noclaims", "drawn", "pass")),
    ("do:off:win", "SetShortcut", "win", False),
    *((f"do:say:{each}", "Say", each) for each in ("hurry", "nice", "sorry", "thanks")),
    ("do:next:3", "NextHand", 3),
    ("pause", "Pause"),
    ("resume", "Resume"),
    ("quit", "EndPractice"),
    ("agree", "AgreeToEnd"),
    ("playon", "PlayOn"),
    *((f"page:confirm:{each} 42", "KickOrEnd", each, 42) for each in ("kick", "kickalone")),
    *((f"page:confirm:{each} 0", "KickOrEnd", each, 0) for each in ("close", "endalone", "stop")),
    ("page:practice:7", "ReplacePractice", 7),
    ("rematch", "Rematch"),
    ("accept", "Accept"),
    ("decline", "Decline"),
    ("adjourn", "AgreeToAdjourn"),
    ("noadjourn", "DoNotAdjourn"),
    ("page:takeup:abc", "TakeUp", "abc"),
    ("page:tables:1", "ListTables", 1),
    ("set:page:flip", "TurnOptions", "flip"),
    ("set:stakes:", "AskForValue", "stakes"),
    ("set:room:wild", "SetOption", "room", "wild"),
    ("calc:7 0a", "AnswerCalc", 7, "0a", 0),
    ("calc:7 0a/2", "AnswerCalc", 7, "0a", 2),
    ("party:points 7 5", "AskForTotals", 7, 5),
    ("sheet:is 7 1 55", "ChoosePlayer", 7, 1, 55),
    ("sheet:member 7 1", "PickPlayer", 7, 1),
    ("sheet:askname 7 1", "AskForName", 7, 1),
    ("sheet:guest 7 1", "NameNewGuest", 7, 1, ""),
    ("sheet:points 7 0", "SendTotals", 7, 0, ""),
    ("sheet:day 7 1", "ChooseDay", 7, 1),
    ("sheet:another 7", "EnterAnother", 7),
    ("sheet:same 7 8", "DropSheet", 7, 8),
    ("guests:list 0", "ShowGuests", 0),
    ("guests:show 7", "ShowGuest", 7),
    ("guests:askname 7", "AskToRenameGuest", 7),
    ("guests:rename 7", "RenameGuest", 7, ""),
    ("guests:askmerge 7 8", "AskToMergeGuests", 7, 8),
    ("guests:merge 7 8", "MergeGuests", 7, 8),
    ("guests:member 7", "PickGuestsMember", 7),
    ("guests:offer 7 55", "OfferGuest", 7, 55),
    ("guests:asktake 7", "AskToTakeGuest", 7),
    ("guests:take 7", "TakeGuest", 7),
    ("guests:decline 7", "DeclineGuest", 7),
    ("party:members 7", "PickMembers", 7),
    ("party:ask 7", "AskForGuests", 7),
    ("party:add 7", "AddGuests", 7, ""),
    ("party:known 7 Auntie May", "AddKnownGuest", 7, "Auntie May"),
    ("party:drop 7 外婆", "DropGuest", 7, "外婆"),
    ("pad:start", "StartPad", ""),
    ("pad:start PZ-19Z7-2", "StartPad", "PZ-19Z7-2"),
    ("pad:open 7", "OpenPad", 7),
    ("pad:7 +3 1 0", "Answer", 7, True, 3, 1, 0, ""),
    ("pad:7 =9 1 5 20a", "Answer", 7, False, 9, 1, 5, "20a"),
    ("pad:ask 7 +3 1", "AskForPoints", 7, True, 3, 1),
    ("pad:points 7 +3 1 +2 -2", "SendPoints", 7, True, 3, 1, "+2 -2"),
    ("pad:hand 7 3 1", "ShowPadHand", 7, 3, 1),
    ("pad:correct 7 9", "CorrectHand", 7, 9),
    ("pad:askundo 7 9", "AskToUndoHand", 7, 9),
    ("pad:undo 7 9", "UndoHand", 7, 9),
    ("pad:dealers 7", "AskWhoDeals", 7),
    ("pad:dealer 7 3 1", "SetDealer", 7, 3, 1),
    ("pad:askclose 7", "AskToClosePad", 7),
    ("pad:close 7 record", "ClosePad", 7, True),
    ("page:seed:0", "ShowSeed", 0),
    ("page:bill:2", "ShowBill", 2),
    ("page:billrule:2", "TurnBill", 2, ""),
    ("page:billrule:2 concealed kong", "TurnBill", 2, "concealed kong"),
    ("page:hands:replay 4", "ChooseHand", 4, False),
    ("page:hands:review 1", "ChooseHand", 1, True),
    ("page:history:42 1", "ShowHistory", 42, 1, "", False),
    ("page:history:42 1/jiaoer/won", "ShowHistory", 42, 1, "jiaoer", True),
    ("page:history:42 0//won", "ShowHistory", 42, 0, "", True),
    ("page:billitems:2 1", "ShowItems", 2, 1),
    ("page:reviewed:abc-1 2", "TurnReview", "abc-1", 2),
    ("page:replay:abc-1 0", "ReplayHand", "abc-1"),
    ("page:replay:abc-1 0 0/0", "ReplayStep", "abc-1", 0, 0, 0, "", "", False),
    ("page:replay:abc-1 7 42/1 Next ›", "ReplayStep", "abc-1", 7, 42, 1, "Next ›", "", False),
    ("page:replay:abc-1 7 0/1/zhuoji/all +10", "ReplayStep", "abc-1", 7, 0, 1, "+10", "zhuoji", False),
    ("page:record:abc-1", "SendRecord", "abc-1"),
    ("page:review:abc-1 0", "ReviewHand", "abc-1"),
    ("page:rules:zhuoji basics", "ShowRules", "zhuoji", "basics"),
    (f"page:rules:{CODE} basics", "ShowRules", CODE, "basics"),
    ("help:page:more", "ShowHelp", "more"),
    ("help:open:zhuoji", "OpenTable", "zhuoji"),
    ("help:practise:jiaoer", "Practise", "jiaoer"),
    ("help:board", "ShowBoard"),
    ("help:settings", "ShowSettings"),
    ("learn:on", "Learn", ""),
    ("learn:on:zhuoji", "Learn", "zhuoji"),
    ("learn:course:zhuoji", "ShowCourse", "zhuoji"),
    ("learn:step:jiaoer:plays:2:straight", "ShowStep", "jiaoer", "plays", 2, "straight"),
    ("learn:answer:zhuoji:tiles:0:discard 5p", "AnswerStep", "zhuoji", "tiles", 0, "discard 5p"),
    ("learn:offer:zhuoji", "OfferPractice", "zhuoji"),
    ("learn:practise:zhuoji:gentler", "PractiseWithCoach", "zhuoji", True),
    ("page:settings:auto_pass off", "SetPreference", "auto_pass", "off"),
    ("page:erase:42", "EraseMe", 42),
    ("page:leaders: season points 1 0", "ShowLeaders", "season", "points", 1, 0, "", ""),
    ("page:leaders:zhuoji all wins 0 2 wild", "ShowLeaders", "all", "wins", 0, 2, "wild", "zhuoji"),
    ("page:season:1", "CloseSeason", 1),
    ("page:void:abc-1", "VoidHand", "abc-1", 0),
    ("page:replacerules:zhuoji wild", "ReplaceDefaults", "zhuoji", "wild", "", ""),
    ("page:replacerules:jiaoer a stakes 1 2", "ReplaceDefaults", "jiaoer", "a", "stakes", "1 2"),
    ("page:saved:7", "ShowSaved", 7),
    (f"page:code:{CODE}", "CopyCode", CODE),
    ("page:askname:", "AskToSaveTable"),
    (f"page:askname:{CODE}", "AskToSaveCode", CODE),
    (f"page:replacesaved:7 {CODE}", "ReplaceSaved", 7, CODE),
    ("page:askdelete:7", "AskToDeleteSaved", 7),
    ("page:deletesaved:7", "DeleteSaved", 7),
    ("page:offersaved:", "OfferSaved"),
    ("page:load:7", "LoadSaved", 7),
    ("page:askcode:", "AskWhatToLoad"),
    ("page:queue:join q", "JoinQueue", "q"),
    ("page:queue:leave q", "LeaveQueue", "q"),
    ("page:queue:fill q", "UseComputers", "q"),
    ("page:queue:like", "QueueLikeTable"),
    ("queue:call:q:3", "CallMe", "q", 3),
    ("help:queue:jiaoer", "QueueFor", "jiaoer"),
    ("invite", "Invite"),
    ("settings:mentions", "TurnSettings", True),
    (f"queue:again:{CODE}", "WaitAgain", CODE),
    ("page:event:create e", "AnnounceEvent", "e"),
    ("page:event:enter e", "EnterEvent", "e"),
    ("page:event:withdraw e", "DropOut", "e"),
    ("page:event:table e", "FindMyTable", "e"),
    ("page:event:list e", "ShowEntrants", "e"),
    ("page:event:list e 0", "TurnEntrants", "e", 0),
    ("event:watch:e", "WatchEvent", "e"),
    ("event:watch:e:2", "TurnTables", "e", 2),
    ("page:event:export e", "ExportEvent", "e"),
    ("page:event:postpone e 1800000000", "PostponeEvent", "e", 1800000000),
    ("page:event:cancel e", "CancelEvent", "e"),
    ("plan:list", "ShowPlans"),
    ("plan:new:jiaoer", "PlanGame", "jiaoer"),
    ("plan:weekly:p", "RepeatPlan", "p"),
    ("plan:announce:p", "AnnouncePlan", "p"),
    ("plan:show:p", "ShowPlan", "p"),
    ("plan:join:p", "TakeSeat", "p"),
    ("plan:leave:p", "CannotCome", "p"),
    ("plan:move:p", "AskToMovePlan", "p"),
    ("plan:moved:p 9", "MovePlan", "p", 9),
    ("plan:off:p", "AskToCallOff", "p"),
    ("plan:over:p", "CallOff", "p"),
    ("zone:show", "ShowZones"),
    ("start:type:9", "AskForStart", 9),
    ("start:choose:9 [[moment 1800705600]]", "ChooseStart", 9, "[[moment 1800705600]]"),
    ("page:zone:9", "AskForZone", 9),
    ("page:zone:9 Asia/Shanghai", "ChooseZone", 9, "Asia/Shanghai"),
    ("page:evening:confirm 5", "ConfirmEvening", 5),
    ("page:evening:withdraw 5", "WithdrawEvening", 5),
    ("page:evening:ask 5", "AskToUndoEvening", 5),
    ("page:evening:undo 5", "UndoEvening", 5),
    ("page:evening:history 1", "ShowEvenings", 1),
    ("page:evening:leaders  week points 0 1", "ShowEveningLeaders", "week", 0, 1),
    ("daily:card", "ShowDaily", 0, ""),
    ("daily:card:7 zhuoji", "ShowDaily", 7, "zhuoji"),
    ("daily:about:7", "ExplainDaily", 7),
    ("daily:play:7 zhuoji today", "PlayDay", 7, "zhuoji", "today"),
    ("daily:day:7 zhuoji 2027-01-15 2", "ShowDay", 7, "zhuoji", "2027-01-15", 2),
    ("daily:week:7 zhuoji 2027-01-15", "ShowWeek", 7, "zhuoji", "2027-01-15", 0),
    ("daily:deal:7 zhuoji 2027-01-15 3 1", "ShowDeal", 7, "zhuoji", "2027-01-15", 3, 1),
    ("daily:compare:7 zhuoji 2027-01-15 3 42", "Compare", 7, "zhuoji", "2027-01-15", 3, 42),
    ("daily:share:7 zhuoji 2027-01-15", "ShareDay", 7, "zhuoji", "2027-01-15"),
    ("daily:seeds:7 zhuoji 2027-01-15", "ShowDaySeeds", 7, "zhuoji", "2027-01-15"),
    ("daily:dm", "PlayByDm"),
    ("daily:quit", "AskToGiveUp"),
    ("daily:giveup", "GiveUp"),
]
# The id of a form, a picker or a menu, and what arrives with it.
SENT_WITH_VALUES = [
    (f"pz:none:page:save:{CODE}", ["我 家 #2"], "SaveRules", CODE, "我 家 #2"),
    ("pz:t:page:loadtyped:", ["ours"], "LoadTyped", "ours"),
    ("pz:t:set:stakes:", ["1 2\n3"], "SetOption", "stakes", "1 2\n3"),
    ("pz:t:set:stakes:", [""], "SetOption", "stakes", ""),
    ("pz:none:page:zone:9", ["New York"], "ChooseZone", 9, "New York"),
    ("pz:t:1:0:3:play", ["3s", "Kh"], "Play", 1, 0, 3, "play 3s Kh", False),
    ("pz:t:1:0:2:discard 7m#2", [], "Play", 1, 0, 2, "discard 7m", False),
    ("pz:menu:1", ["pz:none:page:saved:7"], "ShowSaved", 7),
]


def described(payload):
    """A payload's kind and its fields, after any table."""
    fields = astuple(payload)
    if isinstance(payload, AtTable):
        assert payload.table_id == "t"
        fields = fields[1:]
    return [type(payload).__name__, *fields]


def test_each_id_is_read_and_written_as_it_was_sent():
    for spelled, *expected in SENT:
        payload = payload_in(f"pz:t:{spelled}")
        assert described(payload) == expected
        assert str(payload) == f"pz:{'t' if isinstance(payload, AtTable) else 'none'}:{spelled}"
    for custom_id, values, *expected in SENT_WITH_VALUES:
        assert described(payload_in(custom_id, *values)) == expected


def test_the_table_has_every_button_that_the_release_listed():
    listed = re.findall("^button (.*)", (FOLDER / "0.2.0.surface.txt").read_text("utf-8"), re.MULTILINE)
    tested = {" ".join(spelled.split(":")[:2]) for spelled, *_ in SENT}
    assert set(listed) - tested == {"skip", "ask"}  # which only the first release sent


def test_every_payload_has_one_handler_and_a_row_here():
    def kinds(base):
        return {kind for each in base.__subclasses__() for kind in (each, *kinds(each))}

    spelled = sorted(each.__name__ for each in kinds(Payload) if hasattr(each, "spelling"))
    assert sorted(handler.kind.__name__ for handler in all_buttons()) == spelled
    assert {row[1] for row in SENT} | {row[2] for row in SENT_WITH_VALUES} == set(spelled)


@pytest.mark.parametrize(
    "spelled",
    [
        *("skip", "join ", "do:next:-1", "do:next:²", f"do:next:{2**63}", "do:on:cheat", "do:maybe:win"),
        *("page:hands:replay 65", "page:record:abc", "page:leaders: year points 0 0", "page:saved:7 8"),
    ],
)
def test_an_id_with_a_bad_field_is_not_read(spelled):
    assert payload_in(f"pz:t:{spelled}") is None


def test_payloads_of_two_kinds_differ_even_with_equal_fields():
    join, leave = payload_in("pz:t:join"), payload_in("pz:t:leave")
    assert (join == payload_in("pz:t:join"), join == leave, hash(join) == hash(leave)) == (True, False, False)


async def test_every_preference_is_on_the_page_and_is_stored(database):
    assert {*PREFERENCES, "timezone"} == set(Preferences._fields)
    pages = (settings_screen(Preferences(), is_about_mentions=each) for each in (False, True))
    presses = [each.does for page in pages for row in page.groups[:-1] for each in row.buttons]
    changes = set()
    for press in presses:
        chosen = changed(Preferences(), payload_in(str(press)))
        await preferences.save(database, 1, chosen)
        assert repr(await preferences.load(database, 1)) == repr(chosen)
        changes |= {key for key in PREFERENCES if getattr(chosen, key) != getattr(Preferences(), key)}
    assert changes == set(PREFERENCES)


def make_outdated(room, message, label):
    """Give one of a message's buttons, or all of one menu, an id that only another version understood."""
    dead = buttons_of(message)[label]
    for row in room.env.backend.get_message(message.channel_id, message.id).components:
        for item in row["components"]:
            if item["custom_id"] == dead:
                item["custom_id"] = "pz:t:skip"
            elif dead in [each["value"] for each in item.get("options", ())]:
                for at, option in enumerate(item["options"]):
                    option["value"] = f"pz:t:gone:{at}"


async def test_a_page_loses_its_dead_buttons_and_keeps_the_rest(room):
    east = room.people[0]
    await room.slash(east, "table open", game="jiaoer")
    page = (await room.slash(east, "table options")).response
    before = buttons_of(page)
    for label in ("Hints", "Pace: fast"):
        make_outdated(room, page, label)
    alive = {label: each for label, each in buttons_of(page).items() if each == before[label]}
    assert 0 < len(alive) < len(before) - 2
    assert "out of date" in refusal(await room.click(east, page, "Hints"))
    assert buttons_of(page) == alive


async def test_a_board_a_panel_and_a_card_are_redrawn_even_after_a_restart(room):
    east, waiter = room.people[0], room.newcomer("Waiter")
    await room.slash(waiter, "queue join", game="zhuoji")
    card = room.messages(room.channel)[-1]
    await room.start(2, "jiaoer")
    await room.restart()
    for actor, message, label in (
        (east, room.board, "My hand"),
        (east.user, room.panel(east), "⋯"),
        (waiter, card, "Give up"),
    ):
        before = buttons_of(message)
        make_outdated(room, message, label)
        assert buttons_of(message) != before
        result = await room.click(actor, message, label)
        assert buttons_of(message) == before
        assert "out of date" in refusal(result)
