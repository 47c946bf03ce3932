/* Which files look like the code that a report measures, as opposed to docs, data and scripts. */
#pragma once

#include "model/report.h"

/* The endings of the report's files, and the others of the same languages. The caller frees it. */
GHashTable *source_kinds_of(const Report *report);
bool source_kinds_include(GHashTable *kinds, const char *path);
