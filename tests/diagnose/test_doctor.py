"""`kbgen doctor`, and the parts of a stack that do not fit together."""

import json
import random
import sys

import pytest
from support import ROOT, kbgen

from kbgen.doctor.compatibility import conflicts
from kbgen.doctor.export import browser_facts
from kbgen.doctor.known_issues import report_block
from kbgen.doctor.request import examine
from kbgen.logs.stated_stack import read_stack
from kbgen.records.knowledge_base import KnowledgeBase

PLATFORMS = KnowledgeBase(ROOT).platforms


@pytest.fixture
def run(sample_kb, own_cache):
    def doctor(*words, env=None, **more):
        return kbgen("doctor", "--kb", sample_kb, *words, env=own_cache | (env or {}), **more)

    return doctor


def test_probes_a_python_whose_tensorflow_crashes(run, tmp_path):
    (tmp_path / "tensorflow").mkdir()
    (tmp_path / "tensorflow/__init__.py").write_text("import os; os.abort()")
    (tmp_path / "tensorflow-1.15.5.dist-info").mkdir()
    (tmp_path / "private_tool-1.0.dist-info").mkdir()
    done = run("--json", env={"PYTHONPATH": tmp_path})
    assert done.json["stack"]["tensorflow"] == "1.15.5"
    assert done.json["stack"]["python"] == sys.version.split()[0]
    assert "flags" not in [issue["id"] for issue in done.json["issues"]]
    assert "private" not in done.stdout


def test_a_typed_stack_is_filled_in_and_this_machine_is_not_probed(run):
    answer = run("--stack", "jetpack=4.4", "--stack", "board=Jetson AGX Xavier", "--json").json
    assert answer["stack"]["cuda"] == "10.2.89" and "cuda" in answer["inferred"]
    assert "python" not in answer["stack"]
    claims = [(issue["id"], issue["claim"]) for issue in answer["issues"]]
    assert claims == [
        ("quiet-crash", "affected"),
        ("no-library", "affected"),
        ("openblas", "unknown"),
    ]


def test_pasted_text_with_an_upgrade(run):
    pasted = "tensorflow 2.10.0\nCuda compilation tools, release 11.2, V11.2.152\n"
    assert run("--from", "-", "--json", stdin=pasted).json["misfits"] == []
    text = run("--from", "-", "--stack", "tensorflow=2.15.0", "--all", stdin=pasted).stdout
    assert "built for CUDA 12.2" in text and "flags" in text and "tensorflow: 2.15.0" in text


def test_text_with_no_stack_is_refused(run):
    done = run("--from", "-", stdin="hello")
    assert done.returncode == 2 and "found no stack" in done.stderr


def test_the_report_block_reads_back():
    stack = {"tensorflow": "2.4.0+nv21.5", "numpy": "1.19.5", "gpu": "none", "board": "tx2"}
    stack |= {"os": "Ubuntu 18.04", "built_for": "sm_53,sm_62", "avx": "no", "build": "cuda"}
    assert read_stack(report_block(stack, [])) == stack


@pytest.mark.parametrize(
    ("pairs", "messages"),
    [
        ("tensorflow=2.15.0 cuda=12.4 cudnn=8.9.7 python=3.11 gpu=A100 driver_max_cuda=12.0", []),
        ("jetpack=4.4 board=agx-xavier tensorflow=2.4.0 python=3.6", []),
        ("built_for=sm_35,sm_70 board=nano", ["no code for compute capability 5.3"]),
        ("built_for=sm_70 board=agx-xavier", ["no code for"]),
        ("built_for=sm_53,sm_62 board=nano", []),
        ("built_for=sm_80 compute_capability=8.6", []),
        ("built_for=sm_70,compute_80 compute_capability=9.0", ["must compile its PTX"]),
        ("tensorflow=2.19.0 compute_capability=5.0", ["no code for"]),
        ("tensorflow=2.19.0 compute_capability=12.0", ["no native code"]),
        ("tensorflow=2.3.0 cuda=10.2", ["built for CUDA 10.1"]),
        ("tensorflow=2.15.0 cuda=11.8 cudnn=8.6", ["CUDA 12.2", "cuDNN 8.9"]),
        ("tensorflow=2.15.0 cuda=11.8 build=cpu gpu=none", []),
        ("tensorflow=2.15.0 driver_max_cuda=11.4", ["runs CUDA up to 11.4"]),
        ("cuda=10.2 driver_max_cuda=10.1", ["runs CUDA up to 10.1"]),
        ("tensorflow=2.15.0 python=3.12.1", ["Python 3.9 to 3.11"]),
        ("build=cpu gpu=T4", ["without CUDA"]),
        ("tensorflow=2.12.0 os=Windows gpu=any", ["WSL2"]),
        ("tensorflow=2.12.0 avx=no", ["AVX"]),
        ("jetpack=5.1 board=nano", ["does not run on"]),
        ("jetpack=4.4 board=nano cuda=10.0", ["comes with CUDA 10.2.89"]),
    ],
)
def test_misfits(pairs, messages):
    stack = PLATFORMS.complete(dict(pair.split("=") for pair in pairs.split()))
    found = [misfit.message for misfit in conflicts(stack, PLATFORMS)]
    assert len(found) == len(messages), found
    assert all(part in message for part, message in zip(messages, found, strict=True)), found


def test_no_jetpack_misfits_itself():
    for row in PLATFORMS.jetpacks:
        for board in row.boards:
            for given in ({"jetpack": row.jetpack}, {"l4t": row.l4t or "any"}):
                assert not conflicts(PLATFORMS.complete(given | {"board": board}), PLATFORMS), given


@pytest.mark.parametrize(
    ("tensorflow", "keras"), [("2.4.1", None), ("2.6.5", "2.6"), ("2.15", "2.15"), ("2.19.1", "3")]
)
def test_keras_follows_from_tensorflow_unless_it_is_given(tensorflow, keras):
    assert PLATFORMS.complete({"tensorflow": tensorflow}).get("keras") == keras
    assert PLATFORMS.complete({"tensorflow": tensorflow, "keras": "2.2.4"})["keras"] == "2.2.4"


@pytest.mark.parametrize(
    ("given", "follows"),
    [
        ({"gpu": "RTX 3060"}, {"board": "none", "jetpack": "none"}),
        ({"os": "Windows 11"}, {"board": "none", "l4t": "none"}),
        ({"board": "any"}, {"arch": "aarch64", "gpu": "Tegra"}),
        ({"board": "tk1"}, {"arch": "armv7l"}),
        ({"board": "raspberry-pi"}, {"jetpack": "none", "gpu": "none"}),
    ],
)
def test_one_part_of_a_machine_tells_of_others(given, follows):
    assert PLATFORMS.complete(given).items() >= follows.items()


PROBED = {
    "tensorflow": ["2.4.1", "2.8.0", "2.12.0", "2.15.0", "2.19.1", "2.5.0+nv21.8", "none"],
    "python": ["3.8.10", "3.10.4", "3.11.9", "3.12.3"],
    "arch": ["x86_64", "x86_64", "aarch64"],
    "os": ["Ubuntu 22.04", "Ubuntu 22.04", "Windows", "macOS"],
}
SOMETIMES = {
    "distribution": ["tensorflow-cpu"],
    "numpy": ["1.19.5", "1.26.4", "2.1.3"],
    "keras": ["2.15.0", "3.3.3"],
    "protobuf": ["3.20.3", "5.29.1"],
    "tf-keras": ["2.15.0", "2.19.0"],
    "tensorflow-addons": ["0.23.0"],
    "tensorflow-probability": ["0.21.0", "0.24.0"],
    "tensorflow-text": ["2.19.0"],
    "ml-dtypes": ["0.2.0", "0.5.1"],
    "build": ["cpu", "cuda"],
    "gpu": ["none", "GeForce GTX 750", "RTX 5090"],
    "cuda": ["10.2.89", "11.8.0", "12.5.82"],
    "cudnn": ["8.1.0", "9.3.0"],
    "driver_max_cuda": ["11.4"],
    "avx": ["yes", "yes", "no"],
    "jetpack": ["none", "4.3", "4.6", "6.1"],
}


@pytest.mark.slow
def test_the_browser_gives_a_pasted_probe_the_same_answer(page, indexes, tmp_path):
    kb, randomly, repairs = KnowledgeBase(ROOT), random.Random(1), 0
    page.evaluate(
        """async (json) => {
          const { createDoctor } = await import("/doctor.js");
          window.doctor = createDoctor(...JSON.parse(json));
        }""",
        json.dumps([indexes["builtin"], browser_facts(kb)]),
    )
    for _ in range(40):
        names = {name: each for name, each in SOMETIMES.items() if randomly.random() < 0.5}
        probe = json.dumps({n: randomly.choice(each) for n, each in (PROBED | names).items()})
        (tmp_path / "probe").write_text(probe)
        ours = examine(kb, [], [str(tmp_path / "probe")], None)
        problems = [
            {"message": p.message, "packages": p.packages, "record": p.record}
            for p in ours.problems
        ]
        fields = {name: getattr(ours, name) for name in ("stack", "summary", "repair", "command")}
        theirs = page.evaluate("(text) => doctor.examine(text)", probe)
        assert theirs == fields | {"problems": problems}, probe
        repairs += bool(ours.repair)
    assert repairs > 10
