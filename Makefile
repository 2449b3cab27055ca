PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# One more than the cores, since many tests wait for a browser or another process.
WORKERS = $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
apt-install = { $(SUDO) apt-get update -qq && $(SUDO) apt-get install -y -qq --no-install-recommends $(1); }

.PHONY: run demo test soak boot-test lint types programs messages

run: $(VENV)/.product
	$(BIN)/narrator run $(ARGS)

demo: $(VENV)/.product
	$(BIN)/narrator demo $(ARGS)

test: programs
	$(MAKE) -j3 lint
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

# The seeded tests, many times over.
soak: programs
	$(BIN)/pytest -n auto --long --timeout 0 $(ARGS)

# From a card that `narrator prepare-card` wrote to the end of a game, on an emulated Pi.
EMULATOR := qemu-system-arm qemu-utils device-tree-compiler mtools dosfstools e2fsprogs kmod cpio \
	fakeroot binutils xz-utils apt-utils debian-archive-keyring
EMULATOR_PROGRAMS := qemu-system-aarch64 qemu-img fdtput mcopy mkfs.vfat mke2fs depmod cpio \
	fakeroot ar xz apt-ftparchive
boot-test: $(VENV)/.tools
	@PATH=$$PATH:/usr/sbin which $(EMULATOR_PROGRAMS) >/dev/null || $(call apt-install,$(EMULATOR))
	$(BIN)/python -m tests.boot

# Brings the catalogues up to date with the source, leaving new messages to be filled in.
messages: $(VENV)/.tools
	$(BIN)/python -m tests.support.catalogues

lint: $(VENV)/.js types types-win32 types-darwin
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/python tests/scripts/check.py

types: $(VENV)/.tools
	$(BIN)/mypy

LINUX_ONLY := narrator/bench/|hardware/(watchdog|pi/steps)
types-%: $(VENV)/.tools
	$(BIN)/mypy --platform $* --cache-dir .mypy_cache/$* --exclude '$(LINUX_ONLY)' --follow-imports silent

# The system's Chromium where there is one or apt can bring it; Playwright's own elsewhere.
programs: $(VENV)/.tools
	@tests/fetch-programs.sh $(VENV)
	@command -v chromium-headless-shell >/dev/null || $(call apt-install,chromium-headless-shell) || \
		command -v chromium >/dev/null || command -v chromium-browser >/dev/null || \
		$(call apt-install,chromium) || $(BIN)/playwright install chromium

# On a Pi, lgpio and evdev come from apt, so the environment must see the system's packages.
$(BIN)/python:
	$(PYTHON) -m venv $$(grep -qs "Raspberry Pi" /proc/device-tree/model && echo --system-site-packages) $(VENV)

$(VENV)/.product: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ $(VENV)/.product

$(VENV)/.js: Makefile | $(BIN)/python
	@command -v npm >/dev/null || $(call apt-install,npm)
	npm install --silent --no-save --no-package-lock --prefix $(VENV)/js @biomejs/biome@2.6 typescript@5.9
	@touch $@
