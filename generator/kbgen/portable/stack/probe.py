#!/usr/bin/env python3
"""Prints this machine's stack as JSON, for the Python that runs it.

One file, standard library only, Python 3.6 or newer. It reads TensorFlow's files and never
imports it, so it works when `import tensorflow` crashes. "none" means that a component was
looked for and is absent; a component that could not be determined is left out.
"""

import glob
import json
import os
import platform
import re
import shutil
import subprocess
import sys
from typing import Dict, List, Optional

_TENSORFLOW = re.compile(
    r"(tensorflow(-(cpu|gpu|cpu-aws|aarch64|macos|intel|rocm))?|tf-nightly(-cpu|-gpu)?)$"
)
# There are packages of these names, but in a stack they mean the machine's parts.
_NOT_PACKAGES = re.compile(
    r"(arch|bazel|board|build|clang|cuda|cudnn|distribution|driver|emulated|gpu|lse)$"
)
_ARCHES = {"amd64": "x86_64", "arm64": "aarch64"}
# CUDA's installer for Windows sets this.
_CUDA_HOME = (sys.platform == "win32" and os.environ.get("CUDA_PATH")) or "/usr/local/cuda"
# More folders of packages, from the arguments. Nothing is imported from them.
_MORE_FOLDERS: List[str] = []
Found = Dict[str, Optional[str]]


def _read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def _output(*command: str) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=20,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout if done.returncode == 0 else ""


def _find(pattern: str, text: str) -> Optional[str]:
    found = re.search(pattern, text, re.MULTILINE)
    return ".".join(found.groups()) if found else None


def _package_folders() -> List[str]:
    return [
        path
        for path in _MORE_FOLDERS + sys.path
        if os.path.isdir(path) and os.access(path, os.R_OK)
    ]


def packages() -> Dict[str, str]:
    """With the `distribution` that TensorFlow came as, unless that is plain "tensorflow"."""
    found: Dict[str, str] = {}
    distributions = []
    for folder in _package_folders():
        for entry in sorted(os.listdir(folder)):
            named = re.match(r"([\w.]+)-(\d[^-]*?)(-py.*)?\.(dist-info|egg-info|egg)$", entry)
            if named:
                name = re.sub(r"[_.]+", "-", named.group(1).lower())
                if _TENSORFLOW.match(name):
                    distributions.append(name)
                    name = "tensorflow"
                if not _NOT_PACKAGES.match(name):
                    found.setdefault(name, named.group(2).replace("_", "+"))
    if distributions and "tensorflow" not in distributions:
        found["distribution"] = distributions[0]
    return found


def c_library() -> str:
    """The version of TensorFlow's C library, for a machine that has no wheel."""
    ask = "import ctypes, sys; f = ctypes.CDLL(sys.argv[1]).TF_Version; "
    ask += "f.restype = ctypes.c_char_p; print(f().decode())"
    for path in glob.glob("/usr/local/lib/libtensorflow.so"):
        return _output(sys.executable, "-c", ask, path).strip() or "any"
    return "none"


def tensorflow_build() -> Found:
    for folder in _package_folders():
        for package in ("tensorflow", "tensorflow_core"):
            text = _read(os.path.join(folder, package, "python", "platform", "build_info.py"))
            if text:
                cuda = re.search(r"is_cuda_build\W+True|cuda_version_number\W+\d", text)
                targets = re.findall(r"\b(?:sm|compute)_\d+[a-z]?\b", text)
                return {
                    "build": "cuda" if cuda else "cpu",
                    "built_for": ",".join(targets) if cuda else "none",
                }
    return {}


def _dpkg(*names: str) -> Optional[str]:
    listing = _output("dpkg-query", "-W", "-f=${db:Status-Abbrev}${Version}\n", *names)
    return _find(r"^[hi]i *(\d+(?:\.\d+)+)", listing)


def jetson(root: str = "/") -> Found:
    model = _read(os.path.join(root, "proc/device-tree/model")).strip("\0\n ")
    release = _read(os.path.join(root, "etc/nv_tegra_release"))
    if not release and not re.search(r"(?i)jetson|tegra|nvidia|quill", model):
        # A container on a Jetson may hide both files, so only other processors are sure.
        arm = sys.platform == "linux" and platform.machine().startswith(("aarch", "arm"))
        return {} if arm and not model else {"board": "none", "jetpack": "none", "l4t": "none"}
    return {
        "board": model,
        "l4t": _find(r"R(\d+) \(release\), REVISION: ([\d.]+)", release)
        or _dpkg("nvidia-l4t-core"),
        "jetpack": _dpkg("nvidia-jetpack"),
        "gpu": "Tegra",
    }


def _on_windows(variable: str, path: str) -> Optional[str]:
    """The file, if the folder that the variable names has it."""
    path = os.path.join(os.environ.get(variable, ""), path)
    return path if sys.platform == "win32" and os.path.isfile(path) else None


def gpu() -> Found:
    # Older drivers for Windows leave it off PATH.
    smi = shutil.which("nvidia-smi") or _on_windows(
        "PROGRAMFILES", r"NVIDIA Corporation\NVSMI\nvidia-smi.exe"
    )

    def query(field: str) -> str:
        listing = _output(smi or "nvidia-smi", "--query-gpu=" + field, "--format=csv,noheader")
        return listing.split("\n")[0].strip()

    name = query("name")
    if name:
        return {
            "gpu": name,
            "driver": _find(r"^([\d.]+)$", query("driver_version")),
            "compute_capability": _find(r"^([\d.]+)$", query("compute_cap")),
        }
    # A card whose driver is broken is not the same as no card.
    cards = [
        device
        for device in glob.glob("/sys/bus/pci/devices/*")
        if _read(device + "/vendor").startswith("0x10de")
        and _read(device + "/class").startswith("0x03")
    ]
    driver = smi or glob.glob("/dev/nvhost*") or _on_windows("SYSTEMROOT", r"System32\nvcuda.dll")
    if cards or driver:
        return {"gpu": "any"} if cards else {}
    return {"gpu": "none", "driver": "none", "compute_capability": "none"}


def header_version(text: str, *macros: str) -> Optional[str]:
    """From TensorRT 10.11 on, each macro names another that holds the number."""
    defined = dict(re.findall(r"(?m)^#define[ \t]+(\w+)[ \t]+(\w+)", text))
    values = [defined.get(macro, "") for macro in macros]
    parts = [defined.get(value, value) for value in values]
    return ".".join(parts) if all(part.isdigit() for part in parts) else None


def _in_headers(pattern: str, *macros: str) -> Optional[str]:
    cuda = os.path.join(glob.escape(_CUDA_HOME), "include")
    for folder in ("/usr/include", "/usr/include/*-linux-gnu", cuda):
        for path in sorted(glob.glob(os.path.join(folder, pattern))):
            version = header_version(_read(path), *macros)
            if version:
                return version
    return None


def libraries(installed: Dict[str, str]) -> Found:
    def wheel(pattern: str) -> Optional[str]:
        return next((v for name, v in installed.items() if re.match(pattern, name)), None)

    nvcc = shutil.which("nvcc") or os.path.join(_CUDA_HOME, "bin", "nvcc")
    stated = _read(os.path.join(_CUDA_HOME, "version.txt"))
    # TensorFlow loads CUDA from wheels, where there are some, before the system's.
    return {
        "cuda": wheel(r"nvidia-cuda-runtime(-cu\d+)?$")
        or _find(r", V([\d.]+)", _output(nvcc, "--version"))
        or _find(r"CUDA Version ([\d.]+)", stated),
        "cudnn": wheel(r"nvidia-cudnn(-cu\d+)?$")
        or _in_headers("cudnn*.h", "CUDNN_MAJOR", "CUDNN_MINOR", "CUDNN_PATCHLEVEL"),
        "tensorrt": installed.get("tensorrt")
        or _in_headers("NvInfer*.h", "NV_TENSORRT_MAJOR", "NV_TENSORRT_MINOR", "NV_TENSORRT_PATCH"),
    }


def _glibc() -> Optional[str]:
    try:
        return _find(r"([\d.]+)", os.confstr("CS_GNU_LIBC_VERSION") or "")
    except (OSError, ValueError):
        # Alpine's C library, musl, does not know the name.
        return "none"


def _lse() -> Optional[str]:
    """Whether an Arm processor has the atomic instructions of ARMv8.1."""
    if platform.machine() != "aarch64":
        return None
    import ctypes

    hardware, atomics = 16, 1 << 8  # AT_HWCAP and HWCAP_ATOMICS
    return "yes" if ctypes.CDLL(None).getauxval(hardware) & atomics else "no"


def emulated() -> Found:
    """All of the platform, if QEMU emulates it: the files and programs here are the host's."""
    if sys.platform != "linux" or platform.machine() != "aarch64":
        return {}
    # An Arm kernel lists "Features".
    host_shows = _find(r"^(flags)\s*:", _read("/proc/cpuinfo"))
    cpu = os.environ.get("QEMU_CPU") or (host_shows and "any")
    if not cpu:
        return {}
    absent = ("board", "jetpack", "l4t", "gpu", "driver", "compute_capability")
    found: Found = dict.fromkeys(absent, "none")
    found.update(emulated=cpu, arch="aarch64", os="Linux", python=platform.python_version())
    return dict(found, glibc=_glibc(), lse=_lse())


def _linux() -> Found:
    release = _read("/etc/os-release")
    words = [_find(r'^{}="?([^"\n]+)'.format(key), release) for key in ("NAME", "VERSION_ID")]
    flags = _find(r"^flags\s*:(.*)", _read("/proc/cpuinfo"))
    return {
        "os": " ".join(filter(None, words)) or platform.system(),
        "avx": flags and ("yes" if "avx" in flags.split() else "no"),
        "lse": _lse(),
        "glibc": _glibc(),
        "gcc": _find(r"^([\d.]+)", _output("gcc", "-dumpfullversion", "-dumpversion")),
    }


def _macos() -> Found:
    # Its gcc is Clang, or else a window that offers to install it.
    avx = _output("/usr/sbin/sysctl", "-n", "hw.optional.avx1_0").strip()
    return {
        "os": "macOS {}".format(platform.mac_ver()[0]).strip(),
        "avx": {"1": "yes", "0": "no"}.get(avx) if platform.machine() == "x86_64" else None,
        "glibc": "none",
    }


def _windows() -> Found:
    if sys.platform != "win32":
        return {}
    import ctypes

    version, release = sys.getwindowsversion(), platform.release()
    # Older Pythons take Windows 11 for 10.
    if release == "10" and version.product_type == 1 and version.build >= 22000:
        release = "11"
    # An older Windows answers no for every processor, so only a yes is sure.
    avx = ctypes.windll.kernel32.IsProcessorFeaturePresent(39)
    return {"os": "Windows " + release, "avx": "yes" if avx else None, "glibc": "none"}


def system() -> Found:
    found = {"win32": _windows, "darwin": _macos}.get(sys.platform, _linux)()
    arch = platform.machine().lower()
    swift = os.path.realpath(shutil.which("swift") or "/")
    found.update(
        python=platform.python_version(),
        arch=_ARCHES.get(arch, arch),
        swift_tensorflow=_find(r"swift-tensorflow-RELEASE-([\d.]*\d)", swift),
    )
    return found


def _hardware(installed: Dict[str, str]) -> Found:
    board = jetson()
    graphics = gpu()
    if board.get("gpu") and graphics.get("gpu") == "none":
        graphics = {}
    found: Found = {}
    for part in (system(), libraries(installed), board, graphics):
        found.update({name: value for name, value in part.items() if value})
    return found


def probe() -> Dict[str, str]:
    """Every installed package, and the platform under them."""
    installed = packages()
    found: Found = dict(installed)
    found["tensorflow"] = installed.get("tensorflow") or c_library()
    for part in (tensorflow_build(), emulated() or _hardware(installed)):
        found.update({name: value for name, value in part.items() if value})
    return {name: value for name, value in found.items() if value}


if __name__ == "__main__":
    _MORE_FOLDERS += sys.argv[1:]
    print(json.dumps(probe(), indent=1, sort_keys=True))
