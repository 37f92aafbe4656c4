"""What a scorepad's buttons carry."""

from bot.present.payload import Confirmation, Line, Payload
from bot.scorepad.course import Slot
from bot.scorepad.questions import Answers

LARGEST_ID = 10**9  # a pad's is short, to leave room for the answers


class StartPad(Payload, spelled="pad:start[ {code}]"):
    code: Line = ""  # of its rules. With none, they are asked for


class OpenPad(Confirmation, spelled="pad:open {party_id}"):
    party_id: int


class AtPad(Payload):
    pad_id: int


class AtSlot(AtPad):
    is_new: bool
    hand: int
    dealer: int

    @property
    def slot(self) -> Slot:
        return Slot(self.is_new, self.hand)


class Answer(AtSlot, spelled="pad:{pad_id} {is_new:+|=}{hand} {dealer} {weekday}[ {answers}]"):
    weekday: int = 0  # a card outlives the day, so its buttons leave this to the first tap
    answers: Answers = ""

    def __post_init__(self) -> None:
        if self.weekday > 7:
            raise ValueError("no such day")


class AskForPoints(AtSlot, spelled="pad:ask {pad_id} {is_new:+|=}{hand} {dealer}"): ...


class SendPoints(AtSlot, spelled="pad:points {pad_id} {is_new:+|=}{hand} {dealer}[ {text}]"):
    text: Line = ""


class ShowPadHand(AtPad, spelled="pad:hand {pad_id} {number} {page}"):
    number: int = 0  # 0 means the latest
    page: int = 0  # of its items, from 1


class CorrectHand(AtPad, spelled="pad:correct {pad_id} {hand_id}"):
    hand_id: int


class AskToUndoHand(AtPad, spelled="pad:askundo {pad_id} {hand_id}"):
    hand_id: int


class UndoHand(AtPad, Confirmation, spelled="pad:undo {pad_id} {hand_id}"):
    hand_id: int


class AskWhoDeals(AtPad, spelled="pad:dealers {pad_id}"): ...


class SetDealer(AtPad, spelled="pad:dealer {pad_id} {number} {seat}"):
    number: int
    seat: int


class AskToClosePad(AtPad, spelled="pad:askclose {pad_id}"): ...


class ClosePad(AtPad, Confirmation, spelled="pad:close {pad_id} {is_recorded:record|discard}"):
    is_recorded: bool
