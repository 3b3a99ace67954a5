"""Sourced facts about JetPack, boards, GPUs and TensorFlow releases."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from kbgen.portable.stack import components
from kbgen.portable.stack.inference import Inference, Row, infer
from kbgen.portable.stack.versions import version_key
from kbgen.records import yamlfile
from kbgen.records.fields import Format, Model, Url
from kbgen.records.loading import validated


class Fact(Model):
    sources: list[Url]
    note: str | None = None


class JetPack(Fact):
    """`other_l4t` are the releases of L4T that its preview or its updates have."""

    jetpack: str
    boards: list[str] = []
    l4t: str | None = None
    other_l4t: list[str] = []
    cuda: str | None = None
    cudnn: str | None = None
    tensorrt: str | None = None
    os: str | None = None
    python: str | None = None


class JetsonWheel(Fact):
    """NVIDIA's TensorFlow for some JetPacks. With no `wheel`, none is known."""

    jetpacks: list[str]
    wheel: str | None = None
    index: str | None = None
    python: str | None = None
    builds: str | None = None
    pins: list[str] = []
    h5py: str | None = None
    container: str | None = None

    @property
    def version(self) -> str | None:
        return self.wheel and self.wheel.partition("==")[2]


class Board(Fact):
    board: str
    name: str
    arch: str | None = None
    compute_capability: str | None = None


class Gpus(Fact):
    gpus: list[str]
    compute_capability: str


class TensorFlowBuild(Fact):
    tensorflow: str
    python: list[str] = []
    cuda: str | None = None
    cudnn: str | None = None
    gcc: str | None = None
    clang: str | None = None
    bazel: str | None = None
    built_for: list[str] = []


class Companion(Fact):
    """`tensorflow` maps a range of the package's releases to the range that they fit."""

    package: str
    tensorflow: dict[str, str]


_ARM_BY_ANOTHER_NAME = ("2.7.4", "2.8.4", "2.9.3")


class Release(Model):
    """A release's Linux wheels. A `usual` one stands for its minor release in sweeps."""

    tensorflow: str
    date: str
    python: list[str]
    mb: int
    cpu_mb: int | None = None
    usual: bool = False

    @property
    def is_nightly(self) -> bool:
        return ".dev" in self.tensorflow

    @property
    def arm_distribution(self) -> str | None:
        """The package that has it for Linux on aarch64."""
        if self.tensorflow in _ARM_BY_ANOTHER_NAME:
            return "tensorflow-aarch64"
        if version_key(self.tensorflow)[0] < (2, 10):
            return None
        return "tf-nightly" if self.is_nightly else "tensorflow"


_TEGRA = {"gpu": "Tegra"}
_NO_JETPACK = {"jetpack": "none", "l4t": "none"}
_NO_JETSON = {"board": "none", **_NO_JETPACK}
_OTHER_BOARDS = {
    "any": {"arch": "aarch64", **_TEGRA},
    "raspberry-pi": {"os": "linux", "arch": "arm", "gpu": "none", **_NO_JETPACK},
    "apple-silicon": {"os": "macOS", "arch": "aarch64", "gpu": "none", **_NO_JETPACK},
}
# Before 2.6, TensorFlow held its own copy of Keras and asked for no package.
_KERAS = [Row({"tensorflow": [f"2.{minor}"]}, {"keras": f"2.{minor}"}) for minor in range(6, 16)]
_KERAS.append(Row({"tensorflow": [">=2.16"]}, {"keras": "3"}))
R = TypeVar("R", bound=Model)


class Table(Model, Generic[R]):
    format: Format
    rows: list[R]


def _values(row: Model, *names: str) -> dict[str, str]:
    return {name: getattr(row, name) for name in names if getattr(row, name)}


def _arch_of(jetpack: JetPack, arches: Mapping[str, str]) -> dict[str, str]:
    found = {arches.get(board, "") for board in jetpack.boards}
    return {"arch": found.pop()} if len(found) == 1 else {}


class Platforms:
    """Each table comes from the first of `folders` that has it."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders

    def _rows(self, name: str, row: type[R]) -> list[R]:
        paths = [folder / f"{name}.yaml" for folder in self._folders]
        path = next((path for path in paths if path.exists()), paths[-1])
        return validated(Table[row], yamlfile.read(path)).rows  # type: ignore[valid-type]

    @cached_property
    def jetpacks(self) -> list[JetPack]:
        return self._rows("jetpack", JetPack)

    @cached_property
    def jetson_wheels(self) -> list[JetsonWheel]:
        return self._rows("jetson-wheels", JetsonWheel)

    @cached_property
    def boards(self) -> list[Board]:
        return self._rows("boards", Board)

    @cached_property
    def gpus(self) -> list[Gpus]:
        return self._rows("gpus", Gpus)

    @cached_property
    def builds(self) -> list[TensorFlowBuild]:
        return self._rows("tensorflow", TensorFlowBuild)

    @cached_property
    def companions(self) -> list[Companion]:
        return self._rows("companions", Companion)

    @cached_property
    def releases(self) -> list[Release]:
        return self._rows("releases", Release)

    @cached_property
    def inferences(self) -> list[Inference]:
        """In the order that they apply."""
        arches = {row.board: row.arch or "" for row in self.boards}

        def jetpacks_by(key: str) -> Inference:
            rows = []
            for row in self.jetpacks:
                parts = _values(row, "jetpack", "l4t", "cuda", "cudnn", "tensorrt", "os")
                if key in parts:
                    values = [parts[key], *(row.other_l4t if key == "l4t" else ())]
                    when = {key: values, "board": row.boards or ["any"]}
                    rows.append(Row(when, parts | _arch_of(row, arches) | _TEGRA))
            return Inference(key, rows)

        boards = [
            Row({"board": [row.board]}, _values(row, "arch", "compute_capability") | _TEGRA)
            for row in self.boards
        ]
        boards += [Row({"board": [board]}, facts) for board, facts in _OTHER_BOARDS.items()]
        gpus = [
            Row({"gpu": [name]}, _values(row, "compute_capability") | _NO_JETSON)
            for row in self.gpus
            for name in row.gpus
        ]
        return [
            jetpacks_by("l4t"),
            jetpacks_by("jetpack"),
            Inference("board", boards),
            Inference("gpu", gpus),
            Inference("arch", [Row({"arch": ["x86_64"]}, _NO_JETSON)]),
            Inference("os", [Row({"os": ["macos", "windows"]}, _NO_JETSON)]),
            Inference("tensorflow", _KERAS),
        ]

    def complete(self, stack: Mapping[str, str]) -> components.Stack:
        """A stack as people type it, in its usual spelling, with what the facts imply."""
        return infer(components.normalize(stack), self.inferences)
