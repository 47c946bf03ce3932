SYSTEM_FOLDERS := posix macos fallback
SYSTEM_CFLAGS := -D_DARWIN_C_SOURCE -include system/libc.h

HOMEBREW := $(shell brew --prefix 2>/dev/null)
ifneq ($(HOMEBREW),)
# Homebrew keeps the libraries that macOS also has out of pkg-config's way.
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH):$(HOMEBREW)/opt/libxml2/lib/pkgconfig:$(HOMEBREW)/opt/curl/lib/pkgconfig
FONT_DIR ?= $(HOME)/Library/Fonts

# It has no libiberty, but its source of binutils does.
LIBIBERTY := $(abspath $(BUILD))/libiberty
SYSTEM_CFLAGS += -isystem $(LIBIBERTY)/include -isystem $(HOMEBREW)/include
SYSTEM_LDFLAGS := -L$(LIBIBERTY)/lib -Wl,-dead_strip_dylibs
$(BUILD)/obj/src/model/symbol.o: | $(LIBIBERTY)/lib/libiberty.a
$(LIBIBERTY)/lib/libiberty.a:
	brew unpack --force --destdir=$(LIBIBERTY) binutils
	cd $(LIBIBERTY)/binutils-*/libiberty && \
	    ./configure --prefix=$(LIBIBERTY) --enable-install-libiberty --disable-multilib && \
	    $(MAKE) && $(MAKE) install
endif

LINKER_NAME := libcovleaf.dylib
SONAME := libcovleaf.1.dylib
SHARED := libcovleaf.$(VERSION).dylib
SHARED_LDFLAGS = -dynamiclib -install_name $(LIBDIR)/$(SONAME) -Wl,-exported_symbol,'_covleaf_*'
# Apple's linker has made hidden symbols local already.
LOCALIZE := test -f
