# `make demo`: compiles and runs a small project with real coverage, and reports on it.

DEMO := $(BUILD)/demo
DEMO_SOURCES := $(wildcard examples/demo/*/*.cpp examples/demo/src/*/*.c examples/demo/src/*/*.cpp)
DEMO_COVLEAF = $(BUILD)/covleaf $1 --config examples/demo/covleaf.yml
DEMO_DIGEST = $(call DEMO_COVLEAF,digest) --history $(DEMO)/history --until 2025-03-30 \
    --pages-url https://example.org/coverage/

.PHONY: demo
$(DEMO)/coverage.info: $(DEMO_SOURCES) $(BUILD)/covleaf
	rm -rf $(DEMO)/objects && mkdir -p $(DEMO)/objects
	gcc --coverage -O0 $(abspath $(DEMO_SOURCES)) -lstdc++ -lm -o $(DEMO)/objects/tests
	$(DEMO)/objects/tests
	cd $(DEMO)/objects && gcov --branch-probabilities --json-format *.gcda >/dev/null
	$(call DEMO_COVLEAF,merge) $(DEMO)/objects --out $@

demo: $(DEMO)/coverage.info $(PROGRAMS)
	examples/demo/make-history $(BUILD)/covleaf $< $(DEMO)/history
	$(call DEMO_COVLEAF,summary) $<
	$(call DEMO_COVLEAF,build) $< --quiet --history $(DEMO)/history --out $(DEMO)/markdown
	$(call DEMO_COVLEAF,build) $< --quiet --history $(DEMO)/history --out $(DEMO)/html --site html
	$(DEMO_DIGEST) --out $(DEMO)/digest.html
	$(DEMO_DIGEST) --out $(DEMO)/digest.eml --from ci@example.org --to team@example.org
	@printf '\n%s\n' 'Look at:'
	@printf '  %-36s %s\n' $(DEMO)/html/index.html 'the standalone site' \
	    $(DEMO)/markdown/README.md 'the same as Markdown' $(DEMO)/markdown/badges/ 'badges' \
	    $(DEMO)/digest.html 'the weekly e-mail' $(DEMO)/digest.eml 'the same, for a mail client'
