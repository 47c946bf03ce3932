/* Whole directories as one line of text: "a=1 d/ d/b=2 link@", by name. */
#pragma once

#include "output/output.h"

/* Leaves the manifest out. The caller frees it. */
char *directory_listing(const char *path);
void assert_directory(const char *path, const char *expected);

/* An output that wants these files: "a=1 d/b=2". */
Output *output_of(const char *path, const char *files);
bool commit_files(const char *path, const char *files, GError **error);
