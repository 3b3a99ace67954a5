"""Whether a result could have come from real runs of its case."""

import datetime
import re
from collections.abc import Iterator

from kbgen.evidence.files import Evidence
from kbgen.portable.plan import Case, Plan, Watched
from kbgen.portable.stack.components import ABSENT
from kbgen.portable.verdict.cells import Result
from kbgen.portable.verdict.endings import Stop
from kbgen.portable.vocabulary import Kind, Role, Verdict

_WELL = "exit 0"
_ENDING = re.compile(rf"exit \d+|SIG\w+|{'|'.join(Stop)}")


def _can_show(symptom: Watched, ending: str) -> bool:
    signalled, failed = ending.startswith("SIG"), ending.startswith("exit") and ending != _WELL
    return {
        Kind.CRASH: signalled and (not symptom.signals or ending in symptom.signals),
        Kind.ERROR: signalled or failed,
        Kind.HANG: ending in (Stop.STALL, Stop.TIMEOUT),
        Kind.SLOW: ending == _WELL,
        Kind.WRONG_RESULT: failed,
        Kind.LOG: True,
    }.get(symptom.kind, False)


def _fault(result: Result, case: Case) -> str | None:
    endings, verdict = ", ".join(result.statuses), result.verdict
    if result.seconds < 0 or any(
        n < 1 or not _ENDING.fullmatch(e) for e, n in result.statuses.items()
    ):
        return "has times or endings that no run gives"
    if verdict.decided and not result.past_setup:
        return f"is {verdict}, yet never got past its set-up"
    if verdict == Verdict.CLEAN and set(result.statuses) != {_WELL}:
        return f"is clean, yet ended with {endings}"
    showing = sum(n for ending, n in result.statuses.items() if _can_show(case.symptom, ending))
    if result.failed > showing or (result.failed and case.role == Role.SURVEY):
        return f"ended with {endings}, which cannot show the symptom {result.failed} time(s)"
    # One slow run is noise, so a slowdown needs most of them.
    enough = (
        2 * result.failed > result.runs if case.symptom.kind == Kind.SLOW else result.failed > 0
    )
    if enough != (verdict == Verdict.REPRODUCED) and verdict != Verdict.CANNOT_RUN:
        return f"is {verdict}, yet showed the symptom in {result.failed} of {result.runs} runs"
    return None


def _beyond_emulation(run: Evidence, plan: Plan) -> Iterator[str]:
    for name in ("board", "jetpack", "gpu"):
        if run.stack.get(name, ABSENT) != ABSENT:
            yield f"it was emulated, so it cannot have a {name}"
    timed = [case.name for case in plan.cases if case.symptom.kind == Kind.SLOW]
    for result in run.cases:
        if result.case in timed and result.verdict.decided:
            yield f"case {result.case} measures speed, which an emulated run cannot"


def faults(run: Evidence, plan: Plan) -> Iterator[str]:
    """A stale result is of another program, so nothing is known of how it could end."""
    names = [result.case for result in run.cases]
    yield from (
        f"case {name} is there twice" for name in dict.fromkeys(names) if names.count(name) > 1
    )
    if "emulated" in run.stack:
        yield from _beyond_emulation(run, plan)
    for case in plan.cases:
        for result in run.cases:
            same = (result.case, result.hash) == (case.name, case.hash)
            if same and (fault := _fault(result, case)):
                yield f"case {case.name} {fault}"


def faults_on_arrival(run: Evidence, plan: Plan) -> Iterator[str]:
    """The date is checked only here, so that a wrong clock cannot change a grade."""
    if run.date > datetime.date.today() + datetime.timedelta(days=1):
        yield f"its date, {run.date}, is in the future; check that machine's clock"
    yield from faults(run, plan)
