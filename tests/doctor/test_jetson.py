"""Which TensorFlow goes with a JetPack, and the platform facts that it rests on."""

import shlex

import pytest
from packaging.requirements import Requirement
from support import ROOT, kbgen

from kbgen.atlas import packages
from kbgen.doctor import jetson
from kbgen.doctor.compatibility import conflicts
from kbgen.doctor.request import examine
from kbgen.portable.stack.versions import in_ranges
from kbgen.records.knowledge_base import KnowledgeBase

KB = KnowledgeBase(ROOT)
WHEELS = KB.platforms.jetson_wheels
KNOWN = [row for row in WHEELS if row.wheel]


def doctor(pairs):
    return examine(KB, pairs.split(), [], None, offline=True)


def test_every_jetpack_from_4_2_on_has_one_row_with_a_source():
    wanted = {row.jetpack for row in KB.platforms.jetpacks if in_ranges(row.jetpack, [">=4.2"])}
    assert sorted(name for row in WHEELS for name in row.jetpacks) == sorted(wanted)
    assert all(row.sources and (row.wheel or row.note) for row in WHEELS)


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: row.version)
def test_a_wheel_fits_its_jetpacks_and_its_pins_fit_the_wheel(row):
    for jetpack in (each for each in KB.platforms.jetpacks if each.jetpack in row.jetpacks):
        assert jetpack.python in (None, row.python)
        stack = KB.platforms.complete({"jetpack": jetpack.jetpack, "tensorflow": row.version})
        assert not conflicts(stack, KB.platforms)
    pins = [*row.pins, *([f"h5py=={row.h5py}"] if row.h5py else [])]
    exact = dict(pin.split("==") for pin in pins if "==" in pin)
    upstream = packages.release("tensorflow", row.version.partition("+")[0])
    for need in map(Requirement, upstream.requires):
        assert need.name not in exact or exact[need.name] in need.specifier, need
    assert shlex.split(jetson.commands(row)[-1])[6:] == [row.wheel, *row.pins]


@pytest.mark.parametrize(
    ("pairs", "problem", "wheel"),
    [
        ("jetpack=4.6", None, "tensorflow==2.5.0+nv21.7"),
        ("jetpack=4.6.0 tensorflow=none", None, "tensorflow==2.5.0+nv21.7"),
        ("l4t=32.7.4", None, "tensorflow==2.7.0+nv22.1"),
        ("jetpack=4.6 tensorflow=2.7.0+nv22.1", None, None),
        ("jetpack=4.6 tensorflow=2.5.0", None, None),
        ("jetpack=4.4 tensorflow=2.1.0+nv20.3", "another JetPack", "tensorflow==2.3.0+nv20.9"),
        ("l4t=36.4.7 tensorflow=2.16.1+nv24.07", "another JetPack", "tensorflow==2.16.1+nv24.08"),
        ("jetpack=5.1.2 tensorflow=2.13.1", "only if it was built", "tensorflow==2.12.0+nv23.06"),
        ("jetpack=5.1.2 tensorflow=2.13.1 build=cpu", "without CUDA", "tensorflow==2.12.0+nv23.06"),
        ("jetpack=6.1 tensorflow=2.18.0 build=cuda", None, None),
        ("jetpack=4", None, None),
        ("tensorflow=2.15.0 arch=x86_64", None, None),
    ],
)
def test_doctor_names_the_wheel_where_the_board_lacks_it(pairs, problem, wheel):
    found = doctor(pairs)
    assert [problem in each.message for each in found.problems] == ([True] if problem else [])
    assert (found.jetson and found.jetson.wheel) == wheel


def test_doctor_prints_the_commands_or_that_no_wheel_is_known():
    text = kbgen("doctor", "--stack", "jetpack=6.2", "--stack", "build=cpu").stdout
    assert """"$NVIDIA_INDEX" tensorflow==2.16.1+nv24.08 'numpy<2'""" in text and "jp/v61" in text
    assert "No TensorFlow wheel is known" in kbgen("doctor", "--stack", "jetpack=7.1").stdout


def test_another_tensorflow_is_removed_before_nvidias_goes_in():
    *_, removal, install = doctor("jetpack=5.1 tensorflow=2.13.1").jetson.commands
    assert "uninstall -y tensorflow" in removal and "+nv" in install


@pytest.mark.parametrize(
    ("l4t", "jetpack"),
    [("36.4.7", "6.2.1"), ("32.5.2", "4.5.1"), ("35.6.2", "5.1.5"), ("35.6.3", "5.1.5")]
    + [("36.2.0", "6.0"), ("32.4.2", "4.4"), ("36.4.0", "6.1"), ("36.4.3", "6.2")],
)
def test_an_l4t_release_gives_its_jetpack(l4t, jetpack):
    stack = KB.platforms.complete({"l4t": l4t})
    assert stack["jetpack"] == jetpack and not conflicts(stack, KB.platforms)


@pytest.mark.parametrize(
    ("gpu", "capability"),
    [("NVIDIA GeForce GTX 1660 SUPER", "7.5"), ("NVIDIA A10G", "8.6"), ("NVIDIA H20", "9.0")]
    + [("GeForce RTX 2050", "8.6"), ("GeForce MX150", "6.1"), ("GeForce 940MX", "5.0")]
    + [("Tesla K40c", "3.5"), ("GeForce GTX 1650", "7.5")],
)
def test_a_gpu_as_the_driver_names_it_gives_its_compute_capability(gpu, capability):
    assert KB.platforms.complete({"gpu": gpu})["compute_capability"] == capability


@pytest.mark.parametrize("model", ["lanai-3636", "storm", "lightning", "quill"])
def test_a_tx2_is_known_by_each_of_its_names(model):
    stack = KB.platforms.complete({"board": model, "jetpack": "4.6.1"})
    assert stack["board"] == "tx2" and not conflicts(stack, KB.platforms)
