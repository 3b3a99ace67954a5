"""The vocabulary as the site words it."""

import re
from collections.abc import Mapping, Sequence

from kbgen.portable.plan import CLEAN, Case
from kbgen.portable.stack.components import ABSENT, PRESENT
from kbgen.portable.vocabulary import Role
from kbgen.records.record import Record

GRADES = {
    "verified": "A real run showed the symptom on an affected stack, and one change removed it.",
    "mechanism": "A real run showed the cause, on a stack that differs from the reported one.",
    "reconstructed": "There is a program, but current runs have not shown the claim yet.",
    "reported": "No program can show it; the sources are all that it rests on.",
    "contradicted": "A real run disagrees with this record.",
}
OUTCOMES = {
    "works": "Works",
    "untested": "Untested",
    "fails": "Does not work",
    "harmful": "Does harm",
}
VERDICTS = {
    "reproduced": "reproduced",
    "clean": "ran clean",
    "other-failure": "failed another way",
    "cannot-run": "could not run",
    "surveyed": "see output",
}
MARKS = {
    "contradicts": "This run disagrees with the record.",
    "stale": "The program has changed since this run, so it no longer counts.",
    "contributed": "Someone sent this run in, and no maintainer has repeated it yet.",
    "quick": "This run reused an already loaded TensorFlow, so it does not count for the grade.",
}
LABELS = {
    "tensorflow": "TensorFlow",
    "keras": "Keras",
    "numpy": "NumPy",
    "python": "Python",
    "cuda": "CUDA",
    "cudnn": "cuDNN",
    "tensorrt": "TensorRT",
    "jetpack": "JetPack",
    "l4t": "L4T",
    "jax": "JAX",
    "gpu": "GPU",
    "os": "OS",
    "avx": "AVX",
    "lse": "ARMv8.1 atomics",
    "gcc": "GCC",
    "clang": "Clang",
    "bazel": "Bazel",
    "built_for": "built for",
    "compute_capability": "compute capability",
    "driver_max_cuda": "driver's CUDA",
    "swift_tensorflow": "Swift for TensorFlow",
}
_SIGNS = {">=": "≥", "<=": "≤", "!=": "≠", "==": "", ",": ", "}


def label(component: str) -> str:
    return LABELS.get(component, component)


def purpose(record: Record, case: Case | None) -> str:
    """What a case is there to show."""
    if case is None:
        return "no longer in the record"
    if case.role == Role.TRIGGER:
        return "the failure"
    if case.role == Role.SURVEY:
        return "gathers facts"
    if case.expect != CLEAN:
        return "does not help"
    is_fix = case.role == Role.FIX or any(fix.case == case.name for fix in record.fixes)
    return "a fix" if is_fix else "for comparison"


def spec(specs: Sequence[str] | str) -> str:
    joined = specs if isinstance(specs, str) else " or ".join(specs)
    return re.sub(r"[<>!=]=|,", lambda sign: _SIGNS[sign[0]], joined)


def entry(values: Mapping[str, Sequence[str] | str]) -> str:
    """An entry or a stack in one line: "TensorFlow ≥2.13, <2.16 · no GPU"."""

    def one(name: str, value: str) -> str:
        if value == PRESENT:
            return "any Jetson" if name == "board" else f"any {label(name)}"
        if value == ABSENT and name != "built_for":
            return f"no {label(name)}"
        if name == "build":
            return f"{value.upper()} build"
        return value if name in ("arch", "os") else f"{label(name)} {value}"

    return " · ".join(one(name, spec(specs)) for name, specs in values.items())


def probed(stack: Mapping[str, str]) -> str:
    """TensorFlow first. Of all that a probe did not find, only the GPU is worth a word."""
    names = sorted(stack, key=lambda name: name != "tensorflow")
    return entry({name: stack[name] for name in names if stack[name] != ABSENT or name == "gpu"})
