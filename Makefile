PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

FDDB ?= $(error set FDDB to the folder that holds FDDB-folds and images)
fold = $(wildcard $(patsubst %,$(FDDB)/images/%.jpg,$(shell cat $(FDDB)/FDDB-folds/FDDB-fold-$(1).txt)))

.PHONY: demo test lint test-long bench photos route boards constraints clean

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

photos: $(READY)
	@$(BIN)/phaseface bench --only engine --photos $(call fold,09)
	@for cascade in frontalface_alt frontalface_alt2 eye; do \
		$(BIN)/phaseface bench --only engine --cascade $$cascade --lanes 21 --photos $(call fold,09) || exit; \
	done
	@$(BIN)/phaseface bench --only engine --size 640x480 --photos $(wordlist 1,30,$(call fold,09))
	@$(BIN)/phaseface bench --only agreement --photos $(call fold,09)
	@$(BIN)/phaseface bench --only accuracy --photos $(call fold,09) $(call fold,10)

BUILD := $(BIN)/phaseface build

route: $(READY)
	$(BUILD) amfm --part LFE5U-25F-8 --size 1920x1080 --clock-mhz 150 --out build/amfm-25f-8
	$(BUILD) amfm --part LFE5U-25F-6 --size 1920x1080 --out build/amfm-25f-6
	$(BUILD) cascade --part LFE5U-85F-8 --size 320x240 --out build/cascade-85f-8
	$(BUILD) cascade --part LFE5U-85F-6 --size 320x240 --out build/cascade-85f-6
	$(BUILD) cascade --part LFE5U-85F-8 --size 640x480 --out build/cascade-85f-8-vga
	$(BUILD) cascade --part LFE5U-45F-8 --size 320x240 --lanes 15 --out build/cascade-45f-8

boards: $(READY)
	$(BUILD) amfm --board ulx3s-25f --size 1920x1080 --out build/amfm-ulx3s-25f
	$(BUILD) cascade --board ulx3s-85f --size 320x240 --out build/cascade-ulx3s-85f
	$(BUILD) cascade --board ecpix5-85f --size 320x240 --out build/cascade-ecpix5-85f
	$(BUILD) hilbert --board icebreaker --size 1920x1080 --out build/hilbert-icebreaker
	$(BUILD) integral --board icebreaker --size 1920x1080 --out build/integral-icebreaker

constraints: $(READY)
	$(BIN)/python constraints/update.py

clean:
	rm -rf .venv build dist

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@
