/* A file's functions as template data, for parts/functions.md: those never called first, and a
 * template's instantiations beneath one name. Safe on any thread. */
#pragma once

#include "views/tables/report_tables.h"

enum {
    FUNCTION_TABLE_ROWS = 1000 /* what a page can bear */
};

/* Adds an object under `key` that lists at most `most` functions and counts the rest. `functions`
 * are all or some of the file's, from source_file_detail. */
void function_table_add(View *parent, const char *key, const TableStyle *style,
                        const SourceFile *file, const Functions *functions, size_t most);
