"""An aarch64 Python that runs on another machine, under QEMU. It needs no root and no binfmt."""

import contextlib
import os
import platform
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kbgen.matrix.environments import layers
from kbgen.matrix.environments.installers import SetupError
from kbgen.matrix.environments.pythons import by_preference, conda_folder, conda_prefix, find_python
from kbgen.portable.stack.components import Stack
from kbgen.portable.stack.versions import in_ranges

ARCH = "aarch64"
# Whether each has the atomic instructions of ARMv8.1. The Nano, TX1 and TX2 have the first, and the
# second is the nearest that QEMU has to a Xavier's or an Orin's.
CPUS = {
    "cortex-a57": "no",
    "cortex-a76": "yes",
    "cortex-a53": "no",
    "cortex-a72": "no",
    "neoverse-n1": "yes",
}
# Those that conda-forge has. The first is the oldest that today's wheels run on.
GLIBCS = ("2.28", "2.17", "2.34", "2.39")
COMPILERS = ("gcc", "g++")
_PYTHONS = ">=3.9"
_QEMUS = ("qemu-aarch64-static", "qemu-aarch64")
NO_EMULATOR = (
    "needs qemu-aarch64 on PATH: run `sudo apt install --no-install-recommends qemu-user`, or "
    "without root `apt-get download qemu-user-static && dpkg -x qemu-user-static*.deb qemu` "
    "and put qemu/usr/bin on PATH"
)
# With -0, Python takes this script for itself, so its own subprocesses are emulated too.
_LAUNCHER = """\
#!/bin/sh
export QEMU_CPU={cpu} PATH={compilers}:"$PATH"
export LD_LIBRARY_PATH="${{LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}}"{libraries}
exec "$({find_qemu})" -L {sysroot} -0 "$0" {python} "$@"
"""


@dataclass(frozen=True)
class Emulated:
    """With `compiler`, its programs get a gcc and a g++ that build for it."""

    cpu: str = next(iter(CPUS))
    glibc: str = GLIBCS[0]
    compiler: bool = False

    @property
    def stack(self) -> Stack:
        return {"arch": ARCH, "emulated": self.cpu, "lse": CPUS[self.cpu], "glibc": self.glibc}

    def __str__(self) -> str:
        return f"emulated {self.cpu} with glibc {self.glibc}"


def is_native() -> bool:
    return (sys.platform, platform.machine()) == ("linux", ARCH)


def has_emulator() -> bool:
    return any(map(shutil.which, _QEMUS))


def _minor(supported: Sequence[str]) -> str:
    usable = [minor for minor in supported if in_ranges(minor, [_PYTHONS])]
    if not usable:
        raise SetupError(f"it needs Python {supported[-1]} or older, and emulation starts at 3.9")
    return by_preference(usable)[0]


def _guest(minor: str, glibc: str) -> Path:
    specs = [f"python={minor}", "libstdcxx", "libgomp", f"sysroot_linux-{ARCH}={glibc}"]
    # The solver would otherwise choose for this machine's own glibc.
    env = {**os.environ, "CONDA_SUBDIR": f"linux-{ARCH}", "CONDA_OVERRIDE_GLIBC": glibc}
    return conda_prefix(f"{ARCH}-{minor}-glibc{glibc}", specs, env)


def _compilers(machine: Emulated) -> Path:
    """A folder that holds nothing but the cross-compilers, under their plain names."""
    name = f"{ARCH}-gcc-glibc{machine.glibc}"
    folder = conda_folder(name) / "plain"
    if machine.compiler:
        conda_prefix(name, [f"gxx_impl_linux-{ARCH}=14", f"sysroot_linux-{ARCH}={machine.glibc}"])
        folder.mkdir(exist_ok=True)
        for compiler in COMPILERS:
            with contextlib.suppress(FileExistsError):
                (folder / compiler).symlink_to(f"../bin/{ARCH}-conda-linux-gnu-{compiler}")
    return folder


def write_python(folder: Path, supported: Sequence[str], machine: Emulated) -> None:
    """Makes the folder a virtual environment of that machine. Packages in it stay."""
    minor = _minor(supported)
    guest = _guest(minor, machine.glibc)
    paths = {
        "compilers": _compilers(machine),
        "libraries": guest / "lib",
        "sysroot": guest / f"{ARCH}-conda-linux-gnu" / "sysroot",
        "python": guest / "bin" / f"python{minor}",
    }
    texts = {
        "pyvenv.cfg": f"home = {guest / 'bin'}\ninclude-system-site-packages = false\n"
        "relocatable = true\n",
        "bin/python": _LAUNCHER.format(
            cpu=machine.cpu,
            find_qemu=" || ".join(f"command -v {name}" for name in _QEMUS),
            **{name: shlex.quote(str(path)) for name, path in paths.items()},
        ),
    }
    (folder / "lib" / f"python{minor}" / "site-packages").mkdir(parents=True, exist_ok=True)
    (folder / "bin").mkdir(exist_ok=True)
    for name, text in texts.items():
        # It may be a hard link to another environment's.
        (folder / name).unlink(missing_ok=True)
        (folder / name).write_text(text)
    (folder / "bin" / "python").chmod(0o755)


def write_bytecode(folders: Sequence[Path], supported: Sequence[str]) -> None:
    """Bytecode is the same on every processor, and this machine writes it far sooner."""
    with contextlib.suppress(SetupError):
        layers.write_bytecode(find_python([_minor(supported)]), folders)
