# `make fuzz` runs each target for FUZZ_SECONDS under ASan and UBSan; FUZZ_NAMES picks some.
# `make test-fuzz` replays the seeds and past findings, with a few seeded mutations.

APT_fuzz = $(APT_sanitized)
APT_test-fuzz = $(APT_sanitized)
FUZZ_SECONDS ?= 300
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*_fuzz.c))
# The program lists its readers when given a name that is none of them.
READER_NAMES = $(shell $(BUILD)/covleaf summary --input-format '?' 2>&1 | sed 's/.*one of //; s/,//g')
FUZZ_NAMES ?= $(filter-out reader,$(FUZZERS:_fuzz=)) $(READER_NAMES)
run_fuzzers = printf '%s\n' $(FUZZ_NAMES) | xargs -P "$$(nproc)" -I{} tests/fuzz/run $(SANITIZED) {} $1

.PHONY: fuzzers fuzz test-fuzz
.SECONDARY: $(FUZZERS:%=$(BUILD)/obj/tests/fuzz/%.o)
$(BUILD)/%_fuzz: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(LIBRARY_OBJECTS)
	@$(LINK) -fsanitize=fuzzer $^ $(CORE_LIBS) -o $@

fuzzers: | $(AFTER_SETUP)
	$(MAKE) $(SANITIZED_BUILD) $(FUZZERS:%=$(SANITIZED)/%)

fuzz: fuzzers $(BUILD)/covleaf
	@$(call run_fuzzers,-max_total_time=$(FUZZ_SECONDS))

test-fuzz: fuzzers $(BUILD)/covleaf
	@$(call run_fuzzers,-seed=1 -runs=3000)
