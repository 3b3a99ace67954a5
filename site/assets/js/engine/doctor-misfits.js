// Parts of a stack that do not fit together. The twin of kbgen/doctor/compatibility.py.

import { unique } from "./claims.js";
import { ABSENT, PRESENT } from "./components.js";
import { compare } from "./versions.js";

export const parts = (value) => /^\d+(\.\d+)*/.exec(value ?? "")?.[0].split(".").map(Number) ?? [];
export const onGpu = (stack) => stack.build !== "cpu" && stack.gpu !== ABSENT;

const order = (first, second, depth) => compare(first.slice(0, depth), second.slice(0, depth));
const agree = (first, second) => !order(first, second, Math.min(first.length, second.length));

export function createMisfits(facts, { fits }) {
  const isJetson = (stack) =>
    ["board", "jetpack", "l4t"].some((name) => fits(name, stack[name], [PRESENT]));

  function official(stack) {
    const release = stack.tensorflow ?? ABSENT;
    if (isJetson(stack) || /\+|dev/.test(release)) return undefined;
    return facts.builds.find((build) => fits("tensorflow", release, [build.tensorflow]));
  }

  function* gpuCode(stack, build) {
    const listed = stack.built_for || (build?.built_for ?? []).join(",");
    const targets = [...listed.matchAll(/(sm|compute)_(\d+)(\d)/g)].map(([, k, a, b]) => [k, +a, +b]);
    const gpu = parts(stack.compute_capability);
    if (!targets.length || gpu.length !== 2 || !onGpu(stack)) return;
    const runs = (minor) => (isJetson(stack) ? minor === gpu[1] : minor <= gpu[1]);
    if (targets.some(([, major, minor]) => major === gpu[0] && runs(minor))) return;
    const hasPtx = targets.some(([kind, ...target]) => kind === "compute" && compare(target, gpu) <= 0);
    const [lacks, effect] = hasPtx
      ? ["native code", "the driver must compile its PTX, which can take minutes"]
      : ["code", "no kernel runs"];
    yield [
      ["built_for", "compute_capability"],
      `This build (${listed}) has no ${lacks} for compute capability ${stack.compute_capability}: ${effect}.`,
    ];
  }

  function* libraries(stack, build) {
    if (!build || !onGpu(stack)) return;
    for (const [name, title] of [["cuda", "CUDA"], ["cudnn", "cuDNN"]]) {
      const [have, want] = [parts(stack[name]), parts(build[name])];
      if (!have.length || !want.length) continue;
      const depth = Math.min(have.length, want.length, name === "cuda" && want[0] < 11 ? 2 : 1);
      const older = name === "cudnn" && have.length > 1 && order(have, want, 2) < 0;
      if (!order(have, want, depth) && !older) continue;
      yield [
        ["tensorflow", name],
        `The wheels of TensorFlow ${build.tensorflow} are built for ${title} ${build[name]}, and cannot use ${stack[name]}.`,
      ];
    }
  }

  function* driver(stack, build) {
    const name = parts(stack.cuda).length ? "cuda" : "tensorflow";
    const cuda = name === "cuda" ? stack.cuda : onGpu(stack) ? build?.cuda : undefined;
    const [most, needed] = [parts(stack.driver_max_cuda), parts(cuda)];
    if (order(needed, most, Math.min(most.length, needed[0] >= 11 ? 1 : 2)) <= 0) return;
    const user = name === "cuda" ? "this stack has" : "this TensorFlow is built for";
    yield [
      ["driver_max_cuda", name],
      `The driver runs CUDA up to ${stack.driver_max_cuda}, and ${user} ${cuda}.`,
    ];
  }

  function* unusedGpu(stack) {
    if ((stack.gpu ?? ABSENT) === ABSENT) return;
    const windows = fits("os", stack.os, ["windows"]) && !fits("os", stack.os, ["linux"]);
    if (stack.build === "cpu") {
      yield [["build", "gpu"], "This TensorFlow is built without CUDA, so the GPU is idle."];
    } else if (windows && fits("tensorflow", stack.tensorflow, [">=2.11"])) {
      const message = "TensorFlow 2.10 is the last to use the GPU on native Windows; use WSL2.";
      yield [["tensorflow", "os", "gpu"], message];
    }
  }

  function* python(stack, build) {
    if (!build || !parts(stack.python).length) return;
    const wheels = facts.releases.filter((r) => fits("tensorflow", r.tensorflow, [build.tensorflow]));
    const pythons = unique([...build.python, ...wheels.flatMap((release) => release.python)]);
    pythons.sort((a, b) => compare(parts(a), parts(b)));
    if (!pythons.length || fits("python", stack.python, pythons) !== false) return;
    yield [
      ["tensorflow", "python"],
      `TensorFlow ${build.tensorflow} has wheels for Python ${pythons[0]} to ${pythons.at(-1)}, not for ${stack.python}.`,
    ];
  }

  function* avx(stack) {
    if (stack.avx !== "no" || !fits("tensorflow", stack.tensorflow, [">=1.6"])) return;
    const message = "The x86 wheels need AVX from TensorFlow 1.6 on, and this CPU lacks it.";
    yield [["tensorflow", "avx"], message];
  }

  function* jetpack(stack) {
    const { jetpack: release = ABSENT, board = PRESENT } = stack;
    const rows = facts.jetpacks.filter((row) => fits("jetpack", row.jetpack, [release]));
    const ours = rows.filter(({ boards }) => !boards.length || [PRESENT, ...boards].includes(board));
    if (release === PRESENT || !rows.length) return;
    if (!ours.length) {
      yield [["jetpack", "board"], `JetPack ${release} does not run on the board ${board}.`];
      return;
    }
    for (const [name, title, depth] of [["l4t", "L4T", 2], ["cuda", "CUDA", 2], ["cudnn", "cuDNN", 1]]) {
      const [have, shipped] = [parts(stack[name]).slice(0, depth), ours.map((row) => row[name])];
      const others = name === "l4t" ? ours.flatMap((row) => row.other_l4t) : [];
      if ([...shipped, ...others].some((version) => agree(have, parts(version)))) continue;
      const versions = unique(shipped).join(" or ");
      yield [["jetpack", name], `JetPack ${release} comes with ${title} ${versions}, not ${stack[name]}.`];
    }
  }

  function wheelFor(release) {
    const name = release.replace(/^(\d+\.\d+)\.0$/, "$1");
    const having = (test) => facts.jetson_wheels.filter((row) => row.jetpacks.some(test));
    const exact = having((each) => each === name);
    const found = exact.length ? exact : having((each) => each.startsWith(`${name}.`));
    return found.length === 1 ? found[0] : undefined;
  }

  function* jetsonWheel(stack) {
    const { jetpack: release = ABSENT, tensorflow = ABSENT } = stack;
    const row = wheelFor(release);
    if (!row?.wheel) return;
    const versionOf = ({ wheel }) => wheel.split("==")[1];
    const instead = `NVIDIA's for JetPack ${release} is ${versionOf(row)}.`;
    const build = /\+nv(\d+\.\d+)/.exec(tensorflow)?.[1];
    const alike = facts.jetson_wheels.filter((each) => each.builds === row.builds);
    const isNewer = alike.every((each) => order(parts(tensorflow), parts(versionOf(each)), 2) > 0);
    if (build && !fits("tensorflow", build, [row.builds])) {
      const message = `TensorFlow ${tensorflow} is built for another JetPack's CUDA or cuDNN. ${instead}`;
      yield [["tensorflow", "jetpack"], message];
    } else if (!build && !stack.build && isNewer) {
      const message = `TensorFlow ${tensorflow} uses the GPU only if it was built for this board. ${instead}`;
      yield [["tensorflow", "jetpack"], message];
    }
  }

  /** Each as its components and its message. */
  return (stack) =>
    [gpuCode, libraries, driver, unusedGpu, python, avx, jetpack, jetsonWheel].flatMap((check) => [
      ...check(stack, official(stack)),
    ]);
}
