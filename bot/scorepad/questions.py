"""Entering a hand as a run of questions, each answered with one tap.

An interview is a generator that yields questions and returns the facts. It is run again from the start for
each tap, so the answers so far are all its state, and fit in a button's id at a character each. Back drops
the last character. An answer is a choice's place in its question, so reordering choices changes what the
buttons that are already posted mean.
"""

from collections.abc import Callable, Generator
from enum import Enum, auto
from string import ascii_letters, digits
from typing import Annotated, Any, Generic, NamedTuple, TypeAlias, TypeVar

from rules.errors import Refusal
from rules.game import Json, Outcome, Seat
from storage.scorepads.models import PadReason

FactsT = TypeVar("FactsT")
T = TypeVar("T")

MOST_ANSWERS = 66  # which leaves a button's id room for the rest

_MARKS = digits + ascii_letters  # for a choice, by its place in its question
Answers: TypeAlias = Annotated[str, "[0-9a-zA-Z]+"]  # a mark for each, as a field of a button's payload


class Special(Enum):
    """Choices that any game's questions may have."""

    SAVE = auto()  # there is nothing more to say
    NOBODY_ELSE = auto()  # none, for this seat and those that would be asked after it


class Setting(NamedTuple):
    """What is known of a hand before anything is asked."""

    options: Json
    dealer: Seat = 0
    streak: int = 1
    weekday: int = 1


class Question(NamedTuple, Generic[FactsT]):
    topic: Enum
    choices: tuple[Any, ...]
    facts: FactsT  # as far as they are known
    seat: Seat = 0  # that it is about, if it is about one
    pieces: tuple[int, ...] = ()  # likewise
    lacks: Refusal | None = None  # why the hand cannot be saved as it stands

    @property
    def is_last(self) -> bool:
        return self.choices[0] is Special.SAVE

    def mark(self, choice: object) -> str:
        """Return the character that stands for one of the choices among the answers."""
        return _MARKS[self.choices.index(choice)]


class Finished(NamedTuple, Generic[FactsT]):
    facts: FactsT


Asking: TypeAlias = Generator[Question[Any], Any, T]


class Scorer(NamedTuple, Generic[FactsT]):
    """How one game's hands are entered and priced."""

    interview: Callable[[Setting], Asking[FactsT]]
    price: Callable[[FactsT], Outcome]
    write: Callable[[FactsT], str]  # to be stored, without what its `Setting` gives
    read: Callable[[str, Setting], FactsT]
    needs_dealer: bool  # whether the points depend on who dealt

    def follow(self, setting: Setting, answers: str) -> Question[FactsT] | Finished[FactsT]:
        return follow(self.interview(setting), answers)


def follow(interview: Asking[FactsT], answers: str) -> Question[FactsT] | Finished[FactsT]:
    """Return what comes after these answers. Raises `Refusal` if they describe what cannot be."""
    left = answers
    try:
        question = next(interview)
        for at, mark in enumerate(answers, start=1):
            if not 0 <= _MARKS.find(mark) < len(question.choices):
                raise Refusal(PadReason.OLD_ENTRY)
            left = answers[at:]
            question = interview.send(question.choices[_MARKS.index(mark)])
    except StopIteration as end:
        if left:
            raise Refusal(PadReason.OLD_ENTRY) from None
        return Finished(end.value)
    if len(answers) >= MOST_ANSWERS:
        raise Refusal(PadReason.TOO_LONG)
    return question


def ask(question: Question[Any]) -> Asking[Any]:
    """Return the answer to a question, without asking if only one is possible."""
    if len(question.choices) == 1 and not question.is_last:
        return question.choices[0]
    return (yield question)
