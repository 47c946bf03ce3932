/* Which counts a badge shows, the same for `covleaf badge`, the pages and directives. */
#pragma once

#include "history/trend.h"
#include "views/badges/badges.h"

/* What the history says. Either pointer may be NULL. */
typedef struct {
    const Report *baseline;
    const Trend *trend;
    bool is_recorded; /* the trend ends with the present figures */
} Past;

/* Fills in the subject's count and, by its kind, the earlier ones, which go into `earlier`. Counts
 * of another unit, or of a module that did not exist, are 0/0. A NULL `module` is the project. */
void badge_find_counts(BadgeSubject *subject, const Report *report, const Module *module,
                       Metric metric, Past past, Count earlier[TREND_POINTS]);
