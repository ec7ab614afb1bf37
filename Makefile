PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint test-long bench route constraints clean

demo: $(READY)
	$(BIN)/phaseface demo --out build/demo

test: lint
	$(BIN)/pytest -n auto --dist worksteal

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-long: $(READY)
	$(BIN)/pytest -m long

bench: $(READY)
	$(BIN)/phaseface bench

route: $(READY)
	$(BIN)/phaseface build amfm --part LFE5U-25F-8 --size 1920x1080 --clock-mhz 150 --out build/amfm-8
	$(BIN)/phaseface build amfm --part LFE5U-25F-6 --size 1920x1080 --out build/amfm-6

constraints: $(READY)
	$(BIN)/python constraints/update.py

clean:
	rm -rf .venv build dist

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
