#!/bin/sh
# embed.sh SYSTEM NAME=FILE...: prints the C source of the table that embedded.h declares.
# The assembler includes the bytes, since a font as a C array takes seconds to compile.
set -eu

hidden='__attribute__((visibility("hidden")))'
case $1 in
macos) enter='.const' leave='.text' mark=_ ;;
windows) enter='.section .rdata,\"dr\"' leave='.text' mark='' hidden='' ;;
*) enter='.pushsection .rodata' leave='.popsection' mark='' ;;
esac
shift

echo '#include "base/embedded.h"'
index=0
for entry; do
    file=${entry#*=}
    checksum=$(cksum <"$file")
    echo "/* Checksum $checksum, so that new content rebuilds this file. */"
    printf '__asm__("%s\\n.balign 8\\n%s: .incbin \\"%s\\"\\n.byte 0\\n%s");\n' \
        "$enter" "${mark}blob$index" "$file" "$leave"
    echo "extern const char blob${index}[] $hidden;"
    index=$((index + 1))
done
echo 'const Embedded embedded_files[] = {'
index=0
for entry; do
    echo "    {\"${entry%%=*}\", blob$index, $(wc -c <"${entry#*=}")},"
    index=$((index + 1))
done
echo '    {NULL, NULL, 0}};'
