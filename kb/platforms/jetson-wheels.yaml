# NVIDIA's TensorFlow 2 for each JetPack: the newest wheel that a source ties to it.
# `index` is how the address of NVIDIA's package index ends. `builds` are NVIDIA's monthly releases,
# the number after "+nv", that are made for the same CUDA and cuDNN. `pins` keep pip from what the
# records show to fail. `h5py` is given where it must be built on the board.
format: 1
rows:
  - jetpacks: [4.2, 4.2.1, 4.2.2, 4.2.3]
    wheel: tensorflow-gpu==2.0.0+nv19.11
    index: jp/v42
    python: 3.6
    builds: ">=19.3,<=20.3"
    pins: [numpy==1.18.5, protobuf<3.20]
    h5py: 2.10.0
    sources:
      - https://github.com/idavis/jetson-containers/blob/89000ab201ec910e29225ad14571c9343385ac9a/.vscode/tasks.json
    note: TensorFlow 1 is there too, up to 1.15.0+nv19.11.
  - jetpacks: [4.3]
    wheel: tensorflow==2.1.0+nv20.3
    index: jp/v43
    python: 3.6
    builds: ">=19.3,<=20.3"
    pins: [numpy==1.18.5, protobuf<3.20]
    h5py: 2.10.0
    sources:
      - https://github.com/idavis/jetson-containers/blob/89000ab201ec910e29225ad14571c9343385ac9a/.vscode/tasks.json
      - https://github.com/NVIDIA-AI-IOT/jetcard/pull/26
    note: TensorFlow 1 is 1.15.2+nv20.3. These wheels need CUDA 10.0, so they fail on JetPack 4.4.
  - jetpacks: [4.4, 4.4.1]
    wheel: tensorflow==2.3.0+nv20.9
    index: jp/v44
    python: 3.6
    builds: ">=20.4,<=22.1"
    pins: [numpy==1.18.5, protobuf<3.20]
    h5py: 2.10.0
    container: l4t-tensorflow:r32.4.4-tf2.3-py3
    sources:
      - https://github.com/idavis/jetson-containers/issues/49
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
    note: TensorFlow 1 is 1.15.3+nv20.9. The container that was built on 4.4 itself is r32.4.3-tf2.2-py3.
  - jetpacks: [4.5, 4.5.1]
    wheel: tensorflow==2.5.0+nv21.6
    index: jp/v45
    python: 3.6
    builds: ">=20.4,<=22.1"
    pins: [numpy==1.19.4, protobuf<3.20]
    h5py: 3.1.0
    container: l4t-tensorflow:r32.5.0-tf2.3-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/scripts/docker_build_ml.sh
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
  - jetpacks: [4.6]
    wheel: tensorflow==2.5.0+nv21.7
    index: jp/v46
    python: 3.6
    builds: ">=20.4,<=22.1"
    pins: [numpy==1.19.4, protobuf<3.20]
    h5py: 3.1.0
    container: l4t-tensorflow:r32.6.1-tf2.5-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/scripts/docker_build_ml.sh
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
      - https://github.com/GeekAlexis/FastMOT/blob/94c10a669485d138267b633e30ca1e577f2b1a21/scripts/install_jetson.sh
      - https://github.com/Qengineering/Jetson-Nano-Ubuntu-20-image/issues/17
    note: One owner reports that the wheel for 4.6.1 installs here too.
  - jetpacks: [4.6.1, 4.6.2, 4.6.3, 4.6.4, 4.6.5, 4.6.6]
    wheel: tensorflow==2.7.0+nv22.1
    index: jp/v461
    python: 3.6
    builds: ">=20.4,<=22.1"
    pins: [numpy==1.19.4, protobuf<3.20]
    h5py: 3.1.0
    container: l4t-tensorflow:r32.7.1-tf2.7-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/scripts/docker_build_ml.sh
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
      - https://github.com/Qengineering/Jetson-Nano-Ubuntu-20-image/issues/17
    note: It was built for 4.6.1, and jetson-containers uses it on all of L4T 32.7. TensorFlow 1 is 1.15.5+nv22.1.
  - jetpacks: [5.0, 5.0.1]
    wheel: tensorflow==2.8.0+nv22.4
    index: jp/v50
    python: 3.8
    builds: ">=22.3,<=23.6"
    pins: [numpy<1.24, protobuf<3.20]
    container: l4t-tensorflow:r34.1.1-tf2.8-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/scripts/docker_build_ml.sh
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
  - jetpacks: [5.0.2]
    wheel: tensorflow==2.9.1+nv22.06
    index: jp/v50
    python: 3.8
    builds: ">=22.3,<=23.6"
    pins: [numpy<1.24, protobuf<3.20]
    container: l4t-tensorflow:r35.1.0-tf2.9-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/scripts/docker_build_ml.sh
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
  - jetpacks: [5.1, 5.1.1]
    wheel: tensorflow==2.11.0+nv23.03
    index: jp/v51
    python: 3.8
    builds: ">=22.3,<=23.6"
    pins: [numpy<1.24]
    container: l4t-tensorflow:r35.2.1-tf2.11-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/scripts/docker_build_ml.sh
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
    note: TensorFlow 1 is 1.15.5+nv23.03.
  - jetpacks: [5.1.2, 5.1.3, 5.1.4, 5.1.5, 5.1.6]
    wheel: tensorflow==2.12.0+nv23.06
    index: jp/v512
    python: 3.8
    builds: ">=22.3,<=23.6"
    pins: [numpy<1.24]
    container: l4t-tensorflow:r35.2.1-tf2.11-py3
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/cf867b4d648369c544f2ddbbf030f580eba2201f/packages/tensorflow/version.py
      - https://github.com/ika-rwth-aachen/docker-ros-ml-images/blob/649a1faf189038668501d1d821d0f40367037948/Dockerfile
      - https://github.com/dusty-nv/jetson-containers/blob/413372747f67dcba487846fb357293bd9c9a747d/README.md
    note: It was built for 5.1.2. No wheel is known for the later ones, which have the same CUDA and cuDNN. The container is that of 5.1, which its source says runs on all of L4T 35.
  - jetpacks: [6.0]
    wheel: tensorflow==2.16.1+nv24.07
    index: jp/v60
    python: 3.10
    builds: ">=23.7,<=24.7"
    pins: [numpy<2]
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/af88dd45be41fe9b2ab5349ee38f33c432b103e8/packages/tensorflow/version.py
  - jetpacks: [6.1, 6.2, 6.2.1, 6.2.2, 6.2.3]
    wheel: tensorflow==2.16.1+nv24.08
    index: jp/v61
    python: 3.10
    builds: ">=24.8"
    pins: [numpy<2]
    sources:
      - https://github.com/ika-rwth-aachen/docker-ros-ml-images/blob/649a1faf189038668501d1d821d0f40367037948/Dockerfile
    note: It was built for 6.1. No wheel is known for the later ones, which have the same CUDA and cuDNN.
  - jetpacks: [7.0, 7.1, 7.2, 7.2.1, 7.2.2]
    sources:
      - https://github.com/dusty-nv/jetson-containers/blob/dd206bfe71f9ed35a02d9b9d9954bddb1b649602/packages/ml/tensorflow/config.py
    note: jetson-containers lists no wheel of NVIDIA's for these, and builds TensorFlow from source.
