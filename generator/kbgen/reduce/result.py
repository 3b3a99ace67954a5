"""Confirms a candidate in new processes, and lists what in it may be private."""

from dataclasses import dataclass, replace
from typing import Literal

from kbgen.portable.verdict.endings import Run
from kbgen.reduce import hlo, interrupts
from kbgen.reduce.baseline import Baseline
from kbgen.reduce.failure import Failure, read_failure
from kbgen.reduce.problem import Control, Problem
from kbgen.reduce.python import secrets, syntax
from kbgen.reduce.quoting import Quoter
from kbgen.reduce.tracing.slicing import DISAGREEMENT
from kbgen.reduce.vocabulary import Libraries

Stopped = Literal["max-time", "interrupted"] | None


@dataclass(frozen=True)
class Result:
    """`failed` of `runs` are cold runs of `source`. `output` is that of one that failed.

    `failure` may be shown as it is, and `output` only through `quoter`. It is `scrubbed` if each
    of the `survivors` was seen to be needed.
    """

    source: str
    failure: Failure
    baseline: Baseline
    failed: int
    runs: int
    control: Control | None
    control_clean: bool
    survivors: list[secrets.Secret]
    output: str
    stopped: Stopped
    scrubbed: bool
    needs_files: bool
    rejected_unrun: int
    quoter: Quoter
    hlo: str | None

    @property
    def confirmed(self) -> bool:
        return self.failed > 0 and self.control_clean


@dataclass(frozen=True)
class Confirmer:
    """`runs` is how many the user asked for. `timeout` is theirs too."""

    baseline: Baseline
    libraries: Libraries
    runs: int | None
    timeout: float

    def _cold_runs(self, problem: Problem, stopped: Stopped, runs: list[Run]) -> None:
        """Adds to `runs`, so that Ctrl-C loses none."""
        runner, source, repeats = problem.runner, problem.best, problem.repeats
        least = 1 if stopped or repeats == 1 and not self.runs else self.runs or 4
        # A flaky failure may have become rarer since its rate was measured.
        patience = 2 if stopped or repeats == 1 else 6
        most = 1 if stopped and repeats == 1 else max(4, patience * repeats)
        while len(runs) < (least if self._failing(problem, runs) else most):
            runs += runner.repeat(source, min(runner.workers.jobs, least), cold=True)

    @staticmethod
    def _failing(problem: Problem, runs: list[Run]) -> list[Run]:
        return [run for run in runs if problem.goal.shown_by(run, problem.best, renamed=True)]

    def result(self, found: Problem, stopped: Stopped, scrubbed: bool) -> Result:
        runner, goal = replace(found.runner, timeout=self.timeout), found.goal
        source, public = syntax.formatted(found.best), self.libraries.of(found.best)
        final = Problem(runner, source, goal, found.repeats)
        all_needed = scrubbed and not runner.has_files
        survivors = secrets.survivors(syntax.parse(source), public, all_needed)
        # A string may be a path, and a private package may read anything.
        reads_more = runner.has_files or any(s.kind in ("string", "module") for s in survivors)
        runs: list[Run] = []
        clean, module = False, None
        try:
            with interrupts.heeded():
                self._cold_runs(final, stopped, runs)
                # Once stopped, there is time for one run, and a fork's word on the control must do.
                (clean,) = runner.workers.map(
                    lambda s: final.control_is_clean(s, not stopped), [source]
                )
                if not stopped and not runner.has_files and hlo.uses_xla(source, goal.failure.text):
                    (module,) = runner.workers.map(lambda s: hlo.last_module(runner, s), [source])
        except KeyboardInterrupt:
            stopped = "interrupted"
        failing, quoter = self._failing(final, runs), Quoter(public, source, reads_more)
        failure, output = (
            Failure(goal.failure.kind, "" if goal.failure.own else goal.failure.name),
            "",
        )
        if failing:
            output = failing[-1].output
            failure = read_failure(failing[-1], source, goal.match) or goal.failure
        is_disagreement = failing and goal.failure is DISAGREEMENT
        failure = DISAGREEMENT if is_disagreement else quoter.failure(failure)
        return Result(
            source, failure, self.baseline, len(failing), len(runs), goal.control, clean, survivors,
            output, stopped, scrubbed, runner.has_files, found.rejected_unrun, quoter, module,
        )  # fmt: skip
