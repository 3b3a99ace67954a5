"""Writes the generated part of the site into its source folder, for MkDocs or Zensical."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kbgen.atlas import export as atlas
from kbgen.diagnose.export import browser_index
from kbgen.doctor import jetson
from kbgen.doctor.export import browser_facts
from kbgen.errors import Problem
from kbgen.evidence import backing
from kbgen.files import write_whole
from kbgen.known_good import store as known_good
from kbgen.portable.stack import probe
from kbgen.records import search
from kbgen.records.folders import BUILTIN
from kbgen.records.knowledge_base import KnowledgeBase
from kbgen.records.platforms import Fact
from kbgen.records.schema import schema_text
from kbgen.site import catalog, guide, labels, record_page, reference
from kbgen.site.markup import fill
from kbgen.site.project import Project
from kbgen.site.record_page import Published

Files = Iterator[tuple[str, str | bytes]]

FORMAT = 1
# All that is in these is generated. With the single files of `_files`, .gitignore lists them.
FOLDERS = ("records", "compatibility", "data")


@dataclass(frozen=True)
class Written:
    records: int
    changed: int
    problems: list[Problem]


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def _record_files(kb: KnowledgeBase, project: Project, items: dict[str, Published]) -> Files:
    for name, item in items.items():
        runs = {id(seen.evidence): seen.evidence for seen in item.graded.observations}
        evidence = [run.to_json() for run in runs.values()]
        yield f"records/{name}/index.md", record_page.page(item, items, project)
        yield f"records/{name}/{name}.yaml", item.source.read_bytes()
        yield f"records/{name}/record.json", _json(item.to_json() | {"evidence": evidence})
        yield f"records/{name}/repro-{name}.zip", record_page.bundle_zip(kb, item)
    yield "records/index.md", catalog.index_page(list(items.values()), kb.platforms)
    yield (
        "records.json",
        _json({"format": FORMAT, "records": [i.to_json() for i in items.values()]}),
    )


def _platform_files(kb: KnowledgeBase, project: Project) -> Files:
    platforms = kb.platforms
    tables: dict[str, Sequence[Fact]] = {
        "tensorflow": platforms.builds,
        "jetpack": platforms.jetpacks,
        "jetson-wheels": platforms.jetson_wheels,
        "boards": platforms.boards,
        "gpus": platforms.gpus,
    }
    edit_urls = {}
    for name in tables:
        own = kb.root / f"kb/platforms/{name}.yaml"
        source = own if own.exists() else BUILTIN / f"kb/platforms/{name}.yaml"
        edit_urls[name] = project.edit_url(source)
        yield f"compatibility/{name}.yaml", source.read_bytes()
    for runs in known_good.every():
        stem = f"compatibility/known-good/{runs.tensorflow}"
        yield f"{stem}.json", known_good.path_of(runs.tensorflow).read_bytes()
        if runs.together:
            yield f"{stem}.txt", "".join(f"{n}=={v}\n" for n, v in runs.together.installed.items())
    tried = {"known_good": known_good.every(), "packages": known_good.PACKAGES}
    wheels = [(row, jetson.commands(row)) for row in platforms.jetson_wheels]
    page = fill("compatibility", edit_urls=edit_urls, wheels=wheels, **tables, **tried)
    yield "compatibility/index.md", page
    rows = {name: [row.model_dump() for row in table] for name, table in tables.items()}
    yield "data/platforms.json", _json({"format": FORMAT, **rows})


def _search_files(
    kb: KnowledgeBase, project: Project, items: list[Published], generated: dict[str, str]
) -> Files:
    manual = {
        path.name: path.read_text(encoding="utf-8")
        for path in sorted(project.docs.glob("*.md"))
        if path.name not in ("index.md", *generated)
    } | generated
    sections = [entry for page in manual.items() for entry in catalog.manual_words(*page)]
    entries = [*map(catalog.record_words, items), *sections]
    yield "data/search.json", _json([search.analysed(entry) for entry in entries])
    yield "data/search-rules.json", _json(search.browser_rules())
    records = [item.record for item in items]
    yield "data/diagnose.json", _json(browser_index(kb, records))
    yield "data/doctor.json", _json(browser_facts(kb, records))
    summary = {
        "grades": {item.record.id: item.graded.grade for item in items},
        "samples": catalog.samples(items),
        "repository": project.repository,
        "labels": labels.LABELS,
        "outcomes": labels.OUTCOMES,
        "backings": backing.WORDS,
    }
    yield "data/site.json", _json(summary)


def _files(kb: KnowledgeBase, project: Project, items: dict[str, Published]) -> Files:
    manual = {"fields.md": reference.fields_page(), "guide.md": guide.page(project)}
    yield from manual.items()
    yield "data/schema.json", schema_text()
    yield "probe.py", Path(probe.__file__).read_bytes()
    yield from _platform_files(kb, project)
    yield from atlas.browser_files()
    yield from _record_files(kb, project, items)
    yield from _search_files(kb, project, list(items.values()), manual)


def _sync(files: Iterable[tuple[str, str | bytes]], docs: Path) -> int:
    """Touches only what differs: `mkdocs serve` builds again whenever a file here changes."""
    kept, changed = set(), 0
    for name, content in files:
        path, data = docs / name, content.encode() if isinstance(content, str) else content
        kept |= {path, *path.parents}
        if not path.is_file() or path.read_bytes() != data:
            write_whole(path, data)
            changed += 1
    left = {path for folder in FOLDERS for path in (docs / folder).rglob("*")} - kept
    for path in sorted(left, reverse=True):
        path.rmdir() if path.is_dir() else path.unlink()
    return changed + len(left)


def write_pages(kb: KnowledgeBase, project: Project) -> Written:
    """An invalid record gets no page, and does not hold back the others."""
    valid, problems = kb.load()
    items = {record.id: record_page.published(kb, record) for record in valid}
    return Written(len(items), _sync(_files(kb, project, items), project.docs), problems)
