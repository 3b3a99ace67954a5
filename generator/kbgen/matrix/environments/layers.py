"""Packages that go over an environment. Each is installed once, in a folder of its own."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from packaging.utils import canonicalize_name

from kbgen.files import locked
from kbgen.matrix.environments.installers import SetupError, call, uv
from kbgen.records.folders import cache_folder

WHEELS_ONLY = ("--only-binary", ":all:")
_NEVER_IMPORTED = r"/(tests?|substrates|examples|include)/|_test\.py$"
# Calls uv, perhaps with settings of its own.
Uv = Callable[..., str]


def home() -> Path:
    return cache_folder() / "layers"


def pinned(versions: Mapping[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in versions.items()]


def left_out(names: Iterable[str]) -> list[str]:
    """Overrides that make uv ignore every requirement of these packages."""
    return [f"{name}; sys_platform == 'never'" for name in names]


def _versions(pins: str) -> dict[str, str]:
    pairs = (word.partition("==") for word in pins.split())
    return {canonicalize_name(name): version for name, _, version in pairs if version}


def installed(python: Path) -> dict[str, str]:
    return _versions(uv("pip", "freeze", "-p", python))


def resolve(
    python: Path,
    wanted: Iterable[str],
    limits: Iterable[str],
    preferred: Mapping[str, str],
    options: Iterable[str] = (),
    overrides: Iterable[str] = tuple(left_out(["tensorflow", "tensorflow-cpu"])),
    uv: Uv = uv,
) -> dict[str, str]:
    """`wanted` and all that it requires, by default but for TensorFlow. Raises SetupError."""
    with tempfile.TemporaryDirectory() as folder:
        texts = {
            "--constraints": limits,
            "--overrides": overrides,
            # uv keeps the versions in its output file where it can.
            "--output-file": pinned(preferred),
        }
        words = ["-p", str(python), *WHEELS_ONLY, "--no-header", "--no-annotate", *options]
        for option, lines in texts.items():
            path = Path(folder, f"{option[2:]}.txt")
            path.write_text("\n".join(lines))
            # uv splits the values of the others at spaces.
            words += [option, str(path) if option == "--output-file" else path.as_uri()]
        uv("pip", "compile", "-", *words, given="\n".join(wanted))
        return _versions(Path(folder, "output-file.txt").read_text())


def write_bytecode(python: str | Path, folders: Sequence[Path]) -> None:
    """A file that does not compile is no fault of the install."""
    with contextlib.suppress(SetupError):
        call([python, "-IS", "-m", "compileall", "-qq", "-x", _NEVER_IMPORTED, *folders])


def folder_of(group: str, pin: str) -> Path:
    return home() / group / pin.replace("==", "-")


def layer(python: Path, group: str, pin: str, uv: Uv = uv) -> Path:
    """The folder of one package. Raises SetupError.

    Callers with the same `group`, such as a minor version of Python, get the same wheels.
    """
    folder = folder_of(group, pin)
    with locked(folder.with_name(f".{folder.name}.lock")):
        if not folder.exists():
            partial = folder.with_name(f".{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            uv("pip", "install", "-p", python, *WHEELS_ONLY, "--no-deps", "--target", partial, pin)
            write_bytecode(python, [partial])
            partial.rename(folder)
        os.utime(folder)
    return folder


def prune(days_unused: int) -> int:
    """Removes the layers that have been idle so long, and for an hour at least. Counts them."""
    latest = time.time() - max(days_unused * 86400, 3600)
    idle = [folder for folder in home().glob("[!.]*/[!.]*") if folder.stat().st_mtime < latest]
    for folder in idle:
        with locked(folder.with_name(f".{folder.name}.lock")):
            # Renamed first, so that an interrupted removal leaves no half package.
            shutil.rmtree(folder.rename(folder.with_name(f".{folder.name}.{os.getpid()}.gone")))
    return len(idle)
