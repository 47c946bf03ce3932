/* Links to a repository's host, from a pattern such as
 * "https://example.com/blob/{commit}/{path}#L{line}-L{end}". */
#pragma once

#include "config/project.h"

/* The project's --source-url with its {commit} filled in, or NULL without one. Borrowed.
 * An error names the flag or line. */
bool source_url_pattern(const Project *project, const char **pattern, GError **error);

/* Sets --source-url, unless it is given, where GitHub's or GitLab's variables name the project. */
void source_url_default_from_ci(Project *project);

/* A `first` of 0 links to the whole file. NULL without a pattern, or for a path outside the root.
 * The caller frees it. */
char *source_url(const char *pattern, const char *path, uint32_t first, uint32_t last);
