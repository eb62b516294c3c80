name: throughline-training
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pytorch=2.14
  - numpy=2
  - safetensors
  - mypy
  - pytest
  - ruff
