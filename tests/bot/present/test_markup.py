import pytest

from bot.cli.output import plain
from bot.present.markup import inert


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
