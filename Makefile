PYTHON ?= python3
BIN := .venv/bin
NBVAL := --nbval --nbval-current-env -p tests.support.nbval_plugin
OUTSIDE_BROWSER_AND_NBVAL := --ignore tests/frontend --ignore tests/references
FRONTEND_TYPES := pangames/_frontend/frames.d.ts

.PHONY: serve lab check test lint format browsers references translations

serve: .venv/.serving
	$(BIN)/pangames serve $(ARGS)

lab: .venv/.testing
	$(BIN)/jupyter lab book $(ARGS)

check: lint
	$(BIN)/pytest -n 2 --dist worksteal $(OUTSIDE_BROWSER_AND_NBVAL) -m "not slow"

# Playwright keeps an event loop running, so the browser tests have processes of their own.
# They spend much of their time waiting, so three keep two cores busy.
# Hundreds of processes import the package, and may not be allowed to write its bytecode themselves.
test: lint browsers
	$(BIN)/python -m compileall -q pangames
	$(BIN)/pytest -n 2 --dist worksteal $(OUTSIDE_BROWSER_AND_NBVAL)
	$(BIN)/pytest -n 2 --dist loadscope $(NBVAL) tests/references
	$(BIN)/pytest -n 3 --dist worksteal tests/frontend

lint: .venv/.testing node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python -m tools.frontend_types | diff $(FRONTEND_TYPES) - \
	  || { echo "$(FRONTEND_TYPES) is out of date. Run: make format" >&2; exit 1; }
	npm run --silent lint

format: .venv/.testing node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	types=$$($(BIN)/python -m tools.frontend_types) && printf '%s\n' "$$types" > $(FRONTEND_TYPES)
	npm run --silent format

translations: .venv/.serving
	$(BIN)/python -m pangames._site.catalogues

references: .venv/.testing
	$(BIN)/python -m tests.support.references

browsers: .venv/.testing
	tools/install_browsers.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pangames needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.serving: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/.testing: requirements-dev.txt .venv/.serving
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
