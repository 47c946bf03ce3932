/* Files appear whole, by rename, or not at all. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Temporary files start with this, so that a later run can clear away those of a killed one. */
#define WRITE_TEMPORARY_PREFIX ".covleaf-tmp-"

/* Writes all of the content. Sets errno on failure. */
bool descriptor_write(int descriptor, Text content);

bool file_holds(const char *path, Text content);

/* Replaces the directory entry `path`, making its parents. Does not sync. */
bool file_replace(const char *path, Text content, GError **error);

/* Writes a file that the user named: "-" is standard output, a symlink is followed, the mode is
 * kept, and a file that already holds the content is left untouched. */
bool file_write(const char *path, Text content, GError **error);
