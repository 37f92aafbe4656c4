"""Make small mistakes in one part of the bot, and count how many its nearest tests catch.

python -m benchmarks.mutants steps|club|daily|reconciler [SAMPLE [SEED]]

It needs the `test` and `mutants` extras, and a system that can fork. mutmut writes the mutants, into a copy
of the source in mutants/. `mutmut run` would take hours over them, so they are run here, within a budget.
The part's tests run once, to see which lines each reaches. Then each mutant of a seeded sample faces those
that reach its line, fastest first, until one fails or hangs, or 8 seconds' worth have passed. A slower or
more distant test may catch a survivor, so the score is a lower bound. With the usual sample of 100, a part
takes two to five CPU-minutes.

mutmut leaves module constants and decorated functions alone, and strings are left out since most are logs.
Verdicts are kept, so a second run costs only the tests that are new or edited. Delete mutants/ after changing
the source or weakening a test.
"""

import gc
import operator
import os
import random
import shelve
import shutil
import signal
import sys
import time
import zlib
from collections.abc import Callable, Iterable
from difflib import unified_diff
from functools import partial
from itertools import accumulate, takewhile
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import pytest
from coverage import Coverage
from mutmut.mutation.file_mutation import mutate_file_contents
from mutmut.mutation.trampoline import get_mutant_under_test, set_mutant_under_test

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "mutants"
SECONDS_A_MUTANT = 8
HANG_SECONDS = 20


class Part(NamedTuple):
    sources: str  # patterns, with spaces between
    tests: str  # under tests/bot


PARTS = {
    "steps": Part(
        "bot/host/table/steps/*.py bot/host/table/proposals.py",
        "host chat/features/table chat/features/test_adjournment.py"
        " chat/features/club/test_planned_table.py chat/features/club/test_queue.py",
    ),
    "club": Part("bot/club/**/*.py", "club chat/features/club chat/features/table/test_invitations.py"),
    "daily": Part("bot/daily/*.py rules/daily.py", "daily chat/features/daily"),
    "reconciler": Part(
        "bot/chat/delivery/*.py",
        "chat/delivery chat/test_outages.py chat/test_pestering.py chat/features/daily/test_daily_card.py"
        " chat/features/club/test_planned_table.py chat/features/test_scorepad.py",
    ),
}


class Mutant(NamedTuple):
    name: str
    path: str
    lines: tuple[int, ...]  # of the unchanged function in the copy: the mistake's, those above, and the rest
    diff: str


def mutate(path: Path) -> Iterable[Mutant]:
    """Rewrite a file of the copy so that it holds all its mutants, any one of which can be switched on."""
    mutated = mutate_file_contents(str(path), path.read_text("utf-8"))
    path.write_text(mutated.code, "utf-8")
    code, spans = mutated.code.splitlines(), mutated.line_span_by_function_name
    for name in mutated.mutant_names:
        original = name.rpartition("_")[0] + "_orig"
        old, new = (
            [line.replace(each, "") for line in code[spans[each].start - 1 : spans[each].end]]
            for each in (original, name)
        )
        while not old[0].strip():
            del old[0]
        while not new[0].strip():
            del new[0]
        start = spans[original].end + 1 - len(old)
        same = sum(1 for _ in takewhile(bool, map(operator.eq, old, new)))
        diff = "\n".join(list(unified_diff(old, new, n=0, lineterm=""))[3:])
        module = ".".join(path.with_suffix("").parts)
        lines = *range(start + same, start - 1, -1), *range(start + same + 1, start + len(old))
        yield Mutant(f"{module}.{name}", str(path), lines, diff)


def forked(job: Callable[[], None]) -> int | None:
    """Run a job in a process of its own, which a mutant may hang or break. Return its exit code."""
    process = get_context("fork").Process(target=job)
    process.start()
    process.join()
    return process.exitcode


def kept() -> shelve.Shelf[Any]:
    return shelve.open("verdicts")


def key_of(test: pytest.Item) -> str:
    return f"{test.nodeid} {zlib.crc32(test.path.read_bytes())}"


def passes(test: pytest.Item, following: pytest.Item | None) -> bool:
    test.ihook.pytest_runtest_protocol(item=test, nextitem=following)
    return not test.session.testsfailed


def trace(tests: list[pytest.Item]) -> None:
    """Store how long each test takes, and which lines of any part it reaches."""
    sources = [str(path) for part in PARTS.values() for path in files_of(part)]
    coverage = Coverage(data_file=None, include=sources, config_file=False)
    coverage.set_option("run:disable_warnings", ["no-data-collected"])
    with kept() as store:
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            began = time.process_time()
            with coverage.collect():
                if not passes(test, following):
                    sys.exit(1)
            data = coverage.get_data()
            lines = {path: set(data.lines(str(COPY / path)) or ()) for path in sources}
            store[key_of(test)] = time.process_time() - began, lines
            coverage.erase()


def face(mutant: Mutant, tests: list[pytest.Item]) -> None:
    set_mutant_under_test(mutant.name)
    for test, following in zip(tests, [*tests[1:], None], strict=False):
        signal.alarm(HANG_SECONDS)
        if not passes(test, following):
            os._exit(1)
    os._exit(0)


class Trial(NamedTuple):
    """A pytest plug-in that tries the mutants, in place of the usual run."""

    mutants: tuple[Mutant, ...]

    def pytest_exception_interact(self, report: pytest.CollectReport | pytest.TestReport) -> None:
        if not get_mutant_under_test():
            print(report.nodeid, report.longreprtext)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        tests = {key_of(test): test for test in session.items}
        with kept() as store:
            untraced = [test for key, test in tests.items() if key not in store]
        if session.testsfailed or forked(partial(trace, untraced)):
            sys.exit("The tests must pass with no mutant.")
        with kept() as store:
            traces = dict(sorted(((key, store[key]) for key in tests), key=lambda each: each[1][0]))
        gc.freeze()
        survivors = 0
        for mutant in self.mutants:
            # A line with only a bracket or a default is never reached, so one near it stands for it.
            reaching = (
                [key for key in traces if line in traces[key][1][mutant.path]] for line in mutant.lines
            )
            keys = next(filter(None, reaching), [])
            spent = accumulate((traces[key][0] for key in keys), initial=0)
            chosen = [key for key, seconds in zip(keys, spent, strict=False) if seconds < SECONDS_A_MUTANT]
            with kept() as store:
                code, faced = store.get(mutant.name, (0, set()))
            if not code and (new := [tests[key] for key in chosen if key not in faced]):
                code = forked(partial(face, mutant, new))
                with kept() as store:
                    store[mutant.name] = code, {*faced, *chosen}
            if not code:
                survivors += 1
                print(f"{mutant.name} survived {len(chosen)} of {len(keys)} tests\n{mutant.diff}")
            elif code == -signal.SIGALRM:
                print(f"{mutant.name} hung, which counts as caught")
        print(f"Caught {len(self.mutants) - survivors} of {len(self.mutants)}.")
        return True


def files_of(part: Part) -> list[Path]:
    return sorted(path for pattern in part.sources.split() for path in Path().glob(pattern))


def main(name: str, sample: str = "100", seed: str = "1") -> None:
    is_new = not COPY.exists()
    shutil.rmtree(COPY / "tests", ignore_errors=True)
    for folder in ("tests", "bot", "rules", "storage") if is_new else ("tests",):
        shutil.copytree(ROOT / folder, COPY / folder)
    for file in ("pyproject.toml", "CONTRIBUTING.md"):  # a test reads its diagram
        shutil.copy(ROOT / file, COPY)
    os.chdir(COPY)
    sys.path.insert(0, str(COPY))
    with kept() as store:
        for each, part in PARTS.items() if is_new else ():
            store[each] = [mutant for path in files_of(part) for mutant in mutate(path)]
        mutants = store[name]
    print(f"{name} has {len(mutants)} mutants.")
    drawn = random.Random(int(seed)).sample(mutants, len(mutants))[: int(sample)]
    tests = [f"tests/bot/{each}" for each in PARTS[name].tests.split()]
    options = ["-p", "no:terminal", "-o", "addopts=", "--timeout=0", "--capture=no"]
    status = pytest.main([*options, *tests], plugins=[Trial(tuple(sorted(drawn)))])
    print(f"{sum(os.times()[:4]):.0f} CPU-seconds.")
    sys.exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
