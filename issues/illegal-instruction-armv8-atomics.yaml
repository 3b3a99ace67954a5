format: 1
id: illegal-instruction-armv8-atomics
title: '"Illegal instruction" on importing torch, pyarrow or onnxruntime on a Jetson Nano, a TX2 or a Raspberry Pi 4'
advice: >-
  Run `grep -cw atomics /proc/cpuinfo`. If it prints 0, a wheel that needs a newer Arm processor is the likely
  cause. Find it with `python3 -X faulthandler`, and install the release before or after it.
stage: import
severity: fatal
inevitable: true
tags: [jetson, dependencies]
sources:
  - title: PyTorch 2.4.0 dies at an ldaddal in the Arm Compute Library
    url: https://github.com/pytorch/pytorch/issues/132032
  - title: The mimalloc in pyarrow 21.0.0 needs ARMv8.1
    url: https://github.com/MartvanMale/hass-occupancy/issues/1
  - title: onnxruntime 1.21.0 fails to load on a Raspberry Pi 4
    url: https://github.com/microsoft/onnxruntime/issues/24112
  - title: The compiler flags that bring the instruction in, and PyTorch 2.6.0
    url: https://github.com/pytorch/pytorch/issues/146792
  - title: PyTorch 2.10.0 again
    url: https://github.com/pytorch/pytorch/issues/176993
related: [illegal-instruction-openblas-jetson]
symptoms:
  - id: sigill
    kind: crash
    signals: SIGILL
    text: >-
      Python dies with no traceback at an import. It may be that of another package, since pandas imports pyarrow
      if it is installed, and Keras imports pandas.
    signature:
      - '[Ii]llegal [Ii]nstruction ?\(core dumped\)'
      - '(^|\d |Fatal Python error: )Illegal instruction($|[^:])'
      - 'illegal hardware instruction \(core dumped\)'
      - 'interrupted by signal 4: ?SIGILL'
    shared_with: [illegal-instruction-openblas-jetson, illegal-instruction-avx-x86, illegal-instruction-apple-silicon]
    examples:
      - |
        >>> import torch
        Illegal instruction (core dumped)
    near_misses:
      - 'CUDA_ERROR_ILLEGAL_INSTRUCTION: an illegal instruction was encountered'
versions:
  affected:
    - {os: linux, arch: aarch64, lse: no, torch: 2.4.0}
    - {os: linux, arch: aarch64, lse: no, pyarrow: 21.0.0}
    - {os: linux, arch: aarch64, lse: no, onnxruntime: 1.21.0}
  unaffected:
    - {arch: aarch64, lse: yes}
    - {arch: x86_64}
  note: >-
    The Cortex-A53, A57 and A72 are ARMv8.0, so this concerns the Nano, the TX1, the TX2 and the Raspberry Pi 3 and 4.
    The reports are from the Pi. PyTorch 2.6.0 and 2.10.0 are reported too.
cause:
  certainty: confirmed
  text: >-
    A wheel's tag says only `aarch64`, so pip cannot tell which Arm it needs. These were compiled for a later Arm than
    ARMv8.0, which lets the compiler use instructions such as the atomic `ldaddal` without asking the processor first.
fixes:
  - text: Install PyTorch 2.4.1.
    outcome: works
    code: python3 -m pip install "torch==2.4.1"
    case: torch-next
  - text: Install pyarrow 22.
    outcome: works
    code: python3 -m pip install "pyarrow==22.0.0"
    case: pyarrow-next
  - text: Install onnxruntime 1.20.1.
    outcome: works
    code: python3 -m pip install "onnxruntime==1.20.1"
    case: onnxruntime-before
  - text: Set `OPENBLAS_CORETYPE=ARMV8`. That cures the crash in NumPy 1.19.5, and not this one.
    outcome: fails
    case: openblas-variable
steps:
  - '`python3 -X faulthandler program.py` names the module that was being imported.'
  - 'To see it on an x86 machine, under emulation: `kbgen matrix illegal-instruction-armv8-atomics --arch aarch64`.'
repro:
  template: import
  runs_on: {arch: aarch64, tensorflow: ">=2.16"}
  modules: [torch]
  cases:
    torch: {role: trigger, packages: [torch==2.4.0], when: {lse: no}}
    torch-next: {role: fix, packages: [torch==2.4.1], when: {lse: no}}
    newer-processor: {role: trigger, packages: [torch==2.4.0], when: {lse: yes}}
    pyarrow: {role: trigger, packages: [pyarrow==21.0.0], modules: [pyarrow], when: {lse: no}}
    pyarrow-next: {role: fix, packages: [pyarrow==22.0.0], modules: [pyarrow], when: {lse: no}}
    onnxruntime: {role: trigger, packages: [onnxruntime==1.21.0], modules: [onnxruntime], when: {lse: no}}
    onnxruntime-before: {role: fix, packages: [onnxruntime==1.20.1], modules: [onnxruntime], when: {lse: no}}
    openblas-variable:
      role: fix
      expect: sigill
      packages: [torch==2.4.0]
      env: {OPENBLAS_CORETYPE: ARMV8}
      when: {lse: no}
