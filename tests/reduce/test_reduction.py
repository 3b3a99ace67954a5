"""Whole reductions in one warm worker. The plain Python failures keep cold runs quick."""

import math
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from kbgen.errors import KbgenError
from kbgen.reduce import entry
from kbgen.reduce.failure import Failure
from kbgen.reduce.problem import Goal, Problem
from kbgen.reduce.python import syntax
from kbgen.reduce.tracing.flatten import Flat, Style
from kbgen.reduce.tracing.recording import Recording
from kbgen.reduce.tracing.seeds import Fill
from kbgen.reduce.workflow import Options, Reduction

pytestmark = pytest.mark.slow

SERVICE = """\
import json, os, threading
class Quibble:
    def __init__(self, tenant):
        self.tenant = tenant
    def parse(self, payload):
        {failing}
def audit(tenant):
    return len(tenant) * 0.731942
quibble = Quibble("Zorblatt Holdings")
print(audit(quibble.tenant))
quibble.parse("zorblatt payload")
"""
SECRETS = ("quibble", "zorblatt", "tenant", "payload", "0.7319")
TRACED = """\
import numpy as np
import tensorflow as tf
weights = tf.Variable(np.full((3, 3), 0.25, "float32"))
@tf.function
def step(batch, scale):
    with tf.GradientTape() as tape:
        first, second = tf.split(tf.tanh(batch @ weights) * scale, 2)
        total = tf.cond(first[0, 0] > 0, lambda: first + second, lambda: -first)[:, 1:]
    return tape.gradient(total, weights)
rows = tf.data.Dataset.from_tensor_slices(np.ones((4, 3), "float32"))
for batch in rows.map(lambda x: x + 1).batch(2):
    gradient = step(batch, 2.0)
print(tf.reduce_sum(gradient).numpy())
"""


@pytest.fixture
def reduce(warm_runner, tmp_path):
    def run(source, timeout=60, match=None, **options):
        (tmp_path / "service.py").write_text(source)
        runner = replace(warm_runner, timeout=timeout, match=match)
        program = entry.of_path(tmp_path / "service.py")
        return Reduction(runner, program, Options(**options)).run()

    return run


def assert_secret_free(result):
    assert not [word for word in SECRETS if word in result.source.lower()], result.source


def test_a_failure_in_three_runs_of_ten_is_kept(reduce):
    failing = "json.loads(payload if os.urandom(1)[0] < 77 else '1')"
    result = reduce(SERVICE.format(failing=failing), runs=40)
    assert 0 < result.baseline.failed < result.baseline.runs
    assert result.confirmed and result.failure.name == "JSONDecodeError"
    assert len(result.source.splitlines()) <= 15
    assert_secret_free(result)


def test_a_hang_stays_a_hang(reduce):
    result = reduce(SERVICE.format(failing="threading.Event().wait()"), timeout=0.8)
    assert result.confirmed and "Event().wait()" in result.source
    assert_secret_free(result)


def test_a_program_that_keeps_printing_is_slow_and_not_hung(reduce):
    with pytest.raises(KbgenError, match="slow and not hung"):
        reduce("import time\nfor n in range(99):\n    print(n)\n    time.sleep(0.2)", timeout=2)


def test_a_match_is_not_met_by_the_line_that_prints_it(reduce):
    failing = "print('Expecting value, they say'); json.loads(payload)"
    result = reduce(SERVICE.format(failing=failing), match="Expecting value")
    assert "json.loads" in result.source and "Expecting" not in result.source
    done = subprocess.run([sys.executable, "-c", result.source], capture_output=True, text=True)
    assert "JSONDecodeError: Expecting value" in done.stderr


def test_an_error_that_is_caught_before_an_exit_is_the_one_followed(reduce):
    failing = "try: json.loads(payload)\n        except ValueError: os._exit(3)"
    result = reduce(SERVICE.format(failing=failing))
    assert result.failure.name == "JSONDecodeError" and "exit" not in result.source


def test_what_the_failure_needs_is_listed(reduce):
    failing = "1 / (sum(b'quota') - 554)"
    source = SERVICE.format(failing=f"exec({failing!r})")
    assert [secret.text for secret in reduce(source).survivors] == [repr(failing)]


def test_a_limit_that_ends_the_first_run_is_a_refusal(reduce):
    with pytest.raises(KbgenError, match="had not yet failed when --max-time ran out"):
        reduce("import time\ntime.sleep(30)\n1 / 0", max_time=1)


def test_with_less_time_left_than_a_run_takes_nothing_is_forked(reduce):
    result = reduce("import json, time\ntime.sleep(3)\njson.loads('{')", max_time=5.9)
    assert (result.baseline.runs, result.stopped, result.confirmed) == (1, "max-time", True)


@pytest.mark.parametrize("seed", range(8))
def test_stopped_at_any_test_the_result_fails_and_lists_what_is_left(
    reduce, warm_runner, monkeypatch, tmp_path, seed
):
    draw, workers, run = random.Random(seed), warm_runner.workers, warm_runner.workers.run
    last = workers.runs + draw.randrange(2, 22)

    def counted(request):
        if workers.runs >= last and workers.deadline < math.inf:
            workers.deadline = 0
        return run(request)

    monkeypatch.setattr(workers, "run", counted)
    result = reduce(SERVICE.format(failing="json.loads(payload * 9173)"), max_time=1000)
    done = subprocess.run([sys.executable, "-c", result.source], capture_output=True, text=True)
    assert result.confirmed and "JSONDecodeError: Expecting value" in done.stderr
    assert result.scrubbed or result.stopped == "max-time"
    listed = str(result.survivors).lower()
    assert all(word in listed for word in (*SECRETS, "9173") if word in result.source.lower())


def test_a_silent_crash_keeps_its_place(reduce):
    source = """\
import ctypes, faulthandler, sys
def read(address):
    return ctypes.string_at(address)
if len(sys.argv) < 9:
    read(0)
faulthandler._sigsegv()
"""
    result = reduce(source)
    assert result.failure.place == "string_at in __init__.py" and "string_at" in result.source


def test_a_hang_keeps_its_place(reduce):
    source = "import queue, threading\nqueue.Queue().get()\nthreading.Event().wait()\n"
    result = reduce(source, timeout=1)
    assert result.confirmed and ".get()" in result.source and "wait" not in result.source


def test_a_failure_that_only_a_fork_has_is_not_the_users(reduce):
    with pytest.raises(KbgenError, match="does not fail"):
        reduce("import sys\n1 / ('tensorflow' not in sys.modules)", runs=3)


@pytest.mark.parametrize(
    ("failing", "reason"),
    [
        ("pass", "does not fail"),
        ("raise ValueError(payload)", "reports this failure itself"),
        ("import no_such_package", "has no no_such_package"),
        ("from . import model", "part of a package"),
        ("import sys; sys.argv[1]", "needs arguments"),
        (
            "import argparse as a; p = a.ArgumentParser(); p.add_argument('x'); p.parse_args()",
            "needs arguments",
        ),
        ("input()", "reads standard input"),
        ("os.environ['PYTEST_CURRENT_TEST']", "variable of your environment"),
        ("open('settings')", "outside its folder"),
    ],
)
def test_refusals_give_the_reason(reduce, tmp_path, failing, reason):
    (tmp_path / "settings").touch()
    with pytest.raises(KbgenError, match=reason):
        reduce(SERVICE.format(failing=failing))


def test_undefined_names_and_repeats_cost_no_run(warm_runner):
    failure = Failure("exception", "ZeroDivisionError", "division by zero")
    problem, before = Problem(warm_runner, "x = 0\n1 / x", Goal(failure)), warm_runner.workers.runs
    assert problem.verdicts(["1 / x", "1 / 0", "1 / 0", "1 / 1"]) == [False, True, True, False]
    assert problem.verdicts(["1 / 0"]) == [True]
    assert warm_runner.workers.runs - before == 2


def test_a_trace_runs_and_no_subset_of_it_has_an_undefined_name(warm_runner):
    trace = Recording(Problem(warm_runner, TRACED, Goal(Failure("hang")))).trace()
    steps, draw = [item.id for item in trace.actions()], random.Random(0)
    whole = Flat(trace, steps, Style(Fill.EXACT)).source
    for call in ("tf.GradientTape", ".gradient(", "tf.cond", "tf.split", ".map(", " @ ", "next("):
        assert call in whole
    subsets = [draw.sample(steps, draw.randrange(len(steps))) for _ in range(60)]
    programs = [Flat(trace, kept, Style(draw.choice(list(Fill)))).source for kept in subsets]
    assert not any(map(syntax.undefined_names, programs))
    assert warm_runner.run(whole).status == 0, whole
