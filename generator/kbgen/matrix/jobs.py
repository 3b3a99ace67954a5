"""A job: some cases of one subject, on one interpreter. The unit that executors run."""

import hashlib
from dataclasses import dataclass, replace

from kbgen.matrix.environments.building import Environment
from kbgen.matrix.request import USUALLY_VARIED
from kbgen.portable.plan import Case, Plan
from kbgen.portable.stack.claims import matches
from kbgen.portable.verdict.cells import Cell, cell_of, untried
from kbgen.worker.protocol import Files, Judged, RunCases, encode

# An environment, an interpreter as it is, or None for the executor's own.
Target = Environment | str | None


@dataclass(frozen=True)
class Subject:
    """A record's programs, or a user's command."""

    plan: Plan
    files: Files


def rules_out(target: Target, case: Case) -> bool:
    """Whether the versions alone show that the case cannot run, which saves an install."""
    if not isinstance(target, Environment):
        return False
    return any(all(matches(e, target.versions) is False for e in group) for group in case.runs_on)


@dataclass(frozen=True)
class Job:
    """`varied` is the package whose version tells this job from its neighbours.

    `reads` are paths that the target's own files link to, which the sandbox must not hide.
    `refused` says why none of its cases can run, if that is known beforehand.
    """

    subject: Subject
    names: tuple[str, ...]
    target: Target
    runs: int | None = None
    warm: bool = False
    varied: str = USUALLY_VARIED
    reads: tuple[str, ...] = ()
    refused: str = ""

    @property
    def cases(self) -> list[Case]:
        return [case for case in self.subject.plan.cases if case.name in self.names]

    @property
    def needs_gpu(self) -> bool:
        return all("gpu" in case.needs for case in self.cases)

    @property
    def ruled_out(self) -> bool:
        return bool(self.refused) or all(rules_out(self.target, case) for case in self.cases)

    @property
    def why_ruled_out(self) -> str:
        if self.refused or not isinstance(self.target, Environment):
            return self.refused
        native = replace(self.target, emulated=None)
        if not all(rules_out(native, case) for case in self.cases):
            return f"not written for {self.target.emulated}"
        return f"not written for {self.varied} {self.place}"

    @property
    def place(self) -> str:
        """The target in a word: the varied package's version, or the interpreter."""
        if isinstance(self.target, Environment):
            return self.target.versions[self.varied]
        return self.target or "installed"

    @property
    def key(self) -> str:
        target = self.target.name if isinstance(self.target, Environment) else self.target
        return hashlib.sha256(encode(self.request(target)).encode()).hexdigest()[:20]

    def request(self, python: str | None) -> RunCases:
        plan, files = self.subject.plan, self.subject.files
        return RunCases(python, plan, files, self.names, self.runs, self.warm)

    def cells(self, judged: Judged) -> list[Cell]:
        return [cell_of(self.subject.plan, judged.stack, result) for result in judged.results]

    def cannot_run(self, reason: str) -> list[Cell]:
        stack = self.target.versions if isinstance(self.target, Environment) else {}
        return self.cells(Judged(stack, [untried(case, reason) for case in self.cases]))
