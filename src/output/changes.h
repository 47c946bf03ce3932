/* How an output directory differs from what it should hold. */
#pragma once

#include <glib.h>

/* Paths relative to the directory, sorted. The manifest is in no list. */
typedef struct {
    GPtrArray *written; /* missing or different */
    GPtrArray *removed; /* from an earlier run, and no longer wanted */
} OutputChanges;
