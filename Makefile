PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run demo test soak lint programs

run: $(VENV)/.product
	$(BIN)/narrator run $(ARGS)

demo: $(VENV)/.product
	$(BIN)/narrator demo $(ARGS)

test: lint programs
	$(BIN)/pytest -n auto $(ARGS)

# The seeded tests, many times over.
soak: programs
	$(BIN)/pytest -n auto --long --timeout 0 $(ARGS)

lint: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The system's Chromium where there is one or apt can bring it; Playwright's own elsewhere.
programs: $(VENV)/.tools
	@tests/fetch-programs.sh $(VENV)
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || { \
		sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		command -v apt-get >/dev/null && $$sudo apt-get update -qq && \
		$$sudo apt-get install -y -qq chromium; \
	} || $(BIN)/playwright install chromium

# On a Pi, lgpio and evdev come from apt, so the environment must see the system's packages.
$(BIN)/python:
	$(PYTHON) -m venv $$(grep -qs "Raspberry Pi" /proc/device-tree/model && echo --system-site-packages) $(VENV)

$(VENV)/.product: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ $(VENV)/.product
