/* The ways in which a path from an input finds its place in the checkout. */
#pragma once

#include "system/checkout.h"

/* Where one input's files are looked for. */
typedef struct {
    Checkout *checkout;
    GPtrArray
        *anchors; /* the input's directory and its ancestors, nearest first; the last is "." */
} PathSearch;

/* Each function returns a path relative to the root, for the caller to free, or NULL. */

/* The nearest of the directories that holds `path`. */
char *place_in(Checkout *checkout, const GPtrArray *directories, const char *path,
               bool ignore_case);

/* The one file whose path ends in `path`, as "src/main/java/org/A.java" does in "org/A.java". Of
 * several, those below a directory named `group` (may be NULL) and those nearest the input win. */
char *place_by_tail(const PathSearch *place, const char *path, const char *group);

/* Go module paths to their directories, from the checkout's go.mod files. */
GHashTable *go_modules_find(Checkout *checkout, const char *root);
char *place_by_go_module(GHashTable *modules, const char *import_path);

/* Finds where the project stood on the machine that wrote these paths, and replaces those below
 * that place. Each item of `paths` is a char **. `has_local` says that other paths of the input are
 * in the checkout already, which makes a bare base name no evidence. */
void place_foreign(const PathSearch *place, const GPtrArray *paths, bool has_local);

/* Whether the path is in a toolchain's or package manager's directory. */
bool path_is_system(const char *path);
