# Only the programs are built for Windows, by src/packaging/release.mk.
SYSTEM_FOLDERS := windows fallback
SYSTEM_CFLAGS := -D_FILE_OFFSET_BITS=64 -D__USE_MINGW_ANSI_STDIO -DEDQUOT=ENOSPC -include system/libc.h
EXE := .exe
PIC :=
