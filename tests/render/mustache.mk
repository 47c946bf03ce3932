# `make check-mustache SPEC=DIR` runs every case in DIR's JSON files, which are the required modules
# of https://github.com/mustache/spec. It fails on any miss, and when it finds no case.

.PHONY: check-mustache
$(BUILD)/tests/render/template/mustache_spec: $(BUILD)/obj/tests/render/template/mustache_spec.o $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@$(LINK) $^ $(CORE_LIBS) -o $@

check-mustache: $(BUILD)/tests/render/template/mustache_spec
	$(if $(SPEC),,$(error name the specification's directory, as in SPEC=spec/specs))
	$< "$(SPEC)"/*.json
