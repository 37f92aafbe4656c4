import re
from pathlib import Path

from discord import app_commands

from bot.chat.commands import all_commands
from bot.present.i18n import _, command_name, speaking
from bot.scene import PACES
from tools.rulebooks import pages

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_the_rules_pages_are_the_rulebook():
    """To mend a failure, run `python -m tools.rulebooks`."""
    for path, text in pages().items():
        assert path.read_text("utf-8") == text


def test_the_reference_lists_every_slash_command_as_it_is():
    rows = set()
    for root in all_commands():
        for command in root.commands if isinstance(root, app_commands.Group) else [root]:
            options = [
                each.display_name if each.required else f"[{each.display_name}]"
                for each in command.parameters
            ]
            with speaking("zh-CN"):
                chinese = " ".join(map(command_name, command.qualified_name.split()))
                chinese = chinese.replace("管理 定缺", "管理 " + _("void"))
            if command.name.isascii():
                rows.add((" ".join([command.qualified_name, *options]), chinese))
    assert set(re.findall(r"^\| `/(.*?)` \| (.*?) \|", read("docs/commands.md"), re.MULTILINE)) == rows


def test_the_guide_gives_the_real_clocks():
    for name in ("fast", "normal", "relaxed"):
        pace = PACES[name]
        assert f"| {name} | {pace.turn} s | {pace.claim} s | {pace.between_hands} s |" in read(
            "docs/playing.md"
        )


def test_every_link_leads_somewhere():
    for page in (*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)
