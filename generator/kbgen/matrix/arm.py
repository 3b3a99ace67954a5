"""What `--arch aarch64` runs: which releases, which cases, and on which emulated machine."""

import itertools
from collections.abc import Collection, Sequence
from functools import cache

from kbgen.errors import KbgenError
from kbgen.matrix import releases
from kbgen.matrix.environments import emulation
from kbgen.matrix.environments.emulation import COMPILERS, CPUS, GLIBCS, Emulated
from kbgen.matrix.request import Request
from kbgen.portable.plan import Case, Plan
from kbgen.portable.stack import probe
from kbgen.portable.stack.claims import matches
from kbgen.portable.stack.components import Stack
from kbgen.records.platforms import Release


def check(request: Request) -> None:
    if (request.cpu or request.glibc) and not request.arch:
        raise KbgenError("--cpu and --glibc choose what to emulate, so they need --arch aarch64")
    if request.arch and (request.pythons or request.machines.ssh):
        raise KbgenError(
            "--arch builds environments of its own, so it does not go with --python or --ssh"
        )


def releases_for(plan: Plan, tried: Collection[str], known: Sequence[Release]) -> list[Release]:
    """Few, since emulation is slow: those with Arm evidence, or else the last that is claimed."""
    usable = [release for release in known if release.arm_distribution]
    with_evidence = [release for release in usable if release.tensorflow in tried]
    return with_evidence or releases.for_record(plan._replace(unaffected=[]), (), usable)[-1:]


def _runs_on(case: Case, stack: Stack) -> bool:
    return all(any(matches(entry, stack) is not False for entry in one) for one in case.runs_on)


@cache
def _own_processor() -> Stack:
    found = probe.system()
    return {name: value for name in ("arch", "lse", "glibc") if (value := found.get(name))}


def machine_for(case: Case, request: Request) -> Emulated | None:
    """The first that the case can run on, of those that the request leaves open.

    None stands for this machine, which comes first if it is an Arm.
    """
    if not request.arch:
        return None
    glibcs = [request.glibc] if request.glibc else GLIBCS
    cpus = [request.cpu] if request.cpu else list(CPUS)
    compiler = not set(case.needs).isdisjoint(COMPILERS)
    machines = [Emulated(cpu, glibc, compiler) for glibc, cpu in itertools.product(glibcs, cpus)]
    suiting = [machine for machine in machines if _runs_on(case, machine.stack)]
    may_be_native = emulation.is_native() and not (request.cpu or request.glibc)
    if may_be_native and (not suiting or _runs_on(case, _own_processor())):
        return None
    return (suiting or machines)[0]


def is_only_for_arm(case: Case) -> bool:
    return _runs_on(case, {"arch": emulation.ARCH}) and not _runs_on(case, {"arch": "x86_64"})


def refusal(case: Case, release: Release, emulated: bool) -> str:
    """Why the case cannot run on that release for Arm; empty if it can."""
    if not release.arm_distribution:
        return f"TensorFlow {release.tensorflow} has no wheel for aarch64"
    if "cuda-build" in case.needs:
        return "needs a CUDA build, and TensorFlow's aarch64 wheels have no CUDA"
    if not emulated:
        return ""
    # Any other program would be this machine's own, and its result would not be Arm's.
    if case.command[0] != "{python}" or case.build or set(case.needs) - set(COMPILERS):
        return "needs a real Arm machine: only Python and its C++ ops are emulated"
    return "" if emulation.has_emulator() else emulation.NO_EMULATOR
