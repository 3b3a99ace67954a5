"""Reads a record's evidence from a knowledge base."""

import contextlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from kbgen.errors import InvalidFile
from kbgen.evidence import files, format1, sense
from kbgen.evidence.combining import is_current, says_as_much
from kbgen.evidence.files import Evidence, Origin
from kbgen.evidence.proofs import Topic, proven, topic
from kbgen.portable import report
from kbgen.portable.plan import Plan
from kbgen.portable.stack.components import ABSENT, CORE_PACKAGES, PLATFORM, Stack
from kbgen.portable.verdict.cells import Cell, cell_of
from kbgen.programs.planning import reproducer
from kbgen.records.knowledge_base import KnowledgeBase
from kbgen.records.record import Record

_MACHINE = ("os", "arch", "avx", "lse", "emulated", "board", "jetpack", "gpu", "build")


def upgraded(runs: Iterable[Evidence], record: Record, plan: Plan) -> list[Evidence]:
    """In today's format. A hash that stands for none of the record's programs stays as it is."""
    runs = list(runs)
    hashes = {result.hash for run in runs for result in run.cases}
    new = {} if hashes <= {case.hash for case in plan.cases} else format1.fingerprints(record)
    return [
        run.model_copy(
            update={
                "format": report.EVIDENCE_FORMAT,
                "cases": [one._replace(hash=new.get(one.hash, one.hash)) for one in run.cases],
            }
        )
        for run in runs
    ]


def load(kb: KnowledgeBase, record: Record, plan: Plan) -> dict[Path, Evidence]:
    """A damaged or misplaced file is left out; `kbgen validate` reports it."""
    found = {}
    for path in sorted(kb.evidence_folder(record.id).glob("*.json")):
        with contextlib.suppress(InvalidFile):
            if (run := files.read(path)).record == record.id:
                found[path] = run
    runs = zip(found, upgraded(found.values(), record, plan), strict=True)
    return {path: run for path, run in runs if not any(sense.faults(run, plan))}


def stack_key(plan: Plan, stack: Mapping[str, str]) -> Stack:
    """What tells one stack from another: packages, the machine, and what the record names."""
    entries = [*plan.affected, *plan.unaffected]
    entries += [entry for case in plan.cases for group in case.runs_on for entry in group]
    wanted = {*_MACHINE, *CORE_PACKAGES, *(name for entry in entries for name in entry)}
    key = {"python": ".".join(stack.get("python", "").split(".")[:2])}
    for name, value in stack.items():
        if value != ABSENT and (name in wanted or name not in PLATFORM):
            key[name] = value
    return key


def proven_by(plan: Plan, runs: Iterable[Evidence], origin: Origin) -> set[Topic]:
    cases = {case.name: case for case in plan.cases}
    return proven(
        [
            cell_of(plan, run.stack, result)
            for run in runs
            if run.origin in (origin, "maintainer")
            for result in run.cases
            if result.case in cases and is_current(result, cases[result.case])
        ]
    )


class Known:
    """The stored evidence that spares a sweep some of its cold runs."""

    def __init__(self, kb: KnowledgeBase, origin: Origin) -> None:
        self._kb, self._origin = kb, origin
        self._stored = cache(self._load)

    def _load(self, id: str) -> tuple[Plan, list[Evidence]]:
        record = self._kb.record(id)
        plan = reproducer(record).plan
        runs = load(self._kb, record, plan).values()
        return plan, [run for run in runs if run.origin in (self._origin, "maintainer")]

    def proves(self, cell: Cell) -> bool:
        return topic(cell.case) in proven_by(*self._stored(cell.record), self._origin)

    def confirms(self, cell: Cell) -> bool:
        """Whether a cold run of the same program on the same stack gave this verdict."""
        if cell.case.hash is None or cell.contradiction:
            return False
        plan, runs = self._stored(cell.record)
        return any(
            old.cold and old.case == cell.case.name and says_as_much(old, cell.result, cell.case)
            for run in runs
            if stack_key(plan, run.stack) == stack_key(plan, cell.stack)
            for old in run.cases
        )
