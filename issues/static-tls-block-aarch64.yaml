format: 1
id: static-tls-block-aarch64
title: '"libgomp.so.1: cannot allocate memory in static TLS block" on Jetson and other aarch64 machines'
advice: >-
  Set `LD_PRELOAD` to the exact file that the message names, before Python starts. Or import the
  package that fails before TensorFlow. Free memory has nothing to do with it.
stage: import
severity: fatal
tags: [jetson, dependencies]
sources:
  - title: Importing kerastuner fails on a Jetson TX2
    url: https://github.com/keras-team/keras-tuner/issues/317
  - title: LD_PRELOAD cures it on a Jetson Nano
    url: https://github.com/autorope/donkeycar/issues/908
  - title: cv2 after TensorFlow on a TX2 with JetPack 4.4.1
    url: https://github.com/theAIGuysCode/yolov4-deepsort/issues/43
  - title: xgboost after tensorflow-aarch64 2.9.2
    url: https://github.com/dmlc/xgboost/issues/8488
  - title: Two copies of libgomp, with only one preloaded
    url: https://github.com/NVIDIA-AI-IOT/jetbot/issues/507
leads_to: [native-runtime-not-loaded]
symptoms:
  - id: static-tls
    kind: error
    text: A package that imports well alone, such as cv2, sklearn or torch, fails after TensorFlow.
    signature:
      - 'cannot allocate memory in static TLS block'
      - 'cannot load any more object with static TLS'
    examples:
      - 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'
    near_misses:
      - 'OSError: [Errno 12] Cannot allocate memory'
versions:
  affected:
    - {arch: aarch64, os: [Ubuntu 18.04, Ubuntu 20.04]}
    - {arch: aarch64, glibc: 2.17, tensorflow: 2.7.4, scikit-learn: 1.0.2}
  note: >-
    Whether it strikes depends on which libraries are loaded, and in what order. The same TensorFlow with
    scikit-learn 1.1.2 ran clean on conda-forge's glibc 2.28 and 2.34.
cause:
  certainty: confirmed
  text: >-
    libgomp keeps its thread-local variables in a block that glibc sizes at start-up, with a small
    reserve for libraries that are opened later. Once earlier imports have used the reserve, the
    loader refuses it. Wheels bring their own renamed copies, and each needs its own share.
fixes:
  - text: Preload the file that the message names. If a second copy then fails, add it after a colon.
    outcome: works
    code: export LD_PRELOAD=/usr/lib/aarch64-linux-gnu/libgomp.so.1
    cost: A notebook kernel, a service or a container needs it in its own environment.
    case: preload
  - text: Load the library first, by importing the package that owns it at the top of the program.
    outcome: works
    code: |
      import sklearn
      import tensorflow as tf
    case: load-first
  - text: Set `LD_PRELOAD` through `os.environ`. The loader has read it long before.
    outcome: fails
    case: preload-too-late
steps:
  - 'To see it on an x86 machine, under emulation: `kbgen matrix static-tls-block-aarch64 --arch aarch64`.'
repro:
  template: import
  packages: [scikit-learn==1.0.2]
  runs_on: {arch: aarch64, glibc: "<2.28", tensorflow: "<2.10"}
  modules: [tensorflow, sklearn]
  cases:
    load-last: {role: trigger}
    load-first: {role: control, modules: [sklearn, tensorflow]}
    preload:
      role: fix
      setup: |
        if "LD_PRELOAD" not in os.environ:
            [gomp] = glob.glob(sysconfig.get_path("platlib") + "/scikit_learn.libs/libgomp*")
            os.execve(sys.executable, [sys.executable, __file__], {**os.environ, "LD_PRELOAD": gomp})
    preload-too-late:
      role: fix
      expect: static-tls
      setup: |
        [gomp] = glob.glob(sysconfig.get_path("platlib") + "/scikit_learn.libs/libgomp*")
        os.environ["LD_PRELOAD"] = gomp
