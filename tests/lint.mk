# Formatting, linters and type checks. `make format` rewrites the C files in place.

APT_lint := clang-format clang-tidy libcmocka-dev flake8 shellcheck git
CONDA_lint := actionlint

# Sources under tests/fixtures are data: reports refer to their line numbers.
tracked = $(shell git ls-files --cached --others --exclude-standard $1 ':!tests/fixtures')
scripts = $(shell git grep -lE '^.!/.*$1' -- ':!*.md' ':!tests/fixtures/*.*')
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
	shellcheck $(sort $(call tracked,'*.sh') $(call scripts,sh$$))
	actionlint $(call tracked,'*.github.yml')
