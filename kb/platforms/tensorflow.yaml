# Tested Linux GPU build configuration of each TensorFlow minor release.
# built_for is what the official Linux x86-64 wheel records in tensorflow/python/platform/build_info.py.
format: 1
rows:
  - tensorflow: "1.0"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "8"
    cudnn: "5.1"
    gcc: "4.8"
    bazel: "0.4.2"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.1"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "8"
    cudnn: "5.1"
    gcc: "4.8"
    bazel: "0.4.2"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.2"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "8"
    cudnn: "5.1"
    gcc: "4.8"
    bazel: "0.4.5"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.3"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "8"
    cudnn: "6"
    gcc: "4.8"
    bazel: "0.4.5"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.4"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "8"
    cudnn: "6"
    gcc: "4.8"
    bazel: "0.5.4"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.5"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.8.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.6"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.9.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.7"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.9.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.8"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.10.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.9"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.11.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.10"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.15.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.11"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.15.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.12"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6"]
    cuda: "9"
    cudnn: "7"
    gcc: "4.8"
    bazel: "0.15.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.13"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6", "3.7"]
    cuda: "10.0"
    cudnn: "7.4"
    gcc: "4.8"
    bazel: "0.19.2"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.14"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6", "3.7"]
    cuda: "10.0"
    cudnn: "7.4"
    gcc: "4.8"
    bazel: "0.24.1"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "1.15"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6", "3.7"]
    cuda: "10.0"
    cudnn: "7.4"
    gcc: "7.3.1"
    bazel: "0.26.1"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "2.0"
    python: ["2.7", "3.3", "3.4", "3.5", "3.6", "3.7"]
    cuda: "10.0"
    cudnn: "7.4"
    gcc: "7.3.1"
    bazel: "0.26.1"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "2.1"
    python: ["2.7", "3.5", "3.6", "3.7"]
    cuda: "10.1"
    cudnn: "7.6"
    gcc: "7.3.1"
    bazel: "0.27.1"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "2.2"
    python: ["3.5", "3.6", "3.7", "3.8"]
    cuda: "10.1"
    cudnn: "7.6"
    gcc: "7.3.1"
    bazel: "2.0.0"
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
  - tensorflow: "2.3"
    python: ["3.5", "3.6", "3.7", "3.8"]
    cuda: "10.1"
    cudnn: "7.6"
    gcc: "7.3.1"
    bazel: "3.1.0"
    built_for: [sm_35, sm_37, sm_52, sm_60, sm_61, compute_70]
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
    note: built_for is read from build_info.py in the 2.3.0 wheel.
  - tensorflow: "2.4"
    python: ["3.6", "3.7", "3.8"]
    cuda: "11.0"
    cudnn: "8.0"
    gcc: "7.3.1"
    bazel: "3.1.0"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
    note: built_for is read from build_info.py in the 2.4.0 wheel.
  - tensorflow: "2.5"
    python: ["3.6", "3.7", "3.8", "3.9"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "7.3.1"
    bazel: "3.7.2"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/tensorflow/docs/blob/721f245170a3ed58e159e2afae8d741f7fe78d99/site/en/install/source.md
    note: built_for is read from build_info.py in the 2.5.0 wheel.
  - tensorflow: "2.6"
    python: ["3.6", "3.7", "3.8", "3.9"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "7.3.1"
    bazel: "3.7.2"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.6.0 wheel."
  - tensorflow: "2.7"
    python: ["3.7", "3.8", "3.9"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "7.3.1"
    bazel: "3.7.2"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.7.0 wheel."
  - tensorflow: "2.8"
    python: ["3.7", "3.8", "3.9", "3.10"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "7.3.1"
    bazel: "4.2.1"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.8.0 wheel."
  - tensorflow: "2.9"
    python: ["3.7", "3.8", "3.9", "3.10"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "9.3.1"
    bazel: "5.0.0"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. Spack gives Bazel 4.2.2. built_for is read from build_info.py in the 2.9.0 wheel."
  - tensorflow: "2.10"
    python: ["3.7", "3.8", "3.9", "3.10"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "9.3.1"
    bazel: "5.1.1"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.10.0 wheel."
  - tensorflow: "2.11"
    python: ["3.7", "3.8", "3.9", "3.10"]
    cuda: "11.2"
    cudnn: "8.1"
    gcc: "9.3.1"
    bazel: "5.3.0"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.11.0 wheel."
  - tensorflow: "2.12"
    python: ["3.8", "3.9", "3.10", "3.11"]
    cuda: "11.8"
    cudnn: "8.6"
    gcc: "9.3.1"
    bazel: "5.3.0"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
      - https://github.com/tensorflow/tensorflow/issues/60398
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.12.0 wheel."
  - tensorflow: "2.13"
    python: ["3.8", "3.9", "3.10", "3.11"]
    cuda: "11.8"
    cudnn: "8.6"
    clang: "16.0.0"
    bazel: "5.3.0"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.13.0 wheel."
  - tensorflow: "2.14"
    python: ["3.9", "3.10", "3.11"]
    cuda: "11.8"
    cudnn: "8.7"
    clang: "16.0.0"
    bazel: "6.1.0"
    built_for: [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.14.0 wheel."
  - tensorflow: "2.15"
    python: ["3.9", "3.10", "3.11"]
    cuda: "12.2"
    cudnn: "8.9"
    clang: "16.0.0"
    bazel: "6.1.0"
    built_for: [sm_50, sm_60, sm_70, sm_75, compute_80]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
      - https://github.com/tensorflow/tensorflow/issues/84042
      - https://github.com/tensorflow/tensorflow/issues/63002
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. The wheel records Clang 17. built_for is read from build_info.py in the 2.15.0 wheel."
  - tensorflow: "2.16"
    python: ["3.9", "3.10", "3.11", "3.12"]
    cuda: "12.3"
    cudnn: "8.9"
    clang: "17.0.6"
    bazel: "6.5.0"
    built_for: [sm_50, sm_60, sm_70, sm_80, compute_90]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.16.1 wheel."
  - tensorflow: "2.17"
    python: ["3.9", "3.10", "3.11", "3.12"]
    cuda: "12.3"
    cudnn: "8.9"
    clang: "17.0.6"
    bazel: "6.5.0"
    built_for: [sm_60, sm_70, sm_80, sm_89, compute_90]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
      - https://github.com/tensorflow/tensorflow/issues/78613
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. built_for is read from build_info.py in the 2.17.0 wheel."
  - tensorflow: "2.18"
    python: ["3.9", "3.10", "3.11", "3.12"]
    cuda: "12.5"
    cudnn: "9.3"
    clang: "17.0.6"
    bazel: "6.5.0"
    built_for: [sm_60, sm_70, sm_80, sm_89, compute_90]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Values follow third-party copies of the tested build table; Spack's recipe is the linked cross-check. The wheel records Clang 18. built_for is read from build_info.py in the 2.18.0 wheel."
  - tensorflow: "2.19"
    python: ["3.9", "3.10", "3.11", "3.12"]
    cuda: "12.5"
    cudnn: "9.3"
    clang: "18"
    bazel: "6.5.0"
    built_for: [sm_60, sm_70, sm_80, sm_89, compute_90]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: clang is the version that the wheel records. built_for is read from build_info.py in the 2.19.0 wheel.
  - tensorflow: "2.20"
    python: ["3.9", "3.10", "3.11", "3.12", "3.13"]
    cuda: "12.5"
    cudnn: "9.3"
    clang: "18"
    bazel: "7.4.1"
    built_for: [sm_60, sm_70, sm_80, sm_89, compute_90]
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: clang is the version that the wheel records. built_for is read from build_info.py in the 2.20.0 wheel.
  - tensorflow: "2.21"
    python: ["3.10", "3.11", "3.12", "3.13"]
    cuda: "12.5"
    cudnn: "9.3"
    clang: "18.1.8"
    bazel: "7.4.1"
    built_for: [sm_60, sm_70, sm_80, sm_89, compute_90]
    sources:
      - https://github.com/tensorflow/docs/blob/7c3650212740204359d4ceae481abc79345541be/site/en/install/source.md
    note: Python is read from the wheel's metadata, and built_for from build_info.py in the 2.21.0 wheel.
  - tensorflow: "2.22"
    python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    cuda: "12.5"
    cudnn: "9.10"
    sources:
      - https://github.com/spack/spack-packages/blob/06604c5e470d4f0d06bd28e540bdd772ecc688a2/repos/spack_repo/builtin/packages/py_tensorflow/package.py
    note: "Python, and CUDA and cuDNN (both lower bounds), are read from the 2.22.0 wheel's metadata; the link stops at 2.20. The wheel records no compute capabilities."
