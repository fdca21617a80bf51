PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-model eval bench soak examples train pins

run: .venv/app.ready
	@$(BIN)/oracle $(ARGS)

test: .venv/dev.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest --quiet --numprocesses auto --ignore tests/model

test-model: .venv/test-model.ready
	$(BIN)/pytest --quiet -rs --numprocesses 2 tests/model

eval: .venv/app.ready
	$(BIN)/python -m evals.meeting

bench: .venv/dev.ready
	for name in startup size waiting documents; do $(BIN)/python -m benchmarks.$$name || exit; done

soak: .venv/dev.ready
	$(BIN)/pytest --quiet --numprocesses auto --soak tests/survival tests/reading/test_any_text.py tests/store/test_wrong_briefs.py

# Makes the sessions in snapshots/ again, with the playbook.
examples: .venv/app.ready
	PATH="$(CURDIR)/$(BIN):$$PATH" sh examples/record.sh

# Trains the answer reader's network again. PyTorch is large, so it gets an environment of its own.
train:
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/python -m pip install --quiet -c constraints.txt -e '.[train]'
	.venv-train/bin/python -m training

# Pins the newest versions that pyproject.toml allows.
pins:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet -e '.[dev,test-model]'
	$(BIN)/python -m pip list --format freeze --exclude-editable --exclude pip --exclude setuptools > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ORACLE needs Python 3.11 or newer. Name one with: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/app.ready: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing ORACLE into .venv; this takes a minute, once."
	@$(INSTALL) -e .
	@touch $@

.venv/dev.ready: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/app.ready

.venv/test-model.ready: .venv/dev.ready
	$(INSTALL) -e '.[test-model]'
	@touch $@
