/* The search that runs when no input is named. */
#pragma once

#include "config/project.h"

/* Where test tools leave their coverage, as patterns below a project. Ends with NULL. */
extern const char *const usual_places[];

/* Whether the file has the base name of one of them. */
bool usual_has_name(const char *path);

/* The coverage files in the usual places of `directory`, else of the packages in it, with those
 * that are empty or damaged. The caller frees the array of paths. */
GPtrArray *discover_usual(const Project *project, const char *directory);
