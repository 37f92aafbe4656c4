"""What the lessons' buttons carry. A step's hold all that it takes to draw it again."""

from typing import Annotated, Self

from bot.lessons.lesson import Page
from bot.present.payload import Payload


class Learn(Payload, spelled="learn:on[:{game}]"):
    """Goes on from where the reader stopped, as /learn does."""

    game: str = ""


class ShowCourse(Payload, spelled="learn:course:{game}"):
    game: str


class ShowStep(Payload, spelled="learn:step:{game}:{lesson}:{at}[:{choice}]"):
    game: str
    lesson: str
    at: int
    choice: str = ""  # see `Narrow`

    @classmethod
    def of(cls, page: Page, choice: str = "") -> Self:
        return cls(page.lesson.game, page.lesson.key, page.at, choice)


class AnswerStep(Payload, spelled="learn:answer:{game}:{lesson}:{at}:{words}"):
    game: str
    lesson: str
    at: int
    words: Annotated[str, r"\w[\w ]*"]  # a move's, or the index of one of the step's answers

    @classmethod
    def of(cls, page: Page, words: str) -> Self:
        return cls(page.lesson.game, page.lesson.key, page.at, words)


class OfferPractice(Payload, spelled="learn:offer:{game}"):
    game: str


class PractiseWithCoach(Payload, spelled="learn:practise:{game}:{is_gentler:gentler|full}"):
    game: str
    is_gentler: bool  # see `Course.gentler`
