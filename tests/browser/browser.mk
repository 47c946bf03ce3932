# The standalone site in Chromium and Firefox, and the linters of its scripts. Both run in a copy,
# where imports find the installed packages. tests/sites/sites.mk says how Node.js is found.

APT_test-browser := chromium firefox-esr
CONDA_test-browser = $(NODE)
CONDA_lint-scripts = $(NODE)
BROWSER_TESTS := $(BUILD)/browser

.PHONY: test-browser lint-scripts browser-copy

$(BROWSER_TESTS)/installed: tests/browser/package.json | $(AFTER_SETUP)
	@mkdir -p $(@D)
	cp $< $(@D)
	cd $(@D) && $(WITH_NODE) npm install --no-audit --no-fund --ignore-scripts --loglevel=error
	@touch $@

browser-copy: $(BROWSER_TESTS)/installed
	@rm -rf $(BROWSER_TESTS)/scripts $(BROWSER_TESTS)/*.mjs
	@cp -R templates/site/scripts tests/browser/*.mjs tests/browser/tsconfig.json $(BROWSER_TESTS)

test-browser: $(BUILD)/covleaf browser-copy
	cd $(BROWSER_TESTS) && $(WITH_NODE) COVLEAF=$(abspath $<) \
	    node --test-reporter spec site.test.mjs

lint-scripts: browser-copy
	cd $(BROWSER_TESTS) && export $(WITH_NODE) && npx eslint --max-warnings 0 . && npx tsc
