/* Getting enough of the project's own commits to find a base. */
#pragma once

#include "config/project.h"

enum {
    DEEPEN_FIRST = 10,
    DEEPEN_FACTOR = 10,
};

/* Has a shallow clone hold at least `depth` commits of HEAD and of the branch `target`, which may
 * be NULL. In a whole clone it brings `target` up to date. What the remote will not give is left
 * out, for the search that follows to report. */
void clone_deepen(const Project *project, const char *target, unsigned depth);
