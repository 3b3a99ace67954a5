"""Probes the stack under a Python interpreter, and says what a case lacks on it."""

import json
import os
import re
import shutil
import subprocess
import sys
from typing import Mapping, Optional

from ..plan import Case
from ..stack import probe
from ..stack.claims import differences, matches
from ..stack.components import ABSENT, Stack, normalize, requirement
from ..vocabulary import Kind
from . import environ

PROBE_SECONDS = 180
# What a program written for Linux may use, and other systems do not have.
_LINUX_VARIABLES = ("LD_", "GLIBC_", "MALLOC_")
_LINUX_NEEDS = ("unshare", "mount")
_LINUX_CODE = re.compile(r"""(?m)^[^#\n]*(["']/proc/|\.so(\.\d+)*["']|["']fork["'])""")


def stack_in(printed: bytes) -> Stack:
    """From the probe's output, before which a login script may print. Raises ValueError."""
    return normalize(json.loads(printed[printed.rindex(b"{") :].decode()))


def probe_python(python: str, settings: Optional[Mapping[str, str]] = None) -> Stack:
    """Raises OSError if `python` is not a working Python 3.6 or newer.

    `settings` are variables that a command sets for it, such as PYTHONPATH.
    """
    env = environ.for_own_code()
    env.update(settings or {})
    # The probe runs in another folder, so that it imports none of the user's modules.
    listed = env.get("PYTHONPATH", "").split(os.pathsep)
    folders = [os.path.abspath(path) for path in listed if path and not os.path.isabs(path)]
    try:
        with open(probe.__file__, "rb") as source:
            printed = subprocess.run(
                [python, "-", *folders],
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=env,
                cwd=os.path.dirname(probe.__file__),
                timeout=PROBE_SECONDS,
            ).stdout
        return stack_in(printed)
    except (ValueError, subprocess.TimeoutExpired):
        raise OSError("{} is not a working Python 3.6 or newer".format(python)) from None


def _is_for_linux(case: Case, source: str) -> bool:
    return bool(
        any(name.startswith(_LINUX_VARIABLES) for name in case.env)
        or set(case.needs) & set(_LINUX_NEEDS)
        or _LINUX_CODE.search(source)
        or case.build
        or case.command[0] == "sh"
    )


def lacking(case: Case, stack: Stack, source: str = "") -> Optional[str]:
    """What is missing for a case to run here, in words. `source` is its program."""
    # Only a record's case: a user's own program is taken to be written for the user's system.
    if sys.platform != "linux" and case.hash and _is_for_linux(case, source):
        return "needs Linux"
    if "emulated" in stack and case.symptom.kind == Kind.SLOW:
        return "needs a real processor, since emulation says nothing of speed"
    missing = []
    for need in case.needs:
        if need == "gpu":
            missing += ["an NVIDIA GPU"] if stack.get("gpu", ABSENT) == ABSENT else []
        elif need == "cuda-build":
            missing += ["a CUDA build of TensorFlow"] if stack.get("build") != "cuda" else []
        elif not shutil.which(need, path=environ.inherited()["PATH"]):
            missing.append(need + " on PATH")
    for text in case.packages:
        name, specs = requirement(text)
        if matches({name: specs}, stack) is False:
            missing.append("{} (installed: {})".format(text, stack.get(name, ABSENT)))
    for entries in case.runs_on:
        if stack.get("tensorflow") == ABSENT and all("tensorflow" in entry for entry in entries):
            missing.append("TensorFlow")
        elif not missing and not any(matches(entry, stack) for entry in entries):
            missing.append("another stack ({})".format(differences(entries, stack)))
    return "needs " + ", ".join(dict.fromkeys(missing)) if missing else None
