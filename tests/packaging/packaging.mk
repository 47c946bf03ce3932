APT_test-packaging = $(APT_deb) python3-pytest git lintian man-db zsh g++

.PHONY: test-packaging
test-packaging: | $(AFTER_SETUP)
	$(PYTEST) tests/packaging
