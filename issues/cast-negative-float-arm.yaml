format: 1
id: cast-negative-float-arm
title: tf.cast of a negative float to an unsigned integer gives 0 on Arm, but wraps around on x86
advice: >-
  Say which you want. For wrapping, cast to `int64` first. For clamping, use `tf.saturate_cast`.
  Each then gives the same on a Jetson as on a PC.
stage: runtime
severity: wrong-result
tags: [jetson]
sources:
  - title: TensorFlow's own test of casts expects other values on Arm
    url: https://github.com/tensorflow/tensorflow/pull/23225
  - title: The same in NumPy, with uint32 and uint64
    url: https://github.com/numpy/numpy/issues/22951
  - title: A signed integer in between gives the same on both
    url: https://github.com/nnstreamer/nnstreamer/issues/618
symptoms:
  - id: zeros
    kind: wrong-result
    text: >-
      Code that was tested on a PC gives other numbers on the board, with no error. Negative values have become 0,
      where the PC made large numbers of them.
versions:
  affected: [{arch: aarch64, tensorflow: 2.19}]
  unaffected: [{arch: x86_64, tensorflow: 2.19}]
  note: >-
    Other releases have not been run. The sources also report that a NaN cast to a signed integer is 0 on Arm, and the
    least integer on x86.
cause:
  certainty: confirmed
  text: >-
    `tf.cast` is C++'s cast, which is undefined for a value that the integer cannot hold. Arm's instruction clamps it.
    On x86 the compiler converts to a signed integer and keeps the low bits.
fixes:
  - text: Go through `int64`, if you want the wrapping.
    outcome: works
    code: tf.cast(tf.cast(offsets, tf.int64), tf.uint32)
    case: through-int64
  - text: Use `tf.saturate_cast`, if you want the clamping on both.
    outcome: untested
    code: tf.saturate_cast(offsets, tf.uint32)
steps:
  - 'To see it on an x86 machine, under emulation: `kbgen matrix cast-negative-float-arm --arch aarch64`.'
repro:
  template: tf-program
  values: {between: tf.float32}
  setup: offsets = tf.constant([-2.0, -1.0, 1.0])
  body: stored = tf.cast(tf.cast(offsets, between), tf.uint32)
  actual: stored.numpy()
  expected: "[2**32 - 2, 2**32 - 1, 1]"
  cases:
    direct: {role: trigger}
    through-int64: {role: fix, values: {between: tf.int64}}
