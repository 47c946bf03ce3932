# `make bench` compares covleaf with its peers. BENCH_PARTS picks rows; WORKLOAD_MAKER may name
# another program with the arguments and output of make_workload.py.

APT_bench := grcov lcov hyperfine time $(if $(shell command -v node),,nodejs)
CONDA_bench := reportgenerator
WORKLOAD_MAKER ?= tests/bench/make_workload.py

.PHONY: bench
bench: $(BUILD)/covleaf
	@$(WITH_DOTNET) $(PYTHON) -B tests/bench/bench.py $< $(BUILD)/bench $(WORKLOAD_MAKER) \
	    $(BENCH_PARTS)
