APT_refresh-golden-pages := python3-pytest

.PHONY: refresh-golden-pages
refresh-golden-pages: $(BUILD)/covleaf
	REFRESH_GOLDEN=1 $(PYTEST) tests/site/test_golden_pages.py
