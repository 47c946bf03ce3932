# Installs each package of the Linux and Windows releases offline, and builds a site with it.

APT_test-packages = $(APT_packages) python3-pytest python3-pytest-xdist python3-venv python3-pip \
    mkdocs python3-sphinx jekyll jekyll-theme-minima ruby-bundler pre-commit git curl unzip
CONDA_test-packages = $(CONDA_packages) rattler-build

.PHONY: test-packages
test-packages: | $(AFTER_SETUP)
	$(MAKE) packages $(DOCUSAURUS)/installed RELEASE_TARGETS='linux-x86_64 windows-x86_64' REPOSITORY_URL=
	$(WITH_NODE) COVLEAF_RELEASE=$(abspath $(RELEASE)) \
	    DOCUSAURUS_MODULES=$(abspath $(DOCUSAURUS))/node_modules $(PYTEST) $(ON_ALL_CORES) tests/packages
