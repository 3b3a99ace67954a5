"""Finds, or fetches, a Python that a TensorFlow release supports."""

import contextlib
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from kbgen.files import locked
from kbgen.matrix.environments.installers import SetupError, call, uv
from kbgen.records.folders import cache_folder

# One Python across as many releases as it can serve keeps it from being a second variable.
_PREFERRED_MINOR = 11


def installed_python(version: str) -> str | None:
    if version == f"{sys.version_info.major}.{sys.version_info.minor}":
        return os.path.realpath(sys.executable)
    fetched = conda_folder(version)
    if (fetched / ".ready").exists():
        return str(fetched / "bin" / "python")
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv") / "versions"
    for python in sorted(pyenv.glob(f"{version}.*/bin/python")):
        return str(python)
    with contextlib.suppress(SetupError):
        return uv("python", "find", "--no-project", "--system", version).strip()
    return None


def conda_folder(name: str) -> Path:
    return cache_folder() / "pythons" / name


def conda_prefix(name: str, specs: Sequence[str], env: Mapping[str, str] = os.environ) -> Path:
    """A folder in the cache with these packages from conda-forge. Raises SetupError."""
    folder = conda_folder(name)
    with locked(folder.parent / f"{name}.lock"):
        # A conda prefix cannot be moved into place, so a mark says that it is whole.
        if not (folder / ".ready").exists():
            shutil.rmtree(folder, ignore_errors=True)
            channel = ["--override-channels", "-c", "conda-forge"]
            call([_conda(), "create", "-qy", "-p", folder, *channel, *specs], env=env)
            (folder / ".ready").touch()
    return folder


def _conda() -> str:
    tools = (shutil.which(name) for name in ("micromamba", "mamba", "conda"))
    conda = next(filter(None, tools), None)
    if not conda:
        raise SetupError("micromamba, mamba and conda are all missing; install one of them")
    return conda


def from_conda_forge(version: str) -> str:
    return str(conda_prefix(version, [f"python={version}"]) / "bin" / "python")


def _from_uv(version: str) -> str:
    uv("python", "install", "--no-bin", version)
    return uv("python", "find", "--no-project", "--system", version).strip()


def by_preference(supported: Sequence[str]) -> list[str]:
    return sorted(supported, key=lambda v: abs(int(v.split(".")[1]) - _PREFERRED_MINOR))


def find_python(supported: Sequence[str]) -> str:
    versions = by_preference(supported)
    for version in versions:
        python = installed_python(version)
        if python:
            return python
    reasons = []
    for fetch in (from_conda_forge, _from_uv):
        try:
            return fetch(versions[0])
        except SetupError as error:
            reasons.append(str(error)[-160:])
    raise SetupError(
        f"it needs Python {' or '.join(supported)}, and none could be had ({'; '.join(reasons)}). "
        "Install one, or install micromamba so that it can come from conda-forge"
    )
