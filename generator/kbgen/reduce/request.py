"""A reduction as a user asks for it: from the files that they name to the files that they get."""

import datetime
import logging
import math
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from kbgen.authoring import draft
from kbgen.command import Command, interpreter, python_of
from kbgen.diagnose.answers import Match
from kbgen.diagnose.engine import diagnose_text
from kbgen.errors import KbgenError
from kbgen.matrix import releases, scripts
from kbgen.matrix.environments import building
from kbgen.matrix.executors.local import default_workers
from kbgen.portable.stack.components import ABSENT, Stack, public_stack, requirement
from kbgen.portable.vocabulary import ClaimStatus
from kbgen.records.knowledge_base import KnowledgeBase
from kbgen.reduce import entry, interrupts, models, outputs, report, surroundings
from kbgen.reduce.entry import Entry
from kbgen.reduce.failure import read_failure, same
from kbgen.reduce.problem import NO_XLA, Control
from kbgen.reduce.result import Result
from kbgen.reduce.runner import Runner, Workers
from kbgen.reduce.workflow import Options, Reduction

log = logging.getLogger(__name__)
_SHOWN = ("tensorflow", "keras", "tf-keras", "numpy", "python")
_NO_SANDBOX = (
    "WARNING: with no sandbox, mutated copies of the program will run in a scratch folder, but "
    "with your network and your rights to every file."
)


@dataclass(frozen=True)
class Request:
    """`subject` is a command, a test's id, or the path of a script, notebook or SavedModel."""

    subject: Path | Command
    output: Path
    match: str | None = None
    control: str | None = None
    signature: str | None = None
    draft: str | None = None
    max_time: float | None = None
    runs: int | None = None
    timeout: float = 60
    memory_mb: int = 4096
    workers: int | None = None
    python: str | None = None
    release: str | None = None
    force: bool = False
    packages: Sequence[str] = ()
    newest: bool = False

    @property
    def report_path(self) -> Path:
        return self.output.with_name(f"{self.output.stem}.report.md")

    @property
    def draft_path(self) -> Path | None:
        return self.output.with_name(f"{draft.checked_id(self.draft)}.yaml") if self.draft else None


@dataclass(frozen=True)
class Reduced:
    """`before` and `after` count lines and bytes, and for a model its ops.

    `differs` says how the user's own Python ends, if that is not as the chosen release does.
    """

    result: Result
    before: dict[str, int]
    after: dict[str, int]
    tests: int
    seconds: float
    sandboxed: bool
    records: list[Match]
    stack: Stack
    differs: str | None


def _release_python(text: str, request: Request, kb: KnowledgeBase, held: ExitStack) -> str:
    chosen = releases.select(text, kb.platforms.releases)
    if len(chosen) != 1:
        raise KbgenError(f'"{text}" names {len(chosen)} releases, and reduce takes one')
    today = datetime.date.today() if request.newest else None
    packages = tuple(sorted(request.packages))
    environment = building.Environment(chosen[0], newest=today, packages=packages)
    return str(held.enter_context(building.use(environment)))


def _names_a_release(control: str | None) -> bool:
    return bool(control and (control[0].isdigit() or control == "newest"))


def _control(request: Request, kb: KnowledgeBase, held: ExitStack) -> Control | None:
    text = request.control
    if text is None or text == "no-xla":
        return NO_XLA if text else None
    if _names_a_release(text):
        return Control(f"TensorFlow {text}", _release_python(text, request, kb, held))
    return Control("the control interpreter", interpreter(text))


def _model(subject: Path | Command) -> Path | None:
    if isinstance(subject, Command):
        return None
    folder = subject.parent if subject.name == "saved_model.pb" else subject
    if folder.is_dir() and not any(folder.glob("saved_model.pb*")):
        raise KbgenError(
            f"{folder} is a folder with no saved_model.pb; give a script or a SavedModel"
        )
    return folder if folder.is_dir() else None


def _users_python(request: Request) -> str:
    """The one that is named, or that the command would run, or else kbgen's own."""
    subject = request.subject
    if isinstance(subject, Command) and (subject.python or subject.which(subject.argv[0])):
        return python_of(subject, request.python)
    return interpreter(request.python or sys.executable)


def _check(request: Request) -> None:
    if sys.platform == "win32":
        raise KbgenError("reduce needs Linux; on Windows, run it in WSL")
    scripts.symptom_of(request.match, None, False)
    builds = request.release or _names_a_release(request.control)
    if (request.packages or request.newest) and not builds:
        raise KbgenError("--with and --newest build environments, so they need --tf")
    try:
        list(map(requirement, request.packages))
    except ValueError as error:
        raise KbgenError(f"--with: {error}") from None
    if request.draft_path:
        draft.require_new(request.draft_path, request.force)


def _versions(stack: Stack) -> str:
    return ", ".join(
        f"{name} {stack[name]}" for name in _SHOWN if stack.get(name, ABSENT) != ABSENT
    )


def _differs(runner: Runner, own: str, given: Entry, reduction: Reduction) -> str | None:
    """How the command ends on the user's own Python, if that is not as on the chosen release."""
    stack = runner.workers.probe(own)
    if stack.get("tensorflow", ABSENT) == ABSENT:
        return None
    (run,) = runner.workers.map(replace(runner, python=own).as_given, [given])
    theirs, ours = read_failure(run, given.main_text, runner.match), reduction.baseline.failure
    if same(replace(ours, place=""), theirs, (), False):
        return None
    ending = f"ends with {reduction.quoter().failure(theirs)}" if theirs else "does not fail"
    return (
        f"On your own Python ({_versions(stack)}) it {ending}. So this is another failure. "
        "To match your packages, add --newest or --with PACKAGE==VERSION."
    )


def _measure(texts: Sequence[str]) -> dict[str, int]:
    lines = sum(len(text.splitlines()) for text in texts)
    return {"lines": lines, "bytes": sum(len(text.encode()) for text in texts)}


def _write(kb: KnowledgeBase, request: Request, result: Result, stack: Stack) -> list[Match]:
    """Returns the records that match the result's failure."""
    known = [
        match
        for match in diagnose_text(kb, report.log(result), stack).matches
        if match.claim != ClaimStatus.UNAFFECTED and not match.noise
    ]
    records = [f"{match.id}: {match.title}" for match in known]
    texts = {
        request.output: result.source,
        request.report_path: report.bug_report(result, stack, records),
    }
    try:
        outputs.write_together(texts)
    except OSError:
        log.warning("The result could not be saved, so here it is:\n\n%s", result.source)
        raise
    if request.draft and request.draft_path:
        made = report.draft_record(request.draft, result, stack)
        draft.write(made, request.draft_path, request.force)
    return known


def _entry(subject: Path | Command, model: Path | None) -> Entry:
    if model:
        return replace(entry.of_text(str(model), "", model.absolute()), inputs=[model])
    return entry.of_command(subject) if isinstance(subject, Command) else entry.of_path(subject)


def reduce(kb: KnowledgeBase, request: Request) -> Reduced:
    started = time.monotonic()
    _check(request)
    model = _model(request.subject)
    given, own = _entry(request.subject, model), _users_python(request)
    outputs.check(request.output, request.report_path, given.inputs, request.force)
    with ExitStack() as held:
        read = time.monotonic()
        python = _release_python(request.release, request, kb, held) if request.release else own
        control = _control(request, kb, held) or (NO_XLA if model else None)
        installing = time.monotonic() - read
        visible = [python, own, str(given.folder), control and control.python or python]
        visible += [str(Path.home()), *surroundings.named_paths(given)]
        workers = Workers(request.workers or default_workers(), visible)
        held.callback(workers.close)
        sandboxed, stack = workers.sandboxed, public_stack(workers.probe(python))
        if not sandboxed:
            log.warning(_NO_SANDBOX)
        log.info("Running %s on %s", given.name, _versions(stack))
        runner = Runner(workers, python, request.timeout, request.memory_mb, request.match)
        options = Options(control, request.runs)
        if model:
            runner = surroundings.with_model(runner, model)
            source = models.as_script(runner, surroundings.MODEL, request.signature, model)
            given = replace(given, texts={entry.UNNAMED: source})
            options = replace(options, control_fails=models.CONTROL_FAILS)
        else:
            runner = surroundings.with_files(runner, given)
        left = (request.max_time or math.inf) - (time.monotonic() - started - installing)
        reduction = Reduction(runner, given, replace(options, max_time=left))
        files = [path for path in reduction.project.files if path.exists()]
        outputs.check(request.output, request.report_path, files, request.force)
        differs = _differs(runner, own, given, reduction) if request.release else None
        if differs:
            log.warning("WARNING: %s", differs)
        with interrupts.ignored():
            result = reduction.run()
            known = _write(kb, request, result, stack)
            held.close()
    before, after = _measure(reduction.project.texts), _measure([result.source])
    if model:
        before, after["ops"] = (
            models.measure(model, given.main_text),
            models.count_ops(result.source),
        )
    seconds = round(time.monotonic() - started, 1)
    return Reduced(result, before, after, workers.runs, seconds, sandboxed, known, stack, differs)
