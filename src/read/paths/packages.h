/* Finds a file from its package path, such as "org/acme/Main.java". Where several modules have that
 * path, JaCoCo's group tells which is meant, or else the place of the report. */
#pragma once

#include "read/paths/place.h"

typedef struct Packages Packages;

Packages *packages_new(Checkout *checkout, const char *root);
void packages_free(Packages *packages);

/* A file that only one module has shows where its group lies. Call it for all of an input's files
 * before any is placed. */
void packages_learn(Packages *packages, const char *path, const char *group);

/* Both are borrowed, and may be NULL. */
typedef struct {
    const char *file;
    const char *rival; /* fits as well, so `file` is only a guess */
} PackageMatch;

/* `group` may be NULL. */
PackageMatch packages_place(Packages *packages, const GPtrArray *anchors, const char *path,
                            const char *group);
