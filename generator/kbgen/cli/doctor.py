"""kbgen doctor"""

import argparse
import re
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kbgen import errors
from kbgen.ci.annotations import annotation
from kbgen.cli import options
from kbgen.cli.output import emit, emit_json, say, wrapped
from kbgen.doctor.jetson import Advice
from kbgen.doctor.known_issues import Issue
from kbgen.doctor.problems import Problem
from kbgen.doctor.request import Findings, examine
from kbgen.doctor.summary import fitting_releases
from kbgen.portable.terminal import table
from kbgen.portable.vocabulary import ClaimStatus
from kbgen.records.knowledge_base import KnowledgeBase


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a project's folder, a script, a notebook or a dependency file; none is run",
    )
    add("--tf", metavar="RELEASE", help="the TensorFlow release to check against, such as 2.19")
    add(
        "--from",
        dest="files",
        action="append",
        default=[],
        metavar="FILE",
        help="read the stack from a dependency file, or from pasted text such as pip list or "
        "nvidia-smi; - is standard input",
    )
    options.add_stack_options(parser, "the Python to probe")
    add("--ssh", metavar="HOST", help="probe that machine, which needs only Python 3.6")
    add("--ssh-option", action="append", default=[], metavar="K=V", help="passed to ssh -o")
    add("--check", action="store_true", help="exit with 1 if there is a problem, as for CI")
    add("--github", action="store_true", help="also print problems as GitHub annotations")
    add("--offline", action="store_true", help="never ask the package index to complete a repair")
    add("--report", action="store_true", help="also print the stack, for a bug report")
    add("--all", action="store_true", help="also list every record that this stack can meet")


def _message(problem: Problem) -> str:
    cell = f"cell {problem.cell}, line {problem.cell_line}: " if problem.cell else ""
    return cell + problem.message + (f" (kbgen show {problem.record})" if problem.record else "")


def _line(problem: Problem) -> str:
    if problem.file:
        return f"{problem.file}:{problem.line or 1}: {_message(problem)}"
    return wrapped(_message(problem), "- ")


def _repair(found: Findings) -> Iterator[str]:
    if not found.command:
        return
    files = dict.fromkeys(p.file for p in found.problems if p.file and not p.name)
    yield "\nTo repair the packages, run:"
    yield f"  {found.command}"
    for file in files:
        if re.search(r"\b(py)?lock\b", Path(file).name):
            yield f"Put the same versions in the file that {file} is made from, and lock again."
        else:
            yield f"Put the same versions in {file}."
    if found.unrepaired:
        yield "That leaves:"
        yield from (wrapped(problem.message, "- ") for problem in found.unrepaired)


def _jetson(advice: Advice) -> Iterator[str]:
    if not advice.wheel:
        yield wrapped(f"No TensorFlow wheel is known for JetPack {advice.jetpack}. {advice.note}")
        return
    yield wrapped(
        f"JetPack {advice.jetpack} takes NVIDIA's {advice.wheel}, on Python {advice.python}. Set "
        "NVIDIA_INDEX to the address in NVIDIA's guide to installing TensorFlow on a Jetson, "
        f"ending in {advice.index}. Then run on the board:"
    )
    yield from (f"  {command}" for command in advice.commands)
    if advice.container:
        yield f"Or use NVIDIA's container {advice.container}."
    if advice.note:
        yield wrapped(advice.note)


def _records(issues: list[Issue]) -> Iterator[str]:
    sure = [[i.id, i.severity, i.title] for i in issues if i.claim == ClaimStatus.AFFECTED]
    open_ = [[i.id, i.severity, i.reason] for i in issues if i.claim != ClaimStatus.AFFECTED]
    for heading, rows in (
        ("Failures that some programs meet on this stack (kbgen show ID):", sure),
        ("Possible, if more of the stack were known:", open_),
    ):
        if rows:
            yield f"\n{heading}"
            yield textwrap.indent(table(rows), "  ")


def _text(found: Findings, args: argparse.Namespace) -> Iterator[str]:
    if found.code:
        yield from map(_line, found.problems)
        yield f"\n{found.summary}" if found.problems else found.summary
        if found.code.files:
            yield fitting_releases(found.code)
    else:
        yield found.summary
        yield from map(_line, found.problems)
    yield from _repair(found)
    if found.jetson:
        yield from ("", *_jetson(found.jetson))
    if args.all:
        yield from _records(found.issues)
    if args.all or args.report:
        yield f"\nFor a bug report:\n{found.report}"


def _annotation(problem: Problem) -> str:
    return annotation(errors.Problem(problem.file or "", problem.line or 1, _message(problem)))


def _fields(found: Findings) -> dict[str, Any]:
    fields = asdict(found)
    fields["misfits"] = fields.pop("conflicts")
    if found.code:
        del fields["code"]["problems"]
        fields["code"]["fits"] = found.code.fits
    return fields


def run(args: argparse.Namespace) -> int:
    kb = KnowledgeBase(args.kb)
    found = examine(
        kb,
        args.stack,
        args.files,
        args.python,
        args.paths,
        args.tf,
        args.offline,
        args.ssh,
        args.ssh_option,
    )
    for skipped in found.code.skipped if found.code else ():
        say(f"kbgen: not checked: {skipped}")
    if args.json:
        emit_json(_fields(found))
    else:
        annotations = map(_annotation, found.problems if args.github else ())
        emit("\n".join([*annotations, *_text(found, args)]))
    return 1 if args.check and found.problems else 0
