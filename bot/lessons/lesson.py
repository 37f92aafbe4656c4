"""A course, its lessons and their steps, as their files give them. Every text is untranslated."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, model_validator

LEARNER = 0  # their seat


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Shows(StrEnum):
    """Which part of the real screen a step has room for, beside its own words."""

    HAND = "hand"  # the learner's seat, with the panel's notes on it
    TABLE = "table"  # the whole picture, in play or at the end
    RESULT = "result"  # a settlement's words
    BILL = "bill"
    WORDS = "words"  # none of it, since it would give the answer away


class Step(_Data):
    """One thing to do: `play` a move, `tap` a piece that stays in hand, or pick one of the `answers`.

    A step with none of these is only read.
    """

    say: str
    ask: str = ""
    shows: Shows = Shows.HAND
    after: tuple[str, ...] = ()  # moves that come first, as a record writes them
    is_waiting: bool = False  # the others do not play on to the learner's next decision
    play: str = ""
    tap: str = ""  # a pattern: see `fits`
    wrong: Mapping[str, str] = {}  # by pattern, why a move is not the one. The first that fits is said
    answers: Mapping[str, str] = {}  # by label, why it is wrong. The right one has no reason

    @model_validator(mode="after")
    def _has_one_task(self) -> Self:
        if sum(map(bool, (self.play, self.tap, self.answers))) != bool(self.ask):
            raise ValueError("`ask` goes with exactly one of `play`, `tap` and `answers`")
        if self.answers and list(self.answers.values()).count("") != 1:
            raise ValueError("exactly one answer is right")
        return self

    @property
    def uses_keypad(self) -> bool:
        return bool(self.play or self.tap)

    def objection(self, words: str) -> str:
        """Say why a move is not the one that is asked for, or nothing if it is."""
        if fits(self.play or self.tap, words):
            return ""
        for pattern, reason in self.wrong.items():
            if fits(pattern, words):
                return reason
        raise ValueError(f"the step that asks {self.ask!r} has no `wrong` reason for {words!r}")


class Position(_Data):
    """What matters of a deal. The rest of it is filled in, the same way each time."""

    hands: Mapping[int, str]  # by seat, all of its pieces or only some
    dealer: int = LEARNER
    draws: str = ""  # the wall's next tiles, from the dealer's draw on
    replacement: str = ""  # for a kong


class Lesson(_Data):
    game: str
    key: str  # which is stored, and is in its buttons
    title: str
    position: Position
    steps: tuple[Step, ...]

    @model_validator(mode="after")
    def _ends_in_words(self) -> Self:
        if not self.steps or self.steps[-1].ask:
            raise ValueError("the last step sums up, and asks for nothing")
        return self


class Course(_Data):
    game: str
    about: str
    gentler: Mapping[str, Any] | None = None  # options under which a first win comes sooner
    lessons: tuple[Lesson, ...]

    def find(self, key: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.key == key), None)

    def texts(self) -> Iterator[str]:
        yield self.about
        for lesson in self.lessons:
            yield lesson.title
            for step in lesson.steps:
                yield from (step.say, step.ask, *step.wrong.values(), *step.answers, *step.answers.values())


class Page(NamedTuple):
    """One step, in its place in a course."""

    course: Course
    lesson: Lesson
    at: int

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def number(self) -> int:
        """The lesson's, from 1."""
        return self.course.lessons.index(self.lesson) + 1

    @property
    def is_last(self) -> bool:
        return self.at == len(self.lesson.steps) - 1

    def following(self) -> "Page | None":
        """Return the next step, which may be the next lesson's first."""
        if not self.is_last:
            return self._replace(at=self.at + 1)
        later = self.course.lessons[self.number :]
        return Page(self.course, later[0], 0) if later else None


def fits(pattern: str, words: str) -> bool:
    """Return whether a move fits a shell pattern, or one of several parted by `|`. The verb is optional."""
    forms = (words, words.partition(" ")[2])
    return any(fnmatchcase(form, each) for each in pattern.split("|") for form in forms)
