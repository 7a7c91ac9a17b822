PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock --editable

# On a busy machine, threads make the solver's small matrices many times slower.
export OPENBLAS_NUM_THREADS ?= 1

.PHONY: run solver test test-long lint bench compat openapi lock

run: .venv/.run
	$(BIN)/holdem serve $(ARGS)

# Compiled first, or each server that the tests start would set about it.
solver: .venv/.dev
	$(BIN)/python -m holdem.solver.warm_up

test: solver
	$(PYTEST) -m 'not long' $(ARGS)

test-long: solver
	$(PYTEST) -m long $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: .venv/.dev
	$(BIN)/python -m tests.contract.examples > .venv/examples.yaml
	mv .venv/examples.yaml openapi/
	$(BIN)/holdem openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi/

compat: .venv/.dev
	$(BIN)/python -m tests.contract.compat $(BASE)

bench: solver
	$(BIN)/python -m tests.bench $(ARGS)

lock: .venv/.run
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock

# By pip, since a Python without its venv package (Debian's) fails after making bin/python.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.run
