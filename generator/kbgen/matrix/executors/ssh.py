"""Runs jobs on another machine, with the software installed there. It needs only Python 3.6."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from kbgen.errors import KbgenError
from kbgen.matrix.jobs import Job
from kbgen.portable.run.probing import PROBE_SECONDS, stack_in
from kbgen.portable.stack import probe
from kbgen.portable.stack.components import Stack
from kbgen.portable.verdict.cells import Cell
from kbgen.worker.connection import BOOTSTRAP, Connection, WorkerError, report_no_sandbox

_SSH_FAILED = 255
# The home folder leaves the path first, since a user's json.py would be taken for Python's.
_RUN_INPUT = "import sys; del sys.path[0]; exec(sys.stdin.buffer.read())"


def ssh_command(host: str, options: Sequence[str] = ()) -> list[str]:
    """What goes before a remote command. KBGEN_SSH replaces `ssh`, to add options."""
    command = os.environ.get("KBGEN_SSH", "").strip() or "ssh"
    # On Windows a backslash is part of a path.
    words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    if not shutil.which(words[0]):
        raise KbgenError("--ssh needs the OpenSSH client; install it")
    if not host or host.startswith("-"):
        raise KbgenError(f'--ssh: "{host}" is not a host; write user@board')
    # ssh keeps the first value of an option, so the user's come before the defaults.
    for option in (*options, "ConnectTimeout=20", "ServerAliveInterval=15"):
        words += ["-o", option]
    return [*words, "-T", "--", host]


def probe_over_ssh(host: str, options: Sequence[str], python: str | None) -> Stack:
    """Sends only the probe, and leaves nothing there."""
    python = python or "python3"
    command = [*ssh_command(host, options), shlex.join([python, "-c", _RUN_INPUT])]
    source = Path(probe.__file__).read_bytes()
    try:
        done = subprocess.run(command, input=source, capture_output=True, timeout=PROBE_SECONDS)
        return stack_in(done.stdout)
    except subprocess.TimeoutExpired:
        raise KbgenError(f"{host} did not answer within {PROBE_SECONDS} s") from None
    except ValueError:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        if done.returncode == _SSH_FAILED:
            raise KbgenError(f"cannot reach {host}: {said}") from None
        raise KbgenError(
            f"{python} on {host} is not a working Python 3.6 or newer ({said}); "
            "name another with --python"
        ) from None


class SshExecutor:
    """`host` is whatever ssh takes."""

    def __init__(self, host: str, options: Sequence[str] = ()) -> None:
        self._ssh = ssh_command(host, options)
        self.name = host
        self._connection: Connection | None = None

    def _connected(self, python: str | None) -> Connection:
        old = self._connection
        if old and old.alive and (not python or python in old.visible):
            return old
        self.close()
        remote = shlex.join([python or "python3", "-c", BOOTSTRAP])
        command = [*self._ssh, remote]
        self._connection = Connection(
            command, [python] if python else [], partial(report_no_sandbox, machine=self.name)
        )
        return self._connection

    def run(self, jobs: Sequence[Job]) -> Iterator[tuple[Job, list[Cell]]]:
        unreachable: dict[object, str] = {}
        for job in jobs:
            assert job.target is None or isinstance(job.target, str)
            started = False
            try:
                if job.target in unreachable:
                    raise WorkerError(unreachable[job.target])
                connection = self._connected(job.target)
                connection.start()
                started = True
                cells = job.cells(connection.run_cases(job.request(None)))
            except WorkerError as error:
                if not started:
                    unreachable[job.target] = str(error)
                cells = job.cannot_run(f"{self.name}: {error}")
            yield job, cells

    def close(self) -> None:
        if self._connection:
            self._connection.close()
