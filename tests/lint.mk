# Formatting, linters and type checks. `make format` rewrites the C files in place.

APT_lint := clang-format clang-tidy libcmocka-dev flake8 mypy shellcheck git python3-hatchling
CONDA_lint := actionlint

# The sources of fixtures are data: reports refer to their line numbers.
tracked = $(shell git ls-files --cached --others --exclude-standard $1 ':!tests/fixtures' \
    ':!tests/site/golden')
scripts = $(shell git grep -lE '^.!/.*$1' -- ':!*.md' ':!tests/fixtures')
C_FILES = $(call tracked,'*.c' '*.h' '*.cpp' '*.hpp')
FILES ?= $(call tracked,'*.c')

.PHONY: format lint tidy
format:
	@clang-format -i $(C_FILES)

tidy: | $(AFTER_SETUP)
	@printf '%s\n' $(FILES) | xargs -P "$$(nproc)" -I{} \
	    clang-tidy --quiet {} -- $(SOURCE_FLAGS) -Itests -fno-caret-diagnostics

lint: tidy
	@clang-format --dry-run --Werror $(C_FILES)
	$(PYTHON) -m flake8 $(sort $(call tracked,'*.py') $(call scripts,python))
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy tests/bench src/packaging/packages \
	    src/packaging/python .ci/repository_links.py
	shellcheck $(sort $(call tracked,'*.sh') $(call scripts,sh$$))
	actionlint $(call tracked,'*.github.yml' '.github/workflows/*')
