"""What the browser's doctor needs beside the index, as JSON."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from kbgen.atlas import names, packages
from kbgen.doctor import examination
from kbgen.doctor.packages import catalog, checks, inventory, markers
from kbgen.doctor.packages.catalog import Need
from kbgen.doctor.packages.markers import Machine, minor
from kbgen.known_good import store
from kbgen.portable.stack.components import CORE_PACKAGES
from kbgen.records.knowledge_base import KnowledgeBase
from kbgen.records.record import Record

_MACHINES = [Machine(name, python) for name in markers.PLATFORMS for python in markers.PYTHONS]


def _where(holds: Callable[[Machine], bool]) -> str:
    """A 1 or a 0 for each of the machines."""
    return "".join(str(int(holds(machine))) for machine in _MACHINES)


def _need(need: Need) -> dict[str, Any]:
    return {
        "name": need.name,
        "text": checks.wording(need),
        "clauses": [[clause.operator, clause.version] for clause in checks.in_order(need.allowed)],
        "where": _where(partial(markers.applies, need.marker)) if need.marker else None,
    }


def _seen(runs: store.Runs, packages: Iterable[str]) -> dict[str, Any]:
    trials = [trial for name in store.PACKAGES for trial in runs.deciding(name)]
    return {
        "wheel": runs.wheel,
        "works": [f"{t.package} {t.version}" for t in trials if t.outcome == "works"],
        "fails": {
            f"{t.package} {t.version}": {"error": t.error, "ofOneBuild": t.is_of_one_build}
            for t in trials
            if t.outcome == "fails" and t.declared
        },
        "preferred": {name: runs.preferred(name) for name in packages if runs.preferred(name)},
    }


def browser_facts(kb: KnowledgeBase, records: Sequence[Record] = ()) -> dict[str, Any]:
    """What `createDoctor` takes. A release names its needs by their places in `needs`."""
    # Ranges that are spelt differently may be equal, so the spelling is part of the key.
    needs: dict[tuple[Need, str], int] = {}
    freezes = {minor(each): packages.freeze(each) or {} for each in names.surveyed("tensorflow")}
    known = {*catalog.FAMILY, *catalog.SHARED, *inventory.WHOLE, *inventory.BY_PLATFORM}
    known.update(*freezes.values())
    published = {
        name: [
            {
                "version": version,
                "wheels": _where(partial(catalog.has_wheel, name, version)),
                "needs": [
                    needs.setdefault((need, checks.wording(need)), len(needs))
                    for need in catalog.published_needs(name, version) or ()
                    if not need.marker or "1" in _where(partial(markers.applies, need.marker))
                ],
            }
            for version in packages.versions(name)
        ]
        for name in sorted(known)
    }
    platforms = kb.platforms
    return {
        "machines": [" ".join(machine) for machine in _MACHINES],
        "published": {name: releases for name, releases in published.items() if releases},
        "needs": [_need(need) for need, _ in needs],
        "freezes": freezes,
        "undeclared": {
            f"{name} {version}": [_need(need) for need in map(catalog.need_of, texts) if need]
            for name in store.PACKAGES
            for version in packages.versions(name)
            if (texts := store.undeclared_needs(name, version))
        },
        "tried": store.PACKAGES,
        "seen": {minor(runs.tensorflow): _seen(runs, sorted(known)) for runs in store.every()},
        "family": catalog.FAMILY,
        "core": CORE_PACKAGES,
        "tensorflows": inventory.WHOLE + inventory.BY_PLATFORM,
        "gpuLibraries": examination.GPU_LIBRARIES,
        "noCause": examination.NO_CAUSE,
        **{
            table: [
                row.model_dump(exclude={"sources", "note"}) for row in getattr(platforms, table)
            ]
            for table in ("companions", "builds", "jetpacks", "jetson_wheels", "releases")
        },
    }
