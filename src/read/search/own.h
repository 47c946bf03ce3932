/* What covleaf wrote itself, which no search may take for an input. */
#pragma once

#include "config/project.h"

/* Whether this is the file that the command is about to write. */
bool own_is_output(const Project *project, const char *path);

/* A DirectoryFilter for built pages and history. `user` is the Project. */
bool own_is_directory(const char *path, void *user);
