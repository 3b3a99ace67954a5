"""Cached virtual environments: one TensorFlow release, with the dependencies of its own time.

An environment is built under a hidden name and renamed when whole. Users hold a shared lock
and pruning needs an exclusive one, so runs can overlap safely.
"""

import contextlib
import datetime
import hashlib
import json
import platform
import shutil
import sys
import time
from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from kbgen.files import link_or_copy, locked
from kbgen.matrix.environments import emulation, layers
from kbgen.matrix.environments.emulation import Emulated
from kbgen.matrix.environments.installers import SetupError, call, refuse_on_windows, uv
from kbgen.matrix.environments.pythons import find_python
from kbgen.portable.stack.components import Stack, component_name
from kbgen.records.folders import cache_folder
from kbgen.records.platforms import Release

DESCRIPTION = "kbgen.json"
# Measured on 2.12 to 2.22: an environment takes about five times its TensorFlow wheel.
DISK_FACTOR = 5
# Old dependencies come as source, and uv cannot build them with a setuptools from before this.
_BUILD_TOOLS = "2019-10-01"
_X86_LINUX = ("linux", "x86_64")
_DISTRIBUTIONS = ("tensorflow", "tensorflow-cpu")
# Others build TensorFlow for Arm under these names, and publish it days or months later.
_LATE = ("tensorflow-aarch64", "tensorflow-cpu-aws")


@dataclass(frozen=True)
class Environment:
    """`newest` holds the day on which the newest dependencies were asked for."""

    release: Release
    cuda: bool = False
    gpu: bool = False
    newest: datetime.date | None = None
    packages: tuple[str, ...] = ()
    emulated: Emulated | None = None

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def base(self) -> "Environment":
        """The one that it is made from. Of an emulated machine, only glibc decides the wheels."""
        emulated = Emulated(glibc=self.emulated.glibc) if self.emulated else None
        return replace(self, packages=(), emulated=emulated)

    @property
    def is_arm(self) -> bool:
        return bool(self.emulated) or emulation.is_native()

    @property
    def requirement(self) -> str:
        if self.is_arm and self.release.arm_distribution and not self.cuda:
            return f"{self.release.arm_distribution}=={self.release.tensorflow}"
        has_cpu_wheel = self.release.cpu_mb and (sys.platform, platform.machine()) == _X86_LINUX
        name = "tf-nightly" if self.release.is_nightly else "tensorflow"
        name += "-cpu" if has_cpu_wheel and not self.cuda else ""
        return f"{name}{'[and-cuda]' if self.gpu else ''}=={self.release.tensorflow}"

    @property
    def cutoff(self) -> str:
        # Two days take in the packages that are published together with a release.
        return str(datetime.date.fromisoformat(self.release.date) + datetime.timedelta(days=2))

    @property
    def name(self) -> str:
        identity = [self.requirement, str(self.newest or self.cutoff), self.packages]
        identity += [astuple(self.emulated)] if self.emulated else []
        digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:8]
        return f"{self.release.tensorflow}-{digest}"

    @property
    def label(self) -> str:
        era = ["newest dependencies"] if self.newest else []
        label = " + ".join([self.requirement, *era, *self.packages])
        return f"{label} on {self.emulated}" if self.emulated else label

    @property
    def versions(self) -> Stack:
        """Those that are known before it is built."""
        pins = [text.partition("==") for text in self.packages]
        exact = {component_name(name): version for name, equals, version in pins if equals}
        arch = {"arch": emulation.ARCH} if self.is_arm else {}
        machine = self.emulated.stack if self.emulated else arch
        return {"tensorflow": self.release.tensorflow} | exact | machine

    @property
    def folder(self) -> Path:
        return cache_folder() / "envs" / self.name

    @property
    def python(self) -> Path:
        return self.folder / "bin" / "python"

    @property
    def download_mb(self) -> int:
        return self.release.mb if self.cuda else self.release.cpu_mb or self.release.mb


def lock_file(folder: Path, purpose: str) -> Path:
    return folder.parent / ".locks" / f"{folder.name}.{purpose}"


def scratch_folder(folder: Path) -> Path:
    return folder.parent / f".building-{folder.name}"


def _install_release(environment: Environment, folder: Path) -> None:
    python = folder / "bin" / "python"
    supported = environment.release.python
    if environment.emulated:
        emulation.write_python(folder, supported, environment.emulated)
    else:
        uv("venv", "--no-project", "--relocatable", "-p", find_python(supported), folder)
    era = [] if environment.newest else ["--exclude-newer", environment.cutoff]
    if era and environment.cutoff < _BUILD_TOOLS:
        era += [
            f"--exclude-newer-package={tool}={_BUILD_TOOLS}" for tool in ("setuptools", "wheel")
        ]
    if era and environment.is_arm:
        era += [f"--exclude-newer-package={name}={datetime.date.today()}" for name in _LATE]
    uv("pip", "install", "-p", python, *era, environment.requirement)
    if environment.emulated:
        emulation.write_bytecode([folder / "lib"], supported)
        return
    # Compiles just the modules that get used. If the import fails, the cells will show that.
    with contextlib.suppress(SetupError):
        call([python, "-c", "import tensorflow as tf; tf.keras.Model"])


def _derive(environment: Environment, folder: Path) -> None:
    """From a hard-linked copy of the base."""
    with use(environment.base):
        skip = shutil.ignore_patterns(DESCRIPTION, ".lock")
        shutil.copytree(environment.base.folder, folder, True, skip, link_or_copy)
    if environment.emulated:
        emulation.write_python(folder, environment.release.python, environment.emulated)
    if environment.packages:
        _install_packages(environment, folder)


def _install_packages(environment: Environment, folder: Path) -> None:
    """As a later `pip install` would."""
    python = folder / "bin" / "python"
    packages = next(folder.glob("lib/python*/site-packages"))
    start = time.time()
    # Wheels only: building a package would run its code outside the sandbox.
    install: list[str | Path] = ["pip", "install", "-p", python, "--only-binary", ":all:"]
    # Packages such as tf-keras ask for TensorFlow, and must not replace the release under test.
    overrides = folder / "overrides.txt"
    overrides.write_text("".join(f"{name}; sys_platform == 'never'\n" for name in _DISTRIBUTIONS))
    # Relative to uv's working folder, because it splits this option's value at spaces.
    install += ["--overrides", overrides.relative_to(cache_folder())]
    try:
        era = [] if environment.newest else ["--exclude-newer", environment.cutoff]
        uv(*install, *era, "--", *environment.packages)
    except SetupError:
        # The case asks for something newer than the release, which is often its whole point.
        uv(*install, "--", *environment.packages)
    new = [path for path in packages.iterdir() if path.is_dir() and path.stat().st_mtime >= start]
    if new and environment.emulated:
        emulation.write_bytecode(new, environment.release.python)
    elif new:
        layers.write_bytecode(python, new)


def _build(environment: Environment) -> None:
    scratch = scratch_folder(environment.folder)
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        (_install_release if environment == environment.base else _derive)(environment, scratch)
        (scratch / DESCRIPTION).write_text(json.dumps({"label": environment.label}))
        shutil.rmtree(environment.folder, ignore_errors=True)
        scratch.rename(environment.folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextlib.contextmanager
def use(environment: Environment) -> Iterator[Path]:
    """Yields the environment's interpreter, building it first if need be."""
    refuse_on_windows()
    folder = environment.folder
    with locked(lock_file(folder, "use"), shared=True):
        with locked(lock_file(folder, "build")):
            if not environment.python.exists():
                _build(environment)
        with contextlib.suppress(OSError):
            (folder / DESCRIPTION).touch()
        yield environment.python
