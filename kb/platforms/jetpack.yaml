# What each JetPack release installs, one row for each set of boards that differs.
# A field that no source shows is left out; a value carried from another release is named in the note.
# `other_l4t` are those of its preview or its updates. `python` is the python3 of that Ubuntu release.
format: 1
rows:
  - jetpack: "2.3"
    boards: [tk1]
    l4t: "21.5"
    cuda: "6.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/pytorch/pytorch/pull/3530
    note: "The source for CUDA 6.5 speaks of the TK1 in general, not of this JetPack."
  - jetpack: "2.3"
    boards: [tx1]
    l4t: "24.2"
    os: Ubuntu 16.04
    python: "3.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/dusty-nv/jetson-inference/issues/3
  - jetpack: "2.3.1"
    boards: [tk1]
    l4t: "21.5"
    cuda: "6.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/pytorch/pytorch/pull/3530
    note: "The source for CUDA 6.5 speaks of the TK1 in general, not of this JetPack."
  - jetpack: "2.3.1"
    boards: [tx1]
    l4t: "24.2.1"
    cuda: "8.0.34"
    cudnn: "5.1.5"
    os: Ubuntu 16.04
    python: "3.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/jetsonhacks/installTensorFlowTX1/blob/017cc8dec4fca86ba3bf471436b5d89ae6db69bd/README.md
      - https://github.com/jetsonhacks/installTensorFlowTX1/issues/25
    note: "The links show CUDA 8.0; 8.0.34 is the toolkit for L4T 24.2.1 in the JetPack 3.0 release notes as quoted on NVIDIA's developer forum. Its nvcc calls itself 8.0.33."
  - jetpack: "3.0"
    boards: [tk1]
    l4t: "21.5"
    cuda: "6.5.53"
    sources:
      - https://github.com/pytorch/pytorch/pull/3530
    note: "The link shows CUDA 6.5; L4T 21.5 and 6.5.53 are from the JetPack 3.0 release notes as quoted on NVIDIA's developer forum."
  - jetpack: "3.0"
    boards: [tx1]
    l4t: "24.2.1"
    cuda: "8.0.34"
    cudnn: "5.1.5"
    os: Ubuntu 16.04
    python: "3.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/jetsonhacks/installTensorFlowTX1/blob/017cc8dec4fca86ba3bf471436b5d89ae6db69bd/README.md
      - https://github.com/jetsonhacks/installTensorFlowTX1/issues/25
    note: "The links show CUDA 8.0, and cuDNN and Ubuntu for L4T 24.2.1; 8.0.34 is from the JetPack 3.0 release notes as quoted on NVIDIA's developer forum."
  - jetpack: "3.0"
    boards: [tx2]
    l4t: "27.1"
    cuda: "8.0.64"
    cudnn: "5.1.10"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/jetsonhacks/buildJetsonTX2Kernel/releases/tag/vL4T27.1
      - https://github.com/andrewadare/jetson-tx2-pytorch/blob/015ca3af1da60c1f203d06b55dd8faee336b74b4/README.md
      - https://github.com/jetsonhacks/installTensorFlowJetsonTX/issues/7
  - jetpack: "3.1"
    boards: [tk1]
    l4t: "21.5"
    cuda: "6.5.53"
    sources:
      - https://developer.nvidia.com/embedded/jetpack-3_1
      - https://github.com/pytorch/pytorch/pull/3530
    note: "NVIDIA says that the TK1 components are unchanged; the values are those of 3.0."
  - jetpack: "3.1"
    boards: [tx1, tx2]
    l4t: "28.1"
    cuda: "8.0"
    cudnn: "6.0"
    tensorrt: "2.1"
    os: Ubuntu 16.04
    python: "3.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-3_1
      - https://github.com/jetsonhacks/installTensorFlowTX2/blob/2043bf8600dbcbb81bf5f585f9fa5d79a053315b/README.md
  - jetpack: "3.2"
    boards: [tx1, tx2]
    l4t: "28.2"
    cuda: "9.0"
    cudnn: "7.0.5"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/JasonAtNvidia/JetsonTFBuild/issues/1
      - https://github.com/madisongh/meta-tegra/wiki/L4T-R28.2-Notes
    note: CUDA and cuDNN are as reported on a TX2.
  - jetpack: "3.2.1"
    boards: [tx1]
    l4t: "28.2"
    cuda: "9.0"
    cudnn: "7.0.5.15"
    sources:
      - https://github.com/madisongh/meta-tegra/wiki/L4T-R28.2-Notes
      - https://github.com/OE4T/meta-tegra/blob/b477025ded1209216076b7cdc9a43df97e26753f/recipes-devtools/cudnn/cudnn_7.0.5.15-1.bb
  - jetpack: "3.2.1"
    boards: [tx2]
    l4t: "28.2.1"
    cuda: "9.0"
    cudnn: "7.0.5.15"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/jetsonhacks/buildJetsonTX2Kernel/releases/tag/vL4T28.2.1
      - https://github.com/OE4T/meta-tegra/blob/b477025ded1209216076b7cdc9a43df97e26753f/recipes-devtools/cudnn/cudnn_7.0.5.15-1.bb
  - jetpack: "3.3"
    boards: [tx1]
    l4t: "28.2"
    cuda: "9.0"
    cudnn: "7.1.5"
    tensorrt: "4.0"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-4-1-1
      - https://developer.nvidia.com/embedded/jetpack-3_3_1
      - https://developer.nvidia.com/embedded/linux-tegra-r2832
    note: "CUDA, cuDNN and TensorRT are those listed for 3.3.2; NVIDIA describes the 3.3 releases as having the same components. The 3.3.1 page gives L4T 28.3 for 3.3."
  - jetpack: "3.3"
    boards: [tx2]
    l4t: "28.2.1"
    cuda: "9.0"
    cudnn: "7.1.5"
    tensorrt: "4.0"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-4-1-1
      - https://developer.nvidia.com/embedded/jetpack-3_3_1
      - https://developer.nvidia.com/embedded/linux-tegra-r2832
    note: "CUDA, cuDNN and TensorRT are those listed for 3.3.2; NVIDIA describes the 3.3 releases as having the same components. The 3.3.1 page gives L4T 28.3 for 3.3."
  - jetpack: "3.3.1"
    boards: [tx1, tx2]
    l4t: "28.3.1"
    cuda: "9.0"
    cudnn: "7.1.5"
    tensorrt: "4.0"
    sources:
      - https://developer.nvidia.com/embedded/jetpack-3_3_1
      - https://developer.nvidia.com/embedded/linux-tegra-r2832
    note: "CUDA, cuDNN and TensorRT are those listed for 3.3.2; NVIDIA describes the 3.3 releases as having the same components."
  - jetpack: "3.3.2"
    boards: [tx1, tx2]
    l4t: "28.3.2"
    cuda: "9.0"
    cudnn: "7.1.5"
    tensorrt: "4.0"
    sources:
      - https://developer.nvidia.com/embedded/jetpack-3_3_2
      - https://developer.nvidia.com/embedded/linux-tegra-r2832
  - jetpack: "3.3.3"
    boards: [tx1, tx2]
    l4t: "28.4"
    cuda: "9.0"
    cudnn: "7.1.5"
    tensorrt: "4.0"
    sources:
      - https://developer.nvidia.com/embedded/jetpack-3_3_3
      - https://developer.nvidia.com/embedded/linux-tegra-r2832
    note: "CUDA, cuDNN and TensorRT are those listed for 3.3.2; NVIDIA describes the 3.3 releases as having the same components."
  - jetpack: "3.3.4"
    boards: [tx1, tx2]
    l4t: "28.5"
    cuda: "9.0"
    cudnn: "7.1.5"
    tensorrt: "4.0"
    sources:
      - https://developer.nvidia.com/embedded/jetpack-3_3_4
      - https://developer.nvidia.com/embedded/linux-tegra-r2832
    note: "CUDA, cuDNN and TensorRT are those listed for 3.3.2; NVIDIA describes the 3.3 releases as having the same components."
  - jetpack: "4.0"
    boards: [agx-xavier]
    l4t: "31.0.1"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-4-1-1
    note: "Developer preview. The board is inferred from 4.1 and 4.1.1, the other L4T 31 releases."
  - jetpack: "4.1"
    boards: [agx-xavier]
    l4t: "31.0.2"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/ShreyasSkandanS/nvidia_xavier_utils
    note: Developer preview.
  - jetpack: "4.1.1"
    boards: [agx-xavier]
    l4t: "31.1"
    cuda: "10.0"
    cudnn: "7.3.1.20"
    tensorrt: "5.0"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-4-1-1
      - https://github.com/OE4T/meta-tegra/blob/b9a3efd8ef8aca41e5de40205e88dccb00c6b182/recipes-devtools/cudnn/cudnn_7.3.1.20-1.bb
    note: Developer preview.
  - jetpack: "4.2"
    boards: [tx2, nano, agx-xavier]
    l4t: "32.1"
    cuda: "10.0"
    cudnn: "7.3.1.28"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-4_2
      - https://github.com/OE4T/meta-tegra/blob/f2d80e1f765d8f09ddb93527658e324d44be8d6d/recipes-devtools/cudnn/cudnn_7.3.1.28-1.bb
    note: CUDA and cuDNN are from a meta-tegra recipe that does not name the JetPack release.
  - jetpack: "4.2.1"
    boards: [tx1, tx2, nano, agx-xavier]
    l4t: "32.2"
    cuda: "10.0.326"
    cudnn: "7.5.0.56"
    tensorrt: "5.1.6.1"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-423-archive
      - https://developer.nvidia.com/jetpack-4_3_dp
    note: "CUDA, cuDNN and TensorRT are those listed for 4.2.2; NVIDIA describes 4.2.1 to 4.2.3 as having the same features."
  - jetpack: "4.2.2"
    boards: [tx1, tx2, nano, agx-xavier]
    l4t: "32.2.1"
    cuda: "10.0.326"
    cudnn: "7.5.0.56"
    tensorrt: "5.1.6.1"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-423-archive
      - https://developer.nvidia.com/jetpack-4_3_dp
  - jetpack: "4.2.3"
    boards: [tx1, tx2, nano, agx-xavier]
    l4t: "32.2.3"
    cuda: "10.0.326"
    cudnn: "7.5.0.56"
    tensorrt: "5.1.6.1"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-423-archive
      - https://developer.nvidia.com/jetpack-4_3_dp
    note: "CUDA, cuDNN and TensorRT are those listed for 4.2.2; NVIDIA describes 4.2.1 to 4.2.3 as having the same features."
  - jetpack: "4.3"
    boards: [tx1, tx2, nano, agx-xavier]
    l4t: "32.3.1"
    cuda: "10.0.326"
    cudnn: "7.6.3"
    tensorrt: "6.0.1"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-4_3_dp
      - https://github.com/OE4T/meta-tegra/blob/f7c69455945da6824f9282fe1f094da5ed1e5330/docs/release-notes/L4T-R32.3.1-Notes.md
    note: "CUDA and cuDNN are those listed for the 4.3 developer preview, which had L4T 32.2.2 and was for AGX Xavier only."
  - jetpack: "4.4"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.4.3"
    other_l4t: ["32.4.2"]
    cuda: "10.2.89"
    cudnn: "8.0.0.180"
    tensorrt: "7.1.3.0"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/f41d5cadfeafc3516ff8cb7ddd5712cfa9a78611/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-sdk-44-archive
      - https://github.com/jetsonhacksnano/buildopencv/issues/9
    note: The 4.4 developer preview had L4T 32.4.2.
  - jetpack: "4.4.1"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.4.4"
    cuda: "10.2"
    cudnn: "8.0"
    tensorrt: "7.1.3"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-sdk-441-archive
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "Ubuntu is that of 4.4, which this release updates."
  - jetpack: "4.5"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.5"
    cuda: "10.2"
    cudnn: "8.0"
    tensorrt: "7.1.3"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-sdk-451-archive
      - https://developer.nvidia.com/embedded/linux-tegra-r3251
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "Boards and Ubuntu are those of 4.5.1, which NVIDIA describes as having the same features."
  - jetpack: "4.5.1"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.5.1"
    other_l4t: ["32.5.2"]
    cuda: "10.2"
    cudnn: "8.0"
    tensorrt: "7.1.3"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/f41d5cadfeafc3516ff8cb7ddd5712cfa9a78611/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-sdk-451-archive
      - https://developer.nvidia.com/embedded/linux-tegra-r3251
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
  - jetpack: "4.6"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.6.1"
    cuda: "10.2.300"
    cudnn: "8.2.1.32"
    tensorrt: "8.0.1.6"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
      - https://github.com/ykawa2/jetson-setup
      - https://developer.nvidia.com/embedded/linux-tegra-r3271
    note: Boards are those listed for 4.6.1.
  - jetpack: "4.6.1"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.7.1"
    cuda: "10.2"
    cudnn: "8.2.1"
    tensorrt: "8.2.1"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/linux-tegra-r3271
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
  - jetpack: "4.6.2"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.7.2"
    cuda: "10.2"
    cudnn: "8.2.1"
    tensorrt: "8.2.1"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/linux-tegra-r3272
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "The gist gives L4T 32.7.1; NVIDIA and jetson_stats give 32.7.2."
  - jetpack: "4.6.3"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.7.3"
    cuda: "10.2"
    cudnn: "8.2.1"
    tensorrt: "8.2.1"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/8a94d59e01112c746438fa5fb6cf869692b736a5/docs/L4T-R32.7.3-Notes.md
      - https://developer.nvidia.com/embedded/linux-tegra-r3272
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "meta-tegra's notes report unchanged JetPack content; apart from L4T, the values are those of 4.6.2."
  - jetpack: "4.6.4"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.7.4"
    cuda: "10.2"
    cudnn: "8.2.1"
    tensorrt: "8.2.1"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/L4T-R32.7.4-Notes.md
      - https://developer.nvidia.com/embedded/linux-tegra-r3272
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "meta-tegra's notes report unchanged JetPack content; apart from L4T, the values are those of 4.6.2."
  - jetpack: "4.6.5"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.7.5"
    cuda: "10.2"
    cudnn: "8.2.1"
    tensorrt: "8.2.1"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/f4f55da8a1c23ac70e7d8cf97ef1838e6ccc01af/docs/release-notes/L4T-R32.7.5-Notes.md
      - https://developer.nvidia.com/embedded/linux-tegra-r3272
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "meta-tegra's notes report unchanged JetPack content; apart from L4T, the values are those of 4.6.2."
  - jetpack: "4.6.6"
    boards: [tx1, tx2, nano, agx-xavier, xavier-nx]
    l4t: "32.7.6"
    cuda: "10.2"
    cudnn: "8.2.1"
    tensorrt: "8.2.1"
    os: Ubuntu 18.04
    python: "3.6"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/L4T-R32.7.6-Notes.md
      - https://developer.nvidia.com/embedded/linux-tegra-r3272
      - https://gist.github.com/Tiryoh/2b5dc1f86ab6bc3e6922e97a4c1ac2f2
    note: "meta-tegra's notes report unchanged JetPack content; apart from L4T, the values are those of 4.6.2."
  - jetpack: "5.0"
    boards: [agx-xavier, xavier-nx, agx-orin]
    l4t: "34.1"
    cuda: "11.4"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-sdk-50dp
      - https://github.com/dusty-nv/jetson-containers/blob/00573bf434c28e9c85a5e36262c7ff16f3854bc9/jetson_containers/l4t_version.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-502
    note: "Developer preview. Boards are those of 5.0.2; jetson-containers targets Xavier and Orin from L4T 34 on."
  - jetpack: "5.0.1"
    boards: [agx-xavier, xavier-nx, agx-orin]
    l4t: "34.1.1"
    cuda: "11.4"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/jetpack-sdk-50dp
      - https://github.com/dusty-nv/jetson-containers/blob/00573bf434c28e9c85a5e36262c7ff16f3854bc9/jetson_containers/l4t_version.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-502
    note: "Developer preview. Boards are those of 5.0.2; jetson-containers targets Xavier and Orin from L4T 34 on."
  - jetpack: "5.0.2"
    boards: [agx-xavier, xavier-nx, agx-orin]
    l4t: "35.1"
    cuda: "11.4"
    cudnn: "8.4.1"
    tensorrt: "8.4.1"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-502
  - jetpack: "5.1"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx]
    l4t: "35.2.1"
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-51
  - jetpack: "5.1.1"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx, orin-nano]
    l4t: "35.3.1"
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-511
  - jetpack: "5.1.2"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx, orin-nano]
    l4t: "35.4.1"
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-512
  - jetpack: "5.1.3"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx, orin-nano]
    l4t: "35.5.0"
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/7b5541a156976395c2341230ca6750e058337b4f/docs/JetPack-5.1.3-L4T-R35.5.0-Notes.md
      - https://developer.nvidia.com/embedded/jetpack-sdk-512
    note: "meta-tegra's notes list no change to CUDA, cuDNN or TensorRT; apart from L4T, the values are those of 5.1.2."
  - jetpack: "5.1.4"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx, orin-nano]
    l4t: "35.6.0"
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.com/embedded/jetpack-sdk-514
  - jetpack: "5.1.5"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx, orin-nano]
    l4t: "35.6.1"
    other_l4t: ["35.6.2", "35.6.3"]
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/f41d5cadfeafc3516ff8cb7ddd5712cfa9a78611/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/7b5541a156976395c2341230ca6750e058337b4f/docs/JetPack-5.1.5-L4T-R35.6.1-Notes.md
      - https://developer.nvidia.com/embedded/jetpack-sdk-514
    note: "meta-tegra's notes list no change to CUDA, cuDNN or TensorRT; apart from L4T, the values are those of 5.1.4."
  - jetpack: "5.1.6"
    boards: [agx-xavier, xavier-nx, agx-orin, orin-nx, orin-nano]
    l4t: "35.6.4"
    cuda: "11.4"
    cudnn: "8.6.0"
    tensorrt: "8.5.2"
    os: Ubuntu 20.04
    python: "3.8"
    sources:
      - https://github.com/OE4T/meta-tegra/blob/7b5541a156976395c2341230ca6750e058337b4f/docs/JetPack-5.1.6-L4T-R35.6.4-Notes.md
      - https://developer.nvidia.com/embedded/jetpack-sdk-514
    note: "meta-tegra's notes list no change to CUDA, cuDNN or TensorRT; apart from L4T, the values are those of 5.1.4."
  - jetpack: "6.0"
    boards: [agx-orin, orin-nx, orin-nano]
    l4t: "36.3"
    other_l4t: ["36.2.0"]
    cuda: "12.2"
    os: Ubuntu 22.04
    python: "3.10"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/f41d5cadfeafc3516ff8cb7ddd5712cfa9a78611/jtop/core/jetson_variables.py
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/JetPack-6.0-L4T-R36.3.0-Notes.md
      - https://github.com/dusty-nv/jetson-containers/blob/00573bf434c28e9c85a5e36262c7ff16f3854bc9/jetson_containers/l4t_version.py
    note: "The 6.0 developer preview had L4T 36.2. jetson-containers gives CUDA 12.4 for L4T 36.3; meta-tegra gives 12.2."
  - jetpack: "6.1"
    boards: [agx-orin, orin-nx, orin-nano]
    l4t: "36.4"
    other_l4t: ["36.4.2"]
    cuda: "12.6"
    cudnn: "9.3"
    tensorrt: "10.3"
    os: Ubuntu 22.04
    python: "3.10"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/f41d5cadfeafc3516ff8cb7ddd5712cfa9a78611/jtop/core/jetson_variables.py
      - https://pytorch.org/TensorRT/getting_started/jetpack.html
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/JetPack-6.0-L4T-R36.3.0-Notes.md
    note: Boards and Ubuntu are those of 6.0. Revision 1 has L4T 36.4.2.
  - jetpack: "6.2"
    boards: [agx-orin, orin-nx, orin-nano]
    l4t: "36.4.3"
    cuda: "12.6.68"
    cudnn: "9.3.0.75"
    tensorrt: "10.3.0.30"
    os: Ubuntu 22.04
    python: "3.10"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://github.com/rbonghi/jetson_stats/issues/603
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/JetPack-6.0-L4T-R36.3.0-Notes.md
    note: Boards are those of 6.0.
  - jetpack: "6.2.1"
    boards: [agx-orin, orin-nx, orin-nano]
    l4t: "36.4.4"
    other_l4t: ["36.4.7"]
    cuda: "12.6"
    cudnn: "9.3"
    os: Ubuntu 22.04
    python: "3.10"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/f41d5cadfeafc3516ff8cb7ddd5712cfa9a78611/jtop/core/jetson_variables.py
      - https://github.com/SEU-PAISys/Embodied.cpp/issues/10
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/JetPack-6.0-L4T-R36.3.0-Notes.md
    note: Boards are those of 6.0.
  - jetpack: "6.2.2"
    boards: [agx-orin, orin-nx, orin-nano]
    l4t: "36.5.0"
    cuda: "12.6"
    cudnn: "9.3"
    os: Ubuntu 22.04
    python: "3.10"
    sources:
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/JetPack-6.2.2-L4T-R36.5.0-Notes.md
      - https://github.com/SEU-PAISys/Embodied.cpp/issues/10
    note: "meta-tegra's notes report no major SDK update; apart from L4T, the values are those of 6.2.1."
  - jetpack: "6.2.3"
    boards: [agx-orin, orin-nx, orin-nano]
    l4t: "36.5.2"
    cuda: "12.6"
    cudnn: "9.3"
    os: Ubuntu 22.04
    python: "3.10"
    sources:
      - https://github.com/OE4T/meta-tegra/blob/254cdeed75a910f5b0d924145735003739b164ff/docs/release-notes/JetPack-6.2.3-L4T-R36.5.2-Notes.md
      - https://github.com/SEU-PAISys/Embodied.cpp/issues/10
    note: "meta-tegra's notes list no change to CUDA, cuDNN or TensorRT; apart from L4T, the values are those of 6.2.1."
  - jetpack: "7.0"
    boards: [agx-thor]
    l4t: "38.2"
    cuda: "13.0"
    cudnn: "9.12"
    tensorrt: "10.13"
    os: Ubuntu 24.04
    python: "3.12"
    sources:
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
      - https://developer.nvidia.cn/embedded/jetpack/downloads/archive-7.0.md
  - jetpack: "7.1"
    boards: [agx-thor]
    l4t: "38.4"
    cuda: "13.0"
    cudnn: "9.12"
    tensorrt: "10.13"
    os: Ubuntu 24.04
    python: "3.12"
    sources:
      - https://developer.nvidia.cn/embedded/jetpack/downloads/archive-7.1.md
      - https://github.com/OE4T/meta-tegra/blob/8df15e62342048b48f27fb67d7df937f913c1175/docs/release-notes/JetPack-7.1-L4T-R38.4.x-Notes.md
      - https://developer.nvidia.cn/embedded/jetpack/downloads/archive-7.0.md
      - https://github.com/rbonghi/jetson_stats/blob/02279b39d1deb905f926cb0c02d4f0c09d13802c/jtop/core/jetson_variables.py
    note: "cuDNN, TensorRT and Ubuntu are those of 7.0; meta-tegra's notes list no change to them. jetson_stats gives L4T 38.3.0; NVIDIA gives 38.4."
  - jetpack: "7.2"
    boards: [agx-orin, orin-nx, orin-nano, agx-thor]
    l4t: "39.2.0"
    cuda: "13.2"
    cudnn: "9.20"
    tensorrt: "10.16"
    sources:
      - https://github.com/OE4T/meta-tegra/pull/2224
  - jetpack: "7.2.1"
    boards: [agx-orin, orin-nx, orin-nano, agx-thor]
    l4t: "39.2.1"
    cuda: "13.2.2"
    cudnn: "9.20.0.46"
    tensorrt: "10.16.2.10"
    sources:
      - https://github.com/OE4T/meta-tegra/blob/d3b67e4ebbf587979dab4ed53134f84a37a4849e/docs/release-notes/JetPack-7.2.1-L4T-R39.2.1-Notes.md
      - https://github.com/OE4T/meta-tegra/blob/5b3dbc92290727d337e1f686770154dabdfb8291/docs/release-notes/JetPack-7.2.2-L4T-R39.2.2-Notes.md
      - https://github.com/OE4T/meta-tegra/pull/2224
  - jetpack: "7.2.2"
    boards: [agx-orin, orin-nx, orin-nano, agx-thor]
    l4t: "39.2.2"
    cuda: "13.2.2"
    cudnn: "9.20.0.46"
    tensorrt: "11.4.1.31"
    sources:
      - https://github.com/OE4T/meta-tegra/blob/5b3dbc92290727d337e1f686770154dabdfb8291/docs/release-notes/JetPack-7.2.2-L4T-R39.2.2-Notes.md
      - https://github.com/OE4T/meta-tegra/pull/2224
