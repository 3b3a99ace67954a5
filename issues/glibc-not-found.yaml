format: 1
id: glibc-not-found
title: "TensorFlow or tflite_runtime fails with \"version `GLIBC_2.x' not found\""
advice: Use a build made for your distribution, a container or a newer system. Do not replace glibc.
stage: import
severity: fatal
inevitable: true
tags: [dependencies, jetson]
sources:
  - title: tflite_runtime needs GLIBC_2.29 on a Jetson Nano
    url: https://github.com/roflcoopter/viseron/issues/289
  - title: tflite-runtime 2.11 on CentOS 7
    url: https://github.com/tensorflow/tensorflow/issues/62755
  - title: Cured by moving from Ubuntu 16.04 to 18.04
    url: https://github.com/tensorflow/tensorflow/issues/33153
  - title: The wheel for another Python works on Ubuntu 16.04
    url: https://github.com/tensorflow/tensorflow/issues/43087
related: [glibcxx-not-found]
leads_to: [native-runtime-not-loaded]
symptoms:
  - id: missing-version
    kind: error
    text: The install succeeds, and the loader then refuses the library or program.
    signature: 'GLIBC_2\.[0-9.]+\S{0,2} not found'
    examples:
      - "ImportError: /lib/aarch64-linux-gnu/libm.so.6: version `GLIBC_2.29' not found (required by tflite_runtime/_pywrap_tensorflow_interpreter_wrapper.cpython-38-aarch64-linux-gnu.so)"
    near_misses:
      - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.21' not found"
versions:
  affected:
    - {tflite-runtime: 2.5, python: 3.8, arch: aarch64, glibc: "<2.29"}
    - {tflite-runtime: 2.11, arch: [x86_64, aarch64], glibc: "<2.27"}
  unaffected:
    - {tflite-runtime: 2.11, arch: aarch64, glibc: ">=2.28"}
  note: >-
    Ubuntu 16.04 has glibc 2.23, and 18.04, under JetPack 4, has 2.27. The official x86-64 wheels of
    TensorFlow need 2.17 in 2.12, 2.15, 2.18 and 2.20, and 2.27 in 2.22.
cause:
  certainty: confirmed
  text: >-
    A binary needs the glibc symbol versions of the system that built it. pip can guard against that
    only if the wheel has a true `manylinux` tag. A plain `linux_aarch64` wheel installs anywhere, and that of
    tflite-runtime 2.11 is tagged for glibc 2.17 though it needs 2.27.
fixes:
  - text: Move to a newer distribution, or a container of one.
    outcome: works
    cost: On a Jetson, a container must still suit the host's L4T release to reach the GPU.
    case: newer-system
  - text: Take the wheel for the Python that your distribution ships. It was more likely built on a system as old.
    outcome: works
    cost: An older Python.
  - text: Install a newer glibc over the system's, or put one on `LD_LIBRARY_PATH`.
    outcome: harmful
    cost: glibc must match the system's loader, or every program stops working, the shell included.
steps:
  - '`ldd --version` prints the glibc that you have.'
  - '`objdump -p FILE | grep -o "GLIBC_[0-9.]*" | sort -V | tail -1`, with the file after "required by", prints the one that it needs.'
  - 'To see it on an x86 machine, under emulation: `kbgen matrix glibc-not-found --arch aarch64`.'
repro:
  template: import
  packages: [tflite-runtime==2.11.0]
  runs_on: {arch: aarch64, tensorflow: "<2.10"}
  modules: [tflite_runtime.interpreter]
  cases:
    old-system: {role: trigger, when: {glibc: "<2.27"}}
    newer-system: {role: fix, when: {glibc: ">=2.27"}}
