# `make packages` repacks the archives of RELEASE_TARGETS as wheels, npm packages and gems.
# REPOSITORY_URL tells the Homebrew formula and the conda recipe where the release will be.

APT_packages = $(APT_programs) python3-hatchling ruby
CONDA_packages = $(CONDA_programs) $(NODE)

.PHONY: packages
packages: $(addprefix release-,$(RELEASE_TARGETS))
	$(call show,pack,$(RELEASE)) $(WITH_NODE) $(PYTHON) -B src/packaging/packages/make_packages.py \
	    $(RELEASE) $(VERSION) $(REPOSITORY_URL)
