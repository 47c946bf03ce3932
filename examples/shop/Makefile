# Runs the tests, and writes what they covered to coverage.json.
.PHONY: coverage
coverage:
	@rm -rf build && mkdir build
	@gcc --coverage src/*/*.c tests/test.c -o build/test
	@build/test
	@gcov --json-format --branch-probabilities --stdout build/*.gcda >coverage.json
