/* Every page of a plan as a table of contents would list it. */
#pragma once

#include "site/pages/plan.h"

typedef struct {
    const PlannedPage *planned;
    const char *label; /* its title, without what its parent's already says */
    unsigned depth;    /* 0 for the overview */
} TreeEntry;

/* Each TreeEntry, followed by all that is below it. The caller frees the array. */
GArray *page_tree(const Plan *plan);
