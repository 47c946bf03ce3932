SYSTEM_FOLDERS := posix macos fallback
SYSTEM_CFLAGS := -D_DARWIN_C_SOURCE -include system/libc.h

# Homebrew leaves libraries that macOS also has out of its search paths, and libiberty has no .pc.
HOMEBREW := $(shell brew --prefix 2>/dev/null)
ifneq ($(HOMEBREW),)
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH):$(HOMEBREW)/opt/libxml2/lib/pkgconfig:$(HOMEBREW)/opt/curl/lib/pkgconfig:$(HOMEBREW)/opt/zlib/lib/pkgconfig
SYSTEM_CFLAGS += -idirafter $(HOMEBREW)/include -idirafter $(HOMEBREW)/opt/binutils/include
SYSTEM_LDFLAGS := -L$(HOMEBREW)/lib -L$(HOMEBREW)/opt/binutils/lib -Wl,-dead_strip_dylibs
FONT_DIR ?= $(HOME)/Library/Fonts
endif

LINKER_NAME := libcovleaf.dylib
SONAME := libcovleaf.1.dylib
SHARED := libcovleaf.$(VERSION).dylib
SHARED_LDFLAGS = -dynamiclib -install_name $(LIBDIR)/$(SONAME) -Wl,-exported_symbol,'_covleaf_*'
# Apple's linker has made hidden symbols local already.
LOCALIZE := test -f
