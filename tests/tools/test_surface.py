from pathlib import Path

from tools.surface import surface

FROZEN = Path(__file__).parent.parent / "frozen"


def earlier_forms(line):
    """The line, and each that it may have grown from: a release may add fields after a signature's last."""
    yield line
    while line.startswith("python ") and ", " in line:
        line = line.rpartition(", ")[0] + ")"
        yield line


def test_nothing_that_a_release_offered_has_gone():
    promised = {
        line for path in FROZEN.glob("*.surface.txt") for line in path.read_text("utf-8").splitlines()
    }
    assert len(promised) > 100
    buttons = {line for line in promised if line.startswith("button ")}  # which test_payloads.py holds
    assert promised - buttons - {form for line in surface() for form in earlier_forms(line)} == set()
