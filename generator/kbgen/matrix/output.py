"""A sweep for people and for CI: a grid or JUnit XML."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from kbgen.matrix.environments.building import Environment
from kbgen.matrix.sweep import JobCell, by_version
from kbgen.portable import report
from kbgen.portable.stack.components import Stack
from kbgen.portable.terminal import printable, table
from kbgen.portable.verdict.cells import Cell
from kbgen.portable.vocabulary import Role, Verdict

# Too long for a column, and fixed by the wheel.
_UNSHOWN = ("built_for",)


def _entry(cell: Cell) -> str:
    counts = f" {cell.result.failed}/{cell.result.runs}" if cell.result.runs > 1 else ""
    return (
        cell.verdict + counts + ("!" if cell.contradiction else "*" if cell.new_knowledge else "")
    )


def _beside(cells: Iterable[Cell]) -> Stack:
    """The stack of a row, without the packages that only some of its cases add."""
    ranked = sorted(cells, key=lambda c: (c.verdict == Verdict.CANNOT_RUN, len(c.case.packages)))
    return ranked[0].stack


def _differing(stacks: Sequence[Stack], varied: str) -> list[str]:
    """The components, but for the varied one, whose versions are not the same in every row."""
    names = dict.fromkeys(name for stack in stacks for name in stack if name not in _UNSHOWN)
    return [n for n in names if n != varied and len({s[n] for s in stacks if n in s}) > 1]


def grid_rows(results: Sequence[JobCell]) -> list[list[str]]:
    """One record's releases by its cases and the versions that differ, under a row of headings."""
    order = [case.name for case in results[0].job.subject.plan.cases]
    names = sorted({result.cell.case.name for result in results}, key=order.index)
    rows: dict[str, dict[str, Cell]] = {}
    for result in by_version(results):
        rows.setdefault(result.job.place, {})[result.cell.case.name] = result.cell
    varied = results[0].job.varied
    stacks = {place: _beside(cells.values()) for place, cells in rows.items()}
    differing = _differing(list(stacks.values()), varied)
    lines = [[varied.upper(), "CLAIM", *names, *map(str.upper, differing)]]
    for place, cells in rows.items():
        first = min(
            cells.values(),
            key=lambda c: (c.verdict == Verdict.CANNOT_RUN, order.index(c.case.name)),
        )
        release = first.stack.get(varied, "?")
        label = place if place == release else f"{release} ({place})"
        entries = [_entry(cells[name]) if name in cells else "" for name in names]
        lines.append([label, first.claim, *entries, *(stacks[place].get(n, "") for n in differing)])
    return lines


def _notes(results: Sequence[JobCell], errors: bool) -> list[str]:
    places: dict[str, list[str]] = {}
    for result in by_version(results):
        cell = result.cell
        note = f"{cell.verdict}: {cell.result.reason}"
        if cell.contradiction:
            note = f"CONTRADICTION, expected {cell.expected} but {note}"
        elif cell.case.role == Role.SURVEY and cell.result.excerpt:
            note = cell.result.excerpt
        elif errors and cell.verdict == Verdict.REPRODUCED:
            note = cell.result.reason
        elif cell.verdict not in (Verdict.CANNOT_RUN, Verdict.OTHER_FAILURE):
            continue
        places.setdefault(f"{cell.case.name}\0{note}", []).append(result.version)
    return [
        printable("  " + key.replace("\0", f" on {', '.join(where)}: ", 1))
        for key, where in places.items()
    ]


def _emulated(results: Sequence[JobCell]) -> list[str]:
    cases: dict[str, dict[str, None]] = {}
    for result in results:
        target = result.job.target
        if isinstance(target, Environment) and target.emulated and result.cell.result.runs:
            cases.setdefault(str(target.emulated), {})[result.cell.case.name] = None
    return [f"  On {machine}: {', '.join(names)}" for machine, names in cases.items()]


def grid(results: Sequence[JobCell], errors: bool = False) -> str:
    """With `errors`, it also says how each cell that shows the symptom ended."""
    blocks = []
    for record in dict.fromkeys(result.cell.record for result in results):
        own = [result for result in results if result.cell.record == record]
        notes = [*_emulated(own), *_notes(own, errors)]
        blocks.append("\n".join([record, table(grid_rows(own)), *notes]))
    cells = [result.cell for result in results]
    counts = [f"{n} {verdict}" for verdict, n in Counter(c.verdict for c in cells).most_common()]
    counts.append(f"{sum(cell.contradiction for cell in cells)} contradiction(s) (!)")
    if any(cell.new_knowledge for cell in cells):
        counts.append("* is new knowledge")
    return "\n\n".join([*blocks, ", ".join(counts)])


def _xml_text(text: str) -> str:
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "?", printable(text))


def is_junit(data: bytes) -> bool:
    return b'<testsuites><testsuite name="kbgen"' in data[:200]


def junit(results: Sequence[JobCell]) -> bytes:
    suite = ElementTree.Element("testsuite", name="kbgen", tests=str(len(results)), errors="0")
    for result in results:
        cell = result.cell
        name = _xml_text(f"{cell.case.name}[{result.job.place}]")
        test = ElementTree.SubElement(
            suite,
            "testcase",
            classname=_xml_text(cell.record),
            name=name,
            time=str(cell.result.seconds),
        )
        message = _xml_text(f"{report.outcome(cell)}: {cell.result.reason}")
        if cell.contradiction:
            ElementTree.SubElement(test, "failure", message=f"expected {cell.expected}, {message}")
        elif cell.verdict in (Verdict.CANNOT_RUN, Verdict.OTHER_FAILURE):
            ElementTree.SubElement(test, "skipped", message=message)
        elif cell.verdict == Verdict.REPRODUCED:
            ElementTree.SubElement(test, "system-out").text = _xml_text(cell.result.excerpt)
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("skipped", str(len(suite.findall("*/skipped"))))
    root = ElementTree.Element("testsuites")
    root.append(suite)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))
