# Compute capabilities of common GPUs, Kepler to Blackwell, grouped by source.
format: 1
rows:
  - gpus: [K10, Quadro K4200, Quadro K4000]
    compute_capability: "3.0"
    sources:
      - https://www.cnblogs.com/nightnine/p/16591404.html
    note: "The source is a copy of NVIDIA's table."
  - gpus: [GTX 770, GTX 760, GTX 690, GTX 680, GTX 670, GTX 660, GTX 650]
    compute_capability: "3.0"
    sources:
      - https://github.com/HeKun-NVIDIA/AI-Blog/blob/fe9213bf731655de3caf911746f9804274085141/89.GPU%E7%AE%97%E5%8A%9B%E4%B8%80%E8%A7%88/NVIDIA%E8%8B%B1%E4%BC%9F%E8%BE%BEGPU%E6%98%BE%E5%8D%A1%E7%AE%97%E5%8A%9B%E8%A1%A8.md
    note: "The source is a copy of NVIDIA's table."
  - gpus: [K40, K40c, K40m, K20, K20c, K20m, Quadro K6000]
    compute_capability: "3.5"
    sources:
      - https://www.cnblogs.com/nightnine/p/16591404.html
    note: "The source is a copy of NVIDIA's table. It lists the K40 and K20; the driver adds a letter for the way that a card is cooled."
  - gpus: [GTX TITAN, GTX TITAN Black, GTX TITAN Z, GTX 780 Ti, GTX 780]
    compute_capability: "3.5"
    sources:
      - https://github.com/HeKun-NVIDIA/AI-Blog/blob/fe9213bf731655de3caf911746f9804274085141/89.GPU%E7%AE%97%E5%8A%9B%E4%B8%80%E8%A7%88/NVIDIA%E8%8B%B1%E4%BC%9F%E8%BE%BEGPU%E6%98%BE%E5%8D%A1%E7%AE%97%E5%8A%9B%E8%A1%A8.md
    note: "The source is a copy of NVIDIA's table."
  - gpus: [K80]
    compute_capability: "3.7"
    sources:
      - https://www.cnblogs.com/nightnine/p/16591404.html
    note: "The source is a copy of NVIDIA's table."
  - gpus: [GTX 750 Ti, GTX 750, GTX 960M, GTX 950M, 940M, Quadro K2200, Quadro K1200, Quadro K620]
    compute_capability: "5.0"
    sources:
      - https://developer.nvidia.com/cuda-legacy-gpus
  - gpus: [940MX]
    compute_capability: "5.0"
    sources:
      - https://github.com/tensorflow/tensorflow/issues/42052
  - gpus: [MX130]
    compute_capability: "5.0"
    sources:
      - https://github.com/tensorflow/tensorflow/issues/47441
  - gpus: [M60, M40, GTX TITAN X, GTX 980 Ti, GTX 980, GTX 970, GTX 960, GTX 950, GTX 980M, GTX 970M]
    compute_capability: "5.2"
    sources:
      - https://developer.nvidia.com/cuda-legacy-gpus
  - gpus: [P100, Quadro GP100]
    compute_capability: "6.0"
    sources:
      - https://developer.nvidia.com/cuda-legacy-gpus
  - gpus: [P40, P4, TITAN Xp, TITAN X, GTX 1080 Ti, GTX 1080, GTX 1070 Ti, GTX 1070, GTX 1060, GTX 1050, Quadro P6000, Quadro P5000, Quadro P4000, Quadro P2000]
    compute_capability: "6.1"
    sources:
      - https://developer.nvidia.com/cuda-legacy-gpus
    note: "TITAN X is not the GTX TITAN X, which has 5.2."
  - gpus: [GTX 1050 Ti]
    compute_capability: "6.1"
    sources:
      - https://github.com/ollama/ollama/blob/06da019990aaae266f93faa57d9c13ff4a9b7f32/docs/gpu.mdx
  - gpus: [MX150, MX250, MX350, GT 1030]
    compute_capability: "6.1"
    sources:
      - https://github.com/BBC-Esq/VectorDB-Plugin/blob/ad242453a08beca5438861207d8c0fbaaa1959ab/misc.md
    note: The source also puts the MX130 here, against TensorFlow's own log of one.
  - gpus: [V100, Quadro GV100, TITAN V]
    compute_capability: "7.0"
    sources:
      - https://developer.nvidia.com/cuda-legacy-gpus
  - gpus: [T4, GTX 1650 Ti, TITAN RTX, T1000, RTX 2080 Ti, RTX 2080, RTX 2070, RTX 2060, Quadro RTX 8000, Quadro RTX 6000, Quadro RTX 5000, Quadro RTX 4000]
    compute_capability: "7.5"
    sources:
      - https://github.com/ollama/ollama/blob/06da019990aaae266f93faa57d9c13ff4a9b7f32/docs/gpu.mdx
  - gpus: [GTX 1650, GTX 1660]
    compute_capability: "7.5"
    sources:
      - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - gpus: [A800]
    compute_capability: "8.0"
    sources:
      - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - gpus: [A100, A30]
    compute_capability: "8.0"
    sources:
      - https://github.com/ollama/ollama/blob/06da019990aaae266f93faa57d9c13ff4a9b7f32/docs/gpu.mdx
  - gpus: [A40, A10, A16, A2, RTX A6000, RTX A5000, RTX A4000, RTX A2000]
    compute_capability: "8.6"
    sources:
      - https://developer.nvidia.com/cuda-gpus
  - gpus: [RTX 3090 Ti, RTX 3090, RTX 3080 Ti, RTX 3080, RTX 3070 Ti, RTX 3070, RTX 3060 Ti, RTX 3060, RTX 3050 Ti, RTX 3050]
    compute_capability: "8.6"
    sources:
      - https://github.com/ollama/ollama/blob/06da019990aaae266f93faa57d9c13ff4a9b7f32/docs/gpu.mdx
  - gpus: [RTX 2050]
    compute_capability: "8.6"
    sources:
      - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - gpus: [A10G]
    compute_capability: "8.6"
    sources:
      - https://github.com/pytorch/test-infra/pull/769
  - gpus: [L20, RTX 4090D, RTX 5880 Ada, RTX 3500 Ada]
    compute_capability: "8.9"
    sources:
      - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - gpus: [L4, L40, L40S, RTX 6000 Ada, RTX 5000 Ada, RTX 4500 Ada, RTX 4000 Ada, RTX 2000 Ada, RTX 4090, RTX 4080, RTX 4070 Ti, RTX 4070, RTX 4060 Ti, RTX 4060, RTX 4050]
    compute_capability: "8.9"
    sources:
      - https://developer.nvidia.com/cuda-gpus
  - gpus: [RTX 4080 SUPER, RTX 4070 Ti SUPER, RTX 4070 SUPER]
    compute_capability: "8.9"
    sources:
      - https://github.com/ollama/ollama/blob/06da019990aaae266f93faa57d9c13ff4a9b7f32/docs/gpu.mdx
  - gpus: [GH200, H200, H100]
    compute_capability: "9.0"
    sources:
      - https://developer.nvidia.com/cuda-gpus
  - gpus: [H20, H800]
    compute_capability: "9.0"
    sources:
      - https://github.com/huggingface/huggingface.js/blob/fe42e68017ffc76d09922ea8f9b38a6964345710/packages/tasks/src/hardware-nvidia.ts
  - gpus: [GB200, B200]
    compute_capability: "10.0"
    sources:
      - https://developer.nvidia.com/cuda-gpus
  - gpus: [GB300, B300]
    compute_capability: "10.3"
    sources:
      - https://developer.nvidia.com/cuda-gpus
  - gpus: [RTX 5090, RTX 5080, RTX 5070 Ti, RTX 5070, RTX 5060 Ti, RTX 5060, RTX 5050, RTX PRO 6000 Blackwell, RTX PRO 5000 Blackwell, RTX PRO 4500 Blackwell, RTX PRO 4000 Blackwell, RTX PRO 2000 Blackwell]
    compute_capability: "12.0"
    sources:
      - https://developer.nvidia.com/cuda-gpus
  - gpus: [GB10]
    compute_capability: "12.1"
    sources:
      - https://developer.nvidia.com/cuda-gpus
