"""Sets a rerun of everything against the records and their evidence."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from kbgen import markdown
from kbgen.errors import KbgenError
from kbgen.evidence.grades import Observation, graded
from kbgen.matrix.environments.emulation import ARCH
from kbgen.portable.plan import CLEAN
from kbgen.portable.stack.components import Stack
from kbgen.portable.stack.versions import version_key
from kbgen.portable.terminal import table
from kbgen.portable.verdict.cells import Cell, Result, cell_of
from kbgen.portable.vocabulary import ClaimStatus, Verdict
from kbgen.programs.planning import reproducer
from kbgen.records.knowledge_base import KnowledgeBase

HEADINGS = {
    "fixed": "Fixed",
    "came-back": "Came back",
    "rotted": "Rotted",
    "not-run": "Not run",
    "new": "Where the record says nothing",
    "contributed": "Contributed evidence, not yet rerun",
}
_MOST_BYTES = 128 * 2**20
# These are the runner's troubles, and say nothing of the record.
_RUNNER_FAULT = re.compile(r"disk is full|No space left|worker was lost|killed from outside")
_NEED_ACTION = ("fixed", "came-back", "rotted", "not-run")


@dataclass(frozen=True)
class Change:
    kind: str
    record: str
    case: str = ""
    tensorflow: str = ""
    reason: str = ""

    @property
    def needs_action(self) -> bool:
        return self.kind in _NEED_ACTION


class Rerun(NamedTuple):
    """A cell of `kbgen matrix --json`, less what follows from the record."""

    record: str
    stack: Stack
    result: Result


def read_reruns(path: Path) -> list[Rerun]:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise KbgenError(f"{path} is over {_MOST_BYTES // 2**20} MB; split the run with --shard")
    try:
        rows = [
            (cell["record"], cell["stack"], {k: v for k, v in cell.items() if k in Result._fields})
            for cell in json.loads(data)["cells"]
        ]
        return TypeAdapter(list[Rerun]).validate_python(rows)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise KbgenError(f"{path} is not the output of a finished `kbgen matrix --json`") from None


def _release(cell: Cell) -> str:
    return cell.stack.get("tensorflow", "")


def _earlier(cell: Cell, stored: Sequence[Observation]) -> Verdict | None:
    """The verdict that the same program once gave on this release and kind of machine."""
    alike = [
        seen
        for seen in stored
        if seen.result.case == cell.case.name
        and not seen.stale
        and seen.evidence.stack.get("tensorflow", "") == _release(cell)
        # A cell that was never started names no machine, and one for Arm always does.
        and (seen.evidence.stack.get("arch") == ARCH) == (cell.stack.get("arch") == ARCH)
        and all(
            seen.evidence.stack.get(name) == cell.stack[name]
            for name in ("arch", "gpu", "board")
            if name in cell.stack
        )
    ]
    return max(alike, key=lambda seen: seen.evidence.date).result.verdict if alike else None


def kind_of(cell: Cell, earlier: Verdict | None, older: Verdict | None) -> str | None:
    """`earlier` is the stored verdict on this release; `older`, today's on the one before."""
    case, worked = cell.case, earlier is not None and earlier.decided
    if not cell.verdict.decided and _RUNNER_FAULT.search(cell.result.reason):
        return "not-run"
    if cell.verdict == Verdict.CANNOT_RUN:
        # A runner that lacks a GPU or a compiler says nothing about the record.
        return "rotted" if worked and set(case.needs) <= {"cuda-build"} else None
    if cell.verdict == Verdict.OTHER_FAILURE:
        untried = (
            earlier is None and cell.expected == Verdict.REPRODUCED and not case.reconstruction
        )
        return "rotted" if worked or untried or cell.contradiction else None
    if cell.contradiction:
        if case.expect == CLEAN and cell.claim != ClaimStatus.UNAFFECTED:
            return "rotted"
        # A release does not change, so what once failed on it has not been fixed there.
        return (
            "came-back" if cell.verdict == Verdict.REPRODUCED else "rotted" if worked else "fixed"
        )
    if not cell.new_knowledge or earlier == cell.verdict:
        return None
    if case.reconstruction and cell.verdict == Verdict.CLEAN:
        return None
    if earlier == Verdict.REPRODUCED:
        return "rotted"
    if older in (None, cell.verdict):
        return "new"
    return "fixed" if cell.verdict == Verdict.CLEAN else "came-back"


def compare(kb: KnowledgeBase, reruns: Sequence[Rerun]) -> Iterator[Change]:
    records, problems = kb.load()
    for file in sorted({problem.file for problem in problems}):
        yield Change("not-run", Path(file).stem, reason="it is not valid; see `kbgen validate`")
    for record in records:
        plan = reproducer(record).plan
        stored = graded(kb, record, plan).observations
        if any(seen.evidence.origin == "contributed" and not seen.stale for seen in stored):
            mend = f"kbgen matrix {record.id} --record --maintainer"
            yield Change("contributed", record.id, reason=mend)
        for case in plan.cases:
            row = [
                cell_of(plan, stack, result)
                for id, stack, result in reruns
                if (id, result.case, result.hash) == (plan.id, case.name, case.hash)
            ]
            if not row:
                yield Change("not-run", record.id, case.name, reason="no result file holds it")
            older: dict[str | None, Verdict] = {}
            for cell in sorted(row, key=lambda cell: version_key(_release(cell))):
                earlier, arch = _earlier(cell, stored), cell.stack.get("arch")
                if kind := kind_of(cell, earlier, older.get(arch)):
                    reason = f"{cell.verdict}; the stack is {cell.claim}"
                    reason += f", on {arch}" if arch == ARCH else ""
                    reason += f"; it was {earlier}" if earlier else ""
                    reason += f"; {cell.result.reason}" if cell.result.reason else ""
                    yield Change(kind, record.id, case.name, _release(cell), reason[:300])
                if cell.verdict.decided:
                    older[arch] = cell.verdict


def report(changes: Sequence[Change], reruns: Sequence[Rerun], as_markdown: bool = False) -> str:
    verdicts = Counter(rerun.result.verdict for rerun in reruns).most_common()
    parts = [", ".join([f"{len(reruns)} cell(s)", *(f"{n} {name}" for name, n in verdicts)]) + "."]
    if not any(change.needs_action for change in changes):
        parts.append("Nothing that ran was fixed, came back or rotted.")
    for kind, heading in HEADINGS.items():
        rows = [[c.record, c.case, c.tensorflow, c.reason] for c in changes if c.kind == kind]
        if rows:
            rows.insert(0, ["RECORD", "CASE", "TENSORFLOW", "WHAT"])
            parts.append(f"## {heading}" if as_markdown else heading)
            parts.append(markdown.table(rows) if as_markdown else table(rows))
    return "\n\n".join(parts)
