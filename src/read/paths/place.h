/* Where one input's files are looked for, and the ways that work in any language. */
#pragma once

#include "system/checkout.h"

typedef struct {
    Checkout *checkout;
    /* The input's directory and its ancestors, nearest first. The last is ".". */
    GPtrArray *anchors;
} PathSearch;

/* A normalized path in the nearest of the directories that holds it, for the caller to free, or
 * NULL. */
char *place_in(Checkout *checkout, const GPtrArray *directories, const char *path,
               bool ignore_case);

typedef struct {
    char *path;  /* as another machine wrote it; may be NULL */
    char *local; /* set if it is found */
    void *user;
} ForeignPath;

/* Finds where the project stood on the machine that wrote these ForeignPaths, and places those
 * below it. `has_local` says that other paths of the input are in the checkout already, which makes
 * a bare base name no evidence. */
void place_foreign(const PathSearch *place, GArray *paths, bool has_local);

/* Whether the path is in a toolchain's or package manager's directory. */
bool path_is_system(const char *path);
