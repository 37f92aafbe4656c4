import re
import shlex
from pathlib import Path

import pytest
from discord import app_commands
from typer.testing import CliRunner

from bot.chat.features import all_commands
from bot.chat.gateway.invite import PERMISSIONS
from bot.cli.main import app
from bot.club_scene import MOST_DAYS_AHEAD, MOST_ENTRANTS, MOST_EVENTS, MOST_QUEUES
from bot.policy import PACES
from bot.present.club.event import NAME_LENGTH
from bot.present.i18n import _, command_name, in_language
from bot.present.zhuoji.parsing import read_tile
from tests.support.hands import tiles
from tools.rulebooks import pages
from tools.surface import slash_commands, surface, terminal_commands

ROOT = Path(__file__).parent.parent
PAGES = (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"))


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
            with in_language("zh-CN"):
                chinese = " ".join(map(command_name, command.qualified_name.split()))
                chinese = chinese.replace("管理 定缺", "管理 " + _("void"))
            if command.name.isascii():
                rows.add((" ".join([command.qualified_name, *options]), chinese))
    assert set(re.findall(r"^\| `/(.*?)` \| (.*?) \|", read("docs/commands.md"), re.MULTILINE)) == rows


def test_the_reference_gives_the_real_clocks():
    for name in ("fast", "normal", "relaxed"):
        pace = PACES[name]
        row = f"| {name} | {pace.turn} s | {pace.claim} s | {pace.bank} s | {pace.between_hands} s |"
        assert row in read("docs/tables.md")


def anchors_of(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            assert not anchor or anchor in anchors_of(target), (page, name, anchor)


def test_the_reference_lists_every_terminal_command_with_its_flags():
    rows = re.findall(r"^\| `paizhuo (\w+)(.*?)` \|", read("docs/commands.md"), re.MULTILINE)
    listed = {name: set() for name, _ in rows}
    for name, usage in rows:
        listed[name] |= set(re.findall(r"--[\w-]+", usage))
    assert listed == {
        name: {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        for name, command in terminal_commands().items()
    }


def test_hosting_lists_every_setting_and_metric():
    listed = set(re.findall(r"^\| `(\w+?)(?:_total)?` \|", read("docs/hosting.md"), re.MULTILINE))
    assert listed == {line.split()[1] for line in surface() if line.startswith(("setting", "metric"))}


def test_every_example_is_a_command_that_exists_with_arguments_that_it_takes():
    commands, slashes = terminal_commands(), {each.qualified_name for each in slash_commands()}
    slashes |= {name.split()[0] for name in slashes}
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    examples = re.findall(r"^(?:\$ )?(?:paizhuo|python3 start.py) (?!test)([a-z].*)", text, re.MULTILINE)
    assert len(examples) >= 5
    for name, *arguments in (shlex.split(example, comments=True) for example in examples):
        commands[name].make_context(name, arguments)
    for module in re.findall(r"python -m ((?:tools|benchmarks|tests)[\w.]+)", text):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module
    named = set(re.findall(r"`/([a-z]+)[ `]", text)) - {"health", "metrics"}
    assert named - slashes == set()


def test_examples_with_output_print_that_output(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    examples = re.findall(r"^\$ paizhuo (.*)\n((?:[^$`].*\n|\n)*)", text, re.MULTILINE)
    assert examples
    for command, output in examples:
        assert CliRunner().invoke(app, shlex.split(command)).stdout.strip() == output.strip()


@pytest.mark.parametrize(("page", "row"), [("tables.md", "a tile"), ("tables.zh-CN.md", "一张麻将")])
def test_the_listed_ways_of_typing_a_tile_can_be_read(page, row):
    (line,) = re.findall(rf"^\| {row} \|.*", read(f"docs/{page}"), re.MULTILINE)
    forms = [form for form in re.findall("`(.*?)`", line) if len(form) > 1]
    assert [read_tile(form, ()) for form in forms] == list(tiles("5555m 1s 8p 1p"))


@pytest.mark.parametrize("page", ["events.md", "events.zh-CN.md"])
def test_the_organisers_guide_gives_the_real_limits(page):
    limits = re.findall(r"\| (\d+)", read(f"docs/{page}").rpartition("\n## ")[2])
    assert list(map(int, limits)) == [MOST_ENTRANTS, MOST_EVENTS, MOST_DAYS_AHEAD, NAME_LENGTH, MOST_QUEUES]


def test_hosting_lists_every_permission_that_the_link_asks_for():
    names = {flag.replace("_", " ") for flag, is_asked in PERMISSIONS if is_asked}
    listed = re.search(r"The link asks for (.*?)\.", read("docs/hosting.md"), re.DOTALL)[1].lower()
    assert set(re.split(r",\s| and ", listed.replace("view channel", "read messages"))) == names
