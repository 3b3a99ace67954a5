"""How many broken environments `kbgen fix` mends, and how fast, beside the two usual remedies.

    python benchmarks/fix.py CASE_FOLDER... [--remedies]

A case is a folder with `program.py` and `case.json`, which has `python` (a minor version),
`install` (resolved together, `as_of` a date), `then` (forced in afterwards), `remove` and `env`.
A fix counts only if the program passes once the printed commands are pasted into the original.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from kbgen.files import link_or_copy
from kbgen.fix.original import read
from kbgen.matrix.environments.installers import SetupError, uv
from kbgen.matrix.environments.pythons import find_python
from kbgen.records.folders import cache_folder


def build(case, folder):
    python = folder / "bin" / "python"
    uv("venv", "--no-project", "-p", find_python([case["python"]]), folder)
    as_of = [f"--exclude-newer={case['as_of']}"] if "as_of" in case else []
    uv("pip", "install", "-p", python, *as_of, *case["install"])
    uv("pip", "install", "-p", python, "pip")
    for pin in case.get("then", ()):
        uv("pip", "install", "-p", python, "--no-deps", pin)
    for name in case.get("remove", ()):
        uv("pip", "uninstall", "-p", python, name)


def shell(lines, work, env):
    """Returns whether all the lines succeeded, and the seconds that they took."""
    start = time.monotonic()
    script = "\n".join(["set -e", ". ../env/bin/activate", *lines])
    done = subprocess.run(["bash", "-c", script], cwd=work, env=env, capture_output=True)
    return done.returncode == 0, time.monotonic() - start


def fix(work, env):
    words = ["fix", "--json", "--python", "../env", "--", "python", "program.py"]
    command = [sys.executable, "-m", "kbgen", *words]
    return json.loads(subprocess.run(command, cwd=work, env=env, stdout=subprocess.PIPE).stdout)


def remedy(work, env, upgrade):
    """`pip install --upgrade` of TensorFlow, or uninstalling it and installing it again."""
    folder, kept = work.parent / "env", work.parent / "kept"
    shutil.copytree(folder, kept, symlinks=True, copy_function=link_or_copy)
    python = folder / "bin" / "python"
    own = read(str(python)).inventory.packages.get("tensorflow")
    name = own.name if own else "tensorflow-cpu"
    try:
        if upgrade:
            uv("pip", "install", "-p", python, "--upgrade-package", name, name)
        else:
            pin = f"{name}=={own.version}" if own else name
            uv("pip", "install", "-p", python, "--reinstall-package", name, pin)
        return shell(["python program.py"], work, env)[0]
    except SetupError:
        return False
    finally:
        shutil.rmtree(folder)
        kept.rename(folder)


def measure(source, top, remedies):
    case, work = json.loads((source / "case.json").read_text()), top / "work"
    shutil.copytree(source, work)
    build(case, top / "env")
    env = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    # The first run then compiles what it imports, which is far less than all.
    env |= {"PIP_COMPILE": "false"} | case.get("env", {})
    if shell(["python program.py"], work, env)[0]:
        return {"case": source.name, "broken": False}
    row = {"case": source.name, "broken": True, "works": False, "fix": fix(work, env)}
    if row["fix"].get("fixed") and row["fix"]["downloaded_mb"]:
        row["fix"] = fix(work, env)
    if remedies:
        row |= {"upgrade": remedy(work, env, True), "reinstall": remedy(work, env, False)}
    if row["fix"].get("fixed"):
        commands = row["fix"]["commands"]
        row["works"] = shell([*commands, "python program.py"], work, env)[0]
        settings = [line for line in commands if line.startswith(("export", ". "))]
        cold = shell([*settings, "python program.py"], work, env)[1]
        row["cold_runs"] = round(row["fix"]["seconds"] / cold, 1)
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--remedies", action="store_true", help="also upgrade, and reinstall")
    args, rows = parser.parse_args(), []
    for source in args.cases:
        # Beside uv's cache, so that environments are made of hard links.
        with tempfile.TemporaryDirectory(dir=cache_folder()) as top:
            rows.append(measure(source, Path(top), args.remedies))
        print(json.dumps(rows[-1]), flush=True)
    broken = [row for row in rows if row["broken"]]
    for key in ("works", *("upgrade", "reinstall") * args.remedies):
        print(f"{key}: {sum(row[key] for row in broken)} of {len(broken)}")
    if ratios := [row["cold_runs"] for row in broken if row["works"]]:
        print(f"median: {statistics.median(ratios)} cold runs")


if __name__ == "__main__":
    main()
