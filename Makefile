# Each target sets up what it needs in $(VENV). Only Python and a C compiler are required.
PYTHON ?= python3
VENV ?= .venv
SITE := build/site
# Where the site's notebooks find their browser version. Only Debian with micromamba can build it.
export BROWSER_URL ?= $(and $(shell command -v apt-get),$(shell command -v micromamba),lite)
BIN := $(VENV)/bin
# Containers often set this, and then each of the tests' many processes compiles its imports again.
unexport PYTHONDONTWRITEBYTECODE
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
CORE_SOURCES := $(wildcard csrc/*/*.[ch])
# The templates are seen through one curve of each kind.
TIDIED := $(filter-out csrc/generated/%,$(filter %.c,$(CORE_SOURCES))) \
	$(patsubst %,csrc/generated/%.c,registry p256 ed25519 mf254m ristretto255 bls12_377 ss512) \
	$(wildcard $(patsubst %,csrc/generated/%*.c,bls12_381 alt_bn128_ bulk_6 bulk_any rsa_))
# Prints the requirements of one extra, which can then be installed without building the core again.
EXTRA = $(BIN)/python -c "import importlib.metadata as m; print(*(r.split(';')[0] for r in \
	m.requires('amcl-crypto') if r.endswith('\"$(1)\"')), sep='\n')" > $@.txt

PLATFORM_TESTS := $(addprefix test-,browser windows aarch64 free-threaded macos)

.PHONY: $(PLATFORM_TESTS) lite site
.PHONY: build demo test bench footprint notebooks notebook-outputs lint generate clean

build: $(VENV)/.core

demo: build
	$(BIN)/amcl demo

test: build $(VENV)/.test $(VENV)/.peers
	$(BIN)/python -m pytest -n auto $(PYTEST_ARGS)

# These need x86-64 Debian and micromamba, and install the rest.
$(PLATFORM_TESTS): test-%:
	.ci/platforms/$*

lite:
	.ci/platforms/lite build/lite

# MkDocs empties its folder first.
site: $(VENV)/.site
	@[ ! -e "$(SITE)" ] || [ -e "$(SITE)/site.css" ] || rmdir "$(SITE)"
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --site-dir "$(SITE)"
	$(if $(filter lite,$(BROWSER_URL)),.ci/platforms/lite "$(SITE)/lite")

bench: build $(VENV)/.test $(VENV)/.peers
	$(BIN)/python benchmarks/run.py --page docs/benchmarks.md

footprint: build $(VENV)/.firmware
	$(BIN)/python benchmarks/footprint.py

notebooks: build $(VENV)/.notebooks
	$(BIN)/jupyter lab notebooks

notebook-outputs: build $(VENV)/.notebooks
	$(BIN)/python scripts/run_notebooks.py --write notebooks/*.ipynb

lint: build $(VENV)/.test $(VENV)/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run -Werror \
		$(filter-out csrc/generated/%,$(CORE_SOURCES)) $(wildcard amcl/*.c amcl/*/*.c tests/*/*.[ch] amcl/export/files/bridge/*.h benchmarks/*/*.[ch])
	printf '%s\n' $(TIDIED) | xargs -P 2 -I {} $(BIN)/clang-tidy --quiet {} -- -std=c99 -DAMCL_PRECOMPUTE=1
	$(BIN)/clang-tidy --quiet csrc/generated/bn254n.c -- -std=c99 -DAMCL_WORD_BITS=32

# Works without the extension, which may not compile until this has run.
generate:
	PYTHONPATH=reference $(PYTHON) -m amcl.toolkit.generate

clean:
	rm -rf $(VENV) build dist amcl/*.so amcl/*/*.so *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core: pyproject.toml setup.py $(wildcard amcl/*.c amcl/*/*.c) $(CORE_SOURCES) | $(BIN)/python
	@echo "Compiling the core."
	$(PIP) install --editable .
	@touch $@

$(addprefix $(VENV)/.,test lint notebooks firmware site): $(VENV)/.%: pyproject.toml | build
	@$(call EXTRA,$*)
	$(PIP) install -r $@.txt
	@touch $@

# The tests that need a peer are skipped where it has no wheel.
$(VENV)/.peers: pyproject.toml | build
	@$(call EXTRA,peers)
	@for peer in $$(cat $@.txt); do \
		$(PIP) install --only-binary :all: $$peer || echo "Going on without $$peer."; done
	@touch $@
