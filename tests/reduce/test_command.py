"""`kbgen reduce` on real TensorFlow failures."""

import signal
import subprocess
import sys
import time
from functools import partial

import pytest
import yaml
from support import ROOT, kbgen

pytestmark = pytest.mark.slow

MAIN = '''\
"""Property of Zorblatt Holdings."""
import numpy as np
import tensorflow as tf
from quibble_lib import Quibble

model = Quibble(gain=0.731942)
frames = np.loadtxt("zorblatt_frames.txt", "float32").reshape(1, 4, 4, 1)
tf.function(model.__call__, jit_compile=True)(tf.constant(frames))
'''
LIBRARY = """\
import tensorflow as tf

class Quibble(tf.Module):
    def __init__(self, gain):
        self.footprint = tf.Variable(gain * tf.ones([2, 2, 1]), name="quibble_footprint")

    def __call__(self, frames):
        with tf.name_scope("zorblatt_stage"):
            ones = [1, 1, 1, 1]
            seams = tf.nn.dilation2d(tf.tanh(frames), self.footprint, ones, "SAME", "NHWC", ones)
        return tf.reduce_mean(seams)
"""
WRONG = """\
import numpy as np
import tensorflow as tf

def zorblatt_peak(readings):
    return tf.reduce_max(tf.sqrt(readings * 0.731942)) + 1

readings = tf.constant([3.1875, -2.4375, 1.0625, 8.8125, 2.3125])
served = tf.function(zorblatt_peak, jit_compile=True)(readings)
if not np.allclose(served, zorblatt_peak(readings), equal_nan=True):
    raise RuntimeError("Quibble gate failed")
"""
SECRETS = ("zorblatt", "quibble", "footprint", "0.7319", "readings", "8.8125", "hobbledehoy")


def write_service(folder):
    folder.mkdir()
    frames = " ".join(str(0.0137 * n) for n in range(16))
    files = {"main.py": MAIN, "quibble_lib.py": LIBRARY, "zorblatt_frames.txt": frames}
    for name, text in files.items():
        (folder / name).write_text(text)
    return files


def assert_shareable(folder, most_lines=15):
    source = (folder / "reduced.py").read_text()
    assert len(source.splitlines()) <= most_lines, source
    for text in (source, (folder / "reduced.report.md").read_text()):
        assert not [word for word in (*SECRETS, str(folder)) if word in text.lower()], text
    return source


def test_a_service_with_a_module_and_a_data_file(tmp_path):
    files = write_service(tmp_path / "service")
    facts = kbgen("reduce", "service/main.py", "--draft", "dilation", "--json", cwd=tmp_path).json
    assert facts["confirmed"] and not facts["needs_files"] and not facts["survivors"]
    assert "No registered 'Dilation2D'" in facts["symptom"]
    assert "xla-unsupported-op" in facts["records"]
    source = assert_shareable(tmp_path)
    assert {p.name: p.read_text() for p in (tmp_path / "service").iterdir()} == files
    assert yaml.safe_load((tmp_path / "dilation.yaml").read_text())["repro"]["body"] == source


def test_a_wrong_result_ends_as_xla_against_eager(tmp_path):
    (tmp_path / "gate.py").write_text(WRONG)
    facts = kbgen("reduce", "gate.py", "--json", cwd=tmp_path).json
    assert facts["confirmed"] and facts["control"] == "XLA off"
    source = assert_shareable(tmp_path)
    assert "reduce_max" in source and "assert_allclose(xla, f(" in source
    assert facts["hlo"].startswith("HloModule") and " maximum(" in facts["hlo"]
    assert (
        facts["hlo"] in (tmp_path / "reduced.report.md").read_text() and ".py" not in facts["hlo"]
    )


def test_a_saved_model_comes_down_to_the_op_that_fails(tmp_path):
    maker = [sys.executable, ROOT / "benchmarks" / "reduce_model.py", tmp_path / "model"]
    subprocess.run(maker, check=True, capture_output=True)
    facts = kbgen("reduce", "model", "--json", cwd=tmp_path).json
    assert facts["confirmed"] and not facts["needs_files"]
    assert facts["before"]["ops"] >= 200 and facts["after"]["ops"] == 1
    assert "Dilation2D" in assert_shareable(tmp_path, most_lines=20)


def test_ctrl_c_leaves_a_scrubbed_result(tmp_path):
    write_service(tmp_path / "service")
    command = [sys.executable, "-m", "kbgen", "reduce", "service/main.py", "-j", "1"]
    # A shell's background job would inherit an ignored SIGINT.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=listen, **pipes) as process:
        next(line for line in process.stderr if "tracing" in line)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert "dilation2d" in assert_shareable(tmp_path, most_lines=40)


def test_ctrl_c_again_and_again_does_not_lose_a_finished_search(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/a.py").write_text("import json\nzorblatt = 3\njson.loads('{' * zorblatt)\n")
    command = [sys.executable, "-m", "kbgen", "reduce", "src/a.py", "-j", "1"]
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=listen, **pipes) as process:
        next(line for line in process.stderr if "confirming" in line)
        while process.poll() is None:
            process.send_signal(signal.SIGINT)
            time.sleep(0.01)
    result = (tmp_path / "reduced.py").read_text()
    assert "json.loads" in result and "zorblatt" not in result


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["missing.py"], "cannot read"),
        (["broken.py"], "broken.py:1: this is not valid Python"),
        (["."], "no saved_model.pb"),
        (["fine.py", "-o", "fine.py"], "never changed"),
        (["fine.py", "-o", "helper.py", "--force"], "never changed"),
        (["fine.py", "-o", "nowhere/out.py"], "cannot write"),
        (["fine.py", "-o", "broken.py"], "not as kbgen wrote it"),
        (["fine.py", "--match", "("], "not a regular expression"),
        (["fine.py", "--with", "six"], "need --tf"),
        (["missing.py::test_a"], "cannot read"),
        (["--", "sh", "-c", "python fine.py"], "not a Python program"),
        (["--", "python"], "names nothing"),
    ],
)
def test_wrong_use_is_refused(tmp_path, words, reason):
    for name, text in {"broken": "def (", "fine": "import helper", "helper": "1 / 0"}.items():
        (tmp_path / f"{name}.py").write_text(text)
    done = kbgen("reduce", *words, cwd=tmp_path)
    assert done.returncode == 2 and reason in done.stderr


def test_another_failure_on_the_chosen_release_is_said(tmp_path):
    code = "import keras\nint(keras.__version__[0] * (keras.__version__ < '3')) / 0\n"
    (tmp_path / "a.py").write_text(code)
    facts = kbgen("reduce", "a.py", "--tf", "2.15.0", "--json", "-j1", cwd=tmp_path).json
    assert facts["stack"]["keras"] == "2.15.0" and "ZeroDivisionError" in facts["symptom"]
    assert "keras 3." in facts["differs"] and "ends with ValueError" in facts["differs"]
