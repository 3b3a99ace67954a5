"""Finds out how the untouched program fails, and how often."""

import ast
import contextlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from kbgen.errors import KbgenError
from kbgen.portable.verdict.endings import Run
from kbgen.portable.verdict.rates import runs_to_see
from kbgen.reduce.entry import Entry
from kbgen.reduce.failure import Failure, matches, obstacle, read_failure, same
from kbgen.reduce.launching import artefact
from kbgen.reduce.python import syntax
from kbgen.reduce.quoting import Quoter
from kbgen.reduce.runner import Event, OutOfTime, Runner

# A program that fails 30% of the time passes this many runs once in a hundred.
DEFAULT_RUNS = 13
_MOST_HANDLERS = 8
_MOST_REPEATS = 60
_PATIENCE_SECONDS = 20
_SPEAKERS = re.compile(r"(print|exit|write|info|warning|error|critical|exception|Error|Exit)$")


@dataclass(frozen=True)
class Baseline:
    """`events` say what the runs that failed loaded and called."""

    failure: Failure
    failed: int
    runs: int
    cold_seconds: float
    test_seconds: float
    output: str
    forks_show_it: bool
    events: list[Event]

    @property
    def repeats(self) -> int:
        """How often a candidate must be run to show this failure."""
        if self.failed == self.runs:
            return 1
        return min(runs_to_see(max(self.failed, 1) / (self.runs + 1)), _MOST_REPEATS)


def _refusal(name: str, run: Run, runs: int, match: str | None, quoter: Quoter) -> KbgenError:
    reason, other = obstacle(run, match), read_failure(run, "")
    if reason:
        advice = ". See --memory" if "memory" in reason else ""
        return KbgenError(f"{name} could not run to its end: {reason}{advice}")
    if match:
        ending = f"it ended with {quoter.failure(other)}" if other else "it ended well"
        return KbgenError(f"no output of {name} matches --match in {runs} run(s); {ending}")
    return KbgenError(
        f"{name} does not fail: it ended well in {runs} run(s). If its failure is a line of "
        "output, give --match; if it is rare, raise --runs"
    )


def muted(source: str, match: str) -> str:
    """The program with none of the text that it could print or raise to satisfy `match`."""
    tree = syntax.parse(source)
    spoken: set[ast.AST] = set()
    for node in ast.walk(tree):
        said = isinstance(node, ast.Call) and _SPEAKERS.search(ast.unparse(node.func))
        if said or isinstance(node, ast.Raise | ast.Assert):
            spoken |= set(ast.walk(node))
    edit = {
        node: ast.Constant("".join(re.findall(r"%[-.\d]*[a-z]|\{\w*\}", node.value)))
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if matches(match, node.value) or node in spoken and " " in node.value
    }
    return ast.unparse(syntax.rewrite(tree, edit)) + "\n" if edit else source


def uncaught(runner: Runner, source: str, output: str) -> tuple[str, Failure] | None:
    """For a program that catches a library's error and then gives up: itself, and that error."""
    tree = syntax.parse(source)
    handlers = [node for node in syntax.walk(tree) if isinstance(node, ast.ExceptHandler)]
    for handler in handlers[::-1][:_MOST_HANDLERS]:
        edit = {handler: syntax.altered(handler, body=[ast.Raise()])}
        bare = ast.unparse(syntax.rewrite(tree, edit)) + "\n"
        found = read_failure(runner.once(bare), bare)
        if found and found.kind == "exception" and not found.own:
            gives_up = re.search(r"exit\(|^\s*raise ", ast.unparse(handler), re.M)
            if gives_up or found.text and found.text[:40] in output:
                return bare, found
    return None


class _Runs:
    """The runs of the command as it was given, and of its launcher, which reports what it loads."""

    def __init__(self, runner: Runner, entry: Entry, plain: str) -> None:
        self.runner, self._entry, self._plain = runner, entry, plain
        self.given: list[Run] = []
        self.launched: list[tuple[Run, list[Event]]] = []

    def _one(self, as_given: bool) -> None:
        if as_given:
            self.given.append(self.runner.as_given(self._entry))
        else:
            self.launched.append(self.runner.survey(self._entry, self._plain))

    def add(self, given: int = 0, launched: int = 0) -> None:
        self.runner.workers.map(self._one, [True] * given + [False] * launched)

    @property
    def every(self) -> list[Run]:
        return self.given + [run for run, _ in self.launched]

    def failures(self, runs: list[Run]) -> list[Failure]:
        found = (read_failure(run, self._plain, self.runner.match) for run in runs)
        return list(filter(None, found))

    def showing(self, failure: Failure, runs: list[Run]) -> list[Failure]:
        wanted = replace(failure, place="")
        return [seen for seen in self.failures(runs) if same(wanted, seen, (), False)]


def _first_failure(done: _Runs, name: str, runs: int | None, quoter: Callable[[], Quoter]) -> Run:
    """Only a run of the very command shows what the user's failure is."""
    jobs, match = done.runner.workers.jobs, done.runner.match
    # The other workers import TensorFlow while the first makes the cold run.
    with contextlib.suppress(OutOfTime):
        done.add(given=1, launched=jobs - 1)
    if not done.given:
        raise OutOfTime
    cold, most = done.given[0], runs or DEFAULT_RUNS
    patience = time.monotonic() + max(_PATIENCE_SECONDS, cold.seconds)
    while not done.failures(done.given):
        # Forks are quicker to show that it fails at all.
        seen = bool(done.failures(done.every))
        count = len(done.given if seen else done.every)
        impatient = runs is None and not seen and time.monotonic() > patience
        if count >= most or impatient or cold.status or obstacle(cold, match):
            raise _refusal(name, cold, count, match, quoter())
        done.add(given=jobs * seen, launched=jobs * (not seen))
    return next(run for run in done.given if done.failures([run]))


def _measure_rate(done: _Runs, failure: Failure, runs: int | None) -> None:
    jobs, most = done.runner.workers.jobs, runs or DEFAULT_RUNS

    def is_steady() -> bool:
        return len(done.showing(failure, done.every)) == len(done.every)

    while not done.launched or len(done.every) < (runs or 0 if is_steady() else most):
        done.add(launched=jobs)
    if not done.showing(failure, done.every[len(done.given) :]):
        # An import order, a variable read at import or a crash at exit: no fork can show these.
        done.runner, done.launched = replace(done.runner, warm=False), []
        done.add(launched=jobs)


def establish(
    runner: Runner, entry: Entry, plain: str, runs: int | None, quoter: Callable[[], Quoter]
) -> Baseline:
    """`plain` is the entry's own code. Raises OutOfTime if it has not failed by the deadline."""
    done = _Runs(replace(runner, finds_hangs=True), entry, plain)
    first = _first_failure(done, entry.name, runs, quoter)
    (failure,) = done.failures([first])
    if why := artefact(failure, first.output, entry, runner):
        raise KbgenError(f"{entry.name} cannot run as kbgen starts it: {why}")
    # The first fork waits for an import, which no time limit cuts short.
    if done.launched or runner.workers.deadline - time.monotonic() > first.seconds:
        with contextlib.suppress(OutOfTime):
            _measure_rate(done, failure, runs)
    shown = done.showing(failure, done.every)
    places = {seen.place for seen in shown} - {""}
    failure = replace(failure, place=places.pop() if len(places) == 1 else "")
    surveys = [events for run, events in done.launched if done.showing(failure, [run])]
    slowest = max(run.seconds for run in done.every[len(done.given) :] or done.given)
    events = [event for events in surveys for event in events]
    seconds = first.seconds, slowest
    return Baseline(
        failure, len(shown), len(done.every), *seconds, first.output, done.runner.warm, events
    )


def speaks_for_itself(runner: Runner, source: str, tries: int) -> bool:
    """Whether it takes the program's own text to satisfy --match."""
    quiet = muted(source, runner.match or "")
    runs = (runner.once(quiet) for _ in range(tries))
    return quiet != source and not any(read_failure(run, quiet, runner.match) for run in runs)
