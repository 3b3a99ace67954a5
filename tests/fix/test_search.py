"""What fix finds, on packages of a few lines."""

import os
import signal
import subprocess
import sys

import pytest
from support import kbgen, make_kb, record_data, wait_for

pytestmark = pytest.mark.slow


def paste(world, commands):
    tools = os.path.dirname(sys.executable)
    env = os.environ | {"UV_DEFAULT_INDEX": world.url, "UV_NO_CACHE": "1", "UV_OFFLINE": "0"}
    env["PATH"] = f"{tools}:{env['PATH']}"
    script = "\n".join(["set -e", *commands, f"{world.python} train.py"])
    return subprocess.run(["sh", "-c", script], cwd=world.project, env=env).returncode


def test_it_follows_a_chain_and_keeps_only_what_is_needed(world):
    world.install("alpha", "1.0")
    world.install("idle", "1.0")
    world.publish("alpha", "2.0", "new = 1", ["base>=1"])
    world.publish("idle", "2.0")
    world.publish("base", "1.0")
    world.publish("pyyaml", "6.0", module="yaml")
    world.write("import yaml\nimport alpha\nalpha.new\n", "alpha>=2\nidle>=2\n")
    before = world.state()
    done = world.fix()
    assert done.returncode == 0
    assert done.json["install"] == ["alpha==2.0", "base==1.0", "pyyaml==6.0"]
    assert (done.json["remove"], done.json["env"], done.json["python"]) == ([], {}, None)
    assert done.json["reasons"]["base==1.0"] == "alpha 2.0 requires it."
    assert done.stderr.index("downloading pyyaml==6.0") < done.stderr.index("alpha==2.0")
    assert world.state() == before
    assert paste(world, done.json["commands"]) == 0


def test_a_file_that_the_new_version_lacks_is_gone_from_the_copy(world):
    world.install("alpha", "1.0", files={"space/alpha/__init__.py": "", "space/alpha/old.py": ""})
    world.install("beta", "1.0", files={"space/beta.py": ""})
    world.publish("alpha", "2.0", files={"space/alpha/__init__.py": "new = 1"})
    program = "import importlib.util as u, space.beta\nfrom space.alpha import new\n"
    world.write(program + "assert not u.find_spec('space.alpha.old')\n", "alpha>=2\n")
    assert world.fix().json["install"] == ["alpha==2.0"]


def test_a_requirement_that_is_installed_needs_no_wheel(world):
    world.install("alpha", "1.0", requires=["built-here"])
    world.install("built-here", "1.0")
    next((world.top / "index" / "built-here").iterdir()).unlink()
    world.publish("alpha", "2.0", "new = 1", ["built-here"])
    world.write("from alpha import new\n", "alpha>=2\n")
    assert world.fix().json["install"] == ["alpha==2.0"]


def test_an_old_tensorflow_gets_the_last_keras_that_runs_on_it(world):
    world.install("tensorflow", "2.0.0")
    world.install("keras", "2.2.4", "import tensorflow\nraise RuntimeError('no graph')")
    for version in ("2.3.1", "2.4.3", "2.11.0"):
        world.publish("keras", version)
    world.write("import keras\n")
    assert world.fix().json["install"] == ["keras==2.3.1"]


def test_the_tensorflow_before_the_users_is_tried_before_later_ones(world):
    world.install("tensorflow-cpu", "2.13.0", "raise RuntimeError('odd')", module="tensorflow")
    for version in ("2.12.1", "2.15.1", "2.22.0"):
        world.publish("tensorflow-cpu", version, module="tensorflow")
    world.write("import tensorflow\n")
    assert world.fix().json["install"] == ["tensorflow-cpu==2.12.1"]


def test_a_doubled_tensorflow_is_removed_whole_and_one_is_put_back(world):
    world.install("tensorflow-cpu", "2.19.1", "import tensorflow.core", files={
        "tensorflow/__init__.py": "from tensorflow.core import new", "tensorflow/core.py": "new = 1"
    })  # fmt: skip
    world.install("tensorflow", "2.18.0", files={"tensorflow/core.py": ""})
    world.write("import tensorflow\n")
    found = world.fix().json
    assert found["install"] == ["tensorflow-cpu==2.19.1"]
    assert sorted(found["remove"]) == ["tensorflow", "tensorflow-cpu"]
    assert paste(world, found["commands"]) == 0


def test_a_companion_matches_tensorflow_and_brings_no_second_one(world):
    world.install("tensorflow-cpu", "2.19.1", module="tensorflow")
    world.publish("tensorflow", "2.19.1")
    for minor in ("2.19", "2.20"):
        world.publish("tf-keras", f"{minor}.0", requires=[f"tensorflow=={minor}.*"])
    world.write("import tensorflow, tf_keras\n")
    assert world.fix().json["install"] == ["tf-keras==2.19.0"]


@pytest.mark.parametrize("program", ["print(total)", "1 / 0", "open('data.csv')", "def f(:"])
def test_a_slip_is_the_programs_fault_after_one_run(world, program):
    world.publish("alpha", "1.0")
    world.write(program, "alpha\n")
    done = world.fix()
    assert (done.returncode, done.json["ending"], done.json["trials"]) == (1, "program", 1)
    assert not done.json["fixed"] and not done.json["install"]
    assert "kbgen reduce -- " in world.fix(json=False).stdout


def test_a_slip_after_a_missing_package_keeps_what_was_learnt(world):
    world.publish("alpha", "1.0")
    world.write("import alpha\nprint(total)\n", "alpha\n")
    found = world.fix().json
    assert (found["fixed"], found["ending"], found["partial"]) == (False, "program", ["alpha==1.0"])


def test_a_command_that_passes_is_left_alone(world):
    world.write("print('fine')")
    assert world.fix().json["ending"] == "not-failing"


@pytest.mark.parametrize(
    "program",
    [
        "import alpha\nif not alpha.quick:\n    alpha.train()\n",
        "import alpha, sys\nif alpha.quick:\n    sys.exit(0)\nalpha.train()\n",
        "import alpha\ntry:\n    alpha.train()\nexcept KeyError:\n    pass\n",
    ],
)
def test_skipping_the_work_is_no_fix(world, program):
    world.install("alpha", "1.0", "quick = False")
    world.publish("alpha", "2.0", "quick = True\ndef train(): {}[0]")
    world.write(program, "alpha>=2\n")
    found = world.fix().json
    assert not found["fixed"]
    assert found["tried"][0]["verdict"] == "skipped"


def test_the_other_branch_of_a_version_check_is_no_skip(world):
    world.install("alpha", "1.0", "version = 1")
    world.publish("alpha", "2.0", "version = 2")
    world.write("import alpha\nif alpha.version < 2:\n    alpha.old\nelse:\n    pass\n", "alpha>=2")
    assert world.fix().json["fixed"]


def test_a_long_job_passes_and_is_stopped(world):
    world.publish("alpha", "1.0")
    world.write(
        "import alpha, time\nfor step in range(10**6):\n    print(step)\n    time.sleep(0.05)\n",
        "alpha\n",
    )
    found = world.fix("--enough", 3).json
    assert found["fixed"] and "still at work" in found["message"]


@pytest.mark.parametrize(
    "wait", ["time.sleep(600)", "while True: print('waiting'); time.sleep(.1)"]
)
def test_a_hang_is_no_fix(world, wait):
    world.install("alpha", "1.0")
    world.publish("alpha", "2.0", f"import time\ndef train():\n    {wait}")
    world.write("import alpha\nalpha.train()\n", "alpha>=2\n")
    found = world.fix("--enough", 2).json
    assert (found["fixed"], found["ending"]) == (False, "undecided")
    assert found["tried"][0]["verdict"] == "silent"


def test_losing_the_gpu_is_no_fix(world):
    code = """class config:
    class experimental:
        list_physical_devices = lambda kind: ["GPU"] * {}
"""
    world.install("tensorflow", "2.18.0", code.format(1))
    world.publish("tensorflow", "2.19.1", code.format(0) + "novelty = 1")
    world.write("import tensorflow\nassert tensorflow.novelty\n", "tensorflow==2.19.*\n")
    assert world.fix().json["install"] == ["tensorflow==2.19.1"]
    smi = world.top / "tools" / "nvidia-smi"
    smi.parent.mkdir()
    smi.write_text("#!/bin/sh\necho 'NVIDIA A100, 550.54.15, 8.0'\n")
    smi.chmod(0o755)
    found = world.fix(env={"PATH": f"{smi.parent}:{os.environ['PATH']}"}).json
    assert not found["fixed"]
    assert "lost the GPU" in [each["verdict"] for each in found["tried"]]


def test_a_failure_that_comes_and_goes_gets_no_fix(world):
    world.publish("alpha", "1.0")
    mark = world.top / "ran"
    world.write(
        f"import pathlib\nmark = pathlib.Path({str(mark)!r})\nran = mark.exists()\n"
        "mark.touch()\nassert ran\n",
        "alpha\n",
    )
    assert world.fix("--no-sandbox").json["ending"] == "unsteady"


def known(code):
    symptom = {"id": "main", "kind": "error", "text": "It fails.", "signature": "the flux is off"}
    return record_data(
        symptoms=[symptom | {"examples": ["the flux is off"]}],
        versions={"affected": [{"os": "linux"}]},
        fixes=[{"text": "Turn it on.", "outcome": "works", "code": code}],
    )


FLUX = "import os\nif not os.environ.get('TF_FLUX'):\n    raise RuntimeError('the flux is off')\n"


def test_a_records_variable_is_tried_but_not_from_a_base_that_was_only_found(world):
    base = make_kb(world.project, known("export TF_FLUX=1"))
    (base / "kb").mkdir()
    (base / "kb" / "schema.json").write_text("{}")
    world.write(FLUX)
    assert not world.fix().json["fixed"]
    found = world.fix("--kb", base).json
    assert found["env"] == {"TF_FLUX": "1"}
    assert paste(world, found["commands"]) == 0


@pytest.mark.parametrize(
    "code",
    ["touch {}\nexport TF_FLUX=1", "export TF_FLUX=$(touch {})", "export TF_FLUX=`touch {}`"],
)
def test_a_records_code_is_never_run(world, code):
    base = make_kb(world.top / "base", known(code.format(world.top / "touched")))
    world.write(FLUX)
    assert not world.fix("--kb", base, "--no-sandbox").json["fixed"]
    assert not (world.top / "touched").exists()


def test_it_writes_pins_and_a_draft_and_replaces_no_file_of_the_users(world):
    world.install("alpha", "1.0")
    world.publish("pyyaml", "6.0", module="yaml")
    world.write("import yaml\n", "alpha\n")
    refused = world.fix("--requirements", "requirements.txt")
    assert refused.returncode == 2 and "is not as kbgen wrote it" in refused.stderr
    world.fix("--requirements", "pins.txt", "--draft", "no-yaml")
    assert (world.project / "pins.txt").read_text().endswith("alpha==1.0\npyyaml==6.0\n")
    draft = (world.project / "no-yaml.yaml").read_text()
    assert "pip install --no-deps pyyaml==6.0" in draft and "failed: 0" in draft
    assert str(world.top) not in draft
    base = make_kb(world.top / "base")
    (base / "issues" / "no-yaml.yaml").write_text(draft)
    faults = kbgen("validate", "--kb", base, "--json").json["errors"]
    assert faults and all("TODO" in fault["message"] for fault in faults)


def test_a_dry_run_installs_nothing(world):
    world.publish("alpha", "1.0")
    world.write("import alpha\n", "alpha\n")
    found = world.fix("--dry-run").json
    assert (found["trials"], found["plan"][0]["changes"]) == (1, ["alpha==1.0"])
    assert not list((world.top / "cache").rglob("alpha*"))


def test_the_downloads_have_a_cap(world):
    world.publish("alpha", "1.0", "#" + "x" * 1_500_000)
    world.publish("pyyaml", "6.0", module="yaml")
    world.write("import alpha\nimport yaml\n", "alpha\n")
    found = world.fix("--max-download", 1).json
    assert found["ending"] == "undecided" and "--max-download" in found["tried"][-1]["text"]


def test_the_time_has_a_cap(world):
    world.write("import time\ntime.sleep(600)\n")
    assert world.fix("--max-time", 3).json["ending"] == "out-of-time"


def test_ctrl_c_gives_what_was_learnt(world):
    world.publish("alpha", "1.0")
    world.publish("pyyaml", "6.0", module="yaml")
    mark = world.top / "waiting"
    world.write(
        f"import alpha, time\nimport yaml\nopen({str(mark)!r}, 'w')\ntime.sleep(600)\n", "alpha"
    )
    words = [sys.executable, "-m", "kbgen", "fix", "--no-sandbox", "--", world.python, "train.py"]
    env = os.environ | {name: str(value) for name, value in world.env.items()}
    with subprocess.Popen(words, cwd=world.project, env=env, stdout=subprocess.PIPE) as child:
        wait_for(mark.exists)
        child.send_signal(signal.SIGINT)
        said = child.communicate()[0].decode()
    assert child.returncode == 130
    assert "--no-deps alpha==1.0" in said and "Interrupted" in said
