/* The list of the files that covleaf wrote in a directory. docs/reference/output.md gives the
 * format. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Whether a manifest may list it: it stays in the directory, and is not git's or the manifest. */
bool manifest_allows(Text path);

/* Adds each path that manifest_allows to the set, for it to free; anyone may have edited the file.
 * `name` is for messages. */
bool manifest_parse(Text content, const char *name, GHashTable *paths, GError **error);

/* Sorts the paths, and lists each once. The caller frees the text. */
char *manifest_format(GPtrArray *paths);
