"""The SSH and Dask back ends, against a real sshd and a real scheduler on loopback."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
from support import kbgen, make_kb, processes_with, shell_record, wait_for

pytestmark = pytest.mark.slow

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def running(*command):
    with subprocess.Popen(list(map(str, command)), stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def board(tmp_path, python36):
    """The options that reach an sshd whose `python3` is 3.6."""
    if not SSHD:
        pytest.skip("needs sshd")
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    key, port = tmp_path / "key", free_port()
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    (config := tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {key}\nAuthorizedKeysFile {key}.pub\n"
        f"StrictModes no\nUsePAM yes\nPidFile none\nPasswordAuthentication no\n"
        f'ForceCommand PATH={Path(python36).parent}:/usr/bin:/bin sh -c "$SSH_ORIGINAL_COMMAND"\n'
    )
    (known := tmp_path / "known_hosts").write_text(
        f"[127.0.0.1]:{port} {key.with_suffix('.pub').read_text()}"
    )
    options = [
        f"Port={port}",
        f"IdentityFile={key}",
        f"UserKnownHostsFile={known}",
        "BatchMode=yes",
    ]
    with running(SSHD, "-D", "-e", "-f", config):
        wait_for(lambda: listening(port))
        yield ["--ssh", "127.0.0.1", *(f"--ssh-option={option}" for option in options)]


def test_ssh_runs_a_record_on_a_machine_with_only_python_36(board, tmp_path):
    kb = make_kb(tmp_path, shell_record("ls /absent"), "xla-flags-unknown")
    cells = kbgen("matrix", "--all", *board, "--json", "--kb", kb).json["cells"]
    assert [cell["verdict"] for cell in cells[:3]] == ["reproduced", "clean", "cannot-run"], cells
    assert cells[0]["stack"]["python"].startswith("3.6")
    assert cells[2]["reason"] == "needs TensorFlow"


def test_ssh_passes_an_interpreters_name_as_text(board, tmp_path):
    kb = make_kb(tmp_path, shell_record("ls /absent"))
    python = f"python3; touch {tmp_path}/pwned;"
    done = kbgen("matrix", "sample", *board, "--python", python, "--json", "--kb", kb)
    assert {cell["verdict"] for cell in done.json["cells"]} == {"cannot-run"}
    assert not (tmp_path / "pwned").exists()


def test_doctor_probes_a_machine_with_only_python_36(board, tmp_path):
    answer = kbgen("doctor", *board, "--stack", "jetpack=4.6.1", "--json").json
    assert answer["stack"]["python"].startswith("3.6") and answer["stack"]["tensorflow"] == "none"
    assert answer["jetson"]["wheel"] == "tensorflow==2.7.0+nv22.1"
    done = kbgen("doctor", *board, "--python", f"python3; touch {tmp_path}/pwned;")
    assert done.returncode == 2 and "is not a working Python" in done.stderr
    assert not (tmp_path / "pwned").exists()


def test_the_probe_imports_nothing_from_the_boards_home_folder(tmp_path, python36):
    (tmp_path / "json.py").write_text("raise SystemExit(3)")
    # As sshd does, it runs the last word with a shell, in the home folder.
    ssh = f"""sh -c 'cd {tmp_path}; for last; do :; done; eval "$last"' ssh"""
    done = kbgen("doctor", "--ssh", "board", "--python", python36, "--json", env={"KBGEN_SSH": ssh})
    assert done.json["stack"]["python"].startswith("3.6")


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs ssh")
def test_doctor_says_why_it_cannot_reach_a_board():
    done = kbgen("doctor", "--ssh", f"ssh://127.0.0.1:{free_port()}")
    assert done.returncode == 2 and "cannot reach" in done.stderr and "refused" in done.stderr


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs ssh")
def test_an_unreachable_board_is_cannot_run():
    host = f"ssh://127.0.0.1:{free_port()}"
    cells = kbgen("matrix", "xla-flags-unknown", "--ssh", host, "--json").json["cells"]
    assert {(c["verdict"], "refused" in c["reason"]) for c in cells} == {("cannot-run", True)}


@pytest.fixture
def cluster():
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    dask = [sys.executable, "-m", "dask"]
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with contextlib.ExitStack() as stack:
        stack.enter_context(running(*dask, "scheduler", "--port", port, *local))
        wait_for(lambda: listening(port))

        def worker(*options):
            command = [*dask, "worker", address, "--no-nanny", "--nthreads", 1, *local, *options]
            return stack.enter_context(running(*command))

        yield address, worker


def await_workers(address, count):
    from distributed import Client

    with Client(address) as client:
        client.wait_for_workers(count, timeout=120)


def test_dask_finishes_every_cell_though_a_worker_is_killed(cluster, tmp_path):
    address, worker = cluster
    doomed, _ = worker(), worker()
    await_workers(address, 2)
    mark = f"4.{uuid.uuid4().int % 10**12}"
    kb = make_kb(tmp_path, *(shell_record(f"sleep {mark}; ls /x", id=f"r{i}") for i in range(4)))
    words = ["matrix", "--all", "--python", sys.executable, "--dask", address, "--json", "--kb", kb]
    with subprocess.Popen([sys.executable, "-m", "kbgen", *words], stdout=subprocess.PIPE) as run:
        wait_for(lambda: len(processes_with(mark)) == 2)
        doomed.kill()
        cells = json.load(run.stdout)["cells"]
    assert [cell["verdict"] for cell in cells] == ["reproduced", "clean"] * 4
    assert processes_with(mark) == []


def test_dask_sends_gpu_cells_only_to_a_worker_with_the_resource(cluster, tmp_path):
    address, worker = cluster
    worker()
    await_workers(address, 1)
    kb = make_kb(tmp_path, shell_record("ls /x", repro={"needs": ["gpu"]}))
    words = [
        "matrix",
        "sample",
        "--python",
        sys.executable,
        "--dask",
        address,
        "--json",
        "--kb",
        kb,
    ]
    cell = kbgen(*words).json["cells"][0]
    assert (cell["verdict"], "GPU=1" in cell["reason"]) == ("cannot-run", True)
    worker("--resources", "GPU=1")
    await_workers(address, 2)
    # Only a worker that took the job can have probed its stack.
    assert "python" in kbgen(*words).json["cells"][0]["stack"]


def test_dask_ends_the_programs_of_a_run_that_is_killed(cluster, tmp_path):
    address, worker = cluster
    worker()
    await_workers(address, 1)
    mark = f"600.{uuid.uuid4().int % 10**12}"
    kb = make_kb(tmp_path, shell_record(f"sleep {mark}", repro={"timeout": 900}))
    words = ["matrix", "sample", "--python", sys.executable, "--dask", address, "--kb", kb]
    with running(sys.executable, "-m", "kbgen", *words):
        wait_for(lambda: processes_with(mark))
    wait_for(lambda: not processes_with(mark))
