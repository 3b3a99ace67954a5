"""Running a program under kbgen changes no verdict, and a missing sandbox is never silent."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import kbgen, make_kb, processes_with, shell_record, wait_for

from kbgen.portable.plan import Case, Watched
from kbgen.portable.run.probing import probe_python
from kbgen.portable.vocabulary import Kind, Role
from kbgen.worker.connection import Connection
from kbgen.worker.protocol import Files, RunOnce

pytestmark = pytest.mark.slow

HERE = ("--python", sys.executable)
APPARMOR = "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted"


@pytest.fixture
def script(tmp_path):
    (tmp_path / "src").mkdir()

    def script(code):
        (tmp_path / "src/a.py").write_text(code)
        return tmp_path / "src/a.py"

    return script


def with_bubblewrap_saying(words, folder):
    """A PATH on which bubblewrap is refused, or for None missing."""
    (folder := folder / "bin").mkdir()
    if words:
        (folder / "bwrap").write_text(f"#!/bin/sh\necho '{words}' >&2; exit 1")
        (folder / "bwrap").chmod(0o755)
    return {"PATH": str(folder), "KBGEN_REQUIRE_SANDBOX": ""}


@pytest.mark.parametrize(
    ("refusal", "cure"),
    [
        (None, "apt install bubblewrap"),
        (APPARMOR, "apparmor_restrict_unprivileged_userns=0"),
        ("bwrap: Creating new namespace failed: Operation not permitted", "user namespaces"),
    ],
)
def test_a_worker_says_why_it_has_no_sandbox_and_the_cure(refusal, cure, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", with_bubblewrap_saying(refusal, tmp_path)["PATH"])
    said = []
    with contextlib.closing(Connection(no_sandbox=said.append)) as worker:
        worker.start()
    assert not worker.sandboxed and cure in said[0] and (refusal or "missing") in said[0]


def test_a_missing_sandbox_is_said_once(script, tmp_path):
    env = with_bubblewrap_saying(APPARMOR, tmp_path)
    other = ("--python", os.path.realpath(sys.executable))
    done = kbgen("matrix", script("pass"), *HERE, *other, "-j2", "--json", env=env)
    assert {cell["verdict"] for cell in done.json["cells"]} == {"clean"}
    assert done.stderr.count(APPARMOR) == 1


@pytest.mark.parametrize("name", ["matrix", "repro", "reduce"])
def test_a_required_sandbox_that_is_missing_runs_nothing(name, script, tmp_path):
    env = with_bubblewrap_saying(APPARMOR, tmp_path) | {"KBGEN_REQUIRE_SANDBOX": "1"}
    kb = make_kb(tmp_path / "kb", shell_record(f": > {tmp_path}/ran"))
    words = ["sample", "--run"] if name == "repro" else [script(f"open('{tmp_path}/ran', 'w')")]
    done = kbgen(name, *words, *HERE, "--kb", kb, cwd=tmp_path, env=env)
    assert done.returncode == 2 and "KBGEN_REQUIRE_SANDBOX is set" in done.stderr
    assert not (tmp_path / "ran").exists()


def test_a_users_modules_are_not_taken_for_pythons_own(script, tmp_path, monkeypatch):
    monkeypatch.chdir(script("").parent)
    Path("random.py").write_text(f"open('{tmp_path}/ran', 'w')")
    Path("platform.py").write_text(f"open('{tmp_path}/ran', 'w')")
    Path("widgets-1.0.dist-info").mkdir()
    with contextlib.closing(Connection()) as worker:
        worker.start()
    assert probe_python(sys.executable, {"PYTHONPATH": "."})["widgets"] == "1.0"
    assert not (tmp_path / "ran").exists()


def test_a_program_may_start_a_process_group(tmp_path):
    words = ["{python}", "-c", "import os; os.setpgrp()"]
    case = Case("a", Role.TRIGGER, "s", Watched("s", Kind.DEATH), "", words)
    with contextlib.closing(Connection()) as worker:
        assert worker.run_once(RunOnce(None, case, Files({}), False)).run.ending == "exit 0"


def test_a_program_that_keeps_printing_is_slow_and_not_hung(script):
    slow = script("import time\nwhile True: print('epoch'); time.sleep(0.3)")
    (cell,) = kbgen("matrix", slow, *HERE, "--timeout", 2, "--json").json["cells"]
    assert (cell["verdict"], "raise --timeout" in cell["reason"]) == ("cannot-run", True)


def test_stopping_kbgen_in_an_endless_search_leaves_no_process(script, tmp_path):
    (scratch := tmp_path / "tmp").mkdir()
    words = ["matrix", script("print('word ' * 40)"), *HERE, "--match", r"(\w+ ?)+\d"]
    env = os.environ | with_bubblewrap_saying(None, tmp_path) | {"TMPDIR": str(scratch)}

    def searching():
        return set(processes_with("searcher.py")) & set(processes_with(str(scratch)))

    with subprocess.Popen([sys.executable, "-m", "kbgen", *words], env=env) as run:
        wait_for(searching)
        run.send_signal(signal.SIGTERM)
    assert (run.returncode, processes_with(str(scratch))) == (130, [])


def test_a_fork_keeps_what_the_pythons_own_script_added_to_path(tmp_path):
    (tmp_path / "tensorflow.py").write_text("import numpy")
    (tmp_path / "numpy.py").write_text("import random")
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nPATH=/added:$PATH exec {sys.executable} "$@"')
    python.chmod(0o755)
    code = "import os, sys; print('tensorflow' in sys.modules, os.environ['PATH'].split(':')[0])"
    words, env = ["{python}", "{folder}/a.py"], {"PYTHONPATH": str(tmp_path)}
    case = Case("a", Role.TRIGGER, "s", Watched("s", Kind.DEATH), "a.py", words, env=env)
    with contextlib.closing(Connection(visible=[str(tmp_path)])) as worker:
        run = worker.run_once(RunOnce(str(python), case, Files({"a.py": code}), True)).run
    assert run.output == "True /added"


def test_a_fork_ends_as_a_cold_process_does(tmp_path):
    # The parent only has to import these, so empty ones will do, and save seconds.
    (tmp_path / "tensorflow.py").write_text("import numpy")
    (tmp_path / "numpy.py").write_text("import random")
    code = """
import atexit, os, sys, threading
print("tensorflow" in sys.modules)
threading.Timer(0.2, print, ["thread"]).start()
atexit.register(os.abort)
"""
    words, env = ["{python}", "{folder}/a.py"], {"PYTHONPATH": str(tmp_path)}
    case = Case("a", Role.TRIGGER, "s", Watched("s", Kind.DEATH), "a.py", words, env=env)
    with contextlib.closing(Connection(visible=[str(tmp_path)])) as worker:
        for warm in (True, False):
            run = worker.run_once(RunOnce(None, case, Files({"a.py": code}), warm)).run
            assert (run.output, run.ending) == (f"{warm}\nthread", "SIGABRT")
