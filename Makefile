PYTHON ?= python$(shell cat .python-version)
TORCH_CPU_INDEX ?= https://download.pytorch.org/whl/cpu
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --python $(BIN)/python

# What the builder of a Gradio Space adds to its `pip install -r requirements.txt`.
SDK_VERSION := $(shell sed -n 's/^sdk_version: //p' README.md)
SPACE_BUILDER_PACKAGES := 'gradio[oauth,mcp]==$(SDK_VERSION)' 'uvicorn>=0.14.0' 'websockets>=10.4' spaces

# Packages are installed uncompiled, so without a bytecode cache each process that a test starts compiles PyTorch again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint pytest check-requirements cpu-torch space

demo: .venv/app.stamp
	$(BIN)/python app.py

test: pytest lint check-requirements

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each test process has one core, so the idle threads of OpenMP and OpenBLAS would only spin on the other's.
pytest: .venv/dev.stamp
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses=2 --dist=loadfile

# Resolves the requirements as a Space does, then with every extra. Only what .venv does not satisfy is downloaded.
check-requirements: .venv/dev.stamp
	$(BIN)/pip install --dry-run --quiet -r requirements.txt $(SPACE_BUILDER_PACKAGES)
	$(INSTALL) --dry-run --quiet '.[faiss-gpu,paddleocr]'

space: .venv/app.stamp
	$(if $(SPACE),,$(error name the Space: make space SPACE=OWNER/NAME))
	$(BIN)/python -m analysis.tools.publish_space '$(SPACE)'

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

# PyPI's PyTorch for Linux comes with gigabytes of CUDA libraries, which are of no use without an NVIDIA GPU.
cpu-torch: | $(BIN)/uv
	@if [ "$$(uname)" = Linux ] && ! nvidia-smi >/dev/null 2>&1; then \
	  $(INSTALL) --default-index $(TORCH_CPU_INDEX) --no-deps torch torchvision \
	  || echo "$(TORCH_CPU_INDEX) gave no PyTorch; installing the CUDA build from PyPI"; \
	fi

.venv/app.stamp: pyproject.toml requirements.txt | $(BIN)/uv
	$(MAKE) cpu-torch
	$(INSTALL) --editable .
	touch $@

# paddleocr's OpenCV would overwrite the headless one, so it gets a directory that only its own test imports.
.venv/dev.stamp: pyproject.toml requirements.txt | $(BIN)/uv
	$(INSTALL) --editable '.[dev]'
	$(INSTALL) --target .venv/paddleocr 'paddleocr==3.8.*'
	touch .venv/app.stamp $@
