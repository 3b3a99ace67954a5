"""What doctor is asked about: a stack, and the packages in it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.specifiers import SpecifierSet

from kbgen.command import interpreter, usual_python
from kbgen.diagnose import streaming
from kbgen.diagnose.index import Index
from kbgen.diagnose.request import probed
from kbgen.doctor.examination import GPU_LIBRARIES
from kbgen.doctor.packages import declared
from kbgen.doctor.packages.installed import installed
from kbgen.doctor.packages.inventory import Inventory, Package
from kbgen.errors import KbgenError
from kbgen.logs import reading, stack_rules, stated_stack
from kbgen.matrix.executors.ssh import probe_over_ssh
from kbgen.portable.stack.components import ABSENT, PLATFORM, PRESENT, Stack, public_stack

NOTHING = Inventory("listed", {})


@dataclass(frozen=True)
class Subject:
    """`python` is the interpreter of an environment that was probed."""

    stack: Stack
    inventory: Inventory = NOTHING
    python: str | None = None

    def over(self, other: "Subject") -> "Subject":
        """What this one states holds, and the other supplies the rest."""
        inventory = other.inventory
        if not inventory.packages:
            return Subject(other.stack | self.stack, self.inventory, other.python)
        packages = {**inventory.packages, **self.inventory.packages}
        return Subject(
            other.stack | self.stack, replace(inventory, packages=packages), other.python
        )

    def given(self, typed: Mapping[str, str]) -> "Subject":
        """With the components that the user typed in place of its own."""
        packages = dict(self.inventory.packages)
        for name, value in typed.items():
            old = packages.get(name) or Package(typed.get("distribution", name), None)
            if name in PLATFORM or value == old.version:
                continue
            packages.pop(name, None)
            new = _package(old.name if name == "tensorflow" else name, value)
            if new:
                packages[name] = replace(new, file=old.file, line=old.line)
        inventory = replace(self.inventory, packages=packages)
        return replace(self, stack=self.stack | dict(typed), inventory=inventory)


def _package(name: str, value: str) -> Package | None:
    """In a stack, 2.15 is any 2.15."""
    if value in (ABSENT, PRESENT):
        return None
    if re.fullmatch(r"\d+(\.\d+)?", value):
        return Package(name, None, SpecifierSet(f"=={value}.*"))
    return Package(name, value)


def _without_unused(stack: Stack) -> Stack:
    """The system's CUDA is no part of the stack of a TensorFlow that is built without it."""
    unused = GPU_LIBRARIES if stack.get("build") == "cpu" else ()
    return {name: value for name, value in stack.items() if name not in unused}


def of_machine(index: Index, python: str | None) -> Subject:
    stack = _without_unused(probed(index, python))
    path = interpreter(python) if python else usual_python()
    return Subject(stack, installed(path), path)


def over_ssh(index: Index, host: str, options: Sequence[str], python: str | None) -> Subject:
    found = probe_over_ssh(host, options, python)
    return _probed(found, public_stack(found, index["components"]))


def _of_probe(text: str, stack: Stack) -> Subject | None:
    pair, keys = stack_rules.PROBE
    pairs = dict(re.findall(pair, text, re.ASCII))
    return _probed(pairs, stack) if all(key in pairs for key in keys) else None


def _probed(pairs: Mapping[str, str], stack: Stack) -> Subject:
    packages = {
        key: Package(pairs.get("distribution", key) if key == "tensorflow" else key, version)
        for key, version in pairs.items()
        if key not in PLATFORM and version not in (ABSENT, PRESENT)
    }
    return Subject(_without_unused(stack), Inventory("probed", packages))


def _text_of(name: str) -> str:
    blocks, size = [], 0
    for block in reading.read([name]):
        blocks.append(block)
        size += len(block)
        if size > declared.MOST_BYTES:
            raise KbgenError(f"{name} is over {declared.MOST_BYTES // 1_000_000} MB")
    return b"".join(blocks).decode()


def of_files(index: Index, files: Sequence[str], typed: Stack) -> Subject:
    texts = [(_text_of(n), None if n == "-" else Path(os.path.expanduser(n))) for n in files]
    whole = "\n".join(text for text, _ in texts)
    stack = stated_stack.stated(streaming.scan([], [whole.encode()])[1], index["components"])
    if probe := _of_probe(whole, stack):
        return probe
    entries = [entry for text, path in texts for entry in declared.entries_of(text, path)]
    inventory = declared.declared(entries, stack | typed)
    # The real parsers overrule what the text seemed to state, such as a version under a marker.
    stack = {name: value for name, value in stack.items() if name not in inventory.packages}
    known = set(index["components"]) - set(PLATFORM)
    versions = {key: version for key, version in inventory.versions.items() if key in known}
    stated = Subject({}, inventory).given(stack)
    pythons = {clause.version.removesuffix(".*") for clause in inventory.pythons}
    if len(pythons) == 1 and all(clause.operator == "==" for clause in inventory.pythons):
        versions["python"] = pythons.pop()
    return replace(stated, stack=stack | versions)


def of_project(index: Index, folders: Sequence[Path], typed: Stack) -> Subject | None:
    """From the first dependency file in these folders that names TensorFlow."""
    for path in (folder / name for folder in folders for name in declared.USUAL_FILES):
        if path.is_file():
            found = of_files(index, [str(path)], typed)
            if "tensorflow" in found.inventory.packages:
                return found
    return None
