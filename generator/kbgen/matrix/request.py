"""What a sweep is asked to run, on what, and where."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kbgen.command import Command
from kbgen.errors import KbgenError
from kbgen.portable.stack.components import PLATFORM, component_name
from kbgen.portable.stack.versions import parse_version

USUALLY_VARIED = "tensorflow"


@dataclass(frozen=True)
class Varied:
    """A package whose versions are the rows of the grid, in place of TensorFlow's.

    As typed, the `versions` may hold ranges such as 3.0..3.8, or be left out.
    """

    package: str
    versions: tuple[str, ...]


def parse_varied(text: str) -> Varied:
    name, equals, listed = text.replace("==", "=").partition("=")
    package, versions = component_name(name), tuple(listed.replace(",", " ").split())
    if package == USUALLY_VARIED:
        raise KbgenError("--vary is for another package; name TensorFlow's releases with --tf")
    ends = [end for word in versions for end in word.split("..", 1) if end]
    is_name = re.fullmatch(r"[a-z0-9][a-z0-9-]*", package) and package not in PLATFORM
    if not is_name or (equals and not ends) or not all(map(parse_version, ends)):
        raise KbgenError(f'--vary: write keras, keras=3.5.0,3.8.0 or keras=3.0..3.8, not "{text}"')
    return Varied(package, versions)


@dataclass(frozen=True)
class Wanted:
    """What counts as the failure of a user's command, and the limits of one run of it."""

    match: str | None = None
    signal: str | None = None
    hang: bool = False
    timeout: float = 120
    memory_mb: int = 4096


@dataclass(frozen=True)
class Machines:
    """With neither `ssh` nor `dask`, this machine."""

    workers: int | None = None
    ssh: str | None = None
    ssh_options: Sequence[str] = ()
    dask: str | None = None


@dataclass(frozen=True)
class Request:
    """A subject is a record's id or a command. `releases` and `also` are written as for --tf.

    With an `arch` that this machine lacks, or a `cpu` or `glibc`, the environments are emulated.
    """

    subjects: Sequence[str | Command]
    wanted: Wanted = Wanted()
    cases: Sequence[str] = ()
    releases: str | None = None
    also: str | None = None
    pythons: Sequence[str] = ()
    varied: Varied | None = None
    packages: Sequence[str] = ()
    newest: bool = False
    runs: int | None = None
    cold: bool = False
    fresh: bool = False
    prune: bool = False
    machines: Machines = Machines()
    arch: str | None = None
    cpu: str | None = None
    glibc: str | None = None
