/* The checkout's files by the package paths that they could have, such as "org/acme/Main.java". */
#pragma once

#include "system/checkout.h"

typedef struct PackageIndex PackageIndex;

PackageIndex *package_index_new(Checkout *checkout, const char *root);
void package_index_free(PackageIndex *index);

/* The files that declare this package and have this name, else those whose path ends in it, or
 * NULL. They are sorted, and the copies that a build made are left out. Borrowed. */
const GPtrArray *package_index_find(PackageIndex *index, const char *path);
