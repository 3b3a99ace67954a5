format: 1
id: xla-crash-jp44
title: XLA inference crashes on Jetson AGX Xavier with JetPack 4.4
advice: >-
  Turn XLA off, and accept the higher latency. If you need XLA's speed, the one stack known to work
  on this board is JetPack 4.3 with TensorFlow 2.2. Removing custom ops only makes the crash rarer.
stage: runtime
severity: fatal
tags: [xla, jetson]
sources:
  - title: 'NVIDIA developer forum: "Tensorflow_xla model inference crash on Jetson AGX xavier"'
  - title: The same report in TensorFlow's tracker
    url: https://github.com/tensorflow/tensorflow/issues/48104
related: [segment-max-slow-tf24]
symptoms:
  - id: crash
    kind: crash
    text: >-
      The process crashes during inference with XLA on, in some configurations on every run and in
      others on a third of them. The crash log and the gdb log were attachments that are not
      available, so the signal and the message are unknown.
versions:
  affected:
    - {board: agx-xavier, arch: aarch64, jetpack: 4.4, tensorflow: 2.4.1}
  unaffected:
    - {board: agx-xavier, jetpack: 4.3, tensorflow: 2.2}
    - {arch: x86_64, gpu: V100, tensorflow: 2.4.1}
  note: >-
    JetPack and TensorFlow changed together between the two Xavier stacks, so neither can be blamed
    alone.
reports:
  - text: >-
      XLA on for the whole network, which has CPU custom ops at several places in its middle. They
      work per pixel, with if/else logic, which is why they have no CUDA kernel. TensorFlow was built
      from source on the board. The model is a trade secret and was not shared.
    case: xla
    failed: 20
    runs: 20
    stack:
      board: agx-xavier
      jetpack: 4.4
      os: Ubuntu 18.04
      tensorflow: 2.4.1
      python: 3.6.8
      cuda: 10.2
      cudnn: 8.0
      tensorrt: 7.1.3.0
      bazel: 3.1.0
      gcc: 7.5.0
  - {text: "Some of the custom ops turned off; the count is approximate.", case: some-custom-ops, failed: 7, runs: 10}
  - {text: All custom ops turned off., case: no-custom-ops, failed: 6, runs: 20}
  - text: >-
      XLA compilation turned off for all custom ops. The count is the same as above, so this may be
      the same experiment in other words.
    case: custom-ops-outside-xla
    failed: 6
    runs: 20
  - text: >-
      XLA off for the whole network: no crash, but bad latency. One post says "with crash", which
      its context and a later post show to be a slip.
    case: no-xla
  - text: XLA on for the whole network, with no crash and good latency.
    stack: {board: agx-xavier, jetpack: 4.3, tensorflow: 2.2, cuda: 10.0, cudnn: 7.6.3, tensorrt: 6.0.1.10}
  - text: The same code with XLA on, with no crash.
    stack: {arch: x86_64, gpu: V100, tensorflow: 2.4.1}
cause:
  certainty: unknown
  text: >-
    The custom ops are not the cause, since it still crashes without them. NVIDIA's reply supposed
    that XLA was compiling for the CPU, and noted that JetPack 4.3 and 4.4 differ mainly in their
    GPU libraries. It asked for a small reproducer, and the thread ends there. An Arm processor alone does not
    set it off in the program here: with its custom op, that ran clean on TensorFlow 2.7.4, the oldest for Arm, on
    an emulated Cortex-A57. Nor did a run support an overflow in LLVM's AArch64 relocations: XLA ran clean 16 times
    with its code and data forced 5 GiB apart, which is not stored as evidence. TensorFlow 2.4.1, the Xavier's own
    processor and its GPU are untested.
fixes:
  - text: Turn XLA off for the whole network.
    outcome: works
    code: |
      unset TF_XLA_FLAGS                  # in the shell
      tf.config.optimizer.set_jit(False)  # in Python; and drop experimental_compile=True
    cost: Higher latency.
    case: no-xla
  - text: Go back to JetPack 4.3 and TensorFlow 2.2.
    outcome: works
    cost: Flashing the board again, and older CUDA, cuDNN and TensorRT.
    stack: {jetpack: 4.3, tensorflow: 2.2}
  - text: Remove the custom ops. Crashes fall from 20 in 20 to 6 in 20.
    outcome: fails
    case: no-custom-ops
  - text: Keep XLA away from the custom ops.
    outcome: fails
    case: custom-ops-outside-xla
repro:
  template: tf-function
  reconstruction: >-
    The real model is secret, so this network and its custom op follow the description alone. XLA
    is turned on by auto-clustering, because a CPU op with no XLA kernel cannot be in a function that
    must compile. It has never run on a Xavier.
  mode: auto-cluster
  calls: 10
  timeout: 600
  inputs:
    image: {shape: [1, 224, 224, 3], dtype: float32}
  custom_op: |
    REGISTER_OP("PixelRule").Input("x: float").Output("y: float")
        .SetShapeFn(shape_inference::UnchangedShape);

    struct PixelRule : OpKernel {
      using OpKernel::OpKernel;
      void Compute(OpKernelContext* context) override {
        Tensor* output;
        OP_REQUIRES_OK(context, context->allocate_output(0, context->input(0).shape(), &output));
        auto x = context->input(0).flat<float>();
        auto y = output->flat<float>();
        for (long i = 0; i < x.size(); ++i) {
          if (x(i) > 1) y(i) = 1;
          else if (x(i) > 0.1f) y(i) = x(i);
          else y(i) = 0.5f * x(i);
        }
      }
    };

    REGISTER_KERNEL_BUILDER(Name("PixelRule").Device(DEVICE_CPU), PixelRule);
  setup: |
    shapes = [[3, 3, 3, 16], [3, 3, 16, 32], [3, 3, 32, 32]]
    kernels = [tf.constant(rng.normal(0, 0.1, shape), tf.float32) for shape in shapes]

    def block(x, index):
        x = tf.nn.relu(tf.nn.conv2d(x, kernels[index], 1, "SAME") + 0.1)
        return tf.nn.max_pool2d(x, 2, 2, "SAME")

    def head(x):
        return tf.nn.softmax(tf.reduce_mean(block(x, 2), [1, 2]))
  body: |
    x = ops.pixel_rule(block(image, 0))
    x = ops.pixel_rule(block(x, 1))
    head(x)
  cases:
    xla: {role: trigger, text: XLA on for the whole network}
    some-custom-ops:
      role: trigger
      body: head(block(ops.pixel_rule(block(image, 0)), 1))
    no-custom-ops:
      role: trigger
      body: head(block(block(image, 0), 1))
    custom-ops-outside-xla:
      role: trigger
      body: |
        for index in range(2):
            image = block(image, index)
            with tf.xla.experimental.jit_scope(compile_ops=False):
                image = ops.pixel_rule(image)
        head(image)
    no-xla: {role: fix, mode: graph}
