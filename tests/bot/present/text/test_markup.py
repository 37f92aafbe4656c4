import re
from pathlib import Path

import pytest

from bot.cli.output import plain
from bot.present.text import markup
from bot.present.text.markup import inert


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("阿芳", "阿芳"),
        ("@everyone", "@\u200beveryone"),
        ("<@123>", "\\<@\u200b123\\>"),
        ("**x** `y`", "\\*\\*x\\*\\* \\`y\\`"),
        ("https://x.io", "https:/\u200b/\u200bx.io"),
        ("# a\nb", "\\# a b"),
        ("\u202eevil", "evil"),
        ("שלום", "\u2068שלום\u2069"),
        ("x" * 32, "x" * 19 + "…"),
        ("\u200b", "?"),
    ],
)
def test_a_name_is_inert(name, shown):
    assert inert(name) == shown


def test_a_terminal_shows_the_name_as_it_was_typed():
    assert plain(f"**{inert('a*b [red] @c')}**") == "a*b [red] @c"


def test_presenters_and_catalogues_write_no_discord_markup():
    files = [path for path in Path(markup.__file__).parents[1].rglob("*") if path.suffix in (".py", ".po")]
    assert len(files) > 30
    assert [path.name for path in files if re.search("<(#|@|t:|a?:|/)", path.read_text("utf-8"))] == []


def test_a_name_cannot_pass_for_a_reference():
    assert markup.REFERENCE.search(markup.user_mention(5))
    assert not markup.REFERENCE.search(inert(markup.user_mention(5)))
