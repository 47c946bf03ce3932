/* Paths as text. Nothing here touches the disk. Returned strings are the caller's to free. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Backslashes become "/", a drive letter upper case, and ".", ".." and repeated "/" are resolved.
 * The empty path is ".". */
char *path_normalize(const char *path);

/* Of valid UTF-8: with its accents composed, where macOS may have them apart. */
char *path_compose(const char *path);

/* Of a normalized path: starts with "/" or a drive. */
bool path_is_absolute(const char *path);

/* Of a normalized path: absolute, or starts with "..". */
bool path_is_outside(const char *path);

/* Normalized. An absolute `path` ignores the directory. */
char *path_join(const char *directory, const char *path);

/* What follows `directory` in `path`, both normalized: "." when equal, NULL when not below it.
 * Borrowed from `path`. */
const char *path_below(const char *path, const char *directory);

/* The way from a directory to a path, with "..". Both are normalized, and relative to one place. */
char *path_relative(const char *directory, const char *path);

/* What follows the last "/". Borrowed from `path`. */
const char *path_base_name(const char *path);

/* The base name from its last ".", such as ".c", or "". Borrowed from `path`. */
const char *path_ending(const char *path);

/* The next shorter tail: "b/c.h" of "a/b/c.h", "a/c.h" of "/a/c.h", and NULL of "c.h". Borrowed
 * from `path`. */
const char *path_tail(const char *path);

/* Whether `tail` is one of the path's tails, which the path itself is not. */
bool path_has_tail(const char *path, const char *tail);

/* A table from a name to a GPtrArray of paths. It copies names and borrows paths. */
GHashTable *path_lists_new(void);
void path_lists_add(GHashTable *lists, const char *key, const char *path);
