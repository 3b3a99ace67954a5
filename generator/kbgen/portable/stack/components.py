"""The parts of a stack: their names, and how a value compares with what a record asks for."""

import re
from typing import Dict, FrozenSet, Iterable, List, Mapping, Optional, Sequence, Tuple

from .spellings import respelled
from .versions import covers, has_suffix, in_ranges, intersect, parse_range, parse_version

Stack = Dict[str, str]

ABSENT = "none"
PRESENT = "any"

# Compared as words. Every other component, packages included, is a version.
NAMED = (
    *("board", "gpu", "arch", "os", "built_for", "build", "avx", "distribution"),
    *("lse", "emulated"),
)
PLATFORM = NAMED + (
    "python",
    "cuda",
    "cudnn",
    "tensorrt",
    "driver",
    "driver_max_cuda",
    "jetpack",
    "l4t",
    "compute_capability",
    "gcc",
    "clang",
    "glibc",
    "bazel",
    "swift_tensorflow",
)
CORE_PACKAGES = ("tensorflow", "keras", "numpy", "protobuf")
_PACKAGES = (
    *CORE_PACKAGES,
    *("tf-keras", "h5py", "jax", "jaxlib", "torch", "triton", "ml-dtypes", "scipy", "pip"),
    *("tensorboard", "tensorflowjs", "pycuda", "ipython", "cython", "setuptools"),
)
KNOWN_COMPONENTS = (*PLATFORM, *_PACKAGES)

ALIASES = {
    "tf": "tensorflow",
    "tensorflow-cpu": "tensorflow",
    "tensorflow-gpu": "tensorflow",
    "tensorflow-macos": "tensorflow",
    "python3": "python",
    "py": "python",
    "jp": "jetpack",
    "trt": "tensorrt",
}
# An Arm processor, whose system may be of 32 or 64 bits.
ARM = "arm"
ARCHES = {"arm64": "aarch64", "amd64": "x86_64", "x64": "x86_64", "x86-64": "x86_64"}
OTHER_BOARDS = (
    ("raspberry-pi", r"rasp|^r?pi ?(\d|zero|$)"),
    ("apple-silicon", r"apple|^(mac\w* (\w+ )?)?m\d\b"),
    ("nanopi", r"nano.?p[ic]"),
    ("arduino", r"arduino"),
)
JETSON_WORDS = r"jetson|tegra|nvidia"
# The Jetsons. The first pattern that fits wins, so "Orin Nano" is tried before "Nano".
BOARDS = (
    ("orin-nano", r"orin.*nano|nano.*orin"),
    ("orin-nx", r"orin.*nx|nx.*orin"),
    ("agx-orin", r"orin"),
    ("agx-thor", r"thor"),
    ("xavier-nx", r"xavier.*nx|nx.*xavier|^(jetson.?)?nx$"),
    ("agx-xavier", r"xavier|jetson.?agx$"),
    ("nano", r"nano"),
    ("tx2", r"tx.?2|quill|lanai|storm|lightning"),
    ("tx1", r"tx.?1"),
    ("tk1", r"tk.?1"),
)
LINUX = frozenset([
    "ubuntu", "debian", "centos", "fedora", "rhel", "arch", "manjaro", "mint", "rocky",
    "almalinux", "opensuse", "alpine", "amazon", "raspbian", "wsl",
])  # fmt: skip


def component_name(text: str) -> str:
    """One spelling for a component: compute_capability, but tf-keras, as pip has it."""
    name = re.sub(r"[-_. ]+", "_", text.strip().lower())
    if name in PLATFORM:
        return name
    name = name.replace("_", "-")
    return ALIASES.get(name, name)


def board_id(text: str) -> Optional[str]:
    """The id of a board named as people type it, such as "NVIDIA Jetson AGX Xavier"."""
    lowered = text.strip().lower()
    boards = OTHER_BOARDS + BOARDS
    return next((board for board, pattern in boards if re.search(pattern, lowered)), None)


def is_jetson(board: str) -> bool:
    """`board` is in its usual spelling."""
    return board == PRESENT or board in dict(BOARDS) or bool(re.search(JETSON_WORDS, board.lower()))


def component_value(component: str, text: str) -> str:
    value = text.strip()
    if value.lower() in (ABSENT, PRESENT):
        return value.lower()
    if component == "board":
        return board_id(value) or value
    if component == "arch":
        return ARCHES.get(value.lower(), value.lower())
    if component == "compute_capability":
        return re.sub(r"(?i)^(?:sm_?|compute_?)?([0-9]{1,2})([0-9])$", r"\1.\2", value)
    return value


def typed_value(component: str, text: str) -> Optional[str]:
    """A value in its usual spelling; None if it should be a version and is not."""
    has_version = component not in NAMED
    value = component_value(component, respelled(component, text.strip(), has_version))
    if has_version and value not in (ABSENT, PRESENT) and not parse_version(value):
        return None
    return value


def normalize(stack: Mapping[str, str]) -> Stack:
    """In the usual spelling. A version that cannot be read says nothing, so it is left out."""
    usual = {}
    for given, text in stack.items():
        name = component_name(given)
        value = typed_value(name, str(text))
        if value is not None:
            usual[name] = value
        elif name not in PLATFORM + CORE_PACKAGES:
            # Other packages may number their releases in any way, as pytz does with 2013b.
            usual[name] = str(text).strip()
    return usual


def _words(component: str, value: str) -> FrozenSet[str]:
    if component in ("board", "arch"):
        return frozenset([value.lower()])
    pattern = r"[a-z]+|[0-9]+" if component == "os" else r"[a-z0-9_]+"
    words = set(re.findall(pattern, value.lower()))
    if component == "gpu":
        words -= {"nvidia", "geforce", "tesla"}
    if component == "os" and words & LINUX:
        words.add("linux")
    return frozenset(words)


def _concrete(specs: Sequence[str]) -> List[str]:
    return [spec for spec in specs if spec not in (ABSENT, PRESENT)]


def fits(component: str, value: Optional[str], specs: Sequence[str]) -> Optional[bool]:
    """Whether a stack's value is one of `specs`; None if the stack does not say."""
    if value is None:
        return None
    if value == ABSENT:
        return ABSENT in specs
    if component == "board" and not is_jetson(value):
        # Records say "any" and "none" of Jetsons.
        return ABSENT in specs or value in specs
    if PRESENT in specs:
        return True
    wanted = _concrete(specs)
    if not wanted:
        return False
    if component not in NAMED:
        return in_ranges(value, wanted)
    if value == PRESENT:
        return None
    if component == "arch" and value == ARM:
        return None if any(spec.startswith(("arm", "aarch")) for spec in wanted) else False
    have = _words(component, value)
    if any(_words(component, spec) <= have for spec in wanted):
        return True
    # "Ubuntu" may yet turn out to be "Ubuntu 18.04".
    vague = component == "os" and any(have < _words(component, spec) for spec in wanted)
    return None if vague else False


def within(component: str, inner: Sequence[str], outer: Sequence[str]) -> bool:
    """Whether every value that fits `inner` also fits `outer`."""
    if ABSENT in inner and ABSENT not in outer:
        return False
    if PRESENT in outer:
        return True
    if PRESENT in inner:
        return False
    if component in NAMED:
        return all(fits(component, spec, outer) for spec in _concrete(inner))
    wider = [parse_range(spec) for spec in _concrete(outer)]
    return all(
        covers(
            [i for big in wider if has_suffix(small.suffix, big.suffix) for i in big.intervals],
            small.intervals,
        )
        for small in map(parse_range, _concrete(inner))
    )


def overlap(component: str, first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether some value fits both."""
    if any(within(component, [spec], second) for spec in first):
        return True
    if any(within(component, [spec], first) for spec in second):
        return True
    return component not in NAMED and any(
        intersect(a.intervals, b.intervals)
        and (has_suffix(a.suffix, b.suffix) or has_suffix(b.suffix, a.suffix))
        for a in map(parse_range, _concrete(first))
        for b in map(parse_range, _concrete(second))
    )


_REQUIREMENT = re.compile(r"([A-Za-z0-9][\w.-]*)(?:\[[\w,.-]+\])?\s*([<>=!~][\w<>=!~.,*+ -]*)?$")


def requirement(text: str) -> Tuple[str, List[str]]:
    """A requirement such as numpy>=2, as a component and its range."""
    found = _REQUIREMENT.match(text.strip())
    if not found:
        raise ValueError('"{}" is not a package; write numpy, numpy==2.1.3 or numpy<2'.format(text))
    return component_name(found.group(1)), [found.group(2) or PRESENT]


def public_stack(probed: Mapping[str, str], named: Iterable[str] = ()) -> Stack:
    """The part of a probe that may be shown: the platform, the usual packages, and `named`.

    The other packages may be private. The probe lists them all, so an unlisted one is absent.
    """
    names = dict.fromkeys([*CORE_PACKAGES, *PLATFORM, *named])
    shown = [name for name in names if name in probed or name not in PLATFORM]
    return normalize({name: probed.get(name, ABSENT) for name in shown})


def describe_stack(stack: Mapping[str, str]) -> str:
    return ", ".join("{} {}".format(name, value) for name, value in stack.items())
