"""What `kbgen doctor` finds for an environment, a stack that is pasted or typed, or a project."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kbgen.diagnose.cache import load_index
from kbgen.diagnose.index import Index
from kbgen.doctor import jetson, releases, subject
from kbgen.doctor.code.review import Review, review
from kbgen.doctor.code.sources import SUFFIXES
from kbgen.doctor.compatibility import Conflict, conflicts
from kbgen.doctor.examination import Examiner
from kbgen.doctor.jetson import Advice
from kbgen.doctor.known_issues import Issue, issues, report_block
from kbgen.doctor.packages import catalog, choosing, repair, resolver
from kbgen.doctor.packages.inventory import Inventory
from kbgen.doctor.packages.markers import Machine, machine_of
from kbgen.doctor.problems import Problem
from kbgen.doctor.subject import Subject
from kbgen.doctor.summary import summary
from kbgen.errors import KbgenError
from kbgen.logs import typed_stack
from kbgen.matrix.environments.installers import SetupError
from kbgen.portable.stack.components import ABSENT, Stack
from kbgen.records.knowledge_base import KnowledgeBase

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Findings:
    """`command` takes out `remove` and installs `repair`. It does not mend `unrepaired`.

    `jetson` is the TensorFlow to install, for a Jetson that does not have it.
    """

    stack: Stack
    inferred: list[str]
    issues: list[Issue]
    conflicts: list[Conflict]
    report: str
    summary: str
    problems: list[Problem]
    repair: list[str]
    remove: list[str]
    command: str | None
    unrepaired: list[Problem]
    code: Review | None
    jetson: Advice | None = None


def _sorted_out(paths: Sequence[str]) -> tuple[list[Path], list[str]]:
    """Code and folders; then the other files, which list packages."""
    found = [Path(path).expanduser() for path in paths]
    for path in found:
        if not path.exists() and str(path) != "-":
            raise KbgenError(f'there is no file or folder "{path}"')
    code = [path for path in found if path.is_dir() or path.suffix.lower() in SUFFIXES]
    return code, [str(path) for path in found if path not in code]


def _subject(
    index: Index,
    code: Sequence[Path],
    files: Sequence[str],
    python: str | None,
    typed: Stack,
    board: Subject | None,
) -> Subject:
    read = subject.of_files(index, files, typed) if files else None
    if read and not read.stack and not set(read.inventory.packages) & set(catalog.FAMILY):
        raise KbgenError(
            f"found no stack in {', '.join(files)}; give a file that lists TensorFlow, the output "
            "of pip list, nvidia-smi, nvcc --version or jetson_release, or type it with "
            "--stack tensorflow=2.15.0"
        )
    if board:
        return (read.over(board) if read else board).given(typed)
    if not read and not python:
        read = subject.of_project(index, [path for path in code if path.is_dir()], typed)
    if python or not (read or typed):
        machine = subject.of_machine(index, python)
        read = read.over(machine) if read else machine
    return (read or Subject({})).given(typed)


def _repair(inventory: Inventory, examiner: Examiner, keep: bool, offline: bool) -> repair.Repair:
    judge, machine = examiner.problems, examiner.machine
    after = repair.repaired(inventory, judge, machine, keep)
    loose = resolver.unsettled(inventory, after, judge(after))
    if loose and inventory.kind == "installed" and not offline:
        log.info("kbgen: asking the package index about %s", ", ".join(loose))
        try:
            after = resolver.resolved(inventory, after, loose, machine)
        except SetupError as error:
            log.warning("kbgen: that failed, so the repair may be incomplete: %s", error)
    return repair.repair_of(inventory, after, judge, machine)


def _explained(problem: Problem, asked: Inventory, chosen: Inventory, machine: Machine) -> Problem:
    """Says where a version comes from that the user's file does not state."""
    key = problem.packages[0] if problem.packages else "tensorflow"
    package = asked.packages.get(key)
    if key == "tensorflow" or not package or not package.file or package.version:
        return problem
    if key not in chosen.versions:
        return problem
    why = f"On Python {machine.python}, pip would take {chosen.packages[key]}."
    return replace(problem, message=f"{why} {problem.message}")


def _stack_for_code(known: Stack, typed: Stack) -> Stack:
    """A release that was typed comes with its own packages, whatever the project has now."""
    release = releases.nearest("tensorflow", known.get("tensorflow", ABSENT))
    stated = typed if "tensorflow" in typed else known
    with_minor = [name for name in releases.WITH_NAMES if "." in stated.get(name, "")]
    exact = {name: releases.nearest(name, stated[name]) for name in with_minor}
    return releases.stack_of(release) | exact | {"tensorflow": release}


def examine(
    kb: KnowledgeBase,
    pairs: Sequence[str],
    files: Sequence[str],
    python: str | None,
    paths: Sequence[str] = (),
    release: str | None = None,
    offline: bool = False,
    ssh: str | None = None,
    ssh_options: Sequence[str] = (),
) -> Findings:
    """This machine is probed if `python` is named, or nothing else states a stack.

    With `ssh`, that machine is probed in its place, and `python` is one of its own.
    """
    index = load_index(kb.root)
    typed = typed_stack.typed(pairs, index["components"])
    if release:
        typed["tensorflow"] = releases.chosen(release)
    code, listings = _sorted_out(paths)
    board = subject.over_ssh(index, ssh, ssh_options, python) if ssh is not None else None
    about = _subject(index, code, [*files, *listings], python, typed, board)
    stack = dict(sorted(kb.platforms.complete(about.stack).items()))
    inferred = [name for name in stack if name not in about.stack]

    machine = machine_of(stack, about.inventory.pythons)
    if "python" not in stack:
        machine = choosing.machine_for(about.inventory, machine)
    left_open = choosing.with_unnamed(about.inventory)
    inventory = choosing.with_choices(left_open, machine)
    examiner = Examiner(index["records"], kb.platforms, stack, machine)
    problems = [_explained(p, left_open, inventory, machine) for p in examiner.problems(inventory)]
    mend = _repair(inventory, examiner, bool(release), offline) if problems else repair.Repair()

    known = about.stack | inventory.versions
    reviewed = review(code, _stack_for_code(known, typed), index["records"]) if code else None
    problems += reviewed.problems if reviewed else []
    wheels = kb.platforms.jetson_wheels
    return Findings(
        stack=stack,
        inferred=inferred,
        issues=issues(index, stack),
        conflicts=conflicts(stack, kb.platforms),
        report=report_block(stack, inferred),
        summary=summary(len(problems), inventory, about.stack, reviewed),
        problems=problems,
        repair=mend.pins,
        remove=mend.remove,
        command=repair.command(mend, inventory, about.python),
        unrepaired=mend.left,
        code=reviewed,
        jetson=jetson.advice(stack, wheels) if jetson.lacks_its_wheel(stack, wheels) else None,
    )
