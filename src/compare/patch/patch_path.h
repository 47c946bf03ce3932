/* The file names in a diff's headers. Returned strings are the caller's to free. */
#pragma once

#include "base/text.h"

/* The name that follows "--- ", "+++ " or "rename to ": unquoted, without the date after it,
 * and with "/" between its parts. */
char *patch_path_parse(Text field);

/* Whether the two names after "diff --git " are the same, as with --no-prefix. */
bool patch_paths_lack_prefix(Text names);

/* Whether the old and new name of a plain diff show that their first directories are prefixes. */
bool patch_paths_have_prefix(const char *before, const char *after);

/* What follows the first directory, or all of it when there is none. Borrowed. */
const char *patch_path_without_prefix(const char *path);
