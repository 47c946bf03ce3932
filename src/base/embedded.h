/* Files built into the program: "templates/...", "plugins/..." and "fonts/...". */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *bytes; /* followed by a NUL */
    size_t size;
} Embedded;

/* Ends with a NULL name. */
extern const Embedded embedded_files[];

/* NULL when there is no such file. */
const Embedded *embedded_find(const char *name);
