/* The two counts that the drop gate compares, corrected for what a plain comparison misjudges. */
#pragma once

#include "compare/diff/losses.h"

typedef struct {
    Count now; /* with each file that is missing from the data as not covered */
    Count base;
    /* The base without what was deleted since. A drop is excused down to this figure. */
    Count base_left;
    size_t missing_files;
    const char *first_missing; /* borrowed */
} Drop;

/* `module` is NULL for the whole project, and otherwise in both reports. */
Drop drop_measure(const Report *base, const Report *report, const Losses *losses,
                  const char *module, Metric metric);
