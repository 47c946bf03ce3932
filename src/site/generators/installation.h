/* How the running program was installed, which decides what `covleaf init` advises. */
#pragma once

#include <stdbool.h>

typedef enum {
    INSTALLED_OTHERWISE,
    INSTALLED_WHEEL,
    INSTALLED_NPM,
    INSTALLED_GEM,
} Installation;

/* `program` is a real path, or NULL. A wheel in an isolated environment, such as pipx
 * gives each tool, counts only if the Python package `beside` is there too. */
Installation installation_of(const char *program, const char *beside);
