"""A crowded event, from its announcement to its podium."""

from tools.sample_events import evening
from tools.sample_pages import Pages


def pages(has_pictures: bool) -> Pages:
    yield from evening().items()
