"""An idea, and the situation that it is about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from kbgen.atlas import packages
from kbgen.diagnose.index import Index
from kbgen.doctor.examination import Examiner
from kbgen.doctor.packages.catalog import Need
from kbgen.doctor.packages.inventory import Inventory, Package
from kbgen.fix.outcomes import Outcome


class Reach(IntEnum):
    """How far a change takes the user from their own environment."""

    SAME_TENSORFLOW = 0
    OTHER_TENSORFLOW = 1
    OTHER_PYTHON = 2


@dataclass(frozen=True)
class Idea:
    """What to ask for. A package keeps its version where it can, unless it is to be `chosen_anew`.

    `wants` are requirements, in which `tensorflow` stands for whichever distribution the user has.
    `afresh` are packages to install again. With `as_of`, a date, nothing later is installed.
    `reasons` stand in for `why` with single packages.
    """

    why: str
    wants: tuple[str, ...] = ()
    chosen_anew: tuple[str, ...] = ()
    afresh: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    as_of: str | None = None
    tensorflow: str | None = None
    python: str | None = None
    reasons: Mapping[str, str] = field(default_factory=dict)

    @property
    def reach(self) -> Reach:
        if self.python:
            return Reach.OTHER_PYTHON
        return Reach.OTHER_TENSORFLOW if self.tensorflow else Reach.SAME_TENSORFLOW


@dataclass(frozen=True)
class Situation:
    """A failed run, with its packages and `variables`, and the project's `needs`."""

    outcome: Outcome
    inventory: Inventory
    variables: Mapping[str, str]
    needs: list[Need]
    index: Index
    examiner: Examiner

    @property
    def tensorflow(self) -> Package | None:
        return self.inventory.packages.get("tensorflow")

    @property
    def release(self) -> str:
        """TensorFlow's version, or "0" if there is none."""
        return self.inventory.versions.get("tensorflow", "0")

    @property
    def libraries(self) -> list[str]:
        """The installed packages that the error came through, the innermost first."""
        frames = self.outcome.error.frames if self.outcome.error else []
        modules = [frame.package for frame in reversed(frames) if frame.package]
        giving = [[each, *packages.distributions_of(each.replace("-", "_"))] for each in modules]
        keys = (self.inventory.key(name) for names in giving for name in names)
        return list(dict.fromkeys(key for key in keys if key in self.inventory.packages))

    @property
    def is_about_imports(self) -> bool:
        frames = self.outcome.error.frames if self.outcome.error else []
        return any(frame.package and not frame.function for frame in frames)

    def uses(self, package: str) -> bool:
        """Whether the run imported it, or may have."""
        modules = packages.distributions().get(package) or [package.replace("-", "_")]
        tops = {module.partition(".")[0] for module in modules}
        # Python forgets a module whose import failed.
        if package in self.libraries or not self.outcome.imported:
            return True
        return not tops.isdisjoint(self.outcome.imported)
