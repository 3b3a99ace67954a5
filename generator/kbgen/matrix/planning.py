"""Turns a request into jobs."""

import datetime
import logging
from collections.abc import Sequence
from dataclasses import replace

from kbgen.command import Command, interpreter
from kbgen.errors import KbgenError, did_you_mean
from kbgen.evidence import store
from kbgen.matrix import arm, releases, scripts, varying
from kbgen.matrix.environments import emulation
from kbgen.matrix.environments.building import Environment
from kbgen.matrix.jobs import Job, Subject, Target, rules_out
from kbgen.matrix.request import USUALLY_VARIED, Request
from kbgen.portable.plan import Case
from kbgen.portable.stack.components import requirement
from kbgen.programs.planning import reproducer
from kbgen.records.knowledge_base import KnowledgeBase
from kbgen.records.platforms import Release
from kbgen.worker.protocol import Files

log = logging.getLogger(__name__)


def subject_of(kb: KnowledgeBase, name: str | Command, request: Request) -> Subject:
    wanted = request.wanted
    if isinstance(name, Command):
        return scripts.command_subject(name, wanted)
    if wanted.match or wanted.signal or wanted.hang:
        raise KbgenError("--match, --signal and --hang are for a script; a record has its symptoms")
    made = reproducer(kb.record(name), kb.platforms.inferences)
    return Subject(made.plan, Files(made.files))


def _uses_python(subject: Subject, case: Case) -> bool:
    texts = [subject.files.texts.get(case.program, "")]
    if case.build:
        texts.append(subject.files.texts.get("build.sh", ""))
    return case.command[0] == "{python}" or bool(case.packages) or "PYTHON" in "".join(texts)


def _environments(case: Case, chosen: Sequence[Release], request: Request) -> list[Environment]:
    cuda = "cuda-build" in case.needs
    today = datetime.date.today() if request.newest else None
    sets = [{*case.packages, *request.packages}]
    if varied := request.varied:
        still = {text for text in sets[0] if requirement(text)[0] != varied.package}
        sets = [still | {f"{varied.package}=={version}"} for version in varied.versions]
    gpu = cuda and "gpu" in case.needs
    emulated = arm.machine_for(case, request)
    return [
        Environment(release, cuda, gpu, today, tuple(sorted(packages)), emulated)
        for release in chosen
        for packages in sets
    ]


def _check(request: Request, chosen: Sequence[Release]) -> list[str]:
    """Refuses options that do not go together. Returns the packages that they name."""
    if request.machines.ssh and request.releases:
        raise KbgenError("--ssh uses the software installed there; name it with --python, not --tf")
    if (request.packages or request.newest) and not chosen:
        raise KbgenError("--with and --newest build environments, so they need --tf")
    if request.varied and (len(chosen) != 1 or request.pythons):
        raise KbgenError("--vary holds TensorFlow still, so name one release with --tf")
    varied = [request.varied.package] if request.varied else []
    try:
        return [requirement(text)[0] for text in (*request.packages, *varied)]
    except ValueError as error:
        raise KbgenError(f"--with and --vary: {error}") from None


def _refusal(target: Target, case: Case, request: Request) -> str:
    if not isinstance(target, Environment):
        return ""
    if request.arch:
        return arm.refusal(case, target.release, bool(target.emulated))
    is_here = not request.machines.dask
    if is_here and arm.is_only_for_arm(case) and not emulation.is_native():
        return "runs only on Arm; add --arch aarch64"
    return ""


def jobs_for(subject: Subject, chosen: Sequence[Release], request: Request) -> list[Job]:
    """One job for each interpreter that some of the cases share."""
    named = [*subject.plan.components, *_check(request, chosen)]
    subject = replace(subject, plan=subject.plan._replace(components=named))
    machines = request.machines
    pythons: list[Target] = [
        name if machines.ssh or machines.dask else interpreter(name) for name in request.pythons
    ]
    groups: dict[tuple[Target, bool, bool, str], list[str]] = {}
    for case in subject.plan.cases:
        if request.cases and case.name not in request.cases:
            continue
        # A CUDA or Swift program is the same under every release.
        varies = _uses_python(subject, case) or arm.machine_for(case, request)
        built = _environments(case, chosen, request) if varies else []
        for target in dict.fromkeys([*built, *pythons] or [None]):
            key = (
                target,
                "gpu" in case.needs,
                rules_out(target, case),
                _refusal(target, case, request),
            )
            groups.setdefault(key, []).append(case.name)
    varied = request.varied.package if request.varied else USUALLY_VARIED
    return [
        Job(subject, tuple(names), target, request.runs, not request.cold, varied, refused=refused)
        for (target, _, _, refused), names in groups.items()
    ]


def _stored_cases(kb: KnowledgeBase, subject: Subject, on_arm: bool) -> dict[str, set[str]]:
    """For each TensorFlow release, the cases that have evidence on it, on Arm or else not."""
    tried: dict[str, set[str]] = {}
    if subject.plan.id in kb.files:
        for run in store.load(kb, kb.record(subject.plan.id), subject.plan).values():
            if (run.stack.get("arch") == emulation.ARCH) != on_arm:
                continue
            names = tried.setdefault(run.stack.get("tensorflow", ""), set())
            names.update(result.case for result in run.cases)
    return tried


def _with_evidence(job: Job, tried: dict[str, set[str]]) -> Job:
    if isinstance(job.target, Environment):
        names = tried.get(job.target.release.tensorflow, set())
    else:
        names = set().union(*tried.values())
    return replace(job, names=tuple(name for name in job.names if name in names))


def plan(kb: KnowledgeBase, request: Request, only_stored: bool = False) -> list[Job]:
    """With `only_stored`, just the cells that have evidence."""
    arm.check(request)
    known = kb.platforms.releases
    named = [] if request.releases is None else releases.select(request.releases, known)
    also = releases.select(request.also, known) if request.also else []
    if request.varied and not (named or request.pythons or request.machines.ssh):
        named = [known[-1]]
    if request.varied and len(named) == 1:
        request = replace(request, varied=varying.spelt_out(request.varied, named[0]))
    jobs, cases = [], set()
    for name in request.subjects:
        subject = subject_of(kb, name, request)
        cases |= {case.name for case in subject.plan.cases}
        tried = _stored_cases(kb, subject, bool(request.arch) or emulation.is_native())
        if named or request.pythons or request.machines.ssh:
            chosen = named
        elif request.arch:
            chosen = arm.releases_for(subject.plan, tried, known)
        elif isinstance(name, Command):
            chosen = releases.select("all", known)
        else:
            chosen = releases.for_record(subject.plan, tried, known)
        if not subject.plan.cases:
            log.info("%s has no program to run.", name)
        own = jobs_for(subject, releases.in_order(chosen + also), request)
        jobs += [_with_evidence(job, tried) for job in own] if only_stored else own
    for case in set(request.cases) - cases:
        raise KbgenError(f'--case: there is no case "{case}"{did_you_mean(case, cases)}')
    return [job for job in jobs if job.names]
