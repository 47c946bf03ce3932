/* A list of patterns in gitignore's syntax: the last one that matches a path decides. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Globs Globs;

Globs *globs_new(void);
void globs_free(Globs *globs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Globs, globs_free)

void globs_add(Globs *globs, const char *pattern);
bool globs_is_empty(const Globs *globs);

/* `path` is normalized, but ends in "/" for a directory. The leading "/" of an absolute path is
 * ignored, so that "/usr" matches system headers. */
bool globs_match(const Globs *globs, const char *path);

/* Several lists can be kept as groups, counted from 0, which is faster than trying each in turn.
 * Later patterns go to the next group. */
void globs_next_group(Globs *globs);
/* Finds the first group that matches. */
bool globs_find_group(const Globs *globs, const char *path, guint *group);
