"""Forks programs from a parent that has imported TensorFlow and done nothing else.

The import costs seconds and a fork milliseconds. A child hangs if the parent has run any
op, so the parent only ever imports, forks and watches.
"""

import atexit
import contextlib
import importlib
import json
import logging
import os
import runpy
import subprocess
import sys
import tempfile
import threading
import traceback
from collections import OrderedDict
from typing import Dict, NoReturn, Optional, Tuple

from ..portable.run import environ
from ..portable.run.process import supervise
from ..portable.run.unix import UnixChild, adopt_orphans, isolate, own_children
from ..portable.run.workspace import Launch
from ..portable.verdict.endings import Run
from .protocol import decode, encode

log = logging.getLogger(__name__)
# Read at the first XLA call, so a child can set them. Other variables may be read at import.
_READ_LATE = ("XLA_FLAGS", "TF_XLA_FLAGS")
_MOST_PARENTS = 3
_IMPORT_SECONDS = 300
_START = (
    "import sys; sys.path[0] = sys.argv[1]; from {} import forkserver; del sys.path[0]; "
    "forkserver.serve()"
).format(__package__)


def _finish() -> None:
    """What Python does when a program ends, short of taking TensorFlow apart."""
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()


def _become(launch: Launch, output: int) -> NoReturn:
    status = 1
    try:
        isolate()
        os.dup2(output, 1)
        os.dup2(output, 2)
        os.close(output)
        # The parent's would remove temporary files that later forks need.
        atexit._clear()
        os.chdir(launch.cwd)
        os.environ.update(launch.env)
        tempfile.tempdir = None
        sys.modules["numpy"].random.seed()
        sys.argv = launch.command[1:]
        sys.path.insert(0, os.path.dirname(sys.argv[0]))
        runpy.run_path(sys.argv[0], run_name="__main__")
        status = 0
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            status = stop.code or 0
        else:
            print(stop.code, file=sys.stderr)
    except BaseException:
        traceback.print_exc()
    finally:
        with contextlib.suppress(BaseException):
            _finish()
        os._exit(status & 0xFF)


def serve() -> None:
    """The parent: answers each request on standard input with a run."""
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    import faulthandler
    import gc

    faulthandler.dump_traceback_later(_IMPORT_SECONDS, exit=True)
    # Nearly all that the import makes stays in use, so collecting during it only costs time.
    gc.disable()
    importlib.import_module("tensorflow")
    faulthandler.cancel_dump_traceback_later()
    # Otherwise each child's first collection walks, and so copies, the whole heap.
    getattr(gc, "freeze", gc.collect)()
    gc.enable()
    adopt_orphans()
    for line in requests:
        launch: Launch = decode(line)
        reader, writer = os.pipe()
        bystanders = own_children()
        pid = os.fork()
        if pid == 0:
            for descriptor in (reader, requests.fileno(), replies.fileno()):
                os.close(descriptor)
            _become(launch, writer)
        os.close(writer)
        run = supervise(UnixChild(pid, reader, bystanders), launch.limits)
        print(encode(run), file=replies, flush=True)
    os._exit(0)


class Parents:
    """One parent for each interpreter and set of variables, the least used dropped first."""

    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        self._parents: Dict[Tuple[str, str], "subprocess.Popen[str]"] = OrderedDict()

    def run(self, launch: Launch) -> Optional[Run]:
        """None if the parent cannot import TensorFlow; a cold run then shows why."""
        # Windows cannot fork, and on macOS the system's own libraries crash in a fork.
        if sys.platform != "linux":
            return None
        python = launch.command[0]
        early = {name: value for name, value in launch.settings.items() if name not in _READ_LATE}
        key = (python, json.dumps(early, sort_keys=True))
        env = environ.for_run(python, self._scratch, early)
        parent = self._parents.pop(key, None) or self._start(python, env)
        # A Python that is started by a script keeps what that script added, as to PATH.
        launch = launch._replace(env=dict(launch.env.items() - env.items()))
        self._parents[key] = parent
        assert parent.stdin and parent.stdout
        try:
            print(encode(launch), file=parent.stdin, flush=True)
            run: Run = decode(parent.stdout.readline())
        except (OSError, ValueError):
            log.debug("%s could not import TensorFlow to fork from, so the run is cold", python)
            return None
        return run

    def _start(self, python: str, env: Dict[str, str]) -> "subprocess.Popen[str]":
        while len(self._parents) >= _MOST_PARENTS:
            self._stop(next(iter(self._parents)))
        root = os.path.abspath(__file__)
        for _ in __name__.split("."):
            root = os.path.dirname(root)
        return subprocess.Popen(
            [python, "-c", _START, root],
            env=env,
            cwd=self._scratch,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if log.isEnabledFor(logging.DEBUG) else subprocess.DEVNULL,
            universal_newlines=True,
            preexec_fn=isolate,
        )

    def _stop(self, key: Tuple[str, str]) -> None:
        parent = self._parents.pop(key)
        parent.kill()
        parent.wait()

    def close(self) -> None:
        for key in list(self._parents):
            self._stop(key)
