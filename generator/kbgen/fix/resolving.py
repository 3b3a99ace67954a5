"""Turns an idea into exact changes, with the index's help."""

import datetime
import itertools
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from kbgen.atlas import packages
from kbgen.diagnose.commands import COMPANIONS, LASTING
from kbgen.doctor.packages import catalog, checks
from kbgen.doctor.packages.catalog import FAMILY, SHARED, Need
from kbgen.doctor.packages.inventory import BY_PLATFORM, WHOLE, Inventory, Package, gathered, parsed
from kbgen.doctor.packages.markers import Machine, minor
from kbgen.fix.changes import Change, Changes, Kind
from kbgen.fix.ideas.idea import Idea
from kbgen.fix.ideas.versions import numbers
from kbgen.fix.original import Original
from kbgen.fix.stacks import inventory_after
from kbgen.fix.wheels import Wheels
from kbgen.known_good import store
from kbgen.matrix.environments import layers
from kbgen.matrix.environments.installers import SetupError

# Old releases of TensorFlow ask for versions of these that have no wheels. Later ones will do.
_STAND_INS = {"termcolor": "<2.4", "wrapt": "<1.15", "absl-py": "<1", "gast": "<=0.3.3"}
_STAND_INS_UNTIL = "2022-09-11"
# Before 2.6, TensorFlow asked for no Keras, though each later one fails on it.
_KERAS_BEFORE = {(2, 2): "keras<2.4", (2, 6): "keras<2.6"}


Limits = tuple[str, ...]


class Leeway(NamedTuple):
    """uv's overrides of what packages require, and the options that they need beside a date."""

    overrides: list[str]
    options: list[str]


def _without_wheels(staying: Collection[str]) -> Leeway:
    """For requirements that only come as source. One that is installed and stays needs none."""
    stand_ins = {name: versions for name, versions in _STAND_INS.items() if name not in staying}
    return Leeway(
        [*map("".join, stand_ins.items()), *layers.left_out(["clang", *staying])],
        [f"--exclude-newer-package={name}=2023-12-31" for name in stand_ins],
    )


def _name(requirement: str) -> str:
    need = catalog.need_of(requirement)
    return need.name if need else ""


def _seen_together(release: str) -> dict[str, str]:
    """Versions that worked with a release of TensorFlow."""
    runs = store.runs_of(release)
    tried = {name: runs.preferred(name) for name in store.PACKAGES} if runs else {}
    return {name: found[0] for name, found in tried.items() if found} | (
        packages.freeze(release) or {}
    )


class Resolver:
    """`needs` are the project's. With the atlas, they name all that an idea may ask for."""

    def __init__(
        self, original: Original, wheels: Wheels, machine: Machine, needs: list[Need]
    ) -> None:
        self._original, self._wheels, self._machine = original, wheels, machine
        self._needs = needs
        named = {*packages.distributions(), *(need.name for need in needs)}
        self._allowed = named - set(original.local)

    def changes(self, idea: Idea, before: Changes) -> Changes:
        """Those of `before`, and the idea's. Raises SetupError."""
        why = idea.why
        own = [Change(Kind.ENV, name, value, why=why) for name, value in idea.env.items()]
        inventory = inventory_after(self._original, self._wheels, before)
        distribution = self._distribution(inventory, idea)
        if idea.python:
            kept = [each for each in before if each.kind == Kind.ENV]
            before = Changes([Change(Kind.PYTHON, "python", idea.python, why=why), *kept])
            inventory = Inventory("installed", {})
        wanted = self._wanted(idea, inventory, distribution)
        versions = self._resolved(idea, wanted, inventory, before.python) if wanted else {}
        asked = list(map(_name, wanted))
        now = {each.name: each.version for each in inventory.packages.values()}
        afresh = {distribution if inventory.key(n) == "tensorflow" else n for n in idea.afresh}
        for name in sorted(versions, key=lambda name: (asked + [name]).index(name)):
            if name in afresh or parsed(versions[name]) != parsed(now.get(name)):
                reason = idea.reasons.get(inventory.key(name), why if name in asked else "")
                replaces = () if before.python else self._replaced(name, name in afresh)
                own.append(Change(Kind.INSTALL, name, versions[name], replaces, reason))
        removable = [name for name in idea.remove if inventory.key(name) != "tensorflow"]
        own += [Change(Kind.REMOVE, name, why=why) for name in removable if name in now]
        others = [each for each in before if distribution not in versions or each.name not in WHOLE]
        return Changes(each for each in Changes([*own, *others]) if self._matters(each, before))

    def _matters(self, change: Change, among: Changes) -> bool:
        """It does not if it only takes back an earlier change."""
        was = None if among.python else self._original.inventory.packages.get(change.name)
        if change.kind == Kind.REMOVE:
            return bool(was)
        is_same = change.kind == Kind.INSTALL and was and was.version == change.value
        return not is_same or bool(change.replaces)

    def _distribution(self, inventory: Inventory, idea: Idea) -> str:
        """The one that TensorFlow is to come in: the user's own, wherever it has the release."""
        asked, _ = gathered(Package(need.name, None) for need in self._needs)
        own = inventory.packages.get("tensorflow") or asked.get("tensorflow")
        if own and own.version and not idea.tensorflow:
            return own.name
        is_lasting = own and own.name in LASTING
        has_it = own and (
            not packages.versions(own.name) or idea.tensorflow in packages.versions(own.name)
        )
        return own.name if own and is_lasting and has_it else "tensorflow"

    def _replaced(self, name: str, afresh: bool) -> tuple[str, ...]:
        """What must be uninstalled first, since it holds the same files."""
        inventory = self._original.inventory
        key = "tensorflow" if name in WHOLE else inventory.key(name)
        old = inventory.packages.get(key)
        copies = [old, *inventory.doubles.get(key, ())] if old else []
        is_plain = old and len(copies) == 1 and old.name == name and not old.gutted
        return () if is_plain and not afresh else tuple(each.name for each in copies)

    def _wanted(self, idea: Idea, inventory: Inventory, distribution: str) -> list[str]:
        versions = inventory.versions
        again = [key for key in map(inventory.key, idea.afresh) if key in versions]
        wanted = [*idea.wants, *(f"{key}=={versions[key]}" for key in again if key != "tensorflow")]
        if idea.tensorflow:
            wanted += [
                name for name in COMPANIONS if name in versions and self._follows(name, idea)
            ]
        if idea.python:
            wanted += [n.name for n in self._needs if n.name not in (*WHOLE, *BY_PLATFORM, "keras")]
        required = {
            need.name
            for package in inventory.packages.values()
            if package.name in self._allowed
            for need in catalog.needs(package, self._machine)
        }
        allowed = self._allowed | (required - {*self._original.local})
        wanted = [text for text in wanted if _name(text) in allowed]
        release = idea.tensorflow or ("tensorflow" in again and versions["tensorflow"])
        if not release or distribution in self._original.local:
            return wanted
        original = self._original.inventory.packages
        has_cuda = distribution == "tensorflow" and any("nvidia-cudnn" in name for name in original)
        return [f"{distribution}{'[and-cuda]' * has_cuda}=={release}", *wanted]

    def _follows(self, companion: str, idea: Idea) -> bool:
        return minor(idea.tensorflow or "") in map(minor, packages.versions(companion))

    def _limits(
        self, inventory: Inventory, moving: Collection[str], release: str | None
    ) -> Iterator[list[str]]:
        """From the strictest: the shared packages stay, all requirements hold, then ever fewer."""

        def asked_by(keys: Collection[str]) -> list[str]:
            askers = [inventory.packages[key] for key in keys if key in inventory.packages]
            needs = (need for each in askers for need in catalog.needs(each, self._machine))
            return [checks.wording(need) for need in needs if need.name not in WHOLE]

        staying = [key for key in inventory.packages if key not in moving]
        paired = [f"{name}=={minor(release)}.*" for name in COMPANIONS] if release else []
        if release:
            paired += [keras for end, keras in _KERAS_BEFORE.items() if numbers(release) < end]
        held = [f"{key}=={inventory.versions[key]}" for key in SHARED[1:] if key in staying]
        if "tensorflow" not in moving:
            yield paired + held + asked_by(staying)
        yield paired + asked_by(staying)
        yield paired + asked_by([key for key in FAMILY if key in staying])
        yield paired + asked_by([key for key in ["tensorflow"] if key in staying])
        yield paired

    def _resolved(
        self, idea: Idea, wanted: list[str], inventory: Inventory, python: str | None
    ) -> dict[str, str]:
        names = list(map(_name, wanted))
        release = idea.tensorflow or inventory.versions.get("tensorflow")
        others = [name for name in (*WHOLE, *self._original.local) if name not in names]
        as_of = idea.as_of or (python and release and _soon_after(release))
        seen = _seen_together(release) if release else {}
        now = {each.name: each.version or "" for each in inventory.packages.values()}
        moving = set(map(inventory.key, names))

        def resolve(limits: Limits, leeway: Leeway, preferred: Mapping[str, str]) -> dict[str, str]:
            kept = {n: v for n, v in preferred.items() if n not in idea.chosen_anew and parsed(v)}
            options = [f"--exclude-newer={as_of}", *leeway.options] if as_of else []
            overrides = [*layers.left_out(others), *leeway.overrides]
            return self._wheels.resolve(python, wanted, limits, kept, options, overrides)

        staying = [] if "tensorflow" in moving else [name for name in now if name not in names]
        leeways = [Leeway([], []), _without_wheels(staying)]
        if as_of and as_of < _STAND_INS_UNTIL:
            leeways[0] = _without_wheels([])
        every_limits = dict.fromkeys(map(tuple, self._limits(inventory, moving, release)))
        reason = None
        for leeway, limits in itertools.product(leeways, every_limits):
            try:
                found = resolve(limits, leeway, seen | now)
            except SetupError as error:
                if "No solution found" not in str(error) and "unsatisfiable" not in str(error):
                    raise
                reason = error
                continue
            # What cannot stay is better at a version that was seen to work than at the newest.
            moved = {
                n: seen[n] for n in found if n in seen and found[n] not in (now.get(n), seen[n])
            }
            return resolve(limits, leeway, seen | now | moved) if moved else found
        raise SetupError(f"the index has no wheels that fit: {reason}")


def _soon_after(release: str) -> str | None:
    """A new environment has nothing to keep, so it is built as of its TensorFlow's time."""
    published = packages.release("tensorflow", release)
    return published and str(datetime.date.fromisoformat(published.date) + datetime.timedelta(60))
