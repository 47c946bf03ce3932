/* How the running program was installed, which decides what `covleaf init` advises. */
#pragma once

#include <stdbool.h>

typedef enum {
    INSTALLED_OTHERWISE,
    INSTALLED_WHEEL,
    INSTALLED_NPM,
    INSTALLED_GEM,
} Installation;

/* `program` is a real path, or NULL. A wheel counts only where the Python package `beside` is in
 * the same environment, since pipx and uv give each tool one of its own. */
Installation installation_of(const char *program, const char *beside);
