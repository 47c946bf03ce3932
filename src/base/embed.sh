#!/bin/sh
# embed.sh NAME=FILE...: prints the C source of the table that embedded.h declares.
# The assembler includes the bytes, since a font as a C array takes seconds to compile.
set -eu

echo '#include "base/embedded.h"'
index=0
for entry; do
    file=${entry#*=}
    checksum=$(cksum <"$file")
    echo "/* Checksum $checksum, so that new content rebuilds this file. */"
    printf '__asm__(".pushsection .rodata\\n.balign 8\\nblob%d: .incbin \\"%s\\"\\n.byte 0\\n.popsection");\n' \
        "$index" "$file"
    echo "extern const char blob${index}[] __attribute__((visibility(\"hidden\")));"
    index=$((index + 1))
done
echo 'const Embedded embedded_files[] = {'
index=0
for entry; do
    echo "    {\"${entry%%=*}\", blob$index, $(wc -c <"${entry#*=}")},"
    index=$((index + 1))
done
echo '    {NULL, NULL, 0}};'
