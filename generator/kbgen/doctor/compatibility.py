"""Parts of a stack that do not fit together."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from kbgen.doctor import jetson
from kbgen.portable.stack.components import ABSENT, PRESENT, fits
from kbgen.portable.stack.versions import parse_version
from kbgen.records.platforms import Platforms, TensorFlowBuild

Stack = Mapping[str, str]


@dataclass(frozen=True)
class Conflict:
    components: list[str]
    message: str


def _parts(value: str | None) -> tuple[int, ...]:
    version = parse_version(value or "")
    return version.parts if version else ()


def _jetson(stack: Stack) -> bool:
    return any(fits(name, stack.get(name), [PRESENT]) for name in ("board", "jetpack", "l4t"))


def _official(stack: Stack, platforms: Platforms) -> TensorFlowBuild | None:
    """The facts of the release's own wheels, unless this is plainly another build."""
    release = stack.get("tensorflow", ABSENT)
    if _jetson(stack) or re.search(r"\+|dev", release):
        return None
    return next((b for b in platforms.builds if fits("tensorflow", release, [b.tensorflow])), None)


def on_gpu(stack: Stack) -> bool:
    return stack.get("build") != "cpu" and stack.get("gpu") != ABSENT


def _python(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    build = _official(stack, platforms)
    if not build or not _parts(stack.get("python")):
        return
    # Patch releases gained Pythons that the table of tested builds lacks.
    wheels = [r for r in platforms.releases if fits("tensorflow", r.tensorflow, [build.tensorflow])]
    pythons = sorted({*build.python, *(p for r in wheels for p in r.python)}, key=_parts)
    if pythons and fits("python", stack["python"], pythons) is False:
        yield Conflict(
            ["tensorflow", "python"],
            f"TensorFlow {build.tensorflow} has wheels for Python {pythons[0]} to {pythons[-1]}, "
            f"not for {stack['python']}.",
        )


def _libraries(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    build = _official(stack, platforms)
    if not build or not on_gpu(stack):
        return
    for name, title, wanted in (("cuda", "CUDA", build.cuda), ("cudnn", "cuDNN", build.cudnn)):
        have, want = _parts(stack.get(name)), _parts(wanted)
        if not have or not want:
            continue
        # Until CUDA 11, the libraries' file names held the minor version too.
        depth = min(len(have), len(want), 2 if name == "cuda" and want[0] < 11 else 1)
        older = name == "cudnn" and len(have) > 1 and have[:2] < want[:2]
        if have[:depth] != want[:depth] or older:
            yield Conflict(
                ["tensorflow", name],
                f"The wheels of TensorFlow {build.tensorflow} are built for {title} {wanted}, and "
                f"cannot use {stack[name]}.",
            )


def _driver(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    build = _official(stack, platforms) if on_gpu(stack) else None
    name = "cuda" if _parts(stack.get("cuda")) else "tensorflow"
    cuda = stack["cuda"] if name == "cuda" else build.cuda if build else None
    most, needed = _parts(stack.get("driver_max_cuda")), _parts(cuda)
    # From CUDA 11 on, a driver also runs the later minor versions of its major one.
    depth = min(len(most), 1 if needed >= (11,) else 2)
    if needed[:depth] > most[:depth]:
        user = "this stack has" if name == "cuda" else "this TensorFlow is built for"
        yield Conflict(
            ["driver_max_cuda", name],
            f"The driver runs CUDA up to {stack['driver_max_cuda']}, and {user} {cuda}.",
        )


def _gpu_code(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    build = _official(stack, platforms)
    listed = stack.get("built_for") or ",".join(build.built_for if build else [])
    targets = [(k, int(a), int(b)) for k, a, b in re.findall(r"(sm|compute)_(\d+)(\d)", listed)]
    gpu = _parts(stack.get("compute_capability"))
    if not targets or len(gpu) != 2 or not on_gpu(stack):
        return
    # Machine code also runs on later GPUs of the same major version, but not on a Jetson's.
    # TensorFlow's compute_XY means machine code for XY as well as PTX.
    minors = [gpu[1]] if _jetson(stack) else range(gpu[1] + 1)
    if any(major == gpu[0] and minor in minors for _, major, minor in targets):
        return
    if any(kind == "compute" and (major, minor) <= gpu for kind, major, minor in targets):
        lacks, effect = "native code", "the driver must compile its PTX, which can take minutes"
    else:
        lacks, effect = "code", "no kernel runs"
    yield Conflict(
        ["built_for", "compute_capability"],
        f"This build ({listed}) has no {lacks} for compute capability "
        f"{stack['compute_capability']}: {effect}.",
    )


def _unused_gpu(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    if stack.get("gpu", ABSENT) == ABSENT:
        return
    if stack.get("build") == "cpu":
        yield Conflict(
            ["build", "gpu"], "This TensorFlow is built without CUDA, so the GPU is idle."
        )
    elif (
        fits("os", stack.get("os"), ["windows"])
        and not fits("os", stack.get("os"), ["linux"])
        and fits("tensorflow", stack.get("tensorflow"), [">=2.11"])
    ):
        message = "TensorFlow 2.10 is the last to use the GPU on native Windows; use WSL2."
        yield Conflict(["tensorflow", "os", "gpu"], message)


def _avx(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    if stack.get("avx") == "no" and fits("tensorflow", stack.get("tensorflow"), [">=1.6"]):
        message = "The x86 wheels need AVX from TensorFlow 1.6 on, and this CPU lacks it."
        yield Conflict(["tensorflow", "avx"], message)


def _jetpack(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    jetpack, board = stack.get("jetpack", ABSENT), stack.get("board", PRESENT)
    rows = [row for row in platforms.jetpacks if fits("jetpack", row.jetpack, [jetpack])]
    ours = [row for row in rows if board in (PRESENT, *row.boards) or not row.boards]
    if jetpack == PRESENT or not rows:
        return
    if not ours:
        yield Conflict(
            ["jetpack", "board"], f"JetPack {jetpack} does not run on the board {board}."
        )
    for name, title, depth in (("l4t", "L4T", 2), ("cuda", "CUDA", 2), ("cudnn", "cuDNN", 1)):
        have, shipped = _parts(stack.get(name))[:depth], [getattr(row, name) for row in ours]
        others = [each for row in ours for each in row.other_l4t] if name == "l4t" else []
        if have and ours and not any(_same(have, _parts(each)) for each in shipped + others):
            versions = " or ".join(dict.fromkeys(shipped))
            message = f"JetPack {jetpack} comes with {title} {versions}, not {stack[name]}."
            yield Conflict(["jetpack", name], message)


def _jetson_wheel(stack: Stack, platforms: Platforms) -> Iterator[Conflict]:
    if message := jetson.misfit(stack, platforms.jetson_wheels):
        yield Conflict(["tensorflow", "jetpack"], message)


def _same(first: tuple[int, ...], second: tuple[int, ...]) -> bool:
    return all(a == b for a, b in zip(first, second, strict=False))


_CHECKS: tuple[Callable[[Stack, Platforms], Iterator[Conflict]], ...] = (
    _gpu_code,
    _libraries,
    _driver,
    _unused_gpu,
    _python,
    _avx,
    _jetpack,
    _jetson_wheel,
)


def conflicts(stack: Stack, platforms: Platforms) -> list[Conflict]:
    return [conflict for check in _CHECKS for conflict in check(stack, platforms)]
