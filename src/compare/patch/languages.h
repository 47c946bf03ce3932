/* What a file's name says of it: its language, and whether it is a test. */
#pragma once

#include "model/report.h"

typedef struct {
    const char *endings; /* of the files that one coverage tool measures together */
    const char *line_comment;
    bool block_comments;     /* as in C */
    const char *long_quotes; /* those that may hold a line break; three double quotes always may */
    bool regex_literals;
    bool character_literals; /* an apostrophe holds one character, never a string */
    bool indents;            /* so that braces are only ever data */
} Language;

/* NULL for one whose syntax is unknown. */
const Language *language_of(const char *path);

/* The endings of the report's files, and the others of the same languages: what looks like the
 * code that it measures, as opposed to docs, data and scripts. The caller frees it. */
GHashTable *source_kinds_of(const Report *report);
bool source_kinds_include(GHashTable *kinds, const char *path);

/* By the customs of the common test runners. */
bool path_is_of_test(const char *path);
/* A header or the like, which often has nothing to run. */
bool path_is_of_declarations(const char *path);
