"""A reduction from start to end: baseline, search, scrub and confirmation."""

import ast
import contextlib
import logging
import math
import re
import time
from dataclasses import dataclass, replace

from kbgen.errors import KbgenError
from kbgen.reduce import interrupts, project
from kbgen.reduce.baseline import DEFAULT_RUNS, Baseline, establish
from kbgen.reduce.entry import Entry
from kbgen.reduce.opening import CONTROL_FAILS, Opening, Start, Unsteady
from kbgen.reduce.problem import Control, Goal, Problem
from kbgen.reduce.python import identifiers, secrets
from kbgen.reduce.quoting import Quoter
from kbgen.reduce.result import Confirmer, Result, Stopped
from kbgen.reduce.runner import OutOfTime, Runner
from kbgen.reduce.search import Search
from kbgen.reduce.vocabulary import Libraries

log = logging.getLogger(__name__)
_GRACE_SECONDS = 10
# Of the time that --max-time leaves, this much is kept for scrubbing.
_SCRUBBING_PART = 0.3
_LEAST_SCRUBBING_SECONDS = 3
_PROGRESS_SECONDS = 3


@dataclass(frozen=True)
class Options:
    control: Control | None = None
    runs: int | None = None
    max_time: float = math.inf
    control_fails: str = CONTROL_FAILS


class Reduction:
    """Making one runs the user's command. `project` is then what that loaded."""

    def __init__(self, runner: Runner, entry: Entry, options: Options) -> None:
        self._runner, self._entry, self._options = runner, entry, options
        self._started = self._reported = time.monotonic()
        self._stage = ""
        text = project.text_at(entry, entry.script) if entry.script else entry.main_text
        self._plain = ast.unparse(project.parsed(entry.name, text))
        runner.workers.deadline = math.inf
        self._libraries = Libraries(runner)
        self._libraries.read_ahead()
        self._establish(options.runs)
        found = self.baseline
        shown = self.quoter().failure(found.failure)
        log.info("It fails in %d of %d runs with %s", found.failed, found.runs, shown)
        if found.failure.kind == "hang":
            log.info("If it only needs more than %g s, raise --timeout.", runner.timeout)
        if not found.forks_show_it:
            log.info("Forks do not show this failure, so every test is a cold run.")

    def quoter(self) -> Quoter:
        return Quoter(self._libraries.of(self._plain if self._entry.script else "import keras"))

    def _establish(self, runs: int | None) -> None:
        runner, entry, workers = self._runner, self._entry, self._runner.workers
        workers.deadline = self._started + self._options.max_time
        try:
            self.baseline: Baseline = establish(runner, entry, self._plain, runs, self.quoter)
        except OutOfTime:
            raise KbgenError(f"{entry.name} had not yet failed when --max-time ran out") from None
        finally:
            workers.deadline = math.inf
        is_hang = self.baseline.failure.kind == "hang"
        self._runner = replace(runner, warm=self.baseline.forks_show_it, finds_hangs=is_hang)
        self.project = project.surveyed(entry, self.baseline.events)
        self._joined = project.joined(self.project)

    def _goal(self) -> Goal:
        """A word of the message may change if it is the user's, from their code or their files."""
        trees, failure = [module.tree for module in self.project.modules], self.baseline.failure
        private = {word for tree in trees for word in secrets.private_words(tree)}
        code = {name for tree in trees for name in identifiers.every(tree)}
        is_public = self.quoter().vocabulary.has_word
        words = set(re.findall(r"\w+", f"{failure.text} {failure.cause}")) - code
        return Goal(failure, self._runner.match, private | {w for w in words if not is_public(w)})

    def _start(self) -> Start:
        options = self._options
        opening = Opening(self.baseline, self.quoter(), options.control, options.control_fails)
        try:
            return opening.start(self._runner, self.project, self._joined, self._goal())
        except Unsteady:
            log.info("It does not fail every time, so kbgen measures how often.")
            deadline = self._runner.workers.deadline
            self._establish(DEFAULT_RUNS)
            self._runner.workers.deadline = deadline
            baseline = replace(self.baseline, runs=self.baseline.runs + 1)
            opening = replace(opening, baseline=baseline)
            return opening.start(self._runner, self.project, self._joined, self._goal())

    def _progress(self, problem: Problem, stage: str = "") -> None:
        now = time.monotonic()
        if stage not in ("", self._stage) or now - self._reported > _PROGRESS_SECONDS:
            self._stage, self._reported = stage or self._stage, now
            best, runs, seconds = problem.best, self._runner.workers.runs, now - self._started
            log.info(
                f"{seconds:4.0f} s  {self._stage:<10} {len(best.splitlines())} lines, "
                f"{len(best.encode())} bytes, {runs} tests, {runs / seconds:.1f} a second"
            )

    def _deadlines(self) -> tuple[float, float]:
        """When the search must end, and when scrubbing must, to be done within --max-time."""
        found, limit = self.baseline, self._started + self._options.max_time
        if limit == math.inf:
            return limit, limit
        if not found.events and limit - time.monotonic() <= found.cold_seconds:
            # Nothing has been forked yet, and the import for that would not end in time.
            return 0, 0
        # The last run starts so early that half of it is within the limit.
        end = limit - found.cold_seconds / 2
        share = _SCRUBBING_PART * (end - time.monotonic())
        return end - max(_LEAST_SCRUBBING_SECONDS, share), end

    def _wind_up(self, search: Search, end: float) -> None:
        log.info("Stopping. Scrubbing the best result so far; Ctrl-C again skips that.")
        self._runner.workers.deadline = end
        with contextlib.suppress(OutOfTime, KeyboardInterrupt), interrupts.heeded():
            # A trace holds no names, so making it is the quickest way to scrub.
            if not search.traced:
                search.flatten()
            search.scrub(hurried=True)
            search.problem.drop_files()

    def _search(self) -> tuple[Search | None, Stopped]:
        """There is no search if it was stopped before any script had been seen to fail."""
        workers, search = self._runner.workers, None
        end_of_search, end = self._deadlines()
        stopped: Stopped = None
        try:
            with interrupts.heeded():
                workers.deadline = end
                start = self._start()
                search = Search(start, self._libraries, self._progress)
                workers.deadline = end_of_search
                search.flatten()
                search.run()
        except OutOfTime:
            stopped = "max-time"
        except KeyboardInterrupt:
            stopped = "interrupted"
            end = min(end, time.monotonic() + max(_GRACE_SECONDS, 3 * self.baseline.cold_seconds))
        if stopped and search:
            self._wind_up(search, end)
        workers.deadline = math.inf
        return search, stopped

    def _unreduced(self) -> list[Problem]:
        """What to fall back on: the user's code as one script, or else the command itself."""
        runner = replace(self._runner, texts=self._entry.texts)
        repeats = self.baseline.repeats
        joined = [self._joined.source] if self._joined else []
        return [
            Problem(runner, s, self._goal(), repeats) for s in (*joined, self._entry.launcher())
        ]

    def run(self) -> Result:
        """Its result has been seen to fail in a new process, unless Ctrl-C prevented that."""
        confirmer = Confirmer(
            self.baseline, self._libraries, self._options.runs, self._runner.timeout
        )
        search, stopped = self._search()
        if search:
            self._progress(search.problem, "confirming")
            result = confirmer.result(search.problem, stopped, search.scrubber.finished)
            if result.failed or not result.runs:
                return result
            if not stopped and self._runner.warm:
                log.info("The result fails only in a fork. Starting again with cold runs.")
                self._runner = replace(self._runner, warm=False)
                return self.run()
        for problem in self._unreduced():
            result = confirmer.result(problem, stopped, scrubbed=False)
            if result.failed:
                return result
        raise KbgenError(
            f"no script was seen to fail as {self._entry.name} does, so none is written"
        )
