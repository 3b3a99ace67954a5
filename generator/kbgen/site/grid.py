"""A record's evidence as a grid: a row for each stack that differs in what matters, by cases."""

from collections.abc import Sequence
from dataclasses import dataclass

from kbgen.evidence.grades import Observation
from kbgen.portable.plan import Plan
from kbgen.portable.stack.claims import differences
from kbgen.portable.stack.components import ABSENT, requirement
from kbgen.portable.stack.versions import parse_version, version_key
from kbgen.portable.vocabulary import Role, Verdict

_MACHINE = ("board", "jetpack", "gpu", "arch", "emulated")


@dataclass(frozen=True)
class Row:
    """`value` is that of the grid's axis, and `details` is what else varies between rows."""

    value: str
    details: dict[str, str]
    cells: dict[str, list[Observation]]

    @property
    def claim(self) -> str | None:
        """What the record says of the row's stacks, if it says the same of all."""
        claims = {seen.claim for cell in self.cells.values() for seen in cell}
        return claims.pop() if len(claims) == 1 else None


@dataclass(frozen=True)
class Grid:
    """`axis` is the component that heads the rows, and `common` is what all rows share.

    `columns` names the cases, those that the record no longer has too.
    """

    axis: str
    common: dict[str, str]
    columns: list[str]
    rows: list[Row]
    marks: set[str]
    findings: list[Observation]


def marks(seen: Observation) -> list[str]:
    """What sets a result apart from a maintainer's current, cold run that fits the record."""
    flags = {
        "contradicts": seen.cell is not None and seen.cell.contradiction,
        "stale": seen.stale,
        "contributed": seen.evidence.origin == "contributed",
        "quick": not seen.result.cold,
    }
    return [mark for mark, present in flags.items() if present]


def named_components(plan: Plan) -> list[str]:
    """Those that decide whether a stack is affected."""
    entries = [*plan.affected, *plan.unaffected]
    return list(dict.fromkeys(name for entry in entries for name in entry))


def _components(
    plan: Plan, observations: Sequence[Observation]
) -> tuple[list[str], dict[str, str]]:
    """Of the components that matter, those that head the rows, and those that never vary."""
    named = named_components(plan)
    # What a case installs for itself varies along a row, and its cells say so.
    pinned = {requirement(package)[0] for case in plan.cases for package in case.packages}
    values = {
        name: {seen.evidence.stack.get(name, ABSENT) for seen in observations}
        for name in [*named, "tensorflow", *_MACHINE]
        if name == "tensorflow" or name not in pinned
    }
    varying = [name for name, found in values.items() if len(found) > 1]
    common = {name: min(found) for name, found in values.items() if len(found) == 1}
    common = {name: value for name, value in common.items() if value != ABSENT}
    heading = varying or [next(iter(common), "tensorflow")]
    return heading, {name: value for name, value in common.items() if name not in heading}


def _order(value: str) -> tuple[bool, object]:
    return (False, version_key(value)) if parse_version(value) else (True, value)


def grid(plan: Plan, observations: Sequence[Observation]) -> Grid:
    names, common = _components(plan, observations)

    def place(seen: Observation) -> tuple[str, ...]:
        return tuple(seen.evidence.stack.get(name, ABSENT) for name in names)

    ordered = sorted(observations, key=lambda seen: [_order(value) for value in place(seen)])
    rows: dict[tuple[str, ...], Row] = {}
    for seen in ordered:
        value, *rest = place(seen)
        details = {name: one for name, one in zip(names[1:], rest, strict=True) if one != ABSENT}
        row = rows.setdefault(place(seen), Row(value, details, {}))
        row.cells.setdefault(seen.result.case, []).append(seen)
    cases = [*(case.name for case in plan.cases), *(seen.result.case for seen in ordered)]
    surveys = {case.name for case in plan.cases if case.role == Role.SURVEY}
    return Grid(
        names[0],
        common,
        list(dict.fromkeys(cases)),
        list(rows.values()),
        {mark for seen in ordered for mark in marks(seen)},
        [seen for seen in ordered if seen.result.case in surveys and seen.result.excerpt],
    )


def distance(plan: Plan, cases: Sequence[str], observations: Sequence[Observation]) -> str:
    """How the stack on which these cases last ran differs from the affected one."""
    runs = [seen for seen in observations if seen.result.case in cases and not seen.stale]
    if not runs:
        return ""
    best = max(
        runs, key=lambda seen: (seen.result.verdict == Verdict.REPRODUCED, seen.evidence.date)
    )
    return differences(plan.affected, best.evidence.stack)
