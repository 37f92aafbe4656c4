from pathlib import Path

from tools.surface import slash_commands, surface

FROZEN = Path(__file__).parent.parent / "frozen"


def earlier_forms(line):
    """The line, and each that it may have grown from: a release may add fields after a signature's last."""
    yield line
    while line.startswith("python ") and ", " in line:
        line = line.rpartition(", ")[0] + ")"
        yield line


def with_more_required():
    """Each command's line with more of its arguments required: a release may make one optional."""
    for command in slash_commands():
        names = [each.display_name for each in command.parameters]
        for count in range(sum(each.required for each in command.parameters), len(names) + 1):
            yield " ".join([f"/{command.qualified_name}", *names[:count]])


def test_nothing_that_a_release_offered_has_gone():
    promised = {
        line for path in FROZEN.glob("*.surface.txt") for line in path.read_text("utf-8").splitlines()
    }
    assert len(promised) > 100
    buttons = {line for line in promised if line.startswith("button ")}  # which test_payloads.py holds
    offered = {form for line in surface() for form in earlier_forms(line)} | set(with_more_required())
    assert promised - buttons - offered == set()
