"""`matrix --arch aarch64`: what is planned, and real runs under QEMU."""

import shutil
import subprocess

import pytest
from support import ROOT, cell_with, kbgen, make_kb

from kbgen.evidence import sense
from kbgen.evidence.files import Evidence
from kbgen.matrix import planning
from kbgen.matrix.environments import emulation
from kbgen.matrix.environments.emulation import Emulated
from kbgen.matrix.request import Request
from kbgen.portable.run.probing import probe_python
from kbgen.programs.planning import reproducer
from kbgen.records.knowledge_base import KnowledgeBase

KB = KnowledgeBase(ROOT)
SIGILL = "illegal-instruction-armv8-atomics"
pytestmark = pytest.mark.skipif(emulation.is_native(), reason="an Arm machine emulates little")
needs_qemu = pytest.mark.skipif(
    not (emulation.has_emulator() and shutil.which("micromamba")), reason="needs qemu, micromamba"
)


def planned(id, **fields):
    jobs = planning.plan(KB, Request([id], **{"arch": "aarch64"} | fields))
    return {name: job for job in jobs for name in job.names}


def test_each_case_gets_the_processor_and_glibc_that_it_needs():
    glibc = {name: job.target.emulated.glibc for name, job in planned("glibc-not-found").items()}
    assert glibc == {"old-system": "2.17", "newer-system": "2.28"}
    jobs = planned(SIGILL)
    assert jobs["torch"].target.emulated.cpu == "cortex-a57"
    assert jobs["newer-processor"].target.emulated.cpu == "cortex-a76"
    assert jobs["torch"].target.base == jobs["newer-processor"].target.base


def test_a_case_is_not_run_on_a_chosen_processor_that_it_is_not_for():
    jobs = planned(SIGILL, cpu="neoverse-n1")
    assert {job.target.emulated.cpu for job in jobs.values()} == {"neoverse-n1"}
    assert jobs["torch"].ruled_out and "neoverse-n1" in jobs["torch"].why_ruled_out


def test_only_a_case_with_a_custom_op_gets_the_cross_compiler():
    jobs = planned("xla-crash-jp44", releases="2.7.4")
    assert jobs["xla"].target.emulated.compiler
    assert not jobs["no-custom-ops"].target.emulated.compiler
    assert jobs["xla"].target.requirement == "tensorflow-aarch64==2.7.4"


def test_a_rerun_takes_the_evidence_of_its_own_architecture():
    def releases(**fields):
        jobs = planning.plan(KB, Request(["xla-crash-jp44"], **fields), only_stored=True)
        return {job.place for job in jobs}

    assert releases(arch="aarch64") == {"2.7.4"}
    assert "2.7.4" not in releases() and releases()


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("xla-flags-unknown --arch arm64 --tf 2.4.1", "2.4.1 has no wheel for aarch64"),
        ("swift-xla-exit-abort --arch aarch64", "needs a real Arm machine"),
        ("static-tls-block-aarch64 --tf 2.7.4", "add --arch aarch64"),
        ("static-tls-block-aarch64 --arch aarch64", "apt-get download qemu-user-static"),
    ],
)
def test_what_cannot_run_says_why_and_installs_nothing(words, reason, tmp_path):
    env = {"KBGEN_CACHE": tmp_path, "PATH": tmp_path}
    cells = kbgen("matrix", *words.split(), "--json", env=env).json["cells"]
    assert {(cell["verdict"], reason in cell["reason"]) for cell in cells} == {("cannot-run", True)}
    assert not list(tmp_path.glob("envs/[!.]*"))


@pytest.mark.parametrize(
    ("words", "message"),
    [("--glibc 2.17", "need --arch"), ("--arch aarch64 --ssh board", "does not go with")],
)
def test_options_that_do_not_go_together_are_refused(words, message):
    done = kbgen("matrix", "xla-flags-unknown", *words.split())
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("id", "more", "fault"),
    [
        ("xla-rot90-cumsum", {}, None),
        ("xla-rot90-cumsum", {"board": "nano"}, "cannot have a board"),
        ("xla-rot90-cumsum", {"gpu": "Tegra"}, "cannot have a gpu"),
        ("xla-while-loop-slow", {}, "measures speed"),
    ],
)
def test_emulated_evidence_says_nothing_of_a_board_a_gpu_or_a_speed(id, more, fault):
    plan, stack = reproducer(KB.record(id)).plan, Emulated().stack | more
    cases = [cell_with(plan, plan.cases[0], stack, "clean").result]
    run = Evidence(
        format=2, record=id, date="2026-01-01", origin="maintainer", stack=stack, cases=cases
    )
    assert [fault in each for each in sense.faults(run, plan)] == ([True] if fault else [])


@pytest.fixture
def arm_python(tmp_path):
    def make(machine):
        folder = tmp_path / f"{machine.cpu} env"
        emulation.write_python(folder, ["3.9"], machine)
        return str(folder / "bin" / "python")

    return make


@pytest.mark.slow
@needs_qemu
@pytest.mark.parametrize("cpu", emulation.CPUS)
def test_the_probe_sees_the_emulated_machine_and_not_its_host(arm_python, cpu):
    machine = Emulated(cpu, "2.17")
    stack = probe_python(arm_python(machine))
    assert stack.items() >= (machine.stack | {"board": "none", "gpu": "none"}).items()
    assert not {"avx", "cuda", "gcc"} & set(stack)


@pytest.mark.slow
@needs_qemu
def test_a_subprocess_is_emulated_too(arm_python):
    inner = "import platform; print(platform.machine())"
    code = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {inner!r}])"
    printed = subprocess.check_output([arm_python(Emulated(glibc="2.17")), "-c", code], text=True)
    assert printed == "aarch64\n"


@pytest.mark.slow
@needs_qemu
def test_an_emulated_run_has_more_time_and_measures_no_speed(arm_python, tmp_path):
    python = arm_python(Emulated(glibc="2.17"))
    (script := tmp_path / "work" / "waits.py").parent.mkdir()
    script.write_text("import time; time.sleep(3)")
    [cell] = kbgen("matrix", script, "--python", python, "--timeout", 2.5, "--json").json["cells"]
    assert cell["verdict"] == "clean"
    cells = kbgen("matrix", "xla-while-loop-slow", "--python", python, "--json").json["cells"]
    assert all("nothing of speed" in cell["reason"] for cell in cells)


@pytest.mark.slow
@needs_qemu
def test_a_real_wheel_fails_on_an_old_glibc_and_its_evidence_says_emulated(tmp_path):
    kb = make_kb(tmp_path, "glibc-not-found")
    words = "glibc-not-found --arch aarch64 --tf 2.7.4 --case old-system --record --json"
    done = kbgen("matrix", *words.split(), "--kb", kb).json
    [cell] = done["cells"]
    assert cell["verdict"] == "reproduced" and "GLIBC_2.27" in cell["excerpt"]
    [evidence] = kb.glob("kb/evidence/glibc-not-found/*.json")
    assert '"emulated": "cortex-a57"' in evidence.read_text()
