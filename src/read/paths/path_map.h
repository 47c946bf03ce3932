/* What the user has said of paths: the root and --map-path. Returned paths are the caller's to
 * free.
 */
#pragma once

#include "config/project.h"

typedef struct PathMap PathMap;

PathMap *path_map_new(const Project *project);
void path_map_free(PathMap *map);

/* A normalized path by the map with the longest FROM, else from the root if it is absolute and
 * below that, else NULL. */
char *path_map_apply(const PathMap *map, const char *path);

/* A directory on this machine: from the root if it is below that, else absolute. */
char *path_map_local(const PathMap *map, const char *directory);
