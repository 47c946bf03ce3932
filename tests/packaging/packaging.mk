APT_test-packaging = $(APT_deb) python3-pytest python3-pytest-xdist git lintian man-db zsh g++

.PHONY: test-packaging
test-packaging: | $(AFTER_SETUP)
	$(PYTEST) $(ON_ALL_CORES) --dist loadfile tests/packaging
