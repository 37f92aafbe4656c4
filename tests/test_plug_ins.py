import ast
import inspect
import re
from pkgutil import resolve_name

from typer.testing import CliRunner

from benchmarks import baselines
from bot.cli.main import app
from tools.surface import PLUG_INS, plug_in_names

(EXAMPLE,) = re.findall("```python\n(.*?)```", PLUG_INS.read_text("utf-8"), re.DOTALL)


def test_each_name_that_a_plug_in_may_use_exists_and_takes_what_the_docs_say():
    for path, is_called, arguments in (line.partition("(") for line in plug_in_names()):
        found = resolve_name(path)
        if is_called:
            listed = re.findall(r"\w+", arguments)
            taken = [each for each in inspect.signature(found).parameters.values() if each.name != "self"]
            assert [each.name for each in taken[: len(listed)]] == listed, path
            if not inspect.isclass(found):
                assert all(each.default is not each.empty for each in taken[len(listed) :]), path


def test_the_examples_import_only_what_a_plug_in_may_use():
    offered = {re.match(r"[\w.]+:\w+", line)[0] for line in plug_in_names()}
    offered |= {"rules.zhuoji:view", "rules.jiaoer:view"}
    imported = {
        f"{node.module}:{each.name}"
        for node in ast.parse(EXAMPLE + inspect.getsource(baselines)).body
        if isinstance(node, ast.ImportFrom) and node.module.startswith("rules")
        for each in node.names
    }
    assert imported - offered == set()


def test_the_example_plays(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(EXAMPLE, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    command = "simulate zhuoji --player mine:choose --against easy --room wild --hands 4 --jobs 1"
    assert "Points a hand" in CliRunner().invoke(app, command).stdout
