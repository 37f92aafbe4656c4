"""Write docs/rules/ from the rulebook that `/rules` shows, so that the two cannot differ.

python -m tools.rulebooks
"""

from pathlib import Path

from bot.games import GAMES, AnyEntry
from bot.present.i18n import _, in_language
from bot.present.options import ROOM
from bot.present.pages.rulebook import key_to_marks

FOLDER = Path(__file__).parent.parent / "docs" / "rules"
_SUFFIXES = {"en": "", "zh-CN": ".zh-CN"}


def pages() -> dict[Path, str]:
    """Return the Markdown of each game's rules in each language, by path."""
    written: dict[Path, str] = {}
    for language, suffix in _SUFFIXES.items():
        with in_language(language):
            written |= {FOLDER / f"{name}{suffix}.md": _page(entry) for name, entry in GAMES.items()}
    return written


def _page(entry: AnyEntry) -> str:
    blocks = [
        "<!-- Written by `python -m tools.rulebooks`. -->",
        f"# {_(entry.presenter.title)}",
        key_to_marks(),
    ]
    for topic in entry.presenter.topics:
        rules = entry.rulebook.paragraphs(topic, {}, every_rule=True)
        blocks += (f"## {_(topic.title)}", "\n".join("- " + rule.replace("\n", "\n  ") for rule in rules))

    book, rows = entry.options, ["| {} | key | | |".format(_("Options")), "|---|---|---|---|"]
    for key in book.words:
        default, *others = (
            f"{name} `{text}`" if name != text else f"`{text}`" for text, name in book.values(key).items()
        )
        values = ", ".join((f"**{default}**", *others))
        rows.append(
            f"| {book.name(key)} | `{key}` | {values} | {_(entry.presenter.options[key].explanation)} |"
        )
    blocks += ("## " + _("Options"), "\n".join(rows))
    if rooms := book.values(ROOM):
        rows = ["| {} | key | {} |".format(book.name(ROOM), _("Options")), "|---|---|---|"]
        rows += (f"| {name} | `{room}` | {book.room_rules(room)} |" for room, name in rooms.items())
        blocks += (f"## {book.name(ROOM)}", "\n".join(rows))
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
