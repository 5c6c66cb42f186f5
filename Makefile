# Every target does its own set-up, given Python 3.11 or newer.
WINDOWS := $(filter Windows_NT,$(OS))
PYTHON ?= $(if $(WINDOWS),python,python3)
BIN := .venv/$(if $(WINDOWS),Scripts,bin)
TOOLS := $(PYTHON) scripts/tools.py
NPM_RUN := $(TOOLS) npm run --silent
# Tests start hundreds of processes, and each would otherwise compile the source again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses=auto --dist=worksteal
TYPES := $(BIN)/python scripts/openapi.py | $(NPM_RUN) types

.PHONY: run quick test installs lint format types screenshots browsers client developer

run: ARGS ?= --lan
run: client
	$(BIN)/sixgun serve $(ARGS)

QUICK := $(addprefix tests/,adventures cards games campaign library playsets saves store)

quick: developer
	$(NPM_RUN) test
	$(PYTEST) -m "not thorough" $(QUICK) $(ARGS)

test: developer
	$(NPM_RUN) test
	$(PYTEST) $(ARGS)

# Every way to install, where `make test` tries a few. Name more with PYTHONS="python3 python3.15".
installs: export PYTHONS ?= $(PYTHON)
installs: developer
	$(BIN)/python -m pytest tests/package $(ARGS)

PLATFORMS := $(addprefix mypy-,linux darwin win32)
.PHONY: $(PLATFORMS)

$(PLATFORMS): mypy-%: developer
	$(BIN)/mypy --platform $* --cache-dir .mypy_cache/$*

lint: $(PLATFORMS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(NPM_RUN) lint
	$(NPM_RUN) typecheck
	$(TYPES) -- --check || { echo "The client's types are stale. Run 'make types'."; exit 1; }

format: developer
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM_RUN) format

types: developer
	$(TYPES)

screenshots: developer
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

browsers: developer
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" \
		$(BIN)/uv run --frozen --group browsers python -m tests.browser.others $(ARGS)

client:
	@$(TOOLS) player

developer:
	@$(TOOLS) developer
