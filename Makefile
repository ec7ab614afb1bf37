PYTHON ?= python3
BIN := .venv/bin
PRODUCT := .venv/.product
READY := .venv/.ready

FDDB ?= $(error set FDDB to the folder that holds FDDB-folds and images)
fold = $(wildcard $(patsubst %,$(FDDB)/images/%.jpg,$(shell cat $(FDDB)/FDDB-folds/FDDB-fold-$(1).txt)))

.PHONY: demo test lint test-long mutants bench photos route boards models scores studies constraints clean

demo: $(PRODUCT)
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

mutants: $(READY)
	$(BIN)/pytest -m long -s tests/sim/test_mutants.py

bench: $(READY)
	$(BIN)/phaseface bench

photos: $(READY)
	@for cascade in frontalface_default phaseface; do \
		$(BIN)/phaseface bench --only engine --cascade $$cascade --photos $(call fold,09) && \
		$(BIN)/phaseface bench --only engine --cascade $$cascade --size 640x480 --photos $(wordlist 1,30,$(call fold,09)) || exit; \
	done
	@for cascade in frontalface_alt frontalface_alt2 eye; do \
		$(BIN)/phaseface bench --only engine --cascade $$cascade --lanes 21 --photos $(call fold,09) || exit; \
	done
	@$(BIN)/phaseface bench --only agreement --photos $(call fold,09)
	@$(BIN)/phaseface bench --only accuracy --photos $(call fold,09) $(call fold,10)

BUILD := $(BIN)/phaseface build

route: $(READY)
	$(BUILD) amfm --part LFE5U-25F-8 --size 1920x1080 --clock-mhz 150 --out build/amfm-25f-8
	$(BUILD) amfm --part LFE5U-25F-6 --size 1920x1080 --out build/amfm-25f-6
	$(BUILD) amfm --part LFE5U-85F-8 --size 3840x2160 --pixels-per-clock 4 --out build/amfm-4k
	$(BUILD) cascade --part LFE5U-85F-8 --size 320x240 --out build/cascade-85f-8
	$(BUILD) cascade --part LFE5U-85F-8 --size 320x240 --cascade phaseface --out build/own-85f-8
	$(BUILD) cascade --part LFE5U-85F-8 --size 640x480 --cascade phaseface --out build/own-85f-8-vga
	$(BUILD) cascade --part LFE5U-85F-6 --size 320x240 --out build/cascade-85f-6
	$(BUILD) cascade --part LFE5U-85F-8 --size 640x480 --out build/cascade-85f-8-vga
	$(BUILD) cascade --part LFE5U-45F-8 --size 320x240 --lanes 15 --out build/cascade-45f-8

boards: $(READY)
	$(BUILD) amfm --board ulx3s-25f --size 1920x1080 --out build/amfm-ulx3s-25f
	$(BUILD) cascade --board ulx3s-85f --size 320x240 --out build/cascade-ulx3s-85f
	$(BUILD) cascade --board ecpix5-85f --size 320x240 --out build/cascade-ecpix5-85f
	$(BUILD) hilbert --board icebreaker --size 1920x1080 --out build/hilbert-icebreaker
	$(BUILD) integral --board icebreaker --size 1920x1080 --out build/integral-icebreaker

DATA ?= $(error set DATA to the folder that docs/models.md describes)
MODELS := sw/phaseface/models
SCENES = $(DATA)/scenes/faces.csv
CROPS = $(DATA)/crops/crops.csv
EXCLUDE = --exclude $(DATA)/scenes/near_duplicates.csv
TRAIN := $(BIN)/phaseface train
FOLDS = $(SCENES) --split 'fold0[1-7]' $(EXCLUDE) --backgrounds $(DATA)/backgrounds --threads 1 \
	--tune-split fold08
TERMS = --terms "Research use only: trained on FDDB, and on backgrounds under research terms."
MINED = --terms "Research use only: trained on FDDB, and on backgrounds and everyday photos under research terms."
EVERYDAY = $(DATA)/everyday/faces.csv

models: $(READY)
	$(TRAIN) blocks $(FOLDS) $(TERMS) --negatives $(EVERYDAY) --design thesis --out build/blocks.npz
	cp build/blocks.npz $(MODELS)
	$(TRAIN) cascade $(FOLDS) $(TERMS) --out $(MODELS)/phaseface.xml
	$(TRAIN) svm $(FOLDS) $(MINED) --negatives $(EVERYDAY) --out $(MODELS)/svm.json
	$(TRAIN) neighbours $(FOLDS) $(MINED) --negatives $(EVERYDAY) --out $(MODELS)/neighbours.npz
	$(TRAIN) eyes $(CROPS) --split 'fold[1-4]' --out $(MODELS)/eyes.npz \
		--terms "Research use only: trained on MTFL's LFW crops."
	$(TRAIN) skin $(CROPS) --split 'fold[1-4]' train --backgrounds $(DATA)/backgrounds/hays --negatives $(EVERYDAY) \
		--terms "Research use only: trained on MTFL's LFW crops, FairFace and SUN scenes." --out $(MODELS)/skin.npz
	$(TRAIN) gender $(CROPS) --split train --classifier network --epochs 100 --threads 1 \
		--terms "Classifier: FairFace, CC BY 4.0. Eye finder: research use only." --out $(MODELS)/gender.npz

EVALUATE := $(BIN)/phaseface evaluate
GROUPS := 20--Family_Group 19--Couple

scores: $(READY)
	for method in blocks cascade "cascade --cascade phaseface" svm neighbours skin; do \
		$(EVALUATE) $$method $(SCENES) --split fold09 fold10 --out "build/scores/$${method##* }" && \
		$(EVALUATE) $$method $(EVERYDAY) --split test || exit; \
	done
	$(EVALUATE) blocks $(SCENES) --split $(GROUPS) --out build/scores/groups
	$(EVALUATE) blocks $(SCENES) --split $(GROUPS) --size 429x240
	$(EVALUATE) skin $(CROPS) --split fold5 --where pose=3 --backgrounds $(DATA)/backgrounds/bsds
	$(EVALUATE) skin $(CROPS) --split val --backgrounds $(DATA)/backgrounds/bsds
	$(EVALUATE) gender $(CROPS) --split val
	$(EVALUATE) gender $(CROPS) --split fold5 --detect

studies: $(READY)
	$(BIN)/phaseface study phase $(SCENES) $(EXCLUDE) --threads 1 --out build/phase-fddb
	$(BIN)/phaseface study phase $(SCENES) --split 1--Handshaking 13--Interview 4--Dancing \
		--test-split $(GROUPS) --size 429x240 --pools 5 --mobilenet-epochs 0 --threads 1 --out build/phase-groups
	$(BIN)/phaseface study gender $(CROPS) --threads 1 --out build/gender

constraints: $(READY)
	$(BIN)/python constraints/update.py

clean:
	rm -rf .venv build dist

$(PRODUCT): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test]'
	touch $@ $(PRODUCT)
