"""Bring each .po file up to date with the source, and compile it.

python -m tools.catalogues
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import bot
from bot.lessons.courses import COURSES
from bot.present.i18n import DOMAIN, LANGUAGES, LOCALES
from bot.present.learn.words import has_words
from tools.surface import slash_commands

TRANSLATED = [language.replace("-", "_") for language in LANGUAGES if language != "en"]


@cache
def messages() -> list[str | tuple[str, ...]]:
    """Return every message in the source and the lessons, and the names of commands and their parameters."""
    found = [message for _, _, message, *_ in extract_from_dir(Path(bot.__file__).parent) if message != "/"]
    found += (text for course in COURSES.values() for text in course.texts() if has_words(text))
    return list(dict.fromkeys([*found, *(f"/{name}" for name in _command_names() if name.isascii())]))


def path_of(locale: str) -> Path:
    return LOCALES / locale / "LC_MESSAGES" / f"{DOMAIN}.po"


def catalogue_of(locale: str) -> Catalog:
    with path_of(locale).open("rb") as file:
        return read_po(file, locale)


def _command_names() -> Iterator[str]:
    for command in slash_commands():
        yield from command.qualified_name.split()
        yield from (parameter.display_name for parameter in command.parameters)


def main() -> None:
    for locale in TRANSLATED:
        old = catalogue_of(locale)
        new = Catalog(locale, header_comment="#", project="Paizhuo", fuzzy=False)
        for message in messages():
            known = old.get(message if isinstance(message, str) else message[0])
            new.add(message, known.string if known else None)
        with path_of(locale).open("wb") as file:
            write_po(file, new, width=0, omit_header=True, sort_output=True)
        with path_of(locale).with_suffix(".mo").open("wb") as file:
            write_mo(file, new)


if __name__ == "__main__":
    main()
