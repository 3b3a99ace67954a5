"""Runs jobs, then repeats in a cold process whatever a fork alone must not decide."""

import contextlib
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from kbgen.evidence.proofs import proofs, topic
from kbgen.evidence.store import Known
from kbgen.matrix.cost import cost
from kbgen.matrix.executors.dask import DaskExecutor
from kbgen.matrix.executors.interface import Executor
from kbgen.matrix.executors.local import LocalExecutor
from kbgen.matrix.executors.ssh import SshExecutor
from kbgen.matrix.jobs import Job, Subject
from kbgen.matrix.journal import Journal, journal_for
from kbgen.matrix.parts import one_environment_at_a_time
from kbgen.matrix.planning import jobs_for
from kbgen.matrix.request import Machines, Request
from kbgen.portable.stack.versions import version_key
from kbgen.portable.verdict.cells import Cell
from kbgen.portable.vocabulary import Verdict
from kbgen.programs.planning import Reproducer
from kbgen.worker.protocol import Files

log = logging.getLogger(__name__)


@dataclass
class JobCell:
    job: Job
    cell: Cell

    @property
    def version(self) -> str:
        """Of the varied package, or failing that the name of the interpreter."""
        return self.cell.stack.get(self.job.varied, self.job.place)


@dataclass(frozen=True)
class Purpose:
    """With `grades`, what would earn one is run cold, unless that is `known` already.

    With `foreseen_changes`, so are both sides of a change even where the record predicts them.
    Until `deliver` has returned, the results stay in the journal, and the sweep can resume.
    """

    grades: bool = False
    known: Known | None = None
    deliver: Callable[[list[JobCell]], None] = lambda results: None
    foreseen_changes: bool = True


def by_version(results: Iterable[JobCell]) -> list[JobCell]:
    return sorted(results, key=lambda result: version_key(result.version))


def _run(jobs: Sequence[Job], executor: Executor, journal: Journal) -> list[JobCell]:
    """In the order of the jobs."""
    done, waiting = {}, []
    for job in jobs:
        cells = journal.get(job)
        if job.ruled_out:
            cells = job.cannot_run(job.why_ruled_out)
        if cells is None:
            waiting.append(job)
        else:
            done[id(job)] = cells
    for job, cells in executor.run(waiting):
        journal.add(job, cells)
        done[id(job)] = cells
        verdicts = ", ".join(f"{cell.case.name} {cell.verdict}" for cell in cells)
        name = job.subject.plan.id
        log.info("[%d/%d] %s on %s: %s", len(done), len(jobs), name, job.place, verdicts)
    return [JobCell(job, cell) for job in jobs for cell in done[id(job)]]


def _grouped(results: Iterable[JobCell], key: Callable[[Cell], object]) -> list[list[JobCell]]:
    groups: dict[object, list[JobCell]] = {}
    for result in results:
        groups.setdefault(key(result.cell), []).append(result)
    return list(groups.values())


def _at_changes(results: Sequence[JobCell]) -> Iterator[Cell]:
    ran = [result for result in results if result.cell.verdict != Verdict.CANNOT_RUN]
    for row in _grouped(ran, lambda cell: (cell.record, cell.case.name)):
        for before, after in pairwise(result.cell for result in by_version(row)):
            if before.verdict != after.verdict:
                yield from (before, after)


def _for_grades(results: Sequence[JobCell], known: Known | None) -> Iterator[Cell]:
    """For each symptom, one cell that shows it and one that contrasts."""
    for group in _grouped(results, lambda cell: cell.record):
        best: dict[object, tuple[Cell, Cell | None]] = {}
        for trigger, contrast in proofs([result.cell for result in group]):
            best.setdefault(topic(trigger.case), (trigger, contrast))
        for trigger, contrast in best.values():
            if not (known and known.proves(trigger)):
                yield from filter(None, (trigger, contrast))


def _executor(machines: Machines) -> Executor:
    if machines.ssh is not None:
        return SshExecutor(machines.ssh, machines.ssh_options)
    return DaskExecutor(machines.dask) if machines.dask else LocalExecutor(machines.workers)


def _confirm(
    results: Sequence[JobCell], run: Callable[[Sequence[Job]], list[JobCell]], purpose: Purpose
) -> None:
    known = purpose.known
    # A confirmation can change a verdict, and so move a boundary onto another forked cell.
    while True:
        weighty = [result.cell for result in results if result.cell.contradiction]
        weighty += [
            cell
            for cell in _at_changes(results)
            if purpose.foreseen_changes or cell.verdict != cell.expected
        ]
        weighty += _for_grades(results, known) if purpose.grades else ()
        doubted = {
            id(c) for c in weighty if not c.result.cold and not (known and known.confirms(c))
        }
        forked = [result for result in results if id(result.cell) in doubted]
        if not forked:
            return
        repeats = [replace(r.job, names=(r.cell.case.name,), warm=False) for r in forked]
        for result, cold in zip(forked, run(repeats), strict=True):
            result.cell = cold.cell


def sweep(jobs: Sequence[Job], request: Request, purpose: Purpose | None = None) -> list[JobCell]:
    purpose, results = purpose or Purpose(), []
    log.info("%s", cost(jobs))
    with (
        contextlib.closing(_executor(request.machines)) as executor,
        journal_for(jobs, executor.name, request.fresh) as journal,
    ):
        if resumed := sum(journal.get(job) is not None for job in jobs):
            log.info("Resuming: %d of %d jobs are already done.", resumed, len(jobs))
        run = partial(_run, executor=executor, journal=journal)
        for batch in one_environment_at_a_time(jobs) if request.prune else [jobs]:
            done = run(batch)
            _confirm(done, run, purpose)
            results += done
        purpose.deliver(results)
    return results


def run_on(made: Reproducer, python: str, runs: int | None) -> list[Cell]:
    """Every case of a record, cold, on an interpreter as it is."""
    request = Request([], pythons=[python], runs=runs, cold=True)
    jobs = jobs_for(Subject(made.plan, Files(made.files)), [], request)
    with contextlib.closing(LocalExecutor(1)) as executor:
        cells = {one.cell.case.name: one.cell for one in _run(jobs, executor, Journal())}
    return [cells[case.name] for case in made.plan.cases]
