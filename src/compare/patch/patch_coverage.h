/* How well the lines that a patch adds or changes are covered. */
#pragma once

#include "compare/patch/patch.h"
#include "config/project.h"
#include "model/report.h"

/* The metrics that are counted on changed lines. */
#define PATCH_METRICS                                                                              \
    (METRIC_BIT(METRIC_LINES) | METRIC_BIT(METRIC_BRANCHES) | METRIC_BIT(METRIC_CONDITIONS))

typedef struct {
    const char *path; /* borrowed from the report */
    Totals totals;
    GArray *counted; /* LineRange: the lines of the data that the change stands for */
    GArray *missed;  /* LineRange */
    GArray *partial; /* LineRange: those that ran, but with a branch or condition untested */
} ChangedFile;

typedef struct {
    Totals totals;       /* 0/0 when no changed line is coverable */
    GArray *files;       /* ChangedFile with coverable changed lines, most missed first */
    GPtrArray *absent;   /* paths of changed source files that the report lacks, sorted */
    GPtrArray *unloaded; /* those of them that --unloaded names or only a carried suite has */
    bool paths_differ;   /* the report seems to have one of those under another path */
} PatchCoverage;

/* A change on a later line of a statement counts as that statement, and comments and blank lines
 * never count. Fails when the report has only counts for a changed file. */
PatchCoverage *patch_coverage_new(Project *project, const Report *report, const Patch *patch,
                                  GError **error);
void patch_coverage_free(PatchCoverage *coverage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatchCoverage, patch_coverage_free)
