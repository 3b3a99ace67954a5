"""kbgen matrix"""

import argparse
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kbgen.cli import options, sweep_options
from kbgen.cli.output import emit, emit_json, say
from kbgen.command import Command
from kbgen.errors import KbgenError
from kbgen.evidence import store
from kbgen.matrix import output, planning
from kbgen.matrix.cost import cost
from kbgen.matrix.environments.emulation import ARCH, CPUS, GLIBCS
from kbgen.matrix.jobs import Job
from kbgen.matrix.parts import shard
from kbgen.matrix.saving import NotSaved, Saver
from kbgen.matrix.sweep import Purpose, sweep
from kbgen.portable.stack.components import component_value
from kbgen.records.knowledge_base import KnowledgeBase


def _part(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f'"{text}" is not a part; write 1/4 to 4/4')
    return int(found[1]), int(found[2])


def _arch(text: str) -> str:
    return component_value("arch", text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("subjects", nargs="*", metavar="ID|script.py")
    add("--all", action="store_true", help="every record")
    add("--rerun", action="store_true", help="only the cells that have stored evidence")
    add("--also", metavar="LIST", help="releases to add to each record's own, such as newest")
    add("--record", action="store_true", help="store the results as evidence")
    add("--maintainer", action="store_true", help="with --record: not marked as contributed")
    add("--dry-run", action="store_true", help="show the cells, downloads and disk, and stop")
    add("--shard", type=_part, metavar="I/N", help="run only this part")
    add("--junit", type=Path, metavar="FILE", help="also write JUnit XML")
    add("--force", action="store_true", help="let --junit replace a file that kbgen did not write")
    add("--prune", action="store_true", help="remove each new environment after use, to save disk")
    sweep_options.add_arguments(parser)
    add = parser.add_argument_group("Arm").add_argument
    add("--arch", type=_arch, choices=[ARCH], help="run on Arm: natively there, or else emulated")
    add("--cpu", type=str.lower, choices=CPUS, help="to emulate (default: what the case needs)")
    add("--glibc", choices=sorted(GLIBCS), help="to emulate (default: what the case needs)")


def _show_plan(jobs: Sequence[Job], as_json: bool) -> None:
    needed = cost(jobs)
    planned = [
        {"record": job.subject.plan.id, "case": name, "on": job.place}
        for job in jobs
        for name in job.names
    ]
    if as_json:
        emit_json({"cells": [], "planned": planned, "cost": vars(needed)})
    else:
        emit("\n  ".join([str(needed), *needed.to_build]))


def run(args: argparse.Namespace) -> int:
    kb = KnowledgeBase(args.kb)
    every = [record.id for record in kb.valid_records() if record.programs] if args.all else []
    request = replace(
        sweep_options.request_from(args, args.subjects + every),
        also=args.also,
        prune=args.prune,
        arch=args.arch,
        cpu=args.cpu,
        glibc=args.glibc,
    )
    if not request.subjects and not args.all:
        raise KbgenError("name a record or a script, or give --all")
    if args.record:
        kb.require_writable()
        if any(isinstance(subject, Command) for subject in request.subjects):
            raise KbgenError("--record needs a record; make one from the script with `kbgen new`")
    jobs = planning.plan(kb, request, only_stored=args.rerun)
    jobs = shard(jobs, *args.shard) if args.shard else jobs
    if args.dry_run:
        _show_plan(jobs, args.json)
        return 0
    origin = options.origin(args)
    saver = Saver(kb, origin if args.record else None, args.junit)
    saver.check(jobs, args.force)
    purpose = Purpose(
        args.record, store.Known(kb, origin), saver.save, foreseen_changes=args.record
    )
    try:
        results = sweep(jobs, request, purpose)
    except NotSaved as error:
        if not args.json:
            emit(output.grid(error.results))
        raise
    cells, stored = [result.cell for result in results], saver.stored
    changed = [str(one.path) for one in stored if one.changed]
    if args.record:
        say(
            f"Wrote {len(changed)} evidence file(s); {len(stored) - len(changed)} needed no change."
        )
    if args.json:
        files = {"evidence": [str(one.path) for one in stored], "changed": changed}
        emit_json({"cells": [cell.to_json() for cell in cells], **files})
    else:
        emit(output.grid(results))
    return int(any(cell.contradiction for cell in cells))
