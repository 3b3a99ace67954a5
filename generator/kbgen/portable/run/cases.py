"""Runs a record's cases on one stack, and returns their cells."""

from typing import Callable, List, Optional, Sequence, Tuple

from ..plan import Case, Plan
from ..stack.components import Stack
from ..verdict.cells import Cell, Result, cell_of, require_timed_control, tally, untried
from ..verdict.endings import Run
from ..verdict.judge import Judgement, judge
from ..verdict.redaction import local_names, redact
from ..vocabulary import ClaimStatus, Kind, Role, Verdict
from .probing import lacking
from .workspace import Workspace

_TIMINGS = 3
# About how much longer a program takes under QEMU.
EMULATION_FACTOR = 10


def _with_more_time(case: Case) -> Case:
    symptom = case.symptom._replace(seconds=case.symptom.seconds * EMULATION_FACTOR)
    return case._replace(timeout=case.timeout * EMULATION_FACTOR, symptom=symptom)


def _repeat(workspace: Workspace, case: Case, wanted: int, warm: bool) -> Result:
    # Forks share one address layout, so they are not independent tries of a flaky crash.
    warm = warm and case.forkable and wanted == 1
    source, cold = workspace.source(case), True
    runs: List[Tuple[Run, Judgement]] = []
    while len(runs) < wanted:
        run, cold = workspace.run(case, warm)
        judgement = judge(case, run, source)
        runs.append((run, judgement))
        if judgement.verdict == Verdict.CANNOT_RUN:
            break
        if judgement.verdict == Verdict.REPRODUCED and case.symptom.kind == Kind.SLOW:
            wanted = max(wanted, _TIMINGS)
    return tally(case, runs, cold)


def run_case(
    workspace: Workspace, plan: Plan, case: Case, stack: Stack, runs: Optional[int], warm: bool
) -> Cell:
    problem = lacking(case, stack, workspace.source(case)) or workspace.build(case)
    claimed = plan.claim(stack) == ClaimStatus.AFFECTED or case.stand_in
    wanted = runs or (case.runs if claimed else 1)
    result = untried(case, problem) if problem else _repeat(workspace, case, wanted, warm)
    reason, excerpt = (redact(text, local_names()) for text in (result.reason, result.excerpt))
    return cell_of(plan, stack, result._replace(reason=reason, excerpt=excerpt))


def run_cases(
    workspace: Workspace,
    plan: Plan,
    names: Sequence[str],
    stack: Stack,
    runs: Optional[int] = None,
    warm: bool = False,
    starting: Callable[[Case], None] = lambda case: None,
) -> List[Cell]:
    """Runs the named cases. A hang brings its controls along, since they time it."""
    if "emulated" in stack:
        plan = plan._replace(cases=list(map(_with_more_time, plan.cases)))
    chosen = [case for case in plan.cases if case.name in names]
    hangs = [case for case in chosen if case.symptom.kind == Kind.HANG]
    controls = [
        case
        for case in plan.cases
        if case.role == Role.CONTROL and any(case.symptom.id == hang.symptom.id for hang in hangs)
    ]
    cells = []
    for case in plan.cases:
        if case in chosen or case in controls:
            starting(case)
            cells.append(run_case(workspace, plan, case, stack, runs, warm))
    return [cell for cell in require_timed_control(cells) if cell.case.name in names]
