"""Which TensorFlow a Jetson needs, and the commands that install it."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kbgen.portable.stack.components import ABSENT, PRESENT
from kbgen.portable.stack.versions import in_ranges, parse_version
from kbgen.records.platforms import JetsonWheel

# The h5py and SciPy that JetPack 4's TensorFlow asks for have no aarch64 wheels.
_TO_BUILD = "python3-dev pkg-config libhdf5-dev gfortran libblas-dev liblapack-dev"


@dataclass(frozen=True)
class Advice:
    """With no `wheel`, none is known. `index` is how the address in $NVIDIA_INDEX ends."""

    jetpack: str
    wheel: str | None
    python: str | None
    index: str | None
    commands: list[str]
    container: str | None
    note: str | None
    sources: list[str]


def wheel_for(jetpack: str, rows: Sequence[JetsonWheel]) -> JetsonWheel | None:
    """A JetPack that is only given as 7 has a row if all that it may be share one."""
    name = re.sub(r"^(\d+\.\d+)\.0$", r"\1", jetpack)
    exact = [row for row in rows if name in row.jetpacks]
    found = exact or [r for r in rows if any(each.startswith(f"{name}.") for each in r.jetpacks)]
    return found[0] if len(found) == 1 else None


def commands(row: JetsonWheel) -> list[str]:
    if not row.wheel:
        return []
    install = "python3 -m pip install"
    lines = [f"sudo apt-get install python3-pip {_TO_BUILD if row.h5py else ''}".strip()]
    lines.append(f"{install} --upgrade pip")
    if row.h5py:
        tools = ["cython<3", "pkgconfig", "wheel"]
        lines.append(f"{install} {shlex.join([*row.pins, *tools])}")
        lines.append(f"H5PY_SETUP_REQUIRES=0 {install} --no-build-isolation h5py=={row.h5py}")
    wanted = shlex.join([row.wheel, *row.pins])
    return [*lines, f'{install} --extra-index-url "$NVIDIA_INDEX" {wanted}']


def _minor(version: str) -> tuple[int, ...]:
    parsed = parse_version(version)
    return parsed.parts[:2] if parsed else ()


def misfit(stack: Mapping[str, str], rows: Sequence[JetsonWheel]) -> str | None:
    """How the stack's TensorFlow is not one for its JetPack. A board's own build may well be."""
    jetpack, release = stack.get("jetpack", ABSENT), stack.get("tensorflow", ABSENT)
    row = wheel_for(jetpack, rows)
    if not row or not row.version or not row.builds:
        return None
    instead = f"NVIDIA's for JetPack {jetpack} is {row.version}."
    if build := re.search(r"\+nv(\d+\.\d+)", release):
        if in_ranges(build[1], [row.builds]):
            return None
        return f"TensorFlow {release} is built for another JetPack's CUDA or cuDNN. {instead}"
    newest = max(_minor(each.version or "") for each in rows if each.builds == row.builds)
    if "build" in stack or _minor(release) <= newest:
        return None
    return f"TensorFlow {release} uses the GPU only if it was built for this board. {instead}"


def advice(stack: Mapping[str, str], rows: Sequence[JetsonWheel]) -> Advice | None:
    """None unless the stack names a JetPack of the table."""
    row = wheel_for(stack.get("jetpack", ABSENT), rows)
    if not row:
        return None
    lines = commands(row)
    if lines and stack.get("tensorflow", ABSENT) != ABSENT:
        # Two distributions of TensorFlow share their files.
        names = dict.fromkeys(["tensorflow", stack.get("distribution", "tensorflow")])
        lines.insert(
            -1, f"python3 -m pip uninstall -y {shlex.join([*names, 'tensorflow-cpu-aws'])}"
        )
    facts = row.wheel, row.python, row.index
    return Advice(stack["jetpack"], *facts, lines, row.container, row.note, row.sources)


def lacks_its_wheel(stack: Mapping[str, str], rows: Sequence[JetsonWheel]) -> bool:
    is_missing = stack.get("tensorflow", ABSENT) in (ABSENT, PRESENT)
    return is_missing or stack.get("build") == "cpu" or bool(misfit(stack, rows))
